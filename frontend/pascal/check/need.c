// The demands that a construct makes of its operands.
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/list.h"
#include "frontend/pascal/check/mode.h"

Expr *wrong_type(Parser *parser, const Expr *value, const char *role, const char *needed) {
  if (is_error(value))
    return make_error(&parser->builder, value->span);
  return error(parser, value->span, "%s must be %s, but '%s' is %s", role, needed,
               quote(parser, value), type_name_of(parser, value));
}

Expr *need_value(Parser *parser, Expr *value) {
  if (is_list(parser, value))
    return list_as_set(parser, value);
  if (value->type->kind != TYPE_VOID)
    return value;
  if (is_place(value))
    return error(parser, value->span, "'%s' has no type; cast it to one", quote(parser, value));
  return error(parser, value->span, "'%s' is a procedure call, which gives no value",
               quote(parser, value));
}

Expr *need_boolean(Parser *parser, Expr *value, const char *role) {
  value = need_value(parser, value);
  if (value->type->kind != TYPE_BOOLEAN)
    return wrong_type(parser, value, role, "boolean");
  return make_wrap(&parser->builder, value, parser->builder.types->boolean);
}

Expr *need_ordinal(Parser *parser, Expr *value, const char *role) {
  value = need_value(parser, value);
  if (is_ordinal(value->type))
    return value;
  return wrong_type(parser, value, role, "an integer, character, boolean or enumeration");
}

Expr *need_integer(Parser *parser, Expr *value, Type *type, const char *role) {
  value = need_value(parser, value);
  if (value->type->kind != TYPE_INTEGER)
    return wrong_type(parser, value, role, "an integer");
  return convert(parser, value, type, (Span){0});
}

// The elements of a string belong to its variable. Those of a dynamic array do not.
Expr *owning_place(Expr *place) {
  if (place->kind == EXPR_INDEX && place->index.base->type->kind == TYPE_STRING)
    place = place->index.base;
  while (enclosing_place(place))
    place = enclosing_place(place);
  return place;
}

static bool is_read_only(Parser *parser, const Variable *variable) {
  return variable->mode == PASS_CONSTANT || variable->is_bound ||
         notes_of(parser, variable)->is_read_only;
}

bool is_changeable(Parser *parser, Expr *place) {
  const Expr *owner = owning_place(place);
  return is_place(owner) &&
         (owner->kind != EXPR_VARIABLE || !is_read_only(parser, owner->variable));
}

Expr *need_variable(Parser *parser, Expr *place) {
  if (is_error(place))
    return place;
  const Expr *owner = owning_place(place);
  if (!is_place(owner))
    return error(parser, place->span,
                 is_constant(place) ? "'%s' is a constant, so it cannot be changed"
                                    : "a variable is needed here, but '%s' is a value",
                 quote(parser, place));
  Expr *thunk_call = thunk_call_in(place);
  if (thunk_call)
    thunk_call->call.arguments.items[0]->ordinal = true;
  if (owner->kind != EXPR_VARIABLE)
    return place;
  Variable *variable = owner->variable;
  VariableNotes *notes = notes_of(parser, variable);
  if (is_read_only(parser, variable))
    return error(parser, place->span, "'%s' is %s, so it cannot be changed", quote(parser, place),
                 variable->mode == PASS_CONSTANT ? "a const parameter" : "read-only");
  if (notes->is_counting && !has_feature(parser, FEATURE_WRITABLE_COUNTER)) // 6.8.3.9
    return error(parser, place->span, "'%s' counts a for loop, and cannot be changed within it",
                 variable->name);
  if (variable->owner != parser->builder.procedure)
    notes->outside_change = place->span;
  return place;
}
