#include "frontend/pascal/check/support.h"

#include "frontend/pascal/check/operator.h"

Expr *copy_of(Parser *parser, Expr *held) {
  return expr_clone(parser->builder.arena, held);
}

Expr *hold_copy(Parser *parser, Stmt *block, Expr *value) {
  Builder *builder = &parser->builder;
  if (is_error(value))
    return value;
  Expr *copy = make_variable(builder, value->span, new_temporary(builder, "value", value->type));
  block_add(builder, block, make_assign(builder, value->span, copy_of(parser, copy), value));
  return copy;
}

Expr *is_assigned(Parser *parser, Span span, Expr *value) {
  return check_binary(parser, TOKEN_NOT_EQUAL, span, value,
                      make_zero(&parser->builder, span, parser->pascal->nil));
}

Stmt *as_statement(Parser *parser, Expr *call) {
  if (call->kind != EXPR_SEQUENCE || call->type->kind != TYPE_VOID)
    return is_constant(call) ? make_block(&parser->builder, call->span)
                             : make_evaluate(&parser->builder, call);
  if (is_constant(call->sequence.value))
    return call->sequence.first;
  Stmt *block = make_block(&parser->builder, call->span);
  block_add(&parser->builder, block, call->sequence.first);
  block_add(&parser->builder, block, as_statement(parser, call->sequence.value));
  return block;
}

Expr *as_expression(Parser *parser, Span span, Stmt *stmt) {
  return make_sequence(&parser->builder, stmt,
                       make_zero(&parser->builder, span, parser->builder.types->none));
}
