// Assignment.
#include "lowering/ir/ir.h"

void initialise_copy(Lowering *lowering, Place target, Place source) {
  if (target.type->kind == TYPE_SHORT_STRING && target.type->size > 64) {
    LLVMValueRef length =
        widen(lowering, load(lowering, (Place){source.address, lowering->types->uint8, 1, NULL}),
              lowering->types->uint8);
    call_runtime_routine(lowering, "nest_short_assign", lowering->none,
                         VALUES(target.address, int64_value(lowering, target.type->size - 1),
                                byte_offset(lowering, source.address, 1), length));
    return;
  }
  copy_bytes(lowering, target, source, false);
  retain_place(lowering, target);
}

Place lower_snapshot(Lowering *lowering, Expr *expr) {
  Place source = lower_place(lowering, expr);
  const Variable *variable = root_variable(expr);
  if (!is_place(expr) || has_dope_vector(expr->type) ||
      (variable && is_private(lowering->plan, variable) && variable->is_temporary))
    return source;
  Place copy = new_scratch(lowering, expr->type);
  initialise_copy(lowering, copy, source);
  return copy;
}

// ---- Small records ----

enum { MOST_PARTS = 5 };

typedef struct {
  Field *field; // null for padding
  int64_t offset;
  Type *type;
} Part;

static Type *word_of_size(Types *types, int64_t size) {
  return size >= 8   ? types->uint64
         : size >= 4 ? types->uint32
         : size >= 2 ? types->uint16
                     : types->uint8;
}

// Gives how many there are, or 0 if the type is not a record of a few scalars.
static int find_parts(Types *types, const Type *record, Part *parts) {
  if (record->kind != TYPE_RECORD || record->counted || record->record.variants)
    return 0;
  int count = 0;
  int next = 0;
  for (int64_t offset = 0; offset < record->size; offset += parts[count++].type->size) {
    Field *field = next < record->record.fields.count ? record->record.fields.items[next] : NULL;
    int64_t gap = (field ? field->offset : record->size) - offset;
    if (count == MOST_PARTS || gap < 0)
      return 0;
    if (gap || !field) {
      parts[count] = (Part){NULL, offset, word_of_size(types, gap & -gap)};
      continue;
    }
    Type *type = field->type;
    bool is_plain =
        type->kind == TYPE_POINTER || (type->kind == TYPE_REAL && type->real <= REAL_DOUBLE);
    if (!is_plain && !is_ordinal(type))
      return 0;
    parts[count] = (Part){field, offset, is_plain ? type : word_of_size(types, type->size)};
    next++;
  }
  return count;
}

// `record` is null if the place may be any.
static Place part_of(Lowering *lowering, Place whole, Expr *record, Part part) {
  Expr field = {.kind = EXPR_FIELD,
                .type = part.field ? part.field->type : NULL,
                .field = {record, part.field}};
  LLVMValueRef tag = !record      ? NULL
                     : part.field ? alias_tag(lowering, &field)
                                  : padding_alias_tag(lowering, record);
  return (Place){byte_offset(lowering, whole.address, part.offset), part.type, 1, tag};
}

// Unlike a copy of bytes, this can stay in registers, says what it overlaps, and does not wait for
// the stores that have just set single fields. Unless `holds` is null or true, it copies the
// target.
static bool assign_in_parts(Lowering *lowering, Expr *target, Expr *value, LLVMValueRef holds) {
  Part parts[MOST_PARTS];
  int count = lowering->optimises && target->type == value->type && !is_constant(value)
                  ? find_parts(lowering->types, target->type, parts)
                  : 0;
  if (!count)
    return false;
  LLVMValueRef values[MOST_PARTS];
  Place source = lower_place(lowering, value);
  if (holds)
    source.address = LLVMBuildSelect(lowering->builder, holds, source.address,
                                     lower_target(lowering, target).address, "");
  for (int i = 0; i < count; i++)
    values[i] = load(lowering, part_of(lowering, source, holds ? NULL : value, parts[i]));
  Place place = lower_target(lowering, target);
  for (int i = 0; i < count; i++)
    store(lowering, part_of(lowering, place, target, parts[i]), values[i]);
  return true;
}

// ---- Any value ----

static void assign_memory(Lowering *lowering, Expr *target, Expr *value) {
  if (value->kind == EXPR_ZERO) {
    Place place = lower_target(lowering, target);
    release_place(lowering, place);
    clear_bytes(lowering, place);
    return;
  }
  // Releasing the old value may free the memory that holds the new one.
  bool is_fragile = value->type->counted && !root_variable(value);
  Place source = is_fragile || has_effects(target) ? lower_snapshot(lowering, value)
                                                   : lower_place(lowering, value);
  Place place = lower_target(lowering, target);
  retain_place(lowering, source);
  release_place(lowering, place);
  // Values of one type are the same or apart, which memcpy allows; overlays can be neither.
  copy_bytes(lowering, place, source, lies_in_overlay(target) || lies_in_overlay(value));
}

bool lower_choice(Lowering *lowering, const Stmt *choice) {
  Expr *target = choice->branch.then->assign.target;
  Expr *value = choice->branch.then->assign.value;
  LLVMValueRef holds = lower_value(lowering, choice->branch.condition);
  if (lives_in_memory(target->type))
    return assign_in_parts(lowering, target, value, holds);
  LLVMValueRef new_value = lower_value(lowering, value);
  Place place = lower_target(lowering, target);
  if (place.type->kind == TYPE_BOOLEAN) { // an old value keeps its bits
    new_value = to_stored(lowering, new_value, place.type);
    place.type = word_of_size(lowering->types, place.type->size);
  }
  store(lowering, place,
        LLVMBuildSelect(lowering->builder, holds, new_value, load(lowering, place), ""));
  return true;
}

void lower_assignment(Lowering *lowering, Expr *target, Expr *value) {
  const Type *type = target->type;
  if (type->kind == TYPE_SET && lower_set_update(lowering, target, value))
    return;
  if ((type->kind == TYPE_STRING || type->kind == TYPE_SHORT_STRING) &&
      lower_string_update(lowering, target, value))
    return;
  if (lives_in_memory(type)) {
    if (!assign_in_parts(lowering, target, value, NULL))
      assign_memory(lowering, target, value);
    return;
  }
  // A reference that is held while the target is found must not be lost if that unwinds.
  bool may_be_lost = type->counted && (has_effects(target) || (lowering->frame.region->is_guarded &&
                                                               target->kind != EXPR_VARIABLE));
  LLVMValueRef new_value = may_be_lost ? lower_kept(lowering, value) : lower_owned(lowering, value);
  Place place = lower_target(lowering, target);
  if (may_be_lost)
    retain_value(lowering, new_value, type);
  LLVMValueRef old = type->counted ? load(lowering, place) : NULL;
  store(lowering, place, new_value);
  if (old)
    release_value(lowering, old, type);
}
