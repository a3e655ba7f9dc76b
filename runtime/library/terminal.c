#include "runtime/library/terminal.h"

#include "runtime/process/process.h"

#include <signal.h>
#include <stddef.h>
#include <termios.h>
#include <unistd.h>

static struct termios original_mode;
static bool has_keyboard, has_screen;

bool nest_terminal_has_keyboard(void) {
  return has_keyboard;
}

bool nest_terminal_has_screen(void) {
  return has_screen;
}

// Runs in a signal handler too.
static void restore(void) {
  static const char plain_with_cursor[] = "\033[0m\033[?25h";
  if (has_screen)
    (void)!write(STDOUT_FILENO, plain_with_cursor, sizeof plain_with_cursor - 1);
  if (has_keyboard)
    tcsetattr(STDIN_FILENO, TCSANOW, &original_mode);
}

static void restore_and_die(int number) {
  restore();
  (void)raise(number);
}

static void restore_on_signals(void) {
  static const int fatal[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGABRT};
  const struct sigaction action = {.sa_handler = restore_and_die,
                                   .sa_flags = (int)(SA_RESETHAND | SA_ONSTACK)};
  for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
    struct sigaction current;
    if (sigaction(fatal[i], NULL, &current) == 0 && current.sa_handler == SIG_DFL)
      sigaction(fatal[i], &action, NULL);
  }
}

void nest_terminal_open(void) {
  has_screen = isatty(STDOUT_FILENO);
  has_keyboard = tcgetattr(STDIN_FILENO, &original_mode) == 0;
  if (!has_screen && !has_keyboard)
    return;
  nest_at_exit(restore);
  restore_on_signals();
  if (!has_keyboard)
    return;

  // Ctrl-C keeps its meaning, so that a program in an endless loop can be stopped.
  struct termios mode = original_mode;
  mode.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
  mode.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IXON);
  mode.c_cc[VSUSP] = _POSIX_VDISABLE;
  mode.c_cc[VMIN] = 1;
  mode.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}
