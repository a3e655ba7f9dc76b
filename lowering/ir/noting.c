// Checks that do not stop their loop. Each leaves its result in a word that is as wide as what it
// tests, which costs a vector of such words little. What is computed after a failure may be
// poison, so whatever is noted or branched on is frozen.
#include "lowering/ir/ir.h"

enum { REAL_NOTES = 2 }; // where those start in the frame's, after the ones for signs

void start_noting(Lowering *lowering, const Stmt *loop) {
  Frame *frame = &lowering->frame;
  frame->deferring = loop->count.deferred_check ? loop : NULL;
  frame->is_noting = loop->count.failed;
  for (int i = 0; i < COUNT_OF(frame->notes); i++) {
    Type *type = i % 2 ? lowering->types->int64 : lowering->types->int32;
    frame->notes[i] =
        (Place){new_alloca(lowering, value_type(lowering, type), type->alignment, "notes"), type,
                type->alignment, NULL};
    store(lowering, frame->notes[i], LLVMConstNull(value_type(lowering, type)));
  }
}

static Place notes_for(const Lowering *lowering, LLVMValueRef value) {
  LLVMTypeRef type = LLVMTypeOf(value);
  return lowering->frame
      .notes[type == lowering->int64 || LLVMGetTypeKind(type) == LLVMDoubleTypeKind];
}

static void note_bits(Lowering *lowering, Place notes, LLVMValueRef value) {
  value = resize_integer(lowering, value, value_type(lowering, notes.type), true);
  store(lowering, notes,
        LLVMBuildOr(lowering->builder, load(lowering, notes),
                    LLVMBuildFreeze(lowering->builder, value, ""), ""));
}

void note_failure(Lowering *lowering, LLVMValueRef condition, bool fails_if) {
  note_bits(
      lowering,
      notes_for(lowering, LLVMIsACmpInst(condition) ? LLVMGetOperand(condition, 0) : condition),
      fails_if ? condition : LLVMBuildNot(lowering->builder, condition, ""));
}

// Of a sum or a difference.
void note_overflow(Lowering *lowering, Operator op, LLVMValueRef left, LLVMValueRef right,
                   bool is_signed) {
  LLVMBuilderRef builder = lowering->builder;
  // A difference fails exactly if adding to it what was taken away would.
  LLVMValueRef sum = op == OP_ADD ? LLVMBuildAdd(builder, left, right, "") : left;
  LLVMValueRef term = op == OP_ADD ? left : LLVMBuildSub(builder, left, right, "");
  if (is_signed)
    note_bits(lowering, notes_for(lowering, sum),
              LLVMBuildAnd(builder, LLVMBuildXor(builder, term, sum, ""),
                           LLVMBuildXor(builder, right, sum, ""), ""));
  else
    note_failure(lowering, compare_integers(lowering, OP_LESS, sum, right, false), true);
}

void note_unless_within(Lowering *lowering, LLVMValueRef value, const Expr *source, Range range) {
  LLVMBuilderRef builder = lowering->builder;
  Range possible = possible_values(source);
  Range passing = range_common(range, possible);
  bool is_narrow = possible.high - possible.low <= INT32_MAX;
  if (passing.low > passing.high || passing.high - passing.low > INT64_MAX) {
    note_failure(lowering, is_within(lowering, value, source->type, range), false);
    return;
  }
  value = resize_integer(lowering, value, is_narrow ? lowering->int32 : lowering->int64,
                         source->type->ordinal.is_signed);
  LLVMValueRef above = LLVMBuildSub(builder, value, integer_like(value, passing.low), "");
  LLVMValueRef below = LLVMBuildSub(builder, integer_like(value, passing.high), value, "");
  note_bits(lowering, notes_for(lowering, value), LLVMBuildOr(builder, above, below, ""));
}

// A real less itself is a zero, or else no number, which has more bits set than the sign.
void note_unless_finite(Lowering *lowering, LLVMValueRef value) {
  LLVMTypeKind kind = LLVMGetTypeKind(LLVMTypeOf(value));
  if (kind == LLVMX86_FP80TypeKind) {
    note_failure(lowering, is_finite(lowering, value), false);
    return;
  }
  Place notes = lowering->frame.notes[REAL_NOTES + (kind == LLVMDoubleTypeKind)];
  note_bits(lowering, notes,
            LLVMBuildBitCast(lowering->builder, LLVMBuildFSub(lowering->builder, value, value, ""),
                             value_type(lowering, notes.type), ""));
}

LLVMValueRef finish_noting(Lowering *lowering) {
  Frame *frame = &lowering->frame;
  LLVMValueRef all = int64_value(lowering, 0);
  frame->deferring = NULL;
  frame->is_noting = false;
  for (int i = 0; i < COUNT_OF(frame->notes); i++) {
    LLVMValueRef notes = load(lowering, frame->notes[i]);
    if (i >= REAL_NOTES)
      notes = LLVMBuildShl(lowering->builder, notes, integer_like(notes, 1), "");
    all = LLVMBuildOr(lowering->builder, all, widen(lowering, notes, frame->notes[i].type), "");
  }
  return compare_integers(lowering, OP_LESS, all, integer_like(all, 0), true);
}
