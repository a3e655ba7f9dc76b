#include "frontend/pascal/syntax/type.h"

#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/objects/declare.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/signature.h"

#define TYPE_ERROR_AT(parser, ...) (error(parser, __VA_ARGS__)->type)

Type *type_of_symbol(Parser *parser, const Symbol *symbol, Span span) {
  if (symbol->kind == SYMBOL_TYPE && symbol->type)
    return symbol->type;
  if (symbol->kind == SYMBOL_TYPE)
    return TYPE_ERROR_AT(parser, span, "the type '%s' cannot contain itself; use a pointer to it",
                         symbol->spelling);
  if (symbol->kind == SYMBOL_ERROR)
    return parser->builder.types->error;
  return TYPE_ERROR_AT(parser, span, "'%s' is %s, not a type", symbol->spelling,
                       symbol_kind_text(symbol));
}

// type-name = name { "." name }
static Type *parse_nested_names(Parser *parser, const Symbol *symbol) {
  if (at(parser, TOKEN_LESS) && !is_strict(parser))
    unsupported(parser, parser->previous.span, "generics");
  Type *type = type_of_symbol(parser, symbol, parser->previous.span);
  while (class_of(type) && accept(parser, TOKEN_DOT)) {
    Token name = expect_name(parser);
    symbol = name.name ? find_member(parser, &(Receiver){.type = type}, name.name, false) : NULL;
    type = symbol ? type_of_symbol(parser, symbol, name.span)
                  : TYPE_ERROR_AT(parser, name.span, "%s has no type '%s'", type->name,
                                  spelling_of(parser, name));
  }
  return type;
}

Type *parse_type_name(Parser *parser) {
  if (at(parser, TOKEN_STRING) && peek(parser)->kind != TOKEN_OPEN_BRACKET) {
    advance(parser);
    return default_string_type(parser);
  }
  if (has_feature(parser, FEATURE_EXTENSIONS) && accept(parser, TOKEN_FILE))
    return type_file_of(parser->builder.types, parser->builder.types->none);

  if (!at(parser, TOKEN_IDENTIFIER)) {
    Span span = parser->token.span;
    parse_type(parser);
    return TYPE_ERROR_AT(parser, span,
                         "only the name of a type can stand here; declare it in a type section");
  }
  return parse_nested_names(parser, parse_symbol(parser));
}

Type *within_size_limit(Parser *parser, Span span, Type *type) {
  if (type->size <= TYPE_SIZE_LIMIT)
    return type;
  return TYPE_ERROR_AT(parser, span, "this type is larger than the limit of 1 TB");
}

// enumerated-type = "(" name [ "=" constant ] { "," name [ "=" constant ] } ")"
static Type *parse_enumeration(Parser *parser) {
  Builder *builder = &parser->builder;
  Type *type = type_ordinal(builder->types, TYPE_ENUMERATION, (Range){0, 0}, 4);
  Range range = {INT32_MAX, INT32_MIN};
  Ordinal next = 0;
  do {
    Token name = expect_name(parser);
    if (accept(parser, TOKEN_EQUAL) || accept(parser, TOKEN_ASSIGN)) {
      extension(parser, parser->previous.span, "giving an enumeration's values numbers");
      Expr *value = need_ordinal(parser, parse_constant(parser), "the number of a value");
      if (!is_error(value))
        next = wrap_to_type(value->ordinal, builder->types->int32);
    }
    if (!has_feature(parser, FEATURE_SCOPED_ENUMERATIONS))
      declare(parser, name, SYMBOL_CONSTANT)->constant =
          make_ordinal(builder, name.span, type, next);
    PUSH(builder->arena, type->ordinal.enumerators,
         (Enumerator){spelling_of(parser, name), (int64_t)next});
    range = (Range){next < range.low ? next : range.low, next > range.high ? next : range.high};
    next++;
  } while (accept(parser, TOKEN_COMMA));
  expect(parser, TOKEN_CLOSE);
  int size = size_for_range(range);
  int least = parser->previous.switches.enumeration_size;
  type->size = type->alignment = size < least ? least : size;
  type->ordinal.low = range.low;
  type->ordinal.high = range.high;
  type->ordinal.is_signed = range.low < 0;
  return type;
}

static Expr *parse_bound(Parser *parser, Symbol *first) {
  Expr *bound =
      is_strict(parser) && !first ? parse_constant(parser) : parse_simple_expression(parser, first);
  if (first && bound->span.start != parser->previous.span.start && is_constant(bound))
    extension(parser, bound->span, "an expression as a constant");
  return need_ordinal(parser, need_constant(parser, bound), "a bound of a range");
}

Type *check_subrange(Parser *parser, Expr *low, Expr *high) {
  Types *types = parser->builder.types;
  if (is_error(low) || is_error(high))
    return types->error;
  Span span = span_over(low->span, high->span);
  if (!same_ordinal_family(low->type, high->type))
    return TYPE_ERROR_AT(parser, span, "the bounds of a range must have one type, not %s and %s",
                         type_name(parser, low->type), type_name(parser, high->type));
  Range range = {low->ordinal, high->ordinal};
  if (range.low > range.high)
    return TYPE_ERROR_AT(parser, span, "the range %s is empty: its lower bound is above its upper",
                         range_text(parser->builder.arena, low->type, range));
  if (range.low < 0 && range.high > INT64_MAX)
    return TYPE_ERROR_AT(parser, span, "this range does not fit in 64 bits");
  bool is_integer = low->type->kind == TYPE_INTEGER;
  Type *host = !is_integer ? low->type : is_strict(parser) ? integer_type(parser) : types->int64;
  return type_subrange(types, host, range, is_integer ? 1 : (int)host->size);
}

// subrange-type = constant ".." constant
static Type *parse_subrange(Parser *parser, Symbol *first) {
  Expr *low = parse_bound(parser, first);
  if (low->kind == EXPR_ORDINAL && low->type->kind == TYPE_INTEGER &&
      (at(parser, TOKEN_CLOSE_BRACKET) || at(parser, TOKEN_COMMA)))
    return TYPE_ERROR_AT(parser, low->span, "an index needs both its bounds, as in 1..%s",
                         quote(parser, low));
  return expect(parser, TOKEN_DOTS) ? check_subrange(parser, low, parse_bound(parser, NULL))
                                    : parser->builder.types->error;
}

Type *parse_ordinal_type(Parser *parser, const char *role) {
  Span start = parser->token.span;
  Type *type = parse_type(parser);
  if (is_ordinal(type) || type->kind == TYPE_ERROR)
    return type;
  return TYPE_ERROR_AT(parser, span_from(parser, start),
                       "%s must be a range or an ordinal type, not %s", role,
                       type_name(parser, type));
}

Type *need_complete(Parser *parser, Span span, Type *type) {
  if (type->kind != TYPE_RECORD || !class_of(type) || class_of(type)->is_complete)
    return type;
  return TYPE_ERROR_AT(parser, span, "the type '%s' cannot contain itself; use a pointer to it",
                       type->name);
}

Type *check_array(Parser *parser, Span span, Type *index, Type *element, bool packed) {
  element = need_complete(parser, span, element);
  if (index->kind == TYPE_ERROR || element->kind == TYPE_ERROR)
    return parser->builder.types->error;
  Type *array = type_array_of(parser->builder.types, index, element);
  array->packed = packed;
  return within_size_limit(parser, span, array);
}

// The index types from here on, and the element type.
static Type *parse_dimensions(Parser *parser, bool packed) {
  Types *types = parser->builder.types;
  Span start = parser->token.span;
  Type *index = parse_ordinal_type(parser, "an array's index");
  Type *element = types->error;
  int levels = 0;
  if (accept_deeper(parser, TOKEN_COMMA, &levels)) {
    element = parse_dimensions(parser, packed);
  } else {
    expect(parser, TOKEN_CLOSE_BRACKET);
    expect(parser, TOKEN_OF);
    element = parse_type(parser);
  }
  leave_nesting(parser, levels);
  return check_array(parser, span_from(parser, start), index, element, packed);
}

// array-type = "array" [ "[" type { "," type } "]" ] "of" type
static Type *parse_array(Parser *parser, bool packed) {
  if (!accept(parser, TOKEN_OF)) {
    expect(parser, TOKEN_OPEN_BRACKET);
    return parse_dimensions(parser, packed);
  }
  extension(parser, parser->previous.span, "an array without bounds");
  Type *element = parse_type(parser);
  return element->kind == TYPE_ERROR || is_strict(parser)
             ? parser->builder.types->error
             : type_dynamic_array_of(parser->builder.types, element);
}

// set-type = "set" "of" type
static Type *parse_set_type(Parser *parser, bool packed) {
  expect(parser, TOKEN_OF);
  Span start = parser->token.span;
  Type *element = parse_ordinal_type(parser, "the base of a set");
  if (element->kind == TYPE_ERROR)
    return element;
  if (!range_within(declared_range(element), (Range){0, SET_LIMIT - 1}))
    return TYPE_ERROR_AT(parser, span_from(parser, start),
                         "the elements of a set must lie within 0..%d, but %s does not",
                         SET_LIMIT - 1, type_name(parser, element));
  Type *set =
      type_set_of(parser->builder.types, element, has_feature(parser, FEATURE_COMPACT_SETS));
  set->packed = packed;
  return set;
}

// file-type = "file" [ "of" type ]
static Type *parse_file_type(Parser *parser) {
  Types *types = parser->builder.types;
  if (!is_strict(parser) && !at(parser, TOKEN_OF))
    return type_file_of(types, types->none);
  expect(parser, TOKEN_OF);
  Span start = parser->token.span;
  Type *component = parse_type(parser);
  if (component->counted) // 6.4.3.5
    return TYPE_ERROR_AT(parser, span_from(parser, start), "a file's components cannot hold %s",
                         component->holds_file ? "files"
                                               : "long strings or dynamic arrays; use string[n]");
  return component->kind == TYPE_ERROR ? component : type_file_of(types, component);
}

// pointer-type = "^" type-name
static Type *parse_pointer_type(Parser *parser) {
  Types *types = parser->builder.types;
  Type *pointer = type_new(types, TYPE_POINTER, POINTER_SIZE, POINTER_SIZE);
  pointer->pointer.target = types->error;
  if (!parser->in_type_section || !at(parser, TOKEN_IDENTIFIER)) {
    pointer->pointer.target = parse_type_name(parser);
    return pointer;
  }
  Token name = advance(parser);
  if (at(parser, TOKEN_DOT))
    pointer->pointer.target = type_of_symbol(parser, resolve(parser, name), name.span);
  else
    PUSH(parser->builder.arena, parser->pending_pointers,
         (PendingPointer){pointer, name, parser->scope->members});
  return pointer;
}

void resolve_pointers(Parser *parser) {
  FOR_EACH (pending, parser->pending_pointers) {
    const Symbol *symbol =
        pending->members ? find_in(pending->members, pending->target.name) : NULL;
    Type *target = type_of_symbol(
        parser, symbol && symbol->kind == SYMBOL_TYPE ? symbol : look_up(parser, pending->target),
        pending->target.span);
    if (pending->type->pointer.is_plain)
      resolve_class_reference(parser, pending->type, pending->target.span, target);
    else
      pending->type->pointer.target = target;
  }
  parser->pending_pointers.count = 0;
  report_undefined_classes(parser);
}

// string-type = "string" [ "[" constant "]" ]
static Type *parse_string_type(Parser *parser) {
  if (!accept(parser, TOKEN_OPEN_BRACKET))
    return default_string_type(parser);
  Expr *capacity = need_integer(parser, parse_constant(parser), parser->builder.types->int64,
                                "the length of a string");
  expect(parser, TOKEN_CLOSE_BRACKET);
  if (capacity->kind != EXPR_ORDINAL)
    return parser->builder.types->error;
  if (capacity->ordinal < 1 || capacity->ordinal > SHORT_STRING_LIMIT)
    return TYPE_ERROR_AT(parser, capacity->span,
                         "a short string holds 1 to 255 characters; for more, use ansistring");
  return type_short_string(parser->builder.types, (int)capacity->ordinal);
}

static Type *parse_structured_type(Parser *parser, Symbol *name) {
  bool packed = accept(parser, TOKEN_PACKED) || accept(parser, TOKEN_BITPACKED);
  if (at_class_type(parser))
    return parse_class_type(parser, name);
  if (accept(parser, TOKEN_ARRAY))
    return parse_array(parser, packed);
  if (accept(parser, TOKEN_RECORD))
    return parse_record(parser, packed, name);
  if (accept(parser, TOKEN_SET))
    return parse_set_type(parser, packed);
  if (accept(parser, TOKEN_FILE))
    return parse_file_type(parser);
  expected(parser, packed ? "array, record, set or file" : "a type");
  return parser->builder.types->error;
}

static Type *parse_type_denoter(Parser *parser) {
  Symbol *name = parser->defining;
  parser->defining = NULL;

  if (at(parser, TOKEN_IDENTIFIER) && !find(parser, parser->token.name) &&
      peek(parser)->kind != TOKEN_SEMICOLON && peek(parser)->kind != TOKEN_LESS)
    mend_word(parser,
              (TokenKind[]){TOKEN_ARRAY, TOKEN_RECORD, TOKEN_SET, TOKEN_FILE, TOKEN_PACKED, 0});
  if (at_routine_type(parser))
    return parse_routine_type(parser);
  if (at(parser, TOKEN_IDENTIFIER)) {
    Symbol *symbol = parse_symbol(parser);
    bool starts_range = at(parser, TOKEN_OPEN) || symbol->kind == SYMBOL_CONSTANT ||
                        (symbol->kind != SYMBOL_TYPE && at(parser, TOKEN_DOTS));
    if (starts_range && (symbol->kind != SYMBOL_TYPE || symbol->type))
      return parse_subrange(parser, symbol);
    return parse_nested_names(parser, symbol);
  }
  if (accept(parser, TOKEN_OPEN))
    return parse_enumeration(parser);
  if (accept(parser, TOKEN_CARET))
    return parse_pointer_type(parser);
  if (accept(parser, TOKEN_STRING))
    return parse_string_type(parser);

  return at_expression(parser) ? parse_subrange(parser, NULL) : parse_structured_type(parser, name);
}

// type = type-name | enumerated-type | subrange-type | pointer-type | string-type | routine-type
//      | [ "packed" ] ( array-type | record-type | set-type | file-type )
Type *parse_type(Parser *parser) {
  Type *type = enter_nesting(parser) ? parse_type_denoter(parser) : parser->builder.types->error;
  leave_nesting(parser, 1);
  return type;
}
