// Constants, as values and as the contents of memory.
#include "frontend/base/maps.h"
#include "lowering/ir/ir.h"

#include <math.h>
#include <string.h>

typedef LIST(LLVMValueRef) Values;

LLVMValueRef private_constant(Lowering *lowering, LLVMValueRef value, const char *name,
                              int alignment) {
  LLVMValueRef global = hmget(lowering->constants, value);
  if (!global) {
    global = LLVMAddGlobal(lowering->module, LLVMTypeOf(value), name);
    LLVMSetInitializer(global, value);
    LLVMSetGlobalConstant(global, true);
    LLVMSetLinkage(global, LLVMPrivateLinkage);
    LLVMSetUnnamedAddress(global, LLVMGlobalUnnamedAddr);
    hmput(lowering->constants, value, global);
  }
  if (LLVMGetAlignment(global) < (unsigned)alignment)
    LLVMSetAlignment(global, (unsigned)alignment);
  return global;
}

static LLVMValueRef packed_struct(Lowering *lowering, LLVMValueRef *fields, int count) {
  return LLVMConstStructInContext(lowering->context, fields, (unsigned)count, true);
}

static LLVMValueRef characters(Lowering *lowering, const char *bytes, int64_t length,
                               bool terminated) {
  return LLVMConstStringInContext2(lowering->context, bytes, (size_t)length, !terminated);
}

LLVMValueRef constant_text(Lowering *lowering, const char *bytes, int64_t length) {
  return private_constant(lowering, characters(lowering, bytes, length, true), "text", 1);
}

static LLVMValueRef constant_offset(Lowering *lowering, LLVMValueRef address, int64_t offset) {
  return LLVMConstGEP2(lowering->int8, address, VALUES(int64_value(lowering, offset)));
}

static LLVMValueRef with_header(Lowering *lowering, LLVMValueRef contents, int64_t length) {
  return packed_struct(lowering, VALUES(int64_value(lowering, 0), int64_value(lowering, -1),
                                        int64_value(lowering, length), contents));
}

static LLVMValueRef long_string(Lowering *lowering, const Expr *string) {
  int64_t length = string->string.length;
  if (!length)
    return LLVMConstNull(lowering->pointer);
  LLVMValueRef block =
      with_header(lowering, characters(lowering, string->string.bytes, length, true), length);
  return constant_offset(lowering, private_constant(lowering, block, "string", POINTER_SIZE),
                         sizeof(NestCounted));
}

// The 80 bits as the x87 stores them, worked out so that any host gets the same.
static void extended_words(long double value, uint64_t words[2]) {
  enum { BIAS = 16382, ALL_ONES = 0x7FFF };
  int exponent = 0;
  long double fraction = frexpl(fabsl(value), &exponent);
  int biased = !isfinite(value)                    ? ALL_ONES
               : value == 0 || exponent + BIAS < 1 ? 0
                                                   : exponent + BIAS;
  uint64_t mantissa =
      isnan(value)   ? (uint64_t)3 << 62
      : isinf(value) ? (uint64_t)1 << 63
                     : (uint64_t)ldexpl(fraction, biased || value == 0 ? 64 : 63 + exponent + BIAS);
  words[0] = mantissa;
  words[1] = (uint64_t)biased | (signbit(value) ? 0x8000 : 0);
}

static long double in_units(const Expr *real) {
  return is_currency(real->type) ? rintl(real->real * CURRENCY_SCALE) : real->real;
}

static LLVMValueRef real_value(Lowering *lowering, const Expr *real) {
  LLVMTypeRef type = value_type(lowering, real->type);
  if (LLVMGetTypeKind(type) != LLVMX86_FP80TypeKind)
    return LLVMConstReal(type, (double)in_units(real));
  uint64_t words[2];
  extended_words(in_units(real), words);
  return LLVMConstBitCast(
      LLVMConstIntOfArbitraryPrecision(LLVMIntTypeInContext(lowering->context, 80), 2, words),
      type);
}

static void set_words(const Expr *set, uint64_t words[SET_LIMIT / 64]) {
  memset(words, 0, SET_LIMIT / 8);
  for (int bit = 0; bit < 8 * set->type->size && set->type->set.first + bit < SET_LIMIT; bit++)
    words[bit / 64] |= (uint64_t)set_has(set->set.members, set->type->set.first + bit)
                       << (bit % 64);
}

static LLVMValueRef static_address(Lowering *lowering, const Expr *place) {
  if (place->kind == EXPR_VARIABLE)
    return variable_storage(lowering, place->variable).address;
  const Expr *whole = enclosing_place(place);
  int64_t offset = place->kind == EXPR_FIELD ? place->field.field->offset : 0;
  if (place->kind == EXPR_INDEX) {
    Ordinal low = index_bounds(whole->type).low;
    offset = (int64_t)(place->index.index->ordinal - low) * place->type->size;
  }
  return constant_offset(lowering, static_address(lowering, whole), offset);
}

static LLVMValueRef aggregate(Lowering *lowering, const Expr *expr, int64_t size);

// Its elements can be assigned to, so it is no constant to LLVM.
static LLVMValueRef dynamic_array(Lowering *lowering, const Expr *array) {
  int count = array->aggregate.count;
  if (!count)
    return LLVMConstNull(lowering->pointer);
  LLVMValueRef block = with_header(
      lowering, aggregate(lowering, array, count * array->type->array.element->size), count);
  LLVMValueRef global = LLVMAddGlobal(lowering->module, LLVMTypeOf(block), "array");
  LLVMSetInitializer(global, block);
  LLVMSetLinkage(global, LLVMPrivateLinkage);
  LLVMSetAlignment(global, POINTER_SIZE);
  return constant_offset(lowering, global, sizeof(NestCounted));
}

LLVMValueRef constant_value(Lowering *lowering, const Expr *constant) {
  LLVMTypeRef type = value_type(lowering, constant->type);
  uint64_t words[SET_LIMIT / 64];
  switch (constant->kind) {
  case EXPR_ORDINAL: return integer_like(LLVMConstNull(type), constant->ordinal);
  case EXPR_REAL: return real_value(lowering, constant);
  case EXPR_SET:
    set_words(constant, words);
    return LLVMConstIntOfArbitraryPrecision(type, COUNT_OF(words), words);
  case EXPR_STRING:
    if (constant->type->kind == TYPE_STRING)
      return long_string(lowering, constant);
    return constant_text(lowering, constant->string.bytes, constant->string.length);
  case EXPR_AGGREGATE: return dynamic_array(lowering, constant);
  case EXPR_ADDRESS: return static_address(lowering, constant->left);
  case EXPR_ROUTINE: {
    LLVMValueRef code = function_for(lowering, constant->routine);
    return type == lowering->pointer
               ? code
               : LLVMConstStructInContext(lowering->context,
                                          VALUES(code, LLVMConstNull(lowering->pointer)), false);
  }
  case EXPR_CONVERT:
    if (constant->left->kind == EXPR_ORDINAL)
      return LLVMConstIntToPtr(int64_value(lowering, (int64_t)constant->left->ordinal), type);
    return constant_value(lowering, constant->left);
  default: return LLVMConstNull(type);
  }
}

static LLVMValueRef zero_bytes(Lowering *lowering, int64_t count) {
  return LLVMConstNull(LLVMArrayType2(lowering->int8, (uint64_t)count));
}

static LLVMValueRef aggregate(Lowering *lowering, const Expr *expr, int64_t size) {
  Values parts = {0};
  int64_t end = 0;
  bool uniform = expr->type->kind != TYPE_RECORD;
  FOR_EACH (item, expr->aggregate) {
    if (item->offset > end)
      PUSH(lowering->arena, parts, zero_bytes(lowering, item->offset - end));
    PUSH(lowering->arena, parts, constant_memory(lowering, item->value));
    uniform &= LLVMTypeOf(LAST(parts)) == LLVMTypeOf(parts.items[0]);
    end = item->offset + item->value->type->size;
  }
  if (size > end)
    PUSH(lowering->arena, parts, zero_bytes(lowering, size - end));
  if (uniform && parts.count && size == end)
    return LLVMConstArray2(LLVMTypeOf(parts.items[0]), parts.items, (uint64_t)parts.count);
  return packed_struct(lowering, parts.items, parts.count);
}

static LLVMValueRef padded_text(Lowering *lowering, const Expr *string) {
  bool is_short = string->type->kind == TYPE_SHORT_STRING;
  int64_t length = string->string.length;
  int64_t padding = string->type->size - length - is_short;
  LLVMValueRef parts[] = {LLVMConstInt(lowering->int8, (uint64_t)(is_short ? length : 0), false),
                          characters(lowering, string->string.bytes, length, false),
                          zero_bytes(lowering, padding)};
  return packed_struct(lowering, parts + !is_short, COUNT_OF(parts) - !is_short);
}

LLVMValueRef constant_memory(Lowering *lowering, const Expr *constant) {
  const Type *type = constant->type;
  LLVMTypeRef memory = memory_type(lowering, type);
  uint64_t words[SET_LIMIT / 64];
  if (constant->kind == EXPR_ZERO)
    return LLVMConstNull(memory);
  if (lives_in_memory(type))
    return constant->kind == EXPR_STRING ? padded_text(lowering, constant)
                                         : aggregate(lowering, constant, type->size);
  if (memory == value_type(lowering, type))
    return constant_value(lowering, constant);
  if (type->kind == TYPE_BOOLEAN)
    return integer_like(LLVMConstNull(memory),
                        type->size > 1 ? -constant->ordinal : constant->ordinal);
  if (type->kind == TYPE_SET) {
    set_words(constant, words);
    return characters(lowering, (const char *)words, type->size,
                      false); // both targets are little-endian
  }
  if (type->real > REAL_EXTENDED)
    return int64_value(lowering, llrintl(in_units(constant)));
  extended_words(constant->real, words);
  return characters(lowering, (const char *)words, type->size, false);
}

LLVMValueRef constant_address(Lowering *lowering, const Expr *constant) {
  return private_constant(lowering, constant_memory(lowering, constant), "constant",
                          constant->type->alignment);
}
