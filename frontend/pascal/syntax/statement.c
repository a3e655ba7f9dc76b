#include "frontend/pascal/syntax/statement.h"

#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/operator.h"
#include "frontend/pascal/objects/exception.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/routine.h"

static Stmt *nothing(Parser *parser) {
  return make_block(&parser->builder, parser->token.span);
}

bool at_structured_statement(const Parser *parser) {
  switch (parser->token.kind) {
  case TOKEN_BEGIN:
  case TOKEN_IF:
  case TOKEN_CASE:
  case TOKEN_WHILE:
  case TOKEN_REPEAT:
  case TOKEN_FOR:
  case TOKEN_WITH:
  case TOKEN_TRY:
  case TOKEN_RAISE:
  case TOKEN_GOTO: return true;
  default: return false;
  }
}

static bool at_sequence_end(const Parser *parser) {
  switch (parser->token.kind) {
  case TOKEN_END:
  case TOKEN_UNTIL:
  case TOKEN_EXCEPT:
  case TOKEN_FINALLY:
  case TOKEN_CONSTRUCTOR:
  case TOKEN_DESTRUCTOR:
  case TOKEN_FINALIZATION:
  case TOKEN_PROCEDURE:
  case TOKEN_FUNCTION:
  case TOKEN_END_OF_FILE: return true;
  default: return false;
  }
}

// ---- Simple statements ----

static Stmt *parse_assignment(Parser *parser, Expr *target) {
  Builder *builder = &parser->builder;
  Token sign = advance(parser);
  target = need_variable(parser, target);
  Expr *value = parse_expression_for(parser, target->type);
  Span span = span_from(parser, target->span);
  if (sign.kind == TOKEN_ASSIGN)
    return check_assignment(parser, span, target, value);
  Stmt *block = make_block(builder, span);
  if (has_effects(target) || has_effects(value))
    target = hold_place(builder, block, target);
  value =
      check_binary(parser, assigned_operator(sign.kind), sign.span, copy_of(parser, target), value);
  block_add(builder, block, check_assignment(parser, span, target, value));
  return block;
}

// simple-statement = variable ":=" expression | call
static Stmt *parse_simple_statement(Parser *parser, Expr *start) {
  if (is_place(start) || is_error(start))
    mend_assignment(parser);
  if (at_assignment(parser))
    return parse_assignment(parser, start);
  if (is_error(start)) {
    parser->is_unbalanced |= at(parser, TOKEN_IDENTIFIER);
    parser->quiet_tokens += !at(parser, TOKEN_SEMICOLON) && !parser->token.starts_line;
    return nothing(parser);
  }
  bool is_call = start->kind == EXPR_CALL || start->kind == EXPR_SEQUENCE;
  if (!is_call && !(start->type->kind == TYPE_VOID && is_constant(start))) {
    expected(parser, "':='");
    return nothing(parser);
  }
  if (start->type->kind != TYPE_VOID)
    extension(parser, start->span, "a function's result to be ignored");
  return as_statement(parser, start);
}

static Stmt *parse_named_statement(Parser *parser, LabelInfo **defined) {
  Token name = advance(parser);
  const Symbol *known = find(parser, name.name);
  if (at(parser, TOKEN_COLON) && (!known || known->kind == SYMBOL_LABEL))
    return parse_labelled(parser, name, defined);
  return parse_simple_statement(parser,
                                parse_designator(parser, resolve(parser, name), NULL, true));
}

// ---- Structured statements ----

static Expr *parse_condition(Parser *parser) {
  Expr *condition = parse_expression(parser);
  if (at(parser, TOKEN_ASSIGN)) {
    error(parser, advance(parser).span, "':=' assigns; to compare, write '='");
    return make_error(&parser->builder, parse_expression(parser)->span);
  }
  return need_boolean(parser, condition, "a condition");
}

// After a mistake in the head of a statement, goes on from the word that ends the head.
static void expect_word(Parser *parser, TokenKind word) {
  if (expect(parser, word) || parser->token.starts_line)
    return;
  while (!parser->token.starts_line && !at(parser, TOKEN_SEMICOLON) && !at_sequence_end(parser) &&
         !at_structured_statement(parser) && !accept(parser, word))
    skip_token(parser);
}

// The statement after `then` or `do`.
static Stmt *parse_governed(Parser *parser, TokenKind word) {
  expect_word(parser, word);
  if (parser->previous.kind == word && at(parser, TOKEN_SEMICOLON) &&
      peek(parser)->kind == TOKEN_BEGIN)
    warn(parser, parser->token.span,
         "this ';' ends the statement, so '%s' does not govern the 'begin' after it",
         token_spelling(word));
  return parse_statement(parser);
}

// if-statement = "if" expression "then" statement [ "else" statement ]
static Stmt *parse_if(Parser *parser, Span start) {
  Expr *condition = parse_condition(parser);
  Stmt *then = parse_governed(parser, TOKEN_THEN);
  mend_word(parser, (TokenKind[]){TOKEN_ELSE, 0});
  Stmt *otherwise = accept(parser, TOKEN_ELSE) ? parse_statement(parser) : NULL;
  return make_if(&parser->builder, start, condition, then, otherwise);
}

Stmt *parse_loop_body(Parser *parser) {
  parser->body->loop_depth++;
  Stmt *body = parse_governed(parser, TOKEN_DO);
  parser->body->loop_depth--;
  return body;
}

// while-statement = "while" expression "do" statement
static Stmt *parse_while(Parser *parser, Span start) {
  Expr *condition = parse_condition(parser);
  Stmt *loop = make_while(&parser->builder, start, condition, NULL);
  loop->loop.body = parse_loop_body(parser);
  return loop;
}

// repeat-statement = "repeat" sequence "until" expression
static Stmt *parse_repeat(Parser *parser, Span start) {
  Builder *builder = &parser->builder;
  Stmt *loop = new_stmt(builder, STMT_LOOP, start);
  parser->body->loop_depth++;
  loop->loop.body = parse_sequence(parser, false);
  parser->body->loop_depth--;
  if (!accept(parser, TOKEN_UNTIL)) {
    if (may_report_imbalance(parser))
      expected(parser, arena_format(builder->arena, "'until' to close the 'repeat' at line %d",
                                    line_of(parser, start)));
    return nothing(parser);
  }
  Expr *done = parse_condition(parser);
  loop->loop.condition = is_error(done) ? done : make_not(builder, done->span, done);
  return loop;
}

// Each field that a `with` opens repeats the path to its record, so a long path is cut short.
static Expr *hold_record(Parser *parser, Stmt *block, Expr *record) {
  enum { LONGEST_PATH = 16 };
  Builder *builder = &parser->builder;
  if (record->type->kind == TYPE_POINTER)
    return hold_value(builder, block, record);
  int length = 0;
  for (const Expr *part = record; part; part = enclosing_place(part))
    length++;
  if (length <= LONGEST_PATH || !is_place(record))
    return hold_place(builder, block, record);
  if (!is_changeable(parser, record)) {
    Expr *copy = hold_copy(parser, block, record);
    notes_of(parser, copy->variable)->is_read_only = true;
    return copy;
  }
  Expr *address =
      make_address(builder, record, type_plain_pointer_to(parser->builder.types, record->type));
  record = make_dereference(builder, record->span, hold_value(builder, block, address));
  record->checks = 0;
  return record;
}

// with-statement = "with" variable { "," variable } "do" statement
static Stmt *parse_with(Parser *parser, Span start) {
  Builder *builder = &parser->builder;
  Stmt *block = make_block(builder, start);
  Expr *record = parse_expression(parser);
  if ((record->type->kind != TYPE_RECORD && !has_members(parser, record->type)) ||
      (is_strict(parser) && !is_place(record)))
    record = wrong_type(parser, record, "what follows 'with'", "a record variable");
  record = hold_record(parser, block, record);
  Scope *outer = open_scope(parser);
  parser->scope->receiver = NEW(builder->arena, Receiver);
  *parser->scope->receiver = receiver_of(record);
  int levels = 0;
  if (accept_deeper(parser, TOKEN_COMMA, &levels)) {
    block_add(builder, block, parse_with(parser, start));
  } else {
    block_add(builder, block, parse_governed(parser, TOKEN_DO));
  }
  leave_nesting(parser, levels);
  close_scope(parser, outer);
  return block;
}

static int indentation(const Parser *parser, Span span) {
  Position position = source_position(&parser->builder.program->sources, span.start);
  const char *line = position.file->text + position.file->line_starts.items[position.line - 1];
  int width = 0;
  while (line[width] == ' ' || line[width] == '\t')
    width++;
  return width;
}

static void note_misaligned(Parser *parser, const Body *body) {
  if (body->misaligned.start)
    note(parser, body->misaligned,
         "by the indentation, this 'begin' may be the one without its 'end'");
}

void report_missing_end(Parser *parser, const Body *body) {
  parser->pascal->diagnostics.stopped |= !may_report_imbalance(parser);
  fatal(parser, parser->previous.span, "an 'end' is missing: this one closes '%s', not the program",
        body->procedure->name);
  note_misaligned(parser, body);
}

// compound-statement = "begin" sequence "end"
static Stmt *parse_compound(Parser *parser, Span start, bool outermost) {
  Stmt *block = parse_sequence(parser, outermost);
  Body *body = parser->body;
  if (at(parser, TOKEN_END)) {
    if (!outermost && !body->misaligned.start && parser->token.starts_line &&
        !body->procedure->in_library &&
        indentation(parser, parser->token.span) < indentation(parser, start))
      body->misaligned = start;
    advance(parser);
    if (outermost || !at(parser, TOKEN_DOT))
      return block;
    parser->pascal->diagnostics.stopped |= !may_report_imbalance(parser);
    fatal(parser, parser->previous.span,
          "an 'end' is missing: this one closes the 'begin' at line %d, not the program",
          line_of(parser, start));
    return block;
  }
  expect_end(parser, start, "begin");
  note_misaligned(parser, body);
  return block;
}

Stmt *parse_body_statements(Parser *parser) {
  if (at(parser, TOKEN_ASM))
    unsupported(parser, parser->token.span, "assembler routines (asm)");
  Span start = parser->token.span;
  if (!expect(parser, TOKEN_BEGIN) && at_sequence_end(parser) && !at(parser, TOKEN_END))
    return nothing(parser);
  return parse_compound(parser, start, true);
}

static void mend_statement_word(Parser *parser) {
  static const TokenKind words[] = {TOKEN_BEGIN,  TOKEN_IF,    TOKEN_CASE, TOKEN_WHILE,
                                    TOKEN_REPEAT, TOKEN_FOR,   TOKEN_WITH, TOKEN_GOTO,
                                    TOKEN_END,    TOKEN_UNTIL, TOKEN_ELSE, 0};
  if (at(parser, TOKEN_IDENTIFIER) && !find(parser, parser->token.name) &&
      peek(parser)->kind != TOKEN_ASSIGN && peek(parser)->kind != TOKEN_OPEN_BRACKET &&
      (peek(parser)->kind != TOKEN_OPEN || peek(parser)->span.start > parser->token.span.end))
    mend_word(parser, words);
}

static Stmt *parse_statement_kind(Parser *parser, LabelInfo **defined) {
  mend_statement_word(parser);
  Span start = parser->token.span;
  switch (at_structured_statement(parser) ? advance(parser).kind : parser->token.kind) {
  case TOKEN_BEGIN: return parse_compound(parser, start, false);
  case TOKEN_IF: return parse_if(parser, start);
  case TOKEN_CASE: return parse_case(parser, start);
  case TOKEN_WHILE: return parse_while(parser, start);
  case TOKEN_REPEAT: return parse_repeat(parser, start);
  case TOKEN_FOR: return parse_for(parser, start);
  case TOKEN_WITH: return parse_with(parser, start);
  case TOKEN_GOTO: return parse_goto(parser, start);
  case TOKEN_INTEGER:
    return peek(parser)->kind == TOKEN_COLON
               ? parse_labelled(parser, parse_label_name(parser), defined)
               : nothing(parser);
  case TOKEN_IDENTIFIER: return parse_named_statement(parser, defined);
  case TOKEN_OPEN:
  case TOKEN_AT:
  case TOKEN_INHERITED:
  case TOKEN_STRING:
    return is_strict(parser)
               ? nothing(parser)
               : parse_simple_statement(parser, parse_simple_expression(parser, NULL));
  case TOKEN_ASM: unsupported(parser, start, "assembler statements (asm)"); break;
  case TOKEN_TRY: return parse_try(parser, start);
  case TOKEN_RAISE: return parse_raise(parser, start);
  default: break;
  }
  return nothing(parser);
}

static Stmt *parse_marked_statement(Parser *parser, LabelInfo **defined) {
  int mark = temporaries_mark(parser);
  Stmt *stmt = enter_nesting(parser) ? parse_statement_kind(parser, defined) : nothing(parser);
  leave_nesting(parser, 1);
  return with_temporaries(parser, mark, stmt);
}

Stmt *parse_statement(Parser *parser) {
  LabelInfo *defined = NULL;
  return parse_marked_statement(parser, &defined);
}

// Where a semicolon should be. Gives false at the end of the sequence.
static bool parse_separator(Parser *parser) {
  if (accept(parser, TOKEN_SEMICOLON))
    return true;
  mend_word(parser, (TokenKind[]){TOKEN_END, TOKEN_UNTIL, 0});
  if (at_sequence_end(parser))
    return false;
  bool after_semicolon = parser->previous.kind == TOKEN_SEMICOLON;
  if (at(parser, TOKEN_ELSE)) {
    if (may_report_imbalance(parser))
      syntax_error(parser, after_semicolon ? parser->previous.span : parser->token.span, "%s",
                   after_semicolon ? "a ';' before 'else' ends the if statement; remove it"
                                   : "this 'else' has no 'if'; put 'begin' and 'end' around the "
                                     "statements after 'then'");
    parser->is_unbalanced |= !after_semicolon;
    skip_token(parser);
    return true;
  }
  bool in_step = !parser->quiet_tokens || parser->token.starts_line;
  if (after_semicolon &&
      (at(parser, TOKEN_VAR) || at(parser, TOKEN_CONST) || at(parser, TOKEN_TYPE))) {
    syntax_error(parser, parser->token.span, "declarations must come before 'begin'");
    parse_declarations(parser);
    return true;
  }
  TokenKind last = parser->previous.kind;
  if (after_semicolon || last == TOKEN_BEGIN || last == TOKEN_THEN || last == TOKEN_DO ||
      last == TOKEN_ELSE || last == TOKEN_REPEAT)
    expected(parser, "a statement");
  else
    expect(parser, TOKEN_SEMICOLON);
  parser->is_unbalanced |= !parser->token.starts_line;
  if (at_structured_statement(parser) || (in_step && at(parser, TOKEN_IDENTIFIER)))
    return true;
  do
    skip_token(parser);
  while (!at(parser, TOKEN_SEMICOLON) && !at_sequence_end(parser) &&
         !at_structured_statement(parser));
  return true;
}

// sequence = statement { ";" statement }
Stmt *parse_sequence(Parser *parser, bool outermost) {
  Stmt *block = make_block(&parser->builder, parser->token.span);
  Scope *outer = parser->scope;
  const Barrier *barrier = parser->body->barrier;
  LIST(LabelInfo *) labels = {0};
  do {
    LabelInfo *defined = NULL;
    if (!is_strict(parser) && (at(parser, TOKEN_VAR) || at(parser, TOKEN_CONST))) {
      if (parser->scope == outer)
        open_scope(parser);
      parse_inline_declaration(parser, block);
    } else {
      block_add(&parser->builder, block, parse_marked_statement(parser, &defined));
    }
    if (defined)
      PUSH(parser->builder.arena, labels, defined);
  } while (parse_separator(parser));
  block->span = span_over(block->span, parser->token.span);
  FOR_EACH (label, labels) {
    (*label)->reach = block->span;
    (*label)->outermost = outermost;
  }
  parser->body->barrier = barrier;
  if (parser->scope != outer)
    close_scope(parser, outer);
  return block;
}
