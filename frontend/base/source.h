// Source files, and places within them. A source is bytes: no encoding is assumed.
#ifndef NESTC_FRONTEND_BASE_SOURCE_H
#define NESTC_FRONTEND_BASE_SOURCE_H

#include "frontend/base/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum { SOURCE_SIZE_LIMIT = 256 << 20 }; // of all the files of a program together

// An offset into all the files, laid end to end. Zero is nowhere.
typedef uint32_t Location;

typedef struct {
  Location start, end;
} Span;

typedef struct {
  const char *path;
  const char *text; // without a byte-order mark or a final Ctrl-Z; a zero byte follows it
  uint32_t size;
  Location base;
  int number; // its place in the list of files
  LIST(uint32_t) line_starts;
} SourceFile;

typedef struct {
  Arena *arena;
  LIST(SourceFile *) files;
  uint32_t size;
} Sources;

typedef struct {
  const SourceFile *file;
  int line, column; // both from 1; the column counts bytes
} Position;

// Gives null if the file cannot serve as a source, and then the reason in `problem`.
SourceFile *source_load(Sources *sources, const char *path, const char **problem);
// Text that stands in no file of its own, such as that of a macro.
SourceFile *source_add(Sources *sources, const char *path, const char *text, size_t size);

Span source_span(const SourceFile *file, const char *start, const char *end); // within its text
Position source_position(const Sources *sources, Location location);

// The text of a span on one line, shortened if long and without control characters.
const char *source_quote(const Sources *sources, Span span);

// Finds folder/name, in whatever letter case it has on disk. Gives null if there is none.
const char *source_find(Arena *arena, const char *folder, const char *name);
const char *source_folder(Arena *arena, const char *path);
const char *source_name(const char *path); // without its folder

#endif
