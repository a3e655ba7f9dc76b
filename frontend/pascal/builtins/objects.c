// The built-in routines for objects.
#include "frontend/pascal/builtins/handlers.h"
#include "frontend/pascal/objects/member.h"

static Expr *parse_last_argument(Call *call, Expr *pointer, TokenKind word) {
  advance(call->parser);
  Expr *result = parse_object_call(call->parser, again(call, pointer), word);
  expect(call->parser, TOKEN_CLOSE);
  call->span = span_from(call->parser, call->block->span);
  return result;
}

// The variable is set last, since the arguments may use its old value. It is nil after `fail`.
Expr *parse_object_new(Call *call) {
  Builder *builder = call->builder;
  Parser *parser = call->parser;
  Span span = call->span = call->block->span;
  Expr *allocation = new_expr(builder, EXPR_ALLOCATE, span, call->arguments.items[0].type);
  Expr *pointer = hold_value(builder, call->block, allocation);
  Expr *constructed = parse_last_argument(call, pointer, TOKEN_CONSTRUCTOR);
  if (is_error(constructed))
    return constructed;
  Call failure = *call;
  failure.block = make_block(builder, span);
  emit_disposal(&failure, again(call, pointer));
  emit_assignment(&failure, again(call, pointer), make_zero(builder, span, pointer->type));
  block_add(builder, call->block,
            make_if(builder, span, make_not(builder, span, constructed), failure.block, NULL));
  if (!value_at(call, 0))
    return pointer;
  emit_assignment(call, need_variable(parser, value_at(call, 0)), pointer);
  return NULL;
}

Expr *parse_object_dispose(Call *call) {
  Expr *pointer = hold_value(call->builder, call->block, value_at(call, 0));
  emit(call, parse_last_argument(call, pointer, TOKEN_DESTRUCTOR));
  emit_disposal(call, pointer);
  return NULL;
}

Expr *check_type_of(Call *call) {
  const ClassInfo *class = class_of(call->arguments.items[0].type);
  if (!class || !class->table_field)
    return error(call->parser, call->arguments.items[0].span,
                 "%s must be an object that has a constructor or virtual methods",
                 role_of(call, 0));
  Expr *table = value_at(call, 0) ? table_of(call->parser, value_at(call, 0))
                                  : table_address(call->parser, call->span, class);
  return make_convert(call->builder, table, call->builder->types->pointer);
}

Expr *check_new_instance(Call *call) {
  if (!referenced_class(value_at(call, 0)->type))
    return wrong_type(call->parser, value_at(call, 0), role_of(call, 0), "a class");
  return new_instance(call->parser, call->span, value_at(call, 0));
}

Expr *check_free_instance(Call *call) {
  if (!class_of_kind(value_at(call, 0)->type, KIND_CLASS))
    return wrong_type(call->parser, value_at(call, 0), role_of(call, 0), "an object");
  emit_disposal(call, value_at(call, 0));
  return NULL;
}
