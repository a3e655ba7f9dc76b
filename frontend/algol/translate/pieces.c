// Small pieces of tree that all the translator's parts build.
#include "frontend/algol/translate/translator.h"

#include <string.h>

Expr *integer_of(Translator *translator, Span span, int64_t value) {
  return make_ordinal(&translator->builder, span, translator->values[BASE_INTEGER], value);
}

Expr *real_of(Translator *translator, Span span, double value) {
  return make_real(&translator->builder, span, translator->values[BASE_REAL], value);
}

Expr *reuse(Translator *translator, Expr *held) {
  return expr_clone(translator->builder.arena, held);
}

Expr *binary(Translator *translator, Operator op, Expr *left, Expr *right) {
  return make_binary(&translator->builder, left->span, op, left, right);
}

Expr *variable_of(Translator *translator, Span span, const Symbol *symbol) {
  return make_variable(&translator->builder, span, symbol->variable);
}

Expr *call_value(Translator *translator, Span span, Expr *routine, ExprList arguments) {
  translator->last_call = ++translator->clock;
  if (routine->kind == EXPR_ROUTINE)
    return make_call(&translator->builder, span, routine->routine, arguments);
  return make_value_call(&translator->builder, span, routine, arguments);
}

void add_assignment(Translator *translator, Stmt *block, Expr *target, Expr *value) {
  block_add(&translator->builder, block,
            make_assign(&translator->builder, value->span, target, value));
}

Stmt *label_statement(Translator *translator, StmtKind kind, Span span, Label *label) {
  Stmt *stmt = new_stmt(&translator->builder, kind, span);
  stmt->label = label;
  return stmt;
}

void add_arm(Translator *translator, Stmt *choice, int value, Stmt *body) {
  CaseArm arm = {.body = body};
  PUSH(translator->builder.arena, arm.labels, (Range){value, value});
  PUSH(translator->builder.arena, choice->choice.arms, arm);
}

Stmt *insist(Translator *translator, Span span, Expr *condition, const char *message, Expr *shown) {
  return require_always(&translator->builder, span, condition, NEST_ERROR_RANGE, message, shown);
}

ExprList expr_list(Translator *translator, Expr **items, int count) {
  ExprList list = {0};
  for (int i = 0; i < count; i++)
    PUSH(translator->builder.arena, list, items[i]);
  return list;
}

static Procedure *external_named(Translator *translator, const char *symbol, Type *result,
                                 ExprList arguments) {
  FOR_EACH (known, translator->externals)
    if (!strcmp((*known)->symbol, symbol))
      return *known;
  Builder builder = builder_for(translator->builder.program, translator->builder.program->main);
  Procedure *procedure = builder.procedure = new_procedure(&builder, symbol, (Span){0});
  procedure->symbol = symbol;
  procedure->in_library = true;
  procedure->signature.result = result;
  FOR_EACH (argument, arguments)
    PUSH(builder.arena, procedure->signature.parameters,
         new_variable(&builder, "argument", (Span){0}, (*argument)->type, STORAGE_PARAMETER));
  PUSH(builder.arena, translator->externals, procedure);
  return procedure;
}

Expr *call_external(Translator *translator, Span span, const char *symbol, Type *result,
                    ExprList arguments) {
  return make_call(&translator->builder, span,
                   external_named(translator, symbol, result, arguments), arguments);
}

Procedure *start_inner(Translator *translator, const Routine *parent, const char *name, Span span,
                       const Type *type) {
  Builder *builder = &translator->builder;
  const Signature *model = &type->routine.signature;
  builder->procedure = parent->procedure;
  Procedure *inner = builder->procedure = new_procedure(builder, name, span);
  inner->is_thunk = inner->is_anonymous = true;
  inner->body = make_block(builder, span);
  inner->signature.result = model->result;
  if (model->result->kind != TYPE_VOID)
    inner->result = new_variable(builder, name, span, model->result, STORAGE_RESULT);
  FOR_EACH (parameter, model->parameters) {
    PUSH(builder->arena, inner->signature.parameters,
         new_variable(builder, (*parameter)->name, span, (*parameter)->type, STORAGE_PARAMETER));
    LAST(inner->signature.parameters)->mode = (*parameter)->mode;
  }
  return inner;
}

// A thunk declares nothing, so one within another's actual has the same parent.
Procedure *start_thunk(Translator *translator, const char *formal, Span span, const Type *type) {
  Routine *parent = translator->routine;
  return start_inner(translator, parent,
                     PHRASE(translator, "%s_thunk%d", formal, ++parent->thunk_count), span, type);
}
