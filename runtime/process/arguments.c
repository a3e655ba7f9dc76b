#include "runtime/memory/counted.h"
#include "runtime/process/process.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

int32_t nest_argc;
char **nest_argv;

char *nest_argument(int32_t position) {
  char path[PATH_MAX];
  if (position == 0 && realpath("/proc/self/exe", path)) // which fails under `nestc run`
    return nest_string_from(path, (int64_t)strlen(path));
  if (position < 0 || position >= nest_argc)
    return NULL;
  return nest_string_from(nest_argv[position], (int64_t)strlen(nest_argv[position]));
}
