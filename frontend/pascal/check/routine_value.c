#include "frontend/pascal/check/routine_value.h"

#include "frontend/pascal/check/call.h"
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/list.h"
#include "frontend/pascal/check/mode.h"

// ---- Forwarders ----

// The type of a parameter, with the copies of its bounds in their place.
static Type *with_copied_bounds(Parser *parser, Type *type, VariableList model,
                                VariableList copies) {
  if (!has_dope_vector(type))
    return type;
  Type *copy = type_copy(parser->builder.types, type);
  copy->array.element = with_copied_bounds(parser, type->array.element, model, copies);
  for (int i = 0; i < model.count; i++) {
    if (model.items[i] == type->array.low)
      copy->array.low = copies.items[i];
    if (model.items[i] == type->array.high)
      copy->array.high = copies.items[i];
  }
  return copy;
}

// Makes current a new procedure with a signature like the model's.
static Procedure *open_forwarder(Parser *parser, Span span, const char *name, Procedure *parent,
                                 const Signature *model) {
  Builder *builder = &parser->builder;
  builder->procedure = parent;
  Procedure *forwarder = builder->procedure = new_procedure(builder, name, span);
  forwarder->signature = (Signature){.result = model->result, .follows_c = model->follows_c};
  VariableList *copies = &forwarder->signature.parameters;
  FOR_EACH (parameter, model->parameters) {
    Variable *copy =
        new_variable(builder, (*parameter)->name, span, (*parameter)->type, STORAGE_PARAMETER);
    copy->mode = (*parameter)->mode;
    copy->is_bound = (*parameter)->is_bound;
    *notes_of(parser, copy) = *notes_of(parser, *parameter);
    PUSH(builder->arena, *copies, copy);
  }
  FOR_EACH (copy, *copies)
    (*copy)->type = with_copied_bounds(parser, (*copy)->type, model->parameters, *copies);
  if (model->follows_c)
    settle_modes(parser, &forwarder->signature);
  if (model->result->kind != TYPE_VOID)
    forwarder->result = new_variable(builder, "result", span, model->result, STORAGE_RESULT);
  return forwarder;
}

// A procedure like `model` that passes its parameters to `procedure`, or if that is null to the
// value of a temporary of the current procedure.
static Procedure *make_forwarder(Parser *parser, Span span, const Signature *model,
                                 Procedure *procedure, Expr *value) {
  Builder *builder = &parser->builder;
  Procedure *outer = builder->procedure;
  Procedure *forwarder = open_forwarder(parser, span, procedure ? procedure->name : "forwarder",
                                        procedure ? procedure->parent : outer, model);
  forwarder->is_anonymous = !procedure || procedure->is_anonymous;
  ExprList arguments = {0};
  Expr *self = NULL;
  FOR_EACH (parameter, forwarder->signature.parameters)
    if (notes_of(parser, *parameter)->is_self)
      self = make_variable(builder, span, *parameter);
    else if (!(*parameter)->is_bound)
      PUSH(builder->arena, arguments, use_variable(parser, span, *parameter));
  if (self && procedure) {
    self->variable->type = self->type = procedure->signature.parameters.items[0]->type;
    self->variable->mode = procedure->signature.parameters.items[0]->mode;
  }
  Expr *call = procedure ? call_procedure(parser, span, procedure, self, arguments)
                         : check_value_call(parser, span, value, arguments);
  forwarder->body =
      forwarder->result
          ? make_assign(builder, span, make_variable(builder, span, forwarder->result), call)
          : as_statement(parser, call);
  builder->procedure = outer;
  return forwarder;
}

bool same_modes(Parser *parser, const Signature *a, const Signature *b) {
  VariableList lefts = written_parameters(parser, a);
  VariableList rights = written_parameters(parser, b);
  for (int i = 0; i < lefts.count; i++)
    if (lefts.items[i]->mode != rights.items[i]->mode)
      return false;
  return true;
}

Procedure *with_modes_of(Parser *parser, Procedure *procedure, const Signature *model) {
  return same_modes(parser, &procedure->signature, model)
             ? procedure
             : make_forwarder(parser, procedure->span, model, procedure, NULL);
}

Procedure *c_entry_to(Parser *parser, Procedure *procedure) {
  Signature model = procedure->signature;
  model.follows_c = true;
  return make_forwarder(parser, procedure->span, &model, procedure, NULL);
}

// ---- Values ----

Expr *value_of_procedure(Parser *parser, Span span, Procedure *procedure) {
  RoutineKind kind = procedure->is_anonymous ? ROUTINE_CLOSURE
                     : procedure->depth > 2  ? ROUTINE_NESTED
                                             : ROUTINE_PLAIN;
  return make_routine(&parser->builder, span, procedure,
                      type_routine(parser->builder.types, procedure->signature, kind));
}

const Symbol *overload_for_value(Parser *parser, Candidates candidates, const Type *wanted) {
  const Signature *signature = signature_of(wanted);
  FOR_EACH (candidate, candidates)
    if (signature && same_signature(parser, &(*candidate)->routine.procedure->signature, signature))
      return *candidate;
  return candidates.items[0];
}

// The runtime's routines are not called as Pascal's are, so a value of one is a forwarder.
Expr *routine_value(Parser *parser, Span span, const Symbol *routine, const Type *wanted) {
  Procedure *procedure =
      overload_for_value(parser, candidates_for(parser, routine), wanted)->routine.procedure;
  if (procedure->symbol && !procedure->signature.follows_c)
    procedure = make_forwarder(parser, span, &procedure->signature, procedure, NULL);
  return value_of_procedure(parser, span, procedure);
}

int routine_cost(Parser *parser, const Expr *value, const Type *to) {
  const Type *from = value->type;
  RoutineKind kind = to->routine.kind;
  if (from->kind == TYPE_POINTER && from->pointer.target->kind == TYPE_VOID)
    return !is_strict(parser) && (from == parser->pascal->nil || kind == ROUTINE_PLAIN)
               ? LAST_RESORT
               : NO_CONVERSION;
  if (!signature_of(from) || !same_signature(parser, signature_of(from), &to->routine.signature))
    return NO_CONVERSION;
  if (from->kind != TYPE_ROUTINE) // a method pointer
    return kind == ROUTINE_PLAIN ? NO_CONVERSION : NARROW;
  if (from->routine.kind == kind)
    return same_modes(parser, &from->routine.signature, &to->routine.signature) ||
                   kind != ROUTINE_PLAIN || value->kind == EXPR_ROUTINE
               ? ALIKE
               : NO_CONVERSION;
  bool may_dangle = from->routine.kind == ROUTINE_NESTED && value->kind != EXPR_ROUTINE;
  return kind == ROUTINE_PLAIN || may_dangle ? NO_CONVERSION : WIDEN;
}

// A routine value of another kind is kept in a temporary, and called from an anonymous routine.
static Expr *enclose(Parser *parser, Expr *value, Type *type) {
  Builder *builder = &parser->builder;
  Span span = value->span;
  Stmt *block = make_block(builder, span);
  Expr *held = hold_copy(parser, block, value);
  Expr *routine = value_of_procedure(
      parser, span,
      make_forwarder(parser, span, &type->routine.signature, NULL, copy_of(parser, held)));
  routine->type = type;
  return make_sequence(builder, block,
                       make_conditional(builder, is_assigned(parser, span, held), routine,
                                        make_zero(builder, span, type)));
}

Expr *convert_routine(Parser *parser, Expr *value, Type *type) {
  const Type *from = value->type;
  const Signature *signature = &type->routine.signature;
  if (value->kind == EXPR_ROUTINE) {
    value->routine = with_modes_of(parser, value->routine, signature);
    value->type = type;
    return value;
  }
  bool is_direct =
      from->kind == TYPE_POINTER ||
      (from->kind == TYPE_ROUTINE && same_modes(parser, &from->routine.signature, signature) &&
       (from->routine.kind == type->routine.kind ||
        (from->routine.kind == ROUTINE_PLAIN && type->routine.kind == ROUTINE_NESTED)));
  return is_direct ? make_convert(&parser->builder, value, type) : enclose(parser, value, type);
}

// ---- C's variable arguments ----

static Type *promoted_type(Parser *parser, const Expr *argument) {
  Types *types = parser->builder.types;
  Type *type = argument->type;
  if (is_ordinal(type) && type->size < 4)
    return types->int32;
  if (type->kind == TYPE_REAL)
    return type->real == REAL_EXTENDED && !is_constant(argument) ? type : types->real64;
  return is_stringlike(type) ? type_pointer_to(types, types->character) : type;
}

static Expr *promoted(Parser *parser, Expr *argument) {
  argument = need_value(parser, argument);
  Type *type = promoted_type(parser, argument);
  if (is_ordinal(argument->type))
    return make_wrap(&parser->builder, argument, type);
  if (argument->type->kind == TYPE_SHORT_STRING)
    return error(parser, argument->span, "C cannot take a short string; make '%s' an ansistring",
                 quote(parser, argument));
  return argument->type->kind == TYPE_STRING ? make_convert(&parser->builder, argument, type)
                                             : convert(parser, argument, type, (Span){0});
}

Procedure *variadic_instance(Parser *parser, const Procedure *routine, ExprList *arguments) {
  Builder *builder = &parser->builder;
  Procedure *outer = builder->procedure;
  Procedure *instance =
      open_forwarder(parser, routine->span, routine->name, routine->parent, &routine->signature);
  Signature *signature = &instance->signature;
  instance->symbol = routine->symbol;
  signature->is_variadic = true;
  signature->fixed_count = signature->parameters.count;
  if (arguments->count == signature->fixed_count + 1 && is_list(parser, LAST(*arguments))) {
    const Expr *list = arguments->items[--arguments->count];
    FOR_EACH (part, list->parts)
      PUSH(builder->arena, *arguments, *part);
  }
  for (int i = signature->fixed_count; i < arguments->count; i++) {
    const Expr *argument = arguments->items[i] = promoted(parser, arguments->items[i]);
    PUSH(builder->arena, signature->parameters,
         new_variable(builder, "more", argument->span, argument->type, STORAGE_PARAMETER));
  }
  builder->procedure = outer;
  return instance;
}
