// The linker is called directly: a C compiler's driver would take longer than the rest of a small
// build. The objects and the executable are files in memory, so that nothing needs cleaning up,
// however the build ends.
#include "tools/nestc/link.h"

#include "tools/nestc/output.h"
#include "tools/nestc/report.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stb/stb_ds.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

// The quickest on a small program comes first. Each can write to standard output.
static const struct {
  const char *name;
  bool host_only;
} linkers[] = {{"ld.gold", true}, {"mold"}, {"ld.lld-22"}, {"ld.lld"}};

typedef struct {
  const Options *options;
  const Build *build;
  Words inputs; // objects and archives, from the command line and from the source
  char *c_library, *gcc_library;
  int *objects; // open files, which the linker inherits
} Link;

static bool check_readable(const char *path) {
  return access(path, R_OK) == 0 || report_error("cannot read '%s': %s", path, strerror(errno));
}

static bool find_inputs(Link *link) {
  const Options *options = link->options;
  words_add_list(&link->inputs, words_view(&options->objects));
  if (link->build->program)
    words_add_list(&link->inputs, program_objects(link->build->program));
  for (size_t i = 0; i < link->inputs.count; i++)
    if (!check_readable(link->inputs.items[i]))
      return false;
  if (builds_library(link->build) && options->link_statically)
    return report_error("a library is a shared object, so it cannot be linked with -static");
  link->c_library = find_c_library(options->machine, options->sysroot);
  if (link->c_library)
    link->gcc_library = find_gcc_library(options->machine, options->sysroot);
  return link->gcc_library;
}

// Gives -1 after reporting a failure. The file never stands in for a closed standard one.
static int memory_file(const char *name, Piece content) {
  int first = memfd_create(name, 0);
  int file = first < 0 ? first : fcntl(first, F_DUPFD, STDERR_FILENO + 1);
  if (first >= 0)
    close(first);
  if (file >= 0 && write_all(file, content))
    return file;
  report_error("cannot make a file in memory: %s", strerror(errno));
  if (file >= 0)
    close(file);
  return -1;
}

static bool store_objects(Link *link, const Code *code) {
  for (size_t i = 0; i < code->count; i++) {
    int file = memory_file("object", code->pieces[i]);
    if (file < 0)
      return false;
    arrput(link->objects, file);
  }
  return true;
}

static void add_settings(Words *command, const Link *link) {
  const Options *options = link->options;
  words_add_all(command,
                (const char *[]){"-m", options->machine->emulation, "-o", "-", "--eh-frame-hdr",
                                 "--hash-style=gnu", "-z", "noexecstack", "-z", "relro", NULL});
  if (options->code.traces)
    words_add(command, "--wrap=write");
  if (*options->sysroot)
    words_take(command, text_format("--sysroot=%s", options->sysroot));
  if (builds_library(link->build))
    words_add_all(command,
                  (const char *[]){"-shared", "-Bsymbolic", "--exclude-libs", "ALL", NULL});
  else if (options->link_statically)
    words_add(command, "-static");
  else
    words_take(command, text_format("--dynamic-linker=%s", options->machine->loader));
}

static void add_libraries(Words *command, StringList names) {
  for (size_t i = 0; i < names.count; i++)
    words_take(command, text_format("--library=%s", names.items[i]));
}

static void add_objects(Words *command, const Link *link) {
  for (ptrdiff_t i = 0; i < arrlen(link->objects); i++)
    words_take(command, text_format("/proc/self/fd/%d", link->objects[i]));
}

static void add_program(Words *command, const Link *link) {
  const Options *options = link->options;
  add_objects(command, link);
  for (size_t i = 0; i < link->inputs.count; i++)
    words_take(command, path_as_argument(link->inputs.items[i]));
  words_take(command,
             text_format("%s/%s/libnest.a", link->build->library, options->machine->triple));
  for (size_t i = 0; i < options->library_path.count; i++) {
    words_add(command, "-L");
    words_take(command, path_as_argument(options->library_path.items[i]));
  }
  add_libraries(command, words_view(&options->libraries));
  if (link->build->program)
    add_libraries(command, program_libraries(link->build->program));
}

static void add_system_libraries(Words *command, const Link *link) {
  words_take(command, text_format("-L%s", link->gcc_library));
  words_take(command, text_format("-L%s", link->c_library));
  // Plain -lm would also make the linker read libmvec, which no program needs.
  const char *libm = link->options->link_statically ? "-lm" : "-l:libm.so.6";
  words_add_all(command, (const char *[]){"--as-needed", "-lbacktrace", libm, "--start-group",
                                          "-lgcc", "-lgcc_eh", "-lc", "--end-group", NULL});
}

static Words linker_command(const Link *link, const char *linker) {
  Words command = {0};
  words_add(&command, linker);
  add_settings(&command, link);
  words_add(&command, "--gc-sections");
  bool shared = builds_library(link->build);
  if (!shared)
    words_take(&command, text_format("%s/crt1.o", link->c_library));
  words_take(&command, text_format("%s/crti.o", link->c_library));
  words_take(&command, text_format("%s/crtbegin%s.o", link->gcc_library,
                                   shared                           ? "S"
                                   : link->options->link_statically ? "T"
                                                                    : ""));
  add_program(&command, link);
  add_system_libraries(&command, link);
  words_take(&command, text_format("%s/crtend%s.o", link->gcc_library, shared ? "S" : ""));
  words_take(&command, text_format("%s/crtn.o", link->c_library));
  return command;
}

// Gives 0 and the linker's wait status, or the error that kept it from running. Frees the command.
static int call_linker(Words command, bool quietly, int executable, int *status) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, executable, STDOUT_FILENO);
  if (quietly)
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child;
  int error = posix_spawnp(&child, command.items[0], &actions, NULL, command.items, environ);
  if (!error && waitpid(child, status, 0) < 0)
    error = errno;
  posix_spawn_file_actions_destroy(&actions);
  words_free(&command);
  return error;
}

// Most programs need only the runtime, which cmake/prelink.sh has made ready for this machine.
// One that calls anything else fails here, and is then linked in full.
static bool link_with_prelinked_runtime(const Link *link, int executable) {
  static const char *const parts[] = {"runtime.o", "libc.so.6", "libm.so.6"};
  const Options *options = link->options;
  const Program *program = link->build->program;
  if (options->machine != host_machine() || options->link_statically || *options->sysroot ||
      options->code.debug_info || options->code.traces || !program || builds_library(link->build) ||
      options->objects.count || options->libraries.count || program_objects(program).count ||
      program_libraries(program).count)
    return false;
  Words command = {0};
  words_add(&command, linkers[0].name);
  words_add(&command, "-nostdlib"); // or it would list the system's library folders
  add_settings(&command, link);
  add_objects(&command, link);
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
    words_take(&command, text_format("%s/%s/quick/%s", link->build->library,
                                     options->machine->triple, parts[i]));
  int status = 0;
  return call_linker(command, true, executable, &status) == 0 && status == 0;
}

static bool call_quickest_linker(const Link *link, int executable) {
  const Machine *machine = link->options->machine;
  for (size_t i = 0; i < sizeof linkers / sizeof *linkers; i++) {
    if (linkers[i].host_only && machine != host_machine())
      continue;
    const char *linker = linkers[i].name;
    int status = 0;
    int error = call_linker(linker_command(link, linker), false, executable, &status);
    if (error == ENOENT || error == EACCES) // the second from a closed folder in PATH
      continue;
    if (error)
      return report_error("cannot run the linker %s: %s", linker, strerror(error));
    if (WIFSIGNALED(status))
      return report_error("the linker %s was stopped: %s", linker, strsignal(WTERMSIG(status)));
    return status == 0 || report_error("linking with %s failed", linker);
  }
  return report_error("cannot find a linker for %s in PATH; install mold or lld", machine->triple);
}

static bool link_in_full(Link *link, int executable) {
  bool is_empty = ftruncate(executable, 0) == 0 && lseek(executable, 0, SEEK_SET) == 0;
  return (is_empty || report_error("cannot make a file in memory: %s", strerror(errno))) &&
         find_inputs(link) && call_quickest_linker(link, executable);
}

int link_program(const Build *build) {
  Link link = {build->options, build};
  int executable = memory_file("program", (Piece){0});
  if (executable >= 0 &&
      !(store_objects(&link, &build->code) &&
        (link_with_prelinked_runtime(&link, executable) || link_in_full(&link, executable)))) {
    close(executable);
    executable = -1;
  }
  for (ptrdiff_t i = 0; i < arrlen(link.objects); i++)
    close(link.objects[i]);
  arrfree(link.objects);
  words_free(&link.inputs);
  free(link.gcc_library);
  free(link.c_library);
  return executable;
}
