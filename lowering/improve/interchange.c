// Loop interchange, for nests such as the matrix product:
//
//     for j := ... do begin s := 0; for k := ... do s := s + a[i, k] * b[k, j]; c[i, j] := s end
//
// One sum waits for each of its additions and goes down a column. So a strip of neighbouring sums
// is worked out together, with the loop over the strip innermost. Each sum still adds the same
// terms in the same order, and the rounds that fill no whole strip run as they were. So do all
// from a strip on in which a check fails, to report it as they always would.
#include "lowering/improve/nest.h"

enum { STRIP = 16, LARGEST_NEST = 120 };

typedef struct {
  Visitor visitor;
  Builder *builder;
  const Effects *effects;
  const Stmt *outer;
  const Expr *sum; // null while the sum itself is meant
  Variable *sums, *lane, *base;
} Strip;

static Expr *read_of(const Strip *strip, Variable *variable) {
  return make_variable(strip->builder, strip->outer->span, variable);
}

static Expr *lane_sum(const Strip *strip) {
  return make_index(strip->builder, strip->outer->span, read_of(strip, strip->sums),
                    read_of(strip, strip->lane));
}

static Expr *lane_counter(const Strip *strip) {
  Expr *wide =
      make_exact(strip->builder, OP_ADD, read_of(strip, strip->base), read_of(strip, strip->lane));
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
  Stmt *loop = make_for(builder, body->span, read_of(strip, strip->lane), make_int64(builder, 0),
                        make_int64(builder, STRIP - 1), body);
  loop->count.is_steady = true;
  return loop;
}

static Stmt *assign_lanes(Strip *strip, Expr *value) {
  value = expr_clone(strip->builder->arena, value);
  visit_expr(&strip->visitor, &value);
  return for_each_lane(strip, make_assign(strip->builder, value->span, lane_sum(strip), value));
}

static Stmt *add_terms(Strip *strip, const Nest *nest, Expr *value) {
  Builder *builder = strip->builder;
  Stmt *block = make_block(builder, value->span);
  FOR_EACH (condition, nest->conditions)
    block_add(builder, block, give_up_unless(builder, value->span, *condition));
  block_add(builder, block,
            version_loop(strip->effects, builder->procedure, assign_lanes(strip, value),
                         give_up_unless(builder, value->span, NULL)));
  return block;
}

// An infinity stays in a sum, so the addition's check is made once, before any sum is stored.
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
  if (check) {
    check->left = lane_sum(strip);
    Stmt *trial = for_each_lane(strip, make_evaluate(builder, check));
    trial->count.is_trial = true;
    block_add(builder, block, trial);
  }
  Stmt *round = make_block(builder, span);
  block_add(builder, round,
            make_assign(builder, span, expr_clone(builder->arena, strip->outer->count.counter),
                        lane_counter(strip)));
  block_add(builder, round, make_assign(builder, nest->addition->span, sum, lane_sum(strip)));
  FOR_EACH (stmt, nest->finish)
    block_add(builder, round, *stmt);
  block_add(builder, block, for_each_lane(strip, round));
  block_add(builder, block,
            make_assign(builder, span, read_of(strip, strip->base),
                        make_exact(builder, OP_ADD, read_of(strip, strip->base),
                                   make_int64(builder, STRIP))));
  return block;
}

static bool is_candidate(const Plan *plan, const Stmt *loop) {
  const Type *type = loop->count.counter->type;
  LoopShape shape = shape_of(loop->count.body);
  return !plan->has_infinities && !loop->count.downward && type->kind == TYPE_INTEGER &&
         type->size < 8 && !shape.has_calls && shape.size <= LARGEST_NEST &&
         most_rounds(loop) >= STRIP;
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
  Expr *fills_strip = make_binary(
      builder, loop->span, OP_LESS_EQUAL,
      make_exact(builder, OP_ADD, read_of(&strip, strip.base), make_int64(builder, STRIP - 1)),
      expr_clone(builder->arena, last));
  Stmt *strips = make_while(builder, loop->span, fills_strip, one_strip(&strip, &nest, check));
  block_add(builder, block, make_if(builder, loop->span, safe, strips, NULL));
  loop->count.first = read_of(&strip, strip.base);
  loop->count.last = last;
  block_add(builder, block, loop);
  return block;
}
