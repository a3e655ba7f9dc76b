#include "lowering/improve/improve.h"

enum { MOST_DIVISIONS = 16 };

typedef struct {
  Visitor visitor;
  const Effects *effects;
  Procedure *procedure;
  const Changes *changes; // of the innermost loop, if the walk is within one
  Expr *last_check;
  ExprList divisions;
} Improver;

// Between two names of one format, such as real and double. It would hide what the passes look for.
static void drop_idle_conversions(Visitor *visitor, Expr **place) {
  const Expr *expr = *place;
  visit_expr_children(visitor, *place);
  if (expr->kind == EXPR_CONVERT && expr->type->kind == TYPE_REAL &&
      expr->left->type->kind == TYPE_REAL && expr->left->type->real == expr->type->real)
    *place = expr->left;
}

static void interchange_nests(Visitor *visitor, Stmt **place) {
  Improver *improver = (Improver *)visitor;
  visit_stmt_children(visitor, *place);
  if ((*place)->kind == STMT_FOR && (*place)->count.is_steady && !(*place)->count.is_innermost)
    *place = interchange_loops(improver->effects, improver->procedure, *place);
}

static void version_loops(Visitor *visitor, Stmt **place) {
  Improver *improver = (Improver *)visitor;
  visit_stmt_children(visitor, *place);
  if ((*place)->kind == STMT_FOR && (*place)->count.is_innermost)
    *place = version_loop(improver->effects, improver->procedure, *place, *place);
}

static bool is_steady_divisor(const Improver *improver, const Expr *divisor) {
  divisor = unconverted(divisor);
  return divisor->kind == EXPR_VARIABLE && survives(improver->effects, improver->changes, divisor);
}

static void study_expr(Visitor *visitor, Expr **place) {
  Improver *improver = (Improver *)visitor;
  Expr *expr = *place;
  if (!improver->changes)
    return;
  if (has_open_check(expr))
    improver->last_check = expr;
  if (expr->kind == EXPR_BINARY && expr->op >= OP_DIVIDE && expr->op <= OP_MODULO &&
      expr->type->kind == TYPE_INTEGER) {
    expr->has_steady_divisor = is_steady_divisor(improver, expr->right);
    if (expr->right->kind == EXPR_ORDINAL && improver->divisions.count < MOST_DIVISIONS)
      PUSH(&improver->effects->plan->program->arena, improver->divisions, expr);
  }
  visit_expr_children(visitor, expr);
}

// If a real overflow is all that can stop a loop, and nothing sees what the loop does after that,
// it can be reported when the loop ends. The loop then has one exit, and can be vectorised.
static bool can_defer_check(const Improver *improver, LoopShape shape) {
  const Plan *plan = improver->effects->plan;
  return shape.open_checks == 1 && improver->last_check->kind == EXPR_UNARY &&
         improver->last_check->op == OP_FINITE && !shape.has_calls && !shape.has_exits &&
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

static void study_inner_loops(Visitor *visitor, Stmt **place) {
  Improver *improver = (Improver *)visitor;
  Stmt *loop = *place;
  if (loop->kind != STMT_FOR || !loop->count.is_innermost) {
    visit_stmt_children(visitor, loop);
    return;
  }
  LoopShape shape = shape_of(loop->count.body);
  Changes changes = changes_of(improver->effects, loop);
  Improver inner = {*visitor, improver->effects, improver->procedure, &changes};
  if (loop->count.is_fallback || shape.has_calls)
    return;
  visit_stmt(&inner.visitor, &loop->count.body);
  find_digit_splits(inner.divisions);
  if (can_defer_check(&inner, shape))
    defer_check(loop, inner.last_check);
}

void improve_program(const Plan *plan) {
  Effects effects = find_effects(plan);
  find_steady_counters(&effects);
  find_ranges(plan);
  FOR_EACH (facts, plan->reachable) {
    Procedure *procedure = (*facts)->procedure;
    visit_stmt(&(Visitor){drop_idle_conversions, NULL}, &procedure->body);
    remove_real_checks(plan, procedure);
    visit_stmt(&(&(Improver){{NULL, interchange_nests}, &effects, procedure})->visitor,
               &procedure->body);
    visit_stmt(&(&(Improver){{NULL, version_loops}, &effects, procedure})->visitor,
               &procedure->body);
    visit_stmt(&(&(Improver){{study_expr, study_inner_loops}, &effects, procedure})->visitor,
               &procedure->body);
    remove_branches(plan, procedure);
    remove_repeated_checks(&effects, procedure);
  }
}
