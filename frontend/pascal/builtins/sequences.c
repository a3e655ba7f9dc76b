// Strings and dynamic arrays.
#include "frontend/pascal/builtins/handlers.h"
#include "frontend/pascal/check/list.h"
#include "frontend/pascal/check/operator.h"

static Expr *element_info(const Call *call, const Type *array) {
  Expr *info =
      new_expr(call->builder, EXPR_ELEMENT_INFO, call->span, call->builder->types->pointer);
  info->described = array->array.element;
  return info;
}

static Expr *length_of(const Call *call, Expr *value) {
  return make_unary(call->builder, call->span, OP_LENGTH, value, call->builder->types->int64);
}

static Expr *capacity_of(const Call *call, const Expr *string) {
  return int64_constant(call, string->type->size - 1);
}

static Expr *not_a_sequence(const Call *call, const Expr *value, int position) {
  return wrong_type(call->parser, value, role_of(call, position), "a string or a dynamic array");
}

Expr *check_length(Call *call) {
  Expr *value = value_at(call, 0);
  Type *type = call->arguments.items[0].type;
  if (type->kind == TYPE_ARRAY)
    return smallest_integer(call->parser, make_count(call->builder, call->span, type));
  if (!value)
    return error(call->parser, call->span, "only a value of %s has a length",
                 type_name(call->parser, type));
  if (type->kind == TYPE_CHAR)
    return integer_constant(call->parser, call->span, 1);
  if (type->kind != TYPE_DYNAMIC_ARRAY && !is_stringlike(type) && !is_char_pointer(type))
    return wrong_type(call->parser, value, role_of(call, 0), "a string or an array");
  return smallest_integer(call->parser, length_of(call, value));
}

Stmt *resize_array(Parser *parser, Expr *array, Expr *length) {
  Call call = {parser, &parser->builder, .span = array->span};
  return make_evaluate(call.builder, RUNTIME(&call, "nest_array_resize", array,
                                             element_info(&call, array->type), length));
}

// Gives the array the lengths from `position` on, one for each dimension.
static Stmt *resize_dimensions(Call *call, Expr *array, int position) {
  Builder *builder = call->builder;
  Stmt *block = make_block(builder, call->span);
  if (array->type->kind != TYPE_DYNAMIC_ARRAY) {
    error(call->parser, call->arguments.items[position].span,
          "the array has no dimension for this length");
    return block;
  }
  Expr *length = value_at(call, position);
  block_add(builder, block, resize_array(call->parser, again(call, array), again(call, length)));
  if (position + 1 == call->arguments.count)
    return block;
  Expr *index = make_variable(builder, call->span, new_temporary(builder, "index", length->type));
  Expr *element = make_index(builder, call->span, again(call, array), again(call, index));
  element->checks = 0;
  Expr *last =
      make_binary(builder, call->span, OP_SUBTRACT, again(call, length), int64_constant(call, 1));
  block_add(builder, block,
            make_for(builder, call->span, index, int64_constant(call, 0), last,
                     resize_dimensions(call, element, position + 1)));
  return block;
}

Expr *check_set_length(Call *call) {
  Builder *builder = call->builder;
  Expr *target = need_variable(call->parser, value_at(call, 0));
  TypeKind kind = target->type->kind;
  if (call->arguments.count == 2 && kind == TYPE_STRING)
    return RUNTIME(call, "nest_string_resize", target, int64_at(call, 1));
  if (call->arguments.count == 2 && kind == TYPE_SHORT_STRING)
    return RUNTIME(call, "nest_short_resize", target, capacity_of(call, target), int64_at(call, 1));
  if (kind != TYPE_DYNAMIC_ARRAY)
    return not_a_sequence(call, target, 0);
  target = steady_place(call, target);
  for (int i = 1; i < call->arguments.count; i++) {
    Expr *length = hold_value(builder, call->block, int64_at(call, i));
    if (is_error(length))
      return length;

    block_add(builder, call->block,
              require_always(builder, length->span,
                             make_binary(builder, call->span, OP_GREATER_EQUAL, again(call, length),
                                         int64_constant(call, 0)),
                             NEST_ERROR_RANGE,
                             arena_format(builder->arena, "%s cannot have the length " SHOW,
                                          quote(call->parser, target)),
                             again(call, length)));
    call->arguments.items[i].value = length;
  }
  block_add(builder, call->block, resize_dimensions(call, target, 1));
  return NULL;
}

static Expr *copy_array(Call *call, Expr *source, Expr *index, Expr *count) {
  Builder *builder = call->builder;
  Expr *copy = make_variable(builder, call->span, new_temporary(builder, "copy", source->type));
  emit(call, RUNTIME(call, "nest_array_copy", again(call, copy), element_info(call, source->type),
                     source, index, count));
  return copy;
}

Expr *check_copy(Call *call) {
  Expr *source = value_at(call, 0);
  const Type *type = source->type;
  int count = call->arguments.count;
  Expr *length = count == 3 ? int64_at(call, 2) : int64_constant(call, INT64_MAX / 2);
  if (type->kind == TYPE_DYNAMIC_ARRAY)
    return copy_array(call, source, count > 1 ? int64_at(call, 1) : int64_constant(call, 0),
                      length);
  if (count == 1 || (!is_stringlike(type) && !is_char_pointer(type)))
    return wrong_type(call->parser, source, role_of(call, 0),
                      count == 1 ? "a dynamic array" : "a string or a dynamic array");
  bool is_short = type->kind == TYPE_SHORT_STRING ||
                  (type->kind != TYPE_STRING && type->kind != TYPE_POINTER &&
                   type->size <= SHORT_STRING_LIMIT &&
                   !(source->kind == EXPR_STRING && source->string.length > SHORT_STRING_LIMIT) &&
                   default_string_type(call->parser)->kind == TYPE_SHORT_STRING);
  return RUNTIME(call, is_short ? "nest_short_copy" : "nest_string_copy", source, int64_at(call, 1),
                 length);
}

Expr *check_slice(Call *call) {
  Expr *array = value_at(call, 0);
  Expr *count = int64_at(call, 1);
  if (array->type->kind != TYPE_ARRAY && array->type->kind != TYPE_DYNAMIC_ARRAY)
    return wrong_type(call->parser, array, role_of(call, 0), "an array");
  if (is_error(count))
    return count;
  Expr *first = array->type->kind == TYPE_ARRAY
                    ? make_low_bound(call->builder, call->span, array->type)
                    : int64_constant(call, 0);
  Stmt *block = make_block(call->builder, call->span);
  return slice_of(
      call->parser, block, hold_place(call->builder, block, array), first,
      make_binary(call->builder, call->span, OP_SUBTRACT, count, int64_constant(call, 1)));
}

// Inserts the elements of an array, or one element.
static void insert_into_array(Call *call, Expr *array, Expr *items, Expr *index) {
  Builder *builder = call->builder;
  Type *element = array->type->array.element;
  Expr *count = int64_constant(call, 1);
  bool was_list = is_list(call->parser, items);
  if (was_list && items->parts.count)
    items = list_as_array(call->parser, items,
                          counted_array_type(call->parser, element, items->parts.count));
  if (!was_list && conversion_cost(call->parser, items, element) != NO_CONVERSION) {
    items = hold_copy(call->parser, call->block, convert(call->parser, items, element, (Span){0}));
  } else if (items->type->kind == TYPE_ARRAY &&
             same_type(call->parser, items->type->array.element, element)) {
    count = make_count(builder, call->span, items->type);
  } else {
    items = hold_value(builder, call->block, convert(call->parser, items, array->type, (Span){0}));
    if (is_error(items))
      return;
    count = length_of(call, again(call, items));
    items = make_index(builder, call->span, items, int64_constant(call, 0));
    items->checks = 0;
  }
  emit(call, RUNTIME(call, "nest_array_insert", array, element_info(call, array->type), items,
                     count, index));
}

Expr *join_arrays(Parser *parser, Span span, Expr *left, Expr *right) {
  Call call = {parser, &parser->builder, .span = span, .block = make_block(&parser->builder, span)};
  Expr *result =
      copy_array(&call, left, int64_constant(&call, 0), int64_constant(&call, INT64_MAX / 2));
  insert_into_array(&call, again(&call, result), right, length_of(&call, again(&call, result)));
  parser->last_join = (Join){make_sequence(call.builder, call.block, result), left, right};
  return parser->last_join.result;
}

// a := a + b grows the array in place, so that a loop of them takes linear time.
Stmt *append_in_place(Parser *parser, Span span, Expr *target, const Expr *value) {
  const Join *join = &parser->last_join;
  if (value != join->result || !same_expr(target, join->left))
    return NULL;
  Call call = {parser, &parser->builder, .span = span, .block = make_block(&parser->builder, span)};
  insert_into_array(&call, target, join->right, int64_constant(&call, INT64_MAX / 2));
  return call.block;
}

Expr *check_concat(Call *call) {
  Expr *result = value_at(call, 0);
  FOR_EACH (argument, call->arguments)
    if (is_list(call->parser, result) && argument->type->kind == TYPE_DYNAMIC_ARRAY)
      result = convert(call->parser, result, argument->type, (Span){0});
  if (result->type->kind != TYPE_DYNAMIC_ARRAY && !is_stringlike(result->type) &&
      !is_char_pointer(result->type))
    return not_a_sequence(call, result, 0);
  for (int i = 1; i < call->arguments.count; i++)
    result = check_binary(call->parser, TOKEN_PLUS, call->span, result, value_at(call, i));
  return result;
}

Expr *check_insert(Call *call) {
  Expr *target = need_variable(call->parser, value_at(call, 1));
  Expr *index = int64_at(call, 2);
  switch (target->type->kind) {
  case TYPE_STRING: return RUNTIME(call, "nest_string_insert", value_at(call, 0), target, index);
  case TYPE_SHORT_STRING:
    return RUNTIME(call, "nest_short_insert", value_at(call, 0), target, capacity_of(call, target),
                   index);
  case TYPE_DYNAMIC_ARRAY: insert_into_array(call, target, value_at(call, 0), index); return NULL;
  default: return not_a_sequence(call, target, 1);
  }
}

Expr *check_delete(Call *call) {
  Expr *target = need_variable(call->parser, value_at(call, 0));
  Expr *index = int64_at(call, 1);
  Expr *count = int64_at(call, 2);
  switch (target->type->kind) {
  case TYPE_STRING: return RUNTIME(call, "nest_string_delete", target, index, count);
  case TYPE_SHORT_STRING: return RUNTIME(call, "nest_short_delete", target, index, count);
  case TYPE_DYNAMIC_ARRAY:
    return RUNTIME(call, "nest_array_delete", target, element_info(call, target->type), index,
                   count);
  default: return not_a_sequence(call, target, 0);
  }
}
