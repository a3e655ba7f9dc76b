// Running out of memory ends nestc with one error, whichever library asked. LLVM would abort, and
// its C API has no hook for that, so the linker sends every call of these routines here.
#include "tools/nestc/report.h"

#include <stddef.h>

#define WRAP(name, parameters, arguments, may_fail) \
  void *plain_##name parameters __asm__("__real_" #name); \
  void *checked_##name parameters __asm__("__wrap_" #name); \
  void *checked_##name parameters { \
    void *memory = plain_##name arguments; \
    if (!memory && !(may_fail)) \
      report_out_of_memory(); \
    return memory; \
  }

WRAP(malloc, (size_t size), (size), false)
WRAP(calloc, (size_t count, size_t size), (count, size), false)
WRAP(realloc, (void *old, size_t size), (old, size), size == 0)
WRAP(aligned_alloc, (size_t alignment, size_t size), (alignment, size), false)
