// The operators on numbers.
#include "frontend/pascal/check/call.h"
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/operator.h"

// ---- Integers ----

Expr *smallest_integer(Parser *parser, Expr *value) {
  if (value->kind != EXPR_ORDINAL || value->type->kind != TYPE_INTEGER)
    return value;
  return integer_constant(parser, value->span, value->ordinal);
}

static bool is_qword(const Expr *value) {
  return value->type->size == 8 && !value->type->ordinal.is_signed;
}

static bool is_unsigned(const Expr *value) {
  return value->kind == EXPR_ORDINAL ? value->ordinal >= 0 : !value->type->ordinal.is_signed;
}

static Type *integer_of_size(Types *types, int64_t size, bool is_signed) {
  Type *choices[][2] = {{types->uint8, types->int8},
                        {types->uint16, types->int16},
                        {types->uint32, types->int32},
                        {types->uint64, types->int64}};
  return choices[__builtin_ctzll((uint64_t)size)][is_signed];
}

// The rules below are Free Pascal's for a 64-bit target.
static Type *arithmetic_type(Parser *parser, const Operation *operation) {
  Types *types = parser->builder.types;
  const Expr *left = operation->left;
  const Expr *right = operation->right;
  Operator op = operation->op;
  if (is_qword(left) || is_qword(right)) {
    const Expr *other = is_qword(left) ? right : left;
    bool divides = op == OP_DIVIDE || op == OP_REMAINDER || op == OP_MODULO;
    bool keeps_bits = op == OP_ADD || op == OP_OR || (op == OP_SUBTRACT && other == right);
    bool becomes_signed =
        op != OP_AND &&
        (other->kind == EXPR_ORDINAL ? !keeps_bits : other->type->size == 8 || divides);
    return !is_unsigned(other) && becomes_signed ? types->int64 : types->uint64;
  }
  bool both_unsigned = !left->type->ordinal.is_signed && !right->type->ordinal.is_signed;
  bool is_constant_sum = left->kind == EXPR_ORDINAL && right->kind == EXPR_ORDINAL;
  if (is_constant_sum && (op == OP_ADD || op == OP_MULTIPLY))
    both_unsigned = left->ordinal >= 0 && right->ordinal >= 0;
  return both_unsigned && (op == OP_ADD || op == OP_MULTIPLY) ? types->uint64 : types->int64;
}

static Type *logical_type(Parser *parser, const Operation *operation) {
  Types *types = parser->builder.types;
  const Type *left = operation->left->type;
  const Type *right = operation->right->type;
  int64_t size = left->size > right->size ? left->size : right->size;
  if (left->ordinal.is_signed == right->ordinal.is_signed)
    return integer_of_size(types, size, left->ordinal.is_signed);
  const Type *unsigned_one = left->ordinal.is_signed ? right : left;
  if (size == 8)
    return arithmetic_type(parser, operation);
  if (operation->op != OP_AND)
    return types->int64;
  return unsigned_one->size == 4 ? types->uint32 : integer_of_size(types, size < 2 ? 2 : 4, true);
}

static Type *shift_type(Parser *parser, const Operation *operation) {
  const Type *type = operation->left->type;
  bool both_constant = is_constant(operation->left) && is_constant(operation->right);
  if (both_constant && !is_qword(operation->left))
    return parser->builder.types->int64;
  return integer_of_size(parser->builder.types, type->size == 8 ? 8 : 4, type->ordinal.is_signed);
}

// The narrowest type that holds both, which changes no result and keeps the code plain.
static Type *comparison_type(Parser *parser, const Operation *operation) {
  const Expr *left = operation->left;
  const Expr *right = operation->right;
  if (is_qword(left) || is_qword(right))
    return arithmetic_type(parser, operation);
  Type *choices[] = {left->type, right->type, parser->builder.types->int32};
  for (int i = 0; i < COUNT_OF(choices); i++)
    if (range_within(possible_values(left), stored_range(choices[i])) &&
        range_within(possible_values(right), stored_range(choices[i])))
      return choices[i];
  return parser->builder.types->int64;
}

Expr *in_type(Parser *parser, const Operation *operation, Type *type) {
  Builder *builder = &parser->builder;
  return make_binary(builder, operation->span, operation->op,
                     make_wrap(builder, operation->left, type),
                     make_wrap(builder, operation->right, type));
}

// Free Pascal takes a subrange at its word when it is compared with a constant outside it.
static Expr *foregone_comparison(Parser *parser, const Operation *operation) {
  bool constant_first = is_constant(operation->left);
  Expr *constant = constant_first ? operation->left : operation->right;
  Expr *value = constant_first ? operation->right : operation->left;
  Range range = declared_range(value->type);
  if (!is_constant(constant) || !is_place(value) || has_effects(value) ||
      range_within(stored_range(value->type), range) ||
      range_within(possible_values(constant), range))
    return NULL;
  Operation sample = *operation;
  *(constant_first ? &sample.right : &sample.left) =
      make_ordinal(&parser->builder, value->span, value->type, range.low);
  Expr *result = in_type(parser, &sample, parser->builder.types->int64);
  warn(parser, operation->span, "this is always %s, since '%s' is declared as %s",
       result->ordinal ? "true" : "false", quote(parser, value),
       range_text(parser->builder.arena, value->type, range));
  return result;
}

Expr *integer_operation(Parser *parser, Operation *operation) {
  Operator op = operation->op;
  bool shifts = op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT;
  if (is_strict(parser))
    return is_logical(op) ? NULL : in_type(parser, operation, integer_type(parser));
  if (is_comparison(op)) {
    Expr *foregone = foregone_comparison(parser, operation);
    return foregone ? foregone : in_type(parser, operation, comparison_type(parser, operation));
  }
  if (shifts || is_logical(op)) {
    Type *type = shifts ? shift_type(parser, operation) : logical_type(parser, operation);
    return smallest_integer(parser, in_type(parser, operation, type));
  }
  Type *type = arithmetic_type(parser, operation);
  Expr **operands[] = {&operation->left, &operation->right};
  bool mixed = false;
  for (int i = 0; i < 2; i++) {
    if (type->ordinal.is_signed)
      as_signed(parser, *operands[i]);
    mixed |= !range_within(possible_values(*operands[i]), stored_range(type));
  }
  Expr *result = in_type(parser, operation, type);
  // A negative operand among qwords has wrapped round already, and the result wraps back.
  if (mixed && !type->ordinal.is_signed)
    result->checks = without_check(result->checks, CHECK_OVERFLOW);
  return smallest_integer(parser, result);
}

// ---- Reals ----

Type *real_type_for(const Parser *parser, const Type *type) {
  Types *types = parser->builder.types;
  if (is_strict(parser))
    return types->real64;
  if (type->kind != TYPE_REAL || type->real >= REAL_EXTENDED)
    return types->extended;
  return type->real == REAL_SINGLE ? types->single : types->real64;
}

static Expr *real_operand(Parser *parser, Expr *operand, Type *type, bool carries_on) {
  Builder builder = parser->builder;
  if (is_currency(type)) // only the result has to fit
    builder.checks = without_check(builder.checks, CHECK_REAL);
  return make_convert(&builder, as_signed(parser, carries_on ? without_finite(operand) : operand),
                      type);
}

static Type *common_real_type(Parser *parser, Type *left, Type *right) {
  if (is_currency(left) || is_currency(right))
    return is_currency(left) ? left : right;
  if (left->kind != TYPE_REAL && right->kind != TYPE_REAL)
    return parser->builder.types->real64;
  bool left_wins =
      left->kind == TYPE_REAL && (right->kind != TYPE_REAL || left->real > right->real);
  return real_type_for(parser, left_wins ? left : right);
}

Expr *real_operation(Parser *parser, const Operation *operation) {
  Operator op = operation->op;
  bool computes = op >= OP_ADD && op <= OP_DIVIDE && operation->token != TOKEN_DIV;
  if (!computes && !is_comparison(op))
    return NULL;
  Type *type = common_real_type(parser, operation->left->type, operation->right->type);
  Expr *left = real_operand(parser, operation->left, type, computes);
  Expr *right = real_operand(parser, operation->right, type, computes && op != OP_DIVIDE);
  Expr *result = make_binary(&parser->builder, operation->span, op, left, right);
  return computes ? make_finite(&parser->builder, result) : result;
}

// Free Pascal has ** from its math unit.
Expr *power_operation(Parser *parser, const Operation *operation) {
  bool integers =
      operation->left->type->kind == TYPE_INTEGER && operation->right->type->kind == TYPE_INTEGER;
  Symbol *routine =
      find(parser, name_of(parser, integers ? "nest_power_integer" : "nest_power_real"));
  if (!routine)
    return error(parser, operation->span, "'**' needs the math unit; add 'uses math'");
  ExprList arguments = {0};
  PUSH(parser->builder.arena, arguments, operation->left);
  PUSH(parser->builder.arena, arguments, operation->right);
  return check_call(parser, operation->span, routine, arguments);
}

// ---- One operand ----

Expr *negation(Parser *parser, Span span, Expr *operand) {
  Builder *builder = &parser->builder;
  Type *type = operand->type;
  if (type->kind == TYPE_REAL) {
    type = is_currency(type) ? type : real_type_for(parser, type);
    return make_unary(builder, span, OP_NEGATE, make_convert(builder, operand, type), type);
  }
  if (operand->kind == EXPR_ORDINAL && -operand->ordinal >= INT64_MIN)
    return integer_constant(parser, span, -operand->ordinal);
  type = is_strict(parser) ? integer_type(parser) : builder->types->int64;
  return make_unary(builder, span, OP_NEGATE, make_wrap(builder, as_signed(parser, operand), type),
                    type);
}

Expr *complement(Parser *parser, Span span, Expr *integer) {
  Builder *builder = &parser->builder;
  Type *type =
      integer->kind == EXPR_ORDINAL && integer->type->size < 8
          ? builder->types->int64
          : integer_of_size(builder->types, integer->type->size, integer->type->ordinal.is_signed);
  return smallest_integer(
      parser, make_unary(builder, span, OP_NOT, make_wrap(builder, integer, type), type));
}
