#include "lowering/improve/improve.h"

typedef struct {
  Visitor visitor;
  const Effects *effects;
  Procedure *procedure;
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
  Stmt *loop = *place;
  if (loop->kind != STMT_FOR || !loop->count.is_innermost)
    return;
  *place = run_in_strips(improver->effects, improver->procedure, loop);
  if (*place == loop)
    *place = version_loop(improver->effects, improver->procedure, loop, loop);
}

void improve_program(const Plan *plan) {
  Effects effects = find_effects(plan);
  find_steady_counters(&effects);
  find_ranges(plan);
  FOR_EACH (facts, plan->reachable) {
    Procedure *procedure = (*facts)->procedure;
    clear_late(plan, procedure);
    visit_stmt(&(Visitor){drop_idle_conversions, NULL}, &procedure->body);
    remove_real_checks(plan, procedure);
    visit_stmt(&(&(Improver){{NULL, interchange_nests}, &effects, procedure})->visitor,
               &procedure->body);
    visit_stmt(&(&(Improver){{NULL, version_loops}, &effects, procedure})->visitor,
               &procedure->body);
    study_inner_loops(&effects, procedure);
    remove_branches(&effects, procedure);
    remove_repeated_checks(&effects, procedure);
    lend_arguments(&effects, procedure);
  }
}
