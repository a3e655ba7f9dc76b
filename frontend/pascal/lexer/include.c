// The directives that name files: sources, folders, objects and libraries.
#include "frontend/load.h"
#include "frontend/pascal/lexer/scanner.h"

#include <string.h>
#include <strings.h>

const char *find_source(const Lexer *lexer, const char *name) {
  Arena *arena = arena_of(lexer);
  const char *path = source_find(arena, source_folder(arena, lexer->input.file->path), name);
  FOR_EACH (folder, lexer->folders)
    path = path ? path : source_find(arena, *folder, name);
  return path;
}

static char *path_argument(Directive *directive) {
  char *path = directive_argument(directive);
  for (char *slash = path; (slash = strchr(slash, '\\'));)
    *slash = '/';
  return path;
}

// {$I %FILE%} and its like.
static void include_fact(Directive *directive, const char *name) {
  Lexer *lexer = directive->lexer;
  Position position = source_position(&lexer->program->sources, directive->span.start);
  bool x86 = lexer->program->target == TARGET_X86_64;
  const char *facts[][2] = {{"%file%", source_name(position.file->path)},
                            {"%line%", arena_format(arena_of(lexer), "%d", position.line)},
                            {"%fpcversion%", "3.2.2"},
                            {"%fpctargetos%", "Linux"},
                            {"%fpctarget%", x86 ? "x86_64" : "aarch64"},
                            {"%fpctargetcpu%", x86 ? "x86_64" : "aarch64"}};
  for (int i = 0; i < COUNT_OF(facts); i++) {
    if (strcasecmp(name, facts[i][0]) != 0)
      continue;
    const char *text = "";
    for (const char *at = facts[i][1]; *at; at++)
      text = arena_format(arena_of(lexer), "%s#%d", text, (unsigned char)*at);
    lexer_push_input(lexer, source_add(&lexer->program->sources, name, text, strlen(text)),
                     directive->span);
    return;
  }
  REFUSE(directive, "{$I %s} is not supported: a build depends only on its sources", name);
}

void obey_include(Directive *directive) {
  static const char *const endings[] = {"", ".inc", ".pp", ".pas"};
  Lexer *lexer = directive->lexer;
  const char *name = path_argument(directive);
  if (*name == '%') {
    include_fact(directive, name);
    return;
  }
  const char *path = NULL;
  for (int i = 0; i < COUNT_OF(endings) && !path && *name; i++)
    path = find_source(lexer, arena_format(arena_of(lexer), "%s%s", name, endings[i]));
  if (!path) {
    REFUSE(directive, "cannot find the include file '%s'; name its folder with -I", name);
    return;
  }
  const SourceFile *file = load_source(lexer->program, lexer->diagnostics, path, directive->span);
  if (file)
    lexer_push_input(lexer, file, directive->span);
}

void obey_path(Directive *directive) {
  Lexer *lexer = directive->lexer;
  char *list = path_argument(directive);
  for (char *name; (name = strsep(&list, ";"));) {
    const char *folder = find_source(lexer, name);
    if (folder)
      PUSH(arena_of(lexer), lexer->folders, folder);
  }
}

void obey_link(Directive *directive) {
  Lexer *lexer = directive->lexer;
  const char *name = path_argument(directive);
  const char *path = strchr(name, '.') ? find_source(lexer, name) : NULL;
  path = path ? path : find_source(lexer, arena_format(arena_of(lexer), "%s.o", name));
  if (path)
    PUSH(arena_of(lexer), lexer->program->objects, path);
  else
    REFUSE(directive, "cannot find the object file '%s'", name);
}

// The name is m, libm, libm.so or libm.so.6, of which the linker takes the last only whole.
void link_library(Program *program, const char *name) {
  const char *stem = strncmp(name, "lib", strlen("lib")) ? name : name + strlen("lib");
  const char *ending = strrchr(stem, '.');
  if (ending && (!strcmp(ending, ".so") || !strcmp(ending, ".a")))
    stem = arena_copy(&program->arena, stem, (size_t)(ending - stem));
  else if (strstr(stem, ".so."))
    stem = arena_format(&program->arena, ":%s", name);
  FOR_EACH (library, program->libraries)
    if (!strcmp(*library, stem))
      return;
  if (*stem)
    PUSH(&program->arena, program->libraries, stem);
}

void obey_link_library(Directive *directive) {
  char *names = directive_argument(directive);
  link_library(directive->lexer->program, strsep(&names, ", "));
}
