// Messages about a program, in the form that cc gives them.
#ifndef NESTC_FRONTEND_BASE_DIAGNOSTICS_H
#define NESTC_FRONTEND_BASE_DIAGNOSTICS_H

#include "frontend/base/source.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE } Severity;

typedef struct {
  const Sources *sources;
  bool colour, quiet;
  bool stopped;     // after an error that leaves nothing more worth saying
  bool last_hidden; // a note shares the fate of the message before it
  int errors;
  Location last_error;
} Diagnostics;

__attribute__((format(printf, 4, 0))) void vreport(Diagnostics *diagnostics, Severity severity,
                                                   Span span, const char *format,
                                                   va_list arguments);
__attribute__((format(printf, 4, 5))) void report(Diagnostics *diagnostics, Severity severity,
                                                  Span span, const char *format, ...);
// An error after which nothing more is said.
__attribute__((format(printf, 3, 4))) void report_fatal(Diagnostics *diagnostics, Span span,
                                                        const char *format, ...);

// Chooses, among the names offered, the one that was most likely meant.
typedef struct {
  const char *written;
  const char *best; // null if none is near
  int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);
// "; did you mean 'total'?", or nothing.
const char *suggestion_text(Arena *arena, const Suggestion *suggestion);

#endif
