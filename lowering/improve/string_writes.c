// A write to a long string's character first gives the string a copy of its own, so it may move. In
// a loop that makes no new references, one test beforehand shows that it will not.
#include "lowering/improve/prover.h"

typedef struct {
  Visitor visitor;
  Arena *arena;
  ExprList characters; // those that are assigned to
  bool may_share;
} Finder;

static Expr *string_written_by(const Stmt *stmt) {
  const Expr *target = stmt->kind == STMT_ASSIGN ? stmt->assign.target : NULL;
  bool is_character =
      target && target->kind == EXPR_INDEX && target->index.base->type->kind == TYPE_STRING;
  return is_character ? target->index.base : NULL;
}

static void find_writes(Visitor *visitor, Stmt **place) {
  Finder *finder = (Finder *)visitor;
  Stmt *stmt = *place;
  finder->may_share |= stmt->kind == STMT_ASSIGN && stmt->assign.target->type->counted;
  if (string_written_by(stmt))
    PUSH(finder->arena, finder->characters, stmt->assign.target);
  visit_stmt_children(visitor, stmt);
}

static bool always_writes(const Stmt *stmt, const Expr *string) {
  if (!stmt || stmt->kind == STMT_ASSIGN)
    return stmt && same_expr(string_written_by(stmt), string);
  if (stmt->kind == STMT_BLOCK)
    FOR_EACH (inner, stmt->block) {
      if (always_writes(*inner, string))
        return true;
      if ((*inner)->kind != STMT_ASSIGN) // it may skip the rest
        return false;
    }
  return stmt->kind == STMT_IF && always_writes(stmt->branch.then, string) &&
         always_writes(stmt->branch.otherwise, string);
}

// What the first round would do anyway: `s[1] := s[1]`.
static void unshare(Prover *prover, Expr *string) {
  Builder *builder = &prover->builder;
  const Limits *counter = &LAST(prover->counters).limits;
  Span span = string->span;
  Expr *length = make_unary(builder, span, OP_LENGTH, string, builder->types->int64);
  Expr *first = make_index(builder, span, string, make_int64(builder, 1));
  Expr *runs = make_exact(builder, OP_AND_THEN,
                          make_exact(builder, OP_LESS_EQUAL, counter->low, counter->high),
                          make_exact(builder, OP_GREATER, length, make_int64(builder, 0)));
  Stmt *write = make_if(builder, span, runs, make_assign(builder, span, first, first), NULL);
  add_step(prover, stmt_clone(builder->arena, write));
}

void prove_strings_stay(Prover *prover, Stmt *loop) {
  Builder *builder = &prover->builder;
  Finder finder = {{NULL, find_writes}, builder->arena};
  visit_stmt(&finder.visitor, &loop->count.body);
  if (!finder.characters.count || finder.may_share || shape_of(loop->count.body).has_calls)
    return;
  Prover trial = *prover;
  FOR_EACH (character, finder.characters)
    (*character)->is_unshared = true;
  trial.changes = changes_of(prover->effects, loop);
  FOR_EACH (character, finder.characters) {
    Expr *string = steady_copy(&trial, (*character)->index.base);
    if (!string) {
      FOR_EACH (marked, finder.characters)
        (*marked)->is_unshared = false;
      return;
    }
    Expr *test = make_unary(builder, string->span, OP_IS_UNSHARED, string, builder->types->boolean);
    if (!is_listed(trial.tests, test) && always_writes(loop->count.body, (*character)->index.base))
      unshare(&trial, string);
    add_test(&trial, test);
  }
  *prover = trial;
  prover->proved++;
}
