// Loads, stores and copies, and memory for intermediate values.
#include "lowering/ir/ir.h"

static LLVMValueRef describe_access(Lowering *lowering, LLVMValueRef access, Place place) {
  LLVMSetAlignment(access, (unsigned)place.alignment);
  if (place.alias_tag)
    set_metadata(lowering, access, "tbaa", place.alias_tag);
  return access;
}

bool is_converted_in_memory(const Type *type) {
  return type->kind == TYPE_BOOLEAN || (type->kind == TYPE_REAL && type->real > REAL_EXTENDED);
}

LLVMValueRef from_stored(Lowering *lowering, LLVMValueRef stored, const Type *type) {
  return type->kind == TYPE_BOOLEAN
             ? LLVMBuildIsNotNull(lowering->builder, stored, "")
             : LLVMBuildSIToFP(lowering->builder, stored, value_type(lowering, type), "");
}

// The wider booleans are those of other languages, where true has all its bits set.
LLVMValueRef to_stored(Lowering *lowering, LLVMValueRef value, const Type *type) {
  return type->kind == TYPE_BOOLEAN
             ? resize_integer(lowering, value, memory_type(lowering, type), type->size > 1)
             : nearest_integer(lowering, value);
}

LLVMValueRef load(Lowering *lowering, Place place) {
  const Type *type = place.type;
  bool converts = is_converted_in_memory(type);
  LLVMTypeRef stored = place.is_widened ? lowering->int64
                       : converts       ? memory_type(lowering, type)
                                        : value_type(lowering, type);
  LLVMValueRef value = describe_access(
      lowering, LLVMBuildLoad2(lowering->builder, stored, place.address, ""), place);
  if (place.is_widened)
    return narrow_exactly(lowering, value, type);
  return converts ? from_stored(lowering, value, type) : value;
}

void store(Lowering *lowering, Place place, LLVMValueRef value) {
  const Type *type = place.type;
  if (is_converted_in_memory(type))
    value = to_stored(lowering, value, type);
  else if (place.is_widened)
    value = widen(lowering, value, type);
  describe_access(lowering, LLVMBuildStore(lowering->builder, value, place.address), place);
}

void copy_bytes(Lowering *lowering, Place target, Place source, bool may_overlap) {
  (may_overlap ? LLVMBuildMemMove : LLVMBuildMemCpy)(
      lowering->builder, target.address, (unsigned)target.alignment, source.address,
      (unsigned)source.alignment, size_of_type(lowering, target.type));
}

void clear_bytes(Lowering *lowering, Place place) {
  if (lives_in_memory(place.type))
    LLVMBuildMemSet(lowering->builder, place.address, LLVMConstNull(lowering->int8),
                    size_of_type(lowering, place.type), (unsigned)place.alignment);
  else
    store(lowering, place, LLVMConstNull(value_type(lowering, place.type)));
}

// A counted scratch is zero whenever it is not in use, so unwinding can release them all.
static Scratch *add_scratch(Lowering *lowering, Type *type) {
  Frame *frame = &lowering->frame;
  Place place = {new_alloca(lowering, memory_type(lowering, type), type->alignment, "temporary"),
                 type, type->alignment, NULL};
  if (type->counted) {
    LLVMBuilderRef builder = lowering->builder;
    lowering->builder = lowering->alloca_builder;
    clear_bytes(lowering, place);
    lowering->builder = builder;
  }
  PUSH(lowering->arena, frame->scratch, (Scratch){place, false});
  return &LAST(frame->scratch);
}

Place new_scratch(Lowering *lowering, Type *type) {
  enum { SEARCH_LIMIT = 64 };
  Frame *frame = &lowering->frame;
  Scratch *found = NULL;
  for (int i = frame->scratch.count - 1; i >= 0 && i >= frame->scratch.count - SEARCH_LIMIT; i--)
    if (!frame->scratch.items[i].in_use && frame->scratch.items[i].place.type == type)
      found = &frame->scratch.items[i];
  found = found ? found : add_scratch(lowering, type);
  found->in_use = true;
  PUSH(lowering->arena, frame->scratch_in_use, (int)(found - frame->scratch.items));
  return found->place;
}

int scratch_mark(const Lowering *lowering) {
  return lowering->frame.scratch_in_use.count;
}

void release_scratch(Lowering *lowering, int mark) {
  Frame *frame = &lowering->frame;
  while (frame->scratch_in_use.count > mark) {
    Scratch *scratch =
        &frame->scratch.items[frame->scratch_in_use.items[--frame->scratch_in_use.count]];
    scratch->in_use = false;
    empty_place(lowering, scratch->place);
  }
}
