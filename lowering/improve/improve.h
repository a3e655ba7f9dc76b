// Passes that rewrite the tree. They read a plan, which is out of date afterwards.
#ifndef NESTC_LOWERING_IMPROVE_IMPROVE_H
#define NESTC_LOWERING_IMPROVE_IMPROVE_H

#include "frontend/tree/idioms.h"
#include "lowering/improve/effects.h"

// These two run at every level, and give whether they did anything.
bool give_blocks_fresh_storage(Plan *plan); // on which the meaning of closures depends
bool cut_long_bodies(const Plan *plan);

// The optimisations that need what LLVM cannot see or does not do.
void improve_program(const Plan *plan);

// ---- The passes, in order ----

void find_steady_counters(const Effects *effects);
void find_ranges(const Plan *plan);
void clear_late(const Plan *plan, Procedure *procedure);
void remove_real_checks(const Plan *plan, Procedure *procedure);
// Each gives what is to stand in the loop's place, which may be the loop itself.
Stmt *interchange_loops(const Effects *effects, Procedure *procedure, Stmt *loop);
Stmt *run_in_strips(const Effects *effects, Procedure *procedure, Stmt *loop);
// `fallback` runs if the checks cannot be ruled out. It may be the loop.
Stmt *version_loop(const Effects *effects, Procedure *procedure, Stmt *loop, Stmt *fallback);
void study_inner_loops(const Effects *effects, Procedure *procedure);
void remove_branches(const Effects *effects, Procedure *procedure);
void remove_repeated_checks(const Effects *effects, Procedure *procedure);
void lend_arguments(const Effects *effects, Procedure *procedure);

// ---- What they share ----

typedef struct {
  int size; // in nodes
  int open_checks;
  bool has_calls, has_io, has_loops, has_exits;
  bool has_long_loops; // that LLVM will not unroll in full
  bool has_labels;     // or anything else that must not be copied
} LoopShape;

LoopShape shape_of(Stmt *body);
bool is_counter(const Expr *index, const Stmt *loop);
Ordinal most_rounds(const Stmt *loop);
Expr *make_exact(Builder *builder, Operator op, Expr *left, Expr *right); // which cannot overflow
bool can_defer_check(const Plan *plan, const Expr *check); // if it is the only one in its loop

// Each adds the places that are used for certain: by a `for` loop whenever it runs at all, or by an
// expression, after which they are still there.
void list_certain_places(Arena *arena, Stmt *loop, ExprList *places);
void list_places_read(Arena *arena, Expr *expr, ExprList *places);

// Gives what is to stand in the block's place: a call, and a landing for each way out of the block.
// With `adopts`, the anonymous procedures that it uses move along with it.
Stmt *outline(Program *program, Procedure *owner, Stmt *block, const char *name, bool adopts);
Stmt *copy_with_calls_inlined(const Plan *plan, Builder *builder, Stmt *stmt);

bool is_cheap_operation(const Expr *expr); // or a constant; its checks aside, it is always safe
Expr *last_test(Expr *condition);          // the one that decides if it is reached
bool add_shortcut(const Effects *effects, Procedure *procedure, Stmt *stmt); // if it can

#endif
