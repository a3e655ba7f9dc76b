// Walking the tree, and the questions that a walk answers.
#ifndef NESTC_FRONTEND_TREE_WALK_H
#define NESTC_FRONTEND_TREE_WALK_H

#include "frontend/tree/tree.h"

// A visitor is given the place that holds each node, so it can replace the node. Where one of
// its functions is null, the walk goes on into the children.
typedef struct Visitor Visitor;
struct Visitor {
  void (*expr)(Visitor *visitor, Expr **expr);
  void (*stmt)(Visitor *visitor, Stmt **stmt);
};

void visit_expr(Visitor *visitor, Expr **expr); // both pass over null
void visit_stmt(Visitor *visitor, Stmt **stmt);
void visit_expr_children(Visitor *visitor, Expr *expr); // in order of evaluation
void visit_stmt_children(Visitor *visitor, Stmt *stmt);

Expr *expr_clone(Arena *arena, Expr *expr);
Stmt *stmt_clone(Arena *arena, Stmt *stmt);

const Expr *unconverted(const Expr *expr); // what stands within any conversions
Stmt *sole_statement(Stmt *stmt);          // within any blocks; null if they are empty
bool is_constant(const Expr *expr);
bool is_place(const Expr *expr);
bool has_effects(Expr *expr); // calls something, or runs a statement other than a check
int last_with_effects(const ExprList *list); // its position, or -1
// Whether both are the same place or value, written the same way and without effects.
bool same_expr(const Expr *a, const Expr *b);
bool is_listed(ExprList list, const Expr *expr); // the same as one of them

// The place of which this one is a part, or null. A step through a pointer, a counted string or
// a dynamic array leads out of the place.
Expr *enclosing_place(const Expr *place);
Variable *root_variable(const Expr *place); // null if the place lies in no variable

bool takes_place(const Variable *parameter); // its argument is one, and may be changed
bool is_reference(const Variable *variable); // its storage holds an address, not its value
const Signature *call_signature(const Expr *call);
const char *procedure_path(Arena *arena, const Procedure *procedure); // sort.order.split

// What an ordinal expression can yield, whatever its variables hold.
Range possible_values(const Expr *expr);
Range computed_values(const Expr *operation); // from its operands, whatever `known` says of it
bool cannot_overflow(const Expr *operation);
// Whether the real formula cannot be finite unless `place` is, which may also be a part of it.
bool carries_infinity(const Expr *formula, const Expr *place);
bool may_be_outside(const Expr *element); // its array's bounds
// Whether the node has a check of its own that may fail.
bool has_open_check(const Expr *expr);
// What an integer operator can yield without wrapping round. False if that is not known.
bool operator_range(Operator op, Range left, Range right, Range *result);

#endif
