// Types, in the forms that gdb's Pascal mode prints well.
#include "lowering/ir/debug.h"

enum { // DWARF's encodings and tags
  DW_ATE_BOOLEAN = 2,
  DW_ATE_FLOAT = 4,
  DW_ATE_SIGNED = 5,
  DW_ATE_UNSIGNED = 7,
  DW_ATE_UNSIGNED_CHAR = 8,
  DW_TAG_STRUCTURE_TYPE = 0x13,
};

typedef LIST(LLVMMetadataRef) Nodes;

#define BUILDER(lowering) ((lowering)->debug->builder)
#define OPERATIONS(lowering, ...) \
  LLVMDIBuilderCreateExpression(BUILDER(lowering), (uint64_t[]){__VA_ARGS__}, \
                                COUNT_OF(((uint64_t[]){__VA_ARGS__})))

static LLVMMetadataRef debug_type(Lowering *lowering, const Type *type);

static uint64_t bits(int64_t bytes) {
  return (uint64_t)bytes * 8;
}

static LLVMMetadataRef constant(Lowering *lowering, Ordinal value) {
  return LLVMValueAsMetadata(int64_value(lowering, (int64_t)value));
}

static LLVMMetadataRef basic(Lowering *lowering, const Type *type, LLVMDWARFTypeEncoding encoding) {
  const char *name = type_text(lowering->arena, type);
  return LLVMDIBuilderCreateBasicType(BUILDER(lowering), NAMED(name), bits(type->size), encoding,
                                      LLVMDIFlagZero);
}

static LLVMMetadataRef pointer_to(Lowering *lowering, LLVMMetadataRef target) {
  return LLVMDIBuilderCreatePointerType(BUILDER(lowering), target, bits(POINTER_SIZE), 0, 0, "", 0);
}

static LLVMMetadataRef subrange(Lowering *lowering, const Type *host, LLVMMetadataRef low,
                                LLVMMetadataRef high) {
  return LLVMDIBuilderCreateSubrangeType(BUILDER(lowering), NULL, "", 0, 0, NULL, bits(host->size),
                                         0, LLVMDIFlagZero, debug_type(lowering, host), low, high,
                                         NULL, NULL);
}

static LLVMMetadataRef enumeration(Lowering *lowering, const Type *type) {
  Nodes values = {0};
  FOR_EACH (enumerator, type->ordinal.host->ordinal.enumerators)
    PUSH(lowering->arena, values,
         LLVMDIBuilderCreateEnumerator(BUILDER(lowering), NAMED(enumerator->name),
                                       enumerator->value, !type->ordinal.is_signed));
  const char *name = type->name ? type->name : "";
  return LLVMDIBuilderCreateEnumerationType(BUILDER(lowering), NULL, NAMED(name), NULL, 0,
                                            bits(type->size), 0, values.items,
                                            (unsigned)values.count, NULL);
}

static LLVMMetadataRef set(Lowering *lowering, const Type *type) {
  const Type *element = type->set.element;
  if (!is_ordinal(element))
    return basic(lowering, type, DW_ATE_UNSIGNED);
  Ordinal last = type->set.first + 8 * type->size - 1;
  LLVMMetadataRef members =
      subrange(lowering, element, constant(lowering, type->set.first),
               constant(lowering, last < element->ordinal.high ? last : element->ordinal.high));
  return LLVMDIBuilderCreateSetType(BUILDER(lowering), NULL, "", 0, NULL, 0, bits(type->size), 0,
                                    members);
}

// ---- Records ----

bool may_carry_tag(const Lowering *lowering, const Type *type) {
  return type->kind == TYPE_POINTER && !type->pointer.is_plain && gets_tag(lowering->plan, type);
}

static LLVMMetadataRef untyped_member(Lowering *lowering, const char *name, LLVMMetadataRef type,
                                      int64_t offset, int64_t size) {
  return LLVMDIBuilderCreateMemberType(BUILDER(lowering), NULL, NAMED(name), NULL, 0, bits(size), 0,
                                       bits(offset), LLVMDIFlagZero, type);
}

typedef LLVMMetadataRef Description(Lowering *lowering, const Type *type);

// As a bit field, a pointer is read without the generation in its high bits.
static LLVMMetadataRef member(Lowering *lowering, const char *name, const Type *type,
                              int64_t offset, Description *describe) {
  if (may_carry_tag(lowering, type))
    return LLVMDIBuilderCreateBitFieldMemberType(BUILDER(lowering), NULL, NAMED(name), NULL, 0,
                                                 NEST_TAG_SHIFT, bits(offset), bits(offset),
                                                 LLVMDIFlagZero, describe(lowering, type));
  return untyped_member(lowering, name, describe(lowering, type), offset, type->size);
}

static LLVMMetadataRef structure(Lowering *lowering, const Type *type, int64_t size,
                                 LLVMMetadataRef *members, int count) {
  const char *name = type->name && type->kind == TYPE_RECORD ? type->name : "";
  return LLVMDIBuilderCreateStructType(BUILDER(lowering), NULL, NAMED(name), NULL, 0, bits(size), 0,
                                       LLVMDIFlagZero, NULL, members, (unsigned)count, 0, NULL, "",
                                       0);
}

// A stand-in takes its place in `known` while the fields, which may point to it, are described.
static LLVMMetadataRef record(Lowering *lowering, const Type *type, LLVMMetadataRef *known,
                              Description *describe) {
  LLVMMetadataRef stand_in = known[type->id] = LLVMDIBuilderCreateReplaceableCompositeType(
      BUILDER(lowering), DW_TAG_STRUCTURE_TYPE, "", 0, NULL, NULL, 0, 0, bits(type->size), 0,
      LLVMDIFlagZero, "", 0);
  Nodes members = {0};
  FOR_EACH (field, type->record.fields)
    PUSH(lowering->arena, members,
         member(lowering, (*field)->name, (*field)->type, (*field)->offset, describe));
  LLVMMetadataRef made = structure(lowering, type, type->size, members.items, members.count);
  LLVMMetadataReplaceAllUsesWith(stand_in, made);
  return known[type->id] = made;
}

// ---- Arrays and strings ----

// Only a field can drop a pointer's tag.
static LLVMMetadataRef element_of(Lowering *lowering, const Type *element) {
  if (!may_carry_tag(lowering, element))
    return debug_type(lowering, element);
  LLVMMetadataRef value = member(lowering, "value", element, 0, debug_type);
  return structure(lowering, element, element->size, &value, 1);
}

static LLVMMetadataRef array_of(Lowering *lowering, const Type *element, LLVMMetadataRef bounds,
                                int64_t size) {
  return LLVMDIBuilderCreateArrayType(BUILDER(lowering), bits(size), 0,
                                      element_of(lowering, element), &bounds, 1);
}

static LLVMMetadataRef bound(Lowering *lowering, const Variable *variable) {
  return variable ? lowering->debug->variables[variable->id].node : constant(lowering, 0);
}

static LLVMMetadataRef array(Lowering *lowering, const Type *type) {
  const Type *index = type->array.index;
  LLVMMetadataRef bounds =
      has_dope_vector(type)
          ? subrange(lowering, type->array.high->type, bound(lowering, type->array.low),
                     bound(lowering, type->array.high))
          : subrange(lowering, index->ordinal.host, constant(lowering, index->ordinal.low),
                     constant(lowering, index->ordinal.high));
  return array_of(lowering, type->array.element, bounds, type->size);
}

// The length stands just before the elements. For nil it is read from the variable itself, which
// holds zero; these expressions cannot branch.
static LLVMMetadataRef counted(Lowering *lowering, const Type *element, uint64_t low) {
  enum { BEFORE = sizeof(NestCounted) - offsetof(NestCounted, length) };
  LLVMMetadataRef high =
      OPERATIONS(lowering, DW_OP_PUSH_OBJECT_ADDRESS, DW_OP_DEREF, DW_OP_CONSTU, 0, DW_OP_EQ,
                 DW_OP_PUSH_OBJECT_ADDRESS, DW_OP_PLUS_UCONST, BEFORE, DW_OP_MUL,
                 DW_OP_PUSH_OBJECT_ADDRESS, DW_OP_DEREF, DW_OP_PLUS, DW_OP_CONSTU, BEFORE,
                 DW_OP_MINUS, DW_OP_DEREF, DW_OP_CONSTU, 1 - low, DW_OP_MINUS);
  LLVMMetadataRef bounds =
      subrange(lowering, lowering->types->int64, constant(lowering, low), high);
  return LLVMDIBuilderCreateDynamicArrayType(
      BUILDER(lowering), NULL, "", 0, 0, NULL, 0, 0, element_of(lowering, element), &bounds, 1,
      OPERATIONS(lowering, DW_OP_PUSH_OBJECT_ADDRESS, DW_OP_DEREF), NULL, NULL, NULL, NULL);
}

// gdb knows a string by these two field names.
static LLVMMetadataRef short_string(Lowering *lowering, const Type *type) {
  int64_t capacity = type->size - 1;
  LLVMMetadataRef characters =
      array_of(lowering, lowering->types->character,
               LLVMDIBuilderGetOrCreateSubrange(BUILDER(lowering), 1, capacity), capacity);
  LLVMMetadataRef members[] = {member(lowering, "length", lowering->types->uint8, 0, debug_type),
                               untyped_member(lowering, "st", characters, 1, capacity)};
  return structure(lowering, type, type->size, members, COUNT_OF(members));
}

// ---- Routines ----

LLVMMetadataRef debug_signature(Lowering *lowering, const Signature *signature) {
  bool is_shown = signature && lowering->debug->types && !lives_in_memory(signature->result);
  LLVMMetadataRef result = is_shown ? debug_type(lowering, signature->result) : NULL;
  return LLVMDIBuilderCreateSubroutineType(BUILDER(lowering), NULL, &result, is_shown,
                                           LLVMDIFlagZero);
}

static LLVMMetadataRef routine(Lowering *lowering, const Type *type) {
  LLVMMetadataRef code = pointer_to(lowering, debug_signature(lowering, NULL));
  if (type->routine.kind == ROUTINE_PLAIN)
    return code;
  LLVMMetadataRef members[] = {untyped_member(lowering, "code", code, 0, POINTER_SIZE),
                               untyped_member(lowering, "environment", pointer_to(lowering, NULL),
                                              POINTER_SIZE, POINTER_SIZE)};
  LLVMMetadataRef pair = structure(lowering, type, 2 * POINTER_SIZE, members, COUNT_OF(members));
  return type->routine.kind == ROUTINE_CLOSURE ? pointer_to(lowering, pair) : pair;
}

// A pointer to itself, or an array of itself, has no end to describe.
static LLVMMetadataRef indirect(Lowering *lowering, const Type *type) {
  lowering->debug->types[type->id] = pointer_to(lowering, NULL);
  if (type->kind == TYPE_DYNAMIC_ARRAY)
    return pointer_to(lowering, element_of(lowering, type->array.element));
  const Type *target = type->pointer.target;
  if (target->kind != TYPE_RECORD)
    return pointer_to(lowering, debug_type(lowering, target));
  lowering->debug->types[type->id] = NULL; // a record has a stand-in of its own
  return pointer_to(lowering, debug_variable_type(lowering, target));
}

static LLVMMetadataRef describe_type(Lowering *lowering, const Type *type) {
  switch (type->kind) {
  case TYPE_VOID: return NULL;
  case TYPE_INTEGER:
    return basic(lowering, type, type->ordinal.is_signed ? DW_ATE_SIGNED : DW_ATE_UNSIGNED);
  case TYPE_BOOLEAN: return basic(lowering, type, DW_ATE_BOOLEAN);
  case TYPE_CHAR: return basic(lowering, type, DW_ATE_UNSIGNED_CHAR);
  case TYPE_ENUMERATION: return enumeration(lowering, type);
  case TYPE_REAL:
    return basic(lowering, type, type->real > REAL_EXTENDED ? DW_ATE_SIGNED : DW_ATE_FLOAT);
  case TYPE_SET: return set(lowering, type);
  case TYPE_ARRAY: return array(lowering, type);
  case TYPE_RECORD: return record(lowering, type, lowering->debug->types, debug_type);
  case TYPE_ROUTINE: return routine(lowering, type);
  case TYPE_SHORT_STRING: return short_string(lowering, type);
  case TYPE_STRING: return pointer_to(lowering, debug_type(lowering, lowering->types->character));
  case TYPE_POINTER:
  case TYPE_DYNAMIC_ARRAY: return indirect(lowering, type);
  default: return pointer_to(lowering, NULL);
  }
}

// Run-time bounds are variables of the procedure that is being described, so they are not kept.
static LLVMMetadataRef debug_type(Lowering *lowering, const Type *type) {
  LLVMMetadataRef *known = &lowering->debug->types[type->id];
  if (!*known || has_dope_vector(type))
    *known = describe_type(lowering, type);
  return *known;
}

// The lengths are found from the record's address, which it may not have in optimised code.
static LLVMMetadataRef record_with_lengths(Lowering *lowering, const Type *type) {
  LLVMMetadataRef *known = lowering->debug->records_with_lengths;
  if (!type->counted || lowering->plan->options->optimisation)
    return debug_type(lowering, type);
  return known[type->id] ? known[type->id] : record(lowering, type, known, debug_variable_type);
}

// gdb aborts on an array of changing length within an array, so there it is a plain pointer.
LLVMMetadataRef debug_variable_type(Lowering *lowering, const Type *type) {
  switch (type->kind) {
  case TYPE_STRING: return counted(lowering, lowering->types->character, 1);
  case TYPE_DYNAMIC_ARRAY: return counted(lowering, type->array.element, 0);
  case TYPE_RECORD: return record_with_lengths(lowering, type);
  case TYPE_VOID: return pointer_to(lowering, NULL);
  default: return debug_type(lowering, type);
  }
}
