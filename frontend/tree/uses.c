#include "frontend/tree/uses.h"

static void visit_within_place(Visitor *visitor, Expr *place) {
  bool is_whole = is_place(place);
  while (is_whole && enclosing_place(place) && place->kind != EXPR_SEQUENCE) {
    if (place->kind == EXPR_INDEX)
      visit_expr(visitor, &place->index.index);
    place = enclosing_place(place);
  }
  if (place->kind == EXPR_SEQUENCE && is_whole) {
    visit_stmt(visitor, &place->sequence.first);
    visit_within_place(visitor, place->sequence.value);
  } else {
    visit_expr_children(visitor, place);
  }
}

static void visit_use(Visitor *visitor, Expr **place, Use use) {
  if (!is_place(*place)) {
    visit_expr(visitor, place);
    return;
  }
  visit_within_place(visitor, *place);
  ((UseVisitor *)visitor)->use((UseVisitor *)visitor, place, use);
}

void visit_uses_in_expr(Visitor *visitor, Expr **place) {
  Expr *expr = *place;
  if (is_place(expr)) {
    visit_use(visitor, place, USE_READ);
  } else if (expr->kind == EXPR_ADDRESS) {
    visit_use(visitor, &expr->left, USE_REFER);
  } else if (expr->kind == EXPR_CALL) {
    visit_expr(visitor, &expr->call.value);
    Variable **parameter = call_signature(expr)->parameters.items;
    FOR_EACH (argument, expr->call.arguments)
      visit_use(visitor, argument, takes_place(*parameter++) ? USE_REFER : USE_READ);
  } else {
    visit_expr_children(visitor, expr);
  }
}

void visit_uses_in_stmt(Visitor *visitor, Stmt **place) {
  Stmt *stmt = *place;
  UseVisitor *uses = (UseVisitor *)visitor;
  if (stmt->kind == STMT_ASSIGN) {
    visit_within_place(visitor, stmt->assign.target);
    visit_expr(visitor, &stmt->assign.value);
    uses->use(uses, &stmt->assign.target, USE_WRITE);
  } else if (stmt->kind == STMT_RESERVE) {
    visit_use(visitor, &stmt->expr, USE_REFER);
  } else if (stmt->kind == STMT_FOR) {
    visit_expr(visitor, &stmt->count.first);
    visit_expr(visitor, &stmt->count.last);
    visit_use(visitor, &stmt->count.counter, USE_WRITE);
    visit_stmt(visitor, &stmt->count.body);
  } else {
    visit_stmt_children(visitor, stmt);
  }
}
