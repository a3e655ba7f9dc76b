// Where things are: variables, fields, elements and the targets of pointers.
#include "lowering/access/access.h"
#include "lowering/ir/ir.h"

enum { ARRAY_ALIGNMENT = 16 };  // suits vector instructions
enum { LARGEST_COPIED = 1024 }; // in bytes: a table that never changes is known to every module

static LLVMValueRef static_storage(Lowering *lowering, const Variable *variable) {
  LLVMValueRef *storage = &lowering->storage[variable->id];
  if (*storage)
    return *storage;
  LLVMTypeRef type = storage_type(lowering, variable);
  if (variable->storage == STORAGE_EXTERNAL)
    return *storage = external_variable(lowering, variable->symbol, type);
  // The start value may hold the variable's own address, and has a type of its own.
  LLVMValueRef stand_in = *storage =
      variable->initial ? LLVMAddGlobal(lowering->module, type, "") : NULL;
  LLVMValueRef contents =
      variable->initial ? constant_memory(lowering, variable->initial) : LLVMConstNull(type);
  const char *name = variable->symbol
                         ? variable->symbol
                         : MESSAGE(lowering, "%s.%s", variable->owner->name, variable->name);
  const VariablePlan *facts = variable_plan(lowering->plan, variable);
  bool is_fixed = variable->initial && !facts->changed && !facts->exposed &&
                  !variable->type->counted && lowering->optimises;
  *storage = is_fixed && variable->type->size <= LARGEST_COPIED
                 ? private_constant(lowering, contents, name, variable->type->alignment)
                 : new_global(lowering, unique_name(lowering, name, 'v', variable->id), contents);
  LLVMSetGlobalConstant(*storage, variable->is_constant || is_fixed);
  bool is_large = variable->type->size >= ARRAY_ALIGNMENT;
  LLVMSetAlignment(*storage, is_large ? ARRAY_ALIGNMENT
                             : holds_address(lowering->plan, variable)
                                 ? POINTER_SIZE
                                 : (unsigned)variable->type->alignment);
  if (stand_in) {
    LLVMReplaceAllUsesWith(stand_in, *storage);
    LLVMDeleteGlobal(stand_in);
  }
  return *storage;
}

Place variable_storage(Lowering *lowering, const Variable *variable) {
  const VariablePlan *facts = variable_plan(lowering->plan, variable);
  Type *type = holds_address(lowering->plan, variable) ? lowering->types->pointer : variable->type;
  Place place = {NULL, type, type->alignment, variable_alias_tag(lowering, variable),
                 facts->is_widened};
  if (facts->home == HOME_RECORD) {
    const ProcedurePlan *owner = plan_of(lowering->plan, variable->owner);
    place.address = slot_address(lowering, owner, record_of(lowering, variable->owner),
                                 &owner->slots.items[facts->slot]);
    if (owner->record_home == FRAMES_HEAP && place.alignment > POINTER_SIZE)
      place.alignment = POINTER_SIZE;
  } else if (facts->home == HOME_FREE) {
    LLVMValueRef *storage = &lowering->storage[variable->id];
    if (!*storage) {
      *storage =
          named(lowering,
                new_alloca(lowering,
                           facts->is_widened ? lowering->int64 : storage_type(lowering, variable),
                           type->alignment, ""),
                "%s.slot", variable->name);
      PUSH(lowering->arena, lowering->frame.free_variables, variable);
    }
    place.address = *storage;
  } else {
    place.address = static_storage(lowering, variable);
  }
  return place;
}

// What an address leads to may lie in a packed record, so nothing is assumed of its alignment.
Place variable_place(Lowering *lowering, const Variable *variable) {
  Place storage = variable_storage(lowering, variable);
  if (!holds_address(lowering->plan, variable))
    return storage;
  return (Place){named(lowering, load(lowering, storage), "%s.address", variable->name),
                 variable->type, 1, NULL};
}

static LLVMValueRef bound_value(Lowering *lowering, const Variable *bound) {
  if (!bound)
    return int64_value(lowering, 0);
  return widen(lowering,
               named(lowering, load(lowering, variable_place(lowering, bound)), "%s", bound->name),
               bound->type);
}

static LLVMValueRef count_between(Lowering *lowering, LLVMValueRef low, LLVMValueRef high) {
  LLVMValueRef distance = LLVMBuildSub(lowering->builder, high, low, "");
  LLVMValueRef count = LLVMBuildAdd(lowering->builder, distance, int64_value(lowering, 1), "count");
  if (LLVMIsAConstant(low)) // then the bounds are fixed, or `high` is one less than a length
    return count;
  return call_intrinsic(lowering, "llvm.smax", lowering->int64,
                        VALUES(count, int64_value(lowering, 0)));
}

LLVMValueRef size_of_type(Lowering *lowering, const Type *type) {
  if (!has_dope_vector(type))
    return int64_value(lowering, type->size);
  LLVMValueRef low = bound_value(lowering, type->array.low);
  LLVMValueRef count = count_between(lowering, low, bound_value(lowering, type->array.high));
  return LLVMBuildNSWMul(lowering->builder, count, size_of_type(lowering, type->array.element),
                         "size");
}

void reserve_storage(Lowering *lowering, const Variable *array, LLVMValueRef size) {
  LLVMValueRef elements = LLVMBuildArrayAlloca(lowering->builder, lowering->int8, size, "elements");
  LLVMSetAlignment(elements, ARRAY_ALIGNMENT);
  store(lowering, variable_storage(lowering, array), elements);
}

// As a real, which cannot overflow.
static LLVMValueRef rough_size(Lowering *lowering, const Type *type) {
  LLVMBuilderRef builder = lowering->builder;
  LLVMTypeRef real = value_type(lowering, lowering->types->real64);
  if (!has_dope_vector(type))
    return LLVMConstReal(real, (double)type->size);
  LLVMValueRef low = LLVMBuildSIToFP(builder, bound_value(lowering, type->array.low), real, "");
  LLVMValueRef high = LLVMBuildSIToFP(builder, bound_value(lowering, type->array.high), real, "");
  LLVMValueRef count =
      LLVMBuildFAdd(builder, LLVMBuildFSub(builder, high, low, ""), LLVMConstReal(real, 1), "");
  count = LLVMBuildSelect(builder, LLVMBuildFCmp(builder, LLVMRealOGE, high, low, ""), count,
                          LLVMConstNull(real), "");
  return LLVMBuildFMul(builder, count, rough_size(lowering, type->array.element), "");
}

void lower_reserve(Lowering *lowering, const Stmt *stmt) {
  const Variable *array = stmt->expr->variable;
  LLVMValueRef size = rough_size(lowering, array->type);
  LLVMValueRef limit = LLVMConstReal(LLVMTypeOf(size), (double)lowering->plan->options->stack_size);
  require(lowering, LLVMBuildFCmp(lowering->builder, LLVMRealOLT, size, limit, "fits"),
          (Failure){NEST_ERROR_STACK,
                    stmt->expr->span,
                    MESSAGE(lowering,
                            "stack overflow: the array %s needs " SHOW
                            " bytes; --stack=SIZE sets the limit",
                            array->name),
                    {{size, lowering->types->real64}}});
  open_region(lowering, stmt);
  lowering->frame.region->stack_mark =
      call_intrinsic(lowering, "llvm.stacksave", lowering->pointer, NULL, 0);
  reserve_storage(lowering, array, size_of_type(lowering, array->type));
  clear_bytes(lowering, variable_place(lowering, array));
}

static int alignment_at(int alignment, int64_t offset) {
  int64_t bits = alignment | offset;
  return (int)(bits & -bits);
}

// ---- Elements ----

typedef struct {
  Place first;            // the place of the first element
  LLVMValueRef low, high; // `high` is null if only `counted` knows it
  LLVMValueRef counted;
} Elements;

static Place find_place(Lowering *lowering, Expr *expr, bool will_change);

static Elements find_elements(Lowering *lowering, const Expr *expr, bool will_change) {
  Expr *base = expr->index.base;
  const Type *type = base->type;
  Elements elements = {{NULL, expr->type, 1, NULL},
                       int64_value(lowering, type->kind == TYPE_STRING)};
  if (type->kind == TYPE_POINTER) {
    elements.first.address = lower_target_address(lowering, base, expr->checks);
  } else if (type->kind == TYPE_STRING && will_change && is_place(base) && !expr->is_unshared) {
    elements.first.address = elements.counted =
        call_runtime_routine(lowering, "nest_string_unique", lowering->pointer,
                             VALUES(lower_target(lowering, base).address));
  } else if (is_counted_pointer(type)) {
    elements.first.address = elements.counted =
        has_effects(expr->index.index) ? lower_kept(lowering, base) : lower_value(lowering, base);
  } else {
    Place array = find_place(lowering, base, will_change);
    elements.first.address = array.address;
    elements.first.alignment =
        alignment_at(array.alignment, has_dope_vector(expr->type) ? 1 : expr->type->size);
    if (has_dope_vector(type)) {
      elements.low = bound_value(lowering, type->array.low);
      elements.high = has_open_check(expr) ? bound_value(lowering, type->array.high) : NULL;
    } else {
      Range bounds = index_bounds(type);
      elements.low = int64_value(lowering, (int64_t)bounds.low);
      elements.high = int64_value(lowering, (int64_t)bounds.high);
    }
  }
  return elements;
}

static void check_index(Lowering *lowering, const Expr *expr, const Elements *elements,
                        LLVMValueRef index, LLVMValueRef offset) {
  LLVMBuilderRef builder = lowering->builder;
  const Type *array = expr->index.base->type;
  const Type *shown = expr->index.index->type;
  bool is_fixed = lives_in_memory(array) && !has_dope_vector(array);
  if (array->kind == TYPE_POINTER)
    return;
  LLVMValueRef count = elements->counted ? counted_length(lowering, elements->counted)
                                         : count_between(lowering, elements->low, elements->high);
  LLVMBasicBlockRef inside =
      begin_failure(lowering, LLVMBuildICmp(builder, LLVMIntULT, offset, count, "in_bounds"));
  const char *name = source_text(lowering, expr->index.base->span);
  Failure failure = {NEST_ERROR_RANGE, expr->index.index->span, NULL, {{index, shown}}};
  if (is_fixed) {
    failure.message = MESSAGE(lowering, "index " SHOW " is outside %s[%s]", name,
                              range_text(lowering->arena, shown, index_bounds(array)));
  } else {
    const Type *bound = shown->kind == TYPE_INTEGER ? lowering->types->int64 : shown;
    LLVMValueRef end = LLVMBuildAdd(builder, elements->low, count, "");
    failure.message = MESSAGE(lowering, "index " SHOW " is outside %s[" SHOW ".." SHOW "]", name);
    failure.values[1] = (Shown){elements->low, bound};
    failure.values[2] = (Shown){LLVMBuildSub(builder, end, int64_value(lowering, 1), ""), bound};
  }
  fail(lowering, failure, inside);
}

static Place element_place(Lowering *lowering, const Expr *expr, bool will_change) {
  LLVMBuilderRef builder = lowering->builder;
  // The index goes first if it may replace the string or array that is being changed.
  bool index_first = will_change && is_counted_pointer(expr->index.base->type) &&
                     !has_effects(expr->index.base) && has_effects(expr->index.index);
  LLVMValueRef index = index_first ? lower_int64(lowering, expr->index.index) : NULL;
  Elements elements = find_elements(lowering, expr, will_change);
  index = index ? index : lower_int64(lowering, expr->index.index);
  LLVMValueRef offset =
      LLVMIsNull(elements.low)
          ? index
          : (expr->is_exact ? LLVMBuildNSWSub : LLVMBuildSub)(builder, index, elements.low, "");
  if (has_open_check(expr))
    check_index(lowering, expr, &elements, index, offset);
  Place place = elements.first;
  LLVMTypeRef stride = memory_type(lowering, expr->type);
  if (has_dope_vector(expr->type)) {
    offset = LLVMBuildNSWMul(builder, offset, size_of_type(lowering, expr->type), "");
    stride = lowering->int8;
  }
  // Pointer arithmetic may step outside its block and back.
  bool is_free = expr->index.base->type->kind == TYPE_POINTER;
  place.address = (is_free ? LLVMBuildGEP2 : LLVMBuildInBoundsGEP2)(builder, stride, place.address,
                                                                    &offset, 1, "element");
  return place;
}

// ---- Any place ----

static Place place_for_value(Lowering *lowering, Expr *expr) {
  Type *type = expr->type;
  if (lives_in_memory(type) && expr->kind == EXPR_CALL)
    return (Place){lower_call(lowering, expr), type, type->alignment, NULL};
  if (lives_in_memory(type) && expr->kind == EXPR_JOIN)
    return lower_short_join(lowering, expr);
  if (lives_in_memory(type) && expr->kind == EXPR_CONVERT)
    return lower_place(lowering, expr->left);
  if (lives_in_memory(type) && expr->kind != EXPR_ZERO)
    return (Place){constant_address(lowering, expr), type, type->alignment, NULL};
  LLVMValueRef value = lives_in_memory(type) ? NULL : lower_owned(lowering, expr);
  Place place = new_scratch(lowering, type);
  if (value)
    store(lowering, place, value);
  else
    clear_bytes(lowering, place);
  return place;
}

static Place find_place(Lowering *lowering, Expr *expr, bool will_change) {
  Place place = {0};
  switch (expr->kind) {
  case EXPR_VARIABLE: return variable_place(lowering, expr->variable);
  case EXPR_INDEX: return element_place(lowering, expr, will_change);
  case EXPR_DEREFERENCE:
    return (Place){lower_target_address(lowering, expr->left, expr->checks), expr->type, 1, NULL};
  case EXPR_FIELD: {
    const Field *field = expr->field.field;
    place = find_place(lowering, expr->field.record, will_change);
    if (field->offset)
      place.address = named(lowering, byte_offset(lowering, place.address, field->offset),
                            "%s.field", field->name);
    place.alignment = alignment_at(place.alignment, field->offset);
    break;
  }
  case EXPR_REINTERPRET: place = find_place(lowering, expr->left, will_change); break;
  case EXPR_SEQUENCE:
    lower_stmt(lowering, expr->sequence.first);
    return find_place(lowering, expr->sequence.value, will_change);
  default: return place_for_value(lowering, expr);
  }
  place.type = expr->type;
  return place;
}

static Place tagged_place(Lowering *lowering, Expr *expr, bool will_change) {
  Place place = find_place(lowering, expr, will_change);
  place.alias_tag = alias_tag(lowering, expr);
  if (!lives_in_memory(place.type) && place.alignment > place.type->alignment)
    place.alignment = place.type->alignment;
  return place;
}

Place lower_place(Lowering *lowering, Expr *expr) {
  return tagged_place(lowering, expr, false);
}

Place lower_target(Lowering *lowering, Expr *expr) {
  return tagged_place(lowering, expr, true);
}
