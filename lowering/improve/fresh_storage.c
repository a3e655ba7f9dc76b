// A block variable that a closure captures needs new storage each time its block is entered. A
// block that can be entered again becomes a nested procedure, so that each entry has a record of
// its own. In any other block the variable simply becomes one of its procedure's.
#include "lowering/improve/improve.h"

typedef struct {
  Visitor visitor;
  Plan *plan;
  Procedure *procedure;
  bool may_repeat, changed;
} Finder;

static bool has_lasting_variable(const Plan *plan, const Stmt *block) {
  FOR_EACH (variable, block->variables)
    if (variable_plan(plan, *variable)->lasts)
      return true;
  return false;
}

static void keep_for_whole_call(const Plan *plan, Stmt *block) {
  int kept = 0;
  FOR_EACH (variable, block->variables)
    if (variable_plan(plan, *variable)->lasts)
      (*variable)->is_scoped = false;
    else
      block->variables.items[kept++] = *variable;
  block->variables.count = kept;
}

static void find_blocks(Visitor *visitor, Stmt **place) {
  Finder *finder = (Finder *)visitor;
  Finder outer = *finder;
  Stmt *stmt = *place;
  if (stmt->kind == STMT_BLOCK && has_lasting_variable(finder->plan, stmt)) {
    if (finder->may_repeat) {
      *place = outline(finder->plan->program, finder->procedure, stmt, "block", true);
      finder->procedure = LAST(finder->plan->program->procedures);
    }
    keep_for_whole_call(finder->plan, stmt);
    finder->changed = true;
  }
  finder->may_repeat |= stmt->kind == STMT_LOOP || stmt->kind == STMT_FOR;
  visit_stmt_children(visitor, stmt);
  finder->procedure = outer.procedure;
  finder->may_repeat = outer.may_repeat;
}

bool give_blocks_fresh_storage(Plan *plan) {
  Finder finder = {{NULL, find_blocks}, plan};
  for (int i = 0; plan->has_closures && i < plan->reachable.count; i++) {
    finder.procedure = plan->reachable.items[i]->procedure;
    finder.may_repeat = plan->reachable.items[i]->labels;
    visit_stmt(&finder.visitor, &finder.procedure->body);
  }
  return finder.changed;
}
