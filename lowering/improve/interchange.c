// Loop interchange, for nests such as the matrix product:
//
//     for j := ... do begin s := 0; for k := ... do s := s + a[i, k] * b[k, j]; c[i, j] := s end
//
// One sum waits for each of its additions and goes down a column. So a strip of neighbouring sums
// is worked out together, with the loop over the strip innermost. Each sum still adds the same
// terms in the same order, and the rounds that fill no whole strip run as they were. So do all
// from a strip on in which a check fails, to report it as they always would.
#include "frontend/tree/idioms.h"
#include "lowering/improve/prover.h"

enum { STRIP = 16, LARGEST_NEST = 120 };

typedef struct {
  Stmt *start;         // gives the sum its first value; may be null
  Stmt *inner;         // the loop
  Stmt *addition;      // its one statement
  StmtList finish;     // the assignments after it
  ExprList conditions; // that must hold in each round of the inner loop
} Nest;

static void flatten(Arena *arena, Stmt *stmt, StmtList *list) {
  if (stmt->kind != STMT_BLOCK || stmt->variables.count)
    PUSH(arena, *list, stmt);
  else
    FOR_EACH (inner, stmt->block)
      flatten(arena, *inner, list);
}

static bool is_counter(const Expr *index, const Stmt *loop) {
  return index->kind == EXPR_VARIABLE && index->variable == loop->count.counter->variable;
}

static bool match_nest(Arena *arena, Stmt *outer, Nest *nest) {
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

// Gives the check that the addition ends with, if it has one, through `check`.
static bool can_run_early(Prover *prover, const Stmt *outer, Nest *nest, Expr **check) {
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

// ---- The new loops ----

typedef struct {
  Visitor visitor;
  Builder *builder;
  const Effects *effects;
  const Stmt *outer;
  const Expr *sum; // null while the sum itself is meant
  Variable *sums, *lane, *base;
} Strip;

static Expr *number(Builder *builder, Ordinal value) {
  return make_ordinal(builder, (Span){0}, builder->types->int64, value);
}

static Expr *read_of(const Strip *strip, Variable *variable) {
  return make_variable(strip->builder, strip->outer->span, variable);
}

static Expr *exact(Builder *builder, Operator op, Expr *left, Expr *right) {
  Expr *result = make_binary(builder, left->span, op, left, right);
  result->is_exact = true;
  return result;
}

static Expr *lane_sum(const Strip *strip) {
  return make_index(strip->builder, strip->outer->span, read_of(strip, strip->sums),
                    read_of(strip, strip->lane));
}

static Expr *lane_counter(const Strip *strip) {
  Expr *wide =
      exact(strip->builder, OP_ADD, read_of(strip, strip->base), read_of(strip, strip->lane));
  wide->known = NEW(strip->builder->arena, Range);
  *wide->known = stored_range(strip->outer->count.counter->type);
  return make_convert(strip->builder, wide, strip->outer->count.counter->type);
}

static void move_to_lane(Visitor *visitor, Expr **place) {
  const Strip *strip = (Strip *)visitor;
  Range *known = (*place)->known;
  if (strip->sum && same_expr(*place, strip->sum))
    *place = lane_sum(strip);
  else if (is_counter(*place, strip->outer))
    (*place = lane_counter(strip))->known = known;
  else
    visit_expr_children(visitor, *place);
}

static Stmt *for_each_lane(const Strip *strip, Stmt *body) {
  Builder *builder = strip->builder;
  Stmt *loop = make_for(builder, body->span, read_of(strip, strip->lane), number(builder, 0),
                        number(builder, STRIP - 1), body);
  loop->count.is_steady = true;
  return loop;
}

static Stmt *assign_lanes(Strip *strip, Expr *value) {
  value = expr_clone(strip->builder->arena, value);
  visit_expr(&strip->visitor, &value);
  return for_each_lane(strip, make_assign(strip->builder, value->span, lane_sum(strip), value));
}

static Stmt *give_up_unless(Builder *builder, Expr *condition) {
  return require_always(builder, condition->span, condition, NEST_ERROR_RANGE, "", NULL);
}

static Stmt *add_terms(Strip *strip, const Nest *nest, Expr *value) {
  Builder *builder = strip->builder;
  Stmt *block = make_block(builder, value->span);
  FOR_EACH (condition, nest->conditions)
    block_add(builder, block, give_up_unless(builder, *condition));
  Expr *never = make_ordinal(builder, value->span, builder->types->boolean, false);
  block_add(builder, block,
            version_loop(strip->effects, builder->procedure, assign_lanes(strip, value),
                         give_up_unless(builder, never)));
  return block;
}

// An infinity stays in a sum, so the addition's check is made once, as each round is finished.
static Stmt *one_strip(Strip *strip, const Nest *nest, Expr *check) {
  Builder *builder = strip->builder;
  Expr *sum = nest->addition->assign.target;
  Span span = strip->outer->span;
  Stmt *block = make_block(builder, span);
  block_add(builder, block, assign_lanes(strip, nest->start ? nest->start->assign.value : sum));
  strip->sum = sum;
  nest->inner->count.body =
      add_terms(strip, nest, check ? check->left : nest->addition->assign.value);
  nest->inner->count.is_trial = true;
  nest->inner->count.is_innermost = false;
  block_add(builder, block, nest->inner);
  Stmt *round = make_block(builder, span);
  block_add(builder, round,
            make_assign(builder, span, expr_clone(builder->arena, strip->outer->count.counter),
                        lane_counter(strip)));
  if (check)
    check->left = lane_sum(strip);
  block_add(builder, round,
            make_assign(builder, nest->addition->span, sum, check ? check : lane_sum(strip)));
  FOR_EACH (stmt, nest->finish)
    block_add(builder, round, *stmt);
  block_add(builder, block, for_each_lane(strip, round));
  block_add(
      builder, block,
      make_assign(builder, span, read_of(strip, strip->base),
                  exact(builder, OP_ADD, read_of(strip, strip->base), number(builder, STRIP))));
  return block;
}

static bool is_candidate(const Plan *plan, const Stmt *loop) {
  const Type *type = loop->count.counter->type;
  LoopShape shape = shape_of(loop->count.body);
  return failures_are_unseen(plan) && !loop->count.downward && type->kind == TYPE_INTEGER &&
         type->size < 8 && !shape.has_calls && shape.size <= LARGEST_NEST &&
         possible_values(loop->count.last).high - possible_values(loop->count.first).low + 1 >=
             STRIP;
}

Stmt *interchange_loops(const Effects *effects, Procedure *procedure, Stmt *loop) {
  Program *program = effects->plan->program;
  Nest nest = {0};
  if (!is_candidate(effects->plan, loop) || !match_nest(&program->arena, loop, &nest))
    return loop;
  Stmt *copy = stmt_clone(&program->arena, loop);
  nest = (Nest){0};
  match_nest(&program->arena, copy, &nest);
  Builder own = builder_for(program, procedure);
  Stmt *block = make_block(&own, loop->span);
  Expr *first = NULL;
  Expr *last = NULL;
  Prover prover = start_prover(effects, procedure, loop, block, &first, &last);
  Builder *builder = &prover.builder;
  if (!add_inner_loop(&prover, nest.inner))
    return loop;
  prove_counter_fits(&prover, loop);
  if (nest.start)
    prove_checks(&prover, &nest.start);
  prove_checks(&prover, &nest.addition);
  if (nest.start && nest.start->assign.value->kind == EXPR_ORDINAL)
    prove_sum(&prover, nest.addition, nest.start->assign.value, STRIP);
  Expr *check = NULL;
  Expr *safe = can_run_early(&prover, loop, &nest, &check) ? all_tests(&prover) : NULL;
  if (!safe)
    return loop;

  Type *int64 = builder->types->int64;
  Type *sums =
      type_array_of(builder->types, type_subrange(builder->types, int64, (Range){0, STRIP - 1}, 8),
                    nest.addition->assign.target->type);
  Strip strip = {{move_to_lane, NULL},
                 builder,
                 effects,
                 loop,
                 NULL,
                 new_temporary(builder, "sums", sums),
                 new_temporary(builder, "lane", int64),
                 new_temporary(builder, "strip", int64)};
  block_add(builder, block,
            make_assign(builder, loop->span, read_of(&strip, strip.base),
                        make_convert(builder, first, int64)));
  last = make_convert(builder, last, int64);
  Stmt *strips = new_stmt(builder, STMT_LOOP, loop->span);
  strips->loop.tests_first = true;
  strips->loop.condition =
      make_binary(builder, loop->span, OP_LESS_EQUAL,
                  exact(builder, OP_ADD, read_of(&strip, strip.base), number(builder, STRIP - 1)),
                  expr_clone(builder->arena, last));
  strips->loop.body = one_strip(&strip, &nest, check);
  block_add(builder, block, make_if(builder, loop->span, safe, strips, NULL));
  loop->count.first = read_of(&strip, strip.base);
  loop->count.last = last;
  block_add(builder, block, loop);
  return block;
}
