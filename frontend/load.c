#include "frontend/load.h"

#include "frontend/tree/tree.h"

const SourceFile *load_source(Program *program, Diagnostics *diagnostics, const char *path,
                              Span cause) {
  const char *problem = NULL;
  const SourceFile *file = source_load(&program->sources, path, &problem);
  if (file)
    PUSH(&program->arena, program->inputs, path);
  else
    report_fatal(diagnostics, cause, "cannot compile '%s': %s", path, problem);
  return file;
}
