#include "tools/nestc/run.h"

#include "tools/nestc/report.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void run_natively(const Options *options, int executable, const char *name) {
  Words command = {0};
  words_add(&command, name);
  words_add_all(&command, options->program_arguments);
  fcntl(executable, F_SETFD, FD_CLOEXEC);
  fexecve(executable, command.items, environ);
  report_error("cannot run the program: %s", strerror(errno));
  words_free(&command);
}

static void run_emulated(const Options *options, int executable, const char *name) {
  char *c_library = find_c_library(options->machine, options->sysroot);
  if (!c_library)
    return;
  Words command = {0};
  words_take(&command, text_format("qemu-%s", options->machine->processor));
  words_add_all(&command, (const char *[]){"-0", name, "-L", NULL});
  words_take(&command, path_folder(c_library));
  words_take(&command, text_format("/proc/self/fd/%d", executable));
  words_add_all(&command, options->program_arguments);
  execvp(command.items[0], command.items);
  report_error("cannot run %s: %s; on Debian, install qemu-user", command.items[0],
               strerror(errno));
  words_free(&command);
  free(c_library);
}

// The program is named as if it had been built here, since it may look for files beside itself.
bool run_program(const Options *options, int executable) {
  char *stem = path_stem(main_input(options));
  char *name = path_as_argument(stem);
  free(stem);
  if (options->machine == host_machine())
    run_natively(options, executable, name);
  else
    run_emulated(options, executable, name);
  free(name);
  return false;
}
