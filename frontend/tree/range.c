// Interval arithmetic on ordinal expressions.
#include "frontend/tree/walk.h"

enum { DEPTH_LIMIT = 8 }; // keeps the cost of a question constant

static Ordinal lesser(Ordinal a, Ordinal b) {
  return a < b ? a : b;
}

static Ordinal greater(Ordinal a, Ordinal b) {
  return a > b ? a : b;
}

Range range_hull(Range a, Range b) {
  if (a.low > a.high || b.low > b.high)
    return a.low > a.high ? b : a;
  return (Range){lesser(a.low, b.low), greater(a.high, b.high)};
}

Range range_common(Range a, Range b) {
  return (Range){greater(a.low, b.low), lesser(a.high, b.high)};
}

bool range_has(Range range, Ordinal value) {
  return value >= range.low && value <= range.high;
}

bool range_within(Range inner, Range outer) {
  return inner.low >= outer.low && inner.high <= outer.high;
}

static Ordinal magnitude(Range range) {
  return greater(range.high, -range.low);
}

static bool product_range(Range left, Range right, Range *result) {
  Ordinal corners[4];
  for (int i = 0; i < 4; i++)
    if (__builtin_mul_overflow(i & 1 ? left.low : left.high, i & 2 ? right.low : right.high,
                               &corners[i]))
      return false;
  *result = (Range){lesser(lesser(corners[0], corners[1]), lesser(corners[2], corners[3])),
                    greater(greater(corners[0], corners[1]), greater(corners[2], corners[3]))};
  return true;
}

static Range quotient_range(Range left, Range right) {
  if (right.low < 0)
    return (Range){-magnitude(left), magnitude(left)};
  Ordinal least = greater(right.low, 1);
  Ordinal most = greater(right.high, 1);
  return (Range){left.low / (left.low < 0 ? least : most),
                 left.high / (left.high < 0 ? most : least)};
}

static Ordinal all_ones_over(Ordinal value) {
  Ordinal mask = 0;
  while (mask < value)
    mask = mask * 2 + 1;
  return mask;
}

bool operator_range(Operator op, Range left, Range right, Range *result) {
  Ordinal below_divisor = greater(magnitude(right) - 1, 0);
  switch (op) {
  case OP_NEGATE: *result = (Range){-left.high, -left.low}; return true;
  case OP_ABSOLUTE: *result = (Range){0, magnitude(left)}; return true;
  case OP_SQUARE:
    return product_range((Range){0, magnitude(left)}, (Range){0, magnitude(left)}, result);
  case OP_ADD: *result = (Range){left.low + right.low, left.high + right.high}; return true;
  case OP_SUBTRACT: *result = (Range){left.low - right.high, left.high - right.low}; return true;
  case OP_MULTIPLY: return product_range(left, right, result);
  case OP_DIVIDE: *result = quotient_range(left, right); return true;
  case OP_REMAINDER:
    *result = (Range){greater(lesser(left.low, 0), -below_divisor),
                      lesser(greater(left.high, 0), below_divisor)};
    return true;
  case OP_MODULO: *result = (Range){0, below_divisor}; return right.low > 0;
  case OP_AND:
    *result = (Range){0, left.low < 0    ? right.high
                         : right.low < 0 ? left.high
                                         : lesser(left.high, right.high)};
    return left.low >= 0 || right.low >= 0;
  case OP_OR:
  case OP_XOR:
    *result = (Range){0, all_ones_over(greater(left.high, right.high))};
    return left.low >= 0 && right.low >= 0;
  case OP_SHIFT_RIGHT: {
    int count = range_within(right, (Range){0, 31}) ? (int)right.low : 0;
    *result = (Range){0, left.low >= 0 ? left.high >> count : 0};
    return left.low >= 0;
  }
  default: return false;
  }
}

static Range values_within(const Expr *expr, int depth);

// A check that passes narrows the result. Without one, a result that may not fit can be anything.
static Range operation_values(const Expr *expr, int depth) {
  Range stored = stored_range(expr->type);
  if (expr->kind == EXPR_UNARY && expr->op == OP_LENGTH)
    return (Range){0, expr->left->type->kind == TYPE_SHORT_STRING ? SHORT_STRING_LIMIT
                                                                  : (Ordinal)1 << NEST_TAG_SHIFT};
  if (depth == DEPTH_LIMIT || !is_ordinal(expr->left->type) || expr->type->kind == TYPE_BOOLEAN)
    return stored;
  Range result = values_within(expr->left, depth + 1);
  if (expr->kind != EXPR_CONVERT &&
      !operator_range(expr->op, result,
                      expr->right ? values_within(expr->right, depth + 1) : result, &result))
    return stored;
  bool is_checked =
      has_check(expr->checks, expr->kind == EXPR_CONVERT ? CHECK_RANGE : CHECK_OVERFLOW);
  Range passing =
      range_common(result, expr->kind == EXPR_CONVERT ? declared_range(expr->type) : stored);
  if (is_checked && passing.low <= passing.high)
    return passing;
  return range_within(result, stored) ? result : stored;
}

static Range values_within(const Expr *expr, int depth) {
  if (expr->kind == EXPR_ORDINAL)
    return (Range){expr->ordinal, expr->ordinal};
  if (expr->known)
    return *expr->known;
  if (expr->kind == EXPR_SEQUENCE)
    return values_within(expr->sequence.value, depth);
  bool is_operation =
      expr->kind == EXPR_CONVERT || expr->kind == EXPR_UNARY || expr->kind == EXPR_BINARY;
  return is_operation ? operation_values(expr, depth) : stored_range(expr->type);
}

Range possible_values(const Expr *expr) {
  return values_within(expr, 0);
}

Range computed_values(const Expr *operation) {
  return operation_values(operation, 0);
}

bool cannot_overflow(const Expr *operation) {
  Range left = possible_values(operation->left);
  Range right = operation->right ? possible_values(operation->right) : left;
  Range result;
  return operation->is_exact || (operator_range(operation->op, left, right, &result) &&
                                 range_within(result, stored_range(operation->type)));
}

static bool operation_may_fail(const Expr *expr) {
  Operator op = expr->op;
  if (expr->left->type->kind == TYPE_REAL)
    return has_check(expr->checks, CHECK_REAL) &&
           ((op >= OP_SQUARE_ROOT && op <= OP_FINITE) ||
            (op == OP_DIVIDE && (expr->right->kind != EXPR_REAL || expr->right->real == 0)));
  if (expr->left->type->kind != TYPE_INTEGER)
    return op == OP_SELECTED_VARIANT;
  if (op >= OP_DIVIDE && op <= OP_MODULO)
    return possible_values(expr->right).low <= 0;
  bool computes = (op >= OP_ADD && op <= OP_MULTIPLY) || op == OP_NEGATE || op == OP_ABSOLUTE ||
                  op == OP_SQUARE;
  return computes && has_check(expr->checks, CHECK_OVERFLOW) && !cannot_overflow(expr);
}

bool carries_infinity(const Expr *formula, const Expr *place) {
  if (formula->type->kind != TYPE_REAL || formula->type->real > REAL_EXTENDED)
    return false;
  if (formula == place)
    return true;
  if (formula->kind != EXPR_UNARY && formula->kind != EXPR_BINARY && formula->kind != EXPR_CONVERT)
    return same_expr(formula, place);
  return carries_infinity(formula->left, place) ||
         (formula->right && formula->op != OP_DIVIDE && carries_infinity(formula->right, place));
}

bool may_be_outside(const Expr *element) {
  const Type *array = element->index.base->type;
  bool is_fixed = lives_in_memory(array) && !has_dope_vector(array);
  return !element->is_exact &&
         !(is_fixed && range_within(possible_values(element->index.index), index_bounds(array)));
}

bool has_open_check(const Expr *expr) {
  if (expr->is_exact)
    return false;
  switch (expr->kind) {
  case EXPR_INDEX: return has_check(expr->checks, CHECK_INDEX) && may_be_outside(expr);
  case EXPR_CONVERT:
    if (is_ordinal(expr->type) && is_ordinal(expr->left->type))
      return has_check(expr->checks, CHECK_RANGE) &&
             !range_within(possible_values(expr->left), declared_range(expr->type));
    if (expr->type->kind == TYPE_REAL)
      return has_check(expr->checks, CHECK_REAL) &&
             (expr->type->real > REAL_EXTENDED ||
              (expr->left->type->kind == TYPE_REAL && expr->type->real < expr->left->type->real));
    return expr->type->kind == TYPE_SET && has_check(expr->checks, CHECK_RANGE);
  case EXPR_UNARY:
  case EXPR_BINARY: return operation_may_fail(expr);
  case EXPR_SET: return expr->set.items.count && has_check(expr->checks, CHECK_RANGE);
  case EXPR_DEREFERENCE:
    return has_check(expr->checks, CHECK_NIL) || has_check(expr->checks, CHECK_DISPOSED);
  default: return false;
  }
}
