// LLVM's types for the tree's. Layouts are the tree's and the plan's, never LLVM's own.
#include "lowering/ir/ir.h"

static LLVMTypeRef bytes(Lowering *lowering, int64_t count) {
  return LLVMArrayType2(lowering->int8, (uint64_t)count);
}

static LLVMTypeRef integer_of(Lowering *lowering, const Type *type) {
  return LLVMIntTypeInContext(lowering->context, (unsigned)type->size * 8);
}

LLVMTypeRef value_type(Lowering *lowering, const Type *type) {
  LLVMContextRef context = lowering->context;
  switch (type->kind) {
  case TYPE_VOID: return lowering->none;
  case TYPE_BOOLEAN: return lowering->bit;
  case TYPE_INTEGER:
  case TYPE_CHAR:
  case TYPE_ENUMERATION:
  case TYPE_SET: return integer_of(lowering, type);
  case TYPE_REAL: {
    RealFormat format = type->real > REAL_EXTENDED ? lowering->types->extended->real : type->real;
    return format == REAL_SINGLE   ? LLVMFloatTypeInContext(context)
           : format == REAL_DOUBLE ? LLVMDoubleTypeInContext(context)
                                   : LLVMX86FP80TypeInContext(context);
  }
  case TYPE_ROUTINE:
    if (type->size > POINTER_SIZE)
      return LLVMStructTypeInContext(context, (LLVMTypeRef[]){lowering->pointer, lowering->pointer},
                                     2, false);
    return lowering->pointer;
  default: return lowering->pointer;
  }
}

// It takes exactly the type's size, where LLVM would pad an 80-bit real or an odd set.
LLVMTypeRef memory_type(Lowering *lowering, const Type *type) {
  if (type->kind == TYPE_ARRAY && type->array.element->size) {
    LLVMTypeRef *array = &lowering->arrays[type->id];
    return *array = *array ? *array
                           : LLVMArrayType2(memory_type(lowering, type->array.element),
                                            (uint64_t)(type->size / type->array.element->size));
  }
  if (lives_in_memory(type) || type->kind == TYPE_VOID || (type->size & (type->size - 1)))
    return bytes(lowering, type->size);
  if (is_converted_in_memory(type))
    return integer_of(lowering, type);
  return value_type(lowering, type);
}

LLVMTypeRef storage_type(Lowering *lowering, const Variable *variable) {
  return holds_address(lowering->plan, variable) ? lowering->pointer
                                                 : memory_type(lowering, variable->type);
}

// The slots that blocks share are one array of bytes at the end.
static bool is_field(const Slot *slot) {
  return !slot->variable || !slot->variable->is_scoped || slot->variable->type->counted;
}

static LLVMTypeRef slot_type(Lowering *lowering, const Slot *slot) {
  if (slot->kind == SLOT_VARIABLE)
    return storage_type(lowering, slot->variable);
  return slot->kind == SLOT_DISPLAY_COPY
             ? LLVMArrayType2(lowering->pointer, (uint64_t)slot->size / POINTER_SIZE)
             : lowering->pointer;
}

static RecordType *lay_out_struct(Lowering *lowering, const ProcedurePlan *procedure) {
  RecordType *record = &lowering->records[procedure->procedure->id];
  if (record->type)
    return record;
  record->fields = NEW_ARRAY(lowering->arena, unsigned, procedure->slots.count);
  LIST(LLVMTypeRef) fields = {0};
  int64_t end = 0;
  for (int i = 0; i < procedure->slots.count && is_field(&procedure->slots.items[i]); i++) {
    const Slot *slot = &procedure->slots.items[i];
    if (slot->offset > end)
      PUSH(lowering->arena, fields, bytes(lowering, slot->offset - end));
    record->fields[i] = (unsigned)fields.count;
    PUSH(lowering->arena, fields, slot_type(lowering, slot));
    end = slot->offset + slot->size;
  }
  if (procedure->size > end || !end) // records are told apart by address, so none is empty
    PUSH(lowering->arena, fields,
         bytes(lowering, procedure->size > end ? procedure->size - end : 1));
  record->type = LLVMStructCreateNamed(lowering->context,
                                       MESSAGE(lowering, "%s.activation_record", procedure->path));
  LLVMStructSetBody(record->type, fields.items, (unsigned)fields.count, true);
  return record;
}

LLVMTypeRef record_type(Lowering *lowering, const ProcedurePlan *procedure) {
  return lay_out_struct(lowering, procedure)->type;
}

LLVMValueRef slot_address(Lowering *lowering, const ProcedurePlan *procedure, LLVMValueRef record,
                          const Slot *slot) {
  static const char *const names[] = {
      [SLOT_STATIC_LINK] = "static_link", [SLOT_SAVED_DISPLAY] = "saved_display",
      [SLOT_PARENT] = "parent",           [SLOT_RESTORE] = "original",
      [SLOT_IN_USE] = "in_use",           [SLOT_DISPLAY_COPY] = "display"};
  if (!lowering->keeps_names) // the type is only for readers
    return byte_offset(lowering, record, slot->offset);
  if (lowering->frame.slots && record == lowering->frame.record)
    return lowering->frame.slots[slot - procedure->slots.items];
  const RecordType *type = lay_out_struct(lowering, procedure);
  LLVMValueRef address = is_field(slot)
                             ? LLVMBuildStructGEP2(lowering->builder, type->type, record,
                                                   type->fields[slot - procedure->slots.items], "")
                             : byte_offset(lowering, record, slot->offset);
  return address == record
             ? address
             : named(lowering, address, "%s.slot",
                     slot->kind == SLOT_VARIABLE ? slot->variable->name : names[slot->kind]);
}
