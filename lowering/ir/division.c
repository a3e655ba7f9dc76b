// Integer division and remainders.
#include "lowering/ir/ir.h"

static LLVMValueRef is_negative(Lowering *lowering, LLVMValueRef value) {
  return compare_integers(lowering, OP_LESS, value, integer_like(value, 0), true);
}

static void check_divisor(Lowering *lowering, const Expr *expr, LLVMValueRef divisor) {
  Range range = possible_values(expr->right);
  if (!has_check(expr->checks, CHECK_DIVISION))
    return;
  const char *text = source_text(lowering, expr->span);
  if (range_has(range, 0))
    require(lowering, LLVMBuildIsNotNull(lowering->builder, divisor, ""),
            (Failure){NEST_ERROR_DIVISION, expr->right->span,
                      MESSAGE(lowering, "division by zero in %s", text)});
  if (expr->op == OP_MODULO && range.low < 0)
    require(lowering,
            compare_integers(lowering, OP_GREATER, divisor, integer_like(divisor, 0), true),
            (Failure){NEST_ERROR_DIVISION,
                      expr->right->span,
                      MESSAGE(lowering, "the divisor in %s must be positive, but is " SHOW, text),
                      {{divisor, expr->type}}});
}

static LLVMValueRef machine_division(Lowering *lowering, const Expr *expr, LLVMValueRef left,
                                     LLVMValueRef right) {
  LLVMBuilderRef builder = lowering->builder;
  Range dividend = possible_values(expr->left);
  Range divisor = possible_values(expr->right);
  LLVMTypeRef type = LLVMTypeOf(left);
  bool is_signed = dividend.low < 0 || divisor.low < 0;
  Range narrow = stored_range(is_signed ? lowering->types->int32 : lowering->types->uint32);
  if (expr->type->size == 8 && range_within(dividend, narrow) && range_within(divisor, narrow) &&
      !(range_has(dividend, INT32_MIN) && range_has(divisor, -1))) {
    left = resize_integer(lowering, left, lowering->int32, false);
    right = resize_integer(lowering, right, lowering->int32, false);
  }
  LLVMOpcode opcode = expr->op == OP_DIVIDE ? (is_signed ? LLVMSDiv : LLVMUDiv)
                      : is_signed           ? LLVMSRem
                                            : LLVMURem;
  LLVMValueRef result = LLVMBuildBinOp(builder, opcode, left, right, "");
  if (expr->op == OP_MODULO && dividend.low < 0)
    result = LLVMBuildSelect(builder, is_negative(lowering, result),
                             LLVMBuildAdd(builder, result, right, ""), result, "");
  return resize_integer(lowering, result, type, is_signed);
}

// The processor traps on the least integer divided by -1, even for its remainder, which is 0.
static LLVMValueRef plain_division(Lowering *lowering, const Expr *expr, LLVMValueRef left,
                                   LLVMValueRef right) {
  LLVMBuilderRef builder = lowering->builder;
  Ordinal least = stored_range(expr->type).low;
  check_divisor(lowering, expr, right);
  if (least == 0 || !range_has(possible_values(expr->left), least) ||
      !range_has(possible_values(expr->right), -1) || expr->op == OP_MODULO)
    return machine_division(lowering, expr, left, right);
  LLVMBasicBlockRef negates = new_block(lowering, "by_minus_one");
  LLVMBasicBlockRef divides = new_block(lowering, "divide");
  LLVMBasicBlockRef done = new_block(lowering, "divided");
  mark_unlikely(lowering,
                LLVMBuildCondBr(builder, is_within(lowering, right, expr->type, (Range){-1, -1}),
                                negates, divides),
                negates);
  start_block(lowering, negates);
  if (expr->op == OP_DIVIDE && has_check(expr->checks, CHECK_OVERFLOW))
    require(lowering,
            compare_integers(lowering, OP_NOT_EQUAL, left, integer_like(left, least), true),
            overflow_failure(lowering, expr, left, right));
  LLVMValueRef negated =
      expr->op == OP_DIVIDE ? LLVMBuildNeg(builder, left, "") : integer_like(left, 0);
  negates = LLVMGetInsertBlock(builder);
  LLVMBuildBr(builder, done);
  start_block(lowering, divides);
  LLVMValueRef divided = machine_division(lowering, expr, left, right);
  start_block(lowering, done);
  return merge(lowering, negated, negates, divided, divides);
}

// LLVM lifts such a call out of a loop, but no division that a check stands before.
static LLVMValueRef reciprocal_of(Lowering *lowering, LLVMValueRef divisor) {
  LLVMTypeRef type = LLVMFunctionType(lowering->int64, &lowering->int64, 1, false);
  LLVMValueRef function = runtime_function(lowering, "nest_reciprocal", type);
  add_attribute(lowering, function, "memory"); // none
  add_attribute(lowering, function, "willreturn");
  add_attribute(lowering, function, "speculatable");
  return LLVMBuildCall2(lowering->builder, type, function, &divisor, 1, "reciprocal");
}

static LLVMValueRef high_product(Lowering *lowering, LLVMValueRef left, LLVMValueRef right) {
  LLVMBuilderRef builder = lowering->builder;
  LLVMTypeRef wide = LLVMInt128TypeInContext(lowering->context);
  LLVMValueRef product = LLVMBuildMul(builder, LLVMBuildZExt(builder, left, wide, ""),
                                      LLVMBuildZExt(builder, right, wide, ""), "");
  return LLVMBuildTrunc(builder, LLVMBuildLShr(builder, product, integer_like(product, 64), ""),
                        lowering->int64, "");
}

// Gives `quick`, unless that `is_wrong`.
static LLVMValueRef or_else_divide(Lowering *lowering, const Expr *expr, LLVMValueRef left,
                                   LLVMValueRef right, LLVMValueRef is_wrong, LLVMValueRef quick) {
  LLVMBasicBlockRef before = LLVMGetInsertBlock(lowering->builder);
  LLVMBasicBlockRef unusual = new_block(lowering, "unusual");
  LLVMBasicBlockRef done = new_block(lowering, "divided");
  mark_unlikely(lowering, LLVMBuildCondBr(lowering->builder, is_wrong, unusual, done), unusual);
  start_block(lowering, unusual);
  LLVMValueRef slow = plain_division(lowering, expr, left, right);
  unusual = LLVMGetInsertBlock(lowering->builder);
  start_block(lowering, done);
  return merge(lowering, quick, before, slow, unusual);
}

// The product with the reciprocal is the quotient, or seldom one more. The remainder tells which.
static LLVMValueRef steady_division(Lowering *lowering, const Expr *expr, LLVMValueRef left,
                                    LLVMValueRef right) {
  LLVMBuilderRef builder = lowering->builder;
  LLVMValueRef dividend = widen(lowering, left, expr->type);
  LLVMValueRef divisor =
      call_intrinsic(lowering, "llvm.smax", lowering->int64,
                     VALUES(widen(lowering, right, expr->type), int64_value(lowering, 0)));
  LLVMValueRef quotient = high_product(lowering, dividend, reciprocal_of(lowering, divisor));
  LLVMValueRef rest =
      LLVMBuildSub(builder, dividend, LLVMBuildMul(builder, quotient, divisor, ""), "");
  LLVMValueRef is_wrong = compare_integers(lowering, OP_GREATER_EQUAL, rest, divisor, false);
  if (!range_within(possible_values(expr->left), (Range){0, INT64_MAX}))
    is_wrong = LLVMBuildOr(builder, is_wrong, is_negative(lowering, dividend), "");
  return or_else_divide(
      lowering, expr, left, right, is_wrong,
      resize_integer(lowering, expr->op == OP_DIVIDE ? quotient : rest, LLVMTypeOf(left), false));
}

// A carry is what the next round waits for. Without a sign to mend, its quotient is one product and
// a shift: the reciprocal, rounded up at that shift, is exact for all dividends of so many bits.
static LLVMValueRef split_digits(Lowering *lowering, const Expr *expr, LLVMValueRef left,
                                 LLVMValueRef right) {
  LLVMBuilderRef builder = lowering->builder;
  unsigned bits = possible_values(expr->left).high <= INT32_MAX ? 31 : 63;
  uint64_t divisor = (uint64_t)expr->right->ordinal;
  unsigned shift = bits + 64 - (unsigned)__builtin_clzll(divisor - 1);
  uint64_t reciprocal = (uint64_t)(((unsigned __int128)1 << shift) / divisor) + 1;
  LLVMTypeRef wide = LLVMIntTypeInContext(lowering->context, 2 * (bits + 1));
  LLVMValueRef product = LLVMBuildMul(builder, resize_integer(lowering, left, wide, false),
                                      LLVMConstInt(wide, reciprocal, false), "");
  LLVMValueRef quick =
      resize_integer(lowering, LLVMBuildLShr(builder, product, integer_like(product, shift), ""),
                     LLVMTypeOf(left), false);
  if (expr->op != OP_DIVIDE)
    quick = LLVMBuildSub(builder, left, LLVMBuildMul(builder, quick, right, ""), "");
  return possible_values(expr->left).low < 0
             ? or_else_divide(lowering, expr, left, right, is_negative(lowering, left), quick)
             : quick;
}

static bool can_split_digits(const Expr *expr) {
  Ordinal largest = possible_values(expr->left).high;
  Ordinal base = expr->splits_digits ? expr->right->ordinal : 0;
  return largest <= INT64_MAX && base > 0 && base <= largest && (base & (base - 1));
}

// The low half of the product with the reciprocal is the fraction, which times the divisor is the
// remainder (Lemire, Kaser and Kurz, 2019). This gives the dividends for which that is exact.
static Range fraction_room(Ordinal divisor) {
  Ordinal excess = divisor - ((Ordinal)1 << 64) % divisor;
  Ordinal most = UINT64_MAX / excess < INT64_MAX ? UINT64_MAX / excess : INT64_MAX;
  return (Range){-most, most};
}

// LLVM does as well for a small dividend without a sign, or for a variable that is also divided.
static bool can_use_fraction(const Expr *expr) {
  Ordinal divisor = expr->right->kind == EXPR_ORDINAL ? expr->right->ordinal : 0;
  Range dividend = possible_values(expr->left);
  return divisor > 0 && divisor <= INT64_MAX && (divisor & (divisor - 1)) &&
         (expr->op == OP_REMAINDER || (expr->op == OP_MODULO && dividend.low >= 0)) &&
         range_within(dividend, fraction_room(divisor)) &&
         !range_within(dividend, (Range){0, INT32_MAX}) && !is_place(unconverted(expr->left));
}

static LLVMValueRef remainder_from_fraction(Lowering *lowering, const Expr *expr,
                                            LLVMValueRef left) {
  LLVMBuilderRef builder = lowering->builder;
  Ordinal divisor = expr->right->ordinal;
  LLVMValueRef dividend = widen(lowering, left, expr->type);
  LLVMValueRef fraction =
      LLVMBuildMul(builder, dividend, integer_like(dividend, UINT64_MAX / divisor + 1), "");
  LLVMValueRef rest = high_product(lowering, fraction, integer_like(dividend, divisor));
  if (possible_values(expr->left).low < 0)
    rest = LLVMBuildSub(builder, rest,
                        LLVMBuildSelect(builder, is_negative(lowering, dividend),
                                        integer_like(rest, divisor - 1), integer_like(rest, 0), ""),
                        "");
  return resize_integer(lowering, rest, LLVMTypeOf(left), true);
}

// As in (a + b) mod m, where a and b are remainders themselves: one subtraction is enough.
static bool is_below_twice_divisor(const Expr *expr) {
  Range dividend = possible_values(expr->left);
  Range divisor = possible_values(expr->right);
  return expr->op != OP_DIVIDE && dividend.low >= 0 && divisor.low > 2 &&
         dividend.high < 2 * divisor.low;
}

LLVMValueRef lower_division(Lowering *lowering, const Expr *expr, LLVMValueRef left,
                            LLVMValueRef right) {
  if (lowering->optimises && is_below_twice_divisor(expr))
    return call_intrinsic(lowering, "llvm.umin", LLVMTypeOf(left),
                          VALUES(left, LLVMBuildSub(lowering->builder, left, right, "")));
  if (can_split_digits(expr))
    return split_digits(lowering, expr, left, right);
  if (lowering->optimises && can_use_fraction(expr))
    return remainder_from_fraction(lowering, expr, left);
  return (expr->has_steady_divisor ? steady_division : plain_division)(lowering, expr, left, right);
}
