// A traced program, which runs beside nestc. A signal that asks nestc to stop is passed on to the
// program, whose trace then ends there.
#ifndef NESTC_TOOLS_NESTC_CHILD_H
#define NESTC_TOOLS_NESTC_CHILD_H

#include "tools/nestc/options.h"

#include <sys/types.h>

typedef struct {
  pid_t process;
  int events, signals;
  bool has_ended;
  int status; // as `wait` gives it
} Child;

// Runs the open file `executable`. Reports its own failure and gives false.
bool child_start(Child *child, const Options *options, int executable);
FILE *child_open_events(Child *child); // only once; the caller closes it
void child_await_end(Child *child);

#endif
