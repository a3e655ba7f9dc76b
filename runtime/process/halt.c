#include "runtime/io/file.h"
#include "runtime/process/fault.h"
#include "runtime/process/process.h"

#include <stdlib.h>

enum { MOST_RESTORERS = 8, HIGHEST_STATUS = 255 };

// One call of AddExitProc.
typedef struct Added {
  NestProcedure *procedure;
  NestProcedure *displaced; // what ExitProc was
  struct Added *earlier;
} Added;

int32_t nest_exit_code;
void *nest_error_address;
NestProcedure *nest_exit_procedure;
NestProcedure *nest_finish;
NestProcedure *nest_last_report;

static Added *last_added;
static NestProcedure *restorers[MOST_RESTORERS];
static int restorer_count;

static void run_last_added(void) {
  Added added = *last_added;
  nest_free(last_added);
  last_added = added.earlier;
  nest_exit_procedure = added.displaced;
  added.procedure();
}

void nest_add_exit_procedure(NestProcedure *procedure) {
  Added *added = nest_allocate(sizeof *added);
  *added = (Added){procedure, nest_exit_procedure, last_added};
  last_added = added;
  nest_exit_procedure = run_last_added;
}

void nest_at_exit(void (*restore)(void)) {
  if (restorer_count < MOST_RESTORERS)
    restorers[restorer_count++] = restore;
}

// Clears the variable first, since the procedure may set it, or halt.
static void run_once(NestProcedure **variable) {
  NestProcedure *procedure = *variable;
  *variable = NULL;
  nest_io_error = 0;
  procedure();
}

int nest_shut_down(void) {
  while (nest_exit_procedure)
    run_once(&nest_exit_procedure);
  if (nest_finish)
    run_once(&nest_finish);
  nest_flush_all_files();
  while (restorer_count > 0)
    restorers[--restorer_count]();
  if (nest_error_address)
    nest_report_fault();
  int lost = nest_report_lost_output();
  if (nest_last_report)
    run_once(&nest_last_report);
  return nest_exit_code ? nest_exit_code : lost;
}

void nest_halt(int32_t code) {
  nest_exit_code = code > HIGHEST_STATUS ? HIGHEST_STATUS : code;
  exit(nest_shut_down());
}
