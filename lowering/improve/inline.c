// Puts the bodies of small procedures in place of their calls, so that other passes can see into
// them. A traceback would miss those procedures, so this is only for code that reports no failure.
#include "lowering/improve/improve.h"

enum { LARGEST_INLINED = 60 }; // in nodes

typedef struct {
  const Variable *variable;
  Expr *place;
} Substitute;

typedef struct {
  Visitor visitor;
  Builder *builder;
  const Plan *plan;
  LIST(Substitute) substitutes;
} Inliner;

static bool is_plain(const Variable *variable) {
  const Type *type = variable->type;
  return (is_ordinal(type) || type->kind == TYPE_REAL ||
          (type->kind == TYPE_RECORD && !type->counted && variable->storage == STORAGE_LOCAL)) &&
         variable->storage != STORAGE_STATIC && !(variable->is_scoped && !variable->is_temporary);
}

static bool can_pass(const Variable *parameter, const Expr *argument) {
  if (!is_reference(parameter))
    return is_plain(parameter) && !takes_place(parameter);
  return is_place(argument) && argument->type == parameter->type &&
         !has_dope_vector(parameter->type) && !parameter->is_out;
}

static bool can_inline(const Plan *plan, const Expr *call) {
  const Procedure *callee = call->call.procedure;
  if (!callee || !callee->body || plan_of(plan, callee)->weight > LARGEST_INLINED ||
      plan_of(plan, callee)->record_home == FRAMES_STATIC ||
      (callee->result && !is_plain(callee->result)))
    return false;
  for (int i = 0; i < call->call.arguments.count; i++)
    if (!can_pass(callee->signature.parameters.items[i], call->call.arguments.items[i]))
      return false;
  FOR_EACH (local, callee->locals)
    if (!is_plain(*local))
      return false;
  LoopShape shape = shape_of(callee->body);
  return !shape.has_calls && !shape.has_loops && !shape.has_exits && !shape.has_labels;
}

static void substitute(Visitor *visitor, Expr **place) {
  Inliner *inliner = (Inliner *)visitor;
  const Expr *expr = *place;
  visit_expr_children(visitor, *place);
  FOR_EACH (entry, inliner->substitutes)
    if (expr->kind == EXPR_VARIABLE && expr->variable == entry->variable) {
      *place = expr_clone(inliner->builder->arena, entry->place);
      (*place)->known = expr->known;
    }
}

// Both of these name the callee's own variables.
static void simplify(Visitor *visitor, Stmt **place) {
  if ((*place)->kind == STMT_IF)
    (*place)->branch.shortcut = NULL;
  else if ((*place)->kind == STMT_BLOCK)
    (*place)->variables = (VariableList){0};
  visit_stmt_children(visitor, *place);
}

static Expr *add_variable(Inliner *inliner, Stmt *block, const Variable *variable, Expr *start) {
  Builder *builder = inliner->builder;
  Span span = block->span;
  Variable *own = new_temporary(builder, variable->name, variable->type);
  block_add(builder, block,
            make_assign(builder, span, make_variable(builder, span, own),
                        start ? start : make_zero(builder, span, variable->type)));
  PUSH(builder->arena, inliner->substitutes,
       (Substitute){variable, make_variable(builder, span, own)});
  return make_variable(builder, span, own);
}

// Gives the call's value, if it has one, after adding to `block` all that it does.
static Expr *expand(const Inliner *outer, const Expr *call, Stmt *block) {
  Builder *builder = outer->builder;
  const Procedure *callee = call->call.procedure;
  Inliner inliner = {{substitute, simplify}, builder, outer->plan};
  for (int i = 0; i < call->call.arguments.count; i++) {
    const Variable *parameter = callee->signature.parameters.items[i];
    Expr *argument = call->call.arguments.items[i];
    if (!is_reference(parameter)) {
      add_variable(&inliner, block, parameter, argument);
      continue;
    }
    argument = hold_place(builder, block, argument);
    if (argument->kind != EXPR_VARIABLE) // for its checks
      block_add(builder, block, make_evaluate(builder, expr_clone(builder->arena, argument)));
    PUSH(builder->arena, inliner.substitutes, (Substitute){parameter, argument});
  }
  FOR_EACH (local, callee->locals)
    add_variable(&inliner, block, *local, NULL);
  Expr *result = callee->result ? add_variable(&inliner, block, callee->result, NULL) : NULL;
  Stmt *body = stmt_clone(builder->arena, callee->body);
  visit_stmt(&inliner.visitor, &body);
  block_add(builder, block, body);
  return result;
}

static void inline_function(Visitor *visitor, Expr **place) {
  const Inliner *inliner = (Inliner *)visitor;
  Expr *call = *place;
  visit_expr_children(visitor, call);
  if (call->kind != EXPR_CALL || call->type->kind == TYPE_VOID || !can_inline(inliner->plan, call))
    return;
  Stmt *block = make_block(inliner->builder, call->span);
  Expr *result = expand(inliner, call, block);
  result->known = call->known;
  *place = make_sequence(inliner->builder, block, result);
}

static void inline_procedure(Visitor *visitor, Stmt **place) {
  const Inliner *inliner = (Inliner *)visitor;
  visit_stmt_children(visitor, *place);
  const Expr *call = (*place)->kind == STMT_EVALUATE ? (*place)->expr : NULL;
  if (!call || call->kind != EXPR_CALL || !can_inline(inliner->plan, call))
    return;
  *place = make_block(inliner->builder, call->span);
  expand(inliner, call, *place);
}

Stmt *copy_with_calls_inlined(const Plan *plan, Builder *builder, Stmt *stmt) {
  Stmt *copy = stmt_clone(builder->arena, stmt);
  visit_stmt(&(&(Inliner){{inline_function, inline_procedure}, builder, plan})->visitor, &copy);
  return copy;
}
