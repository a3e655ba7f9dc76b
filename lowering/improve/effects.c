#include "lowering/improve/effects.h"

#include <string.h>

enum { ALL_CLASSES = (1 << CLASS_COUNT) - 1 };

typedef struct {
  UseVisitor uses;
  const Effects *effects;
  const Procedure *callee; // whose own variables its caller does not see; null for a statement
  Changes changes;
} Collector;

static bool merge_changes(Changes *into, const Changes *from) {
  Changes before = *into;
  for (int i = 0; i < COUNT_OF(into->variables); i++)
    into->variables[i] |= from->variables[i];
  into->named |= from->named;
  into->shared |= from->shared;
  into->indirect |= from->indirect;
  into->frees |= from->frees;
  into->releases |= from->releases;
  into->is_unknown |= from->is_unknown;
  return memcmp(before.variables, into->variables, sizeof before.variables) != 0 ||
         before.named != into->named || before.shared != into->shared ||
         before.indirect != into->indirect || before.frees != into->frees ||
         before.releases != into->releases || before.is_unknown != into->is_unknown;
}

// The variable that holds the place, if it is certain that no other does.
static const Variable *holder_of(const Expr *place) {
  const Variable *variable = root_variable(place);
  bool is_named = variable && !is_reference(variable) && variable->storage != STORAGE_EXTERNAL;
  return is_named ? variable : NULL;
}

static bool is_component(const Expr *place) {
  return place->kind == EXPR_FIELD ||
         (place->kind == EXPR_INDEX && place->index.base->type->kind != TYPE_POINTER);
}

static void note_change(UseVisitor *visitor, Expr **changed, Use use) {
  Collector *collector = (Collector *)visitor;
  Changes *changes = &collector->changes;
  const Plan *plan = collector->effects->plan;
  const Expr *place = *changed;
  if (use == USE_READ)
    return;
  if (place->kind == EXPR_INDEX && place->index.base->type->kind == TYPE_STRING &&
      !place->is_unshared)
    note_change(visitor, &(*changed)->index.base, use);
  changes->is_unknown |= plan->releases_run_code && place->type->counted;
  const Variable *variable = holder_of(place);
  const Variable *root = root_variable(place);
  if (root && root->storage == STORAGE_EXTERNAL && place->type->kind == TYPE_FILE)
    return; // nothing is ever asked about a file
  if (variable && variable->owner == collector->callee && variable->storage != STORAGE_STATIC &&
      !takes_place(variable))
    return;
  changes->releases |=
      place->type->counted || place->type->kind == TYPE_VOID || lies_in_overlay(place);
  if (variable)
    changes->variables[variable->id % VARIABLE_BITS / 64] |= (uint64_t)1 << (variable->id % 64);
  if (variable && !variable_plan(plan, variable)->exposed && !takes_place(variable))
    return;
  bool is_wild = may_overlap_anything(plan, place);
  unsigned classes = is_wild ? ALL_CLASSES : 1U << scalar_class(place->type);
  if (!is_wild && place->kind == EXPR_VARIABLE && variable && !takes_place(variable))
    changes->named |= classes;
  else if (is_wild || !stands_for_variable(plan, place))
    changes->shared |= classes;
  if (is_wild && variable)
    changes->named |= classes;
  if ((!variable || takes_place(variable)) &&
      (!is_component(place) ||
       (is_wild && (!lives_in_memory(place->type) || plan->types[place->type->id].punned))))
    changes->indirect |= classes;
}

// The runtime may write through a pointer that it is given, or past the end of an untyped argument.
static bool reaches_further(const Plan *plan, const Variable *parameter, const Expr *argument) {
  const Variable *holder = holder_of(argument);
  if (parameter->type->kind == TYPE_VOID && takes_place(parameter))
    return !holder || (argument->kind != EXPR_VARIABLE && variable_plan(plan, holder)->exposed);
  return argument->type->kind == TYPE_POINTER && argument->kind != EXPR_ELEMENT_INFO;
}

static void collect_in_expr(Visitor *visitor, Expr **place) {
  Collector *collector = (Collector *)visitor;
  const Effects *effects = collector->effects;
  const Expr *expr = *place;
  if (expr->kind == EXPR_CALL) {
    const Procedure *callee = expr->call.procedure;
    merge_changes(&collector->changes,
                  callee ? &effects->of_calls[callee->id] : &effects->of_values);
    collector->changes.is_unknown |=
        call_signature(expr)->follows_c || effects->plan->takes_signals ||
        (effects->plan->releases_run_code && (!callee || callee->body));
    collector->changes.frees |= callee && frees_memory(callee);
    for (int i = 0; callee && !callee->body && i < expr->call.arguments.count; i++)
      if (reaches_further(effects->plan, callee->signature.parameters.items[i],
                          expr->call.arguments.items[i]))
        collector->changes.shared = collector->changes.indirect = ALL_CLASSES;
  }
  visit_uses_in_expr(visitor, place);
}

static void collect_in_stmt(Visitor *visitor, Stmt **place) {
  Collector *collector = (Collector *)visitor;
  Stmt *stmt = *place;
  if (stmt->kind == STMT_DISPOSE)
    collector->changes.shared = ALL_CLASSES;
  collector->changes.frees |= stmt->kind == STMT_DISPOSE;
  collector->changes.is_unknown |=
      collector->effects->plan->releases_run_code && stmt->kind == STMT_DISPOSE;
  if (stmt->kind == STMT_BLOCK) // each entry clears them
    FOR_EACH (variable, stmt->variables)
      note_change(&collector->uses,
                  &(Expr *){&(Expr){
                      .kind = EXPR_VARIABLE, .type = (*variable)->type, .variable = *variable}},
                  USE_WRITE);
  visit_uses_in_stmt(visitor, place);
}

static Changes collect(const Effects *effects, const Procedure *callee, Stmt *stmt) {
  Collector collector = {{{collect_in_expr, collect_in_stmt}, note_change}, effects, callee};
  visit_stmt(&collector.uses.visitor, &stmt);
  return collector.changes;
}

Changes changes_of(const Effects *effects, Stmt *stmt) {
  return collect(effects, NULL, stmt);
}

Effects find_effects(const Plan *plan) {
  Arena *arena = &plan->program->arena;
  Effects effects = {plan, NEW_ARRAY(arena, Changes, plan->program->procedures.count)};
  int count = plan->reachable.count;
  ProcedurePlan **order = order_by_calls(plan);
  for (int i = 0; i < count; i++) {
    const Procedure *procedure = order[i]->procedure;
    effects.of_calls[procedure->id] = collect(&effects, procedure, procedure->body);
  }
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = count - 1; i >= 0; i--) {
      Changes *own = &effects.of_calls[order[i]->procedure->id];
      FOR_EACH (site, order[i]->calls)
        if (!site->takes_value)
          changed |= merge_changes(own, site->callee ? &effects.of_calls[site->callee->id]
                                                     : &effects.of_values);
      if (order[i]->is_value)
        changed |= merge_changes(&effects.of_values, own);
    }
  }
  return effects;
}

bool survives(const Effects *effects, const Changes *changes, const Expr *place) {
  const Plan *plan = effects->plan;
  const Variable *variable = holder_of(place);
  const Variable *root = root_variable(place);
  if (root && root->storage == STORAGE_EXTERNAL)
    return false;
  if (variable && changes->variables[variable->id % VARIABLE_BITS / 64] >> (variable->id % 64) & 1)
    return false;
  if (variable && !variable_plan(plan, variable)->exposed)
    return !changes->is_unknown ||
           (!variable_plan(plan, variable)->captured && variable->storage != STORAGE_STATIC);
  if (changes->is_unknown)
    return false;
  unsigned classes =
      may_overlap_anything(plan, place) ? ALL_CLASSES : 1U << scalar_class(place->type);
  unsigned in_variables = changes->named | changes->indirect;
  unsigned changed = classes == ALL_CLASSES             ? in_variables | changes->shared
                     : is_component(place)              ? changes->shared
                     : variable                         ? changes->indirect
                     : stands_for_variable(plan, place) ? in_variables
                                                        : in_variables | changes->shared;
  return !(changed & classes);
}

bool is_only_change(const Effects *effects, Stmt *stmt, Stmt *assignment) {
  Stmt saved = *assignment;
  *assignment = (Stmt){.kind = STMT_BLOCK};
  Changes others = changes_of(effects, stmt);
  *assignment = saved;
  return survives(effects, &others, saved.assign.target);
}
