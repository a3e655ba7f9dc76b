#include "frontend/tree/type.h"

Type *type_new(Types *types, TypeKind kind, int64_t size, int alignment) {
  Type *type = NEW(types->arena, Type);
  *type = (Type){.kind = kind, .size = size, .alignment = alignment, .id = types->count++};
  type->counted = is_counted_pointer(type);
  return type;
}

Type *type_copy(Types *types, const Type *type) {
  Type *copy = NEW(types->arena, Type);
  *copy = *type;
  copy->id = types->count++;
  copy->pointer_to_this = NULL;
  return copy;
}

Type *type_ordinal(Types *types, TypeKind kind, Range range, int size) {
  Type *type = type_new(types, kind, size, size);
  type->ordinal.low = range.low;
  type->ordinal.high = range.high;
  type->ordinal.is_signed = range.low < 0;
  type->ordinal.host = type;
  return type;
}

static Range range_of_bytes(int64_t size, bool is_signed) {
  Ordinal count = (Ordinal)1 << (8 * size);
  return is_signed ? (Range){-count / 2, count / 2 - 1} : (Range){0, count - 1};
}

int size_for_range(Range range) {
  int size = 1;
  while (size < 8 && !range_within(range, range_of_bytes(size, range.low < 0)))
    size *= 2;
  return size;
}

Type *type_subrange(Types *types, Type *host, Range range, int least_size) {
  int size = size_for_range(range);
  Type *type = type_ordinal(types, host->kind, range, size < least_size ? least_size : size);
  type->ordinal.host = host->ordinal.host;
  return type;
}

Type *type_pointer_to(Types *types, Type *target) {
  if (!target->pointer_to_this) {
    target->pointer_to_this = type_new(types, TYPE_POINTER, POINTER_SIZE, POINTER_SIZE);
    target->pointer_to_this->pointer.target = target;
  }
  return target->pointer_to_this;
}

// A set takes 4 or 32 bytes. A compact one takes the bytes that hold its elements, but never 3.
Type *type_set_of(Types *types, Type *element, bool compact) {
  Range range = is_ordinal(element) ? declared_range(element) : (Range){0, 0};
  if (range.low < 0 || range.high >= SET_LIMIT)
    range = (Range){0, SET_LIMIT - 1};
  int first = compact ? (int)range.low / 8 * 8 : 0;
  int size = range.high < 32 ? 4 : SET_LIMIT / 8;
  if (compact)
    size = ((int)range.high - first) / 8 + 1;
  if (size == 3)
    size = 4;
  Type *type = type_new(types, TYPE_SET, size, size > 4 ? 8 : size);
  type->set.element = element;
  type->set.first = first;
  return type;
}

Type *type_array_of(Types *types, Type *index, Type *element) {
  Ordinal size = (index->ordinal.high - index->ordinal.low + 1) * element->size;
  Type *type =
      type_new(types, TYPE_ARRAY, size > TYPE_SIZE_LIMIT ? TYPE_SIZE_LIMIT + 1 : (int64_t)size,
               element->alignment);
  type->array.index = index;
  type->array.element = element;
  type->counted = element->counted;
  type->holds_file = element->holds_file;
  return type;
}

Type *type_dynamic_array_of(Types *types, Type *element) {
  Type *type = type_new(types, TYPE_DYNAMIC_ARRAY, POINTER_SIZE, POINTER_SIZE);
  type->array.element = element;
  return type;
}

Type *type_file_of(Types *types, Type *component) {
  Type *type = type_new(types, TYPE_FILE, POINTER_SIZE, POINTER_SIZE);
  type->file.component = component;
  type->holds_file = true;
  return type;
}

Type *type_short_string(Types *types, int capacity) {
  return type_new(types, TYPE_SHORT_STRING, capacity + 1, 1);
}

Type *type_routine(Types *types, Signature signature, RoutineKind kind) {
  int words = kind == ROUTINE_NESTED ? 2 : 1;
  Type *type = type_new(types, TYPE_ROUTINE, (int64_t)words * POINTER_SIZE, POINTER_SIZE);
  type->routine.signature = signature;
  type->routine.kind = kind;
  type->counted = is_counted_pointer(type);
  return type;
}

static Type *named(Type *type, const char *name) {
  type->name = name;
  return type;
}

static Type *integer(Types *types, const char *name, int size, bool is_signed) {
  return named(type_ordinal(types, TYPE_INTEGER, range_of_bytes(size, is_signed), size), name);
}

static Type *real(Types *types, const char *name, RealFormat format, int size, int alignment) {
  Type *type = type_new(types, TYPE_REAL, size, alignment);
  type->real = format;
  return named(type, name);
}

void types_start(Types *types, Arena *arena, Target target) {
  *types = (Types){.arena = arena};
  types->error = type_new(types, TYPE_ERROR, 1, 1);
  types->none = named(type_new(types, TYPE_VOID, 0, 1), "untyped");
  types->boolean = named(type_ordinal(types, TYPE_BOOLEAN, (Range){0, 1}, 1), "boolean");
  types->character = named(type_ordinal(types, TYPE_CHAR, (Range){0, 255}, 1), "char");
  types->int8 = integer(types, "shortint", 1, true);
  types->int16 = integer(types, "smallint", 2, true);
  types->int32 = integer(types, "longint", 4, true);
  types->int64 = integer(types, "int64", 8, true);
  types->uint8 = integer(types, "byte", 1, false);
  types->uint16 = integer(types, "word", 2, false);
  types->uint32 = integer(types, "longword", 4, false);
  types->uint64 = integer(types, "qword", 8, false);
  types->single = real(types, "single", REAL_SINGLE, 4, 4);
  types->real64 = real(types, "real", REAL_DOUBLE, 8, 8);
  types->extended =
      target == TARGET_X86_64 ? real(types, "extended", REAL_EXTENDED, 10, 16) : types->real64;
  types->pointer = named(type_pointer_to(types, types->none), "pointer");
  types->short_string = named(type_short_string(types, SHORT_STRING_LIMIT), "string");
  types->string = named(type_new(types, TYPE_STRING, POINTER_SIZE, POINTER_SIZE), "ansistring");
  types->chars = named(type_new(types, TYPE_CHARS, 16, POINTER_SIZE), "string");
  types->text = named(type_file_of(types, types->character), "text");
  types->text->file.is_text = true;
}

Range declared_range(const Type *type) {
  return (Range){type->ordinal.low, type->ordinal.high};
}

Range stored_range(const Type *type) {
  if (type->kind == TYPE_BOOLEAN)
    return (Range){0, 1};
  return range_of_bytes(type->size, type->ordinal.is_signed);
}

Range index_bounds(const Type *type) {
  return type->kind == TYPE_ARRAY ? declared_range(type->array.index) : (Range){0, type->size - 1};
}

int64_t align_up(int64_t offset, int alignment) {
  return (offset + alignment - 1) / alignment * alignment;
}

bool is_currency(const Type *type) {
  return type->kind == TYPE_REAL && type->real == REAL_CURRENCY;
}

bool is_ordinal(const Type *type) {
  return type->kind >= TYPE_INTEGER && type->kind <= TYPE_ENUMERATION;
}

bool is_number(const Type *type) {
  return type->kind == TYPE_INTEGER || type->kind == TYPE_REAL;
}

bool has_dope_vector(const Type *type) {
  return type->kind == TYPE_ARRAY && type->array.high;
}

bool is_counted_pointer(const Type *type) {
  switch (type->kind) {
  case TYPE_POINTER: return type->pointer.release;
  case TYPE_ROUTINE: return type->routine.kind == ROUTINE_CLOSURE;
  default:
    return type->kind == TYPE_STRING || type->kind == TYPE_DYNAMIC_ARRAY || type->kind == TYPE_FILE;
  }
}

bool lives_in_memory(const Type *type) {
  return type->kind == TYPE_ARRAY || type->kind == TYPE_RECORD || type->kind == TYPE_SHORT_STRING;
}

Type *within_arrays(Type *type) {
  while (type->kind == TYPE_ARRAY)
    type = type->array.element;
  return type;
}

Type *element_type(Types *types, const Type *type) {
  switch (type->kind) {
  case TYPE_ARRAY:
  case TYPE_DYNAMIC_ARRAY: return type->array.element;
  case TYPE_POINTER: return type->pointer.target;
  default: return types->character;
  }
}
