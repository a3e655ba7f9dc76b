#include "frontend/algol/syntax/parser.h"

Token take(Reader *reader) {
  reader->previous = reader->token;
  if (!sees(reader, TOKEN_END_OF_FILE))
    reader->token = next_algol_token(&reader->lexer);
  return reader->previous;
}

bool take_if(Reader *reader, TokenKind kind) {
  if (!sees(reader, kind))
    return false;
  take(reader);
  return true;
}

bool demand(Reader *reader, TokenKind kind) {
  if (take_if(reader, kind))
    return true;
  lacks(reader, arena_format(reader->algol->arena, "'%s'", symbol_spelling(kind)));
  return false;
}

Token take_identifier(Reader *reader) {
  if (sees(reader, TOKEN_IDENTIFIER))
    return take(reader);
  if (reader->token.kind >= TOKEN_ARRAY && reader->token.kind <= TOKEN_WHILE)
    misread(reader, reader->token.span, "'%s' is a keyword, and cannot be a name",
            symbol_spelling(reader->token.kind));
  lacks(reader, "a name");
  return (Token){.span = reader->previous.span, .name = algol_name(reader->algol, "")};
}

// parameter-delimiter = "," | ")" letters ":" "("
bool take_delimiter(Reader *reader) {
  if (sees(reader, TOKEN_CLOSE) && skip_delimiter(&reader->lexer, reader->in_lower_bound))
    reader->token.kind = TOKEN_COMMA;
  return take_if(reader, TOKEN_COMMA);
}

Span read_since(const Reader *reader, Span start) {
  return span_over(start, reader->previous.span);
}

void misread(Reader *reader, Span span, const char *format, ...) {
  Diagnostics *diagnostics = &reader->algol->diagnostics;
  va_list arguments;
  va_start(arguments, format);
  diagnostics->last_hidden = true;
  if (!reader->lexer.damaged)
    vreport(diagnostics, SEVERITY_ERROR, span, format, arguments);
  va_end(arguments);
  reader->lexer.damaged = true;
}

void lacks(Reader *reader, const char *what) {
  Gap gap = {reader->previous.span, reader->token.span, sees(reader, TOKEN_END_OF_FILE),
             reader->token.starts_line};
  Span span;
  const char *text = expectation_text(&reader->algol->program->sources, gap, what, &span);
  if (sees(reader, TOKEN_COMMENT))
    misread(reader, gap.next, "a comment can stand only after ';' or 'begin'");
  misread(reader, span, "%s", text);
}

void recover(Reader *reader) {
  if (!reader->lexer.damaged)
    return;
  for (int depth = 0; !sees(reader, TOKEN_END_OF_FILE); take(reader)) {
    if (!depth && (sees(reader, TOKEN_SEMICOLON) || sees(reader, TOKEN_END))) {
      reader->lexer.damaged = false;
      return;
    }
    depth += sees(reader, TOKEN_BEGIN) - sees(reader, TOKEN_END);
  }
}

bool go_deeper(Reader *reader) {
  if (++reader->nesting <= NESTING_LIMIT)
    return true;
  report_fatal(&reader->algol->diagnostics, reader->token.span,
               "this is nested deeper than the limit of %d levels", NESTING_LIMIT);
  reader->lexer.damaged = true;
  reader->token.kind = TOKEN_END_OF_FILE;
  return false;
}

// program = { label ":" } ( block | compound-statement )
static void read_program(Reader *reader) {
  Routine *main = reader->algol->main;
  Span start = reader->token.span;
  if (main->body) {
    misread(reader, start, "this is a second program");
    NOTE(reader->algol, main->symbol->span, "the first is here");
  }
  reader->scope = NEW(reader->algol->arena, Scope);
  Statement *body = main->body = new_statement(reader->algol, STATEMENT_BLOCK, start);
  main->symbol->span = start;
  body->scope = reader->scope;
  while (sees(reader, TOKEN_IDENTIFIER) || sees(reader, TOKEN_INTEGER_NUMBER)) {
    Token name = take(reader);
    if (!take_if(reader, TOKEN_COLON))
      misread(reader, name.span, "expected 'begin', but found '%s'",
              span_text(reader->algol, name.span));
    PUSH(reader->algol->arena, body->statements, define_label(reader, name));
  }
  if (!sees(reader, TOKEN_BEGIN))
    lacks(reader, "'begin'");
  PUSH(reader->algol->arena, body->statements, read_statement(reader));
  body->span = read_since(reader, start);
  mark_outermost(body);
  reader->scope = reader->algol->outermost;
}

// file = { procedure-declaration ";" | program [ ";" ] }
// Control Data's compiler had a procedure's number before it, as "CODE" 34300; and "EOP" after.
void parse_algol_file(Algol *algol, const SourceFile *file) {
  int errors = algol->diagnostics.errors;
  Reader reader = {algol, start_algol_lexer(algol, file), .routine = algol->main,
                   .scope = algol->outermost};
  take(&reader);
  if (!algol->main->symbol->span.start)
    algol->main->symbol->span = reader.token.span;
  if (sees(&reader, TOKEN_END_OF_FILE))
    misread(&reader, (Span){0}, "%s holds no program and no procedure", file->path);
  while (!sees(&reader, TOKEN_END_OF_FILE) && algol->diagnostics.errors == errors) {
    if (take_if(&reader, TOKEN_CODE))
      take_if(&reader, TOKEN_INTEGER_NUMBER);
    else if (sees_declaration(&reader))
      read_declaration(&reader);
    else if (!sees(&reader, TOKEN_END_OF_UNIT) && !sees(&reader, TOKEN_SEMICOLON))
      read_program(&reader);
    reader.lexer.damaged |= algol->diagnostics.errors > errors;
    if (!sees(&reader, TOKEN_END_OF_FILE) && !take_if(&reader, TOKEN_END_OF_UNIT))
      demand(&reader, TOKEN_SEMICOLON);
  }
}
