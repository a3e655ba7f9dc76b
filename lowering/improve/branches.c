// Fewer branches. A processor loses more on a branch that it cannot predict than on a little work
// that turns out not to be needed, but LLVM cannot do work early if a check stands in the way.
#include "lowering/improve/improve.h"

enum { LARGEST_EAGER = 16, LARGEST_CHOICE = 120 }; // in nodes
enum { DEEPEST_CHOICE = 16 };
enum { FEWEST_DISPATCHED = 6 };

typedef struct {
  Visitor visitor;
  const Effects *effects;
  Procedure *procedure;
  int depth;        // of `if`s, each of which measures all that it holds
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
  if (expr->kind == EXPR_INDEX)
    return !may_be_outside(expr) && !may_be_cut_short(plan, expr->index.base);
  return expr->kind == EXPR_VARIABLE || expr->kind == EXPR_FIELD || is_cheap_operation(expr);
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
  const Plan *plan = ((Context *)visitor)->effects->plan;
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

// ---- Which `if` is better without its branch ----

typedef struct {
  Visitor visitor;
  Arena *arena;
  StmtList assignments;
  bool steps; // it adds a constant to a variable, as to a count or a position
} Arm;

static void survey_arm(Visitor *visitor, Stmt **place) {
  Arm *arm = (Arm *)visitor;
  Stmt *stmt = *place;
  visit_stmt_children(visitor, stmt);
  if (stmt->kind == STMT_EVALUATE || stmt->kind == STMT_ASSIGN)
    PUSH(arm->arena, arm->assignments, stmt);
  const Expr *value = stmt->kind == STMT_ASSIGN ? unconverted(stmt->assign.value) : NULL;
  arm->steps |= value && value->kind == EXPR_BINARY &&
                (value->op == OP_ADD || value->op == OP_SUBTRACT) && is_constant(value->right) &&
                same_expr(unconverted(value->left), stmt->assign.target);
}

static bool set_the_same(const Arm *arms) {
  if (arms[0].assignments.count != arms[1].assignments.count)
    return false;
  for (int i = 0; i < arms[0].assignments.count; i++) {
    const Stmt *pair[] = {arms[0].assignments.items[i], arms[1].assignments.items[i]};
    if (pair[0]->kind != STMT_ASSIGN || pair[1]->kind != STMT_ASSIGN ||
        !same_expr(pair[0]->assign.target, pair[1]->assign.target))
      return false;
  }
  return true;
}

// `if c then x := a else x := b`, with or without its `else`. LLVM sees to it by itself unless
// there are checks or elements. After a guard, as in `(j < n) and (a[j] < a[j + 1])`, it takes two.
static bool is_simple_choice(const Plan *plan, const Stmt *stmt, const Arm *arms, int elements) {
  const Stmt *first = arms[0].assignments.items[0];
  if (first->kind != STMT_ASSIGN || !is_ordinal(first->assign.target->type) ||
      (first->assign.target->type->kind == TYPE_BOOLEAN &&
       first->assign.target->kind == EXPR_VARIABLE))
    return false;
  Survey target = survey_of(plan, first->assign.target);
  Survey values = survey_of(plan, first->assign.value);
  FOR_EACH (second, arms[1].assignments)
    visit_expr(&values.visitor, &(*second)->assign.value);
  return !target.is_unsafe && !target.has_checks && !values.is_unsafe &&
         (is_short_circuit(stmt->branch.condition) ? elements > 1 : elements || values.has_checks);
}

// Which way the data send a merge, a partition or a filter is hard to predict. An arm that only
// updates something is usually seldom taken.
static bool wants_shortcut(const Context *context, Stmt *stmt) {
  const Plan *plan = context->effects->plan;
  Stmt *bodies[] = {stmt->branch.then, stmt->branch.otherwise};
  Arm arms[2];
  const ProcedurePlan *facts = plan_of(plan, context->procedure);
  bool is_repeated = context->loop || facts->labels || facts->runs >= MANY_RUNS;
  if (!is_repeated || context->depth > DEEPEST_CHOICE || shape_of(stmt).size > LARGEST_CHOICE)
    return false;
  for (int i = 0; i < 2; i++) {
    arms[i] = (Arm){{NULL, survey_arm}, &plan->program->arena};
    visit_stmt(&arms[i].visitor, &bodies[i]);
  }
  int elements = survey_of(plan, last_test(stmt->branch.condition)).elements;
  bool is_alike = set_the_same(arms);
  if (arms[0].assignments.count == 1 && (is_alike || !arms[1].assignments.count) &&
      sole_statement(bodies[0]) == arms[0].assignments.items[0])
    return is_simple_choice(plan, stmt, arms, elements);
  if (!context->loop)
    return false;
  return elements ? arms[0].steps || arms[1].assignments.count
                  : is_alike && !is_short_circuit(stmt->branch.condition);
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
  return (has_two ||
          (best->kind == EXPR_INDEX && unconverted(best->index.index)->kind == EXPR_VARIABLE)) &&
         (same_expr(sides[0], best) || same_expr(sides[1], best));
}

static void visit_branches(Visitor *visitor, Stmt **place) {
  Stmt *stmt = *place;
  Context outer = *(Context *)visitor;
  Context inner = outer;
  if (stmt->kind == STMT_FOR && (stmt->count.is_fallback || stmt->count.failed))
    return;
  if (stmt->kind == STMT_LOOP || stmt->kind == STMT_FOR) {
    inner.loop = stmt;
    inner.in_dispatch = false;
  } else if (stmt->kind == STMT_CASE) {
    inner.in_dispatch |= outer.loop && stmt->choice.arms.count >= FEWEST_DISPATCHED;
  }
  if (inner.in_dispatch && inner.loop->kind == STMT_LOOP)
    inner.loop->loop.dispatches = true;
  const Expr *counter =
      outer.loop && outer.loop->kind == STMT_FOR ? outer.loop->count.counter : NULL;
  if (stmt->kind == STMT_IF && outer.in_dispatch)
    stmt->branch.steers = true;
  else if (stmt->kind == STMT_IF && notes_best(stmt, stmt->branch.then, counter))
    stmt->branch.is_rare = true;
  else if (stmt->kind == STMT_IF && wants_shortcut(&outer, stmt) &&
           add_shortcut(outer.effects, outer.procedure, stmt))
    return;
  inner.depth += stmt->kind == STMT_IF;
  visit_stmt_children(&inner.visitor, stmt);
}

void remove_branches(const Effects *effects, Procedure *procedure) {
  visit_stmt(&(&(Context){{merge_tests, NULL}, effects})->visitor, &procedure->body);
  visit_stmt(&(&(Context){{NULL, visit_branches}, effects, procedure})->visitor, &procedure->body);
}
