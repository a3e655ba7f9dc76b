// Marks what lowering can do better within an innermost loop: divisions, and the check of reals.
#include "lowering/improve/improve.h"

enum { MOST_DIVISIONS = 16 };

typedef struct {
  Visitor visitor;
  const Effects *effects;
  const Changes *changes; // of the innermost loop, if the walk is within one
  Expr *last_check;
  ExprList divisions;
} Study;

static bool is_steady_divisor(const Study *study, const Expr *divisor) {
  divisor = unconverted(divisor);
  return divisor->kind == EXPR_VARIABLE && survives(study->effects, study->changes, divisor);
}

static void study_expr(Visitor *visitor, Expr **place) {
  Study *study = (Study *)visitor;
  Expr *expr = *place;
  if (!study->changes)
    return;
  if (has_open_check(expr))
    study->last_check = expr;
  if (expr->kind == EXPR_BINARY && expr->op >= OP_DIVIDE && expr->op <= OP_MODULO &&
      expr->type->kind == TYPE_INTEGER) {
    expr->has_steady_divisor = is_steady_divisor(study, expr->right);
    if (expr->right->kind == EXPR_ORDINAL && study->divisions.count < MOST_DIVISIONS)
      PUSH(&study->effects->plan->program->arena, study->divisions, expr);
  }
  visit_expr_children(visitor, expr);
}

// If a real overflow is all that can stop a loop, and nothing sees what the loop does after that,
// it can be reported when the loop ends. The loop then has one exit, and can be vectorised.
bool can_defer_check(const Plan *plan, const Expr *check) {
  return check->kind == EXPR_UNARY && check->op == OP_FINITE && !is_currency(check->type) &&
         failures_are_unseen(plan);
}

// A loop that only adds to a sum needs no more than a look at the sum when it ends.
static void defer_check(Stmt *loop, const Expr *check) {
  const Stmt *only = sole_statement(loop->count.body);
  loop->count.deferred_check = check;
  if (only && only->kind == STMT_ASSIGN && only->assign.value == check &&
      only->assign.target->kind == EXPR_VARIABLE && carries_infinity(check, only->assign.target))
    loop->count.accumulator = only->assign.target;
}

// Those who take both the quotient and the remainder split a number into a digit and a carry.
static void find_digit_splits(ExprList divisions) {
  FOR_EACH (one, divisions)
    FOR_EACH (other, divisions)
      (*one)->splits_digits |=
          (*one)->op != (*other)->op && (*one)->right->ordinal == (*other)->right->ordinal;
}

static void study_stmt(Visitor *visitor, Stmt **place) {
  Study *study = (Study *)visitor;
  Stmt *loop = *place;
  if (loop->kind != STMT_FOR || !loop->count.is_innermost) {
    visit_stmt_children(visitor, loop);
    return;
  }
  LoopShape shape = shape_of(loop->count.body);
  Changes changes = changes_of(study->effects, loop);
  Study inner = {*visitor, study->effects, &changes};
  if (loop->count.is_fallback || shape.has_calls)
    return;
  visit_stmt(&inner.visitor, &loop->count.body);
  find_digit_splits(inner.divisions);
  if (shape.open_checks == 1 && !shape.has_exits &&
      can_defer_check(study->effects->plan, inner.last_check))
    defer_check(loop, inner.last_check);
}

void study_inner_loops(const Effects *effects, Procedure *procedure) {
  visit_stmt(&(&(Study){{study_expr, study_stmt}, effects})->visitor, &procedure->body);
}
