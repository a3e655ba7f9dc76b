// The tree's types for ALGOL's, and the signatures of families.
#include "frontend/algol/translate/translator.h"

static Type *routine_type(Translator *translator, Type *result, Type *parameter, PassMode mode) {
  Builder *builder = &translator->builder;
  Signature signature = {.result = result};
  if (parameter) {
    const char *name = mode == PASS_VALUE ? "index" : "outcome";
    PUSH(builder->arena, signature.parameters,
         new_variable(builder, name, (Span){0}, parameter, STORAGE_PARAMETER));
    signature.parameters.items[0]->mode = mode;
  }
  return type_routine(builder->types, signature, ROUTINE_NESTED);
}

static void add_part(Translator *translator, Type *record, Part part, const char *name,
                     Type *type) {
  translator->parts[part] = add_last_field(translator->builder.types, record, name, type);
}

// Its names are what a run-time error shows.
static Type *shape_type(Builder *builder) {
  int count = shape_code((Shape){FORM_UNKNOWN, 0});
  Type *type = type_ordinal(builder->types, TYPE_ENUMERATION, (Range){0, count - 1}, 1);
  type->name = "shape";
  for (int code = 0; code < count; code++)
    PUSH(builder->arena, type->ordinal.enumerators,
         (Enumerator){shape_text(builder->arena, (Shape){code / BASE_COUNT, code % BASE_COUNT}),
                      code});
  return type;
}

static void start_descriptors(Translator *translator) {
  Types *types = translator->builder.types;
  Type *outcome = translator->outcome = type_new(types, TYPE_RECORD, 0, POINTER_SIZE);
  outcome->name = "outcome";
  add_part(translator, outcome, OUTCOME_NUMBER, "number", translator->values[BASE_REAL]);
  add_part(translator, outcome, OUTCOME_ADDRESS, "address", types->pointer);
  add_part(translator, outcome, OUTCOME_LABEL, "label", translator->values[BASE_LABEL]);
  Type *descriptor = translator->descriptor = type_new(types, TYPE_RECORD, 0, POINTER_SIZE);
  descriptor->name = "descriptor";
  add_part(translator, descriptor, DESCRIPTOR_SHAPE, "shape", shape_type(&translator->builder));
  add_part(translator, descriptor, DESCRIPTOR_ROUNDS, "rounds", types->boolean);
  add_part(translator, descriptor, DESCRIPTOR_RANK, "rank", translator->values[BASE_INTEGER]);
  add_part(translator, descriptor, DESCRIPTOR_ADDRESS, "address", types->pointer);
  add_part(translator, descriptor, DESCRIPTOR_BOUNDS, "bounds",
           translator->addresses[BASE_INTEGER]);
  add_part(translator, descriptor, DESCRIPTOR_THUNK, "thunk",
           routine_type(translator, types->none, outcome, PASS_REFERENCE));
  add_part(translator, descriptor, DESCRIPTOR_PROCEDURE, "procedure", translator->switches);
}

void start_types(Translator *translator) {
  Types *types = translator->builder.types;
  Type **values = translator->values;
  values[BASE_NONE] = types->none;
  values[BASE_INTEGER] = type_ordinal(types, TYPE_INTEGER, (Range){INT32_MIN, INT32_MAX}, 4);
  values[BASE_REAL] = values[BASE_UNKNOWN] = type_copy(types, types->real64);
  values[BASE_BOOLEAN] = types->boolean;
  values[BASE_LABEL] = routine_type(translator, types->none, NULL, PASS_VALUE);
  values[BASE_STRING] = type_copy(types, type_pointer_to(types, types->character));
  for (Base base = BASE_INTEGER; base <= BASE_STRING; base++) {
    if (base != BASE_BOOLEAN)
      values[base]->name = base_text(base);
    Type *address = translator->addresses[base] = type_plain_pointer_to(types, values[base]);
    translator->value_thunks[base] = routine_type(translator, values[base], NULL, PASS_VALUE);
    translator->address_thunks[base] = routine_type(translator, address, NULL, PASS_VALUE);
  }
  translator->switches =
      routine_type(translator, values[BASE_LABEL], values[BASE_INTEGER], PASS_VALUE);
  translator->switches->name = "switch";
  start_descriptors(translator);
}

Base base_of(const Translator *translator, const Expr *value) {
  Base base = BASE_NONE;
  while (translator->values[base] != value->type)
    base++;
  return base;
}

Type *array_with_bounds(Translator *translator, const char *name, Span span, Base base, int rank,
                        Storage storage, VariableList *bounds) {
  Builder *builder = &translator->builder;
  Type *integer = translator->values[BASE_INTEGER];
  for (int i = 0; i < 2 * rank; i++) {
    const char *bound = PHRASE(translator, rank == 1 ? "%s.%s" : "%s.%s%d", name,
                               i % 2 ? "high" : "low", i / 2 + 1);
    PUSH(builder->arena, *bounds, new_variable(builder, bound, span, integer, storage));
    LAST(*bounds)->is_bound = true;
  }
  Type *type = translator->values[base];
  for (int i = bounds->count - 2; rank--; i -= 2)
    type = type_doped_array(builder->types, integer, type, bounds->items[i], bounds->items[i + 1]);
  return type;
}

// ---- Signatures ----

Type *parameter_type(Translator *translator, Slot *slot) {
  Base base = slot->shape.base;
  switch (passing_of(slot)) {
  case PASSING_DESCRIPTOR: return translator->descriptor;
  case PASSING_VALUE_THUNK: return translator->value_thunks[base];
  case PASSING_ADDRESS_THUNK: return translator->address_thunks[base];
  default:
    return slot->shape.form == FORM_PROCEDURE ? family_type(translator, family_in(slot))
           : slot->shape.form == FORM_SWITCH  ? translator->switches
                                              : translator->values[base];
  }
}

static PassMode parameter_mode(const Translator *translator, const Slot *slot, bool by_value) {
  const Algol *algol = translator->algol;
  switch (passing_of(slot)) {
  case PASSING_DIRECT:
    return slot->shape.form == FORM_ARRAY && !by_value ? PASS_REFERENCE : PASS_VALUE;
  case PASSING_REFERENCE:
    return follows_option(algol, slot) && algol->settings->unmarked == UNMARKED_COPY_RESTORE
               ? PASS_COPY_RESTORE
               : PASS_REFERENCE;
  case PASSING_DESCRIPTOR: return PASS_CONSTANT;
  default: return PASS_NAME;
  }
}

static Variable *add_parameter(Translator *translator, Signature *signature, Slot *slot,
                               const Symbol *formal) {
  Builder *builder = &translator->builder;
  const char *name = formal ? formal->name->text : "unused";
  Span span = formal ? formal->span : (Span){0};
  Variable *parameter = new_variable(builder, name, span, NULL, STORAGE_PARAMETER);
  PUSH(builder->arena, signature->parameters, parameter);
  parameter->mode = parameter_mode(translator, slot, formal ? formal->by_value : !slot->by_name);
  parameter->type = slot->shape.form == FORM_ARRAY && passing_of(slot) == PASSING_DIRECT
                        ? array_with_bounds(translator, name, span, slot->shape.base, slot->rank,
                                            STORAGE_PARAMETER, &signature->parameters)
                        : parameter_type(translator, slot);
  return parameter;
}

Signature signature_for(Translator *translator, const Family *family, const Routine *routine) {
  Builder *builder = &translator->builder;
  Signature signature = {.result = translator->values[family->result]};
  if (family->is_uneven)
    PUSH(builder->arena, signature.parameters,
         new_variable(builder, "actuals", (Span){0}, translator->values[BASE_INTEGER],
                      STORAGE_PARAMETER));
  for (int i = 0; i < family->arity; i++) {
    Symbol *formal =
        routine && i < routine->formals->symbols.count ? routine->formals->symbols.items[i] : NULL;
    Variable *parameter = add_parameter(translator, &signature, slot_at(family, i), formal);
    if (formal) {
      formal->variable = parameter;
      formal->passing = passing_of(slot_at(family, i));
    }
  }
  return signature;
}

// A procedure may be passed to itself, so the type exists before its signature.
Type *family_type(Translator *translator, Family *family) {
  if (!family->type) {
    family->type = routine_type(translator, translator->values[family->result], NULL, PASS_VALUE);
    family->type->name = family->result
                             ? PHRASE(translator, "%s procedure", base_text(family->result))
                             : "procedure";
    family->type->routine.signature = signature_for(translator, family, NULL);
  }
  return family->type;
}
