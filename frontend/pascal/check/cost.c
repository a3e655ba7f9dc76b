// Whether a value converts to a type, and how well.
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/list.h"
#include "frontend/pascal/check/routine_value.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/objects/operator.h"

static int bit_length(Ordinal distance) {
  int length = 0;
  for (; distance; distance >>= 1)
    length++;
  return length;
}

static Ordinal distance(Ordinal a, Ordinal b) {
  return a < b ? b - a : a - b;
}

// The nearest range that holds the value's own is best.
static int ordinal_cost(const Type *from, const Type *to) {
  Range source = declared_range(from);
  Range target = declared_range(to);
  int gap = bit_length(distance(source.low, target.low) + distance(source.high, target.high));
  if (!range_within(source, target))
    return NARROW + 2 * (8 - (int)to->size) + (from->ordinal.is_signed != to->ordinal.is_signed);
  return WIDEN + 2 * gap + (from->ordinal.is_signed != to->ordinal.is_signed);
}

static int real_cost(const Type *from, const Type *to) {
  if (from->kind == TYPE_INTEGER)
    return CHANGE_KIND + (int)to->real;
  if (from->kind != TYPE_REAL)
    return NO_CONVERSION;
  if (to->real > REAL_EXTENDED)
    return CHANGE_KIND;
  return to->real >= from->real ? WIDEN + (int)(to->real - from->real)
                                : NARROW + (int)(from->real - to->real);
}

static int string_cost(Parser *parser, const Type *from, const Type *to) {
  if (!is_stringlike(from) && !is_char_pointer(from))
    return NO_CONVERSION;
  if (to->kind == TYPE_CHARS)
    return from->kind == TYPE_CHAR || from->kind == TYPE_POINTER ? NARROW : ALIKE;
  if (from->kind == to->kind)
    return ALIKE;
  int unusual = to->kind != default_string_type(parser)->kind;
  return (from->kind == TYPE_CHARS     ? WIDEN
          : from->kind == TYPE_POINTER ? CHANGE_KIND
                                       : NARROW) +
         unusual;
}

static int pointer_cost(Parser *parser, const Expr *value, const Type *to) {
  const Type *from = value->type;
  const Type *target = to->pointer.target;
  if (from == parser->pascal->nil)
    return ALIKE;
  if (is_strict(parser))
    return NO_CONVERSION;
  if (class_of_kind(to, KIND_INTERFACE))
    return NO_CONVERSION;
  if (from->kind == TYPE_POINTER)
    return target->kind == TYPE_VOID || from->pointer.target->kind == TYPE_VOID ? WIDEN
                                                                                : NO_CONVERSION;
  if (is_char_pointer(to) &&
      (from->kind == TYPE_CHAR ? is_constant(value) : from->kind == TYPE_CHARS))
    return CHANGE_KIND;
  if (from->kind == TYPE_ARRAY && (has_dope_vector(from) || !from->array.index->ordinal.low)) {
    if (is_char_pointer(to) && is_char_array(from))
      return WIDEN;
    if (is_place(value) && !class_of(to) && same_type(parser, from->array.element, target))
      return LAST_RESORT;
  }
  bool has_address = from->kind == TYPE_DYNAMIC_ARRAY || from->kind == TYPE_ROUTINE;
  return target->kind == TYPE_VOID && has_address ? LAST_RESORT : NO_CONVERSION;
}

static int array_cost(Parser *parser, const Expr *value, const Type *to) {
  if (has_dope_vector(to))
    return NO_CONVERSION;
  if (is_strict(parser)) {
    int64_t length = iso_string_length(to, NULL);
    return length && length == iso_string_length(value->type, value) ? ALIKE : NO_CONVERSION;
  }
  if (is_char_array(to) && (is_stringlike(value->type) || is_char_pointer(value->type)))
    return LAST_RESORT;
  return is_list(parser, value) && value->parts.count * to->array.element->size == to->size
             ? list_cost(parser, value, to->array.element)
             : NO_CONVERSION;
}

static int method_pointer_cost(Parser *parser, const Type *from, const Type *to) {
  bool suits = is_method_pointer(from) &&
               same_signature(parser, signature_of(from), signature_of(to)) &&
               same_modes(parser, signature_of(from), signature_of(to));
  return suits || from == parser->pascal->nil ? ALIKE : NO_CONVERSION;
}

int built_in_cost(Parser *parser, const Expr *value, const Type *type) {
  const Type *from = value->type;
  if (from == type || from->kind == TYPE_ERROR || type->kind == TYPE_ERROR)
    return 0;
  if (same_ordinal_family(from, type))
    return ordinal_cost(from, type);
  if (from->kind != TYPE_VOID && !is_open_array(from) && same_type(parser, from, type))
    return ALIKE;
  if (family_cost(from, type) != NO_CONVERSION)
    return family_cost(from, type);
  if (is_method_pointer(type))
    return method_pointer_cost(parser, from, type);
  switch (type->kind) {
  case TYPE_REAL: return real_cost(from, type);
  case TYPE_SET:
    if (is_list(parser, value))
      return list_cost(parser, value, type->set.element);
    return compatible_sets(parser, value, type) ? WIDEN : NO_CONVERSION;
  case TYPE_POINTER: return pointer_cost(parser, value, type);
  case TYPE_ROUTINE: return routine_cost(parser, value, type);
  case TYPE_ARRAY: return array_cost(parser, value, type);
  case TYPE_DYNAMIC_ARRAY:
    if (from == parser->pascal->list)
      return list_cost(parser, value, type->array.element);
    if (from->kind == TYPE_ARRAY && same_type(parser, from->array.element, type->array.element))
      return LAST_RESORT;
    return from == parser->pascal->nil ? WIDEN : NO_CONVERSION;
  case TYPE_CHARS:
  case TYPE_STRING:
  case TYPE_SHORT_STRING: return string_cost(parser, from, type);
  default: return NO_CONVERSION;
  }
}

int conversion_cost(Parser *parser, const Expr *value, const Type *type) {
  int cost = built_in_cost(parser, value, type);
  return cost == NO_CONVERSION && overloaded_conversion(parser, value, type, false) ? OVERLOADED
                                                                                    : cost;
}
