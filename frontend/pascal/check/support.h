// Small pieces of tree that many constructs are built from.
#ifndef NESTC_FRONTEND_PASCAL_CHECK_SUPPORT_H
#define NESTC_FRONTEND_PASCAL_CHECK_SUPPORT_H

#include "frontend/pascal/parser.h"

Expr *copy_of(Parser *parser, Expr *held); // a further use of something that is held
// Puts any value, even a constant, in a new temporary.
Expr *hold_copy(Parser *parser, Stmt *block, Expr *value);
Expr *is_assigned(Parser *parser, Span span, Expr *value); // whether it is not nil

Stmt *as_statement(Parser *parser, Expr *call);
Expr *as_expression(Parser *parser, Span span, Stmt *stmt); // a call that gives no value

#endif
