#include "frontend/tree/fold.h"

#include <math.h>
#include <string.h>

Ordinal wrap_to_type(Ordinal value, const Type *type) {
  if (type->kind == TYPE_BOOLEAN)
    return value != 0;
  Range range = stored_range(type);
  unsigned __int128 mask = (unsigned __int128)(range.high - range.low);
  return (Ordinal)(((unsigned __int128)value - (unsigned __int128)range.low) & mask) + range.low;
}

long double round_to_type(const Types *types, long double value, const Type *type) {
  switch (type->real) {
  case REAL_SINGLE: return (float)value;
  case REAL_DOUBLE: return (double)value;
  case REAL_COMP: return round_to_type(types, rintl(value), types->extended);
  case REAL_CURRENCY:
    return round_to_type(types, rintl(value * CURRENCY_SCALE) / CURRENCY_SCALE, types->extended);
  default: return value;
  }
}

static Expr *ordinal_result(Builder *builder, Expr *expr, Ordinal value) {
  Ordinal wrapped = wrap_to_type(value, expr->type);
  if (wrapped != value && has_check(expr->checks, CHECK_OVERFLOW))
    return expr;
  return make_ordinal(builder, expr->span, expr->type, wrapped);
}

static Expr *truth(Builder *builder, const Expr *expr, bool value) {
  return make_ordinal(builder, expr->span, expr->type, value);
}

// `order` is negative, zero or positive.
static Expr *comparison_result(Builder *builder, const Expr *expr, int order) {
  switch (expr->op) {
  case OP_EQUAL: return truth(builder, expr, order == 0);
  case OP_NOT_EQUAL: return truth(builder, expr, order != 0);
  case OP_LESS: return truth(builder, expr, order < 0);
  case OP_LESS_EQUAL: return truth(builder, expr, order <= 0);
  case OP_GREATER: return truth(builder, expr, order > 0);
  default: return truth(builder, expr, order >= 0);
  }
}

static Expr *fold_ordinals(Builder *builder, Expr *expr, Ordinal left, Ordinal right) {
  int width = (int)expr->type->size * 8;
  unsigned __int128 bits = (unsigned __int128)left & (((unsigned __int128)1 << width) - 1);
  Ordinal value = 0;
  switch (expr->op) {
  case OP_NEGATE: return ordinal_result(builder, expr, -left);
  case OP_ABSOLUTE: return ordinal_result(builder, expr, left < 0 ? -left : left);
  case OP_ADD: return ordinal_result(builder, expr, left + right);
  case OP_SUBTRACT: return ordinal_result(builder, expr, left - right);
  case OP_SQUARE:
  case OP_MULTIPLY:
    if (__builtin_mul_overflow(left, expr->op == OP_SQUARE ? left : right, &value))
      return expr;
    return ordinal_result(builder, expr, value);
  case OP_DIVIDE: return right ? ordinal_result(builder, expr, left / right) : expr;
  case OP_REMAINDER: return right ? ordinal_result(builder, expr, left % right) : expr;
  case OP_MODULO:
    return right > 0 ? ordinal_result(builder, expr, (left % right + right) % right) : expr;
  case OP_NOT: value = expr->type->kind == TYPE_BOOLEAN ? !left : ~left; break;
  case OP_AND:
  case OP_AND_THEN: value = left & right; break;
  case OP_OR:
  case OP_OR_ELSE: value = left | right; break;
  case OP_XOR: value = left ^ right; break;
  case OP_SHIFT_LEFT: value = (Ordinal)(bits << (right & (width - 1))); break;
  case OP_SHIFT_RIGHT: value = (Ordinal)(bits >> (right & (width - 1))); break;
  default: return comparison_result(builder, expr, (left > right) - (left < right));
  }
  return make_ordinal(builder, expr->span, expr->type, wrap_to_type(value, expr->type));
}

static Expr *whole_result(Builder *builder, Expr *expr, long double value) {
  Range range = stored_range(expr->type);
  if (!(value >= (long double)range.low && value <= (long double)range.high))
    return expr;
  return make_ordinal(builder, expr->span, expr->type, (Ordinal)value);
}

static Expr *fold_reals(Builder *builder, Expr *expr, long double left, long double right) {
  long double value = 0;
  switch (expr->op) {
  case OP_TRUNCATE: return whole_result(builder, expr, truncl(left));
  case OP_ROUND_EVEN: return whole_result(builder, expr, rintl(left));
  case OP_ROUND_AWAY: return whole_result(builder, expr, roundl(left));
  case OP_FLOOR: return whole_result(builder, expr, floorl(left));
  case OP_FINITE: value = left; break;
  case OP_NEGATE: value = -left; break;
  case OP_ABSOLUTE: value = fabsl(left); break;
  case OP_SQUARE: value = left * left; break;
  case OP_SQUARE_ROOT: value = sqrtl(left); break;
  case OP_ADD: value = left + right; break;
  case OP_SUBTRACT: value = left - right; break;
  case OP_MULTIPLY: value = left * right; break;
  case OP_DIVIDE: value = left / right; break;
  default:
    return isunordered(left, right)
               ? expr
               : comparison_result(builder, expr, (left > right) - (left < right));
  }
  Expr *result = make_real(builder, expr->span, expr->type, value);
  bool fails = !isfinite(result->real) && isfinite(left) && isfinite(right);
  // Switching off the range and overflow checks is how a source writes an infinity.
  bool is_meant = !has_check(expr->checks, CHECK_RANGE) && !has_check(expr->checks, CHECK_OVERFLOW);
  return fails && has_check(expr->checks, CHECK_REAL) && !is_meant ? expr : result;
}

static Expr *fold_sets(Builder *builder, Expr *expr, const uint64_t *left, const uint64_t *right) {
  if (is_comparison(expr->op))
    return expr;
  Expr *result = make_set(builder, expr->span, expr->type);
  for (int i = 0; i < SET_LIMIT / 64; i++)
    result->set.members[i] = expr->op == OP_ADD        ? left[i] | right[i]
                             : expr->op == OP_SUBTRACT ? left[i] & ~right[i]
                             : expr->op == OP_MULTIPLY ? left[i] & right[i]
                                                       : left[i] ^ right[i];
  return result;
}

static Expr *fold_strings(Builder *builder, Expr *expr, const Expr *left, const Expr *right) {
  int64_t excess = left->string.length - right->string.length;
  int order = memcmp(left->string.bytes, right->string.bytes,
                     (size_t)(excess < 0 ? left->string.length : right->string.length));
  return comparison_result(builder, expr, order ? order : (excess > 0) - (excess < 0));
}

static Expr *convert_set(Builder *builder, Expr *expr) {
  const Type *type = expr->type;
  Expr *result = make_set(builder, expr->span, expr->type);
  for (int element = 0; element < SET_LIMIT; element++) {
    if (!set_has(expr->left->set.members, element))
      continue;
    if (has_check(expr->checks, CHECK_RANGE) &&
        !range_has(declared_range(type->set.element), element))
      return expr;
    if (element >= type->set.first && element < type->set.first + 8 * type->size)
      result->set.members[element / 64] |= (uint64_t)1 << (element % 64);
  }
  return result;
}

static Expr *fold_conversion(Builder *builder, Expr *expr) {
  const Expr *operand = expr->left;
  Type *type = expr->type;
  if (operand->kind == EXPR_ORDINAL && is_ordinal(type)) {
    if (has_check(expr->checks, CHECK_RANGE) &&
        !range_within(possible_values(operand), declared_range(type)))
      return expr;
    return make_ordinal(builder, expr->span, type, wrap_to_type(operand->ordinal, type));
  }
  if (operand->kind == EXPR_ORDINAL && type->kind == TYPE_REAL)
    return make_real(builder, expr->span, type, (long double)operand->ordinal);
  if (operand->kind == EXPR_REAL && type->kind == TYPE_REAL) {
    Expr *result = make_real(builder, expr->span, type, operand->real);
    return isfinite(result->real) || !isfinite(operand->real) ? result : expr;
  }
  if (operand->kind == EXPR_SET)
    return convert_set(builder, expr);
  if (operand->kind == EXPR_ZERO && !is_ordinal(type))
    return new_expr(builder, EXPR_ZERO, expr->span, type);
  return expr;
}

Expr *fold(Builder *builder, Expr *expr) {
  const Expr *left = expr->left;
  const Expr *right = expr->right ? expr->right : left;
  if (!is_constant(left) || !is_constant(right))
    return expr;
  if (expr->kind == EXPR_CONVERT)
    return fold_conversion(builder, expr);
  if (expr->op == OP_IN && left->kind == EXPR_ORDINAL && right->kind == EXPR_SET)
    return truth(builder, expr,
                 left->ordinal >= 0 && left->ordinal < SET_LIMIT &&
                     set_has(right->set.members, (int)left->ordinal));
  if (expr->op == OP_LENGTH)
    return left->kind == EXPR_STRING ? ordinal_result(builder, expr, left->string.length) : expr;
  if (left->kind != right->kind)
    return expr;
  switch (left->kind) {
  case EXPR_ORDINAL: return fold_ordinals(builder, expr, left->ordinal, right->ordinal);
  case EXPR_REAL: return fold_reals(builder, expr, left->real, right->real);
  case EXPR_SET: return fold_sets(builder, expr, left->set.members, right->set.members);
  case EXPR_STRING: return fold_strings(builder, expr, left, right);
  default: return expr;
  }
}
