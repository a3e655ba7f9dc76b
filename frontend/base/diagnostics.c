#include "frontend/base/diagnostics.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { ERROR_LIMIT = 100, EXCERPT_MARGIN = 100, NAME_LIMIT = 64 };

static const struct {
  const char *word, *colour;
} severities[] = {
    [SEVERITY_ERROR] = {"error", "\033[1;31m"},
    [SEVERITY_WARNING] = {"warning", "\033[1;35m"},
    [SEVERITY_NOTE] = {"note", "\033[1;36m"},
};

static const char *paint(const Diagnostics *diagnostics, const char *escape) {
  return diagnostics->colour ? escape : "";
}

static bool starts_character(char byte) {
  return (byte & 0xC0) != 0x80;
}

// The source line, or a window on a long one, and a caret under the span.
static void show_excerpt(const Diagnostics *diagnostics, FILE *out, Position position, Span span) {
  const char *caret = position.file->text + (span.start - position.file->base);
  const char *start =
      caret - (position.column > EXCERPT_MARGIN ? EXCERPT_MARGIN : position.column - 1);
  const char *end = caret;
  while (*end && *end != '\n' && *end != '\r' && end < caret + EXCERPT_MARGIN)
    end++;
  int width = fprintf(out, "%5d |", position.line);
  fputc(' ', out);
  for (const char *at = start; at < end; at++)
    fputc((unsigned char)*at < ' ' && *at != '\t' ? ' ' : *at, out);
  fprintf(out, "\n%*s ", width, "|");
  for (const char *at = start; at < caret; at++)
    if (starts_character(*at))
      fputc(*at == '\t' ? '\t' : ' ', out);
  fprintf(out, "%s^", paint(diagnostics, "\033[1;32m"));
  for (const char *at = caret + 1; at < end && span.start + (at - caret) < span.end; at++)
    if (starts_character(*at))
      fputc('~', out);
  fprintf(out, "%s\n", paint(diagnostics, "\033[0m"));
}

static bool is_hidden(const Diagnostics *diagnostics, Severity severity, Span span) {
  if (severity == SEVERITY_NOTE)
    return diagnostics->last_hidden;
  if (severity == SEVERITY_WARNING)
    return diagnostics->stopped || diagnostics->quiet;
  return diagnostics->stopped || (span.start && span.start == diagnostics->last_error);
}

void vreport(Diagnostics *diagnostics, Severity severity, Span span, const char *format,
             va_list arguments) {
  if (severity == SEVERITY_ERROR && diagnostics->errors >= ERROR_LIMIT && !diagnostics->stopped) {
    fprintf(stderr, "nestc: stopped after %d errors\n", ERROR_LIMIT);
    diagnostics->stopped = true;
  }
  diagnostics->last_hidden = is_hidden(diagnostics, severity, span);
  if (diagnostics->last_hidden)
    return;
  if (severity == SEVERITY_ERROR) {
    diagnostics->errors++;
    diagnostics->last_error = span.start;
  }
  Position position = {0};
  fputs(paint(diagnostics, "\033[1m"), stderr);
  if (span.start) {
    position = source_position(diagnostics->sources, span.start);
    fprintf(stderr, "%s:%d:%d: ", position.file->path, position.line, position.column);
  } else {
    fputs("nestc: ", stderr);
  }
  fprintf(stderr, "%s%s:%s ", paint(diagnostics, severities[severity].colour),
          severities[severity].word, paint(diagnostics, "\033[0m"));
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  if (position.file)
    show_excerpt(diagnostics, stderr, position, span);
}

void report(Diagnostics *diagnostics, Severity severity, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vreport(diagnostics, severity, span, format, arguments);
  va_end(arguments);
}

void report_fatal(Diagnostics *diagnostics, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vreport(diagnostics, SEVERITY_ERROR, span, format, arguments);
  va_end(arguments);
  diagnostics->stopped = true;
}

static int least(int a, int b) {
  return a < b ? a : b;
}

static bool same_letter(char a, char b) {
  return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// Insertions, deletions, replacements and swaps of neighbours.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
  int cost[NAME_LIMIT + 1][NAME_LIMIT + 1];
  for (int i = 0; i <= a_length; i++)
    for (int j = 0; j <= b_length; j++) {
      if (!i || !j) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                         cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
      if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
        cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  return cost[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *name) {
  int written = (int)strnlen(suggestion->written, NAME_LIMIT + 1);
  int offered = (int)strnlen(name, NAME_LIMIT + 1);
  int allowed = suggestion->best ? suggestion->distance - 1 : least(written / 3, 3);
  if (written > NAME_LIMIT || offered > NAME_LIMIT || written - offered > allowed ||
      offered - written > allowed)
    return;
  int distance = edit_distance(suggestion->written, written, name, offered);
  if (distance <= allowed) {
    suggestion->best = name;
    suggestion->distance = distance;
  }
}

const char *suggestion_text(Arena *arena, const Suggestion *suggestion) {
  return suggestion->best ? arena_format(arena, "; did you mean '%s'?", suggestion->best) : "";
}
