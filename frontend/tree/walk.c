#include "frontend/tree/walk.h"

#include <math.h>
#include <string.h>

void visit_expr(Visitor *visitor, Expr **expr) {
  if (*expr && visitor->expr)
    visitor->expr(visitor, expr);
  else if (*expr)
    visit_expr_children(visitor, *expr);
}

void visit_stmt(Visitor *visitor, Stmt **stmt) {
  if (*stmt && visitor->stmt)
    visitor->stmt(visitor, stmt);
  else if (*stmt)
    visit_stmt_children(visitor, *stmt);
}

static void visit_list(Visitor *visitor, const ExprList *list) {
  FOR_EACH (item, *list)
    visit_expr(visitor, item);
}

void visit_expr_children(Visitor *visitor, Expr *expr) {
  switch (expr->kind) {
  case EXPR_AGGREGATE:
    FOR_EACH (item, expr->aggregate)
      visit_expr(visitor, &item->value);
    break;
  case EXPR_FIELD: visit_expr(visitor, &expr->field.record); break;
  case EXPR_INDEX:
    visit_expr(visitor, &expr->index.base);
    visit_expr(visitor, &expr->index.index);
    break;
  case EXPR_DEREFERENCE:
  case EXPR_REINTERPRET:
  case EXPR_ADDRESS:
  case EXPR_UNARY:
  case EXPR_BINARY:
  case EXPR_CONVERT:
    visit_expr(visitor, &expr->left);
    visit_expr(visitor, &expr->right);
    break;
  case EXPR_CONDITIONAL:
    visit_expr(visitor, &expr->conditional.condition);
    visit_expr(visitor, &expr->conditional.then);
    visit_expr(visitor, &expr->conditional.otherwise);
    break;
  case EXPR_SET:
    FOR_EACH (item, expr->set.items) {
      visit_expr(visitor, &item->low);
      visit_expr(visitor, &item->high);
    }
    break;
  case EXPR_ALLOCATE: visit_expr(visitor, &expr->allocation.size); break;
  case EXPR_JOIN: visit_list(visitor, &expr->parts); break;
  case EXPR_CALL:
    visit_expr(visitor, &expr->call.value);
    visit_list(visitor, &expr->call.arguments);
    break;
  case EXPR_SEQUENCE:
    visit_stmt(visitor, &expr->sequence.first);
    visit_expr(visitor, &expr->sequence.value);
    break;
  default: break;
  }
}

void visit_stmt_children(Visitor *visitor, Stmt *stmt) {
  switch (stmt->kind) {
  case STMT_BLOCK:
    FOR_EACH (inner, stmt->block)
      visit_stmt(visitor, inner);
    break;
  case STMT_ASSIGN:
    visit_expr(visitor, &stmt->assign.target);
    visit_expr(visitor, &stmt->assign.value);
    break;
  case STMT_TRY:
    visit_stmt(visitor, &stmt->attempt.body);
    visit_stmt(visitor, &stmt->attempt.handler);
    visit_stmt(visitor, &stmt->attempt.finally);
    break;
  case STMT_EVALUATE:
  case STMT_RESERVE:
  case STMT_DISPOSE: visit_expr(visitor, &stmt->expr); break;
  case STMT_IF:
    visit_expr(visitor, &stmt->branch.condition);
    visit_stmt(visitor, &stmt->branch.shortcut);
    visit_stmt(visitor, &stmt->branch.then);
    visit_stmt(visitor, &stmt->branch.otherwise);
    break;
  case STMT_LOOP:
    if (stmt->loop.tests_first)
      visit_expr(visitor, &stmt->loop.condition);
    visit_stmt(visitor, &stmt->loop.body);
    if (!stmt->loop.tests_first)
      visit_expr(visitor, &stmt->loop.condition);
    break;
  case STMT_FOR:
    visit_expr(visitor, &stmt->count.first);
    visit_expr(visitor, &stmt->count.last);
    visit_expr(visitor, &stmt->count.counter);
    visit_stmt(visitor, &stmt->count.body);
    break;
  case STMT_CASE:
    visit_expr(visitor, &stmt->choice.selector);
    FOR_EACH (arm, stmt->choice.arms)
      visit_stmt(visitor, &arm->body);
    visit_stmt(visitor, &stmt->choice.otherwise);
    break;
  case STMT_REQUIRE:
    visit_expr(visitor, &stmt->require.condition);
    visit_list(visitor, &stmt->require.values);
    break;
  default: break;
  }
}

// ---- Copies ----

typedef struct {
  Visitor visitor;
  Arena *arena;
} Cloner;

static void *duplicate(Arena *arena, const void *memory, size_t size) {
  return size ? memcpy(arena_allocate(arena, size), memory, size) : NULL;
}

#define DETACH(arena, list) \
  ((list).capacity = (list).count, \
   (list).items = (__typeof__((list).items))duplicate( \
       arena, (const void *)(list).items, (size_t)(list).count * sizeof *(list).items))

static void clone_expr(Visitor *visitor, Expr **place) {
  Arena *arena = ((Cloner *)visitor)->arena;
  Expr *expr = *place = duplicate(arena, *place, sizeof(Expr));
  if (expr->kind == EXPR_AGGREGATE)
    DETACH(arena, expr->aggregate);
  else if (expr->kind == EXPR_SET)
    DETACH(arena, expr->set.items);
  else if (expr->kind == EXPR_JOIN)
    DETACH(arena, expr->parts);
  else if (expr->kind == EXPR_CALL)
    DETACH(arena, expr->call.arguments);
  visit_expr_children(visitor, expr);
}

static void clone_stmt(Visitor *visitor, Stmt **place) {
  Arena *arena = ((Cloner *)visitor)->arena;
  Stmt *stmt = *place = duplicate(arena, *place, sizeof(Stmt));
  if (stmt->kind == STMT_BLOCK)
    DETACH(arena, stmt->block);
  else if (stmt->kind == STMT_CASE)
    DETACH(arena, stmt->choice.arms);
  else if (stmt->kind == STMT_REQUIRE)
    DETACH(arena, stmt->require.values);
  visit_stmt_children(visitor, stmt);
}

Expr *expr_clone(Arena *arena, Expr *expr) {
  visit_expr(&(&(Cloner){{clone_expr, clone_stmt}, arena})->visitor, &expr);
  return expr;
}

Stmt *stmt_clone(Arena *arena, Stmt *stmt) {
  visit_stmt(&(&(Cloner){{clone_expr, clone_stmt}, arena})->visitor, &stmt);
  return stmt;
}

// ---- Questions ----

Stmt *sole_statement(Stmt *stmt) {
  while (stmt && stmt->kind == STMT_BLOCK && stmt->block.count && !stmt->variables.count) {
    Stmt *only = NULL;
    FOR_EACH (inner, stmt->block) {
      bool is_empty = (*inner)->kind == STMT_BLOCK && !(*inner)->block.count;
      if (only && !is_empty)
        return stmt;
      only = is_empty ? only : *inner;
    }
    stmt = only;
  }
  return stmt;
}

bool is_constant(const Expr *expr) {
  return (expr->kind >= EXPR_ORDINAL && expr->kind <= EXPR_AGGREGATE) ||
         (expr->kind == EXPR_SET && !expr->set.items.count);
}

Expr *enclosing_place(const Expr *place) {
  switch (place->kind) {
  case EXPR_FIELD: return place->field.record;
  case EXPR_INDEX: return lives_in_memory(place->index.base->type) ? place->index.base : NULL;
  case EXPR_REINTERPRET: return place->left;
  case EXPR_SEQUENCE: return place->sequence.value;
  default: return NULL;
  }
}

bool is_place(const Expr *expr) {
  while (enclosing_place(expr))
    expr = enclosing_place(expr);
  return expr->kind == EXPR_VARIABLE || expr->kind == EXPR_INDEX || expr->kind == EXPR_DEREFERENCE;
}

const Expr *unconverted(const Expr *expr) {
  while (expr->kind == EXPR_CONVERT)
    expr = expr->left;
  return expr;
}

Variable *root_variable(const Expr *place) {
  while (enclosing_place(place))
    place = enclosing_place(place);
  return place->kind == EXPR_VARIABLE ? place->variable : NULL;
}

typedef struct {
  Visitor visitor;
  bool found;
} Search;

static void find_call(Visitor *visitor, Expr **expr) {
  Search *search = (Search *)visitor;
  search->found |= (*expr)->kind == EXPR_CALL || (*expr)->kind == EXPR_ALLOCATE;
  if (!search->found)
    visit_expr_children(visitor, *expr);
}

static void find_statement(Visitor *visitor, Stmt **stmt) {
  Search *search = (Search *)visitor;
  search->found |= (*stmt)->kind != STMT_REQUIRE && (*stmt)->kind != STMT_BLOCK;
  if (!search->found)
    visit_stmt_children(visitor, *stmt);
}

bool has_effects(Expr *expr) {
  Search search = {{find_call, find_statement}, false};
  visit_expr(&search.visitor, &expr);
  return search.found;
}

int last_with_effects(const ExprList *list) {
  int last = list->count - 1;
  while (last >= 0 && !has_effects(list->items[last]))
    last--;
  return last;
}

bool same_expr(const Expr *a, const Expr *b) {
  if (!a || !b)
    return a == b;
  if (a->kind != b->kind)
    return false;
  switch (a->kind) {
  case EXPR_ORDINAL: return a->ordinal == b->ordinal;
  case EXPR_REAL:
    return a->type == b->type && a->real == b->real && signbit(a->real) == signbit(b->real);
  case EXPR_VARIABLE: return a->variable == b->variable;
  case EXPR_FIELD:
    return a->field.field == b->field.field && same_expr(a->field.record, b->field.record);
  case EXPR_INDEX:
    return same_expr(a->index.base, b->index.base) && same_expr(a->index.index, b->index.index);
  case EXPR_DEREFERENCE:
  case EXPR_REINTERPRET:
  case EXPR_UNARY:
  case EXPR_BINARY:
  case EXPR_CONVERT:
    return a->type == b->type && a->op == b->op && same_expr(a->left, b->left) &&
           same_expr(a->right, b->right);
  default: return false;
  }
}

bool is_listed(ExprList list, const Expr *expr) {
  FOR_EACH (item, list)
    if (same_expr(*item, expr))
      return true;
  return false;
}

bool takes_place(const Variable *parameter) {
  return parameter->mode == PASS_REFERENCE || parameter->mode == PASS_COPY_RESTORE;
}

bool is_reference(const Variable *variable) {
  return variable->mode == PASS_REFERENCE || has_dope_vector(variable->type) ||
         variable->type->kind == TYPE_VOID ||
         ((variable->mode == PASS_CONSTANT || variable->storage == STORAGE_RESULT) &&
          lives_in_memory(variable->type));
}

const Signature *call_signature(const Expr *call) {
  return call->call.procedure ? &call->call.procedure->signature
                              : &call->call.value->type->routine.signature;
}

// The path of a very deep procedure keeps its first and last names, so that the space that all
// paths take does not grow with the square of the depth.
const char *procedure_path(Arena *arena, const Procedure *procedure) {
  enum { NAMES_KEPT = 32 };
  const char *path = procedure->name;
  for (int kept = 1; !procedure->prefix && procedure->parent; kept++) {
    if (kept == NAMES_KEPT)
      return arena_format(arena, "depth%d.%s", procedure->depth - 1, path);
    procedure = procedure->parent;
    path = arena_format(arena, "%s.%s", procedure->name, path);
  }
  return procedure->prefix ? arena_format(arena, "%s.%s", procedure->prefix, path) : path;
}
