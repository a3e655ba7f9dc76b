#include "tools/nestc/machine.h"

#include "tools/nestc/report.h"
#include "tools/nestc/text.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

static const Machine machines[] = {
    [TARGET_X86_64] = {TARGET_X86_64, "x86_64", "x86_64-linux-gnu", "amd64", "elf_x86_64",
                       "/lib64/ld-linux-x86-64.so.2"},
    [TARGET_AARCH64] = {TARGET_AARCH64, "aarch64", "aarch64-linux-gnu", "arm64", "aarch64linux",
                        "/lib/ld-linux-aarch64.so.1"},
};

const Machine *host_machine(void) {
#ifdef __aarch64__
  return &machines[TARGET_AARCH64];
#else
  return &machines[TARGET_X86_64];
#endif
}

const Machine *machine_named(const char *triple) {
  for (size_t i = 0; i < sizeof machines / sizeof *machines; i++)
    if (strcmp(triple, machines[i].triple) == 0)
      return &machines[i];
  return NULL;
}

char *find_own_library(void) {
  char *self = realpath("/proc/self/exe", NULL);
  if (!self) {
    report_error("cannot find nestc's own path in /proc: %s", strerror(errno));
    return NULL;
  }
  char *folder = path_folder(self);
  char *expected = text_format("%s/../lib/nestc", folder);
  char *library = realpath(expected, NULL);
  if (!library)
    report_error("cannot find nestc's library '%s': %s; move bin and lib together", expected,
                 strerror(errno));
  free(expected);
  free(folder);
  free(self);
  return library;
}

static char *without_wildcards(const char *path) {
  char *escaped = text_format("%*s", 2 * (int)strlen(path), "");
  char *next = escaped;
  for (; *path; *next++ = *path++)
    if (strchr("\\*?[{}", *path))
      *next++ = '\\';
  *next = '\0';
  return escaped;
}

// The folder of the file that matches `pattern`, with the highest version if there are several.
static char *find_folder(const char *sysroot, const char *pattern) {
  char *root = without_wildcards(sysroot);
  char *whole = text_format("%s%s", root, pattern);
  glob_t found;
  const char *best = NULL;
  if (glob(whole, GLOB_BRACE, NULL, &found) == 0)
    for (size_t i = 0; i < found.gl_pathc; i++)
      if (!best || strverscmp(found.gl_pathv[i], best) > 0)
        best = found.gl_pathv[i];
  char *file = best ? path_as_argument(best) : NULL;
  char *folder = file ? path_folder(file) : NULL;
  free(file);
  globfree(&found);
  free(whole);
  free(root);
  return folder;
}

static void report_missing(const Machine *machine, const char *what, const char *package) {
  if (machine == host_machine())
    report_error("cannot find %s for %s; on Debian, install %s", what, machine->triple, package);
  else
    report_error("cannot find %s for %s; on Debian, install %s-%s-cross", what, machine->triple,
                 package, machine->debian_name);
}

char *find_c_library(const Machine *machine, const char *sysroot) {
  char *pattern = text_format("/usr/{lib/%s,%s/lib}/crt1.o", machine->triple, machine->triple);
  char *folder = find_folder(sysroot, pattern);
  free(pattern);
  if (!folder && (machine == host_machine() || *sysroot))
    folder = find_folder(sysroot, "/usr/lib{,64}/crt1.o");
  if (!folder)
    report_missing(machine, "the C library", "libc6-dev");
  return folder;
}

char *find_gcc_library(const Machine *machine, const char *sysroot) {
  char *pattern =
      text_format("/usr/lib/gcc{,-cross}/%s-*linux*/*/libbacktrace.a", machine->processor);
  char *folder = find_folder(sysroot, pattern);
  free(pattern);
  if (!folder)
    report_missing(machine, "gcc's libbacktrace.a", "libgcc-12-dev");
  return folder;
}
