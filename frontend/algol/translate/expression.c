// Expressions (3). Operands are evaluated from left to right, and all of them are.
#include "frontend/algol/translate/translator.h"

#include <math.h>

// Gives null unless the real is plainly an integer, or the sum of two.
static Expr *as_integer(Translator *translator, Expr *real, bool may_be_sum) {
  real = without_finite(real);
  if (real->kind == EXPR_CONVERT)
    return real->left;
  if (real->kind == EXPR_REAL && fabsl(real->real) <= INT32_MAX && real->real == floorl(real->real))
    return integer_of(translator, real->span, (int64_t)real->real);
  if (!may_be_sum || real->kind != EXPR_BINARY || real->op != OP_ADD)
    return NULL;
  Expr *left = as_integer(translator, real->left, false);
  Expr *right = as_integer(translator, real->right, false);
  return left && right ? make_binary(&translator->builder, real->span, OP_ADD, left, right) : NULL;
}

// 4.2.4: entier(E + 0.5)
static Expr *rounded(Translator *translator, Expr *real) {
  Expr *whole = as_integer(translator, real, true);
  if (whole)
    return whole;
  Expr *half = real_of(translator, real->span, 0.5);
  return make_unary(&translator->builder, real->span, OP_FLOOR,
                    binary(translator, OP_ADD, real, half), translator->values[BASE_INTEGER]);
}

// A descriptor or a mixed family holds a Boolean value as 0 or 1. Any other pair of types stands
// behind a check that must fail.
Expr *convert_to(Translator *translator, Expr *value, Base wanted) {
  Builder *builder = &translator->builder;
  Type *type = translator->values[wanted];
  Base base = base_of(translator, value);
  Span span = value->span;
  if (value->type == type || wanted == BASE_NONE)
    return value;
  if (base == BASE_INTEGER && type->kind == TYPE_REAL)
    return make_convert(builder, value, type);
  if (base == BASE_BOOLEAN && type->kind == TYPE_REAL)
    return make_conditional(builder, value, real_of(translator, span, 1),
                            real_of(translator, span, 0));
  if (base == BASE_REAL && wanted == BASE_BOOLEAN)
    return binary(translator, OP_NOT_EQUAL, value, real_of(translator, span, 0));
  if (base == BASE_REAL && wanted == BASE_INTEGER)
    return rounded(translator, value);
  return make_sequence(builder, make_evaluate(builder, value), make_zero(builder, span, type));
}

Expr *combine_numbers(Translator *translator, Span span, Operator op, Expr *left, Expr *right) {
  Builder *builder = &translator->builder;
  if (left->type->kind == TYPE_INTEGER && right->type->kind == TYPE_INTEGER)
    return make_binary(builder, span, op, left, right);
  left = convert_to(translator, left, BASE_REAL);
  right = convert_to(translator, right, BASE_REAL);
  if (is_comparison(op))
    return make_binary(builder, span, op, left, right);
  return make_finite(builder, make_binary(builder, span, op, without_finite(left),
                                          op == OP_DIVIDE ? right : without_finite(right)));
}

Expr *translate_number(Translator *translator, Node *node) {
  return translate_value(translator, node, node->base == BASE_INTEGER ? BASE_INTEGER : BASE_REAL);
}

// Only the running program knows whether an unspecified formal stands for an integer.
static Expr *dividing_operand(Translator *translator, Node *node) {
  if (node->base == BASE_INTEGER)
    return translate_value(translator, node, BASE_INTEGER);
  Builder *builder = &translator->builder;
  Stmt *block = make_block(builder, node->span);
  Expr *number = hold_value(builder, block, translate_value(translator, node, BASE_REAL));
  Expr *whole = hold_value(builder, block, rounded(translator, number));
  Expr *is_whole =
      combine_numbers(translator, node->span, OP_EQUAL, reuse(translator, number), whole);
  block_add(builder, block,
            insist(translator, node->span, is_whole,
                   "integer division takes integers, but this is " SHOW,
                   reuse(translator, number)));
  return make_sequence(builder, block, reuse(translator, whole));
}

static Expr *translate_logic(Translator *translator, const Node *node) {
  static const Operator operators[] = {OP_EQUAL, OP_OR, OP_OR, OP_AND};
  Builder *builder = &translator->builder;
  Expr *left = translate_value(translator, operand(node, 0), BASE_BOOLEAN);
  if (node->op == TOKEN_NOT || node->op == TOKEN_IMPLIES)
    left = make_not(builder, node->span, left);
  if (node->op == TOKEN_NOT)
    return left;
  return make_binary(builder, node->span, operators[node->op - TOKEN_EQUIVALENT], left,
                     translate_value(translator, operand(node, 1), BASE_BOOLEAN));
}

static Expr *translate_operation(Translator *translator, const Node *node) {
  static const Operator operators[] = {OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_DIVIDE, OP_DIVIDE};
  if (is_logical(node->op))
    return translate_logic(translator, node);
  if (node->op == TOKEN_POWER)
    return translate_power(translator, node);
  Expr *(*translate)(Translator *, Node *) =
      node->op == TOKEN_DIV ? dividing_operand : translate_number;
  Expr *left = translate(translator, operand(node, 0));
  if (node->kind == NODE_UNARY)
    return node->op == TOKEN_PLUS
               ? left
               : make_unary(&translator->builder, node->span, OP_NEGATE, left, left->type);
  Operator op = is_relation(node->op) ? (Operator)(OP_EQUAL + node->op - TOKEN_EQUAL)
                                      : operators[node->op - TOKEN_PLUS];
  return combine_numbers(translator, node->span, op,
                         node->op == TOKEN_SLASH ? convert_to(translator, left, BASE_REAL) : left,
                         translate(translator, operand(node, 1)));
}

static Expr *translate_conditional(Translator *translator, const Node *node, Base base) {
  Expr *condition = translate_value(translator, operand(node, 0), BASE_BOOLEAN);
  Expr *then = translate_value(translator, operand(node, 1), base);
  Expr *whole = make_conditional(&translator->builder, condition, then,
                                 translate_value(translator, operand(node, 2), base));
  whole->span = node->span;
  return whole;
}

// The runtime finds its length before its first character.
static Expr *translate_string(Translator *translator, const Node *node) {
  int32_t length = node->string.count;
  Text bytes = {0};
  text_append(translator->builder.arena, &bytes, (const char *)&length, sizeof length);
  if (length)
    text_append(translator->builder.arena, &bytes, node->string.items, (size_t)length);
  Builder *builder = &translator->builder;
  Expr *whole =
      make_string(builder, node->span, translator->values[BASE_STRING], bytes.items, bytes.count);
  Expr *first =
      make_index(builder, node->span, whole, integer_of(translator, node->span, sizeof length));
  return make_address(builder, first, whole->type);
}

static Expr *translate_name(Translator *translator, const Node *node, Base base) {
  Symbol *symbol = node->symbol;
  if (symbol->shape.form == FORM_PROCEDURE)
    return translate_call(translator, node, base);
  return symbol->label
             ? label_value(translator, symbol, node->span)
             : convert_to(translator, read_quantity(translator, symbol, node->span, base), base);
}

static Expr *translate_as(Translator *translator, const Node *node, Base base) {
  switch (node->kind) {
  case NODE_INTEGER:
    return base == BASE_LABEL ? label_value(translator, node->symbol, node->span)
                              : integer_of(translator, node->span, (int64_t)node->number);
  case NODE_REAL: return real_of(translator, node->span, node->number);
  case NODE_BOOLEAN:
    return make_ordinal(&translator->builder, node->span, translator->values[base],
                        node->number != 0);
  case NODE_STRING: return translate_string(translator, node);
  case NODE_NAME: return translate_name(translator, node, base);
  case NODE_CALL: return translate_call(translator, node, base);
  case NODE_SUBSCRIPTED:
    return base == BASE_LABEL ? read_switch_element(translator, node)
                              : read_element(translator, node, base);
  case NODE_CONDITIONAL: return translate_conditional(translator, node, base);
  default: return translate_operation(translator, node);
  }
}

Expr *translate_value(Translator *translator, Node *node, Base wanted) {
  Base base = node->base == BASE_UNKNOWN || wanted == BASE_LABEL ? wanted : node->base;
  return convert_to(translator, translate_as(translator, node, base), wanted);
}
