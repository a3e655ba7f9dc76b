#include "frontend/pascal/check/convert.h"

#include "frontend/pascal/builtins/builtin.h"
#include "frontend/pascal/check/list.h"
#include "frontend/pascal/check/routine_value.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/objects/operator.h"

#include <string.h>

Type *integer_type(const Parser *parser) {
  return parser->pascal->integers[has_feature(parser, FEATURE_INTEGER_32)];
}

Type *default_string_type(const Parser *parser) {
  Types *types = parser->builder.types;
  return has_feature(parser, FEATURE_LONG_STRINGS) ? types->string : types->short_string;
}

// Free Pascal gives a constant the first type that holds it.
Expr *integer_constant(Parser *parser, Span span, Ordinal value) {
  Types *types = parser->builder.types;
  Type *choices[] = {types->int8,  types->uint8,  types->int16, types->uint16,
                     types->int32, types->uint32, types->int64, types->uint64};
  int i = 0;
  while (i < COUNT_OF(choices) - 1 && !range_has(stored_range(choices[i]), value))
    i++;
  return make_ordinal(&parser->builder, span, is_strict(parser) ? integer_type(parser) : choices[i],
                      value);
}

Expr *string_constant(Parser *parser, Span span, const char *bytes, int64_t length) {
  return make_string(&parser->builder, span, parser->builder.types->chars, bytes, length);
}

Expr *with_span(Expr *expr, Span span) {
  expr->span = span;
  return expr;
}

static bool is_sum_or_product(const Expr *value) {
  return value->kind == EXPR_BINARY && value->op >= OP_ADD && value->op <= OP_MULTIPLY;
}

static bool is_unsigned_by_promotion(const Expr *value) {
  if (is_sum_or_product(value))
    return is_unsigned_by_promotion(value->left) && is_unsigned_by_promotion(value->right);
  if (value->kind == EXPR_ORDINAL)
    return value->ordinal <= INT64_MAX;
  return value->kind == EXPR_CONVERT && value->left->type->size < 8;
}

static void retype(Expr *value, Type *type) {
  value->type = type;
  if (is_sum_or_product(value)) {
    retype(value->left, type);
    retype(value->right, type);
  }
}

// Free Pascal adds and multiplies small unsigned numbers as qwords, so `b + b - 10` may wrap
// round on its way to a signed variable. Computed as signed it has the same bits, and no error.
Expr *as_signed(Parser *parser, Expr *value) {
  Types *types = parser->builder.types;
  if (value->type == types->uint64 && is_sum_or_product(value) && is_unsigned_by_promotion(value))
    retype(value, types->int64);
  return value;
}

// Whether the constant has the bits of a value of the type, as $FFFFFFFF has those of -1.
static bool differs_only_in_sign(Ordinal constant, const Type *type) {
  Ordinal count = (Ordinal)1 << (8 * type->size);
  return type->kind == TYPE_INTEGER && type->ordinal.high - type->ordinal.low + 1 == count &&
         constant >= -count / 2 && constant < count;
}

static Expr *convert_ordinal(Parser *parser, Expr *value, Type *type, Span subject) {
  Range range = declared_range(type);
  if (type->ordinal.is_signed)
    as_signed(parser, value);
  if (value->kind == EXPR_ORDINAL && !range_within(possible_values(value), range)) {
    // Free Pascal only warns, and the check then stops the program if it gets there.
    Arena *arena = parser->builder.arena;
    if (has_check(parser->builder.checks, CHECK_RANGE))
      warn(parser, value->span, "%s is outside the range %s",
           ordinal_text(arena, type, value->ordinal), range_text(arena, type, range));
    if (!is_strict(parser) && type->size >= 4 && differs_only_in_sign(value->ordinal, type))
      return make_wrap(&parser->builder, value, type);
  }
  Expr *result = make_convert(&parser->builder, value, type);
  if (result != value && result->kind == EXPR_CONVERT)
    result->subject = subject;
  return result;
}

static Expr *checked_element(Parser *parser, Expr *element, Type *type) {
  return element ? make_convert(&parser->builder, element, type) : NULL;
}

// Goes down into unions and constructors, so that a small set is built as a small one.
Expr *convert_set(Parser *parser, Expr *value, Type *type, bool checked) {
  Builder *builder = &parser->builder;
  if (value->type == type)
    return value;
  if (value->kind == EXPR_BINARY && (value->op == OP_ADD || !checked)) {
    value->left = convert_set(parser, value->left, type, checked);
    value->right = convert_set(parser, value->right, type, checked);
    value->type = type;
    return value;
  }
  if (value->kind == EXPR_SET && value->set.items.count) {
    Expr *members = make_set(builder, value->span, value->type);
    members->set.members = value->set.members;
    members = convert_set(parser, members, type, checked);
    bool has_range = false; // an empty range has no element to check
    FOR_EACH (item, value->set.items)
      has_range |= item->high != NULL;
    if (members->kind == EXPR_SET && !(checked && has_range)) {
      FOR_EACH (item, value->set.items)
        item->low = checked ? checked_element(parser, item->low, type->set.element) : item->low;
      members->set.items = value->set.items;
      return members;
    }
  }
  return checked ? make_convert(builder, value, type) : make_wrap(builder, value, type);
}

static Expr *character_as_string(Parser *parser, Expr *value) {
  if (value->kind != EXPR_ORDINAL)
    return value;
  char byte = (char)value->ordinal;
  return string_constant(parser, value->span, arena_copy(parser->builder.arena, &byte, 1), 1);
}

static Expr *convert_string(Parser *parser, Expr *value, Type *type) {
  value = character_as_string(parser, value);
  if (value->kind == EXPR_STRING) {
    int64_t room = type->kind == TYPE_SHORT_STRING ? type->size - 1
                   : type->kind == TYPE_ARRAY      ? type->size
                                                   : INT64_MAX;
    return make_string(&parser->builder, value->span, type, value->string.bytes,
                       value->string.length < room ? value->string.length : room);
  }
  if (type->kind == TYPE_CHARS)
    return value;
  if (value->kind == EXPR_JOIN && (value->type->size == type->size || type->kind != TYPE_STRING) &&
      type->kind != TYPE_ARRAY) {
    value->type = type;
    return value;
  }
  Expr *join = new_expr(&parser->builder, EXPR_JOIN, value->span, type);
  PUSH(parser->builder.arena, join->parts, value);
  return join;
}

static Expr *convert_pointer(Parser *parser, Expr *value, Type *type) {
  if (value->type->kind == TYPE_ARRAY && value->kind != EXPR_STRING)
    return make_address(&parser->builder, value, type);
  if (is_stringlike(value->type))
    return convert_string(parser, value, type);
  return make_convert(&parser->builder, value, type);
}

static Expr *mismatch(Parser *parser, const Expr *value, const Type *type, Span subject) {
  Arena *arena = parser->builder.arena;
  const Type *from = value->type;
  const char *wanted = type_name(parser, type);
  const char *given = type_name_of(parser, value);
  const char *advice = "";
  if (from->kind == TYPE_REAL && type->kind == TYPE_INTEGER)
    advice = value->kind == EXPR_UNARY && value->left->op == OP_DIVIDE
                 ? "; '/' gives a real, so use 'div', round or trunc"
                 : "; use round or trunc";
  else if (from->kind == TYPE_ROUTINE && type->kind == TYPE_ROUTINE &&
           same_signature(parser, &from->routine.signature, &type->routine.signature))
    advice = from->routine.kind == ROUTINE_CLOSURE
                 ? "; an anonymous routine needs a 'reference to' type"
             : type->routine.kind == ROUTINE_CLOSURE
                 ? "; it may not outlive its call, so it cannot become a closure"
                 : "; a nested routine needs a type that is marked 'is nested'";
  else if (is_number(from)
               ? type->kind == TYPE_STRING || type->kind == TYPE_SHORT_STRING
               : is_number(type) && (from->kind == TYPE_STRING || from->kind == TYPE_SHORT_STRING))
    advice = is_number(from) ? "; convert it with str" : "; convert it with val";
  else if (family_cost(type, from) != NO_CONVERSION && is_object_reference(type))
    advice = "; convert it with 'as'";
  else if (is_method_pointer(from) && type->kind == TYPE_ROUTINE)
    advice = "; a method needs a type that is marked 'of object'";
  else if (!strcmp(wanted, given))
    advice = "; they are different types, so declare one and use it for both";
  else if (value->kind == EXPR_STRING && iso_string_length(type, NULL))
    given = arena_format(arena, "a string of %d characters, not %d", (int)value->string.length,
                         (int)type->size);
  if (!subject.start)
    return error(parser, value->span, "expected %s, but '%s' is %s%s", wanted, quote(parser, value),
                 given, advice);
  return error(parser, value->span, "'%s' is %s, but '%s' is %s%s",
               source_quote(&parser->builder.program->sources, subject), wanted,
               quote(parser, value), given, advice);
}

Expr *convert(Parser *parser, Expr *value, Type *type, Span subject) {
  Builder *builder = &parser->builder;
  if (!is_list(parser, value) || type->kind == TYPE_SET)
    value = need_value(parser, value);
  if (is_error(value) || type->kind == TYPE_ERROR)
    return make_error(builder, value->span);
  if (built_in_cost(parser, value, type) == NO_CONVERSION) {
    const Symbol *conversion = overloaded_conversion(parser, value, type, false);
    return conversion ? convert_by(parser, conversion, value, type)
                      : mismatch(parser, value, type, subject);
  }
  if (is_ordinal(type))
    return convert_ordinal(parser, value, type, subject);
  if (value->type == type)
    return value;
  if (is_list(parser, value))
    return list_as_array(parser, value, type);
  switch (type->kind) {
  case TYPE_REAL: return make_convert(builder, as_signed(parser, value), type);
  case TYPE_SET: return convert_set(parser, value, type, is_strict(parser));
  case TYPE_POINTER: return convert_pointer(parser, value, type);
  case TYPE_ROUTINE: return convert_routine(parser, value, type);
  default: break;
  }
  if (value->type == parser->pascal->nil)
    return make_zero(builder, value->span, type);
  if (type->kind == TYPE_DYNAMIC_ARRAY && value->type->kind == TYPE_ARRAY)
    return join_arrays(parser, value->span, make_zero(builder, value->span, type), value);
  bool same_bytes = value->type->kind == type->kind && value->type->size == type->size;
  if (is_stringlike(type) && (!same_bytes || is_constant(value) || value->kind == EXPR_JOIN))
    return convert_string(parser, value, type);
  return make_reinterpret(builder, value, type);
}

Stmt *check_assignment(Parser *parser, Span span, Expr *target, Expr *value) {
  Stmt *append = append_in_place(parser, span, target, value);
  if (append)
    return append;
  const Type *type = target->type;
  if (type->holds_file && is_strict(parser)) // 6.4.6
    target = error(parser, target->span, "'%s' is or holds a file, so it cannot be assigned",
                   quote(parser, target));
  else if (type->kind == TYPE_VOID || is_open_array(type))
    target = error(parser, target->span, "'%s' has no fixed type, so it cannot be assigned",
                   quote(parser, target));
  value = convert(parser, value, target->type, target->span);
  if (!has_effects(target) || !has_effects(value))
    return make_assign(&parser->builder, span, target, value);
  Stmt *block = make_block(&parser->builder, span); // the calls go from left to right
  target = hold_place(&parser->builder, block, target);
  block_add(&parser->builder, block, make_assign(&parser->builder, span, target, value));
  return block;
}
