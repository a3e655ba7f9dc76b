// Calls of ALGOL procedures, and their actual parameters (4.7).
#include "frontend/algol/translate/translator.h"

Expr *procedure_value(Translator *translator, const Symbol *symbol, Span span) {
  Type *type = family_type(translator, family_called(symbol));
  if (symbol->routine)
    return make_routine(&translator->builder, span, symbol->routine->procedure, type);
  if (symbol->passing == PASSING_DIRECT)
    return variable_of(translator, span, symbol);
  return make_convert(&translator->builder,
                      part_of(translator, span, symbol->variable, DESCRIPTOR_PROCEDURE), type);
}

void add_bounds(Translator *translator, ExprList *list, Span span, const Type *array) {
  Builder *builder = &translator->builder;
  for (; array->kind == TYPE_ARRAY; array = array->array.element) {
    Variable *variables[] = {array->array.low, array->array.high};
    Ordinal constants[] = {array->array.index->ordinal.low, array->array.index->ordinal.high};
    for (int i = 0; i < 2; i++)
      PUSH(builder->arena, *list,
           variables[i] ? make_variable(builder, span, variables[i])
                        : integer_of(translator, span, (int64_t)constants[i]));
  }
}

// A thunk that is passed on, or a function without parameters, needs no thunk round it.
static Expr *ready_thunk(Translator *translator, const Node *actual, Type *type) {
  const Symbol *symbol = bare_symbol(actual);
  if (symbol && symbol->variable && symbol->variable->type == type)
    return variable_of(translator, actual->span, symbol);
  Procedure *function =
      symbol && symbol->routine && symbol->routine->body ? symbol->routine->procedure : NULL;
  if (function && !function->signature.parameters.count &&
      function->signature.result == type->routine.signature.result)
    return make_routine(&translator->builder, actual->span, function, type);
  return NULL;
}

static Expr *thunk_argument(Translator *translator, Node *actual, Slot *slot, const char *formal) {
  Builder *builder = &translator->builder;
  Type *type = parameter_type(translator, slot);
  Expr *ready = ready_thunk(translator, actual, type);
  if (ready)
    return ready;
  if (!actual->thunks[0]) {
    Procedure *outer = builder->procedure;
    Procedure *thunk = actual->thunks[0] = start_thunk(translator, formal, actual->span, type);
    add_assignment(translator, thunk->body, make_variable(builder, actual->span, thunk->result),
                   passing_of(slot) == PASSING_VALUE_THUNK
                       ? translate_value(translator, actual, slot->shape.base)
                       : make_address(builder, place_of(translator, actual), thunk->result->type));
    builder->procedure = outer;
  }
  return make_routine(builder, actual->span, actual->thunks[0], type);
}

static Expr *reference_argument(Translator *translator, Node *actual, Base base) {
  if (is_exact_variable(actual, base))
    return place_of(translator, actual);
  Builder *builder = &translator->builder;
  Variable *copy = new_temporary(builder, "actual", translator->values[base]);
  Stmt *assignment = make_assign(builder, actual->span, make_variable(builder, actual->span, copy),
                                 translate_value(translator, actual, base));
  return make_sequence(builder, assignment, make_variable(builder, actual->span, copy));
}

static Expr *direct_argument(Translator *translator, Node *actual, Shape shape) {
  switch (shape.form) {
  case FORM_ARRAY: return variable_of(translator, actual->span, actual->symbol);
  case FORM_SWITCH: return switch_value(translator, actual->symbol, actual->span);
  case FORM_PROCEDURE: return procedure_value(translator, actual->symbol, actual->span);
  default: return translate_value(translator, actual, shape.base);
  }
}

static Expr *argument_for(Translator *translator, Node *actual, Slot *slot, const Symbol *formal) {
  switch (passing_of(slot)) {
  case PASSING_DIRECT: return direct_argument(translator, actual, slot->shape);
  case PASSING_REFERENCE: return reference_argument(translator, actual, slot->shape.base);
  case PASSING_DESCRIPTOR: return describe_actual(translator, actual, formal->name->text);
  default: return thunk_argument(translator, actual, slot, formal->name->text);
  }
}

static ExprList arguments_for(Translator *translator, const Node *call, const Family *family) {
  Builder *builder = &translator->builder;
  const Routine *callee = call->symbol->routine;
  ExprList arguments = {0};
  if (family->is_uneven)
    PUSH(builder->arena, arguments, integer_of(translator, call->span, call->operands.count));
  for (int i = 0; i < call->operands.count; i++) {
    Slot *slot = slot_at(family, i);
    Expr *argument =
        argument_for(translator, operand(call, i), slot,
                     callee ? callee->formals->symbols.items[i] : slot->formals.items[0]);
    PUSH(builder->arena, arguments, argument);
    add_bounds(translator, &arguments, argument->span, argument->type);
  }
  for (int i = call->operands.count; i < family->arity; i++)
    PUSH(builder->arena, arguments,
         make_variable(builder, call->span,
                       new_temporary(builder, "absent", translator->descriptor)));
  return arguments;
}

// None of the procedures that the formal may stand for takes so many parameters.
static Stmt *refuse_call(Translator *translator, const Node *call, const Family *family) {
  int count = call->operands.count;
  const char *message =
      PHRASE(translator, "'%s' is given %d parameter%s, but its actual procedure takes %s%d",
             call->name->text, count, count == 1 ? "" : "s", family->is_uneven ? "at most " : "",
             family->arity);
  return insist(translator, call->span,
                make_zero(&translator->builder, call->span, translator->values[BASE_BOOLEAN]),
                message, NULL);
}

Expr *translate_call(Translator *translator, const Node *node, Base wanted) {
  Builder *builder = &translator->builder;
  const Symbol *symbol = node->symbol;
  if (symbol->routine && !symbol->routine->body)
    return call_outside(translator, node);
  const Family *family = family_called(symbol);
  Stmt *checks = make_block(builder, node->span);
  if (symbol->shape.form == FORM_UNKNOWN)
    block_add(builder, checks,
              insist_on_shape(translator, symbol, node->span, (Shape){FORM_PROCEDURE, wanted}));
  if (!fits_family(family, node->operands.count)) {
    block_add(builder, checks, refuse_call(translator, node, family));
    return make_sequence(
        builder, checks,
        make_zero(builder, node->span, translator->values[wanted ? wanted : BASE_INTEGER]));
  }
  Expr *call =
      call_value(translator, node->span, procedure_value(translator, symbol, node->name_span),
                 arguments_for(translator, node, family));
  return make_sequence(builder, checks, convert_to(translator, call, wanted));
}
