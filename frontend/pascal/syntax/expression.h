// The grammar of expressions.
#ifndef NESTC_FRONTEND_PASCAL_SYNTAX_EXPRESSION_H
#define NESTC_FRONTEND_PASCAL_SYNTAX_EXPRESSION_H

#include "frontend/pascal/check/overload.h"

Expr *parse_expression(Parser *parser);
// What the value is wanted for decides whether `f` is a call and whether `[...]` is a set.
Expr *parse_expression_for(Parser *parser, Type *wanted);
// Stops before a comparison, as a constant within a type must. `first` is its first name if that
// has been read, or else null.
Expr *parse_simple_expression(Parser *parser, Symbol *first);
Expr *parse_constant(Parser *parser);
Expr *parse_expression_after(Parser *parser, Symbol *first);
bool at_expression(const Parser *parser);

// The name has been read; this reads its arguments and selectors.
Expr *parse_designator(Parser *parser, Symbol *symbol, Type *wanted, bool starts_statement);
Expr *parse_name_use(Parser *parser, Symbol *symbol, Type *wanted,
                     bool starts_statement); // only the arguments

Expr *parse_selectors(Parser *parser, Expr *expr, Type *wanted, bool starts_statement);
// The dot has been read. `start` is the span of what precedes it.
Expr *parse_selection(Parser *parser, Span start, Receiver receiver, Type *wanted);
Expr *parse_address(Parser *parser, Type *wanted);
ExprList parse_arguments_for(Parser *parser, Candidates candidates);

// Whether the routine that was just named is a value, and not called.
bool names_routine_value(Parser *parser, const Symbol *routine, const Type *wanted);
bool at_assignment(const Parser *parser);          // :=, += and the like
TokenKind assigned_operator(TokenKind assignment); // + for +=

void skip_arguments(Parser *parser); // of something that was wrong

#endif
