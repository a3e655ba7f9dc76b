// Recognises a loop that goes along arrays element by element, and that only its checks of values,
// or the order in which it compares reals, keep from being vectorised.
#ifndef NESTC_LOWERING_IMPROVE_STREAMS_H
#define NESTC_LOWERING_IMPROVE_STREAMS_H

#include "lowering/improve/prover.h"

typedef struct {
  Expr *written, *early; // an element: as the loop has it, and as it can be read outside
  Expr *held;            // what the loop uses instead
} Guess;

typedef struct {
  LIST(Guess) guesses;
  bool has_choices;  // whose arms may fail a check although they are not taken
  ExprList targets;  // variables, and elements that can be read at the start of any round
  StmtList extremes; // each is `if x > m then m := x` or its like, for a real that is no target
} Streams;

void make_guesses(Prover *prover, Stmt **body, Streams *streams); // in guesses.c
// `body` is the loop's, or a copy, and the prover has been through it.
bool gains_by_strips(Prover *prover, const Stmt *loop, Stmt *body, Streams *streams);
Operator extreme_operator(const Stmt *update); // by which a value beats the extreme so far

#endif
