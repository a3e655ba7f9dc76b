// What a loop that can be undone may assume, and check as it goes. A wrong guess costs only time.
#include "lowering/improve/streams.h"

typedef struct {
  Visitor visitor;
  Prover *prover;
  Streams *streams;
  bool holds_elements;
} Guesser;

// ---- An element that stays where it is keeps its value ----

typedef struct {
  Visitor visitor;
  int stores;
} Tally;

static void count_stores(Visitor *visitor, Stmt **place) {
  Tally *tally = (Tally *)visitor;
  Stmt *stmt = *place;
  if (stmt->kind != STMT_IF) {
    tally->stores += stmt->kind == STMT_ASSIGN && (stmt->assign.target->kind != EXPR_VARIABLE ||
                                                   is_reference(stmt->assign.target->variable));
    visit_stmt_children(visitor, stmt);
    return;
  }
  visit_expr(visitor, &stmt->branch.condition);
  Tally other = *tally;
  visit_stmt(visitor, &stmt->branch.then);
  visit_stmt(&other.visitor, &stmt->branch.otherwise);
  tally->stores = other.stores > tally->stores ? other.stores : tally->stores;
}

static void hold_element(Guesser *guesser, Expr **place) {
  Prover *prover = guesser->prover;
  Builder *builder = &prover->builder;
  Expr *element = *place;
  if ((element->kind != EXPR_INDEX && element->kind != EXPR_FIELD) ||
      element->type->kind != TYPE_INTEGER || lies_in_overlay(element) ||
      survives(prover->effects, &prover->changes, element))
    return;
  Expr *held = NULL;
  FOR_EACH (guess, guesser->streams->guesses)
    held = same_expr(guess->written, element) ? guess->held : held;
  Expr *early = held ? NULL : early_place(prover, element);
  if (early) { // the tests that follow may read it
    Stmt *block = make_block(builder, element->span);
    held = hold_value(builder, block, expr_clone(builder->arena, early));
    add_step(prover, block);
    PUSH(builder->arena, guesser->streams->guesses, (Guess){element, early, held});
  }
  if (held)
    (*place = expr_clone(builder->arena, held))->known = element->known;
}

// ---- A sum that is compared fits in 32 bits, as its terms do ----

static bool is_narrow(const Builder *builder, const Expr *value) {
  return range_within(possible_values(value), stored_range(builder->types->int32));
}

static bool may_be_narrow(const Builder *builder, const Expr *value) {
  return is_narrow(builder, value) ||
         (value->kind == EXPR_BINARY && (value->op == OP_ADD || value->op == OP_SUBTRACT) &&
          is_narrow(builder, value->left) && is_narrow(builder, value->right));
}

static void narrow_comparison(Builder builder, Expr *test) {
  if (test->left->type->kind != TYPE_INTEGER || !may_be_narrow(&builder, test->left) ||
      !may_be_narrow(&builder, test->right) ||
      (is_narrow(&builder, test->left) && is_narrow(&builder, test->right)))
    return;
  builder.checks = 1U << CHECK_RANGE;
  test->left = make_convert(&builder, test->left, builder.types->int32);
  test->right = make_convert(&builder, test->right, builder.types->int32);
}

static void guess_in_expr(Visitor *visitor, Expr **place) {
  Guesser *guesser = (Guesser *)visitor;
  Expr *expr = *place;
  if (guesser->holds_elements)
    hold_element(guesser, place);
  if (*place == expr)
    visit_expr_children(visitor, expr);
  if (expr->kind == EXPR_BINARY && is_comparison(expr->op))
    narrow_comparison(guesser->prover->builder, expr);
}

static void guess_in_stmt(Visitor *visitor, Stmt **place) {
  Stmt *stmt = *place;
  if (stmt->kind == STMT_ASSIGN) {
    visit_expr_children(visitor, stmt->assign.target);
    visit_expr(visitor, &stmt->assign.value);
  } else {
    visit_stmt_children(visitor, stmt);
  }
}

// A look at an element after the loop tells whether it changed, if it was written at most once.
void make_guesses(Prover *prover, Stmt **body, Streams *streams) {
  Tally tally = {{NULL, count_stores}};
  visit_stmt(&tally.visitor, body);
  visit_stmt(
      &(&(Guesser){{guess_in_expr, guess_in_stmt}, prover, streams, tally.stores == 1})->visitor,
      body);
}
