// What the parts of the lexer share.
#ifndef NESTC_FRONTEND_PASCAL_LEXER_SCANNER_H
#define NESTC_FRONTEND_PASCAL_LEXER_SCANNER_H

#include "frontend/pascal/lexer/lexer.h"

static inline bool has(const Lexer *lexer, Feature feature) {
  return lexer->switches.features & feature;
}

static inline bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

static inline bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static inline bool is_line_end(char c) {
  return c == '\n' || c == '\r';
}

static inline Arena *arena_of(const Lexer *lexer) {
  return &lexer->program->arena;
}

static inline Span lexer_span(const Lexer *lexer, const char *start, const char *end) {
  return source_span(lexer->input.file, start, end);
}

#define COMPLAIN(lexer, start, end, ...) \
  report((lexer)->diagnostics, SEVERITY_ERROR, lexer_span(lexer, start, end), __VA_ARGS__)

// ---- lexer.c ----

void lexer_push_input(Lexer *lexer, const SourceFile *file, Span cause);
// Skips source text up to the next directive, and gives its text. False at the end of the file.
bool lexer_skip_to_directive(Lexer *lexer, Input *directive);

// ---- literal.c ----

int radix_at(const char *at); // of a number with a prefix such as $, or zero
void scan_number(Lexer *lexer, Token *token);
void scan_characters(Lexer *lexer, Token *token);

// ---- directive.c ----

typedef struct {
  Lexer *lexer;
  Input rest; // what has not been read yet
  Span span;
  const char *name; // in lower case
} Directive;

void start_directives(Lexer *lexer, const Dialect *dialect);
void obey_directive(Lexer *lexer, Input text); // the text follows the dollar sign
Directive open_directive(Lexer *lexer, Input text);
bool is_named(const Directive *directive, const char *name);
Name *next_word(Directive *directive);
char *directive_argument(Directive *directive); // the rest, without blanks or quotes around it
bool switch_holds(Directive *directive);        // as {$ifopt} asks

#define REFUSE(directive, ...) \
  report_fatal((directive)->lexer->diagnostics, (directive)->span, __VA_ARGS__)

// ---- conditional.c and include.c ----

void define_symbol(Lexer *lexer, const char *text); // NAME or NAME:=VALUE
void undefine_symbol(Lexer *lexer, const Name *name);

typedef void DirectiveHandler(Directive *directive);
DirectiveHandler obey_conditional, obey_include, obey_path, obey_link, obey_link_library;

#endif
