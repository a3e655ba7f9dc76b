#include "tools/nestc/text.h"

#include "tools/nestc/report.h"

#include <stb/stb_ds.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *text_format(const char *format, ...) {
  char *text;
  va_list arguments;
  va_start(arguments, format);
  int length = vasprintf(&text, format, arguments);
  va_end(arguments);
  if (length < 0)
    report_out_of_memory();
  return text;
}

char *path_folder(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? text_format("%.*s", (int)(slash - path), path) : text_format(".");
}

char *path_stem(const char *path) {
  const char *name = basename(path);
  return text_format("%.*s", (int)(path_extension(name) - name), name);
}

const char *path_extension(const char *path) {
  const char *name = basename(path);
  const char *dot = strrchr(name, '.');
  return dot && dot != name ? dot : strchr(name, '\0');
}

char *path_as_argument(const char *path) {
  return text_format("%s%s", *path == '/' ? "" : "./", path);
}

void words_add(Words *words, const char *word) {
  words_take(words, text_format("%s", word));
}

void words_take(Words *words, char *word) {
  arrsetlen(words->items, words->count + 2);
  words->items[words->count++] = word;
  words->items[words->count] = NULL;
}

void words_add_all(Words *words, const char *const *null_terminated) {
  for (const char *const *word = null_terminated; *word; word++)
    words_add(words, *word);
}

void words_add_list(Words *words, StringList list) {
  for (size_t i = 0; i < list.count; i++)
    words_add(words, list.items[i]);
}

StringList words_view(const Words *words) {
  return (StringList){(const char *const *)words->items, words->count};
}

void words_free(Words *words) {
  for (size_t i = 0; i < words->count; i++)
    free(words->items[i]);
  arrfree(words->items);
  words->count = 0;
}
