// Fewer branches. A processor loses more on a branch that it cannot predict than on a little work
// that turns out not to be needed, but LLVM cannot do work early if a check stands in the way.
#include "lowering/improve/improve.h"

enum { LARGEST_EAGER = 16 }; // in nodes
enum { FEWEST_DISPATCHED = 6 };

typedef struct {
  Visitor visitor;
  const Plan *plan;
  Stmt *loop;       // the innermost
  bool in_dispatch; // in an arm of a large `case` that a loop repeats, as an interpreter's does
} Context;

typedef struct {
  Visitor visitor;
  const Plan *plan;
  int size, elements;
  bool has_checks; // of arithmetic
  bool is_unsafe;  // to evaluate where the program would not, or costly
} Survey;

static bool is_cheap(const Plan *plan, const Expr *expr) {
  switch (expr->kind) {
  case EXPR_ORDINAL:
  case EXPR_REAL:
  case EXPR_VARIABLE:
  case EXPR_FIELD: return true;
  case EXPR_INDEX: return !may_be_outside(expr) && !may_be_cut_short(plan, expr->index.base);
  case EXPR_UNARY:
  case EXPR_BINARY:
  case EXPR_CONVERT:
    if (expr->left->type->kind == TYPE_REAL)
      return expr->kind == EXPR_BINARY && is_comparison(expr->op);
    return is_ordinal(expr->left->type) && is_ordinal(expr->type) &&
           (expr->op < OP_DIVIDE || expr->op > OP_MODULO ||
            (expr->right->kind == EXPR_ORDINAL && expr->right->ordinal > 0)) &&
           expr->op != OP_IN && expr->op != OP_AND_THEN && expr->op != OP_OR_ELSE &&
           (!expr->right || is_ordinal(expr->right->type));
  default: return false;
  }
}

static void survey_expr(Visitor *visitor, Expr **place) {
  Survey *survey = (Survey *)visitor;
  Expr *expr = *place;
  survey->size += expr->kind != EXPR_CONVERT && !is_constant(expr);
  survey->elements += expr->kind == EXPR_INDEX;
  survey->is_unsafe |= !is_cheap(survey->plan, expr);
  bool had_checks = survey->has_checks;
  survey->has_checks = false;
  if (survey->size <= 2 * LARGEST_EAGER)
    visit_expr_children(visitor, expr);
  // That an index is within bounds may rest on a check within it.
  survey->is_unsafe |= expr->kind == EXPR_INDEX && survey->has_checks;
  survey->has_checks |= had_checks || has_open_check(expr);
}

static Survey survey_of(const Plan *plan, Expr *expr) {
  Survey survey = {{survey_expr, NULL}, plan};
  visit_expr(&survey.visitor, &expr);
  survey.is_unsafe |= survey.size > LARGEST_EAGER;
  return survey;
}

// Tests of two elements in a row become one.
static void merge_tests(Visitor *visitor, Expr **place) {
  const Plan *plan = ((Context *)visitor)->plan;
  Expr *expr = *place;
  visit_expr_children(visitor, expr);
  if (!is_short_circuit(expr) || is_short_circuit(expr->left))
    return;
  Survey right = survey_of(plan, expr->right);
  bool was_merged =
      expr->left->kind == EXPR_BINARY && (expr->left->op == OP_AND || expr->left->op == OP_OR);
  if (!right.is_unsafe && !right.has_checks && right.elements &&
      survey_of(plan, was_merged ? expr->left->right : expr->left).elements)
    expr->op = expr->op == OP_AND_THEN ? OP_AND : OP_OR;
}

// `if c then x := a else x := b` computes both values and chooses one.
static void choose_values(const Plan *plan, Stmt *stmt) {
  if (is_short_circuit(stmt->branch.condition))
    return;
  Stmt *branches[] = {sole_statement(stmt->branch.then), sole_statement(stmt->branch.otherwise)};
  bool has_checks = false;
  for (int i = 0; i < 2 && (i == 0 || branches[i]); i++) {
    if (!branches[i] || branches[i]->kind != STMT_ASSIGN ||
        !is_ordinal(branches[i]->assign.target->type))
      return;
    Survey value = survey_of(plan, branches[i]->assign.value);
    if (value.is_unsafe || !same_expr(branches[i]->assign.target, branches[0]->assign.target))
      return;
    has_checks |= value.has_checks;
  }
  Expr *target = branches[0]->assign.target;
  Survey where = survey_of(plan, target);
  bool in_string = target->kind == EXPR_INDEX && target->index.base->type->kind == TYPE_STRING;
  if (where.is_unsafe || where.has_checks || in_string || target->type->kind == TYPE_BOOLEAN ||
      !(has_checks || survey_of(plan, stmt->branch.condition).elements))
    return;
  stmt->branch.then = branches[0];
  stmt->branch.otherwise = branches[1];
  stmt->branch.is_choice = true;
}

// In `if (j < n) and (a[j] < a[j + 1]) then j := j + 1` only the second test is hard to predict.
static void choose_under_guard(const Plan *plan, Stmt *stmt) {
  Expr *both = stmt->branch.condition;
  if (both->op != OP_AND_THEN || stmt->branch.otherwise || survey_of(plan, both->left).elements ||
      survey_of(plan, both->right).elements < 2)
    return;
  Stmt inner = *stmt;
  inner.branch.condition = both->right;
  choose_values(plan, &inner);
  if (!inner.branch.is_choice)
    return;
  stmt->branch.condition = both->left;
  stmt->branch.then = NEW(&plan->program->arena, Stmt);
  *stmt->branch.then = inner;
}

static bool is_indexed_by(const Expr *place, const Expr *index) {
  for (; place->kind == EXPR_FIELD || place->kind == EXPR_INDEX;
       place = place->kind == EXPR_FIELD ? place->field.record : place->index.base)
    if (place->kind == EXPR_INDEX && same_expr(unconverted(place->index.index), index))
      return true;
  return false;
}

// The best so far seldom changes. Without a branch, each round of `if a[j] < a[best] then
// best := j` would wait for the last one's load, and one with two tests for both of them.
static bool notes_best(const Stmt *stmt, const Stmt *then, const Expr *counter) {
  if (!then)
    return false;
  if (then->kind == STMT_BLOCK)
    FOR_EACH (inner, then->block)
      if (notes_best(stmt, *inner, counter))
        return true;
  const Expr *test = stmt->branch.condition;
  bool has_two = test->kind == EXPR_BINARY && (test->op == OP_AND || test->op == OP_AND_THEN);
  test = has_two ? test->right : test;
  if (!counter || stmt->branch.otherwise || then->kind != STMT_ASSIGN ||
      test->kind != EXPR_BINARY || test->op < OP_LESS || test->op > OP_GREATER_EQUAL ||
      is_indexed_by(then->assign.target, counter))
    return false;
  const Expr *best = then->assign.target;
  const Expr *sides[] = {unconverted(test->left), unconverted(test->right)};
  if (same_expr(unconverted(then->assign.value), counter))
    return is_indexed_by(sides[0], best) || is_indexed_by(sides[1], best);
  return has_two && (same_expr(sides[0], best) || same_expr(sides[1], best));
}

static void visit_branches(Visitor *visitor, Stmt **place) {
  Stmt *stmt = *place;
  Context outer = *(Context *)visitor;
  Context inner = outer;
  if (stmt->kind == STMT_LOOP || stmt->kind == STMT_FOR)
    inner = (Context){*visitor, outer.plan, stmt, false};
  else if (stmt->kind == STMT_CASE)
    inner.in_dispatch |= outer.loop && stmt->choice.arms.count >= FEWEST_DISPATCHED;
  if (inner.in_dispatch && inner.loop->kind == STMT_LOOP)
    inner.loop->loop.dispatches = true;
  const Expr *counter =
      outer.loop && outer.loop->kind == STMT_FOR ? outer.loop->count.counter : NULL;
  visit_stmt_children(&inner.visitor, stmt);
  if (stmt->kind == STMT_IF && outer.in_dispatch)
    stmt->branch.steers = true;
  else if (stmt->kind == STMT_IF && notes_best(stmt, stmt->branch.then, counter))
    stmt->branch.is_rare = true;
  else if (stmt->kind == STMT_IF && is_short_circuit(stmt->branch.condition))
    choose_under_guard(outer.plan, stmt);
  else if (stmt->kind == STMT_IF)
    choose_values(outer.plan, stmt);
}

void remove_branches(const Plan *plan, Procedure *procedure) {
  visit_stmt(&(&(Context){{merge_tests, visit_branches}, plan})->visitor, &procedure->body);
}
