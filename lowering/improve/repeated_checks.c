// A pointer that has passed its checks passes them again, until it changes or something is freed.
#include "lowering/improve/improve.h"

enum { MOST_REMEMBERED = 16, DEEPEST_LOOP = 16 };

typedef struct {
  Visitor visitor;
  const Effects *effects;
  const Expr *checked[MOST_REMEMBERED]; // pointer variables; null where one has been forgotten
  int count;
  int floor; // the entries below it belong to what encloses the current optional part
  int loop_depth;
  bool is_unordered; // lowering may take the current parts in another order, so they teach nothing
} Memory;

static void forget_changed(Memory *memory, Stmt *stmt) {
  if (!memory->count)
    return;
  Changes changes = changes_of(memory->effects, stmt);
  for (int i = 0; i < memory->count; i++)
    if (memory->checked[i] && (changes.frees || changes.is_unknown ||
                               !survives(memory->effects, &changes, memory->checked[i])))
      memory->checked[i] = NULL;
}

// What is learnt within it does not hold afterwards, since it may not run.
static void visit_optional(Memory *memory, Expr **expr, Stmt **stmt) {
  int count = memory->count;
  int floor = memory->floor;
  memory->floor = count;
  if (expr)
    visit_expr(&memory->visitor, expr);
  else
    visit_stmt(&memory->visitor, stmt);
  memory->count = count;
  memory->floor = floor;
}

static void note_dereference(Memory *memory, Expr *expr) {
  CheckSet both = (1U << CHECK_NIL | 1U << CHECK_DISPOSED) & memory->effects->plan->program->checks;
  if (expr->left->kind != EXPR_VARIABLE)
    return;
  for (int i = 0; i < memory->count; i++)
    if (memory->checked[i] && memory->checked[i]->variable == expr->left->variable) {
      expr->checks &= ~both;
      return;
    }
  if ((expr->checks & both) == both && !memory->is_unordered && memory->count < MOST_REMEMBERED)
    memory->checked[memory->count++] = expr->left;
}

static void forget_changed_by(Memory *memory, Expr *expr) {
  forget_changed(memory, &(Stmt){.kind = STMT_EVALUATE, .expr = expr});
}

static void visit_in_any_order(Memory *memory, Expr **first, Expr **second) {
  bool was_unordered = memory->is_unordered;
  if (!was_unordered) {
    forget_changed_by(memory, *first);
    forget_changed_by(memory, *second);
  }
  memory->is_unordered = true;
  visit_expr(&memory->visitor, first);
  visit_expr(&memory->visitor, second);
  memory->is_unordered = was_unordered;
}

static void visit_part(Visitor *visitor, Expr **place) {
  Memory *memory = (Memory *)visitor;
  Expr *expr = *place;
  if (is_short_circuit(expr)) {
    visit_expr(visitor, &expr->left);
    visit_optional(memory, &expr->right, NULL);
  } else if (expr->kind == EXPR_CONDITIONAL) {
    visit_expr(visitor, &expr->conditional.condition);
    visit_optional(memory, &expr->conditional.then, NULL);
    visit_optional(memory, &expr->conditional.otherwise, NULL);
  } else if (expr->kind == EXPR_INDEX && is_counted_pointer(expr->index.base->type) &&
             has_effects(expr->index.index)) {
    visit_in_any_order(memory, &expr->index.base, &expr->index.index);
  } else {
    visit_expr_children(visitor, expr);
  }
  if (expr->kind == EXPR_DEREFERENCE)
    note_dereference(memory, expr);
  if (expr->kind == EXPR_CALL)
    forget_changed_by(memory, expr);
}

// Lowering may find the target of an assignment before its value or after it, unless the value is
// simple.
static void visit_assignment(Memory *memory, Stmt *stmt) {
  const Type *type = stmt->assign.target->type;
  if (is_ordinal(type) || type->kind == TYPE_REAL || type->kind == TYPE_POINTER) {
    visit_expr(&memory->visitor, &stmt->assign.value);
    visit_expr(&memory->visitor, &stmt->assign.target);
  } else {
    visit_in_any_order(memory, &stmt->assign.value, &stmt->assign.target);
  }
  forget_changed(memory, stmt);
}

static void forget_all(Memory *memory) {
  for (int i = 0; i < memory->count; i++)
    memory->checked[i] = NULL;
}

static void visit_loop(Memory *memory, Stmt *stmt) {
  int count = memory->count;
  if (memory->loop_depth++ < DEEPEST_LOOP && !shape_of(stmt).has_labels)
    forget_changed(memory, stmt);
  else
    forget_all(memory);
  if (stmt->kind == STMT_LOOP && stmt->loop.tests_first)
    visit_expr(&memory->visitor, &stmt->loop.condition);
  visit_optional(memory, NULL, stmt->kind == STMT_FOR ? &stmt->count.body : &stmt->loop.body);
  memory->count = count;
  memory->loop_depth--;
}

static void visit_step(Visitor *visitor, Stmt **place) {
  Memory *memory = (Memory *)visitor;
  Stmt *stmt = *place;
  switch (stmt->kind) {
  case STMT_ASSIGN: visit_assignment(memory, stmt); break;
  case STMT_LOOP:
  case STMT_FOR: visit_loop(memory, stmt); break;
  case STMT_IF:
    visit_expr(visitor, &stmt->branch.condition);
    visit_optional(memory, NULL, &stmt->branch.then);
    visit_optional(memory, NULL, &stmt->branch.otherwise);
    break;
  case STMT_CASE:
    visit_expr(visitor, &stmt->choice.selector);
    FOR_EACH (arm, stmt->choice.arms)
      visit_optional(memory, NULL, &arm->body);
    visit_optional(memory, NULL, &stmt->choice.otherwise);
    break;
  case STMT_TRY:
    forget_changed(memory, stmt);
    visit_optional(memory, NULL, &stmt->attempt.body);
    break;
  case STMT_REQUIRE:
    if (stmt->require.check == CHECK_REAL) // which may be left out
      break;
    visit_expr(visitor, &stmt->require.condition);
    FOR_EACH (value, stmt->require.values)
      visit_optional(memory, value, NULL);
    break;
  case STMT_LABEL: forget_all(memory); break;
  case STMT_BLOCK:
    visit_stmt_children(visitor, stmt);
    FOR_EACH (variable, stmt->variables)
      for (int i = 0; i < memory->count; i++)
        if (memory->checked[i] && memory->checked[i]->variable == *variable)
          memory->checked[i] = NULL;
    while (memory->count > memory->floor && !memory->checked[memory->count - 1])
      memory->count--;
    break;
  default:
    visit_stmt_children(visitor, stmt);
    if (stmt->kind == STMT_DISPOSE)
      forget_changed(memory, stmt);
  }
}

void remove_repeated_checks(const Effects *effects, Procedure *procedure) {
  visit_stmt(&(&(Memory){{visit_part, visit_step}, effects})->visitor, &procedure->body);
}
