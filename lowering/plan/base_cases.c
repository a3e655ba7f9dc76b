// Many calls of a recursive procedure only find that there is nothing to do, or next to nothing.
// This cuts its body down to those ways through it, which its callers can then try for themselves.
// Every other way fails a check before it has changed anything, and leads to the call after all.
#include "frontend/tree/idioms.h"
#include "lowering/plan/plan.h"

enum { LARGEST_KEPT = 50 }; // in nodes

typedef struct {
  Visitor visitor;
  Builder builder;
  int size;
  bool is_costly; // the current statement
  bool returns;   // some way leads to a return statement
} Pruner;

static void measure(Visitor *visitor, Expr **place) {
  Pruner *pruner = (Pruner *)visitor;
  const Expr *expr = *place;
  pruner->size += expr->kind != EXPR_CONVERT && !is_constant(expr);
  pruner->is_costly |= expr->type->counted && !is_place(expr);
  visit_expr_children(visitor, *place);
}

static bool is_harmless(Pruner *pruner, Expr *expr) {
  int size = pruner->size;
  pruner->is_costly = has_effects(expr);
  if (!pruner->is_costly)
    visit_expr(&pruner->visitor, &expr);
  pruner->size = pruner->is_costly ? size : pruner->size;
  return !pruner->is_costly;
}

// The last statement may change anything, since its own checks come first.
static bool can_keep(Pruner *pruner, const Stmt *assignment, bool is_last) {
  Expr *target = assignment->assign.target;
  const Variable *variable = target->kind == EXPR_VARIABLE ? target->variable : NULL;
  bool is_own = variable && variable->owner == pruner->builder.procedure &&
                variable->storage != STORAGE_STATIC && !is_reference(variable);
  bool is_checked_late = target->type->kind == TYPE_REAL || target->type->kind == TYPE_SET;
  bool in_string = target->kind == EXPR_INDEX && target->index.base->type->kind == TYPE_STRING;
  return (is_own || (is_last && !is_checked_late && !in_string)) &&
         !lives_in_memory(target->type) && !target->type->counted && is_harmless(pruner, target) &&
         is_harmless(pruner, assignment->assign.value);
}

static bool has_counted(VariableList variables) {
  FOR_EACH (variable, variables)
    if ((*variable)->type->counted)
      return true;
  return false;
}

static bool prune(Pruner *pruner, Stmt **place, bool is_last);

static bool prune_block(Pruner *pruner, Stmt *block, bool is_last) {
  for (int i = 0; i < block->block.count; i++) {
    const Stmt *next =
        i + 1 < block->block.count ? sole_statement(block->block.items[i + 1]) : NULL;
    if (!prune(pruner, &block->block.items[i],
               i + 1 == block->block.count ? is_last : next && next->kind == STMT_RETURN)) {
      block->block.count = i + 1;
      return false;
    }
  }
  return true;
}

static bool prune_case(Pruner *pruner, Stmt *stmt, bool is_last) {
  bool goes_on = false;
  FOR_EACH (arm, stmt->choice.arms)
    goes_on |= prune(pruner, &arm->body, is_last);
  if (stmt->choice.otherwise)
    return prune(pruner, &stmt->choice.otherwise, is_last) || goes_on;
  stmt->choice.otherwise = give_up_unless(&pruner->builder, stmt->span, NULL); // too rare to count
  return goes_on;
}

// Gives whether some way leads on to what follows.
static bool prune(Pruner *pruner, Stmt **place, bool is_last) {
  Stmt *stmt = *place;
  if (!stmt || (stmt->kind == STMT_ASSIGN && can_keep(pruner, stmt, is_last)) ||
      (stmt->kind == STMT_REQUIRE && is_harmless(pruner, stmt->require.condition)))
    return true;
  if (stmt->kind == STMT_BLOCK && !has_counted(stmt->variables))
    return prune_block(pruner, stmt, is_last);
  if (stmt->kind == STMT_CASE && is_harmless(pruner, stmt->choice.selector))
    return prune_case(pruner, stmt, is_last);
  if (stmt->kind == STMT_IF && is_harmless(pruner, stmt->branch.condition)) {
    stmt->branch.shortcut = NULL;
    bool goes_on = prune(pruner, &stmt->branch.then, is_last);
    return prune(pruner, &stmt->branch.otherwise, is_last) || goes_on;
  }
  pruner->returns |= stmt->kind == STMT_RETURN;
  if (stmt->kind != STMT_RETURN)
    *place = give_up_unless(&pruner->builder, stmt->span, NULL);
  return false;
}

// Its prologue must leave nothing to be undone, and cost nothing.
static bool has_plain_entry(const Plan *plan, const ProcedurePlan *facts) {
  const Procedure *procedure = facts->procedure;
  FOR_EACH (parameter, procedure->signature.parameters)
    if ((*parameter)->mode == PASS_COPY_RESTORE ||
        ((*parameter)->mode != PASS_REFERENCE && !variable_plan(plan, *parameter)->borrowed &&
         ((*parameter)->type->counted || lives_in_memory((*parameter)->type))))
      return false;
  const Type *result = procedure->signature.result;
  return !facts->has_record && !facts->labels && !(facts->is_value && facts->needs_link) &&
         !procedure->signature.follows_c &&
         (!procedure->result || (!result->counted && !lives_in_memory(result)));
}

// A large program's build would pay for all the calls among its procedures, in any partition.
bool recurs_with(const Plan *plan, const ProcedurePlan *caller, const ProcedurePlan *callee) {
  return plan->is_large ? caller == callee && caller->partition < plan->optimised_partitions
                        : caller->component == callee->component;
}

// A plain chain of calls has only one base case.
static bool branches_out(const Plan *plan, const ProcedurePlan *facts) {
  int calls = 0;
  FOR_EACH (site, facts->calls)
    if (site->callee && !site->takes_value && recurs_with(plan, facts, plan_of(plan, site->callee)))
      calls += 1 + site->in_loop;
  return facts->is_recursive && calls > 1;
}

void find_base_cases(Plan *plan) {
  if (plan->options->optimisation < 2 || plan->options->debug_info)
    return;
  FOR_EACH (facts, plan->reachable) {
    if (!branches_out(plan, *facts) || !has_plain_entry(plan, *facts))
      continue;
    Pruner pruner = {{measure, NULL}, builder_for(plan->program, (*facts)->procedure)};
    Stmt *body = stmt_clone(pruner.builder.arena, (*facts)->procedure->body);
    bool ends = prune(&pruner, &body, true);
    if ((ends || pruner.returns) && pruner.size <= LARGEST_KEPT)
      (*facts)->base_cases = body;
  }
}
