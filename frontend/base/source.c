#include "frontend/base/source.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { CONTROL_Z = 26, QUOTE_LIMIT = 60 };

SourceFile *source_add(Sources *sources, const char *path, const char *text, size_t size) {
  SourceFile *file = NEW(sources->arena, SourceFile);
  *file = (SourceFile){.path = path,
                       .text = arena_copy(sources->arena, text, size),
                       .size = (uint32_t)size,
                       .base = sources->size + 1,
                       .number = sources->files.count};
  sources->size += file->size + 1;
  PUSH(sources->arena, file->line_starts, 0);
  for (uint32_t i = 0; i < size; i++)
    if (file->text[i] == '\n' || (file->text[i] == '\r' && file->text[i + 1] != '\n'))
      PUSH(sources->arena, file->line_starts, i + 1);
  PUSH(sources->arena, sources->files, file);
  return file;
}

// Reads until the end, or until there is more than `limit`. Gives errno's value.
static int read_bytes(const char *path, size_t limit, char **bytes, size_t *size) {
  FILE *input = fopen(path, "rb");
  if (!input)
    return errno;
  FILE *memory = open_memstream(bytes, size);
  char block[1 << 16];
  int error = memory ? 0 : errno;
  for (size_t total = 0; !error && total <= limit && !feof(input);) {
    size_t count = fread(block, 1, sizeof block, input);
    if (ferror(input) || fwrite(block, 1, count, memory) != count)
      error = errno ? errno : EIO;
    total += count;
  }
  if (memory)
    fclose(memory);
  fclose(input);
  return error;
}

static const char *why_not_source(const char *text, size_t size, size_t limit) {
  if (size > limit)
    return "the program's source files are larger than the limit of 256 MB";
  if (size >= 2 && (!memcmp(text, "\xFF\xFE", 2) || !memcmp(text, "\xFE\xFF", 2)))
    return "it is saved as UTF-16; save it as UTF-8";
  if (size >= 4 && ((text[0] && !text[1] && text[2] && !text[3]) ||
                    (!text[0] && text[1] && !text[2] && text[3])))
    return "it seems to be saved as UTF-16; save it as UTF-8";
  // Zero bytes further on may be padding after the end of the program.
  if (memchr(text, 0, size < 16 ? size : 16))
    return "it is a binary file, not source text";
  return NULL;
}

SourceFile *source_load(Sources *sources, const char *path, const char **problem) {
  char *bytes = NULL;
  size_t size = 0;
  size_t limit = sources->size < SOURCE_SIZE_LIMIT ? SOURCE_SIZE_LIMIT - sources->size : 0;
  int error = read_bytes(path, limit, &bytes, &size);
  *problem = error || !bytes ? strerror(error) : why_not_source(bytes, size, limit);
  SourceFile *file = NULL;
  if (bytes && !*problem) {
    size_t start = size >= 3 && !memcmp(bytes, "\xEF\xBB\xBF", 3) ? 3 : 0;
    while (size > start && bytes[size - 1] == CONTROL_Z)
      size--;
    file = source_add(sources, path, bytes + start, size - start);
  }
  free(bytes);
  return file;
}

Span source_span(const SourceFile *file, const char *start, const char *end) {
  return (Span){file->base + (Location)(start - file->text),
                file->base + (Location)(end - file->text)};
}

static const SourceFile *file_at(const Sources *sources, Location location) {
  int low = 0;
  for (int high = sources->files.count - 1; low < high;) {
    int middle = (low + high + 1) / 2;
    if (sources->files.items[middle]->base <= location)
      low = middle;
    else
      high = middle - 1;
  }
  return sources->files.items[low];
}

Position source_position(const Sources *sources, Location location) {
  const SourceFile *file = file_at(sources, location);
  uint32_t offset = location ? location - file->base : 0;
  int low = 0;
  for (int high = file->line_starts.count - 1; low < high;) {
    int middle = (low + high + 1) / 2;
    if (file->line_starts.items[middle] <= offset)
      low = middle;
    else
      high = middle - 1;
  }
  return (Position){file, low + 1, (int)(offset - file->line_starts.items[low]) + 1};
}

const char *source_quote(const Sources *sources, Span span) {
  const SourceFile *file = file_at(sources, span.start);
  char quote[QUOTE_LIMIT + 8];
  size_t length = 0;
  for (Location at = span.start; at && at < span.end && at - file->base < file->size; at++) {
    unsigned char byte = (unsigned char)file->text[at - file->base];
    bool continues_character = (byte & 0xC0) == 0x80 && length < QUOTE_LIMIT + 4;
    if (length >= QUOTE_LIMIT && !continues_character)
      return arena_format(sources->arena, "%.*s...", (int)length, quote);
    if (byte > ' ')
      quote[length++] = (char)byte;
    else if (length && quote[length - 1] != ' ')
      quote[length++] = ' ';
  }
  return arena_copy(sources->arena, quote, length);
}

static const char *join_path(Arena *arena, const char *folder, const char *name) {
  if (!*folder || *name == '/')
    return name;
  return arena_format(arena, folder[strlen(folder) - 1] == '/' ? "%s%s" : "%s/%s", folder, name);
}

const char *source_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

const char *source_folder(Arena *arena, const char *path) {
  return arena_copy(arena, path, (size_t)(source_name(path) - path));
}

const char *source_find(Arena *arena, const char *folder, const char *name) {
  const char *path = join_path(arena, folder, name);
  if (access(path, F_OK) == 0)
    return path;
  const char *slash = strrchr(name, '/');
  if (slash) {
    folder = source_find(arena, folder, arena_copy(arena, name, (size_t)(slash - name)));
    name = slash + 1;
  }
  DIR *listing = folder ? opendir(*folder ? folder : ".") : NULL;
  if (!listing)
    return NULL;
  const char *best = NULL; // the first in byte order, so that the choice never varies
  for (struct dirent *entry; (entry = readdir(listing));)
    if (!strcasecmp(entry->d_name, name) && (!best || strcmp(entry->d_name, best) < 0))
      best = arena_copy(arena, entry->d_name, strlen(entry->d_name));
  closedir(listing);
  return best ? join_path(arena, folder, best) : NULL;
}
