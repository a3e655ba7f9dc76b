// Strings, paths and lists of strings. The caller frees each string that it is given.
#ifndef NESTC_TOOLS_NESTC_TEXT_H
#define NESTC_TOOLS_NESTC_TEXT_H

#include "frontend/settings.h"

__attribute__((format(printf, 1, 2), returns_nonnull)) char *text_format(const char *format, ...);

// "folder/name.pas" has the folder "folder", the stem "name" and the extension ".pas".
char *path_folder(const char *path);
char *path_stem(const char *path);
const char *path_extension(const char *path); // points into `path`; may be empty

// The same path, but not starting with '-', '@' or '=', to which a linker gives a meaning.
char *path_as_argument(const char *path);

// A list that owns its strings. A null follows the last one, as `exec` needs.
typedef struct {
  char **items;
  size_t count;
} Words;

void words_add(Words *words, const char *word); // copies the word
void words_take(Words *words, char *word);      // takes the word over
void words_add_all(Words *words, const char *const *null_terminated);
void words_add_list(Words *words, StringList list);
StringList words_view(const Words *words);
void words_free(Words *words);

#endif
