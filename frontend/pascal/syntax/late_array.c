#include "frontend/pascal/syntax/late_array.h"

#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/routine.h"
#include "frontend/pascal/syntax/type.h"

typedef struct {
  Stmt *block;
  const char *name;
  int dimensions; // so far
} LateArray;

// Whether the index is a range of expressions, and not a type.
static bool at_bounds(Parser *parser) {
  bool is_open = at(parser, TOKEN_OPEN);
  const Token *first = is_open ? peek(parser) : &parser->token;
  const Symbol *symbol = first->kind == TOKEN_IDENTIFIER ? find(parser, first->name) : NULL;
  if (first->kind != TOKEN_IDENTIFIER)
    return at_expression(parser);
  return symbol && (is_open || symbol->kind != SYMBOL_TYPE);
}

static Variable *fix_bound(Parser *parser, LateArray *array, const char *which, Expr *value,
                           Type *type) {
  Builder *builder = &parser->builder;
  Span span = value->span;
  const char *name = arena_format(builder->arena, "%s.%s%.0d", array->name, which,
                                  array->dimensions > 1 ? array->dimensions : 0);
  Variable *bound = new_variable(builder, name, span, type, STORAGE_LOCAL);
  bound->is_bound = true;
  bound->is_scoped = array->block != parser->body->prologue;
  if (bound->is_scoped)
    PUSH(builder->arena, array->block->variables, bound);
  block_add(builder, array->block,
            make_assign(builder, span, make_variable(builder, span, bound),
                        convert(parser, value, type, (Span){0})));
  return bound;
}

// Gives an array type whose element is still to come.
static Type *late_dimension(Parser *parser, LateArray *array, Expr *low, Expr *high) {
  Builder *builder = &parser->builder;
  Span span = span_over(low->span, high->span);
  Type *index = low->type->kind == TYPE_INTEGER ? builder->types->int64 : low->type->ordinal.host;
  Variable *first = fix_bound(parser, array, "low", low, index);
  Variable *last = fix_bound(parser, array, "high", high, index);
  Type *type = type_doped_array(parser->builder.types, index, builder->types->none, first, last);
  Expr *count = make_count(builder, span, type);
  Stmt *check = require_always(
      builder, span,
      make_binary(builder, span, OP_GREATER_EQUAL, count, make_zero(builder, span, count->type)),
      NEST_ERROR_RANGE,
      arena_format(builder->arena, "%s cannot have the bounds " SHOW ".." SHOW, array->name),
      make_variable(builder, span, first));
  PUSH(builder->arena, check->require.values, make_variable(builder, span, last));
  block_add(builder, array->block, check);
  return type;
}

// index = type | expression ".." expression
// Gives an ordinal type, or a dimension with run-time bounds.
static Type *parse_index(Parser *parser, LateArray *array) {
  if (!at_bounds(parser))
    return parse_ordinal_type(parser, "an array's index");
  Expr *low = need_ordinal(parser, parse_simple_expression(parser, NULL), "a bound of a range");
  if (!expect(parser, TOKEN_DOTS))
    return parser->builder.types->error;
  Expr *high = need_ordinal(parser, parse_simple_expression(parser, NULL), "a bound of a range");
  if ((is_constant(low) && is_constant(high)) || !same_ordinal_family(low->type, high->type))
    return check_subrange(parser, low, high);
  return late_dimension(parser, array, low, high);
}

static Type *parse_late_type(Parser *parser, LateArray *array);

// Around a dimension with run-time bounds, a fixed one needs a dope vector too.
static Type *parse_late_dimensions(Parser *parser, LateArray *array) {
  Builder *builder = &parser->builder;
  Span start = parser->token.span;
  int dimension = ++array->dimensions;
  Type *index = parse_index(parser, array);
  Type *element = builder->types->error;
  int levels = 0;
  if (accept_deeper(parser, TOKEN_COMMA, &levels)) {
    element = parse_late_dimensions(parser, array);
  } else {
    expect(parser, TOKEN_CLOSE_BRACKET);
    expect(parser, TOKEN_OF);
    element = parse_late_type(parser, array);
  }
  leave_nesting(parser, levels);
  array->dimensions = dimension;
  if (has_dope_vector(element) && is_ordinal(index))
    index = late_dimension(parser, array, make_ordinal(builder, start, index, index->ordinal.low),
                           make_ordinal(builder, start, index, index->ordinal.high));
  if (!has_dope_vector(index))
    return check_array(parser, span_from(parser, start), index, element, false);
  return element->kind == TYPE_ERROR
             ? element
             : type_doped_array(parser->builder.types, index->array.index, element,
                                index->array.low, index->array.high);
}

static Type *parse_late_type(Parser *parser, LateArray *array) {
  if (at(parser, TOKEN_PACKED) && peek(parser)->kind == TOKEN_ARRAY)
    advance(parser); // beyond ISO Pascal, it makes no difference to an array
  if (!at(parser, TOKEN_ARRAY) || peek(parser)->kind != TOKEN_OPEN_BRACKET)
    return parse_type(parser);
  advance(parser);
  advance(parser);
  Type *type =
      enter_nesting(parser) ? parse_late_dimensions(parser, array) : parser->builder.types->error;
  leave_nesting(parser, 1);
  return type;
}

Type *parse_variable_type(Parser *parser, Stmt *block, Token name) {
  if (!block || is_strict(parser))
    return parse_type(parser);
  return parse_late_type(parser, &(LateArray){block, spelling_of(parser, name), 0});
}
