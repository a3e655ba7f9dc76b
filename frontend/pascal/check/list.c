#include "frontend/pascal/check/list.h"

#include "frontend/pascal/builtins/builtin.h"
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/operator.h"
#include "frontend/pascal/check/scope.h"
#include "frontend/pascal/objects/class.h"

static bool is_variant_record(Parser *parser, const Type *type) {
  return type->kind == TYPE_RECORD && type == system_symbol(parser, "TVarRec")->type;
}

Expr *empty_list(Parser *parser, Span span) {
  return new_expr(&parser->builder, EXPR_JOIN, span, parser->pascal->list);
}

Expr *list_as_set(Parser *parser, const Expr *list) {
  Expr *set = empty_set(parser, list->span);
  FOR_EACH (item, list->parts)
    add_to_set(parser, set, *item, NULL);
  return is_error(set) ? make_error(&parser->builder, list->span) : set;
}

int list_cost(Parser *parser, const Expr *list, const Type *element) {
  int worst = 1;
  if (is_variant_record(parser, element))
    return worst;
  FOR_EACH (item, list->parts) {
    int cost = conversion_cost(parser, *item, element);
    if (cost == NO_CONVERSION)
      return cost;
    worst = cost > worst ? cost : worst;
  }
  return worst;
}

Type *counted_array_type(Parser *parser, Type *element, int64_t count) {
  Types *types = parser->builder.types;
  return type_array_of(types, type_subrange(types, types->int64, (Range){0, count - 1}, 8),
                       element);
}

typedef struct {
  const char *tag; // the system unit's constant for it
  Type *type;
  bool by_address;
} Boxing;

static Boxing boxing_for(Parser *parser, const Expr *value) {
  Types *types = parser->builder.types;
  Type *type = value->type;
  switch (type->kind) {
  case TYPE_INTEGER:
  case TYPE_ENUMERATION:
    if (type->size < 8)
      return (Boxing){"vtInteger", types->int32, false};
    return (Boxing){type->ordinal.is_signed ? "vtInt64" : "vtQWord", type, true};
  case TYPE_BOOLEAN: return (Boxing){"vtBoolean", types->boolean, false};
  case TYPE_CHAR: return (Boxing){"vtChar", types->character, false};
  case TYPE_REAL:
    if (is_currency(type))
      return (Boxing){"vtCurrency", type, true};
    return (Boxing){"vtExtended", types->extended, true};
  case TYPE_SHORT_STRING: return (Boxing){"vtString", types->short_string, true};
  case TYPE_POINTER:
    if (class_of(type) || referenced_class(type))
      return (Boxing){referenced_class(type)            ? "vtClass"
                      : class_of_kind(type, KIND_CLASS) ? "vtObject"
                                                        : "vtInterface",
                      type, false};
    return (Boxing){is_char_pointer(type) ? "vtPChar" : "vtPointer", type, false};
  default: return (Boxing){is_stringlike(type) ? "vtAnsiString" : NULL, types->string, false};
  }
}

// Fills one element of an `array of const`.
static void box(Parser *parser, Stmt *block, Expr *record, Expr *value) {
  Builder *builder = &parser->builder;
  Span span = value->span;
  Boxing boxing = boxing_for(parser, value);
  if (!boxing.tag) {
    wrong_type(parser, value, "an element of an array of const", "a simple value or a string");
    return;
  }
  value = is_ordinal(value->type) ? make_wrap(builder, value, boxing.type)
                                  : convert(parser, value, boxing.type, (Span){0});
  if (boxing.by_address || boxing.type->counted) {
    Expr *held = hold_copy(parser, block, value);
    value = boxing.by_address ? make_address(builder, held, builder->types->pointer)
                              : make_reinterpret(builder, held, builder->types->pointer);
  }
  Field **fields = record->type->record.fields.items;
  Expr *tag = make_field(builder, span, copy_of(parser, record), fields[0]);
  Expr *number = copy_of(parser, system_symbol(parser, boxing.tag)->constant);
  Expr *contents =
      make_reinterpret(builder, make_field(builder, span, record, fields[1]), value->type);
  block_add(builder, block, check_assignment(parser, span, tag, number));
  block_add(builder, block, make_assign(builder, span, contents, value));
}

Expr *list_as_array(Parser *parser, Expr *list, Type *array) {
  Builder *builder = &parser->builder;
  Span span = list->span;
  Type *element = array->array.element;
  if (!list->parts.count)
    return make_zero(builder, span, array);
  Expr *constant = new_expr(builder, EXPR_AGGREGATE, span, array);
  FOR_EACH (item, list->parts) {
    if (!is_variant_record(parser, element))
      *item = convert(parser, *item, element, (Span){0});
    if (is_constant(*item) && (*item)->type == element)
      PUSH(builder->arena, constant->aggregate,
           (AggregateItem){(item - list->parts.items) * element->size, *item});
  }
  if (constant->aggregate.count == list->parts.count && array->kind == TYPE_ARRAY)
    return constant;

  Stmt *block = make_block(builder, span);
  Variable *result = new_temporary(builder, "list", array);
  if (array->kind == TYPE_DYNAMIC_ARRAY)
    block_add(builder, block,
              resize_array(parser, make_variable(builder, span, result),
                           make_ordinal(builder, span, builder->types->int64, list->parts.count)));
  for (int i = 0; i < list->parts.count; i++) {
    Expr *item = list->parts.items[i];
    Expr *place = make_index(builder, span, make_variable(builder, span, result),
                             make_ordinal(builder, span, builder->types->int64, i));
    place->checks = 0;
    if (array->kind == TYPE_ARRAY)
      place->index.index->ordinal += array->array.index->ordinal.low;
    if (item->type == element || is_error(item))
      block_add(builder, block, make_assign(builder, span, place, item));
    else
      box(parser, block, place, need_value(parser, item));
  }
  return make_sequence(builder, block, make_variable(builder, span, result));
}

Expr *slice_of(Parser *parser, Stmt *block, Expr *base, Expr *first, Expr *high) {
  Builder *builder = &parser->builder;
  Span span = base->span;
  high = hold_copy(parser, block, high);
  Expr *last = make_binary(builder, span, OP_ADD, copy_of(parser, first), copy_of(parser, high));
  Stmt *check = make_block(builder, span);
  for (int i = 0; i < 2; i++) {
    Expr *end = make_index(builder, span, copy_of(parser, base), i ? last : copy_of(parser, first));
    block_add(builder, check,
              make_evaluate(builder, make_address(builder, end, builder->types->pointer)));
  }
  Stmt *empty = make_assign(builder, span, copy_of(parser, high),
                            make_ordinal(builder, span, high->type, -1));
  block_add(builder, block,
            make_if(builder, span,
                    make_binary(builder, span, OP_LESS, copy_of(parser, high),
                                make_zero(builder, span, high->type)),
                    empty, check));
  Expr *start = make_index(builder, span, base, first);
  start->checks = 0;
  return make_sequence(builder, block,
                       make_reinterpret(builder, start,
                                        type_doped_array(parser->builder.types, high->type,
                                                         start->type, NULL, high->variable)));
}
