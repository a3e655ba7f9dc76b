// Patterns of nodes and types that more than one front end builds.
#ifndef NESTC_FRONTEND_TREE_IDIOMS_H
#define NESTC_FRONTEND_TREE_IDIOMS_H

#include "frontend/tree/build.h"

Type *type_doped_array(Types *types, Type *index, Type *element, Variable *low, Variable *high);

Type *type_plain_pointer_to(Types *types, Type *target); // for addresses that the compiler takes
// At the record's end. The caller aligns the record.
Field *add_last_field(Types *types, Type *record, const char *name, Type *type);

Expr *make_zero(Builder *builder, Span span, Type *type); // or nil, or whatever is all zero bytes
Expr *make_int64(Builder *builder, Ordinal value);        // that stands nowhere in the source
Expr *make_not(Builder *builder, Span span, Expr *operand);
Expr *make_routine(Builder *builder, Span span, Procedure *procedure, Type *type);
Expr *make_value_call(Builder *builder, Span span, Expr *routine, ExprList arguments);

Stmt *make_while(Builder *builder, Span span, Expr *condition, Stmt *body);
Stmt *make_reserve(Builder *builder, Span span, Variable *array);
// A check that no option or directive switches off. `value` may be null.
Stmt *require_always(Builder *builder, Span span, Expr *condition, NestError error,
                     const char *message, Expr *value);

// For code whose failed checks are silent: fails unless the condition holds, or always if it is
// null.
Stmt *give_up_unless(Builder *builder, Span span, Expr *condition);

// A real operation, with its check for overflow.
Expr *make_finite(Builder *builder, Expr *operation);
// An infinity carries on through a sum or product, so one check at the root serves them all.
Expr *without_finite(Expr *operand);

#endif
