#include "frontend/pascal/check/mode.h"

#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/flow.h"
#include "frontend/pascal/syntax/unit.h"

static Type *thunk_type(Parser *parser, Type *type) {
  Builder *builder = &parser->builder;
  Signature signature = {.result = type_plain_pointer_to(parser->builder.types, type)};
  PUSH(builder->arena, signature.parameters,
       new_variable(builder, "assigning", (Span){0}, builder->types->boolean, STORAGE_PARAMETER));
  return type_routine(builder->types, signature, ROUTINE_NESTED);
}

Type *declared_type(const Variable *parameter) {
  return parameter->mode == PASS_NAME ? parameter->type->routine.signature.result->pointer.target
                                      : parameter->type;
}

PassMode declared_mode(Parser *parser, const Variable *parameter) {
  const VariableNotes *notes = notes_of(parser, parameter);
  return notes->is_unmarked ? PASS_VALUE : notes->is_constref ? PASS_CONSTANT : parameter->mode;
}

// An array with run-time bounds has no thunk: it is its own dope vector.
void set_mode(Parser *parser, Variable *parameter, PassMode mode) {
  Type *type = declared_type(parameter);
  parameter->mode = mode == PASS_NAME && has_dope_vector(type) ? PASS_REFERENCE : mode;
  parameter->type = parameter->mode == PASS_NAME ? thunk_type(parser, type) : type;
}

void settle_modes(Parser *parser, Signature *signature) {
  static const PassMode modes[] = {[UNMARKED_VALUE] = PASS_VALUE,
                                   [UNMARKED_REFERENCE] = PASS_REFERENCE,
                                   [UNMARKED_COPY_RESTORE] = PASS_COPY_RESTORE,
                                   [UNMARKED_NAME] = PASS_NAME};
  bool is_spared = signature->follows_c || parser->unit->in_library;
  FOR_EACH (parameter, signature->parameters) {
    VariableNotes *notes = notes_of(parser, *parameter);
    if (notes->is_unmarked) {
      set_mode(parser, *parameter,
               is_spared ? PASS_VALUE : modes[parser->pascal->settings->unmarked]);
    } else if (signature->follows_c && notes->is_constref) {
      (*parameter)->mode = PASS_REFERENCE;
      notes->is_read_only = true;
    } else if (signature->follows_c && (*parameter)->mode == PASS_NAME) {
      error(parser, (*parameter)->span,
            "C has no name parameters, so a cdecl routine cannot have one");
    }
  }
}

Expr *use_variable(Parser *parser, Span span, Variable *variable) {
  Builder *builder = &parser->builder;
  Expr *value = make_variable(builder, span, variable);
  if (variable->mode != PASS_NAME)
    return value;
  Expr *call = make_value_call(builder, span, value, (ExprList){0});
  PUSH(builder->arena, call->call.arguments,
       make_ordinal(builder, span, builder->types->boolean, false));
  Expr *place = make_dereference(builder, span, call);
  place->checks = call->checks = 0;
  return place;
}

Expr *thunk_call_in(Expr *place) {
  place = owning_place(place);
  if (place->kind != EXPR_DEREFERENCE || place->left->kind != EXPR_CALL)
    return NULL;
  const Expr *callee = place->left->call.value;
  return callee && callee->kind == EXPR_VARIABLE && callee->variable->mode == PASS_NAME
             ? place->left
             : NULL;
}

static const char *why_fixed(Parser *parser, Expr *argument, const Variable *parameter) {
  Arena *arena = parser->builder.arena;
  if (!is_changeable(parser, argument))
    return "is not a variable";
  return arena_format(arena, "is %s, not %s", type_name(parser, argument->type),
                      type_name(parser, declared_type(parameter)));
}

// Evaluates an argument that cannot be assigned to, into a temporary of the caller.
static Expr *evaluate_in_caller(Parser *parser, Stmt *block, Expr *argument,
                                const Variable *parameter, Expr *assigning) {
  Builder *builder = &parser->builder;
  Span span = argument->span;
  block_add(
      builder, block,
      require_always(builder, span, make_not(builder, span, assigning), NEST_ERROR_ACCESS,
                     arena_format(builder->arena,
                                  "cannot assign to the name parameter '%s': its argument, %s, %s",
                                  parameter->name, quote(parser, argument),
                                  why_fixed(parser, argument, parameter)),
                     NULL));
  return hold_copy(parser, block,
                   convert(parser, argument, declared_type(parameter), parameter->span));
}

Expr *pass_by_name(Parser *parser, Expr *argument, const Variable *parameter) {
  Span span = argument->span;
  bool is_variable = is_changeable(parser, argument) &&
                     same_type(parser, argument->type, declared_type(parameter));
  Expr *inner = is_variable ? thunk_call_in(argument) : NULL;
  if (inner && argument->kind == EXPR_DEREFERENCE)
    return inner->call.value; // a name parameter is passed on as it is
  Builder builder = parser->builder;
  Procedure *thunk = builder.procedure =
      new_procedure(&builder, arena_format(builder.arena, "%s.thunk", parameter->name), span);
  thunk->is_thunk = thunk->is_anonymous = true;
  Variable *assigning =
      new_variable(&builder, "assigning", span, builder.types->boolean, STORAGE_PARAMETER);
  PUSH(builder.arena, thunk->signature.parameters, assigning);
  Type *address = thunk->signature.result = parameter->type->routine.signature.result;
  thunk->result = new_variable(&builder, "result", span, address, STORAGE_RESULT);
  thunk->body = make_block(&builder, span);
  if (inner)
    inner->call.arguments.items[0] = make_variable(&builder, span, assigning);
  else if (!is_variable)
    argument = evaluate_in_caller(parser, thunk->body, argument, parameter,
                                  make_variable(&builder, span, assigning));
  else if (root_variable(argument))
    notes_of(parser, root_variable(argument))->may_be_set = true;
  block_add(&builder, thunk->body,
            make_assign(&builder, span, make_variable(&builder, span, thunk->result),
                        make_address(&builder, argument, address)));
  if (!parser->pascal->diagnostics.errors)
    check_flow(parser, thunk);
  return make_routine(&builder, span, thunk, parameter->type);
}
