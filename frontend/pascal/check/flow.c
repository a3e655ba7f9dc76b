#include "frontend/pascal/check/flow.h"

// It warns only where no assignment can have come first. A read that is conditional within a loop
// may follow an assignment further down, in an earlier round.
typedef struct {
  UseVisitor uses;
  Parser *parser;
  Procedure *procedure;
  int loop_depth;
  bool conditional_in_loop, after_label;
  ExprList doubtful;
} Warner;

static bool may_be_set(Warner *warner, const Variable *variable) {
  const VariableNotes *notes = notes_of(warner->parser, variable);
  return notes->may_be_set || notes->outside_change.start || variable->initial;
}

static void warn_unless_set(Warner *warner, const Expr *read) {
  if (may_be_set(warner, read->variable))
    return;
  warn(warner->parser, read->span, "'%s' is read before it is set", quote(warner->parser, read));
  notes_of(warner->parser, read->variable)->may_be_set = true;
}

static void note_use(UseVisitor *visitor, Expr **place, Use use) {
  Warner *warner = (Warner *)visitor;
  Variable *variable = root_variable(*place);
  if (!variable)
    return;
  if (use != USE_READ) {
    notes_of(warner->parser, variable)->may_be_set = true;
    return;
  }
  const Type *type = variable->type;
  bool is_simple = is_ordinal(type) || type->kind == TYPE_REAL || type->kind == TYPE_POINTER ||
                   type->kind == TYPE_SET;
  if ((*place)->kind != EXPR_VARIABLE || !is_simple || variable->owner != warner->procedure ||
      variable->is_temporary || variable->storage == STORAGE_PARAMETER ||
      variable->storage == STORAGE_EXTERNAL || warner->after_label)
    return;
  if (warner->conditional_in_loop)
    PUSH(warner->parser->builder.arena, warner->doubtful, *place);
  else
    warn_unless_set(warner, *place);
}

static void warn_in_expr(Visitor *visitor, Expr **place) {
  Warner *warner = (Warner *)visitor;
  Expr *expr = *place;
  if (!is_short_circuit(expr)) {
    visit_uses_in_expr(visitor, place);
    return;
  }
  bool was_conditional = warner->conditional_in_loop;
  visit_expr(visitor, &expr->left);
  warner->conditional_in_loop = warner->loop_depth;
  visit_expr(visitor, &expr->right);
  warner->conditional_in_loop = was_conditional;
}

static void warn_in_stmt(Visitor *visitor, Stmt **place) {
  Warner *warner = (Warner *)visitor;
  StmtKind kind = (*place)->kind;
  bool is_loop = kind == STMT_LOOP || kind == STMT_FOR;
  bool was_conditional = warner->conditional_in_loop;
  warner->after_label |= kind == STMT_LABEL;
  warner->conditional_in_loop |=
      warner->loop_depth && (is_loop || kind == STMT_IF || kind == STMT_CASE);
  warner->loop_depth += is_loop;
  visit_uses_in_stmt(visitor, place);
  warner->loop_depth -= is_loop;
  warner->conditional_in_loop = was_conditional;
  if (warner->loop_depth)
    return;
  FOR_EACH (read, warner->doubtful)
    warn_unless_set(warner, *read);
  warner->doubtful.count = 0;
}

void check_flow(Parser *parser, Procedure *procedure) {
  Warner warner = {{{warn_in_expr, warn_in_stmt}, note_use}, parser, procedure};
  visit_stmt(&warner.uses.visitor, &procedure->body);
  if (procedure->result && !may_be_set(&warner, procedure->result)) // 6.6.2
    report(&parser->pascal->diagnostics, is_strict(parser) ? SEVERITY_ERROR : SEVERITY_WARNING,
           procedure->span, "the function '%s' never sets its result; assign to '%s'",
           procedure->name, procedure->name);
  if (is_strict(parser) && has_check(parser->builder.checks, CHECK_UNDEFINED))
    add_undefined_checks(parser, procedure);
  if (is_strict(parser) && has_check(parser->builder.checks, CHECK_VARIANT))
    add_variant_checks(parser, procedure);
}
