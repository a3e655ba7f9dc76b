// Set constructors, and the operators on sets.
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/operator.h"

static Type *widest_set(Parser *parser, Type *element) {
  Type *type = type_new(parser->builder.types, TYPE_SET, SET_LIMIT / 8, POINTER_SIZE);
  type->set.element = is_ordinal(element) ? element->ordinal.host : element;
  if (element->kind == TYPE_INTEGER)
    type->name = "set of integer";
  return type;
}

Expr *empty_set(Parser *parser, Span span) {
  return make_set(&parser->builder, span, widest_set(parser, parser->builder.types->none));
}

static Expr *set_element(Parser *parser, Expr *set, Expr *value) {
  value = need_ordinal(parser, value, "an element of a set");
  if (is_error(value) || is_error(set))
    return make_error(&parser->builder, value->span);
  Type *element = set->type->set.element;
  if (element->kind == TYPE_VOID)
    set->type = widest_set(parser, value->type);
  else if (!same_ordinal_family(element, value->type))
    return wrong_type(parser, value, "each element of this set",
                      element->kind == TYPE_INTEGER ? "an integer" : type_name(parser, element));
  return value;
}

static bool fits_in_set(const Expr *element) {
  return element->kind == EXPR_ORDINAL && element->ordinal >= 0 && element->ordinal < SET_LIMIT;
}

void add_to_set(Parser *parser, Expr *set, Expr *low, Expr *high) {
  low = set_element(parser, set, low);
  Expr *last = high ? set_element(parser, set, high) : low;
  if (is_error(low) || is_error(last)) {
    set->type = parser->builder.types->error;
  } else if (fits_in_set(low) && fits_in_set(last)) {
    for (Ordinal element = low->ordinal; element <= last->ordinal; element++)
      set->set.members[element / 64] |= (uint64_t)1 << (element % 64);
  } else {
    PUSH(parser->builder.arena, set->set.items, (SetItem){low, high ? last : NULL});
  }
}

static bool set_holds_all(const Type *set, const Expr *value) {
  Range room = {set->set.first, set->set.first + 8 * set->size - 1};
  if (value->kind != EXPR_SET)
    return range_within(
        (Range){value->type->set.first, value->type->set.first + 8 * value->type->size - 1}, room);
  for (int element = 0; element < SET_LIMIT; element++)
    if (set_has(value->set.members, element) && !range_has(room, element))
      return false;
  return !value->set.items.count;
}

// The result of an operation may hold any element of the base type, whatever its operands' ranges.
static Type *operation_set_type(Parser *parser, const Operation *operation) {
  const Expr *left = operation->left;
  const Expr *right = operation->right;
  Type *type = widest_set(
      parser, (left->type->set.element->kind == TYPE_VOID ? right : left)->type->set.element);
  type->packed = left->type->packed || right->type->packed;
  const Expr *sides[] = {left, right};
  for (int i = 0; i < 2; i++) {
    const Type *room = sides[i]->type;
    bool bounds_result = operation->op == OP_MULTIPLY || (operation->op == OP_SUBTRACT && i == 0);
    if (room->size < type->size && (bounds_result || set_holds_all(room, sides[1 - i]))) {
      type->size = room->size;
      type->alignment = room->alignment;
      type->set.first = room->set.first;
    }
  }
  return type;
}

Expr *set_operation(Parser *parser, const Operation *operation) {
  Operator op = operation->op;
  bool computes = (op >= OP_ADD && op <= OP_MULTIPLY) || operation->token == TOKEN_DIFFERENCE;
  bool compares =
      op == OP_EQUAL || op == OP_NOT_EQUAL || op == OP_LESS_EQUAL || op == OP_GREATER_EQUAL;
  if (!(computes || compares) ||
      !(compatible_sets(parser, operation->left, operation->right->type) ||
        compatible_sets(parser, operation->right, operation->left->type)))
    return NULL;
  Type *type = operation_set_type(parser, operation);
  Expr *left = convert_set(parser, operation->left, type, false);
  Expr *right = convert_set(parser, operation->right, type, false);
  return make_binary(&parser->builder, operation->span, op, left, right);
}

Expr *membership(Parser *parser, const Operation *operation) {
  const Type *set = operation->right->type;
  const Type *element = operation->left->type;
  if (set->kind != TYPE_SET || !is_ordinal(element) ||
      !(set->set.element->kind == TYPE_VOID || same_ordinal_family(element, set->set.element)))
    return NULL;
  return make_binary(&parser->builder, operation->span, OP_IN, as_signed(parser, operation->left),
                     operation->right);
}
