#include "lowering/plan/punning.h"

ScalarClass scalar_class(const Type *type) {
  if (is_ordinal(type))
    return (ScalarClass)(CLASS_BYTE + __builtin_ctzll((uint64_t)type->size));
  switch (type->kind) {
  case TYPE_REAL: return CLASS_REAL;
  case TYPE_SET: return CLASS_SET;
  case TYPE_STRING: return CLASS_STRING;
  case TYPE_DYNAMIC_ARRAY: return CLASS_DYNAMIC_ARRAY;
  default: return CLASS_POINTER;
  }
}

static const Type *root_of(const Type *type) {
  while (type->kind == TYPE_RECORD && type->record.base)
    type = type->record.base;
  return type;
}

static bool extends_or_is_extended(const Expr *cast) {
  return root_of(cast->type) == root_of(cast->left->type);
}

bool lies_in_overlay(const Expr *place) {
  for (; place; place = enclosing_place(place))
    if ((place->kind == EXPR_REINTERPRET && !extends_or_is_extended(place)) ||
        (place->kind == EXPR_FIELD && place->field.field->variant))
      return true;
  return false;
}

// A variable is only ever reached by name as what it is. Arrays that are made alike may stand for
// each other, and one with a dope vector for any.
bool may_overlap_anything(const Plan *plan, const Expr *place) {
  while (place->kind == EXPR_SEQUENCE)
    place = place->sequence.value;
  if (lives_in_memory(place->type) || place->type->kind == TYPE_VOID || lies_in_overlay(place))
    return true;
  if (place->kind == EXPR_FIELD)
    return plan->punned_fields[place->field.field->id];
  if (place->kind == EXPR_VARIABLE &&
      (!is_reference(place->variable) || stands_for_variable(plan, place)))
    return false;
  const Type *array = place->kind == EXPR_INDEX ? place->index.base->type : NULL;
  unsigned classes = array && array->kind != TYPE_POINTER ? plan->punned_elements[array->kind]
                                                          : plan->punned_scalars;
  for (int kind = 0; array && has_dope_vector(array) && kind < TYPE_KIND_COUNT; kind++)
    classes |= plan->punned_elements[kind];
  return classes >> scalar_class(place->type) & 1;
}

// Records that extend one another are one family, whose pointers mix freely.
static TypePlan *family_of(const Plan *plan, const Type *target) {
  return &plan->types[root_of(target)->id];
}

// Memory of some other type may be seen as this one. The same then goes for what it points to.
static void pun(Plan *plan, const Type *type) {
  TypePlan *facts = &plan->types[type->id];
  if (facts->punned || type->kind == TYPE_VOID)
    return;
  facts->punned = true;
  if (type->kind == TYPE_RECORD) {
    FOR_EACH (field, type->record.fields) {
      plan->punned_fields[(*field)->id] = true;
      pun(plan, (*field)->type);
    }
    return;
  }
  if (type->kind == TYPE_ARRAY || type->kind == TYPE_DYNAMIC_ARRAY) {
    pun(plan, type->array.element);
    if (!lives_in_memory(type->array.element))
      plan->punned_elements[type->kind] |= 1U << scalar_class(type->array.element);
  }
  if (type->kind == TYPE_POINTER) {
    family_of(plan, type->pointer.target)->foreign = true;
    pun(plan, type->pointer.target);
  }
  if (type->kind == TYPE_SHORT_STRING || type->kind == TYPE_STRING) {
    plan->punned_elements[type->kind] = 1U << CLASS_BYTE;
    plan->punned_scalars |= 1U << CLASS_BYTE;
  }
  if (!lives_in_memory(type))
    plan->punned_scalars |= 1U << scalar_class(type);
}

static void untag(Plan *plan, const Type *type) {
  if (type->kind == TYPE_POINTER)
    family_of(plan, type->pointer.target)->untagged =
        family_of(plan, type->pointer.target)->foreign = true;
  else if (type->kind == TYPE_ARRAY)
    untag(plan, type->array.element);
  else if (type->kind == TYPE_RECORD)
    FOR_EACH (field, type->record.fields)
      untag(plan, (*field)->type);
}

// C code follows the pointers that it is given, and those that they lead to.
static void show_to_c(Plan *plan, const Type *type) {
  pun(plan, type);
  if (type->kind == TYPE_POINTER && !family_of(plan, type->pointer.target)->untagged) {
    untag(plan, type);
    show_to_c(plan, type->pointer.target);
  } else if (type->kind == TYPE_ARRAY) {
    show_to_c(plan, type->array.element);
  } else if (type->kind == TYPE_RECORD) {
    FOR_EACH (field, type->record.fields)
      show_to_c(plan, (*field)->type);
  }
}

void note_signature(Plan *plan, const Signature *signature) {
  if (!signature->follows_c)
    return;
  show_to_c(plan, signature->result);
  FOR_EACH (parameter, signature->parameters)
    show_to_c(plan, (*parameter)->type);
}

// Bytes from anywhere may be put in its place.
static void pun_pointers_in(Plan *plan, const Type *type) {
  TypePlan *facts = &plan->types[type->id];
  if (facts->is_overwritten)
    return;
  facts->is_overwritten = true;
  if (type->kind == TYPE_POINTER)
    pun(plan, type);
  else if (type->kind == TYPE_ARRAY)
    pun_pointers_in(plan, type->array.element);
  else if (type->kind == TYPE_RECORD)
    FOR_EACH (field, type->record.fields)
      pun_pointers_in(plan, (*field)->type);
}

// Filling makes no pointer that can be followed, and a move between like places no new kind.
static bool keeps_types(const Expr *call) {
  Expr *const *arguments = call->call.arguments.items;
  return is_routine(call->call.procedure, "nest_fill") ||
         (is_routine(call->call.procedure, "nest_move") &&
          arguments[0]->type == arguments[1]->type);
}

static void note_call(Plan *plan, const Expr *call) {
  const Signature *signature = call_signature(call);
  note_signature(plan, signature);
  if (call->call.procedure && call->call.procedure->symbol && call->type->kind == TYPE_POINTER)
    pun(plan, call->type);
  for (int i = 0; i < call->call.arguments.count; i++) {
    const Expr *argument = call->call.arguments.items[i];
    const Type *formal = signature->parameters.items[i]->type;
    if (formal->kind == TYPE_VOID && takes_place(signature->parameters.items[i]) &&
        !keeps_types(call)) {
      pun_pointers_in(plan, argument->type);
      plan->has_infinities |= is_routine(call->call.procedure, "nest_move") &&
                              argument->type->kind == TYPE_REAL && argument->kind == EXPR_VARIABLE;
    }
    if (formal->kind == TYPE_VOID && signature->follows_c)
      show_to_c(plan, argument->type);
    // A single variable may be passed as an array, and so may whatever a pointer leads to.
    while (argument->kind == EXPR_SEQUENCE)
      argument = argument->sequence.value;
    if (has_dope_vector(formal) && argument->type->kind != TYPE_ARRAY &&
        (argument->kind != EXPR_INDEX || argument->index.base->type->kind == TYPE_POINTER))
      pun(plan, formal);
  }
}

static bool same_target(const Plan *plan, const Type *a, const Type *b) {
  return a->kind == TYPE_POINTER && b->kind == TYPE_POINTER &&
         family_of(plan, a->pointer.target) == family_of(plan, b->pointer.target);
}

bool are_related(const Plan *plan, const Type *a, const Type *b) {
  return same_target(plan, a, b) || family_of(plan, a) == family_of(plan, b);
}

// A routine that is called as if it had another signature takes each argument for another type.
static void note_routine_cast(Plan *plan, const Type *own, const Type *other) {
  if (own->kind != TYPE_ROUTINE)
    return;
  const Signature *signature = &own->routine.signature;
  const Signature *claimed = other->kind == TYPE_ROUTINE ? &other->routine.signature : NULL;
  if (!claimed || claimed->result != signature->result)
    pun_pointers_in(plan, signature->result);
  for (int i = 0; i < signature->parameters.count; i++) {
    const Variable *parameter = signature->parameters.items[i];
    const Type *given =
        claimed && i < claimed->parameters.count ? claimed->parameters.items[i]->type : NULL;
    if (given != parameter->type && !(given && same_target(plan, given, parameter->type)))
      (takes_place(parameter) || lives_in_memory(parameter->type) ? pun : pun_pointers_in)(
          plan, parameter->type);
  }
}

static bool overlays_other_pointer(const Plan *plan, const Type *record, const Field *pointer) {
  FOR_EACH (field, record->record.fields)
    if ((*field)->offset == pointer->offset && (*field)->type->kind == TYPE_POINTER &&
        !same_target(plan, (*field)->type, pointer->type))
      return true;
  return false;
}

// Programs overlay a pointer with a number of its size in order to compute with it.
static bool overlays_number(const Type *record, const Field *pointer) {
  FOR_EACH (field, record->record.fields)
    if ((*field)->offset == pointer->offset && (*field)->type->size == POINTER_SIZE &&
        (*field)->type->kind == TYPE_INTEGER)
      return true;
  return false;
}

static void note_field(Plan *plan, const Type *record, const Field *field) {
  const Type *base = record->record.base;
  plan->types[record->id].has_own_field_used |=
      base && (!base->record.fields.count || field->offset > LAST(base->record.fields)->offset);
  if (!field->variant || field->type->kind != TYPE_POINTER)
    return;
  if (field->variant->part->tag && !overlays_other_pointer(plan, record, field))
    family_of(plan, field->type->pointer.target)->foreign = true;
  else
    pun(plan, field->type);
  if (!field->variant->part->tag && overlays_number(record, field))
    untag(plan, field->type);
}

void note_punning(Plan *plan, const Expr *expr) {
  if (expr->kind == EXPR_CONVERT || expr->kind == EXPR_REINTERPRET) {
    note_routine_cast(plan, expr->left->type, expr->type);
    note_routine_cast(plan, expr->type, expr->left->type);
  }
  switch (expr->kind) {
  case EXPR_FIELD: note_field(plan, expr->field.record->type, expr->field.field); break;
  case EXPR_CALL: note_call(plan, expr); break;
  case EXPR_ROUTINE: note_signature(plan, &expr->routine->signature); break;
  case EXPR_STRING:
  case EXPR_ADDRESS:
    if (expr->type->kind != TYPE_POINTER || expr->type->pointer.is_plain ||
        expr->type->pointer.target->kind == TYPE_VOID)
      break;
    family_of(plan, expr->type->pointer.target)->foreign = true;
    if (expr->kind == EXPR_STRING ||
        family_of(plan, expr->left->type) != family_of(plan, expr->type->pointer.target))
      pun(plan, expr->type->pointer.target);
    break;
  case EXPR_CONVERT:
    if (expr->type->kind == TYPE_POINTER && expr->type->pointer.target->kind != TYPE_VOID &&
        !same_target(plan, expr->type, expr->left->type)) {
      family_of(plan, expr->type->pointer.target)->foreign = true;
      pun(plan, expr->type->pointer.target);
    }
    break;
  case EXPR_REINTERPRET:
    plan->has_infinities |= expr->type->kind == TYPE_REAL && is_ordinal(expr->left->type);
    // The cast itself is known to overlap anything; what is reached through it is not.
    if (expr->type->kind == TYPE_POINTER && expr->left->type->kind == TYPE_POINTER) {
      const Type *targets[] = {expr->type->pointer.target, expr->left->type->pointer.target};
      for (int i = 0; i < 2 && !same_target(plan, expr->type, expr->left->type); i++) {
        family_of(plan, targets[i])->foreign = true;
        pun(plan, targets[i]);
      }
    } else if ((!is_ordinal(expr->type) || !is_ordinal(expr->left->type)) &&
               family_of(plan, expr->type) != family_of(plan, expr->left->type)) {
      pun(plan, expr->type);
      untag(plan, expr->left->type);
    }
    break;
  default: break;
  }
}

// Programs reach a class's private fields by a cast to another with the same layout, of which
// they make no object.
void find_stand_in_classes(Plan *plan) {
  bool *is_made = NEW_ARRAY(&plan->program->arena, bool, plan->program->types.count);
  FOR_EACH (class, plan->program->classes)
    if (!(*class)->table || variable_plan(plan, (*class)->table)->used)
      for (const Type *type = (*class)->record; type && !is_made[type->id];
           type = type->record.base)
        is_made[type->id] = true;
  FOR_EACH (class, plan->program->classes) {
    const Type *record = (*class)->record;
    if (!(*class)->in_library && !is_made[record->id] &&
        plan->types[record->id].has_own_field_used) {
      pun(plan, record);
      plan->mixes_classes = true;
    }
  }
}

void note_reference(Plan *plan, const Expr *place) {
  if (lies_in_overlay(place))
    pun(plan, place->type);
}

// Memory from GetMem, for one, is often shorter than the array that it is taken for.
bool may_be_cut_short(const Plan *plan, const Expr *array) {
  const Variable *root = root_variable(array);
  if (!lives_in_memory(array->type) || has_dope_vector(array->type) ||
      (root && !is_reference(root) && !lies_in_overlay(array)))
    return false;
  return !root || lies_in_overlay(array) || plan->types[array->type->id].punned;
}

// Only a record type is known by its identity: pointers to others mix where they are made alike.
bool is_foreign_pointer(const Plan *plan, const Type *pointer) {
  const Type *target = pointer->pointer.target;
  return target->kind != TYPE_RECORD || family_of(plan, target)->foreign;
}

bool gets_tag(const Plan *plan, const Type *pointer) {
  return plan->has_tags && !family_of(plan, pointer->pointer.target)->untagged;
}
