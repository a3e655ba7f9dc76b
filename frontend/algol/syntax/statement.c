// Statements and blocks (4).
#include "frontend/algol/syntax/parser.h"

static Statement *start_statement(Reader *reader, StatementKind kind) {
  return new_statement(reader->algol, kind, take(reader).span);
}

static void add_statement(Reader *reader, Statement *block, Statement *statement) {
  PUSH(reader->algol->arena, block->statements, statement);
}

Statement *define_label(Reader *reader, Token name) {
  Statement *statement = new_statement(reader->algol, STATEMENT_LABEL, name.span);
  name.name->is_label = true;
  statement->label = declare_symbol(reader, name, (Shape){FORM_EXPRESSION, BASE_LABEL});
  return statement;
}

// Gives whether the block goes on.
static bool take_separator(Reader *reader) {
  if (!sees(reader, TOKEN_SEMICOLON) && !sees(reader, TOKEN_END) &&
      !sees(reader, TOKEN_END_OF_FILE)) {
    if (sees(reader, TOKEN_ELSE) && reader->previous.kind == TOKEN_SEMICOLON)
      misread(reader, reader->previous.span, "a ';' cannot stand before 'else'");
    if (reader->previous.kind == TOKEN_SEMICOLON || reader->previous.kind == TOKEN_BEGIN)
      misread(reader, reader->token.span, "a statement cannot start with '%s'",
              span_text(reader->algol, reader->token.span));
    lacks(reader, "';' or 'end'");
  }
  recover(reader);
  return take_if(reader, TOKEN_SEMICOLON);
}

// block = "begin" { declaration ";" } statement { ";" statement } "end"
static Statement *read_block(Reader *reader) {
  Statement *block = start_statement(reader, STATEMENT_BLOCK);
  Scope *outer = reader->scope;
  if (sees_declaration(reader))
    reader->scope = block->scope = NEW(reader->algol->arena, Scope);
  do {
    if (!sees_declaration(reader)) {
      add_statement(reader, block, read_statement(reader));
      continue;
    }
    if (block->statements.count)
      misread(reader, reader->token.span,
              "a declaration must come before the first statement of its block");
    read_declaration(reader);
    if (!sees(reader, TOKEN_SEMICOLON))
      lacks(reader, "';'");
  } while (take_separator(reader));
  if (!take_if(reader, TOKEN_END)) {
    lacks(reader, "'end'");
    NOTE(reader->algol, block->span, "this 'begin' is still open");
  }
  reader->scope = outer;
  return block;
}

// 4.1.3: the body of a procedure or a for statement acts as a block, so its labels are its own.
Statement *read_body(Reader *reader) {
  Statement *block = new_statement(reader->algol, STATEMENT_BLOCK, reader->token.span);
  Scope *outer = reader->scope;
  reader->scope = block->scope = NEW(reader->algol->arena, Scope);
  add_statement(reader, block, read_statement(reader));
  block->span = read_since(reader, block->span);
  reader->scope = outer;
  return block;
}

void mark_outermost(const Statement *body) {
  const Statement *block = LAST(body->statements);
  if (block->kind == STATEMENT_BLOCK && block->scope)
    block->scope->is_outermost = true;
}

static bool is_labelled(const Statement *statement) {
  return statement->kind == STATEMENT_BLOCK && statement->body;
}

// conditional = "if" expression "then" ( for-statement | unconditional [ "else" statement ] )
static Statement *read_conditional(Reader *reader) {
  Statement *statement = start_statement(reader, STATEMENT_IF);
  statement->node = read_expression(reader);
  demand(reader, TOKEN_THEN);
  const Statement *first = statement->body = read_statement(reader);
  while (is_labelled(first))
    first = first->body;
  if (first->kind == STATEMENT_IF)
    misread(reader, first->span, "'if' cannot follow 'then'; put 'begin' and 'end' round it");
  if (first->kind == STATEMENT_FOR && sees(reader, TOKEN_ELSE))
    misread(reader, reader->token.span,
            "'else' cannot follow a for statement; put 'begin' and 'end' round that");
  if (take_if(reader, TOKEN_ELSE))
    statement->otherwise = read_statement(reader);
  return statement;
}

// for-element = expression [ "step" expression "until" expression | "while" expression ]
static ForElement read_for_element(Reader *reader) {
  ForElement element = {read_expression(reader)};
  if (take_if(reader, TOKEN_STEP)) {
    element.step = read_expression(reader);
    demand(reader, TOKEN_UNTIL);
    element.limit = read_expression(reader);
  } else if (take_if(reader, TOKEN_WHILE)) {
    element.condition = read_expression(reader);
  }
  return element;
}

// for-statement = "for" variable ":=" for-element { "," for-element } "do" statement
static Statement *read_for(Reader *reader) {
  Statement *statement = start_statement(reader, STATEMENT_FOR);
  if (!sees(reader, TOKEN_IDENTIFIER)) {
    take_identifier(reader);
    return statement;
  }
  statement->node = read_designator(reader);
  demand(reader, TOKEN_BECOMES);
  do
    PUSH(reader->algol->arena, statement->elements, read_for_element(reader));
  while (take_if(reader, TOKEN_COMMA));
  demand(reader, TOKEN_DO);
  statement->body = read_body(reader);
  return statement;
}

// assignment = variable ":=" { variable ":=" } expression
static Statement *read_assignment(Reader *reader, Node *first) {
  Statement *statement = new_statement(reader->algol, STATEMENT_ASSIGN, first->span);
  for (statement->node = first; sees(reader, TOKEN_BECOMES);) {
    Node *left = statement->node;
    if ((left->kind != NODE_NAME && left->kind != NODE_SUBSCRIPTED) || left->is_parenthesised)
      misread(reader, left->span, "only a variable can stand before ':='");
    PUSH(reader->algol->arena, statement->left_parts, left);
    take(reader);
    statement->node = read_expression(reader);
  }
  return statement;
}

static Statement *read_labelled(Reader *reader, Token name) {
  Statement *block = new_statement(reader->algol, STATEMENT_BLOCK, name.span);
  add_statement(reader, block, define_label(reader, name));
  add_statement(reader, block, block->body = read_statement(reader));
  return block;
}

static Statement *read_named(Reader *reader) {
  Token name = reader->token;
  Node *node = read_designator(reader);
  if (node->kind == NODE_NAME && take_if(reader, TOKEN_COLON))
    return read_labelled(reader, name);
  if (sees(reader, TOKEN_EQUAL))
    misread(reader, reader->token.span, "an assignment is written with ':=', not '='");
  if (node->kind == NODE_SUBSCRIPTED && !sees(reader, TOKEN_BECOMES))
    lacks(reader, "':='");
  if (sees(reader, TOKEN_BECOMES))
    return read_assignment(reader, node);
  Statement *statement = new_statement(reader->algol, STATEMENT_CALL, node->span);
  statement->node = node;
  return statement;
}

static Statement *read_any(Reader *reader) {
  Token first = reader->token;
  switch (first.kind) {
  case TOKEN_BEGIN: return read_block(reader);
  case TOKEN_IF: return read_conditional(reader);
  case TOKEN_FOR: return read_for(reader);
  case TOKEN_IDENTIFIER: return read_named(reader);
  case TOKEN_GOTO: {
    Statement *statement = start_statement(reader, STATEMENT_GOTO);
    statement->node = read_expression(reader);
    return statement;
  }
  case TOKEN_INTEGER_NUMBER:
    take(reader);
    demand(reader, TOKEN_COLON);
    return read_labelled(reader, first);
  default: return new_statement(reader->algol, STATEMENT_BLOCK, first.span); // a dummy statement
  }
}

Statement *read_statement(Reader *reader) {
  go_deeper(reader);
  Statement *statement = read_any(reader);
  statement->span = read_since(reader, statement->span);
  reader->nesting--;
  return statement;
}
