// The check for real overflow. Where nothing can see what the program does after a failure, the
// checks of a run of assignments or of a whole loop wait for its end, and cost one test together.
#include "lowering/ir/ir.h"

#include <math.h>

enum { LONGEST_BATCH = 16 };

// LLVM makes a comparison with infinity a test of bits, which is the quickest way unless they must
// first be fetched from the x87.
LLVMValueRef is_finite(Lowering *lowering, LLVMValueRef value) {
  LLVMTypeRef type = LLVMTypeOf(value);
  LLVMValueRef size = call_intrinsic(lowering, "llvm.fabs", type, VALUES(value));
  if (LLVMGetTypeKind(type) == LLVMX86_FP80TypeKind)
    return LLVMBuildFCmp(lowering->builder, LLVMRealOLE, size,
                         LLVMConstRealOfString(type, "0x1.FFFFFFFFFFFFFFFEp16383"), "finite");
  return LLVMBuildFCmp(lowering->builder, LLVMRealOLT, size, LLVMConstReal(type, INFINITY),
                       "finite");
}

static Failure overflow_of(Lowering *lowering, const Expr *check) {
  return (Failure){NEST_ERROR_REAL_OVERFLOW, check->span,
                   MESSAGE(lowering, "real overflow: %s is too large for %s",
                           source_text(lowering, check->span),
                           type_text(lowering->arena, check->type))};
}

static LLVMValueRef size_in_bits(Lowering *lowering, LLVMValueRef real) {
  LLVMTypeRef type = LLVMTypeOf(real);
  return LLVMBuildBitCast(
      lowering->builder, call_intrinsic(lowering, "llvm.fabs", type, VALUES(real)),
      LLVMGetTypeKind(type) == LLVMFloatTypeKind ? lowering->int32 : lowering->int64, "");
}

// Whether no operation of the formula made anything less finite than its operands were. A real's
// bits grow with its size, and are greatest for what is no number.
static LLVMValueRef only_passes_on(Lowering *lowering, const Expr *formula, LLVMValueRef value) {
  if (is_place(formula) || is_constant(formula))
    return LLVMConstAllOnes(lowering->bit);
  LLVMValueRef holds = is_finite(lowering, value);
  LLVMOpcode opcode = LLVMGetInstructionOpcode(value);
  if (formula->kind != EXPR_BINARY || LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMX86_FP80TypeKind ||
      (opcode != LLVMFAdd && opcode != LLVMFSub && opcode != LLVMFMul))
    return holds;
  const Expr *operands[] = {formula->left, formula->right};
  LLVMValueRef within[2];
  for (unsigned i = 0; i < 2; i++) {
    LLVMValueRef operand = LLVMGetOperand(value, i);
    within[i] = only_passes_on(lowering, operands[i], operand);
    holds = LLVMBuildOr(lowering->builder, holds,
                        compare_integers(lowering, OP_LESS_EQUAL, size_in_bits(lowering, value),
                                         size_in_bits(lowering, operand), false),
                        "");
  }
  return LLVMBuildAnd(lowering->builder, holds,
                      LLVMBuildAnd(lowering->builder, within[0], within[1], ""), "");
}

// In a program that may hold infinities, the processor's flags tell whether one is new. They are
// slow to read.
static void require_untrapped(Lowering *lowering, const Expr *check, LLVMValueRef value) {
  LLVMBasicBlockRef passed = begin_failure(lowering, is_finite(lowering, value));
  LLVMBasicBlockRef doubtful = new_block(lowering, "doubtful");
  LLVMBasicBlockRef trapped = new_block(lowering, "trapped");
  LLVMBuildCondBr(lowering->builder,
                  check->kind == EXPR_UNARY ? only_passes_on(lowering, check->left, value)
                                            : LLVMConstNull(lowering->bit),
                  passed, doubtful);
  start_block(lowering, doubtful);
  LLVMBuildCondBr(lowering->builder,
                  call_runtime_routine(lowering, "nest_real_trapped", lowering->bit, NULL, 0),
                  trapped, passed);
  start_block(lowering, trapped);
  fail(lowering,
       (Failure){NEST_ERROR_REAL_OVERFLOW,
                 check->span,
                 MESSAGE(lowering, "%s gives " SHOW ", which is no finite real",
                         source_text(lowering, check->span)),
                 {{value, check->type}}},
       passed);
}

// ---- A run of assignments ----

static void make_check(Lowering *lowering, const Unsettled *check) {
  if (check->operands[0])
    check_real_operands(lowering, check->check, check->operands[0], check->operands[1]);
  else
    require(lowering, is_finite(lowering, check->value), overflow_of(lowering, check->check));
}

// By halves, so that the additions need not wait for each other. Null if there is nothing to add.
static LLVMValueRef sum_of(Lowering *lowering, const Unsettled *checks, int count) {
  if (count <= 1)
    return count && !checks->is_carried ? checks->value : NULL;
  LLVMValueRef first = sum_of(lowering, checks, count / 2);
  LLVMValueRef second = sum_of(lowering, checks + count / 2, count - count / 2);
  if (first && second)
    return LLVMBuildFAdd(lowering->builder, first, second, "");
  return first ? first : second;
}

// The sum of the values is finite only if they all are. If it is not, they are tested one by one.
void settle_real_checks(Lowering *lowering) {
  Frame *frame = &lowering->frame;
  int count = frame->unsettled.count;
  frame->unsettled.count = 0;
  LLVMValueRef sum = sum_of(lowering, frame->unsettled.items, count);
  if (sum && frame->is_noting) {
    note_unless_finite(lowering, sum);
    return;
  }
  LLVMBasicBlockRef passed = count > 1 ? begin_doubt(lowering, is_finite(lowering, sum)) : NULL;
  for (int i = 0; i < count; i++)
    make_check(lowering, &frame->unsettled.items[i]);
  if (passed) {
    LLVMBuildBr(lowering->builder, passed);
    LLVMPositionBuilderAtEnd(lowering->builder, passed);
  }
}

void add_to_batch(Lowering *lowering, Unsettled check) {
  Frame *frame = &lowering->frame;
  if (frame->unsettled.count &&
      (frame->unsettled.count == LONGEST_BATCH ||
       LLVMTypeOf(LAST(frame->unsettled).value) != LLVMTypeOf(check.value)))
    settle_real_checks(lowering);
  FOR_EACH (earlier, frame->unsettled)
    earlier->is_carried |=
        carries_infinity(check.check, earlier->variable ? earlier->variable : earlier->check);
  PUSH(lowering->arena, frame->unsettled, check);
}

typedef struct {
  Visitor visitor;
  bool found;
} Search;

static void find_branch(Visitor *visitor, Expr **place) {
  const Expr *expr = *place;
  ExprKind kind = expr->kind;
  bool divides = kind == EXPR_BINARY && expr->type->kind == TYPE_INTEGER && expr->op >= OP_DIVIDE &&
                 expr->op <= OP_MODULO;
  bool *found = &((Search *)visitor)->found;
  *found |= is_short_circuit(expr) || divides || kind == EXPR_CONDITIONAL ||
            kind == EXPR_SEQUENCE || kind == EXPR_CALL || kind == EXPR_JOIN ||
            (kind == EXPR_DEREFERENCE && has_open_check(expr));
  if (!*found)
    visit_expr_children(visitor, *place);
}

// Whether it is an assignment that goes straight through, but for its checks.
static bool can_join_batch(const Lowering *lowering, Stmt *stmt) {
  bool is_unseen = failures_are_unseen(lowering->plan) || lowering->frame.is_noting;
  if (!lowering->optimises || !is_unseen || stmt->kind != STMT_ASSIGN ||
      stmt->assign.target->type->kind != TYPE_REAL)
    return false;
  Search search = {{find_branch, NULL}};
  visit_stmt_children(&search.visitor, stmt);
  return !search.found;
}

void lower_in_batch(Lowering *lowering, Stmt *stmt) {
  Frame *frame = &lowering->frame;
  frame->is_batching = can_join_batch(lowering, stmt);
  if (!frame->is_batching) {
    settle_real_checks(lowering);
    lower_stmt(lowering, stmt);
    return;
  }
  lower_stmt(lowering, stmt);
  frame->is_batching = false;
  const Variable *variable = root_variable(stmt->assign.target);
  FOR_EACH (earlier, frame->unsettled)
    if (earlier->variable && earlier->variable->variable == variable)
      earlier->variable = NULL;
  if (frame->unsettled.count && LAST(frame->unsettled).check == stmt->assign.value &&
      stmt->assign.target->kind == EXPR_VARIABLE && !is_reference(variable) &&
      !variable_plan(lowering->plan, variable)->exposed)
    LAST(frame->unsettled).variable = stmt->assign.target;
}

// ---- A whole loop ----

void finish_deferred_check(Lowering *lowering, const Stmt *loop, LLVMValueRef failed) {
  LLVMValueRef passed = loop->count.accumulator
                            ? is_finite(lowering, lower_value(lowering, loop->count.accumulator))
                            : LLVMBuildNot(lowering->builder, failed, "");
  require(lowering, passed, overflow_of(lowering, loop->count.deferred_check));
}

void require_finite(Lowering *lowering, const Expr *check, LLVMValueRef value) {
  const Frame *frame = &lowering->frame;
  bool is_deferred = frame->deferring && frame->deferring->count.deferred_check == check;
  if (!has_check(check->checks, CHECK_REAL) || check->is_exact ||
      (is_deferred && frame->deferring->count.accumulator))
    return;
  if (lowering->plan->has_infinities)
    require_untrapped(lowering, check, value);
  else if (frame->is_batching && !is_deferred)
    add_to_batch(lowering, (Unsettled){check, value});
  else if (frame->is_noting || is_deferred)
    note_unless_finite(lowering, value);
  else
    require(lowering, is_finite(lowering, value), overflow_of(lowering, check));
}
