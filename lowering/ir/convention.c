#include "lowering/ir/convention.h"

#include "lowering/access/access.h"
#include "lowering/ir/ir.h"

#include <string.h>

enum { WORD = 8, LARGEST_IN_REGISTERS = 2 * WORD, LARGEST_HOMOGENEOUS = 4 * WORD };

// ---- Records under the C conventions ----

// What the scalars within a small record are.
typedef struct {
  bool is_integer[LARGEST_HOMOGENEOUS / WORD]; // for each word
  bool is_misaligned;
  unsigned real_formats; // bit n stands for RealFormat n
  bool has_integers;
} Contents;

static void survey(Contents *contents, const Type *type, int64_t offset) {
  if (type->kind == TYPE_RECORD) {
    FOR_EACH (field, type->record.fields)
      survey(contents, (*field)->type, offset + (*field)->offset);
  } else if (type->kind == TYPE_ARRAY) {
    for (int64_t at = 0; at < type->size; at += type->array.element->size)
      survey(contents, type->array.element, offset + at);
  } else if (type->kind == TYPE_REAL && type->real <= REAL_EXTENDED) {
    contents->real_formats |= 1U << type->real;
  } else {
    contents->has_integers = true;
    for (int64_t at = offset; at < offset + type->size; at++)
      contents->is_integer[at / WORD] = true;
  }
  contents->is_misaligned |= !lives_in_memory(type) && offset % type->alignment;
}

typedef struct {
  int integer, real; // how many are still free
} Registers;

// Those that are left after an argument. An 80-bit real takes none.
static Registers after(Registers free, const Travel *travel) {
  for (int i = 0; i < travel->count && travel->kind != TRAVEL_STACK; i++) {
    LLVMTypeKind kind = LLVMGetTypeKind(travel->parts[i]);
    free.real -= kind == LLVMFloatTypeKind || kind == LLVMDoubleTypeKind;
    free.integer -= kind == LLVMIntegerTypeKind || kind == LLVMPointerTypeKind;
  }
  return free;
}

// System V AMD64 ABI, 3.2.3: each word goes by its class, or the whole record goes in memory.
static Travel x86_record(Lowering *lowering, const Type *type, Registers free, bool is_result) {
  Travel in_memory = {is_result ? TRAVEL_ADDRESS : TRAVEL_STACK, {lowering->pointer}, 1};
  Contents contents = {0};
  if (type->size > LARGEST_IN_REGISTERS)
    return in_memory;
  survey(&contents, type, 0);
  if (contents.real_formats == 1U << REAL_EXTENDED && !contents.has_integers && is_result)
    return (Travel){TRAVEL_REGISTERS, {LLVMX86FP80TypeInContext(lowering->context)}, 1};
  bool has_x87 = contents.real_formats >> REAL_EXTENDED && // unless integers overlay both words
                 !(contents.is_integer[0] && contents.is_integer[1]);
  if (contents.is_misaligned || has_x87)
    return in_memory;
  Travel travel = {TRAVEL_REGISTERS};
  for (; travel.count * WORD < type->size; travel.count++)
    travel.parts[travel.count] = contents.is_integer[travel.count]
                                     ? lowering->int64
                                     : LLVMDoubleTypeInContext(lowering->context);
  Registers left = after(free, &travel);
  return left.integer < 0 || left.real < 0 ? in_memory : travel;
}

// AAPCS64, 6.8.2: up to four reals of one format, or else up to two words, go in registers.
static Travel aarch64_record(Lowering *lowering, const Type *type, bool is_result) {
  Contents contents = {.has_integers = true};
  if (type->size <= LARGEST_HOMOGENEOUS) {
    contents.has_integers = false;
    survey(&contents, type, 0);
  }
  const Type *real = contents.real_formats == 1U << REAL_SINGLE ? lowering->types->single
                                                                : lowering->types->real64;
  if (!contents.has_integers && contents.real_formats == 1U << real->real &&
      type->size <= 4 * real->size)
    return (Travel){
        TRAVEL_REGISTERS,
        {LLVMArrayType2(value_type(lowering, real), (uint64_t)(type->size / real->size))},
        1};
  if (type->size > LARGEST_IN_REGISTERS)
    return (Travel){is_result ? TRAVEL_ADDRESS : TRAVEL_COPY, {lowering->pointer}, 1};
  return (Travel){TRAVEL_REGISTERS,
                  {LLVMArrayType2(lowering->int64, (uint64_t)align_up(type->size, WORD) / WORD)},
                  type->size > 0};
}

static Travel c_record(Lowering *lowering, const Type *type, Registers free, bool is_result) {
  return lowering->plan->program->target == TARGET_X86_64
             ? x86_record(lowering, type, free, is_result)
             : aarch64_record(lowering, type, is_result);
}

// A part may reach past the record's end, so the parts go through memory with room to spare.
static LLVMValueRef staging_area(Lowering *lowering) {
  return new_alloca(lowering, LLVMArrayType2(lowering->int8, LARGEST_HOMOGENEOUS), 2 * WORD,
                    "registers");
}

void split_record(Lowering *lowering, const Travel *travel, Place record, LLVMValueRef parts[2]) {
  Place staged = {staging_area(lowering), record.type, WORD, NULL};
  LLVMBuildMemSet(lowering->builder, staged.address, LLVMConstNull(lowering->int8),
                  int64_value(lowering, LARGEST_HOMOGENEOUS), WORD);
  copy_bytes(lowering, staged, record, false);
  for (int i = 0; i < travel->count; i++)
    parts[i] = LLVMBuildLoad2(lowering->builder, travel->parts[i],
                              byte_offset(lowering, staged.address, i * WORD), "");
}

LLVMValueRef join_record(Lowering *lowering, const Travel *travel, const LLVMValueRef parts[2]) {
  LLVMValueRef staged = staging_area(lowering);
  for (int i = 0; i < travel->count; i++)
    LLVMBuildStore(lowering->builder, parts[i], byte_offset(lowering, staged, i * WORD));
  return staged;
}

// ---- Whole signatures ----

static Travel parameter_travel(Lowering *lowering, const Variable *parameter, bool follows_c,
                               Registers free) {
  const Type *type = parameter->type;
  if (follows_c && type->kind == TYPE_RECORD && !takes_place(parameter))
    return c_record(lowering, type, free, false);
  if (follows_c && is_converted_in_memory(type) && !takes_place(parameter))
    return (Travel){TRAVEL_STORED, {memory_type(lowering, type)}, 1};
  if (type->kind == TYPE_CHARS)
    return (Travel){TRAVEL_CHARS, {lowering->pointer, lowering->int64}, 2};
  bool by_address = takes_place(parameter) || is_reference(parameter) || lives_in_memory(type);
  if (!by_address && type->kind == TYPE_ROUTINE && type->routine.kind == ROUTINE_NESTED)
    return (Travel){TRAVEL_PAIR, {lowering->pointer, lowering->pointer}, 2};
  return (Travel){by_address ? TRAVEL_ADDRESS : TRAVEL_VALUE,
                  {by_address ? lowering->pointer : value_type(lowering, type)},
                  1};
}

static LLVMTypeRef returned_type(Lowering *lowering, const Convention *convention) {
  Travel result = convention->result;
  if (result.kind == TRAVEL_ADDRESS)
    result.count = 0;
  if (convention->may_unwind)
    result.parts[result.count++] = lowering->bit;
  if (result.count < 2)
    return result.count ? result.parts[0] : lowering->none;
  return LLVMStructTypeInContext(lowering->context, result.parts, 2, false);
}

static const Convention *complete(Lowering *lowering, Convention start) {
  enum { INTEGER_REGISTERS = 6, REAL_REGISTERS = 8 }; // on x86-64, where they must be counted
  Convention *convention = NEW(lowering->arena, Convention);
  const Signature *signature = start.signature;
  const Type *result = signature->result;
  *convention = start;
  if (signature->follows_c && result->kind == TYPE_RECORD)
    convention->result = c_record(lowering, result, (Registers){2, 2}, true);
  else if (signature->follows_c && is_converted_in_memory(result))
    convention->result = (Travel){TRAVEL_STORED, {memory_type(lowering, result)}, 1};
  else
    convention->result = (Travel){lives_in_memory(result) ? TRAVEL_ADDRESS : TRAVEL_VALUE,
                                  {value_type(lowering, result)},
                                  result->kind != TYPE_VOID};
  LIST(LLVMTypeRef) types = {0};
  for (int hidden = (convention->result.kind == TRAVEL_ADDRESS) + start.has_link; hidden; hidden--)
    PUSH(lowering->arena, types, lowering->pointer);
  Registers free = {INTEGER_REGISTERS - types.count, REAL_REGISTERS};
  convention->parameters = NEW_ARRAY(lowering->arena, Travel, signature->parameters.count);
  int fixed = types.count;
  for (int i = 0; i < signature->parameters.count; i++) {
    Travel *travel = &convention->parameters[i];
    *travel =
        parameter_travel(lowering, signature->parameters.items[i], signature->follows_c, free);
    free = after(free, travel);
    free = (Registers){free.integer > 0 ? free.integer : 0, free.real > 0 ? free.real : 0};
    travel->position = (unsigned)types.count;
    for (int part = 0; part < travel->count; part++)
      PUSH(lowering->arena, types, travel->parts[part]);
    fixed = !signature->is_variadic || i < signature->fixed_count ? types.count : fixed;
  }
  convention->type = LLVMFunctionType(returned_type(lowering, convention), types.items,
                                      (unsigned)fixed, signature->is_variadic);
  return convention;
}

const Convention *convention_of(Lowering *lowering, const Procedure *procedure) {
  const Convention **known = &lowering->conventions[procedure->id];
  if (!*known)
    *known = complete(
        lowering, (Convention){&procedure->signature, takes_link(lowering->plan, procedure),
                               plan_of(lowering->plan, procedure)->may_unwind, !procedure->body});
  return *known;
}

const Convention *convention_of_values(Lowering *lowering, const Signature *signature) {
  return complete(lowering, (Convention){signature, !signature->follows_c,
                                         lowering->plan->values_unwind && !signature->follows_c});
}

static void add_at(LLVMValueRef target, unsigned index, LLVMAttributeRef added) {
  (LLVMIsAFunction(target) ? LLVMAddAttributeAtIndex : LLVMAddCallSiteAttribute)(target, index,
                                                                                 added);
}

static void describe_memory(Lowering *lowering, LLVMValueRef target, unsigned index,
                            const char *how, const Type *type) {
  add_at(target, index,
         LLVMCreateTypeAttribute(lowering->context,
                                 LLVMGetEnumAttributeKindForName(how, strlen(how)),
                                 memory_type(lowering, type)));
}

// Compilers for x86-64 widen a small integer, and clang relies on it. Under AAPCS64 the spare bits
// are unspecified, so LLVM must not be told that they are set.
static void describe_extension(Lowering *lowering, LLVMValueRef target, unsigned index,
                               const Type *type) {
  if (lowering->plan->program->target == TARGET_X86_64 && is_ordinal(type) && type->size < 4)
    add_at(target, index, attribute(lowering, type->ordinal.is_signed ? "signext" : "zeroext", 0));
}

// What C needs beyond the types.
void describe_convention(Lowering *lowering, const Convention *convention,
                         LLVMValueRef function_or_call) {
  const Signature *signature = convention->signature;
  if (!convention->is_external && !signature->follows_c)
    return;
  if (signature->follows_c && convention->result.kind == TRAVEL_ADDRESS)
    describe_memory(lowering, function_or_call, 1, "sret", signature->result);
  if (LLVMIsAFunction(function_or_call))
    describe_extension(lowering, function_or_call, LLVMAttributeReturnIndex, signature->result);
  for (int i = 0; i < signature->parameters.count; i++) {
    const Travel *travel = &convention->parameters[i];
    const Type *type = signature->parameters.items[i]->type;
    if (travel->kind == TRAVEL_VALUE || travel->kind == TRAVEL_STORED)
      describe_extension(lowering, function_or_call, travel->position + 1, type);
    if (travel->kind != TRAVEL_STACK)
      continue;
    describe_memory(lowering, function_or_call, travel->position + 1, "byval", type);
    add_at(function_or_call, travel->position + 1,
           attribute(lowering, "align", type->alignment > WORD ? (uint64_t)type->alignment : WORD));
  }
}
