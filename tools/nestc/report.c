#include "tools/nestc/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool report_in_colour(void) {
  const char *terminal = getenv("TERM");
  const char *refusal = getenv("NO_COLOR");
  return isatty(STDERR_FILENO) && terminal && strcmp(terminal, "dumb") != 0 &&
         !(refusal && *refusal);
}

bool report_error(const char *format, ...) {
  fputs(report_in_colour() ? "\33[1mnestc: \33[31merror:\33[0m " : "nestc: error: ", stderr);
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  fputc('\n', stderr);
  return false;
}

void report_out_of_memory(void) {
  flockfile(stderr); // other threads then wait, and do not say it again
  report_error("out of memory");
  _exit(EXIT_FAILURE);
}
