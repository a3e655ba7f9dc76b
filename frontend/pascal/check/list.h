// Bracketed lists that become arrays: fixed, dynamic, open, or `array of const`.
// Brackets make a list where an array is wanted. One that is then used as a value becomes a set.
#ifndef NESTC_FRONTEND_PASCAL_CHECK_LIST_H
#define NESTC_FRONTEND_PASCAL_CHECK_LIST_H

#include "frontend/pascal/parser.h"

Expr *empty_list(Parser *parser, Span span);
Expr *list_as_set(Parser *parser, const Expr *list);
int list_cost(Parser *parser, const Expr *list, const Type *element);
Expr *list_as_array(Parser *parser, Expr *list, Type *array);           // fixed or dynamic
Type *counted_array_type(Parser *parser, Type *element, int64_t count); // indexed from zero
// The open array of the elements from `first` to `first + high`. `base` and `first` are held.
Expr *slice_of(Parser *parser, Stmt *block, Expr *base, Expr *first, Expr *high);

#endif
