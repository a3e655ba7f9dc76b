#include "frontend/tree/idioms.h"

Type *type_doped_array(Types *types, Type *index, Type *element, Variable *low, Variable *high) {
  Type *array = type_array_of(types, index, element);
  array->size = 0;
  array->array.low = low;
  array->array.high = high;
  return array;
}

Type *type_plain_pointer_to(Types *types, Type *target) {
  Type *pointer = type_new(types, TYPE_POINTER, POINTER_SIZE, POINTER_SIZE);
  pointer->pointer.target = target;
  pointer->pointer.is_plain = true;
  return pointer;
}

Field *add_last_field(Types *types, Type *record, const char *name, Type *type) {
  Field *field = NEW(types->arena, Field);
  *field = (Field){.name = name,
                   .type = type,
                   .offset = align_up(record->size, type->alignment),
                   .id = types->field_count++};
  record->size = field->offset + type->size;
  PUSH(types->arena, record->record.fields, field);
  return field;
}

Expr *make_zero(Builder *builder, Span span, Type *type) {
  if (is_ordinal(type))
    return make_ordinal(builder, span, type, 0);
  return type->kind == TYPE_REAL ? make_real(builder, span, type, 0)
                                 : new_expr(builder, EXPR_ZERO, span, type);
}

Expr *make_int64(Builder *builder, Ordinal value) {
  return make_ordinal(builder, (Span){0}, builder->types->int64, value);
}

Expr *make_not(Builder *builder, Span span, Expr *operand) {
  return make_unary(builder, span, OP_NOT, operand, operand->type);
}

Expr *make_routine(Builder *builder, Span span, Procedure *procedure, Type *type) {
  Expr *value = new_expr(builder, EXPR_ROUTINE, span, type);
  value->routine = procedure;
  return value;
}

Expr *make_value_call(Builder *builder, Span span, Expr *routine, ExprList arguments) {
  Expr *call = new_expr(builder, EXPR_CALL, span, routine->type->routine.signature.result);
  call->checks = without_check(call->checks, CHECK_IO);
  call->call.value = routine;
  call->call.arguments = arguments;
  return call;
}

Stmt *make_while(Builder *builder, Span span, Expr *condition, Stmt *body) {
  Stmt *loop = new_stmt(builder, STMT_LOOP, span);
  loop->loop.condition = condition;
  loop->loop.body = body;
  loop->loop.tests_first = true;
  return loop;
}

Stmt *make_reserve(Builder *builder, Span span, Variable *array) {
  Stmt *stmt = new_stmt(builder, STMT_RESERVE, span);
  stmt->expr = make_variable(builder, span, array);
  return stmt;
}

Stmt *require_always(Builder *builder, Span span, Expr *condition, NestError error,
                     const char *message, Expr *value) {
  Builder always = *builder;
  always.checks = ALL_CHECKS;
  return make_require(&always, span, CHECK_RANGE, condition, error, message, value);
}

Stmt *give_up_unless(Builder *builder, Span span, Expr *condition) {
  condition = condition ? condition : make_ordinal(builder, span, builder->types->boolean, false);
  return require_always(builder, span, condition, NEST_ERROR_RANGE, "", NULL);
}

Expr *make_finite(Builder *builder, Expr *operation) {
  if (!has_check(operation->checks, CHECK_REAL) || is_constant(operation))
    return operation;
  return make_unary(builder, operation->span, OP_FINITE, operation, operation->type);
}

Expr *without_finite(Expr *operand) {
  return operand->kind == EXPR_UNARY && operand->op == OP_FINITE ? operand->left : operand;
}
