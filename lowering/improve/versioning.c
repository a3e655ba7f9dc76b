// Loop versioning. If a test beforehand shows that an inner loop's checks cannot fail, it runs
// without them. If the test says no, the loop runs as it was, and fails where it always would.
#include "lowering/improve/prover.h"

enum { LARGEST_BODY = 400, FEWEST_ROUNDS = 5 };

static bool is_worth_versioning(const Stmt *loop) {
  if (!loop->count.is_steady || most_rounds(loop) < FEWEST_ROUNDS ||
      loop->count.counter->type->kind == TYPE_BOOLEAN)
    return false;
  LoopShape shape = shape_of(loop->count.body);
  return !shape.has_io && shape.size <= LARGEST_BODY;
}

Stmt *version_loop(const Effects *effects, Procedure *procedure, Stmt *loop, Stmt *fallback) {
  if (!is_worth_versioning(loop))
    return loop;
  Builder builder = builder_for(effects->plan->program, procedure);
  Stmt *block = make_block(&builder, loop->span);
  Expr *first = NULL;
  Expr *last = NULL;
  Prover prover = start_prover(effects, procedure, loop, block, &first, &last);
  Stmt *quick = stmt_clone(builder.arena, loop);
  prove_strings_stay(&prover, quick);
  prove_checks(&prover, &quick->count.body);
  prove_sums(&prover, quick);
  Expr *safe = all_tests(&prover);
  if (!safe || !prover.proved)
    return loop;
  loop->count.first = first;
  loop->count.last = last;
  loop->count.is_fallback = true;
  quick->count.first = expr_clone(builder.arena, first);
  quick->count.last = expr_clone(builder.arena, last);
  block_add(&builder, block,
            is_constant(safe) ? quick : make_if(&builder, loop->span, safe, quick, fallback));
  return block;
}
