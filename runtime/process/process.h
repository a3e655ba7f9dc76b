// The program's arguments, and the way that it ends.
#ifndef NESTC_RUNTIME_PROCESS_PROCESS_H
#define NESTC_RUNTIME_PROCESS_PROCESS_H

#include <stdint.h>

typedef void NestProcedure(void);

extern int32_t nest_argc;
extern char **nest_argv;

// A new string. Argument 0 is the executable's full path if it has one. One that was not given is
// empty.
char *nest_argument(int32_t position);

extern int32_t nest_exit_code;
extern void *nest_error_address; // of a fault that is yet to be reported
extern NestProcedure *nest_exit_procedure;
extern NestProcedure *nest_finish;
extern NestProcedure *nest_last_report; // runs after everything else

void nest_add_exit_procedure(NestProcedure *procedure);

// Runs `restore` when the program ends, however it does: after files are flushed, and before a
// fault is reported. The last one registered runs first. There is room for eight.
void nest_at_exit(void (*restore)(void));

// Runs the exit procedures, finalises the units, flushes the files and reports any fault. The
// first two may halt or fail again, which carries on with what is left. Gives the exit status.
int nest_shut_down(void);
_Noreturn void nest_halt(int32_t code);

#endif
