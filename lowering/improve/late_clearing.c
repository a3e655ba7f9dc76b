// A local string or array starts at zero, which may be more work than all else that a call does. So
// it is cleared only on the way that uses it.
#include "lowering/improve/improve.h"

enum { SMALLEST_MOVED = 33, MOST_MOVED = 16, DEEPEST = 16 };

typedef struct {
  Visitor visitor;
  const Variable *variable;
  bool found;
} Search;

static void find_variable(Visitor *visitor, Expr **place) {
  Search *search = (Search *)visitor;
  search->found |= (*place)->kind == EXPR_VARIABLE && (*place)->variable == search->variable;
  if (!search->found)
    visit_expr_children(visitor, *place);
}

typedef struct {
  Visitor visitor;
  const Variable *variable;
  Stmt **first; // of the statement's own statements that use the variable
  int count;    // of those, and of its expressions that do
} Parts;

static void note_expr(Visitor *visitor, Expr **place) {
  Parts *parts = (Parts *)visitor;
  Search search = {{find_variable, NULL}, parts->variable};
  visit_expr(&search.visitor, place);
  parts->count += search.found;
}

static void note_stmt(Visitor *visitor, Stmt **place) {
  Parts *parts = (Parts *)visitor;
  Search search = {{find_variable, NULL}, parts->variable};
  visit_stmt(&search.visitor, place);
  parts->first = search.found && !parts->count ? place : parts->first;
  parts->count += search.found;
}

// Gives a statement that runs at most once, and within or after which all the uses lie.
static Stmt **first_use(Stmt **place, const Variable *variable) {
  for (int depth = 0; depth < DEEPEST; depth++) {
    StmtKind kind = (*place)->kind;
    Parts parts = {{note_expr, note_stmt}, variable};
    if (kind == STMT_BLOCK || kind == STMT_IF || kind == STMT_CASE)
      visit_stmt_children(&parts.visitor, *place);
    if (parts.count != 1 || !parts.first)
      return kind == STMT_BLOCK && parts.first ? parts.first : place;
    place = parts.first;
  }
  return place;
}

void clear_late(const Plan *plan, Procedure *procedure) {
  const ProcedurePlan *facts = plan_of(plan, procedure);
  Builder builder = builder_for(plan->program, procedure);
  int moved = 0;
  if (facts->labels || facts->reserve || facts->record_home != FRAMES_STACK ||
      plan->options->debug_info)
    return;
  FOR_EACH (local, procedure->locals) {
    Variable *variable = *local;
    Type *type = variable->type;
    const VariablePlan *use = variable_plan(plan, variable);
    if (variable->storage != STORAGE_LOCAL || variable->is_scoped || !use->used || use->captured ||
        type->counted || !lives_in_memory(type) || type->size < SMALLEST_MOVED ||
        type->size > LARGEST_CLEARED || moved++ >= MOST_MOVED)
      continue;
    Stmt **place = first_use(&procedure->body, variable);
    Span span = (*place)->span;
    Stmt *block = make_block(&builder, span);
    block_add(&builder, block,
              make_assign(&builder, span, make_variable(&builder, span, variable),
                          make_zero(&builder, span, type)));
    block_add(&builder, block, *place);
    *place = block;
    variable->is_cleared_late = true;
  }
}
