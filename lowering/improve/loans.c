// A caller keeps a reference of its own to each string or dynamic array that it passes. There is no
// need if the call changes none, but for the variables of the procedures that it starts.
#include "lowering/improve/improve.h"

typedef struct {
  Visitor visitor;
  const Effects *effects;
  int depth; // of calls within calls, each of which looks at all that it holds
} Lender;

static void lend_in(Visitor *visitor, Expr **place) {
  enum { DEEPEST = 8 };
  Lender *lender = (Lender *)visitor;
  Expr *call = *place;
  lender->depth += call->kind == EXPR_CALL;
  visit_expr_children(visitor, call);
  if (call->kind != EXPR_CALL || lender->depth-- > DEEPEST)
    return;
  bool has_counted = false;
  FOR_EACH (argument, call->call.arguments)
    has_counted |= is_counted_pointer((*argument)->type);
  if (!has_counted)
    return;
  Changes changes = changes_of(lender->effects, &(Stmt){.kind = STMT_EVALUATE, .expr = call});
  FOR_EACH (argument, call->call.arguments)
    (*argument)->is_lent = !changes.releases && !changes.frees && !changes.is_unknown;
}

void lend_arguments(const Effects *effects, Procedure *procedure) {
  visit_stmt(&(&(Lender){{lend_in, NULL}, effects})->visitor, &procedure->body);
}
