#include "lowering/improve/nest.h"

static void flatten(Arena *arena, Stmt *stmt, StmtList *list) {
  if (stmt->kind != STMT_BLOCK || stmt->variables.count)
    PUSH(arena, *list, stmt);
  else
    FOR_EACH (inner, stmt->block)
      flatten(arena, *inner, list);
}

bool match_nest(Arena *arena, Stmt *outer, Nest *nest) {
  StmtList parts = {0};
  flatten(arena, outer->count.body, &parts);
  int next = 0;
  nest->start = parts.count && parts.items[0]->kind == STMT_ASSIGN ? parts.items[next++] : NULL;
  nest->inner = next < parts.count ? parts.items[next++] : NULL;
  if (!nest->inner || nest->inner->kind != STMT_FOR || !nest->inner->count.is_steady)
    return false;
  for (; next < parts.count; next++) {
    if (parts.items[next]->kind != STMT_ASSIGN)
      return false;
    PUSH(arena, nest->finish, parts.items[next]);
  }
  nest->addition = sole_statement(nest->inner->count.body);
  if (!nest->addition || nest->addition->kind != STMT_ASSIGN)
    return false;
  const Expr *sum = nest->addition->assign.target;
  if ((sum->type->kind != TYPE_INTEGER && !carries_infinity(nest->addition->assign.value, sum)) ||
      (nest->start && !same_expr(nest->start->assign.target, sum)))
    return false;
  // Each round has a sum of its own: a variable that it starts afresh, or the round's element.
  return sum->kind == EXPR_VARIABLE
             ? nest->start != NULL
             : sum->kind == EXPR_INDEX && is_counter(sum->index.index, outer) &&
                   !nest->finish.count;
}

// ---- What is computed early must not read what the rounds store ----

typedef struct {
  Visitor visitor;
  Prover *prover;
  const Stmt *outer;
  Nest *nest;
  const Expr *sum; // null outside the inner loop, where it must not be read and nothing may fail
  bool is_refused;
} Reader;

static Expr *address_of(Builder *builder, Variable *array, Expr *offset) {
  Expr *address =
      make_address(builder, make_variable(builder, array->span, array), builder->types->pointer);
  Expr *number = make_convert(builder, address, builder->types->int64);
  return offset ? make_binary(builder, array->span, OP_ADD, number, offset) : number;
}

static Expr *dynamic_array_of(const Expr *element) {
  return element->kind == EXPR_INDEX && element->index.base->type->kind == TYPE_DYNAMIC_ARRAY
             ? element->index.base
             : NULL;
}

// A row that the inner counter picks is compared in each round.
static bool test_rows_apart(Reader *reader, Expr *read, Expr *stored) {
  Builder *builder = &reader->prover->builder;
  bool varies =
      read->kind == EXPR_INDEX && is_counter(unconverted(read->index.index), reader->nest->inner);
  Expr *rows[] = {steady_copy(reader->prover, varies ? read->index.base : read),
                  steady_copy(reader->prover, stored)};
  if (!rows[0] || !rows[1])
    return false;
  rows[0] = varies ? expr_clone(builder->arena, read) : rows[0];
  Expr *differ = make_binary(builder, read->span, OP_NOT_EQUAL,
                             make_convert(builder, rows[0], builder->types->int64),
                             make_convert(builder, rows[1], builder->types->int64));
  if (varies)
    PUSH(builder->arena, reader->nest->conditions, differ);
  else
    add_test(reader->prover, differ);
  return true;
}

static bool test_apart(Reader *reader, const Expr *read, const Expr *stored) {
  Prover *prover = reader->prover;
  Builder *builder = &prover->builder;
  Variable *arrays[] = {root_variable(read), root_variable(stored)};
  if (dynamic_array_of(read) && dynamic_array_of(stored))
    return test_rows_apart(reader, dynamic_array_of(read), dynamic_array_of(stored));
  if (dynamic_array_of(read) || dynamic_array_of(stored))
    return (arrays[0] || arrays[1]) && !is_reference(arrays[0] ? arrays[0] : arrays[1]);
  if (!arrays[0] || !arrays[1] || arrays[0] == arrays[1] || lies_in_overlay(read) ||
      lies_in_overlay(stored))
    return false;
  for (int i = 0; i < 2; i++)
    if (!is_reference(arrays[i]) &&
        (!is_reference(arrays[1 - i]) || !variable_plan(prover->effects->plan, arrays[i])->exposed))
      return true;
  Expr *before[2];
  for (int i = 0; i < 2; i++)
    before[i] =
        make_binary(builder, read->span, OP_LESS_EQUAL,
                    address_of(builder, arrays[i], make_size(builder, read->span, arrays[i]->type)),
                    address_of(builder, arrays[1 - i], NULL));
  add_test(prover, make_binary(builder, read->span, OP_OR, before[0], before[1]));
  return true;
}

static bool is_never_stored(Reader *reader, const Expr *place) {
  Prover *prover = reader->prover;
  if (survives(prover->effects, &prover->changes, place) || is_counter(place, reader->outer))
    return true;
  if (is_counter(place, reader->nest->inner))
    return reader->sum;
  // Neither a real nor an element can be a counter under another name.
  bool is_apart = (place->type->kind == TYPE_REAL || place->kind == EXPR_INDEX) &&
                  test_apart(reader, place, reader->nest->addition->assign.target);
  FOR_EACH (stmt, reader->nest->finish)
    is_apart = is_apart && test_apart(reader, place, (*stmt)->assign.target);
  return is_apart;
}

static void read_expr(Visitor *visitor, Expr **place) {
  Reader *reader = (Reader *)visitor;
  Expr *expr = *place;
  if (reader->sum && same_expr(expr, reader->sum))
    return;
  reader->is_refused |=
      (has_open_check(expr) && !reader->sum) || expr->kind == EXPR_SEQUENCE ||
      expr->kind == EXPR_DEREFERENCE ||
      (is_place(expr) && !lives_in_memory(expr->type) && !is_never_stored(reader, expr));
  visit_expr_children(visitor, expr);
}

bool can_run_early(Prover *prover, const Stmt *outer, Nest *nest, Expr **check) {
  Expr *value = nest->addition->assign.value;
  Expr *sum = nest->addition->assign.target;
  *check = value->kind == EXPR_UNARY && value->op == OP_FINITE ? value : NULL;
  Reader reader = {{read_expr, NULL}, prover, outer, nest};
  visit_expr_children(&reader.visitor, sum);
  if (nest->start)
    visit_expr(&reader.visitor, &nest->start->assign.value);
  reader.sum = sum;
  visit_expr(&reader.visitor, &nest->addition->assign.value);
  return !reader.is_refused && !has_open_check(sum);
}
