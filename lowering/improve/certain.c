// What a loop is certain to read in its first round, and so may be read before the loop starts.
#include "lowering/improve/improve.h"

typedef struct {
  Visitor visitor;
  Arena *arena;
  ExprList *places;
  bool may_have_left;
} Walk;

static void walk_expr(Visitor *visitor, Expr **place) {
  Walk *walk = (Walk *)visitor;
  Expr *expr = *place;
  if (is_short_circuit(expr)) {
    visit_expr(visitor, &expr->left);
    int count = walk->places->count;
    visit_expr(visitor, &expr->right);
    walk->places->count = count;
    return;
  }
  walk->may_have_left |= expr->kind == EXPR_CONDITIONAL;
  visit_expr_children(visitor, expr);
  walk->may_have_left |= expr->kind == EXPR_CALL;
  if (!walk->may_have_left && is_place(expr) && expr->kind != EXPR_VARIABLE)
    PUSH(walk->arena, *walk->places, expr);
}

static void walk_stmt(Visitor *visitor, Stmt **place) {
  Walk *walk = (Walk *)visitor;
  Stmt *stmt = *place;
  StmtKind kind = stmt->kind;
  if (kind == STMT_BLOCK || kind == STMT_ASSIGN || kind == STMT_EVALUATE) {
    visit_stmt_children(visitor, stmt);
  } else if (kind == STMT_IF) {
    visit_expr(visitor, &stmt->branch.condition);
    int count = walk->places->count;
    visit_stmt(visitor, &stmt->branch.then);
    visit_stmt(visitor, &stmt->branch.otherwise);
    walk->places->count = count;
  } else {
    walk->may_have_left = true;
  }
}

void list_places_read(Arena *arena, Expr *expr, ExprList *places) {
  Walk walk = {{walk_expr, walk_stmt}, arena, places};
  int count = places->count;
  visit_expr(&walk.visitor, &expr);
  if (has_effects(expr)) // a call may have changed a pointer
    places->count = count;
}

void list_certain_places(Arena *arena, Stmt *loop, ExprList *places) {
  if (!has_effects(loop->count.last))
    list_places_read(arena, loop->count.first, places);
  list_places_read(arena, loop->count.last, places);
  visit_stmt(&(&(Walk){{walk_expr, walk_stmt}, arena, places})->visitor, &loop->count.body);
}
