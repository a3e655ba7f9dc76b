// Recognises two loops of which the inner one only adds up a sum, and tells whether the sums of
// several rounds can be worked out before any is stored.
#ifndef NESTC_LOWERING_IMPROVE_NEST_H
#define NESTC_LOWERING_IMPROVE_NEST_H

#include "lowering/improve/prover.h"

typedef struct {
  Stmt *start;         // gives the sum its first value; may be null
  Stmt *inner;         // the loop
  Stmt *addition;      // its one statement
  StmtList finish;     // the assignments after it
  ExprList conditions; // that must hold in each round of the inner loop
} Nest;

bool match_nest(Arena *arena, Stmt *outer, Nest *nest);
// Adds the tests that this depends on. Gives the real check that the addition ends with, if it has
// one, through `check`.
bool can_run_early(Prover *prover, const Stmt *outer, Nest *nest, Expr **check);

#endif
