// The environment and other programs, for os.inc.
#include "runtime/io/console.h"
#include "runtime/library/os.h"

#include <errno.h>
#include <spawn.h>
#include <stddef.h>
#include <sys/wait.h>
#include <unistd.h>

int32_t nest_os_error(void) {
  return errno;
}

void nest_os_set_error(int32_t number) {
  errno = number;
}

const char *nest_os_environment(int32_t index) {
  for (int32_t i = 0; environ[i]; i++)
    if (i + 1 == index)
      return environ[i];
  return NULL;
}

int32_t nest_os_run(const char *path, char *const *arguments) {
  enum { NOT_STARTED = 127, KILLED = 128 };
  nest_flush_before_waiting();
  pid_t child = 0;
  int status = 0;
  if (posix_spawn(&child, path, NULL, NULL, arguments, environ) != 0 ||
      TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0)
    return -1;
  // Without vfork, as under qemu, this status is all that tells of a failed start.
  if (WIFEXITED(status) && WEXITSTATUS(status) == NOT_STARTED)
    return -1;
  return WIFEXITED(status) ? WEXITSTATUS(status) : KILLED + WTERMSIG(status);
}
