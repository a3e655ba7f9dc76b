// The variables that live only within a statement: inline declarations, and temporaries.
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/operator.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/late_array.h"
#include "frontend/pascal/syntax/routine.h"
#include "frontend/pascal/syntax/statement.h"

int temporaries_mark(Parser *parser) {
  Body *body = parser->body;
  const VariableList *locals = &body->procedure->locals;
  for (; body->locals_seen < locals->count; body->locals_seen++)
    if (locals->items[body->locals_seen]->is_temporary &&
        locals->items[body->locals_seen]->storage == STORAGE_LOCAL)
      PUSH(parser->builder.arena, body->temporaries, locals->items[body->locals_seen]);
  return body->temporaries.count;
}

Stmt *with_temporaries(Parser *parser, int mark, Stmt *stmt) {
  if (temporaries_mark(parser) == mark)
    return stmt;
  Stmt *block = make_block(&parser->builder, span_from(parser, stmt->span));
  block_add(&parser->builder, block, stmt);
  VariableList *temporaries = &parser->body->temporaries;
  for (int i = mark; i < temporaries->count; i++) {
    temporaries->items[i]->is_scoped = true;
    PUSH(parser->builder.arena, block->variables, temporaries->items[i]);
  }
  temporaries->count = mark;
  return block;
}

Variable *declare_in_block(Parser *parser, Stmt *block, Token name, Type *type) {
  Variable *variable = declare_variable(parser, name, type, STORAGE_LOCAL);
  variable->is_scoped = true;
  PUSH(parser->builder.arena, block->variables, variable);
  prepare_local(parser, block, variable);
  return variable;
}

// A constant takes the type in which one would compute with it, not the least that holds it.
static Type *inferred_type(Parser *parser, Expr *value) {
  Types *types = parser->builder.types;
  Type *type = need_value(parser, value)->type;
  if (has_dope_vector(type))
    return error(parser, value->span, "a variable cannot take its type from '%s'",
                 quote(parser, value))
        ->type;
  if (type == parser->pascal->nil)
    return types->pointer;
  if (type->kind == TYPE_CHARS || (type->kind == TYPE_SHORT_STRING && value->kind == EXPR_JOIN))
    return value->kind == EXPR_STRING && value->string.length > SHORT_STRING_LIMIT
               ? types->string
               : default_string_type(parser);
  if (type->kind == TYPE_REAL && is_constant(value) && type->real <= REAL_EXTENDED)
    return types->real64;
  if (type->kind != TYPE_INTEGER || is_place(value))
    return type;
  if (range_within(is_constant(value) ? possible_values(value) : stored_range(type),
                   stored_range(types->int32)))
    return types->int32;
  return is_constant(value) && value->ordinal <= INT64_MAX ? types->int64
                                                           : as_signed(parser, value)->type;
}

// inline-declaration = "var" names [ ":" type ] [ ":=" expression ] | "const" constant-definition
// The names are declared last, so the expression sees what they are about to hide.
void parse_inline_declaration(Parser *parser, Stmt *block) {
  Builder *builder = &parser->builder;
  Span start = parser->token.span;
  if (advance(parser).kind == TOKEN_CONST) {
    parse_constant_definition(parser);
    return;
  }
  Tokens names = parse_names(parser);
  Type *type =
      accept(parser, TOKEN_COLON) ? parse_variable_type(parser, block, names.items[0]) : NULL;
  int mark = temporaries_mark(parser);
  mend_assignment(parser);
  Expr *value = accept(parser, TOKEN_ASSIGN) ? parse_expression_for(parser, type) : NULL;
  if (!type && !value)
    expected(parser, "':' and a type, or ':=' and a value");
  if (value && names.count > 1)
    error(parser, value->span, "only one variable at a time can be given an initial value");
  type = type ? type : value ? inferred_type(parser, value) : builder->types->error;
  Variable *variable = NULL;
  FOR_EACH (name, names)
    variable = declare_in_block(parser, block, *name, type);
  if (variable && value)
    block_add(builder, block,
              with_temporaries(parser, mark,
                               check_assignment(parser, span_from(parser, start),
                                                make_variable(builder, variable->span, variable),
                                                value)));
  raise_barrier(parser, "past the declaration of a variable");
}
