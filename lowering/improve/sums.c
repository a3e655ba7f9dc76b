// A sum cannot overflow if it starts small enough, and its loop adds bounded terms few enough
// times.
#include "lowering/improve/prover.h"

enum { MANY_ROUNDS = 1 << 20 };

// Finds how far `value` can be from `sum`, at the end or on the way, and the operations between.
static bool find_step(Arena *arena, Expr *value, const Expr *sum, Ordinal *step, ExprList *spine) {
  if (same_expr(value, sum))
    return true;
  bool adds = value->kind == EXPR_BINARY && (value->op == OP_ADD || value->op == OP_SUBTRACT);
  if ((!adds && value->kind != EXPR_CONVERT) || value->type->kind != TYPE_INTEGER)
    return false;
  PUSH(arena, *spine, value);
  bool is_last = adds && value->op == OP_ADD && same_expr(unconverted(value->right), sum);
  if (adds) {
    Range term = possible_values(is_last ? value->left : value->right);
    *step += term.high > -term.low ? term.high : -term.low;
  }
  return find_step(arena, is_last ? value->right : value->left, sum, step, spine);
}

bool prove_sum(Prover *prover, const Stmt *addition, Expr *start, Ordinal likely_rounds) {
  Builder *builder = &prover->builder;
  const Expr *sum = addition->assign.target;
  const Limits *counter = &LAST(prover->counters).limits;
  Ordinal step = 0;
  ExprList spine = {0};
  if (sum->type->kind != TYPE_INTEGER || has_effects(addition->assign.value) ||
      !find_step(builder->arena, addition->assign.value, sum, &step, &spine) || !step)
    return false;
  Range room = declared_range(sum->type);
  FOR_EACH (operation, spine)
    room = range_common(room, declared_range((*operation)->type));
  Ordinal most = counter->size.high - counter->size.low + 1;
  Ordinal rounds = room.high / 2 / step < most ? room.high / 2 / step : most;
  if (room.low >= 0 || rounds < (most < likely_rounds ? most : likely_rounds))
    return false;
  Range safe = {room.low + rounds * step, room.high - rounds * step};
  if (start->kind == EXPR_ORDINAL ? !range_has(safe, start->ordinal) : !is_place(start))
    return false;
  Expr *wide = make_wrap(builder, start, builder->types->int64);
  test_range(prover, (Limits){wide, wide, possible_values(start)}, safe);
  test_rounds(prover, rounds);
  FOR_EACH (operation, spine)
    (*operation)->is_exact = true;
  return true;
}

typedef struct {
  Visitor visitor;
  Prover *prover;
  Stmt *loop;
} Search;

static void find_sums(Visitor *visitor, Stmt **place) {
  Search *search = (Search *)visitor;
  Stmt *stmt = *place;
  visit_stmt_children(visitor, stmt);
  if (stmt->kind == STMT_ASSIGN && stmt->assign.target->kind == EXPR_VARIABLE &&
      shape_of(stmt).open_checks && is_only_change(search->prover->effects, search->loop, stmt))
    search->prover->proved +=
        prove_sum(search->prover, stmt,
                  expr_clone(search->prover->builder.arena, stmt->assign.target), MANY_ROUNDS);
}

// It pays only if no check is left, so that the loop can be vectorised.
void prove_sums(Prover *prover, Stmt *loop) {
  LoopShape shape = shape_of(loop->count.body);
  if (!shape.open_checks || shape.has_calls || shape.has_exits)
    return;
  Prover trial = *prover;
  Stmt *copy = stmt_clone(prover->builder.arena, loop);
  visit_stmt(&(&(Search){{NULL, find_sums}, &trial, copy})->visitor, &copy->count.body);
  if (shape_of(copy->count.body).open_checks)
    return;
  *prover = trial;
  loop->count.body = copy->count.body;
}
