// The files of a program, in either language.
#ifndef NESTC_FRONTEND_LOAD_H
#define NESTC_FRONTEND_LOAD_H

#include "frontend/base/diagnostics.h"
#include "frontend/frontend.h"

// Reports why, and gives null, if the file cannot be read.
const SourceFile *load_source(Program *program, Diagnostics *diagnostics, const char *path,
                              Span cause);

#endif
