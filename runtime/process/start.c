#include "runtime/io/file.h"
#include "runtime/process/fault.h"
#include "runtime/process/process.h"
#include "runtime/process/stack.h"

#include <errno.h>
#include <stdlib.h>
#include <ucontext.h>

static NestProcedure *program_body;

static void run_program(void) {
  errno = 0; // programs can read it
  program_body();
  nest_halt(nest_exit_code);
}

void nest_start(int argc, char **argv, void (*body)(void), void (*finish)(void), const char *sites,
                uint64_t stack_size) {
  nest_argc = argc;
  nest_argv = argv;
  nest_sites = sites;
  nest_open_standard_files();
  atexit(nest_flush_all_files); // C code may end the program too

  nest_reserve_signal_stack();
  nest_catch_signals();

  program_body = body;
  nest_finish = finish;
  ucontext_t context;
  getcontext(&context);
  context.uc_stack = nest_reserve_program_stack(stack_size);
  context.uc_link = NULL;
  makecontext(&context, run_program, 0);
  setcontext(&context);
  nest_fault(NEST_ERROR_STACK, "cannot switch to the program's stack");
}
