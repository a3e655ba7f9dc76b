// Pointers and the heap. Each block has a generation, which changes when it is freed. A pointer
// from an allocation carries that generation in its high bits, so a stale one is known at once,
// even after its block has been used again.
#include "lowering/ir/ir.h"

static LLVMValueRef address_mask(Lowering *lowering) {
  return int64_value(lowering, ((int64_t)1 << NEST_TAG_SHIFT) - 1);
}

static LLVMValueRef bits_of(Lowering *lowering, LLVMValueRef pointer) {
  return LLVMBuildPtrToInt(lowering->builder, pointer, lowering->int64, "");
}

LLVMValueRef untagged(Lowering *lowering, LLVMValueRef pointer) {
  if (!lowering->plan->has_tags || LLVMIsAConstant(pointer))
    return pointer;
  if (!lowering->optimises) // the quick instruction selector does not know the intrinsic
    return LLVMBuildIntToPtr(
        lowering->builder,
        LLVMBuildAnd(lowering->builder, bits_of(lowering, pointer), address_mask(lowering), ""),
        lowering->pointer, "address");
  return named(lowering,
               call_intrinsic(lowering, "llvm.ptrmask", lowering->pointer,
                              VALUES(pointer, address_mask(lowering))),
               "address");
}

static Place header_field(Lowering *lowering, LLVMValueRef block, size_t offset) {
  LLVMValueRef distance = int64_value(lowering, (int64_t)offset - (int64_t)sizeof(NestBlock));
  return (Place){LLVMBuildGEP2(lowering->builder, lowering->int8, block, &distance, 1, ""),
                 lowering->types->uint16, 2, header_alias_tag(lowering)};
}

static LLVMValueRef generation_of(Lowering *lowering, LLVMValueRef block) {
  Place field = header_field(lowering, block, offsetof(NestBlock, generation));
  return named(lowering, widen(lowering, load(lowering, field), field.type), "generation");
}

static LLVMValueRef tag_of(Lowering *lowering, LLVMValueRef pointer) {
  return LLVMBuildLShr(lowering->builder, bits_of(lowering, pointer),
                       int64_value(lowering, NEST_TAG_SHIFT), "tag");
}

static LLVMValueRef has_generation(Lowering *lowering, LLVMValueRef block, LLVMValueRef tag) {
  return LLVMBuildICmp(lowering->builder, LLVMIntEQ, generation_of(lowering, block), tag, "alive");
}

// A pointer without a tag has no header, so it is given one whose generation is zero too. Unlike a
// branch, that choice can be moved out of a loop.
static LLVMValueRef block_or_blank(Lowering *lowering, LLVMValueRef address, LLVMValueRef tag) {
  LLVMValueRef header =
      private_constant(lowering, LLVMConstNull(LLVMArrayType2(lowering->int8, sizeof(NestBlock))),
                       "no_header", POINTER_SIZE);
  return LLVMBuildSelect(lowering->builder, LLVMBuildIsNull(lowering->builder, tag, ""),
                         byte_offset(lowering, header, sizeof(NestBlock)), address, "block");
}

static bool is_object(const Expr *pointer) {
  const Type *target = pointer->type->pointer.target;
  return target->kind == TYPE_RECORD && target->record.base;
}

// `verb` says what was to be done with the pointer; it is null if that was to follow it.
static Failure nil_failure(Lowering *lowering, const Expr *pointer, const char *verb) {
  const char *text = source_text(lowering, pointer->span);
  if (verb)
    return (Failure){NEST_ERROR_POINTER, pointer->span,
                     MESSAGE(lowering, "cannot %s %s, which is nil", verb, text)};
  return (Failure){NEST_ERROR_ACCESS, pointer->span,
                   MESSAGE(lowering, "%s is nil, so it %s", text,
                           is_object(pointer) ? "is no object" : "points to nothing")};
}

static Failure disposed_failure(Lowering *lowering, const Expr *pointer, const char *verb) {
  const char *text = source_text(lowering, pointer->span);
  if (verb)
    return (Failure){NEST_ERROR_POINTER, pointer->span,
                     MESSAGE(lowering, "cannot %s %s: it has been disposed already", verb, text)};
  return (Failure){NEST_ERROR_ACCESS, pointer->span,
                   MESSAGE(lowering,
                           is_object(pointer) ? "%s is an object that has been freed or disposed"
                                              : "%s points to a variable that has been disposed",
                           text)};
}

// Both checks are a dozen instructions in five blocks, which would double an unoptimised build's
// time.
static bool checks_by_call(Lowering *lowering, CheckSet checks) {
  return !lowering->optimises && lowering->plan->has_tags && has_check(checks, CHECK_NIL) &&
         has_check(checks, CHECK_DISPOSED) && !failure_block(lowering);
}

static LLVMValueRef follow_by_call(Lowering *lowering, const Expr *pointer, LLVMValueRef value,
                                   const char *verb) {
  LLVMValueRef site = add_site(lowering, nil_failure(lowering, pointer, verb));
  add_site(lowering, disposed_failure(lowering, pointer, verb));
  LLVMMetadataRef location = LLVMGetCurrentDebugLocation2(lowering->builder);
  set_location(lowering, pointer->span.start);
  LLVMValueRef address =
      call_runtime_routine(lowering, "nest_follow", lowering->pointer, VALUES(value, site));
  LLVMSetCurrentDebugLocation2(lowering->builder, location);
  return named(lowering, address, "address");
}

static LLVMValueRef checked_address(Lowering *lowering, const Expr *pointer, LLVMValueRef value,
                                    CheckSet checks, const char *verb) {
  LLVMBuilderRef builder = lowering->builder;
  if (checks_by_call(lowering, checks))
    return follow_by_call(lowering, pointer, value, verb);
  if (has_check(checks, CHECK_NIL))
    require(lowering, LLVMBuildIsNotNull(builder, value, ""), nil_failure(lowering, pointer, verb));
  LLVMValueRef address = untagged(lowering, value);
  if (!lowering->plan->has_tags || !has_check(checks, CHECK_DISPOSED))
    return address;
  LLVMValueRef tag = tag_of(lowering, value);
  LLVMValueRef block = is_foreign_pointer(lowering->plan, pointer->type)
                           ? block_or_blank(lowering, address, tag)
                           : address;
  require(lowering, has_generation(lowering, block, tag),
          disposed_failure(lowering, pointer, verb));
  return address;
}

LLVMValueRef lower_target_address(Lowering *lowering, Expr *pointer, CheckSet checks) {
  LLVMValueRef value = lower_value(lowering, pointer);
  return pointer->type->pointer.is_plain ? value
                                         : checked_address(lowering, pointer, value, checks, NULL);
}

LLVMValueRef lower_is_alive(Lowering *lowering, Expr *pointer) {
  LLVMBuilderRef builder = lowering->builder;
  LLVMValueRef value = lower_value(lowering, pointer);
  LLVMValueRef is_set = LLVMBuildIsNotNull(builder, value, "");
  if (!lowering->plan->has_tags || pointer->type->pointer.is_plain)
    return is_set;
  LLVMValueRef tag = tag_of(lowering, value);
  LLVMValueRef block = block_or_blank(lowering, untagged(lowering, value), tag);
  return LLVMBuildAnd(builder, is_set, has_generation(lowering, block, tag), "");
}

// Pointers that only allocations make are equal exactly if their bits are.
LLVMValueRef lower_pointer_comparison(Lowering *lowering, Expr *expr) {
  LLVMValueRef left = lower_value(lowering, expr->left);
  LLVMValueRef right = lower_value(lowering, expr->right);
  if (!LLVMIsNull(left) && !LLVMIsNull(right) &&
      (is_foreign_pointer(lowering->plan, expr->left->type) ||
       is_foreign_pointer(lowering->plan, expr->right->type))) {
    left = untagged(lowering, left);
    right = untagged(lowering, right);
  }
  return compare_integers(lowering, expr->op, left, right, false);
}

LLVMValueRef lower_allocation(Lowering *lowering, const Expr *expr) {
  LLVMBuilderRef builder = lowering->builder;
  int64_t fixed = expr->type->pointer.target->size;
  LLVMValueRef size = expr->allocation.size ? lower_value(lowering, expr->allocation.size)
                                            : int64_value(lowering, fixed ? fixed : 1);
  set_location(lowering, expr->span.start);
  LLVMValueRef block = named(
      lowering, call_runtime_routine(lowering, "nest_allocate", lowering->pointer, VALUES(size)),
      "block");
  trace_allocation(lowering, block, expr);
  if (expr->allocation.variants) {
    Place field = header_field(lowering, block, offsetof(NestBlock, variants));
    store(
        lowering, field,
        LLVMConstInt(value_type(lowering, field.type), (uint16_t)expr->allocation.variants, false));
  }
  if (!gets_tag(lowering->plan, expr->type))
    return block;
  LLVMValueRef tag = LLVMBuildShl(builder, generation_of(lowering, block),
                                  int64_value(lowering, NEST_TAG_SHIFT), "tag");
  return LLVMBuildIntToPtr(builder, LLVMBuildOr(builder, bits_of(lowering, block), tag, ""),
                           lowering->pointer, "");
}

LLVMValueRef lower_selected_variant(Lowering *lowering, Expr *expr) {
  LLVMValueRef block = lower_target_address(lowering, expr->left, expr->checks);
  return load(lowering, header_field(lowering, block, offsetof(NestBlock, variants)));
}

void lower_dispose(Lowering *lowering, const Stmt *stmt) {
  LLVMValueRef pointer = lower_value(lowering, stmt->expr);
  LLVMBasicBlockRef done = NULL;
  if (!has_check(stmt->checks, CHECK_NIL)) {
    LLVMBasicBlockRef frees = new_block(lowering, "dispose");
    done = new_block(lowering, "disposed");
    LLVMBuildCondBr(lowering->builder, LLVMBuildIsNull(lowering->builder, pointer, ""), done,
                    frees);
    start_block(lowering, frees);
  }
  LLVMValueRef block = checked_address(lowering, stmt->expr, pointer, stmt->checks, "dispose");
  release_place(lowering, (Place){block, stmt->expr->type->pointer.target, POINTER_SIZE, NULL});
  set_location(lowering, stmt->span.start);
  call_runtime_routine(lowering, "nest_free", lowering->none, VALUES(block));
  if (done)
    start_block(lowering, done);
}
