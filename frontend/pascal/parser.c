#include "frontend/pascal/parser.h"

#include "frontend/base/expectation.h"
#include "frontend/pascal/check/scope.h"
#include "frontend/pascal/syntax/unit.h"

#include <string.h>

enum { TOKENS_TO_RECOVER = 3 };

void read_token(Parser *parser) {
  parser->previous = parser->token;
  parser->builder.checks = parser->previous.switches.checks;
  parser->token = parser->has_next ? parser->next : lexer_next(&parser->lexer);
  parser->has_next = false;
  parser->phrase_is_wrong &= !parser->token.starts_line && parser->previous.kind != TOKEN_SEMICOLON;
  if (parser->lexer.damaged) {
    parser->lexer.damaged = false;
    parser->quiet_tokens = TOKENS_TO_RECOVER + 1;
  }
}

// A name that is skipped may have been meant to be declared there.
void skip_token(Parser *parser) {
  if (at(parser, TOKEN_IDENTIFIER))
    parser->token.name->reported = true;
  parser->is_unbalanced |= at(parser, TOKEN_BEGIN) || at(parser, TOKEN_CASE) ||
                           at(parser, TOKEN_RECORD) || at(parser, TOKEN_END);
  read_token(parser);
}

Token advance(Parser *parser) {
  if (parser->quiet_tokens)
    parser->quiet_tokens--;
  read_token(parser);
  return parser->previous;
}

const Token *peek(Parser *parser) {
  if (!parser->has_next)
    parser->next = lexer_next(&parser->lexer);
  parser->has_next = true;
  return &parser->next;
}

bool accept(Parser *parser, TokenKind kind) {
  if (!at(parser, kind))
    return false;
  advance(parser);
  return true;
}

static bool is_swapped_pair(const char *written, const char *word) {
  return strlen(written) == 2 && strlen(word) == 2 && written[0] == word[1] &&
         written[1] == word[0];
}

bool mend_word(Parser *parser, const TokenKind *words) {
  if (!at(parser, TOKEN_IDENTIFIER) || parser->quiet_tokens || find(parser, parser->token.name))
    return false;
  Suggestion suggestion = {.written = parser->token.name->text};
  TokenKind meant = 0;
  for (; *words; words++) {
    suggestion_offer(&suggestion, token_spelling(*words));
    if (suggestion.best == token_spelling(*words) ||
        is_swapped_pair(suggestion.written, token_spelling(*words)))
      meant = *words;
  }
  if (!meant || !token_exists(meant, parser->token.switches.features) ||
      is_declared(parser, parser->token.name) || visible_unit(parser, parser->token.name))
    return false;
  error(parser, parser->token.span, "'%s' is not declared; did you mean '%s'?",
        spelling_of(parser, parser->token), token_spelling(meant));
  parser->token.kind = meant;
  parser->token.name = name_of(parser, token_spelling(meant));
  return true;
}

bool expect(Parser *parser, TokenKind kind) {
  if (kind >= TOKEN_AND)
    mend_word(parser, (TokenKind[]){kind, 0});
  if (accept(parser, kind))
    return true;
  bool was_unbalanced = parser->is_unbalanced;
  expected(parser, arena_format(parser->builder.arena, "'%s'", token_spelling(kind)));
  if (kind == TOKEN_SEMICOLON || kind == TOKEN_THEN || kind == TOKEN_DO || kind == TOKEN_CLOSE)
    parser->is_unbalanced = was_unbalanced;
  return false;
}

bool at_word(const Parser *parser, const char *word) {
  return parser->token.name && !strcmp(parser->token.name->text, word);
}

bool accept_word(Parser *parser, const char *word) {
  return at_word(parser, word) && accept(parser, parser->token.kind);
}

bool is_being_declared(Parser *parser) {
  TokenKind next = peek(parser)->kind;
  return next == TOKEN_COLON || next == TOKEN_COMMA || next == TOKEN_EQUAL;
}

bool at_reserved_name(Parser *parser) {
  return parser->token.kind >= TOKEN_AND && is_being_declared(parser);
}

void mend_assignment(Parser *parser) {
  if (!at(parser, TOKEN_EQUAL))
    return;
  error(parser, parser->token.span, "'=' compares; to assign, write ':='");
  parser->token.kind = TOKEN_ASSIGN;
}

Token expect_name(Parser *parser) {
  if (at(parser, TOKEN_IDENTIFIER))
    return advance(parser);
  if (parser->token.name && (!parser->token.starts_line || at_reserved_name(parser))) {
    error(parser, parser->token.span, "'%s' is a reserved word, and cannot be a name",
          parser->token.name->text);
    advance(parser);
  } else {
    expected(parser, "a name");
  }
  return (Token){.span = parser->previous.span, .text = ""};
}

const char *spelling_of(Parser *parser, Token name) {
  return arena_copy(parser->builder.arena, name.text, (size_t)name.length);
}

Name *name_of(Parser *parser, const char *text) {
  return name_for(&parser->pascal->names, text, strlen(text));
}

Token made_name(Parser *parser, Span span, const char *text) {
  return (Token){.kind = TOKEN_IDENTIFIER,
                 .span = span,
                 .name = name_of(parser, text),
                 .text = text,
                 .length = (int)strlen(text)};
}

Span span_from(const Parser *parser, Span start) {
  return span_over(start, parser->previous.span);
}

bool enter_nesting(Parser *parser) {
  if (++parser->pascal->nesting <= NESTING_LIMIT)
    return true;
  fatal(parser, parser->token.span, "this is nested deeper than the limit of %d levels",
        NESTING_LIMIT);
  return false;
}

bool accept_deeper(Parser *parser, TokenKind kind, int *levels) {
  if (!accept(parser, kind))
    return false;
  ++*levels;
  return enter_nesting(parser);
}

void leave_nesting(Parser *parser, int levels) {
  parser->pascal->nesting -= levels;
}

#define REPORT(parser, severity, span, format) \
  do { \
    va_list arguments; \
    va_start(arguments, format); \
    vreport(&(parser)->pascal->diagnostics, severity, span, format, arguments); \
    va_end(arguments); \
  } while (0)

// Directly after a syntax error, what was parsed is unlikely to be what was meant.
static bool is_recovering(Parser *parser) {
  parser->pascal->diagnostics.last_hidden = parser->quiet_tokens >= TOKENS_TO_RECOVER ||
                                            (parser->quiet_tokens && parser->phrase_is_wrong);
  return parser->pascal->diagnostics.last_hidden;
}

Expr *error(Parser *parser, Span span, const char *format, ...) {
  if (!is_recovering(parser))
    REPORT(parser, SEVERITY_ERROR, span, format);
  parser->phrase_is_wrong = !parser->token.starts_line && parser->previous.kind != TOKEN_SEMICOLON;
  return make_error(&parser->builder, span);
}

void warn(Parser *parser, Span span, const char *format, ...) {
  REPORT(parser, SEVERITY_WARNING, span, format);
}

void note(Parser *parser, Span span, const char *format, ...) {
  REPORT(parser, SEVERITY_NOTE, span, format);
}

void fatal(Parser *parser, Span span, const char *format, ...) {
  REPORT(parser, SEVERITY_ERROR, span, format);
  parser->pascal->diagnostics.stopped = true;
  parser->has_next = false;
  parser->token = (Token){.span = span, .switches = parser->token.switches};
}

void syntax_error(Parser *parser, Span span, const char *format, ...) {
  parser->pascal->diagnostics.last_hidden = true;
  if (!parser->quiet_tokens && !parser->phrase_is_wrong)
    REPORT(parser, SEVERITY_ERROR, span, format);
  parser->phrase_is_wrong = !parser->token.starts_line;
  parser->syntax_errors++;
  parser->quiet_tokens = TOKENS_TO_RECOVER;
}

void expected(Parser *parser, const char *what) {
  Gap gap = {parser->previous.span, parser->token.span, at(parser, TOKEN_END_OF_FILE),
             parser->token.starts_line};
  Span span;
  const char *text = expectation_text(&parser->builder.program->sources, gap, what, &span);
  syntax_error(parser, span, "%s", text);
  parser->is_unbalanced = true;
}

bool may_report_imbalance(Parser *parser) {
  if (!parser->is_unbalanced || !parser->pascal->diagnostics.errors)
    return true;
  parser->quiet_tokens = TOKENS_TO_RECOVER;
  return false;
}

void unsupported(Parser *parser, Span span, const char *feature) {
  fatal(parser, span, "%s are not supported", feature);
}

void extension(Parser *parser, Span span, const char *feature) {
  if (is_strict(parser))
    error(parser, span, "ISO Pascal does not allow %s; without --std=iso, nestc does", feature);
}

const char *quote(Parser *parser, const Expr *expr) {
  return source_quote(&parser->builder.program->sources, expr->span);
}

const char *type_name(Parser *parser, const Type *type) {
  const TypeNotes *notes = type->notes;
  return notes && notes->method_text && !type->name ? notes->method_text
                                                    : type_text(parser->builder.arena, type);
}

// The narrow type of an integer constant is nothing that its author chose.
const char *type_name_of(Parser *parser, const Expr *value) {
  if (value->kind == EXPR_ORDINAL && value->type->kind == TYPE_INTEGER)
    return "an integer";
  return is_list(parser, value) ? "a list" : type_name(parser, value->type);
}

int line_of(const Parser *parser, Span span) {
  return source_position(&parser->builder.program->sources, span.start).line;
}

VariableNotes *notes_of(Parser *parser, const Variable *variable) {
  Pascal *pascal = parser->pascal;
  while (pascal->notes.count <= variable->id)
    PUSH(parser->builder.arena, pascal->notes, NULL);
  VariableNotes **notes = &pascal->notes.items[variable->id];
  if (!*notes)
    *notes = NEW(parser->builder.arena, VariableNotes);
  return *notes;
}

TypeNotes *type_notes(Parser *parser, Type *type) {
  if (!type->notes)
    type->notes = NEW(parser->builder.arena, TypeNotes);
  return type->notes;
}
