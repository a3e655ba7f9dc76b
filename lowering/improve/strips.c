// A loop that a check can stop cannot be vectorised. So it runs in strips, in which a failed check
// is only noted, and which keep what they overwrite. After a failure the strip is undone, and the
// loop goes on from there as it was written, to fail where it always would.
#include "lowering/improve/streams.h"

enum { STRIP = 256, FEWEST_ROUNDS = 12, LARGEST_BODY = 400 };

typedef struct {
  Builder *builder;
  Stmt *loop;
  Variable *next, *end, *failed; // the strip's first and last rounds, and what came of it
  Stmt *before, *keeping, *restoring, *undoing;
} Strip;

static Expr *read_of(const Strip *strip, Variable *variable) {
  return make_variable(strip->builder, strip->loop->count.first->span, variable);
}

static Expr *again(const Strip *strip, Expr *expr) {
  return expr_clone(strip->builder->arena, expr);
}

static Stmt *assign(const Strip *strip, Expr *target, Expr *value) {
  return make_assign(strip->builder, strip->loop->span, again(strip, target), again(strip, value));
}

static Expr *onwards(const Strip *strip, Variable *round, int distance) {
  return make_exact(strip->builder, strip->loop->count.downward ? OP_SUBTRACT : OP_ADD,
                    read_of(strip, round), make_int64(strip->builder, distance));
}

static void keep_element(Strip *strip, Expr *element) {
  Builder *builder = strip->builder;
  Type *int64 = builder->types->int64;
  Type *rounds = type_subrange(builder->types, int64, (Range){0, STRIP - 1}, int64->size);
  Variable *old =
      new_temporary(builder, "old", type_array_of(builder->types, rounds, element->type));
  Expr *round = make_exact(strip->builder, OP_SUBTRACT,
                           make_convert(builder, again(strip, strip->loop->count.counter), int64),
                           read_of(strip, strip->loop->count.downward ? strip->end : strip->next));
  Expr *kept = make_index(builder, element->span, read_of(strip, old), round);
  kept->is_exact = true;
  block_add(builder, strip->keeping, assign(strip, kept, element));
  block_add(builder, strip->restoring, assign(strip, element, kept));
}

static Expr *keep_variable(Strip *strip, Expr *variable) {
  Expr *old = hold_value(strip->builder, strip->before, again(strip, variable));
  block_add(strip->builder, strip->undoing, assign(strip, variable, old));
  return old;
}

static Stmt *fail_if(const Strip *strip, Expr *condition) {
  Expr *failed = read_of(strip, strip->failed);
  return assign(strip, failed, make_exact(strip->builder, OP_OR, failed, condition));
}

static Expr *checked_real(Builder builder, Expr *value) {
  const Expr *size = value->kind == EXPR_UNARY && value->op == OP_ABSOLUTE ? value->left : value;
  builder.checks = 1U << CHECK_REAL;
  return size->kind == EXPR_UNARY && size->op == OP_FINITE && has_open_check(size)
             ? value
             : make_unary(&builder, value->span, OP_FINITE, value, value->type);
}

// Where the order of the comparisons could show, between two zeros, the strip counts as failed.
static Stmt *reduce_in_any_order(Strip *strip, Stmt *update) {
  Builder *builder = strip->builder;
  Span span = update->span;
  Stmt *assignment = sole_statement(update->branch.then);
  Expr *extreme = assignment->assign.target;
  Operator beats = extreme_operator(update);
  Expr *old = keep_variable(strip, extreme);
  *update = *assign(strip, extreme,
                    make_binary(builder, span, beats == OP_GREATER ? OP_LARGER : OP_SMALLER,
                                extreme, checked_real(*builder, assignment->assign.value)));
  Expr *is_zero =
      make_exact(strip->builder, OP_EQUAL, extreme, make_zero(builder, span, extreme->type));
  return make_if(builder, span, again(strip, make_exact(strip->builder, beats, extreme, old)),
                 fail_if(strip, is_zero), assign(strip, extreme, old));
}

static Stmt *over_strip(const Strip *strip, Stmt *body, bool backwards) {
  Stmt *loop = make_for(strip->builder, strip->loop->span, again(strip, strip->loop->count.counter),
                        read_of(strip, backwards ? strip->end : strip->next),
                        read_of(strip, backwards ? strip->next : strip->end), body);
  loop->count.downward = strip->loop->count.downward != backwards;
  loop->count.is_steady = true;
  loop->count.is_fallback = backwards;
  loop->count.first->known = loop->count.last->known = NEW(strip->builder->arena, Range);
  *loop->count.first->known = range_common(range_hull(possible_values(strip->loop->count.first),
                                                      possible_values(strip->loop->count.last)),
                                           stored_range(loop->count.counter->type));
  return loop;
}

static Stmt *one_strip(Strip *strip, const Streams *streams, Stmt *body, Expr *last) {
  Builder *builder = strip->builder;
  Span span = strip->loop->span;
  Stmt *block = strip->before;
  Expr *end = read_of(strip, strip->end);
  block_add(builder, block, assign(strip, end, onwards(strip, strip->next, STRIP - 1)));
  Expr *passes =
      make_exact(strip->builder, strip->loop->count.downward ? OP_LESS : OP_GREATER, end, last);
  block_add(builder, block,
            make_if(builder, span, again(strip, passes), assign(strip, end, last), NULL));
  block_add(builder, strip->undoing, over_strip(strip, strip->restoring, true));
  FOR_EACH (target, streams->targets)
    if ((*target)->kind == EXPR_VARIABLE)
      keep_variable(strip, *target);
    else
      keep_element(strip, *target);
  Stmt *after = make_block(builder, span);
  FOR_EACH (update, streams->extremes)
    block_add(builder, after, reduce_in_any_order(strip, *update));
  block_add(builder, strip->keeping, body);
  Stmt *trial = over_strip(strip, strip->keeping, false);
  trial->count.failed = strip->failed;
  block_add(builder, block, trial);
  FOR_EACH (guess, streams->guesses)
    block_add(builder, after,
              fail_if(strip, make_exact(strip->builder, OP_NOT_EQUAL, guess->early, guess->held)));
  block_add(
      builder, block,
      make_if(builder, span, make_not(builder, span, read_of(strip, strip->failed)), after, NULL));
  block_add(builder, strip->undoing, new_stmt(builder, STMT_BREAK, span));
  block_add(builder, block,
            make_if(builder, span, read_of(strip, strip->failed), strip->undoing, NULL));
  block_add(builder, block,
            assign(strip, read_of(strip, strip->next), onwards(strip, strip->end, 1)));
  return block;
}

// What the strips keep would take much of a recursive procedure's stack.
static bool is_candidate(const Plan *plan, const Procedure *procedure, const Stmt *loop) {
  Range wide = stored_range(plan->program->types.int64);
  if (!loop->count.is_steady || most_rounds(loop) < FEWEST_ROUNDS ||
      loop->count.counter->type->kind != TYPE_INTEGER ||
      !range_within(stored_range(loop->count.first->type), wide) ||
      plan_of(plan, procedure)->is_recursive)
    return false;
  LoopShape shape = shape_of(loop->count.body);
  return !shape.has_io && !shape.has_exits && shape.size <= LARGEST_BODY;
}

Stmt *run_in_strips(const Effects *effects, Procedure *procedure, Stmt *loop) {
  const Plan *plan = effects->plan;
  if (!is_candidate(plan, procedure, loop))
    return loop;
  int locals = procedure->locals.count;
  Builder own = builder_for(plan->program, procedure);
  Stmt *block = make_block(&own, loop->span);
  Expr *first = NULL;
  Expr *last = NULL;
  Prover prover = start_prover(effects, procedure, loop, block, &first, &last);
  Builder *builder = &prover.builder;
  Stmt *body = copy_with_calls_inlined(plan, builder, loop->count.body);
  prover.changes =
      changes_of(effects, make_for(builder, loop->span, loop->count.counter, first, last, body));
  prove_counter_fits(&prover, loop);
  Streams streams = {0};
  make_guesses(&prover, &body, &streams);
  prover.proves_unchecked = true;
  prove_checks(&prover, &body);
  bool gains = gains_by_strips(&prover, loop, body, &streams);
  FOR_EACH (update, streams.extremes) { // it must be a number
    Expr *extreme = sole_statement((*update)->branch.then)->assign.target;
    add_test(&prover, expr_clone(builder->arena, make_exact(builder, OP_EQUAL, extreme, extreme)));
  }
  Expr *safe = gains ? all_tests(&prover) : NULL;
  if (!safe) {
    procedure->locals.count = locals;
    return loop;
  }

  Type *int64 = builder->types->int64;
  Strip strip = {builder,
                 loop,
                 new_temporary(builder, "strip", int64),
                 new_temporary(builder, "strip_end", int64),
                 new_temporary(builder, "failed", builder->types->boolean),
                 make_block(builder, loop->span),
                 make_block(builder, loop->span),
                 make_block(builder, loop->span),
                 make_block(builder, loop->span)};
  last = make_convert(builder, last, int64);
  block_add(builder, block,
            assign(&strip, read_of(&strip, strip.next), make_convert(builder, first, int64)));
  Expr *goes_on = make_exact(builder, loop->count.downward ? OP_GREATER_EQUAL : OP_LESS_EQUAL,
                             read_of(&strip, strip.next), again(&strip, last));
  Stmt *strips = make_while(builder, loop->span, goes_on, one_strip(&strip, &streams, body, last));
  block_add(builder, block, make_if(builder, loop->span, safe, strips, NULL));
  loop->count.first = read_of(&strip, strip.next);
  loop->count.last = last;
  loop->count.is_fallback = !streams.has_choices && !streams.guesses.count; // else it may well run
  block_add(builder, block,
            loop->count.is_fallback ? loop : version_loop(effects, procedure, loop, loop));
  return block;
}
