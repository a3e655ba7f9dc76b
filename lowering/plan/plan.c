#include "lowering/plan/plan.h"

#include "lowering/access/access.h"
#include "lowering/improve/improve.h"

// All that can be said of the tree as it stands, short of the layouts.
static Plan *analyse(Program *program, const CodeOptions *options, bool keeps_unused,
                     Diagnostics *diagnostics) {
  Arena *arena = &program->arena;
  Plan *plan = NEW(arena, Plan);
  *plan = (Plan){.program = program,
                 .options = options,
                 .access = find_access_strategy(options->access),
                 .procedures = NEW_ARRAY(arena, ProcedurePlan, program->procedures.count),
                 .variables = NEW_ARRAY(arena, VariablePlan, program->variables.count + 1),
                 .variable_count = program->variables.count,
                 .types = NEW_ARRAY(arena, TypePlan, program->types.count),
                 .punned_fields = NEW_ARRAY(arena, bool, program->types.field_count),
                 .label_regions = NEW_ARRAY(arena, const Stmt *, program->label_count)};
  scan_program(plan, keeps_unused);
  spread_links(plan);
  find_lasting_records(plan, diagnostics);
  find_recursion(plan);
  find_unwinding(plan);
  choose_record_homes(plan, diagnostics);
  return plan;
}

// As in the textbooks.
static void link_everything(Plan *plan) {
  FOR_EACH (procedure, plan->reachable)
    (*procedure)->needs_link = (*procedure)->passes_link = (*procedure)->is_reached =
        (*procedure)->procedure->parent != NULL;
  spread_links(plan);
}

Plan *make_plan(Program *program, const CodeOptions *options) {
  Diagnostics diagnostics = {&program->sources, options->colour};
  Plan *plan = analyse(program, options, true, &diagnostics);
  if (diagnostics.errors)
    return NULL;
  bool is_changed = give_blocks_fresh_storage(plan);
  is_changed |= cut_long_bodies(plan);
  if (is_changed || options->optimisation)
    plan = analyse(program, options, !options->optimisation, &diagnostics);
  if (options->optimisation) {
    count_runs(plan, order_by_calls(plan));
    improve_program(plan);
    plan = analyse(program, options, false, &diagnostics);
  } else {
    FOR_EACH (procedure, plan->reachable) // so that an infinity that is read passes at every level
      remove_real_checks(plan, (*procedure)->procedure);
  }
  if (links_everything(plan))
    link_everything(plan);
  lay_out_records(plan);
  divide_work(plan);
  find_base_cases(plan);
  return plan;
}

bool holds_address(const Plan *plan, const Variable *variable) {
  const VariablePlan *facts = variable_plan(plan, variable);
  if (facts->lasts)
    return false;
  return is_reference(variable) || (facts->borrowed && lives_in_memory(variable->type));
}

bool stands_for_variable(const Plan *plan, const Expr *place) {
  return place->kind == EXPR_VARIABLE && place->variable->mode == PASS_REFERENCE &&
         !lives_in_memory(place->type) && place->type->kind != TYPE_VOID &&
         !variable_plan(plan, place->variable)->may_be_part;
}

bool is_private(const Plan *plan, const Variable *variable) {
  const VariablePlan *facts = variable_plan(plan, variable);
  bool is_shared = variable->storage == STORAGE_EXTERNAL ||
                   (variable->storage == STORAGE_STATIC && variable->owner->parent);
  return !is_shared && !holds_address(plan, variable) && !facts->captured && !facts->exposed;
}
