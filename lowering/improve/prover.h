// Proves the checks within loops by tests that are made once, before the loops start. That works
// for a check that depends only on counters and on what the loops do not change.
#ifndef NESTC_LOWERING_IMPROVE_PROVER_H
#define NESTC_LOWERING_IMPROVE_PROVER_H

#include "lowering/improve/improve.h"

// The ends of a value's range, as 64-bit expressions that can be evaluated before the loop.
typedef struct {
  Expr *low, *high;
  Range size; // what they can be
} Limits;

typedef struct {
  const Variable *variable;
  Limits limits;
} Counter;

typedef struct {
  Visitor visitor;
  Builder builder; // makes nodes without checks
  const Effects *effects;
  Changes changes;
  LIST(Counter) counters;
  ExprList tests;        // each may rely on those before it
  ExprList certain;      // the places that the loops use whenever they run
  VariableList tested;   // those that a condition around the current node compares
  Stmt *body;            // that is being gone through
  StmtList settings;     // before the current node in this round: the only ones of their variables
  bool proves_unchecked; // elements too, to be within bounds
  int proved;
} Prover;

// Adds to `before` what holds the loop's limits, and gives the held ones in `first` and `last`.
Prover start_prover(const Effects *effects, Procedure *procedure, Stmt *loop, Stmt *before,
                    Expr **first, Expr **last);
bool add_inner_loop(Prover *prover, Stmt *loop);           // false unless its limits stay the same
void prove_checks(Prover *prover, Stmt **stmt);            // marks those that the tests settle
void prove_counter_fits(Prover *prover, const Stmt *loop); // its type, in every round
// A copy of a place that keeps its value and can be read before the loops, or null.
Expr *steady_copy(Prover *prover, Expr *place);
Expr *early_place(Prover *prover, Expr *place); // likewise, of one whose value may change
void add_test(Prover *prover, Expr *test);
void add_step(Prover *prover, Stmt *step); // which runs if the tests so far hold, before the next
void test_range(Prover *prover, Limits value, Range range);
void test_rounds(Prover *prover, Ordinal most); // of the innermost loop
Expr *all_tests(Prover *prover);                // null if they can never hold

// ---- string_writes.c ----

void prove_strings_stay(Prover *prover, Stmt *loop); // those whose characters it sets; comes first

// ---- sums.c ----

// Settles the checks of `sum := sum + ...`, which runs at most once in each round of the innermost
// loop. `start` is the sum before the loop. Fails unless the tests leave room for `likely_rounds`.
bool prove_sum(Prover *prover, const Stmt *addition, Expr *start, Ordinal likely_rounds);
void prove_sums(Prover *prover, Stmt *loop); // all such, in an innermost loop

#endif
