#include "tools/nestc/child.h"

#include "runtime/trace/events.h"
#include "tools/nestc/report.h"
#include "tools/nestc/run.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

bool child_start(Child *child, const Options *options, int executable) {
  sigset_t caught, before;
  sigemptyset(&caught);
  for (const int *number = (const int[]){SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGCHLD, 0}; *number;
       number++)
    sigaddset(&caught, *number);
  pthread_sigmask(SIG_BLOCK, &caught, &before);
  int ends[2];
  if ((child->signals = signalfd(-1, &caught, SFD_CLOEXEC)) < 0 || pipe(ends) != 0 ||
      (child->process = fork()) < 0)
    return report_error("cannot start the program: %s", strerror(errno));
  if (child->process == 0) {
    close(ends[0]);
    prctl(PR_SET_PDEATHSIG, SIGKILL); // killing nestc kills the program, as under `run`
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    setenv(NEST_TRACE_SETTINGS,
           text_format("%d %d %d", ends[1], options->steps, shows_statements(options->format)),
           true);
    run_program(options, executable);
    _exit(EXIT_FAILURE);
  }
  close(ends[1]);
  child->events = ends[0];
  return true;
}

static void take_signal(Child *child) {
  struct signalfd_siginfo signal;
  if (read(child->signals, &signal, sizeof signal) != sizeof signal || child->has_ended)
    return;
  if (signal.ssi_signo == SIGCHLD)
    child->has_ended = waitpid(child->process, &child->status, WNOHANG) == child->process;
  else if (signal.ssi_code != SI_KERNEL) // a terminal signals both of us
    kill(child->process, (int)signal.ssi_signo);
}

static ssize_t read_events(void *cookie, char *bytes, size_t size) {
  Child *child = cookie;
  struct pollfd waits[] = {{child->signals, POLLIN}, {child->events, POLLIN}};
  while (poll(waits, COUNT_OF(waits), -1) > 0 && waits[0].revents)
    take_signal(child);
  return read(child->events, bytes, size);
}

static int close_events(void *cookie) {
  return close(((Child *)cookie)->events);
}

FILE *child_open_events(Child *child) {
  return fopencookie(child, "r",
                     (cookie_io_functions_t){.read = read_events, .close = close_events});
}

void child_await_end(Child *child) {
  while (!child->has_ended)
    take_signal(child);
}
