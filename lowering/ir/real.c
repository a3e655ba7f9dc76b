// Reals. No operation is reordered or fused, so every optimisation level prints the same.
#include "lowering/ir/ir.h"

#include "runtime/numbers/real.h"

#include <math.h>

static LLVMValueRef real_like(LLVMValueRef model, double value) {
  return LLVMConstReal(LLVMTypeOf(model), value);
}

static LLVMValueRef apply(Lowering *lowering, const char *intrinsic, LLVMValueRef value) {
  return call_intrinsic(lowering, intrinsic, LLVMTypeOf(value), VALUES(value));
}

static LLVMValueRef compare(Lowering *lowering, LLVMRealPredicate predicate, LLVMValueRef value,
                            double limit) {
  return LLVMBuildFCmp(lowering->builder, predicate, value, real_like(value, limit), "");
}

LLVMValueRef nearest_integer(Lowering *lowering, LLVMValueRef value) {
  return call_intrinsic(lowering, "llvm.llrint", lowering->int64, VALUES(value));
}

// Multiplies or divides by the number of a currency's units in one.
static LLVMValueRef rescale(Lowering *lowering, LLVMOpcode op, LLVMValueRef value,
                            const Type *type) {
  return is_currency(type)
             ? LLVMBuildBinOp(lowering->builder, op, value, real_like(value, CURRENCY_SCALE), "")
             : value;
}

void check_real_operands(Lowering *lowering, const Expr *expr, LLVMValueRef left,
                         LLVMValueRef right) {
  const char *text = source_text(lowering, expr->span);
  if (expr->op == OP_SQUARE_ROOT) {
    require(lowering, compare(lowering, LLVMRealUGE, left, 0),
            (Failure){NEST_ERROR_REAL_INVALID,
                      expr->span,
                      MESSAGE(lowering, "%s is the square root of a negative number, " SHOW, text),
                      {{left, expr->type}}});
    return;
  }
  LLVMBasicBlockRef nonzero = begin_failure(lowering, compare(lowering, LLVMRealUNE, right, 0));
  require(lowering, compare(lowering, LLVMRealUNE, left, 0),
          (Failure){NEST_ERROR_REAL_INVALID, expr->right->span,
                    MESSAGE(lowering, "division by zero in %s, of zero itself", text)});
  fail(lowering,
       (Failure){NEST_ERROR_REAL_DIVISION, expr->right->span,
                 MESSAGE(lowering, "division by zero in %s", text)},
       nonzero);
}

static LLVMValueRef divide_or_take_root(Lowering *lowering, const Expr *expr, LLVMValueRef left,
                                        LLVMValueRef right) {
  bool is_checked = has_open_check(expr) && !lowering->plan->masks_exceptions;
  if (is_checked && !lowering->frame.is_batching)
    check_real_operands(lowering, expr, left, right);
  LLVMValueRef result = expr->op == OP_DIVIDE ? LLVMBuildFDiv(lowering->builder, left, right, "")
                                              : apply(lowering, "llvm.sqrt", left);
  if (is_checked && lowering->frame.is_batching)
    add_to_batch(lowering, (Unsettled){expr, result, {left, right}});
  return result;
}

// The value must lie strictly between the limits, as far as the real type can tell them. Nearly
// always one test of its size shows that.
static void require_whole(Lowering *lowering, const Expr *expr, LLVMValueRef value,
                          const Type *type, double low, double high) {
  if (!has_check(expr->checks, CHECK_REAL))
    return;
  LLVMBasicBlockRef fits = begin_doubt(
      lowering, compare(lowering, LLVMRealOLT, apply(lowering, "llvm.fabs", value), high));
  LLVMValueRef above = compare(lowering, low == -0x1p63 ? LLVMRealOGE : LLVMRealOGT, value, low);
  LLVMBasicBlockRef outside = new_block(lowering, "outside");
  LLVMBuildCondBr(
      lowering->builder,
      LLVMBuildAnd(lowering->builder, above, compare(lowering, LLVMRealOLT, value, 0), "in_range"),
      fits, outside);
  start_block(lowering, outside);
  fail(lowering,
       (Failure){NEST_ERROR_REAL_INVALID,
                 expr->span,
                 MESSAGE(lowering, "%s is out of range: " SHOW " does not fit in %s",
                         source_text(lowering, expr->span), type_text(lowering->arena, expr->type)),
                 {{rescale(lowering, LLVMFDiv, value, type), type}}},
       fits);
}

// For comp and currency.
static void require_storable(Lowering *lowering, const Expr *expr, LLVMValueRef value) {
  require_whole(lowering, expr, value, expr->type, -0x1p63, 0x1p63);
}

// While invalid operations are masked, what fits in no integer becomes the least.
static LLVMValueRef least_if_masked(Lowering *lowering, LLVMValueRef value) {
  LLVMBuilderRef builder = lowering->builder;
  LLVMValueRef mask = call_runtime_routine(lowering, "nest_real_mask", lowering->int32, NULL, 0);
  LLVMValueRef traps = LLVMBuildIsNull(
      builder, LLVMBuildAnd(builder, mask, integer_like(mask, NEST_MASK_INVALID), ""), "");
  LLVMValueRef fits = compare(lowering, LLVMRealOLT, apply(lowering, "llvm.fabs", value), 0x1p63);
  return LLVMBuildSelect(builder, LLVMBuildOr(builder, traps, fits, ""), value,
                         real_like(value, -0x1p63), "");
}

static LLVMValueRef to_integer(Lowering *lowering, const Expr *expr, LLVMValueRef value) {
  LLVMBuilderRef builder = lowering->builder;
  value = lowering->plan->masks_exceptions ? least_if_masked(lowering, value) : value;
  Range range = stored_range(expr->type);
  double margin = expr->op == OP_TRUNCATE || expr->op == OP_FLOOR ? 1 : 0.5;
  require_whole(lowering, expr, value, expr->left->type,
                expr->op == OP_FLOOR ? nextafter((double)range.low, -INFINITY)
                                     : (double)range.low - margin,
                (double)range.high + margin);
  LLVMValueRef whole = expr->op == OP_ROUND_EVEN
                           ? nearest_integer(lowering, value)
                           : LLVMBuildFPToSI(builder, value, lowering->int64, "");
  if (!has_check(expr->checks, CHECK_REAL))
    whole = LLVMBuildFreeze(builder, whole, "");
  if (expr->op == OP_FLOOR) {
    LLVMValueRef is_above = LLVMBuildFCmp(
        builder, LLVMRealOGT, LLVMBuildSIToFP(builder, whole, LLVMTypeOf(value), ""), value, "");
    whole = LLVMBuildSub(builder, whole, resize_integer(lowering, is_above, lowering->int64, false),
                         "");
  }
  if (expr->op == OP_ROUND_AWAY) { // twice the exact fraction truncates to -1, 0 or 1
    LLVMValueRef fraction =
        LLVMBuildFSub(builder, value, LLVMBuildSIToFP(builder, whole, LLVMTypeOf(value), ""), "");
    LLVMValueRef step = LLVMBuildFPToSI(builder, LLVMBuildFAdd(builder, fraction, fraction, ""),
                                        lowering->int64, "");
    whole = LLVMBuildAdd(builder, whole, LLVMBuildFreeze(builder, step, ""), "");
  }
  return resize_integer(lowering, whole, value_type(lowering, expr->type), true);
}

static LLVMValueRef multiply(Lowering *lowering, const Expr *expr, LLVMValueRef left,
                             LLVMValueRef right) {
  const Expr *factor = expr->right;
  if (factor && factor->kind == EXPR_REAL && factor->real == truncl(factor->real))
    return LLVMBuildFMul(lowering->builder, left, rescale(lowering, LLVMFDiv, right, expr->type),
                         "");
  return rescale(lowering, LLVMFDiv, LLVMBuildFMul(lowering->builder, left, right, ""), expr->type);
}

LLVMValueRef lower_real_operation(Lowering *lowering, Expr *expr) {
  static const LLVMRealPredicate predicates[] = {LLVMRealOEQ, LLVMRealUNE, LLVMRealOLT,
                                                 LLVMRealOLE, LLVMRealOGT, LLVMRealOGE};
  LLVMBuilderRef builder = lowering->builder;
  LLVMValueRef left = lower_value(lowering, expr->left);
  LLVMValueRef right = expr->right ? lower_value(lowering, expr->right) : left;
  switch (expr->op) {
  case OP_FINITE:
    (is_currency(expr->type) ? require_storable : require_finite)(lowering, expr, left);
    return left;
  case OP_NEGATE: return LLVMBuildFNeg(builder, left, "");
  case OP_ABSOLUTE: return apply(lowering, "llvm.fabs", left);
  case OP_FLOOR:
  case OP_TRUNCATE:
  case OP_ROUND_EVEN:
  case OP_ROUND_AWAY: return to_integer(lowering, expr, left);
  case OP_ADD: return LLVMBuildFAdd(builder, left, right, "");
  case OP_SUBTRACT: return LLVMBuildFSub(builder, left, right, "");
  case OP_SQUARE:
  case OP_MULTIPLY: return multiply(lowering, expr, left, right);
  case OP_LARGER:
  case OP_SMALLER: {
    LLVMValueRef extreme =
        call_intrinsic(lowering, expr->op == OP_LARGER ? "llvm.maxnum" : "llvm.minnum",
                       LLVMTypeOf(left), VALUES(left, right));
    LLVMSetFastMathFlags(extreme, LLVMFastMathNoNaNs | LLVMFastMathNoSignedZeros);
    return extreme;
  }
  case OP_SQUARE_ROOT:
  case OP_DIVIDE:
    return rescale(lowering, LLVMFMul, divide_or_take_root(lowering, expr, left, right),
                   expr->type);
  default: return LLVMBuildFCmp(builder, predicates[expr->op - OP_EQUAL], left, right, "");
  }
}

LLVMValueRef lower_real_conversion(Lowering *lowering, Expr *expr) {
  LLVMBuilderRef builder = lowering->builder;
  const Type *type = expr->type;
  Expr *source = expr->left;
  LLVMTypeRef wanted = value_type(lowering, type);
  bool narrows = source->type->kind == TYPE_REAL && type->real < source->type->real &&
                 type->real < REAL_EXTENDED;
  // The check of a narrower value serves for both, and a currency need not fit if it becomes a
  // real.
  if (((narrows && has_open_check(expr)) || is_currency(source->type)) &&
      source->kind == EXPR_UNARY && source->op == OP_FINITE)
    source = source->left;
  LLVMValueRef given = rescale(lowering, LLVMFDiv, lower_value(lowering, source), source->type);
  LLVMValueRef value = given;
  if (is_ordinal(source->type))
    value = (source->type->ordinal.is_signed ? LLVMBuildSIToFP : LLVMBuildUIToFP)(builder, value,
                                                                                  wanted, "");
  // A real is scaled in its own precision, as in Free Pascal.
  value = LLVMBuildFPCast(builder, rescale(lowering, LLVMFMul, value, type), wanted, "");
  if (narrows && is_place(source) &&
      has_open_check(expr)) // an infinity that was read is no overflow
    require_finite(
        lowering, expr,
        LLVMBuildSelect(builder, is_finite(lowering, given), value, LLVMConstNull(wanted), ""));
  else if (narrows)
    require_finite(lowering, expr, value);
  else if (type->real > REAL_EXTENDED)
    require_storable(lowering, expr, value);
  return value;
}
