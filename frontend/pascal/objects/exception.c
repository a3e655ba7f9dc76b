#include "frontend/pascal/objects/exception.h"

#include "frontend/pascal/builtins/builtin.h"
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/routine.h"
#include "frontend/pascal/syntax/statement.h"
#include "frontend/pascal/syntax/type.h"
#include "frontend/pascal/syntax/unit.h"

static Expr *library_call(Parser *parser, Span span, const char *name, Expr *argument) {
  return call_runtime(parser, span, name, false, (Expr *[]){argument, NULL});
}

static Stmt *raising(Parser *parser, Span span, const char *routine, Expr *object) {
  Builder *builder = &parser->builder;
  Stmt *block = make_block(builder, span);
  block_add(builder, block, make_evaluate(builder, library_call(parser, span, routine, object)));
  block_add(builder, block, new_stmt(builder, STMT_RAISE, span));
  return block;
}

static Stmt *raising_again(Parser *parser, Span span) {
  return raising(parser, span, "nest_reraise",
                 make_variable(&parser->builder, span, parser->body->handled));
}

// raise-statement = "raise" [ expression [ "at" expression [ "," expression ] ] ]
Stmt *parse_raise(Parser *parser, Span start) {
  if (!at_expression(parser)) {
    if (parser->body->handled)
      return raising_again(parser, start);
    return make_evaluate(&parser->builder,
                         error(parser, start, "'raise' needs an object, except within a handler"));
  }
  Expr *object = parse_expression(parser);
  if (accept_word(parser, "at"))
    do
      parse_expression(parser);
    while (accept(parser, TOKEN_COMMA));
  if (!class_of_kind(object->type, KIND_CLASS))
    object =
        wrong_type(parser, object, "what is raised", "an object, such as Exception.Create('why')");
  return raising(parser, span_from(parser, start), "nest_raise", object);
}

// However `body` is left, the exception is dropped then, if `condition` is null or holds.
static Stmt *dropping_after(Parser *parser, Span span, Stmt *body, Expr *condition) {
  Builder *builder = &parser->builder;
  Stmt *attempt = new_stmt(builder, STMT_TRY, span);
  attempt->attempt.body = body;
  attempt->attempt.raising = new_temporary(builder, "replaced", builder->types->boolean);
  Stmt *drop =
      make_evaluate(builder, library_call(parser, span, "nest_drop_exception",
                                          make_variable(builder, span, attempt->attempt.raising)));
  attempt->attempt.finally = condition ? make_if(builder, span, condition, drop, NULL) : drop;
  return attempt;
}

// handler = "on" [ name ":" ] type-name "do" statement
static Stmt *parse_handler(Parser *parser) {
  Builder *builder = &parser->builder;
  Span start = advance(parser).span;
  Token name = peek(parser)->kind == TOKEN_COLON ? expect_name(parser) : (Token){0};
  accept(parser, TOKEN_COLON);
  Type *type = parse_type_name(parser);
  const ClassInfo *class = class_of_kind(type, KIND_CLASS);
  if (!class && type->kind != TYPE_ERROR)
    type =
        error(parser, parser->previous.span, "'on' needs a class, not %s", type_name(parser, type))
            ->type;
  expect(parser, TOKEN_DO);
  Expr *object = make_variable(builder, start, parser->body->handled);
  Expr *test = class ? is_instance(parser, start, object, table_address(parser, start, class))
                     : make_error(builder, start);
  Stmt *block = make_block(builder, start);
  Scope *outer = open_scope(parser);
  if (name.name)
    block_add(
        builder, block,
        make_assign(builder, name.span,
                    make_variable(builder, name.span, declare_in_block(parser, block, name, type)),
                    make_convert(builder, object, type)));
  block_add(builder, block, parse_statement(parser));
  close_scope(parser, outer);
  block->span = span_from(parser, start);
  return make_if(builder, start, test, block, NULL);
}

static bool at_handler(Parser *parser) {
  return at_word(parser, "on") && peek(parser)->kind == TOKEN_IDENTIFIER;
}

// handlers = handler { ";" handler } [ ";" ] [ "else" sequence ] | sequence
static Stmt *parse_handlers(Parser *parser, Span start) {
  if (!at_handler(parser))
    return parse_sequence(parser, false);
  Stmt *chain = NULL;
  Stmt **next = &chain;
  int levels = 0;
  while (at_handler(parser) && (levels++, enter_nesting(parser))) {
    *next = parse_handler(parser);
    next = &(*next)->branch.otherwise;
    while (accept(parser, TOKEN_SEMICOLON))
      continue;
  }
  leave_nesting(parser, levels);
  *next = accept(parser, TOKEN_ELSE) ? parse_sequence(parser, false) : raising_again(parser, start);
  return chain;
}

static Stmt *parse_except(Parser *parser, Span start) {
  Builder *builder = &parser->builder;
  Stmt *block = make_block(builder, start);
  Expr *object = hold_copy(parser, block, library_call(parser, start, "nest_exception", NULL));
  Variable *outer = parser->body->handled;
  parser->body->handled = is_error(object) ? NULL : object->variable;
  block_add(builder, block, dropping_after(parser, start, parse_handlers(parser, start), NULL));
  parser->body->handled = outer;
  return block;
}

// An exception that is on its way is lost if the finally part does not come to its end.
static Stmt *parse_finally(Parser *parser, Span start, Stmt *attempt) {
  Builder *builder = &parser->builder;
  Type *boolean = builder->types->boolean;
  attempt->attempt.raising = new_temporary(builder, "raising", boolean);
  Stmt *block = make_block(builder, start);
  Expr *is_lost = hold_copy(parser, block, make_variable(builder, start, attempt->attempt.raising));
  Stmt *body = make_block(builder, start);
  block_add(builder, body, parse_sequence(parser, false));
  block_add(
      builder, body,
      make_assign(builder, start, copy_of(parser, is_lost), make_zero(builder, start, boolean)));
  block_add(builder, block, dropping_after(parser, start, body, is_lost));
  return block;
}

// try-statement = "try" sequence ( "except" handlers | "finally" sequence ) "end"
Stmt *parse_try(Parser *parser, Span start) {
  Stmt *attempt = new_stmt(&parser->builder, STMT_TRY, start);
  const Barrier *barrier = parser->body->barrier;
  objects_of(parser)->has_try |= !parser->unit->in_library;
  raise_barrier(parser, "into a try statement");
  attempt->attempt.body = parse_sequence(parser, false);
  parser->body->barrier = barrier;
  raise_barrier(parser, "into a try statement");
  if (accept(parser, TOKEN_EXCEPT))
    attempt->attempt.handler = parse_except(parser, parser->previous.span);
  else if (accept(parser, TOKEN_FINALLY))
    attempt->attempt.finally = parse_finally(parser, parser->previous.span, attempt);
  else
    expected(parser,
             arena_format(parser->builder.arena, "'except' or 'finally' for the 'try' at line %d",
                          line_of(parser, start)));
  parser->body->barrier = barrier;
  expect_end(parser, start, "try");
  return attempt;
}

Procedure *sysutils_routine(Parser *parser, const char *name) {
  const Symbol *symbol = name_of(parser, name)->symbols;
  return symbol && symbol->kind == SYMBOL_ROUTINE && symbol->routine.procedure->in_library
             ? symbol->routine.procedure
             : NULL;
}

// Where nothing can handle an exception, a constructor that raises one need not be undone.
void finish_exceptions(Parser *parser) {
  const Objects *objects = parser->pascal->objects;
  Program *program = parser->builder.program;
  if (!objects->has_library)
    return;
  program->unhandled = system_symbol(parser, "nest_unhandled")->routine.procedure;
  program->make_exception = sysutils_routine(parser, "nest_make_exception");
  if (!objects->has_try)
    FOR_EACH (guard, objects->guards)
      **guard = *(*guard)->attempt.body;
}
