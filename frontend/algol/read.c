#include "frontend/algol/read.h"

#include "frontend/algol/check/check.h"
#include "frontend/algol/passing/passing.h"
#include "frontend/algol/syntax/parser.h"
#include "frontend/algol/translate/translator.h"
#include "frontend/base/maps.h"
#include "frontend/load.h"

#include <string.h>

static void read_file(Algol *algol, const char *path) {
  const SourceFile *file = load_source(algol->program, &algol->diagnostics, path, (Span){0});
  if (file)
    parse_algol_file(algol, file);
}

// A program has no name, so it takes its file's.
static void name_program(Algol *algol) {
  Symbol *symbol = algol->main->symbol;
  const char *path = source_position(&algol->program->sources, symbol->span.start).file->path;
  const char *stem = source_name(path);
  size_t length = strcspn(stem, ".");
  symbol->name = algol_name(algol, length ? arena_copy(algol->arena, stem, length) : "program");
}

bool algol_read(Program *program, const Settings *settings, const char *path) {
  Algol algol = {
      program, &program->arena, settings, {&program->sources, settings->colour, settings->quiet}};
  algol.outermost = NEW(algol.arena, Scope);
  algol.main = new_routine(
      &algol, NULL, new_symbol(&algol, NULL, NULL, (Span){0}, (Shape){FORM_PROCEDURE, BASE_NONE}));
  read_file(&algol, path);
  for (size_t i = 0; i < settings->more_sources.count; i++)
    read_file(&algol, settings->more_sources.items[i]);
  if (!algol.diagnostics.errors) {
    name_program(&algol);
    check_algol(&algol);
  }
  if (!algol.diagnostics.errors) {
    choose_passing(&algol);
    translate_algol(&algol);
  }
  shfree(algol.names);
  return !algol.diagnostics.errors;
}
