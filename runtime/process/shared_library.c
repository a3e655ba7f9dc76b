// Starts and ends a shared library. Its host keeps its own stack and signal handlers.
#include "runtime/io/console.h"
#include "runtime/io/file.h"
#include "runtime/process/fault.h"
#include "runtime/process/process.h"

#include <stdio.h>

// The C library passes the arguments to each initialiser. Generated code can have none of its own:
// LLVM's C API would put it in .ctors, which only GNU's linkers turn into .init_array.
__attribute__((constructor)) static void load(int argc, char **argv) {
  nest_argc = argc;
  nest_argv = argv;
  nest_library_main();
}

__attribute__((destructor)) static void unload(void) {
  nest_shut_down();
}

// Sharing the host's buffer keeps the output of both in order.
static bool write_through_host(const char *bytes, int64_t count) {
  return fwrite(bytes, 1, (size_t)count, stdout) == (size_t)count;
}

static void flush_host(void) {
  fflush(stdout);
}

void nest_start_library(void (*body)(void), void (*finish)(void), const char *sites) {
  nest_sites = sites;
  nest_open_standard_files();
  nest_console_take_over(write_through_host, NULL);
  nest_output->unbuffered = nest_standard_output->unbuffered = true;
  nest_at_exit(flush_host);
  nest_finish = finish;
  body();
}
