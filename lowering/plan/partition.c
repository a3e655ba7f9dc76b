// How much effort each procedure deserves, and how a large program is split into modules that can
// be compiled side by side. Both depend only on the source, never on the machine.
#include "lowering/plan/plan.h"

#include <stdlib.h>

// Sizes are in nodes of the tree; a line has about eight.
enum {
  LARGE_PROGRAM = 6000,
  SMALLEST_PARTITION = 3000,
  MOST_PARTITIONS = 8,
  LARGEST_PARTITION = 60000,
  MOST_LABELS = 2000 // LLVM's passes take quadratic time on more in one procedure
};

static int callers_first(const void *a, const void *b) {
  const ProcedurePlan *left = *(ProcedurePlan *const *)a;
  const ProcedurePlan *right = *(ProcedurePlan *const *)b;
  return left->component != right->component ? right->component - left->component
                                             : left->procedure->id - right->procedure->id;
}

ProcedurePlan **order_by_calls(const Plan *plan) {
  ProcedurePlan **order = NEW_ARRAY(&plan->program->arena, ProcedurePlan *, plan->reachable.count);
  for (int i = 0; i < plan->reachable.count; i++)
    order[i] = plan->reachable.items[i];
  qsort((void *)order, (size_t)plan->reachable.count, sizeof *order, callers_first);
  return order;
}

void count_runs(Plan *plan, ProcedurePlan **order) {
  for (int i = 0; i < plan->reachable.count; i++) {
    ProcedurePlan *caller = order[i];
    const Procedure *procedure = caller->procedure;
    if (!procedure->parent || procedure == plan->program->finish ||
        procedure == plan->program->unhandled)
      caller->runs = 1;
    else if (caller->is_recursive || caller->is_value || caller->is_barrier ||
             caller->runs > MANY_RUNS)
      caller->runs = MANY_RUNS;
    FOR_EACH (site, caller->calls) {
      ProcedurePlan *callee = site->callee ? plan_of(plan, site->callee) : NULL;
      if (callee && callee->runs < MANY_RUNS)
        callee->runs += site->in_loop || caller->labels ? MANY_RUNS : caller->runs;
    }
  }
}

static void measure_heights(const Plan *plan, ProcedurePlan **order) {
  for (int i = plan->reachable.count - 1; i >= 0; i--)
    FOR_EACH (site, order[i]->calls) {
      const ProcedurePlan *callee = site->callee ? plan_of(plan, site->callee) : NULL;
      if (callee && callee->height >= order[i]->height)
        order[i]->height = callee->height + 1;
    }
}

static bool is_cold(const ProcedurePlan *procedure) {
  return procedure->labels > MOST_LABELS ||
         (procedure->runs < MANY_RUNS && !procedure->has_loops && !procedure->labels);
}

// Procedures keep their order, so that neighbours and nests mostly stay together.
static void fill_partitions(Plan *plan, int size, bool optimised) {
  int filled = 0;
  plan->partition_count++;
  FOR_EACH (procedure, plan->reachable) {
    if (optimised != (plan->options->optimisation && !is_cold(*procedure)))
      continue;
    bool starts_nest = (*procedure)->procedure->depth <= 2;
    if (filled >= (starts_nest ? size : size + size / 4)) {
      plan->partition_count++;
      filled = 0;
    }
    (*procedure)->partition = plan->partition_count - 1;
    filled += (*procedure)->weight;
  }
}

static void split(Plan *plan, int total) {
  int size = total / MOST_PARTITIONS + 1;
  size = size < SMALLEST_PARTITION  ? SMALLEST_PARTITION
         : size > LARGEST_PARTITION ? LARGEST_PARTITION
                                    : size;
  plan->partition_count = 0;
  if (plan->options->optimisation)
    fill_partitions(plan, size, true);
  plan->optimised_partitions = plan->partition_count;
  fill_partitions(plan, size, false);
}

bool is_copied_for_inlining(const Plan *plan, const ProcedurePlan *procedure, int partition) {
  enum { LARGEST_COPIED = 60 };
  return partition < plan->optimised_partitions && procedure->weight <= LARGEST_COPIED &&
         !procedure->is_recursive && !procedure->is_value && !procedure->procedure->export_name;
}

bool is_unrolled(const Plan *plan, const ProcedurePlan *procedure) {
  enum { MOST_ADDED = 150, LARGEST_FRAME = 128 };
  const Procedure *self = procedure->procedure;
  int added = 0;
  int64_t frame = 0;
  FOR_EACH (site, procedure->calls)
    added += site->callee == self && !site->takes_value ? procedure->weight : 0;
  FOR_EACH (local, self->locals)
    frame += (*local)->storage == STORAGE_LOCAL ? (*local)->type->size : 0;
  FOR_EACH (parameter, self->signature.parameters)
    frame += holds_address(plan, *parameter) ? 0 : (*parameter)->type->size;
  return plan->options->optimisation > 1 && added && added <= MOST_ADDED &&
         frame <= LARGEST_FRAME && !procedure->has_loops && !procedure->labels &&
         !procedure->reserve && !self->signature.follows_c;
}

void divide_work(Plan *plan) {
  int total = 0;
  FOR_EACH (procedure, plan->reachable)
    total += (*procedure)->weight;
  ProcedurePlan **order = order_by_calls(plan);
  count_runs(plan, order);
  measure_heights(plan, order);
  plan->is_large = total > LARGE_PROGRAM;
  plan->partition_count = 1;
  plan->optimised_partitions = plan->options->optimisation > 0;
  if (!plan->is_large || !plan->options->may_split)
    return;
  split(plan, total);
  FOR_EACH (procedure, plan->reachable) {
    ProcedurePlan *callee = *procedure;
    callee->is_shared = callee->is_value || callee->is_barrier;
    FOR_EACH (caller, callee->callers) {
      const ProcedurePlan *from = plan_of(plan, *caller);
      callee->is_shared |=
          from->partition != callee->partition || is_copied_for_inlining(plan, from, 0);
    }
  }
}
