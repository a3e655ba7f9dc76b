// The types and meanings of operators, set constructors and casts.
#ifndef NESTC_FRONTEND_PASCAL_CHECK_OPERATOR_H
#define NESTC_FRONTEND_PASCAL_CHECK_OPERATOR_H

#include "frontend/pascal/parser.h"

// `sign` is the span of the operator itself.
Expr *check_binary(Parser *parser, TokenKind op, Span sign, Expr *left, Expr *right);
Expr *check_unary(Parser *parser, TokenKind op, Span sign, Expr *operand);
Expr *check_cast(Parser *parser, Span span, Expr *value, Type *type);

Expr *empty_set(Parser *parser, Span span);
void add_to_set(Parser *parser, Expr *set, Expr *low, Expr *high); // `high` may be null

// The type in which a real, or a number that is to become one, is computed.
Type *real_type_for(const Parser *parser, const Type *type);
Expr *smallest_integer(Parser *parser, Expr *value); // retypes a constant

// ---- Between the files that check operators ----

typedef struct {
  TokenKind token;
  Operator op;
  Span span;
  Expr *left, *right;
} Operation;

static inline bool is_logical(Operator op) {
  return op >= OP_AND && op <= OP_XOR;
}

Expr *in_type(Parser *parser, const Operation *operation, Type *type); // wraps both operands to it
Expr *power_operation(Parser *parser, const Operation *operation);
Expr *negation(Parser *parser, Span span, Expr *operand);
Expr *complement(Parser *parser, Span span, Expr *integer);

// Each gives null if the operator does not apply to such operands.
Expr *integer_operation(Parser *parser, Operation *operation);
Expr *real_operation(Parser *parser, const Operation *operation);
Expr *set_operation(Parser *parser, const Operation *operation);
Expr *membership(Parser *parser, const Operation *operation);

#endif
