// Properties.
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/mode.h"
#include "frontend/pascal/check/operator.h"
#include "frontend/pascal/objects/declare.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/signature.h"
#include "frontend/pascal/syntax/type.h"

typedef struct Accessor Accessor;

// ---- Declaring ----

static bool suits(Parser *parser, const Symbol *method, const Property *property, bool writes) {
  const Signature *signature = &method->routine.procedure->signature;
  int count = property->indices.parameters.count + (property->index != NULL);
  for (int i = 0; i < property->indices.parameters.count; i++) {
    const Variable *parameter = written_parameter(parser, signature, i);
    if (!parameter ||
        !congruous(parser, declared_type(parameter), property->indices.parameters.items[i]->type))
      return false;
  }
  if (!takes_count(parser, signature, count + writes))
    return false;
  return congruous(parser,
                   writes ? declared_type(written_parameter(parser, signature, count))
                          : signature->result,
                   property->type);
}

// Each of these gives the type at the end of the path, or null if it leads nowhere.
static Type *parse_field_step(Parser *parser, Accessor *accessor, Type *type) {
  Name *name = expect_name(parser).name;
  Field *field = name && type && type->kind == TYPE_RECORD ? find_field(parser, type, name) : NULL;
  PUSH(parser->builder.arena, accessor->path, (Step){field, NULL});
  return field ? field->type : NULL;
}

static Type *parse_index_steps(Parser *parser, Accessor *accessor, Type *type) {
  do {
    Expr *index = parse_constant(parser);
    bool fits =
        type && type->kind == TYPE_ARRAY && same_ordinal_family(index->type, type->array.index);
    PUSH(parser->builder.arena, accessor->path, (Step){NULL, index});
    type = fits ? type->array.element : NULL;
  } while (accept(parser, TOKEN_COMMA));
  expect(parser, TOKEN_CLOSE_BRACKET);
  return type;
}

static Type *parse_field_path(Parser *parser, Accessor *accessor) {
  const Symbol *symbol = accessor->symbol;
  Type *type = symbol->kind == SYMBOL_FIELD      ? symbol->field->type
               : symbol->kind == SYMBOL_VARIABLE ? symbol->variable->type
                                                 : NULL;
  int levels = 0;
  while (accept_deeper(parser, TOKEN_DOT, &levels) ||
         accept_deeper(parser, TOKEN_OPEN_BRACKET, &levels))
    type = (parser->previous.kind == TOKEN_DOT ? parse_field_step
                                               : parse_index_steps)(parser, accessor, type);
  leave_nesting(parser, levels);
  return type;
}

// accessor = name { "." name | "[" constant { "," constant } "]" }
static Accessor parse_accessor(Parser *parser, ClassInfo *class, const Property *property,
                               bool writes) {
  Token name = expect_name(parser);
  Receiver receiver = {.type = class->self, .helper = class->kind == KIND_HELPER ? class : NULL};
  Accessor accessor = {name.name ? find_member(parser, &receiver, name.name, false) : NULL};
  if (!accessor.symbol) {
    error(parser, name.span, "%s has no field or method '%s' before this property", class->name,
          spelling_of(parser, name));
  } else if (accessor.symbol->kind == SYMBOL_ROUTINE) {
    Candidates candidates = methods_named(parser, accessor.symbol);
    FOR_EACH (candidate, candidates)
      if (suits(parser, *candidate, property, writes))
        return (Accessor){*candidate};
  } else {
    const Type *type = parse_field_path(parser, &accessor);
    if (type && congruous(parser, type, property->type) && !property->indices.parameters.count)
      return accessor;
  }
  error(parser, name.span, "'%s' does not suit the property's type and indices",
        spelling_of(parser, name));
  return (Accessor){parser->pascal->wrong};
}

// property = "property" name [ [ "[" parameters "]" ] ":" type-name ] [ "index" constant ]
//            [ "read" accessor ] [ "write" accessor ] { storage } ";" [ "default" ";" ]
// One without a type declares again that of an ancestor.
void parse_property(Parser *parser, ClassInfo *class) {
  Token name = expect_name(parser);
  Property *property = NEW(parser->builder.arena, Property);
  const Symbol *older =
      name.name ? find_member(parser, &(Receiver){.type = class->self}, name.name, true) : NULL;
  if (older && older->kind == SYMBOL_PROPERTY && !at(parser, TOKEN_COLON) &&
      !at(parser, TOKEN_OPEN_BRACKET)) {
    *property = *older->property;
  } else {
    property->indices = parse_parameters(parser, TOKEN_OPEN_BRACKET, TOKEN_CLOSE_BRACKET);
    expect(parser, TOKEN_COLON);
    property->type = parse_type_name(parser);
  }
  if (accept_word(parser, "index"))
    property->index = parse_constant(parser);
  if (accept_word(parser, "read"))
    property->read = parse_accessor(parser, class, property, false);
  if (accept_word(parser, "write"))
    property->write = parse_accessor(parser, class, property, true);
  if (at_word(parser, "implements"))
    unsupported(parser, parser->token.span, "properties that implement an interface");
  for (;;) // these matter only to streaming
    if (accept_word(parser, "stored"))
      expect_name(parser);
    else if (accept_word(parser, "default"))
      parse_constant(parser);
    else if (!accept_word(parser, "nodefault"))
      break;
  Symbol *symbol = declare(parser, name, SYMBOL_PROPERTY);
  symbol->property = property;
  end_declaration(parser);
  if (accept_directive(parser, "default")) {
    class->default_property = symbol;
    end_declaration(parser);
  }
}

// ---- Using ----

// `value` is null for reading.
static Expr *access(Parser *parser, Span span, Receiver receiver, const Symbol *member,
                    ExprList indices, Expr *value) {
  const Property *property = member->property;
  const Accessor *accessor = value ? &property->write : &property->read;
  if (!accessor->symbol)
    return error(parser, span, "the property '%s' cannot be %s", member->spelling,
                 value ? "assigned to" : "read");
  if (accessor->symbol->kind == SYMBOL_ERROR)
    return make_error(&parser->builder, span);
  if (indices.count != property->indices.parameters.count)
    return error(parser, span, "the property '%s' takes %d in brackets, but is given %d",
                 member->spelling, property->indices.parameters.count, indices.count);
  if (accessor->symbol->kind != SYMBOL_ROUTINE) {
    Expr *place = field_of(parser, span, receiver, accessor->symbol);
    if (is_error(place))
      return place;
    FOR_EACH (step, accessor->path)
      place = step->field ? make_field(&parser->builder, span, place, step->field)
                          : make_index(&parser->builder, span, place, copy_of(parser, step->index));
    return value ? as_expression(parser, span, check_assignment(parser, span, place, value))
                 : place;
  }
  ExprList arguments = {0};
  FOR_EACH (index, indices)
    PUSH(parser->builder.arena, arguments, copy_of(parser, *index));
  if (property->index)
    PUSH(parser->builder.arena, arguments, copy_of(parser, property->index));
  if (value)
    PUSH(parser->builder.arena, arguments, convert(parser, value, property->type, member->span));
  return call_method(parser, span, receiver, accessor->symbol->routine.method, arguments);
}

Expr *read_property(Parser *parser, Span span, Receiver receiver, const Symbol *member,
                    ExprList indices) {
  return access(parser, span, receiver, member, indices, NULL);
}

static Expr *parse_property_assignment(Parser *parser, Span start, Receiver receiver,
                                       const Symbol *member, ExprList indices) {
  Builder *builder = &parser->builder;
  Token sign = advance(parser);
  Expr *value = parse_expression_for(parser, member->property->type);
  Span span = span_from(parser, start);
  if (sign.kind == TOKEN_ASSIGN)
    return access(parser, span, receiver, member, indices, value);
  Stmt *block = make_block(builder, span);
  if (receiver.value && has_effects(receiver.value))
    receiver.value = hold_place(builder, block, receiver.value);
  FOR_EACH (index, indices)
    *index = hold_value(builder, block, *index);
  Receiver again = receiver;
  again.value = copy_of(parser, receiver.value);
  value = check_binary(parser, assigned_operator(sign.kind), sign.span,
                       read_property(parser, span, again, member, indices), value);
  return make_sequence(builder, block, access(parser, span, receiver, member, indices, value));
}

Expr *parse_property_use(Parser *parser, Span start, Receiver receiver, const Symbol *member) {
  ExprList indices = {0};
  if (member->property->indices.parameters.count && accept(parser, TOKEN_OPEN_BRACKET)) {
    do
      PUSH(parser->builder.arena, indices, parse_expression(parser));
    while (accept(parser, TOKEN_COMMA));
    expect(parser, TOKEN_CLOSE_BRACKET);
  }
  if (at_assignment(parser))
    return parse_property_assignment(parser, start, receiver, member, indices);
  return read_property(parser, span_from(parser, start), receiver, member, indices);
}
