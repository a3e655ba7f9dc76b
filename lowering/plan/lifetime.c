// Where each activation record lives: on the stack, in static data, or on the heap.
#include "lowering/plan/plan.h"

#include <string.h>

// ---- Closures ----

typedef struct {
  Plan *plan;
  Diagnostics *diagnostics;
  const Procedure *closure;
  const Procedure **visited_by; // by id
  int depth;                    // of the outermost record that it reaches
} Reach;

static bool encloses(const Procedure *outer, const Procedure *inner) {
  while (inner->depth > outer->depth + 1)
    inner = inner->parent;
  return inner->parent == outer;
}

static const char *why_not_captured(const Variable *variable) {
  if (has_dope_vector(variable->type))
    return "an array with run-time bounds";
  if (variable->storage == STORAGE_RESULT)
    return "the result of a function";
  if (variable->mode == PASS_REFERENCE || variable->type->kind == TYPE_VOID)
    return "a var parameter";
  if (variable->mode == PASS_NAME)
    return "a name parameter";
  if (variable->type->kind == TYPE_ROUTINE && variable->type->routine.kind == ROUTINE_NESTED)
    return "a nested routine";
  return NULL;
}

static void reach_record(Reach *reach, const Procedure *owner) {
  if (owner->parent && owner->depth < reach->depth && encloses(owner, reach->closure))
    reach->depth = owner->depth;
}

// Goes through everything that can run with the closure's environment.
static void follow_closure(Reach *reach, const ProcedurePlan *procedure) {
  Plan *plan = reach->plan;
  if (reach->visited_by[procedure->procedure->id] == reach->closure)
    return;
  reach->visited_by[procedure->procedure->id] = reach->closure;
  FOR_EACH (use, procedure->outer_uses) {
    const Variable *variable = (*use)->variable;
    if (variable->storage == STORAGE_STATIC || variable->storage == STORAGE_EXTERNAL ||
        !encloses(variable->owner, reach->closure))
      continue;
    const char *problem = why_not_captured(variable);
    if (problem && !variable_plan(plan, variable)->lasts)
      report(reach->diagnostics, SEVERITY_ERROR, (*use)->span,
             "a closure cannot capture '%s', which is %s and ends with its call; copy it to a "
             "local variable",
             source_quote(&plan->program->sources, (*use)->span), problem);
    variable_plan(plan, variable)->lasts = true;
    reach_record(reach, variable->owner);
  }
  const Stmt *jump = procedure->outward_goto;
  if (jump && encloses(jump->label->owner, reach->closure) && jump->label->owner->parent)
    report(reach->diagnostics, SEVERITY_ERROR, jump->span,
           "a goto cannot leave a closure for '%s', which may have returned",
           jump->label->owner->name);
  FOR_EACH (site, procedure->calls) {
    if (!site->callee || !site->callee->body || site->callee->depth <= 2)
      continue;
    if (links_everything(plan))
      reach_record(reach, site->callee->parent);
    follow_closure(reach, plan_of(plan, site->callee));
  }
}

void find_lasting_records(Plan *plan, Diagnostics *diagnostics) {
  const Procedure **visited_by =
      NEW_ARRAY(&plan->program->arena, const Procedure *, plan->program->procedures.count);
  FOR_EACH (closure, plan->reachable) {
    if (!(*closure)->closure.start)
      continue;
    const Procedure *procedure = (*closure)->procedure;
    Reach reach = {plan, diagnostics, procedure, visited_by, procedure->depth};
    follow_closure(&reach, *closure);
    for (const Procedure *outer = procedure->parent; outer->depth >= reach.depth;
         outer = outer->parent) {
      plan_of(plan, outer)->outlives_call = true;
      plan_of(plan, outer)->keeps_parent |= outer->depth > reach.depth;
    }
  }
}

// ---- Static records ----

// The shortest way from the procedure back to itself, as a note for each call.
static void show_cycle(Plan *plan, Diagnostics *diagnostics, const ProcedurePlan *start) {
  typedef struct {
    const ProcedurePlan *caller;
    const CallSite *site;
  } Step;
  Arena *arena = &plan->program->arena;
  Step *came_by = NEW_ARRAY(arena, Step, plan->program->procedures.count);
  LIST(const ProcedurePlan *) queue = {0};
  PUSH(arena, queue, start);
  for (int i = 0; i < queue.count && !came_by[start->procedure->id].site; i++) {
    const ProcedurePlan *caller = queue.items[i];
    FOR_EACH (site, caller->calls)
      if (site->callee && !site->takes_value && !came_by[site->callee->id].site) {
        came_by[site->callee->id] = (Step){caller, site};
        PUSH(arena, queue, plan_of(plan, site->callee));
      }
  }
  LIST(Step) steps = {0};
  Text names = {0};
  do
    PUSH(arena, steps, came_by[(steps.count ? LAST(steps).caller : start)->procedure->id]);
  while (LAST(steps).caller != start);
  for (int i = steps.count - 1; i >= 0; i--) {
    const char *name = arena_format(arena, "%s -> ", steps.items[i].caller->procedure->name);
    text_append(arena, &names, name, strlen(name));
  }
  report(diagnostics, SEVERITY_ERROR, steps.items[0].site->span,
         "'%s' is recursive, but --frames=static gives it only one record: %.*s%s",
         start->procedure->name, names.count, names.items, start->procedure->name);
  for (int i = steps.count - 1; i > 0; i--)
    report(diagnostics, SEVERITY_NOTE, steps.items[i].site->span, "'%s' calls '%s' here",
           steps.items[i].caller->procedure->name, steps.items[i].site->callee->name);
}

static void check_static(Plan *plan, Diagnostics *diagnostics, const ProcedurePlan *procedure,
                         bool *cycle_shown) {
  if (procedure->is_recursive && !cycle_shown[procedure->component]) {
    cycle_shown[procedure->component] = true;
    show_cycle(plan, diagnostics, procedure);
  }
  if (procedure->reserve)
    report(
        diagnostics, SEVERITY_ERROR, procedure->reserve->expr->span,
        "'%s' has run-time bounds, but --frames=static needs the size of every record beforehand",
        procedure->reserve->expr->variable->name);
  if (procedure->outlives_call)
    report(
        diagnostics, SEVERITY_ERROR, procedure->procedure->span,
        "a closure captures variables of '%s', but --frames=static gives all its calls one record",
        procedure->procedure->name);
}

// The library keeps to the stack, and so do thunks, which are parts of their callers.
void choose_record_homes(Plan *plan, Diagnostics *diagnostics) {
  bool *cycle_shown = NEW_ARRAY(&plan->program->arena, bool, plan->program->procedures.count + 1);
  FOR_EACH (facts, plan->reachable) {
    const Procedure *procedure = (*facts)->procedure;
    bool is_spared = procedure->in_library || procedure->signature.follows_c || procedure->is_thunk;
    Frames chosen = is_spared ? FRAMES_STACK : plan->options->frames;
    if (chosen == FRAMES_STATIC)
      check_static(plan, diagnostics, *facts, cycle_shown);
    (*facts)->record_home = !procedure->parent        ? FRAMES_STATIC
                            : (*facts)->outlives_call ? FRAMES_HEAP
                                                      : chosen;
  }
}
