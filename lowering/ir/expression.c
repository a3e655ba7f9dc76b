// Expressions: sends each to the part that knows its kind of value.
#include "lowering/ir/ir.h"

LLVMValueRef widen(Lowering *lowering, LLVMValueRef value, const Type *ordinal) {
  return resize_integer(lowering, value, lowering->int64, ordinal->ordinal.is_signed);
}

// A value that is never negative needs no instruction to extend it, and LLVM learns that much.
LLVMValueRef resize_ordinal(Lowering *lowering, LLVMValueRef value, const Expr *source,
                            LLVMTypeRef type) {
  bool is_signed = source->type->ordinal.is_signed;
  bool has_no_sign = is_signed && lowering->optimises && possible_values(source).low >= 0;
  LLVMValueRef result = resize_integer(lowering, value, type, is_signed && !has_no_sign);
  if (has_no_sign && result != value && LLVMIsAZExtInst(result))
    LLVMSetNNeg(result, true);
  return result;
}

LLVMValueRef lower_int64(Lowering *lowering, Expr *ordinal) {
  return resize_ordinal(lowering, lower_value(lowering, ordinal), ordinal, lowering->int64);
}

Expr *lower_guards(Lowering *lowering, Expr *condition, LLVMBasicBlockRef then,
                   LLVMBasicBlockRef otherwise) {
  for (; is_short_circuit(condition); condition = condition->right) {
    bool is_and = condition->op == OP_AND_THEN;
    LLVMBasicBlockRef rest = new_block(lowering, is_and ? "and" : "or");
    lower_condition(lowering, condition->left, is_and ? rest : then, is_and ? otherwise : rest);
    start_block(lowering, rest);
  }
  return condition;
}

LLVMValueRef lower_test(Lowering *lowering, Expr *test) {
  int mark = scratch_mark(lowering);
  set_location(lowering, test->span.start);
  LLVMValueRef holds = lower_value(lowering, test);
  release_scratch(lowering, mark);
  return lowering->frame.is_noting ? LLVMBuildFreeze(lowering->builder, holds, "") : holds;
}

void lower_condition(Lowering *lowering, Expr *condition, LLVMBasicBlockRef then,
                     LLVMBasicBlockRef otherwise) {
  Expr *test = lower_guards(lowering, condition, then, otherwise);
  if (test->kind == EXPR_UNARY && test->op == OP_NOT) {
    lower_condition(lowering, test->left, otherwise, then);
    return;
  }
  LLVMValueRef branch =
      LLVMBuildCondBr(lowering->builder, lower_test(lowering, test), then, otherwise);
  // LLVM would branch on each operand again.
  if (lowering->optimises && test->kind == EXPR_BINARY && (test->op == OP_AND || test->op == OP_OR))
    set_metadata(lowering, branch, "unpredictable",
                 LLVMMDNodeInContext(lowering->context, NULL, 0));
}

// A missing branch is the truth value that the condition gives it.
static LLVMValueRef lower_conditional(Lowering *lowering, Expr *condition, Expr *then,
                                      Expr *otherwise) {
  Expr *branches[] = {then, otherwise};
  LLVMBasicBlockRef blocks[] = {new_block(lowering, "true"), new_block(lowering, "false")};
  LLVMBasicBlockRef done = new_block(lowering, "chosen");
  LLVMValueRef values[2];
  lower_condition(lowering, condition, blocks[0], blocks[1]);
  for (int i = 0; i < 2; i++) {
    start_block(lowering, blocks[i]);
    values[i] = branches[i] ? lower_value(lowering, branches[i])
                            : LLVMConstInt(lowering->bit, i == 0, false);
    blocks[i] = LLVMGetInsertBlock(lowering->builder);
    LLVMBuildBr(lowering->builder, done);
  }
  start_block(lowering, done);
  return merge(lowering, values[0], blocks[0], values[1], blocks[1]);
}

static LLVMValueRef lower_operation(Lowering *lowering, Expr *expr) {
  const Type *operand = expr->left->type;
  if (is_short_circuit(expr))
    return lower_conditional(lowering, expr, NULL, NULL);
  if (expr->op == OP_LENGTH)
    return lower_length(lowering, expr->left);
  if (expr->op == OP_SELECTED_VARIANT)
    return lower_selected_variant(lowering, expr);
  if (expr->op == OP_IS_UNSHARED)
    return has_one_reference(lowering, lower_value(lowering, expr->left));
  if (expr->op == OP_IS_ALIVE)
    return lower_is_alive(lowering, expr->left);
  if (expr->op == OP_IN || operand->kind == TYPE_SET)
    return lower_set_operation(lowering, expr);
  if (operand->kind == TYPE_REAL)
    return lower_real_operation(lowering, expr);
  if (is_ordinal(operand) && (!expr->right || is_ordinal(expr->right->type)))
    return lower_ordinal_operation(lowering, expr);
  if (operand->kind == TYPE_POINTER && expr->right->type->kind == TYPE_POINTER)
    return lower_pointer_comparison(lowering, expr);
  return lower_string_comparison(lowering, expr);
}

static bool is_closure(const Type *type) {
  return type->kind == TYPE_ROUTINE && type->routine.kind == ROUTINE_CLOSURE;
}

// From a plain routine value to a closure, or from a closure to a nested one. Nil stays nil.
static LLVMValueRef lower_closure_conversion(Lowering *lowering, Expr *expr) {
  LLVMBuilderRef builder = lowering->builder;
  LLVMValueRef value = lower_kept(lowering, expr->left);
  LLVMValueRef nil = LLVMConstNull(value_type(lowering, expr->type));
  LLVMBasicBlockRef before = LLVMGetInsertBlock(builder);
  LLVMBasicBlockRef converts = new_block(lowering, "convert");
  LLVMBasicBlockRef done = new_block(lowering, "converted");
  LLVMBuildCondBr(builder, LLVMBuildIsNull(builder, value, ""), done, converts);
  start_block(lowering, converts);
  if (is_closure(expr->type)) {
    value = keep(lowering, new_closure(lowering, value, NULL), expr->type);
  } else {
    LLVMValueRef environment = NULL;
    value = LLVMBuildInsertValue(builder, nil, open_closure(lowering, value, &environment), 0, "");
    value = LLVMBuildInsertValue(builder, value, environment, 1, "");
  }
  start_block(lowering, done);
  return merge(lowering, nil, before, value, converts);
}

// Between addresses of all kinds, and between them and numbers.
static LLVMValueRef lower_address_conversion(Lowering *lowering, Expr *expr) {
  LLVMBuilderRef builder = lowering->builder;
  const Type *from = expr->left->type;
  LLVMTypeRef type = value_type(lowering, expr->type);
  LLVMValueRef value = lower_value(lowering, expr->left);
  if (is_ordinal(from))
    return LLVMBuildIntToPtr(builder, widen(lowering, value, from), type, "");
  if (LLVMTypeOf(value) == type && from->kind == TYPE_STRING && expr->type->kind == TYPE_POINTER)
    return LLVMBuildSelect(builder, LLVMBuildIsNull(builder, value, ""),
                           constant_text(lowering, "", 0), value, "");
  if (LLVMTypeOf(value) == type)
    return value;
  if (LLVMTypeOf(value) != lowering->pointer)
    value = LLVMBuildExtractValue(builder, value, 0, "code");
  if (!is_ordinal(expr->type))
    return type == lowering->pointer
               ? value
               : LLVMBuildInsertValue(builder, LLVMConstNull(type), value, 0, "");
  if (expr->type->kind == TYPE_BOOLEAN)
    return LLVMBuildIsNotNull(builder, value, "");
  return LLVMBuildPtrToInt(builder, from->kind == TYPE_POINTER ? untagged(lowering, value) : value,
                           type, "");
}

static LLVMValueRef lower_conversion(Lowering *lowering, Expr *expr) {
  if (expr->type == expr->left->type && !expr->checks)
    return lower_value(lowering, expr->left);
  if (expr->type->kind == TYPE_REAL)
    return lower_real_conversion(lowering, expr);
  if (expr->type->kind == TYPE_SET)
    return lower_set_conversion(lowering, expr);
  if (is_ordinal(expr->type) && is_ordinal(expr->left->type))
    return lower_ordinal_conversion(lowering, expr);
  if (expr->type->kind == TYPE_ROUTINE && expr->left->type->kind == TYPE_ROUTINE &&
      is_closure(expr->type) != is_closure(expr->left->type))
    return lower_closure_conversion(lowering, expr);
  return lower_address_conversion(lowering, expr);
}

// An address within a string is for changing it, unless the string is a constant one.
static LLVMValueRef lower_address(Lowering *lowering, Expr *place) {
  const Variable *string = place->kind == EXPR_INDEX ? root_variable(place->index.base) : NULL;
  return (string && string->mode == PASS_CONSTANT ? lower_place : lower_target)(lowering, place)
      .address;
}

// LLVM then adds what the tests on the way show.
static LLVMValueRef read_place(Lowering *lowering, Expr *place) {
  LLVMValueRef value = load(lowering, lower_place(lowering, place));
  if (lowering->optimises && place->known && LLVMIsALoadInst(value) &&
      !range_within(stored_range(place->type), *place->known))
    set_range(lowering, value, *place->known);
  return value;
}

LLVMValueRef lower_value(Lowering *lowering, Expr *expr) {
  if (is_constant(expr))
    return constant_value(lowering, expr);
  switch (expr->kind) {
  case EXPR_VARIABLE:
    if (lowering->counters[expr->variable->id])
      return lowering->counters[expr->variable->id];
    return named(lowering, read_place(lowering, expr), "%s", expr->variable->name);
  case EXPR_ADDRESS: return lower_address(lowering, expr->left);
  case EXPR_UNARY:
  case EXPR_BINARY: return lower_operation(lowering, expr);
  case EXPR_CONVERT: return lower_conversion(lowering, expr);
  case EXPR_CONDITIONAL:
    return lower_conditional(lowering, expr->conditional.condition, expr->conditional.then,
                             expr->conditional.otherwise);
  case EXPR_SET: return lower_set_constructor(lowering, expr);
  case EXPR_JOIN: return lower_kept(lowering, expr);
  case EXPR_CALL: return keep(lowering, lower_call(lowering, expr), expr->type);
  case EXPR_ROUTINE: return keep(lowering, lower_routine(lowering, expr), expr->type);
  case EXPR_ALLOCATE: return lower_allocation(lowering, expr);
  case EXPR_ELEMENT_INFO: return element_info(lowering, expr->described);
  case EXPR_SEQUENCE:
    lower_stmt(lowering, expr->sequence.first);
    return lower_value(lowering, expr->sequence.value);
  default: return read_place(lowering, expr);
  }
}
