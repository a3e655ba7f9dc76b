// What is known of each `for` loop before anything is done to it.
#include "lowering/improve/improve.h"

enum { MOST_UNROLLED = 9 };

typedef struct {
  Visitor visitor;
  LoopShape shape;
} Measurer;

static void measure_expr(Visitor *visitor, Expr **place) {
  LoopShape *shape = &((Measurer *)visitor)->shape;
  const Expr *expr = *place;
  shape->size++;
  shape->open_checks += has_open_check(expr);
  shape->has_calls |=
      expr->kind == EXPR_CALL || expr->kind == EXPR_ALLOCATE || expr->kind == EXPR_JOIN;
  shape->has_io |= expr->kind == EXPR_CALL && has_check(expr->checks, CHECK_IO) &&
                   expr->call.procedure && expr->call.procedure->in_library;
  visit_expr_children(visitor, *place);
}

static void measure_stmt(Visitor *visitor, Stmt **place) {
  LoopShape *shape = &((Measurer *)visitor)->shape;
  StmtKind kind = (*place)->kind;
  shape->size++;
  shape->has_loops |= kind == STMT_FOR || kind == STMT_LOOP;
  shape->has_long_loops |=
      kind == STMT_FOR && is_constant((*place)->count.first) && most_rounds(*place) > MOST_UNROLLED;
  shape->has_labels |= kind == STMT_LABEL || kind == STMT_TRY || kind == STMT_RESERVE;
  shape->has_exits |= kind == STMT_GOTO || kind == STMT_BREAK || kind == STMT_RETURN ||
                      kind == STMT_RAISE || kind == STMT_REQUIRE || kind == STMT_DISPOSE;
  visit_stmt_children(visitor, *place);
}

LoopShape shape_of(Stmt *body) {
  Measurer measurer = {{measure_expr, measure_stmt}};
  visit_stmt(&measurer.visitor, &body);
  return measurer.shape;
}

typedef struct {
  Visitor visitor;
  const Effects *effects;
  int depth;
} Finder;

static void find_in(Visitor *visitor, Stmt **place) {
  enum { DEEPEST = 16 }; // each level is walked once for every loop around it
  Finder *finder = (Finder *)visitor;
  Stmt *stmt = *place;
  bool is_for = stmt->kind == STMT_FOR;
  LoopShape shape = is_for && finder->depth < DEEPEST ? shape_of(stmt->count.body)
                                                      : (LoopShape){.has_labels = true};
  if (!shape.has_labels && stmt->count.counter->kind == EXPR_VARIABLE &&
      !is_reference(stmt->count.counter->variable)) {
    stmt->count.is_innermost = !shape.has_loops;
    stmt->count.holds_long_loop = shape.has_long_loops;
    Changes changes = changes_of(finder->effects, stmt->count.body);
    stmt->count.is_steady = survives(finder->effects, &changes, stmt->count.counter);
  }
  finder->depth += is_for;
  visit_stmt_children(visitor, stmt);
  finder->depth -= is_for;
}

void find_steady_counters(const Effects *effects) {
  Finder finder = {{NULL, find_in}, effects};
  FOR_EACH (procedure, effects->plan->reachable)
    visit_stmt(&finder.visitor, &(*procedure)->procedure->body);
}

bool is_counter(const Expr *index, const Stmt *loop) {
  return index->kind == EXPR_VARIABLE && index->variable == loop->count.counter->variable;
}

Ordinal most_rounds(const Stmt *loop) {
  Range first = possible_values(loop->count.first);
  Range last = possible_values(loop->count.last);
  return 1 + (loop->count.downward ? first.high - last.low : last.high - first.low);
}

Expr *make_exact(Builder *builder, Operator op, Expr *left, Expr *right) {
  Expr *result = make_binary(builder, left->span, op, left, right);
  result->is_exact = true;
  return result;
}
