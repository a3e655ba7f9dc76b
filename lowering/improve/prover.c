#include "lowering/improve/prover.h"

enum { DEEPEST_FORMULA = 12 };

static Expr *again(Prover *prover, Expr *expr) {
  return expr_clone(prover->builder.arena, expr);
}

static Expr *combine(Prover *prover, Operator op, Expr *left, Expr *right) {
  return make_binary(&prover->builder, left->span, op, again(prover, left), again(prover, right));
}

void add_test(Prover *prover, Expr *test) {
  if (!is_listed(prover->tests, test) && (test->kind != EXPR_ORDINAL || !test->ordinal))
    PUSH(prover->builder.arena, prover->tests, test);
}

void add_step(Prover *prover, Stmt *step) {
  Builder *builder = &prover->builder;
  add_test(prover, make_sequence(builder, step,
                                 make_ordinal(builder, step->span, builder->types->boolean, true)));
}

static void test_within(Prover *prover, Limits value, Expr *low, Expr *high) {
  if (low->kind != EXPR_ORDINAL || value.size.low < low->ordinal)
    add_test(prover, combine(prover, OP_GREATER_EQUAL, value.low, low));
  if (high->kind != EXPR_ORDINAL || value.size.high > high->ordinal)
    add_test(prover, combine(prover, OP_LESS_EQUAL, value.high, high));
}

void test_range(Prover *prover, Limits value, Range range) {
  range = range_common(range, stored_range(prover->builder.types->int64));
  test_within(prover, value, make_int64(&prover->builder, range.low),
              make_int64(&prover->builder, range.high));
}

void test_rounds(Prover *prover, Ordinal most) {
  const Limits *counter = &LAST(prover->counters).limits;
  if (counter->size.high - counter->size.low >= most)
    add_test(prover,
             combine(prover, OP_LESS, combine(prover, OP_SUBTRACT, counter->high, counter->low),
                     make_int64(&prover->builder, most)));
}

static bool limits_of(Prover *prover, Expr *value, Limits *limits, int depth);
static bool test_index(Prover *prover, const Expr *element, int depth);

// A copy of a place that stays the same place and can be read before the loop, or null.
static Expr *steady_place(Prover *prover, Expr *place, int depth);

static Expr *steady_value(Prover *prover, Expr *value, int depth) {
  return is_place(value) && survives(prover->effects, &prover->changes, value)
             ? steady_place(prover, value, depth)
             : NULL;
}

Expr *steady_copy(Prover *prover, Expr *place) {
  return steady_value(prover, place, 0);
}

Expr *early_place(Prover *prover, Expr *place) {
  int tests = prover->tests.count;
  Expr *early = steady_place(prover, place, 0);
  prover->tests.count = early ? prover->tests.count : tests;
  return early;
}

static Expr *steady_length(Prover *prover, Expr *sequence, int depth) {
  Expr *steady = is_counted_pointer(sequence->type) ? steady_value(prover, sequence, depth) : NULL;
  return steady ? make_unary(&prover->builder, steady->span, OP_LENGTH, steady,
                             prover->builder.types->int64)
                : NULL;
}

static Expr *steady_base(Prover *prover, Expr *base, int depth) {
  return (lives_in_memory(base->type) ? steady_place : steady_value)(prover, base, depth);
}

// A pointer that the program does not follow may be anything: unset, stale, or another variant's
// bytes.
static bool is_safe_early(Prover *prover, const Expr *place) {
  if (place->kind == EXPR_FIELD && (!place->field.field->variant || is_ordinal(place->type)))
    return true;
  if (place->kind == EXPR_INDEX && !may_be_cut_short(prover->effects->plan, place->index.base))
    return true;
  if (!is_listed(prover->certain, place))
    return false;
  FOR_EACH (counter, prover->counters)
    add_test(prover, combine(prover, OP_LESS_EQUAL, counter->limits.low, counter->limits.high));
  return true;
}

static Expr *steady_place(Prover *prover, Expr *place, int depth) {
  Builder *builder = &prover->builder;
  if (place->kind == EXPR_VARIABLE)
    return again(prover, place);
  if (depth++ > DEEPEST_FORMULA || !is_safe_early(prover, place))
    return NULL;
  Expr *inner = NULL;
  Limits index = {0};
  if (place->kind == EXPR_FIELD && (inner = steady_place(prover, place->field.record, depth)))
    return make_field(builder, place->span, inner, place->field.field);
  if (place->kind == EXPR_DEREFERENCE && (inner = steady_value(prover, place->left, depth))) {
    add_test(prover, make_unary(builder, place->span, OP_IS_ALIVE, again(prover, inner),
                                builder->types->boolean));
    return make_dereference(builder, place->span, inner);
  }
  if (place->kind == EXPR_INDEX && limits_of(prover, place->index.index, &index, depth) &&
      index.low == index.high && (inner = steady_base(prover, place->index.base, depth)) &&
      test_index(prover, place, depth))
    return make_index(builder, place->span, inner, again(prover, index.low));
  return NULL;
}

static bool test_index(Prover *prover, const Expr *element, int depth) {
  Builder *builder = &prover->builder;
  Expr *base = element->index.base;
  const Type *array = base->type;
  Limits index = {0};
  if (array->kind == TYPE_POINTER || !limits_of(prover, element->index.index, &index, depth))
    return false;
  if (has_dope_vector(array)) {
    test_within(prover, index, make_low_bound(builder, base->span, array),
                make_high_bound(builder, base->span, array));
  } else if (lives_in_memory(array)) {
    test_range(prover, index, index_bounds(array));
  } else {
    Expr *length = steady_length(prover, base, depth);
    if (!length)
      return false;
    bool from_one = array->kind == TYPE_STRING;
    test_within(prover, index, make_int64(&prover->builder, from_one),
                from_one ? length
                         : combine(prover, OP_SUBTRACT, length, make_int64(&prover->builder, 1)));
  }
  return true;
}

// A value that may need more than 32 bits is tested not to, so that formulas cannot overflow.
static Limits limits_of_steady(Prover *prover, Expr *value, Range size) {
  Types *types = prover->builder.types;
  Range modest = {INT32_MIN, UINT32_MAX};
  Expr *wide = make_wrap(&prover->builder, value, types->int64);
  Limits limits = {wide, wide,
                   range_within(size, stored_range(types->int64)) ? size
                                                                  : stored_range(types->int64)};
  if (!range_within(size, modest))
    test_range(prover, limits, size.low < 0 ? modest : (Range){0, modest.high});
  limits.size = range_common(size, modest);
  return limits;
}

static bool limits_of_operation(Prover *prover, const Expr *value, Limits *limits, int depth) {
  Limits left = {0};
  Limits right = {0};
  Operator op = value->op;
  if (op < OP_ADD || op > OP_DIVIDE || !limits_of(prover, value->left, &left, depth) ||
      !limits_of(prover, value->right, &right, depth) ||
      !operator_range(op, left.size, right.size, &limits->size) ||
      !range_within(limits->size, stored_range(prover->builder.types->int64)))
    return false;
  bool is_steady = left.low == left.high && right.low == right.high;
  if (op == OP_DIVIDE && (value->right->kind != EXPR_ORDINAL || value->right->ordinal <= 0))
    return false;
  if (op == OP_MULTIPLY && !is_steady) { // it rises with both operands only while they are positive
    if (right.size.high < 0 || left.size.high < 0)
      return false;
    test_range(prover, left,
               (Range){value->right->kind == EXPR_ORDINAL ? INT64_MIN : 0, INT64_MAX});
    test_range(prover, right,
               (Range){value->left->kind == EXPR_ORDINAL ? INT64_MIN : 0, INT64_MAX});
  }
  limits->low = combine(prover, op, left.low, op == OP_SUBTRACT ? right.high : right.low);
  limits->high = is_steady
                     ? limits->low
                     : combine(prover, op, left.high, op == OP_SUBTRACT ? right.low : right.high);
  return true;
}

// A variable that is set later had another value then.
static bool limits_of_setting(Prover *prover, int position, Limits *limits, int depth) {
  int count = prover->settings.count;
  prover->settings.count = position;
  bool is_known = limits_of(prover, prover->settings.items[position]->assign.value, limits, depth);
  prover->settings.count = count;
  return is_known;
}

// The tests that it adds make sure that evaluating the value neither fails nor wraps round.
static bool limits_of(Prover *prover, Expr *value, Limits *limits, int depth) {
  if (!is_ordinal(value->type) || value->type->kind == TYPE_BOOLEAN || depth++ > DEEPEST_FORMULA)
    return false;
  if (value->kind == EXPR_VARIABLE)
    FOR_EACH (tested, prover->tested)
      if (*tested == value->variable)
        return false; // the program itself seems to keep it within bounds
  Expr *steady = value->kind == EXPR_ORDINAL ? again(prover, value)
                 : value->kind == EXPR_UNARY && value->op == OP_LENGTH
                     ? steady_length(prover, value->left, depth)
                     : steady_value(prover, value, depth);
  if (steady) {
    *limits = limits_of_steady(prover, steady, possible_values(value));
    return true;
  }
  FOR_EACH (counter, prover->counters)
    if (value->kind == EXPR_VARIABLE && value->variable == counter->variable) {
      *limits = counter->limits;
      limits->size = range_common(limits->size, possible_values(value));
      return true;
    }
  for (int i = 0; i < prover->settings.count; i++)
    if (same_expr(prover->settings.items[i]->assign.target, value))
      return limits_of_setting(prover, i, limits, depth);
  bool is_known =
      value->kind == EXPR_CONVERT
          ? limits_of(prover, value->left, limits, depth)
          : value->kind == EXPR_BINARY && limits_of_operation(prover, value, limits, depth);
  if (!is_known)
    return false;
  Range room = value->kind == EXPR_CONVERT && has_check(value->checks, CHECK_RANGE)
                   ? declared_range(value->type)
                   : stored_range(value->type);
  test_range(prover, *limits, room);
  limits->size = range_common(limits->size, room);
  return true;
}

// ---- Going through the body ----

static void remove_check(Prover *prover, Expr *expr) {
  Limits limits = {0};
  int tests = prover->tests.count;
  bool is_index = expr->kind == EXPR_INDEX;
  if (expr->kind == EXPR_DEREFERENCE) { // LLVM could see to this one, so it is no reason for a copy
    expr->is_exact =
        !prover->changes.frees && !prover->changes.is_unknown && early_place(prover, expr);
    expr->checks = expr->is_exact ? 0 : expr->checks;
    return;
  }
  if (!has_open_check(expr) && !(is_index && prover->proves_unchecked && may_be_outside(expr)))
    return;
  if (!(is_index ? test_index(prover, expr, 0)
                 : !is_place(expr) && limits_of(prover, expr, &limits, 0))) {
    prover->tests.count = tests;
    return;
  }
  expr->is_exact = true;
  prover->proved++;
}

static void note_tested(Visitor *visitor, Expr **place) {
  Prover *prover = (Prover *)visitor;
  if ((*place)->kind == EXPR_VARIABLE)
    PUSH(prover->builder.arena, prover->tested, (*place)->variable);
  else if (!is_place(*place) && (*place)->kind != EXPR_CALL)
    visit_expr_children(visitor, *place);
}

static void enter_condition(Prover *prover, Expr *condition) {
  Visitor own = prover->visitor;
  prover->visitor = (Visitor){note_tested, NULL};
  visit_expr(&prover->visitor, &condition);
  prover->visitor = own;
}

static void prove_expr(Visitor *visitor, Expr **place) {
  Prover *prover = (Prover *)visitor;
  Expr *expr = *place;
  if (is_short_circuit(expr)) {
    int tested = prover->tested.count;
    visit_expr(visitor, &expr->left);
    enter_condition(prover, expr->left);
    bool did_before = prover->proves_unchecked;
    prover->proves_unchecked = true; // which may let two tests become one branch
    visit_expr(visitor, &expr->right);
    prover->proves_unchecked = did_before;
    prover->tested.count = tested;
    return;
  }
  visit_expr_children(visitor, expr);
  remove_check(prover, expr);
}

// After `k := i + j`, or `with a[i]`, a variable stands for its formula until the block ends.
static void prove_block(Prover *prover, Stmt *block) {
  int count = prover->settings.count;
  FOR_EACH (inner, block->block) {
    visit_stmt(&prover->visitor, inner);
    const Expr *target = (*inner)->kind == STMT_ASSIGN ? (*inner)->assign.target : NULL;
    if (target && target->kind == EXPR_VARIABLE && is_ordinal(target->type) &&
        !has_effects((*inner)->assign.value) &&
        is_only_change(prover->effects, prover->body, *inner))
      PUSH(prover->builder.arena, prover->settings, *inner);
  }
  prover->settings.count = count;
}

static void prove_stmt(Visitor *visitor, Stmt **place) {
  Prover *prover = (Prover *)visitor;
  Stmt *stmt = *place;
  if (stmt->kind == STMT_BLOCK) {
    prove_block(prover, stmt);
    return;
  }
  if (stmt->kind != STMT_IF) {
    visit_stmt_children(visitor, stmt);
    return;
  }
  int tested = prover->tested.count;
  visit_expr(visitor, &stmt->branch.condition);
  enter_condition(prover, stmt->branch.condition);
  visit_stmt(visitor, &stmt->branch.then);
  visit_stmt(visitor, &stmt->branch.otherwise);
  prover->tested.count = tested;
}

static Expr *held_limit(Prover *prover, Stmt *block, Expr *limit, Limits *limits) {
  Range size = possible_values(limit);
  Expr *held = hold_value(&prover->builder, block, limit);
  if (held->kind == EXPR_VARIABLE) {
    held->known = NEW(prover->builder.arena, Range);
    *held->known = size;
  }
  *limits = limits_of_steady(prover, again(prover, held), size);
  return held;
}

void prove_counter_fits(Prover *prover, const Stmt *loop) {
  FOR_EACH (counter, prover->counters)
    if (counter->variable == loop->count.counter->variable)
      test_range(prover, counter->limits, declared_range(loop->count.counter->type));
}

static void add_counter(Prover *prover, const Stmt *loop, const Limits ends[2]) {
  const Limits *low = &ends[loop->count.downward];
  const Limits *high = &ends[!loop->count.downward];
  Counter counter = {loop->count.counter->variable,
                     {low->low, high->high, {low->size.low, high->size.high}}};
  PUSH(prover->builder.arena, prover->counters, counter);
  if (!has_check(loop->checks, CHECK_RANGE) || prover->counters.count > 1)
    prove_counter_fits(prover, loop);
}

Prover start_prover(const Effects *effects, Procedure *procedure, Stmt *loop, Stmt *before,
                    Expr **first, Expr **last) {
  Prover prover = {{prove_expr, prove_stmt},
                   builder_for(effects->plan->program, procedure),
                   effects,
                   changes_of(effects, loop)};
  prover.builder.checks = 0;
  list_certain_places(prover.builder.arena, loop, &prover.certain);
  Limits ends[2];
  *first = held_limit(&prover, before, loop->count.first, &ends[0]);
  *last = held_limit(&prover, before, loop->count.last, &ends[1]);
  add_counter(&prover, loop, ends);
  return prover;
}

bool add_inner_loop(Prover *prover, Stmt *loop) {
  Limits ends[2];
  list_certain_places(prover->builder.arena, loop, &prover->certain);
  if (!limits_of(prover, loop->count.first, &ends[0], 0) ||
      !limits_of(prover, loop->count.last, &ends[1], 0) || ends[0].low != ends[0].high ||
      ends[1].low != ends[1].high)
    return false;
  add_counter(prover, loop, ends);
  return true;
}

void prove_checks(Prover *prover, Stmt **stmt) {
  prover->body = *stmt;
  visit_stmt(&prover->visitor, stmt);
}

Expr *all_tests(Prover *prover) {
  Expr *all = make_ordinal(&prover->builder, (Span){0}, prover->builder.types->boolean, true);
  FOR_EACH (test, prover->tests) {
    if ((*test)->kind == EXPR_ORDINAL)
      return NULL;
    all = test == prover->tests.items
              ? *test
              : make_binary(&prover->builder, all->span, OP_AND_THEN, all, *test);
  }
  return all;
}
