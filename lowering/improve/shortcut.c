// Makes a version of an `if` that has no branch. It first works out what each arm would assign, and
// then sets every target to its new value or its old one. So all checks come before any change, and
// if one fails, in an arm that is taken or not, the `if` can still run as it was written.
#include "lowering/improve/improve.h"

enum { MOST_ASSIGNMENTS = 8, LARGEST_RECORD = 32 };

typedef struct {
  Expr *target, *value;
  Changes changes;
} Pending;

typedef struct {
  Visitor visitor;
  Builder builder;
  const Effects *effects;
  int first_own;    // the variables from this id on are known only here
  ExprList certain; // the places that the `if` uses whichever way it goes
  Stmt *early, *late;
  LIST(Pending) pending; // the assignments on the way to the current statement
  bool is_sealed;        // by an inner `if`, after which nothing is known
  bool is_refused;
} Maker;

bool is_cheap_operation(const Expr *expr) {
  if (expr->kind != EXPR_UNARY && expr->kind != EXPR_BINARY && expr->kind != EXPR_CONVERT)
    return expr->kind == EXPR_ORDINAL || expr->kind == EXPR_REAL;
  if (expr->left->type->kind == TYPE_REAL)
    return expr->kind == EXPR_BINARY && is_comparison(expr->op);
  return is_ordinal(expr->left->type) && is_ordinal(expr->type) &&
         (expr->op < OP_DIVIDE || expr->op > OP_MODULO ||
          (expr->right->kind == EXPR_ORDINAL && expr->right->ordinal > 0)) &&
         expr->op != OP_IN && !is_short_circuit(expr) &&
         (!expr->right || is_ordinal(expr->right->type));
}

// Whether it can be reached where the program would not, if need be by a check that it lacks.
static bool make_safe(const Maker *maker, Expr *place) {
  if (place->kind == EXPR_VARIABLE || place->kind == EXPR_FIELD)
    return !lies_in_overlay(place);
  if (is_listed(maker->certain, place))
    return true;
  if (place->kind != EXPR_INDEX || place->index.base->type->kind == TYPE_POINTER)
    return false;
  place->checks |= 1U << CHECK_INDEX;
  return !may_be_cut_short(maker->effects->plan, place->index.base);
}

static void read_early(Visitor *visitor, Expr **place);

static void find_early(Maker *maker, Expr *place) {
  visit_expr_children(&maker->visitor, place);
  maker->is_refused |= !make_safe(maker, place);
}

// A variable that the arm has set has its new value. Nothing else that the arm has set can be read.
static void read_early(Visitor *visitor, Expr **place) {
  Maker *maker = (Maker *)visitor;
  Expr *expr = *place;
  if (!is_place(expr) || expr->kind == EXPR_SEQUENCE) {
    maker->is_refused |= !is_cheap_operation(expr);
    if (!maker->is_refused)
      visit_expr_children(visitor, expr);
    return;
  }
  for (int i = maker->pending.count - 1; i >= 0 && !lives_in_memory(expr->type); i--) {
    const Pending *pending = &maker->pending.items[i];
    if (expr->kind == EXPR_VARIABLE && same_expr(expr, pending->target)) {
      *place = expr_clone(maker->builder.arena, pending->value);
      (*place)->known = expr->known;
      return;
    }
    maker->is_refused |= !survives(maker->effects, &pending->changes, expr);
  }
  find_early(maker, expr);
}

static void drop_checks(Visitor *visitor, Expr **place) {
  (*place)->checks = 0;
  visit_expr_children(visitor, *place);
}

// Gives the same place, to be used late and without checks.
static Expr *check_early(Maker *maker, Expr *place) {
  Builder *builder = &maker->builder;
  find_early(maker, place);
  if (maker->is_refused || place->kind == EXPR_VARIABLE)
    return place;
  place = hold_place(builder, maker->early, place);
  block_add(builder, maker->early, make_evaluate(builder, expr_clone(builder->arena, place)));
  visit_expr(&(Visitor){drop_checks, NULL}, &place);
  return place;
}

// A record is read when its turn comes.
static Expr *hold_early(Maker *maker, Expr *value) {
  if (lives_in_memory(value->type) && !is_constant(value))
    return check_early(maker, value);
  visit_expr(&maker->visitor, &value);
  return hold_value(&maker->builder, maker->early, value);
}

// A pointer to anything but a record may lead to a constant, where nothing can be stored.
static bool may_be_read_only(const Expr *place) {
  while (enclosing_place(place))
    place = enclosing_place(place);
  return place->kind == EXPR_DEREFERENCE
             ? place->type->kind != TYPE_RECORD
             : place->kind == EXPR_INDEX && place->index.base->type->kind == TYPE_POINTER;
}

static bool can_be_chosen(const Expr *target) {
  const Type *type = target->type;
  if (may_be_read_only(target))
    return false;
  if (target->kind == EXPR_INDEX && target->index.base->type->kind == TYPE_STRING)
    return target->is_unshared;
  if (type->kind == TYPE_RECORD)
    return !type->counted && type->size <= LARGEST_RECORD;
  return is_ordinal(type) || (type->kind == TYPE_POINTER && !type->counted) ||
         (type->kind == TYPE_REAL && type->real <= REAL_DOUBLE);
}

static void add_assignment(Maker *maker, Stmt *stmt, Expr *taken) {
  Builder *builder = &maker->builder;
  Changes changes = changes_of(maker->effects, stmt);
  Expr *value = hold_early(maker, stmt->assign.value);
  Expr *target = check_early(maker, stmt->assign.target);
  maker->is_refused |= !can_be_chosen(target);
  if (maker->is_refused)
    return;
  PUSH(builder->arena, maker->pending, (Pending){target, value, changes});
  if (target->kind == EXPR_VARIABLE && target->variable->id >= maker->first_own &&
      !lives_in_memory(target->type))
    return;
  Stmt *choice =
      make_if(builder, stmt->span, expr_clone(builder->arena, taken),
              make_assign(builder, stmt->span, target, expr_clone(builder->arena, value)), NULL);
  choice->branch.is_choice = true;
  block_add(builder, maker->late, choice);
  maker->is_refused |= maker->late->block.count > MOST_ASSIGNMENTS;
}

static void add_arms(Maker *maker, const Stmt *stmt, Expr *holds, Expr *taken);

static void add_statement(Maker *maker, Stmt *stmt, Expr *taken) {
  if (!stmt || maker->is_refused)
    return;
  if (stmt->kind == STMT_BLOCK) {
    FOR_EACH (variable, stmt->variables)
      maker->is_refused |= !(*variable)->is_temporary || (*variable)->type->counted;
    FOR_EACH (inner, stmt->block)
      add_statement(maker, *inner, taken);
    return;
  }
  maker->is_refused = maker->is_sealed;
  if (stmt->kind == STMT_ASSIGN)
    add_assignment(maker, stmt, taken);
  else if (stmt->kind == STMT_IF)
    add_arms(maker, stmt, hold_early(maker, stmt->branch.condition), taken);
  else if (stmt->kind == STMT_EVALUATE)
    hold_early(maker, stmt->expr);
  else
    maker->is_refused = true;
}

static void add_arms(Maker *maker, const Stmt *stmt, Expr *holds, Expr *taken) {
  Builder *builder = &maker->builder;
  Stmt *arms[] = {stmt->branch.then, stmt->branch.otherwise};
  int count = maker->pending.count;
  for (int i = 0; i < 2; i++) {
    Expr *condition = i ? make_not(builder, stmt->span, holds) : holds;
    maker->is_sealed = false;
    add_statement(maker, arms[i],
                  taken ? make_binary(builder, stmt->span, OP_AND, taken, condition) : condition);
    maker->pending.count = count;
  }
  maker->is_sealed = true;
}

Expr *last_test(Expr *condition) {
  while (is_short_circuit(condition))
    condition = condition->right;
  return condition;
}

bool add_shortcut(const Effects *effects, Procedure *procedure, Stmt *stmt) {
  Program *program = effects->plan->program;
  Maker maker = {
      {read_early, NULL}, builder_for(program, procedure), effects, program->variables.count};
  Builder *builder = &maker.builder;
  int locals = procedure->locals.count;
  builder->checks = 0;
  maker.early = make_block(builder, stmt->span);
  maker.late = make_block(builder, stmt->span);
  list_places_read(builder->arena, last_test(stmt->branch.condition), &maker.certain);
  Variable *outcome = new_temporary(builder, "outcome", builder->types->boolean);
  add_arms(&maker, copy_with_calls_inlined(effects->plan, builder, stmt),
           make_variable(builder, stmt->span, outcome), NULL);
  if (maker.is_refused) {
    procedure->locals.count = locals;
    return false;
  }
  block_add(builder, maker.early, maker.late);
  stmt->branch.shortcut = maker.early;
  stmt->branch.outcome = outcome;
  return true;
}
