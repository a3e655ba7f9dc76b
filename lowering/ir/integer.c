// Integers and other ordinals. A check is left out where the operands' sizes show that it holds.
#include "lowering/ir/ir.h"

LLVMValueRef compare_integers(Lowering *lowering, Operator op, LLVMValueRef left,
                              LLVMValueRef right, bool is_signed) {
  static const LLVMIntPredicate predicates[][2] = {
      {LLVMIntEQ, LLVMIntEQ},   {LLVMIntNE, LLVMIntNE},   {LLVMIntULT, LLVMIntSLT},
      {LLVMIntULE, LLVMIntSLE}, {LLVMIntUGT, LLVMIntSGT}, {LLVMIntUGE, LLVMIntSGE}};
  return LLVMBuildICmp(lowering->builder, predicates[op - OP_EQUAL][is_signed], left, right, "");
}

LLVMValueRef is_within(Lowering *lowering, LLVMValueRef value, const Type *type, Range range) {
  Range stored = stored_range(type);
  Ordinal low = range_common(range, stored).low;
  Ordinal high = range_common(range, stored).high;
  if (low > high)
    return LLVMConstNull(lowering->bit);
  if (low == high)
    return compare_integers(lowering, OP_EQUAL, value, integer_like(value, low), false);
  LLVMValueRef offset =
      low ? LLVMBuildSub(lowering->builder, value, integer_like(value, low), "") : value;
  return compare_integers(lowering, OP_LESS_EQUAL, offset, integer_like(value, high - low), false);
}

// ---- Sums and products ----

static Operator binary_form(Operator op) {
  return op == OP_SQUARE ? OP_MULTIPLY : op == OP_NEGATE || op == OP_ABSOLUTE ? OP_SUBTRACT : op;
}

static LLVMValueRef plain_arithmetic(Lowering *lowering, Operator op, LLVMValueRef left,
                                     LLVMValueRef right) {
  return LLVMBuildBinOp(lowering->builder,
                        op == OP_ADD        ? LLVMAdd
                        : op == OP_SUBTRACT ? LLVMSub
                                            : LLVMMul,
                        left, right, "");
}

// Gives the result, and goes on in the block for its overflow. `fits` is where to go on otherwise.
static LLVMValueRef overflowing(Lowering *lowering, Operator op, LLVMValueRef left,
                                LLVMValueRef right, bool is_signed, LLVMBasicBlockRef *fits) {
  static const char *const names[][2] = {{"llvm.uadd.with.overflow", "llvm.sadd.with.overflow"},
                                         {"llvm.usub.with.overflow", "llvm.ssub.with.overflow"},
                                         {"llvm.umul.with.overflow", "llvm.smul.with.overflow"}};
  LLVMValueRef pair = call_intrinsic(lowering, names[op - OP_ADD][is_signed], LLVMTypeOf(left),
                                     VALUES(left, right));
  LLVMValueRef result = LLVMBuildExtractValue(lowering->builder, pair, 0, "");
  *fits =
      begin_failure_if(lowering, LLVMBuildExtractValue(lowering->builder, pair, 1, "overflows"));
  return result;
}

Failure overflow_failure(Lowering *lowering, const Expr *expr, LLVMValueRef left,
                         LLVMValueRef right) {
  static const char *const forms[] = {
      [OP_NEGATE] = "-(" SHOW ")",     [OP_ABSOLUTE] = "abs(" SHOW ")",
      [OP_SQUARE] = "sqr(" SHOW ")",   [OP_ADD] = SHOW " + " SHOW,
      [OP_SUBTRACT] = SHOW " - " SHOW, [OP_MULTIPLY] = SHOW " * " SHOW,
      [OP_DIVIDE] = SHOW " div " SHOW};
  const char *message =
      MESSAGE(lowering, "overflow in %s: %s does not fit in %s%s",
              source_text(lowering, expr->span), forms[expr->op],
              type_text(lowering->arena, expr->type), lowering->plan->program->overflow_advice);
  return (Failure){NEST_ERROR_OVERFLOW,
                   expr->span,
                   message,
                   {{left, expr->type}, {expr->right ? right : NULL, expr->type}}};
}

static LLVMValueRef arithmetic(Lowering *lowering, const Expr *expr, LLVMValueRef left,
                               LLVMValueRef right) {
  Operator op = binary_form(expr->op);
  bool is_signed = expr->type->ordinal.is_signed;
  bool negates = !expr->right && op == OP_SUBTRACT;
  LLVMValueRef first = negates ? integer_like(left, 0) : left;
  bool is_exact = cannot_overflow(expr);
  bool is_checked = !is_exact && has_check(expr->checks, CHECK_OVERFLOW);
  if (is_checked && lowering->frame.is_noting)
    note_overflow(lowering, op, first, right, is_signed);
  if (!is_checked || lowering->frame.is_noting) {
    LLVMValueRef result = plain_arithmetic(lowering, op, first, right);
    if (is_exact && LLVMIsAInstruction(result))
      (is_signed ? LLVMSetNSW : LLVMSetNUW)(result, true);
    return result;
  }
  LLVMBasicBlockRef fits = NULL;
  LLVMValueRef result = overflowing(lowering, op, first, right, is_signed, &fits);
  fail(lowering, overflow_failure(lowering, expr, left, right), fits);
  return result;
}

LLVMValueRef lower_ordinal_operation(Lowering *lowering, Expr *expr) {
  LLVMBuilderRef builder = lowering->builder;
  const Type *type = expr->left->type;
  LLVMValueRef left = lower_value(lowering, expr->left);
  LLVMValueRef right = expr->right ? lower_value(lowering, expr->right) : left;
  switch (expr->op) {
  case OP_NOT: return LLVMBuildNot(builder, left, "");
  case OP_AND: return LLVMBuildAnd(builder, left, right, "");
  case OP_OR: return LLVMBuildOr(builder, left, right, "");
  case OP_XOR: return LLVMBuildXor(builder, left, right, "");
  case OP_SHIFT_LEFT:
  case OP_SHIFT_RIGHT:
    right = LLVMBuildAnd(builder, right, integer_like(right, 8 * type->size - 1), "");
    return LLVMBuildBinOp(builder, expr->op == OP_SHIFT_LEFT ? LLVMShl : LLVMLShr, left, right, "");
  case OP_ABSOLUTE:
    if (has_check(expr->checks, CHECK_OVERFLOW) && !cannot_overflow(expr))
      require(lowering,
              compare_integers(lowering, OP_NOT_EQUAL, left,
                               integer_like(left, stored_range(type).low), false),
              overflow_failure(lowering, expr, left, right));
    return LLVMBuildSelect(builder,
                           compare_integers(lowering, OP_LESS, left, integer_like(left, 0), true),
                           LLVMBuildNeg(builder, left, ""), left, "");
  case OP_DIVIDE:
  case OP_REMAINDER:
  case OP_MODULO: return lower_division(lowering, expr, left, right);
  default:
    if (is_comparison(expr->op))
      return compare_integers(lowering, expr->op, left, right, type->ordinal.is_signed);
    return arithmetic(lowering, expr, left, right);
  }
}

// ---- Conversions ----

static Failure out_of_range(Lowering *lowering, LLVMValueRef value, const Expr *source,
                            const Type *type, Span subject) {
  const char *range = range_text(lowering->arena, type, declared_range(type));
  const char *advice = lowering->plan->program->range_advice;
  const char *message =
      subject.start ? MESSAGE(lowering, "value " SHOW " is outside the range %s of %s%s", range,
                              source_text(lowering, subject), advice)
                    : MESSAGE(lowering, "value " SHOW " is outside the range %s%s", range, advice);
  return (Failure){NEST_ERROR_RANGE, source->span, message, {{value, source->type}}};
}

LLVMValueRef narrow_exactly(Lowering *lowering, LLVMValueRef value, const Type *type) {
  LLVMValueRef result = LLVMBuildTrunc(lowering->builder, value, value_type(lowering, type), "");
  if (LLVMIsATruncInst(result))
    (type->ordinal.is_signed ? LLVMSetNSW : LLVMSetNUW)(result, true);
  return result;
}

// Tests only the ends that the value may pass.
static LLVMValueRef is_in_range(Lowering *lowering, LLVMValueRef value, const Expr *source,
                                Range range) {
  Range possible = possible_values(source);
  bool is_signed = source->type->ordinal.is_signed;
  if (!range_has(possible, possible.low >= range.low ? range.high : range.low))
    return is_within(lowering, value, source->type, range);
  if (possible.low >= range.low)
    return compare_integers(lowering, OP_LESS_EQUAL, value, integer_like(value, range.high),
                            is_signed);
  if (possible.high <= range.high)
    return compare_integers(lowering, OP_GREATER_EQUAL, value, integer_like(value, range.low),
                            is_signed);
  return is_within(lowering, value, source->type, range);
}

LLVMValueRef convert_ordinal_value(Lowering *lowering, LLVMValueRef value, const Expr *source,
                                   const Type *type, CheckSet checks, Span subject) {
  bool is_checked = has_check(checks, CHECK_RANGE);
  bool may_fail = is_checked && !range_within(possible_values(source), declared_range(type));
  if (may_fail && lowering->frame.is_noting)
    note_unless_within(lowering, value, source, declared_range(type));
  else if (may_fail)
    require(lowering,
            named(lowering, is_in_range(lowering, value, source, declared_range(type)), "in_range"),
            out_of_range(lowering, value, source, type, subject));
  if (type->kind == TYPE_BOOLEAN && source->type->kind != TYPE_BOOLEAN)
    return LLVMBuildIsNotNull(lowering->builder, value, "");
  if (type->size < source->type->size && source->type->kind != TYPE_BOOLEAN &&
      (is_checked || range_within(possible_values(source), stored_range(type))))
    return narrow_exactly(lowering, value, type);
  return resize_ordinal(lowering, value, source, value_type(lowering, type));
}

// A wide sum of narrow operands, which must fit the narrow type again, is one narrow operation
// that must not overflow.
static bool can_stay_narrow(const Expr *conversion) {
  const Expr *operation = conversion->left;
  const Type *type = conversion->type;
  Range room = declared_range(type);
  return has_check(conversion->checks, CHECK_RANGE) && operation->kind == EXPR_BINARY &&
         operation->op >= OP_ADD && operation->op <= OP_MULTIPLY && type->kind == TYPE_INTEGER &&
         type->size == 4 && operation->type->size == 8 && range_within(stored_range(type), room) &&
         !range_within(possible_values(operation), room) && cannot_overflow(operation) &&
         range_within(possible_values(operation->left), room) &&
         range_within(possible_values(operation->right), room);
}

static LLVMValueRef lower_narrowed(Lowering *lowering, Expr *operand, const Type *type) {
  if (operand->kind == EXPR_CONVERT && is_ordinal(operand->left->type) &&
      !has_check(operand->checks, CHECK_RANGE))
    operand = operand->left;
  return resize_integer(lowering, lower_value(lowering, operand), value_type(lowering, type),
                        operand->type->ordinal.is_signed);
}

LLVMValueRef lower_ordinal_conversion(Lowering *lowering, Expr *expr) {
  Expr *source = expr->left;
  const Type *type = expr->type;
  if (expr->is_exact || !can_stay_narrow(expr) ||
      (lowering->frame.is_noting && source->op == OP_MULTIPLY))
    return convert_ordinal_value(lowering, lower_value(lowering, source), source, type,
                                 expr->is_exact ? 0 : expr->checks, expr->subject);
  LLVMValueRef left = lower_narrowed(lowering, source->left, type);
  LLVMValueRef right = lower_narrowed(lowering, source->right, type);
  if (lowering->frame.is_noting) {
    note_overflow(lowering, source->op, left, right, type->ordinal.is_signed);
    return plain_arithmetic(lowering, source->op, left, right);
  }
  LLVMBasicBlockRef fits = NULL;
  LLVMValueRef result =
      overflowing(lowering, source->op, left, right, type->ordinal.is_signed, &fits);
  LLVMValueRef wide_left = widen(lowering, left, type);
  LLVMValueRef wide =
      plain_arithmetic(lowering, source->op, wide_left, widen(lowering, right, type));
  fail(lowering, out_of_range(lowering, wide, source, type, expr->subject), fits);
  return result;
}
