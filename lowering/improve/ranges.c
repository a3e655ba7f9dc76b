// Range analysis. It finds the values that each cell can ever hold, from everything that the whole
// program assigns to it, and narrows that for the counter within a `for`. It never trusts a
// declaration. Each ordinal expression is then marked, and lowering leaves out what cannot fail.
#include "lowering/improve/cells.h"
#include "lowering/improve/improve.h"

enum { MOST_ROUNDS = 12, NARROWING_ROUNDS = 2 };

// A cell's `held` is what this round assumes, and `assigned` what it has seen.
typedef struct {
  UseVisitor uses;
  const Plan *plan;
  Cells cells;
  const Range **counting; // by variable id, within a loop that counts with it
} Analysis;

// ---- One round ----

static void assign(Cell *cell, Range values) {
  if (cell)
    cell->assigned = range_hull(cell->assigned, values);
}

static Range values_of(const Analysis *analysis, const Expr *value) {
  if (is_ordinal(value->type))
    return possible_values(value);
  const Cell *source = place_cell(&analysis->cells, value);
  return source ? source->held : constant_range(value, stored_range(within_arrays(value->type)));
}

static void mark(Analysis *analysis, Expr *expr, Range range) {
  if (!expr->known)
    expr->known = NEW(&analysis->plan->program->arena, Range);
  *expr->known = range.low > range.high ? (Range){0, 0} : range; // such code is never reached
}

static void note_use(UseVisitor *visitor, Expr **used, Use use) {
  Analysis *analysis = (Analysis *)visitor;
  Expr *place = *used;
  if (use != USE_READ || !is_ordinal(place->type))
    return;
  const Cell *cell = place_cell(&analysis->cells, place);
  const Range *counting =
      place->kind == EXPR_VARIABLE ? analysis->counting[place->variable->id] : NULL;
  if (cell || counting)
    mark(analysis, place, counting ? *counting : cell->held);
}

static void analyse_call(Analysis *analysis, Expr *call) {
  const Procedure *callee = call->call.procedure;
  Expr *const *arguments = call->call.arguments.items;
  if (is_routine(callee, "nest_random_longint") || is_routine(callee, "nest_random_int64")) {
    Range limit = possible_values(arguments[0]);
    mark(analysis, call,
         limit.low < 0 ? stored_range(call->type) : (Range){0, limit.high - (limit.high > 0)});
  }
  if (!callee || !callee->body)
    return;
  for (int i = 0; i < call->call.arguments.count; i++) {
    const Variable *parameter = callee->signature.parameters.items[i];
    if (is_ordinal(parameter->type) && !takes_place(parameter))
      assign(variable_cell(&analysis->cells, parameter), possible_values(arguments[i]));
  }
  const Cell *result =
      is_ordinal(call->type) ? variable_cell(&analysis->cells, callee->result) : NULL;
  if (result)
    mark(analysis, call, result->held);
}

static void analyse_expr(Visitor *visitor, Expr **place) {
  Analysis *analysis = (Analysis *)visitor;
  Expr *expr = *place;
  visit_uses_in_expr(visitor, place);
  if (expr->kind == EXPR_CALL)
    analyse_call(analysis, expr);
  else if (is_ordinal(expr->type) &&
           (expr->kind == EXPR_UNARY || expr->kind == EXPR_BINARY || expr->kind == EXPR_CONVERT))
    mark(analysis, expr, computed_values(expr));
}

static void analyse_for(Analysis *analysis, Stmt *loop) {
  Visitor *visitor = &analysis->uses.visitor;
  Expr *counter = loop->count.counter;
  visit_expr(visitor, &loop->count.first);
  visit_expr(visitor, &loop->count.last);
  Range first = possible_values(loop->count.first);
  Range last = possible_values(loop->count.last);
  Range room = has_check(loop->checks, CHECK_RANGE) ? declared_range(counter->type)
                                                    : stored_range(counter->type);
  Range range =
      loop->count.downward ? (Range){last.low, first.high} : (Range){first.low, last.high};
  if (!has_check(loop->checks, CHECK_RANGE) && !range_within(range_hull(first, last), room))
    range = room;
  range = range_common(range, room);
  Cell *cell = place_cell(&analysis->cells, counter);
  // A counter that its loop changes is still only stepped towards the limit.
  assign(cell, range);
  if (cell && !loop->count.is_steady)
    assign(cell, loop->count.downward ? (Range){range.low, cell->held.high}
                                      : (Range){cell->held.low, range.high});
  const Range **own = loop->count.is_steady ? &analysis->counting[counter->variable->id] : NULL;
  const Range *outer = own ? *own : NULL;
  if (own)
    *own = &range;
  visit_stmt(visitor, &loop->count.body);
  if (own)
    *own = outer;
}

static void analyse_stmt(Visitor *visitor, Stmt **place) {
  Analysis *analysis = (Analysis *)visitor;
  Stmt *stmt = *place;
  if (stmt->kind == STMT_FOR) {
    analyse_for(analysis, stmt);
    return;
  }
  visit_uses_in_stmt(visitor, place);
  Cell *target =
      stmt->kind == STMT_ASSIGN ? place_cell(&analysis->cells, stmt->assign.target) : NULL;
  if (target)
    assign(target, values_of(analysis, stmt->assign.value));
  if (stmt->kind == STMT_TRY && stmt->attempt.raising)
    assign(variable_cell(&analysis->cells, stmt->attempt.raising), (Range){0, 1});
}

static void run_round(Analysis *analysis) {
  FOR_EACH (cell, analysis->cells)
    cell->assigned = cell->start;
  for (int i = analysis->plan->reachable.count - 1; i >= 0; i--)
    visit_stmt(&analysis->uses.visitor, &analysis->plan->reachable.items[i]->procedure->body);
}

// ---- The fixed point ----

// A bound that moves again jumps to the next of a few landmarks, so that the rounds come to an end.
static bool widen(Cell *cell, int round) {
  Range stored = stored_range(cell->type);
  Range declared = declared_range(cell->type);
  Range wider = range_hull(cell->held, cell->assigned);
  if (wider.low == cell->held.low && wider.high == cell->held.high)
    return false;
  if (round > 0 && wider.low < cell->held.low)
    wider.low = wider.low >= 0 ? 0 : wider.low >= declared.low ? declared.low : stored.low;
  if (round > 0 && wider.high > cell->held.high)
    wider.high = wider.high <= declared.high ? declared.high : stored.high;
  cell->held = wider;
  return true;
}

void find_ranges(const Plan *plan) {
  Program *program = plan->program;
  Analysis analysis = {{{analyse_expr, analyse_stmt}, note_use},
                       plan,
                       find_cells(plan),
                       NEW_ARRAY(&program->arena, const Range *, program->variables.count)};
  FOR_EACH (cell, analysis.cells)
    cell->held = cell->start;
  bool is_settled = false;
  for (int round = 0; round < MOST_ROUNDS && !is_settled; round++) {
    run_round(&analysis);
    is_settled = true;
    FOR_EACH (cell, analysis.cells)
      if (cell->type && widen(cell, round))
        is_settled = false;
  }
  // What is assigned under a safe assumption is safe too, and often narrower.
  for (int round = 0; round <= NARROWING_ROUNDS; round++) {
    FOR_EACH (cell, analysis.cells)
      if (cell->type)
        cell->held = is_settled || round > 0 ? cell->assigned : stored_range(cell->type);
    run_round(&analysis);
  }
}
