// What generated code and the runtime agree on: the data layouts, and the routines that lowering
// calls by name. The routines that a front end calls are declared in the library units instead.
//
// A routine marked "inline" is also built as bitcode, which optimised programs absorb.
#ifndef NESTC_RUNTIME_RUNTIME_H
#define NESTC_RUNTIME_RUNTIME_H

#include <stddef.h>
#include <stdint.h>

// ---- Starting and stopping ----

// Called by the generated `main`. Runs `body` on a new stack of `stack_size` bytes, then halts.
// `finish`, which may be null, finalises the units; it runs once, however the program ends.
// `sites` is the program's table of checks.
_Noreturn void nest_start(int argc, char **argv, void (*body)(void), void (*finish)(void),
                          const char *sites, uint64_t stack_size);

// Free Pascal's run-time error numbers, which are also the exit statuses.
typedef enum {
  NEST_ERROR_PENDING_IO = 0, // number and message are those of the failed file operation
  NEST_ERROR_DIVISION = 200,
  NEST_ERROR_RANGE = 201,
  NEST_ERROR_STACK = 202,
  NEST_ERROR_MEMORY = 203,
  NEST_ERROR_POINTER = 204,
  NEST_ERROR_REAL_OVERFLOW = 205,
  NEST_ERROR_REAL_INVALID = 207,
  NEST_ERROR_REAL_DIVISION = 208,
  NEST_ERROR_UNCONSTRUCTED = 210,
  NEST_ERROR_ABSTRACT = 211,
  NEST_ERROR_OVERFLOW = 215,
  NEST_ERROR_ACCESS = 216,
  NEST_ERROR_EXCEPTION = 217,
  NEST_ERROR_CAST = 219,
  NEST_ERROR_ASSERTION = 227,
} NestError;

// A site is an offset into the table of checks. There stands the zero-terminated text
// "ERROR FILE LINE COLUMN MESSAGE": four decimal numbers, of which FILE is the offset of the
// zero-terminated file name. Each of these bytes in MESSAGE stands for the next 64-bit argument.
typedef enum {
  NEST_SHOW_SIGNED = 1,
  NEST_SHOW_UNSIGNED,
  NEST_SHOW_CHAR,
  NEST_SHOW_REAL,   // the bits of a double
  NEST_SHOW_STRING, // a counted string
  NEST_SHOW_NAME,   // followed by "OFFSET;", where a list such as "0=red,1=green" stands
} NestShow;

// Reports a failed check, with a traceback, and ends the program. The traceback shows file names as
// the line tables have them, if their compilation directory is empty or ends in "/.".
_Noreturn void nest_fail(uint32_t site, ...);

// How the path of a procedure ends that is only a part of its caller's very long body.
#define NEST_PART_NAME "(part)"

// Takes what nest_fail takes, and keeps the report for the exception that is about to be raised.
void nest_note_failure(uint32_t site, ...);

// A shared library has this in place of `main`, and the runtime calls it when the library is
// loaded.
void nest_library_main(void);
// Does nest_start's work for it, but stays on the caller's stack.
void nest_start_library(void (*body)(void), void (*finish)(void), const char *sites);

// Whether a real operation has raised an exception that the program has not masked.
_Bool nest_real_trapped(void);
// 2^64 over the divisor, rounded up; 0 for 0 and 1.
uint64_t nest_reciprocal(uint64_t divisor);

// ---- The heap ----

// Stands directly before every block.
typedef struct {
  uint16_t generation; // odd while the block is in use; a tagged pointer carries a copy
  uint16_t variants;   // which variants `new` selected; zero from the allocator
  uint32_t size_class; // the allocator's own
} NestBlock;

enum { NEST_TAG_SHIFT = 48 }; // a tagged pointer has the generation in the bits from here up

// Both take and give plain addresses, aligned to 8 bytes. The memory is zeroed. The header of a
// freed block stays readable, and its generation differs from the one it had.
void *nest_allocate(uint64_t size); // inline
void nest_free(void *block);        // inline

// Gives the pointer's plain address. If it is nil, that is a failure at `site`, and if it has been
// disposed, at the next site in the table.
void *nest_follow(char *pointer, uint32_t site);

typedef enum {
  NEST_HEAP_FAST,
  NEST_HEAP_FIRST_FIT,
  NEST_HEAP_BEST_FIT,
  NEST_HEAP_WORST_FIT
} NestHeapPolicy;

// Called before nest_start, if either is not the default. The report names lines through the line
// tables, and the program has released its own counted variables before a normal end.
void nest_choose_heap(NestHeapPolicy policy, _Bool report);

// ---- Counted values: strings, dynamic arrays and files ----

// A counted value is null, or points just past this header. A string also ends in a zero byte.
typedef struct {
  int64_t capacity;   // the runtime's own
  int64_t references; // negative for a constant
  int64_t length;
} NestCounted;

// Retains or releases whatever is counted within `count` elements. Generated for each type.
typedef void NestVisitor(void *elements, int64_t count);

typedef struct {
  int64_t size;
  NestVisitor *retain, *release; // both null if an element holds nothing counted
} NestElement;

void nest_retain(void *counted);                                  // inline
void nest_release_string(char *string);                           // inline
void nest_release_array(void *array, const NestElement *element); // inline
void nest_release_file(void *file); // the last release closes it, and deletes a temporary one

// Closures and activation records: `size` zeroed bytes, aligned to 8, with one reference. The last
// release calls `destroy`, if that is not null, and then frees them. `name` is for the report.
void *nest_new_counted(uint64_t size, void (*destroy)(void *), const char *name); // inline
void nest_release_counted(void *counted);                                         // inline

// Characters of any kind of string. They may lie within the string that is being changed.
typedef struct {
  const char *start;
  int64_t length;
} NestChars;

int32_t nest_compare_chars(const char *left, int64_t left_length, const char *right,
                           int64_t right_length); // inline; negative, zero or positive
_Bool nest_equal_chars(const char *left, int64_t left_length, const char *right,
                       int64_t right_length);                     // inline
int64_t nest_terminated_length(const char *start, int64_t limit); // up to a zero byte; null is 0

char *nest_string_join(const NestChars *parts, int64_t count);             // a new reference
void nest_string_append(char **string, const char *start, int64_t length); // inline; amortised
char *nest_string_unique(char **string); // inline; gives *string, copied first if it was shared

// A short string is a length byte and `capacity` characters. What does not fit is dropped, and
// the bytes past the new length keep their values.
void nest_short_assign(uint8_t *string, int64_t capacity, const char *start,
                       int64_t length); // inline
void nest_short_append(uint8_t *string, int64_t capacity, const char *start,
                       int64_t length); // inline

// Fills `size` characters: those given, then zero bytes.
void nest_pad_chars(char *array, int64_t size, const char *start, int64_t length);

#endif
