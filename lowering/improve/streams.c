#include "lowering/improve/streams.h"

enum { MOST_STORED = 4, UNEVEN = 99 };

typedef struct {
  Visitor visitor;
  const Prover *prover;
  const Stmt *loop;
  Stmt *body;
  Streams *streams;
  StmtList choices;
  ExprList reads; // the places whose values may come from before the round
  ExprList set;   // for certain, so far in the round
  int real_checks, integer_checks;
  const Expr *last_check;
  bool is_optional; // the current statement
  bool is_refused;
} Survey;

static bool stays(const Survey *survey, const Expr *place) {
  return survives(survey->prover->effects, &survey->prover->changes, place);
}

static int stride_of(const Survey *survey, const Expr *place);

// How much an index grows with the counter. One that holds a check is UNEVEN too.
static int step_of(const Survey *survey, const Expr *value) {
  if (is_constant(value) || is_counter(value, survey->loop))
    return !is_constant(value);
  if (is_place(value))
    return stays(survey, value) && !stride_of(survey, value) ? 0 : UNEVEN;
  if (has_open_check(value) ||
      !(is_cheap_operation(value) || (value->kind == EXPR_UNARY && value->op == OP_LENGTH)))
    return UNEVEN;
  int left = step_of(survey, value->left);
  int right = value->right ? step_of(survey, value->right) : 0;
  if (value->kind == EXPR_CONVERT || (!left && !right))
    return left;
  if (left == UNEVEN || right == UNEVEN || (value->op != OP_ADD && value->op != OP_SUBTRACT))
    return UNEVEN;
  return value->op == OP_ADD ? left + right : left - right;
}

// How many elements a place moves in each round. One that may not be there is UNEVEN.
static int stride_of(const Survey *survey, const Expr *place) {
  if (place->kind == EXPR_VARIABLE)
    return 0;
  if (place->kind == EXPR_FIELD)
    return stride_of(survey, place->field.record) ? UNEVEN : 0;
  if (place->kind == EXPR_DEREFERENCE)
    return place->is_exact ? 0 : UNEVEN;
  if (place->kind != EXPR_INDEX || may_be_outside(place))
    return UNEVEN;
  const Expr *base = place->index.base;
  return (lives_in_memory(base->type) ? stride_of : step_of)(survey, base)
             ? UNEVEN
             : step_of(survey, place->index.index);
}

static bool fits_lane(const Type *type) {
  return is_ordinal(type) || (type->kind == TYPE_REAL && type->real <= REAL_DOUBLE);
}

static bool fits_vectors(const Expr *expr) {
  if (expr->type->kind == TYPE_REAL)
    return fits_lane(expr->type) && expr->kind != EXPR_CALL && expr->kind != EXPR_CONDITIONAL;
  bool multiplies = expr->kind != EXPR_CONVERT && expr->op != OP_ADD && expr->op != OP_SUBTRACT;
  return is_cheap_operation(expr) && !(has_open_check(expr) && multiplies);
}

static void survey_expr(Visitor *visitor, Expr **place) {
  Survey *survey = (Survey *)visitor;
  Expr *expr = *place;
  if (is_place(expr) && expr->kind != EXPR_SEQUENCE) {
    int stride = stride_of(survey, expr);
    survey->is_refused |= stride < -1 || stride > 1 || !fits_lane(expr->type);
    if (!is_listed(survey->set, expr))
      PUSH(survey->prover->builder.arena, survey->reads, expr);
    return;
  }
  survey->is_refused |= expr->kind != EXPR_SEQUENCE && !fits_vectors(expr);
  if (has_open_check(expr)) {
    survey->last_check = expr;
    ++*(expr->type->kind == TYPE_REAL ? &survey->real_checks : &survey->integer_checks);
  }
  visit_expr_children(visitor, expr);
}

static void survey_assignment(Survey *survey, Stmt *stmt) {
  const Plan *plan = survey->prover->effects->plan;
  Arena *arena = survey->prover->builder.arena;
  Expr *target = stmt->assign.target;
  visit_expr(&survey->visitor, &stmt->assign.value);
  PUSH(arena, survey->set, target);
  if (target->kind == EXPR_VARIABLE) {
    survey->is_refused |= !fits_lane(target->type);
  } else {
    int stride = stride_of(survey, target);
    survey->is_refused |= (stride != 1 && stride != -1) || !fits_lane(target->type) ||
                          target->type->kind == TYPE_BOOLEAN ||
                          target->index.base->type->kind == TYPE_STRING ||
                          (survey->is_optional && may_be_cut_short(plan, target->index.base));
  }
  if (!is_listed(survey->streams->targets, target))
    PUSH(arena, survey->streams->targets, target);
}

Operator extreme_operator(const Stmt *update) {
  const Expr *test = update->branch.condition;
  const Stmt *then = sole_statement(update->branch.then);
  return same_expr(test->right, then->assign.target) == (test->op == OP_GREATER) ? OP_GREATER
                                                                                 : OP_LESS;
}

static bool updates_extreme(const Survey *survey, Stmt *stmt) {
  Expr *test = stmt->branch.condition;
  Stmt *then = sole_statement(stmt->branch.then);
  if (!then || then->kind != STMT_ASSIGN || stmt->branch.otherwise || test->kind != EXPR_BINARY ||
      (test->op != OP_GREATER && test->op != OP_LESS))
    return false;
  const Expr *extreme = then->assign.target;
  const Expr *value = then->assign.value;
  return extreme->kind == EXPR_VARIABLE && extreme->type->kind == TYPE_REAL &&
         ((same_expr(test->left, value) && same_expr(test->right, extreme)) ||
          (same_expr(test->right, value) && same_expr(test->left, extreme))) &&
         is_only_change(survey->prover->effects, survey->body, then);
}

static void survey_if(Survey *survey, Stmt *stmt) {
  Visitor *visitor = &survey->visitor;
  if (updates_extreme(survey, stmt)) {
    visit_expr(visitor, &sole_statement(stmt->branch.then)->assign.value);
    PUSH(survey->prover->builder.arena, survey->streams->extremes, stmt);
    return;
  }
  visit_expr(visitor, &stmt->branch.condition);
  // Such tests tend to keep an arm from what it would fail on, like a distance that is not known
  // yet.
  const Expr *test = stmt->branch.condition;
  survey->is_refused |= survey->is_optional || test->kind != EXPR_BINARY || test->op < OP_LESS ||
                        test->op > OP_GREATER_EQUAL;
  survey->streams->has_choices = true;
  PUSH(survey->prover->builder.arena, survey->choices, stmt);
  int before = survey->set.count;
  survey->is_optional = true;
  visit_stmt(visitor, &stmt->branch.then);
  ExprList first = survey->set;
  survey->set = (ExprList){.items = first.items, .count = before, .capacity = before};
  visit_stmt(visitor, &stmt->branch.otherwise);
  int kept = before;
  for (int i = before; i < survey->set.count; i++)
    if (is_listed(first, survey->set.items[i]))
      survey->set.items[kept++] = survey->set.items[i];
  survey->set.count = kept;
  survey->is_optional = false;
}

static void survey_stmt(Visitor *visitor, Stmt **place) {
  Survey *survey = (Survey *)visitor;
  Stmt *stmt = *place;
  if (stmt->kind == STMT_ASSIGN)
    survey_assignment(survey, stmt);
  else if (stmt->kind == STMT_IF)
    survey_if(survey, stmt);
  else if (stmt->kind == STMT_BLOCK || stmt->kind == STMT_EVALUATE)
    visit_stmt_children(visitor, stmt);
  else
    survey->is_refused = true;
  if (stmt->kind == STMT_BLOCK)
    FOR_EACH (variable, stmt->variables)
      survey->is_refused |= !(*variable)->is_temporary;
}

// ---- What one round leaves for the next ----

static Ordinal offset_of(const Expr *index) {
  index = unconverted(index);
  if (index->kind != EXPR_BINARY || index->right->kind != EXPR_ORDINAL)
    return 0;
  return index->op == OP_SUBTRACT ? -index->right->ordinal : index->right->ordinal;
}

static bool follows(const Survey *survey, const Expr *read, const Expr *target) {
  if (read->kind != EXPR_INDEX || target->kind != EXPR_INDEX ||
      !same_expr(read->index.base, target->index.base) || !stride_of(survey, read))
    return false;
  Ordinal lag = offset_of(target->index.index) - offset_of(read->index.index);
  return lag * stride_of(survey, target) == (survey->loop->count.downward ? -1 : 1);
}

// Whether a round may read what the statement left in an earlier one.
static bool is_read_later(const Survey *survey, Stmt *stmt) {
  Changes changes = changes_of(survey->prover->effects, stmt);
  FOR_EACH (read, survey->reads)
    if (!survives(survey->prover->effects, &changes, *read))
      return true;
  return false;
}

// A place that every round sets, and whose old value none reads, is put right by the second run.
static void drop_overwritten(const Survey *survey, ExprList *targets) {
  if (!failures_are_unseen(survey->prover->effects->plan) || survey->streams->guesses.count)
    return;
  int count = 0;
  FOR_EACH (target, *targets) {
    Stmt store = {.kind = STMT_ASSIGN, .assign = {*target, &(Expr){.kind = EXPR_ZERO}}};
    if (!is_listed(survey->set, *target) || is_read_later(survey, &store))
      targets->items[count++] = *target;
  }
  targets->count = count;
}

// Rounds that depend on each other cannot be vectorised. But with one way out of the loop, LLVM
// does hand a real from one to the next in a register.
bool gains_by_strips(Prover *prover, const Stmt *loop, Stmt *body, Streams *streams) {
  const Plan *plan = prover->effects->plan;
  Survey survey = {{survey_expr, survey_stmt}, prover, loop, body, streams};
  visit_stmt(&survey.visitor, &body);
  int stored = 0;
  bool carries_variable = false;
  bool carries_element = false;
  FOR_EACH (target, streams->targets) {
    stored += (*target)->kind != EXPR_VARIABLE;
    FOR_EACH (read, survey.reads) {
      carries_variable |= (*target)->kind == EXPR_VARIABLE && same_expr(*read, *target);
      carries_element |= !survey.is_refused && follows(&survey, *read, *target);
    }
  }
  FOR_EACH (update, streams->extremes)
    survey.is_refused |= is_read_later(&survey, *update);
  int checks = survey.real_checks + survey.integer_checks;
  if (survey.is_refused || stored > MOST_STORED ||
      (plan->has_infinities && (survey.real_checks || streams->extremes.count)) ||
      (carries_element ? survey.integer_checks : carries_variable))
    return false;
  bool can_wait = checks == 1 && can_defer_check(plan, survey.last_check) &&
                  !shape_of(loop->count.body).has_calls;
  for (; carries_element && streams->extremes.count; streams->extremes.count--)
    PUSH(prover->builder.arena, streams->targets,
         sole_statement(LAST(streams->extremes)->branch.then)->assign.target);
  if (!streams->extremes.count && !(stored && (streams->guesses.count || (checks && !can_wait))))
    return false;
  FOR_EACH (choice, survey.choices)
    if (!carries_element && !add_shortcut(prover->effects, prover->builder.procedure, *choice))
      return false;
  drop_overwritten(&survey, &streams->targets);
  return true;
}
