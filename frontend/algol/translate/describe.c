// Makes the descriptor for an actual parameter.
#include "frontend/algol/check/check.h"
#include "frontend/algol/translate/translator.h"

void set_part(Translator *translator, Stmt *block, Variable *record, Part part, Expr *value) {
  Expr *target = part_of(translator, value->span, record, part);
  add_assignment(translator, block, target, make_wrap(&translator->builder, value, target->type));
}

static Expr *is_label_at_run_time(Translator *translator, const Node *unknown) {
  return binary(translator, OP_EQUAL, base_at_run_time(translator, unknown),
                integer_of(translator, unknown->span, BASE_LABEL));
}

static Stmt *give_variable(Translator *translator, const Node *actual, Variable *outcome) {
  Builder *builder = &translator->builder;
  Stmt *block = make_block(builder, actual->span);
  Expr *address, *number;
  if (actual->base == BASE_UNKNOWN) {
    address = locate_element(translator, block, actual, BASE_UNKNOWN);
    number = load_described(translator, actual->symbol->variable, address);
  } else {
    address = hold_value(
        builder, block,
        make_address(builder, place_of(translator, actual), translator->addresses[actual->base]));
    number = make_dereference(builder, actual->span, reuse(translator, address));
  }
  set_part(translator, block, outcome, OUTCOME_ADDRESS, address);
  set_part(translator, block, outcome, OUTCOME_NUMBER, convert_to(translator, number, BASE_REAL));
  return block;
}

static Stmt *give_value(Translator *translator, Node *actual, Variable *outcome, Base base) {
  Stmt *block = make_block(&translator->builder, actual->span);
  set_part(translator, block, outcome, base == BASE_LABEL ? OUTCOME_LABEL : OUTCOME_NUMBER,
           translate_value(translator, actual, base));
  return block;
}

static Procedure *thunk_for(Translator *translator, Node *actual, Shape shape, const char *formal) {
  if (actual->thunks[1])
    return actual->thunks[1];
  Builder *builder = &translator->builder;
  Procedure *outer = builder->procedure;
  Procedure *thunk =
      start_thunk(translator, formal, actual->span, translator->parts[DESCRIPTOR_THUNK]->type);
  Variable *outcome = thunk->signature.parameters.items[0];
  Stmt *label =
      shape.base >= BASE_LABEL ? give_value(translator, actual, outcome, BASE_LABEL) : NULL;
  Stmt *number = shape.base == BASE_LABEL ? NULL
                 : shape.form == FORM_VARIABLE
                     ? give_variable(translator, actual, outcome)
                     : give_value(translator, actual, outcome, BASE_UNKNOWN);
  if (shape.base == BASE_UNKNOWN) {
    block_add(
        builder, thunk->body,
        make_if(builder, actual->span, is_label_at_run_time(translator, actual), label, number));
  } else {
    block_add(builder, thunk->body, label);
    block_add(builder, thunk->body, number);
  }
  builder->procedure = outer;
  return actual->thunks[1] = thunk;
}

Expr *describe_array(Translator *translator, Stmt *block, Expr *descriptor, Shape shape,
                     ExprList bounds) {
  Builder *builder = &translator->builder;
  Span span = descriptor->span;
  Type *integer = translator->values[BASE_INTEGER];
  Type *index = type_subrange(builder->types, integer, (Range){0, bounds.count - 1}, 4);
  Variable *copy = new_temporary(builder, "bounds", type_array_of(builder->types, index, integer));
  for (int i = 0; i < bounds.count; i++)
    add_assignment(translator, block,
                   make_index(builder, span, make_variable(builder, span, copy),
                              integer_of(translator, span, i)),
                   bounds.items[i]);
  set_part(translator, block, descriptor->variable, DESCRIPTOR_SHAPE,
           shape_constant(translator, span, shape));
  set_part(translator, block, descriptor->variable, DESCRIPTOR_RANK,
           integer_of(translator, span, bounds.count / 2));
  Expr *first = make_index(builder, span, make_variable(builder, span, copy),
                           integer_of(translator, span, 0));
  return make_address(builder, first, translator->addresses[BASE_INTEGER]);
}

// A simple formal is no procedure, whatever its actual is, and an integer one rounds.
static void pass_on(Translator *translator, Stmt *block, Variable *copy, const Node *actual) {
  Builder *builder = &translator->builder;
  Span span = actual->span;
  add_assignment(translator, block, make_variable(builder, span, copy),
                 variable_of(translator, span, actual->symbol));
  Expr *shape = part_of(translator, span, copy, DESCRIPTOR_SHAPE);
  Expr *is_variable = binary(translator, OP_AND,
                             binary(translator, OP_GREATER_EQUAL, reuse(translator, shape),
                                    shape_constant(translator, span, (Shape){FORM_VARIABLE})),
                             binary(translator, OP_LESS, reuse(translator, shape),
                                    shape_constant(translator, span, (Shape){FORM_ARRAY})));
  set_part(
      translator, block, copy, DESCRIPTOR_SHAPE,
      make_conditional(builder, is_variable, shape,
                       shape_constant(translator, span, (Shape){FORM_EXPRESSION, actual->base})));
  if (actual->base == BASE_INTEGER)
    set_part(translator, block, copy, DESCRIPTOR_ROUNDS,
             make_ordinal(builder, span, builder->types->boolean, true));
}

// A formal procedure is an expression too only if its actual may be. A formal that is called by
// name is a variable only if it is passed as one.
static Shape shape_described(const Node *actual) {
  Shape shape = shape_of_actual(actual);
  if (shape.form == FORM_FUNCTION && !family_called(actual->symbol)->has_function)
    shape.form = FORM_PROCEDURE;
  if (shape.form == FORM_VARIABLE && !is_exact_variable(actual, shape.base))
    shape.form = FORM_EXPRESSION;
  return shape;
}

static Expr *shape_at_run_time(Translator *translator, const Node *actual, Shape shape) {
  Span span = actual->span;
  if (shape.base != BASE_UNKNOWN)
    return shape_constant(translator, span, shape);
  Expr *code =
      binary(translator, OP_ADD, integer_of(translator, span, shape_code((Shape){shape.form})),
             base_at_run_time(translator, actual));
  return make_conditional(
      &translator->builder, is_label_at_run_time(translator, actual),
      integer_of(translator, span, shape_code((Shape){FORM_EXPRESSION, BASE_LABEL})), code);
}

static void fill_descriptor(Translator *translator, Stmt *block, Variable *descriptor, Node *actual,
                            const char *formal) {
  Builder *builder = &translator->builder;
  Span span = actual->span;
  Shape shape = shape_described(actual);
  if (shape.form == FORM_ARRAY) {
    Expr *array = variable_of(translator, span, actual->symbol);
    ExprList bounds = {0};
    add_bounds(translator, &bounds, span, array->type);
    set_part(
        translator, block, descriptor, DESCRIPTOR_BOUNDS,
        describe_array(translator, block, make_variable(builder, span, descriptor), shape, bounds));
    set_part(translator, block, descriptor, DESCRIPTOR_ADDRESS,
             make_address(builder, array, builder->types->pointer));
    return;
  }
  set_part(translator, block, descriptor, DESCRIPTOR_SHAPE,
           shape_at_run_time(translator, actual, shape));
  if (shape.form >= FORM_SWITCH)
    set_part(translator, block, descriptor, DESCRIPTOR_PROCEDURE,
             shape.form == FORM_SWITCH ? switch_value(translator, actual->symbol, span)
                                       : procedure_value(translator, actual->symbol, span));
  if (shape.base == BASE_STRING)
    set_part(translator, block, descriptor, DESCRIPTOR_ADDRESS,
             translate_value(translator, actual, BASE_STRING));
  else if (is_simple(shape) || shape.form == FORM_FUNCTION)
    set_part(translator, block, descriptor, DESCRIPTOR_THUNK,
             make_routine(builder, span, thunk_for(translator, actual, shape, formal),
                          translator->parts[DESCRIPTOR_THUNK]->type));
}

Expr *describe_actual(Translator *translator, Node *actual, const char *formal) {
  Builder *builder = &translator->builder;
  const Symbol *symbol = bare_symbol(actual);
  bool has_one = symbol && symbol->passing == PASSING_DESCRIPTOR;
  if (has_one && !is_simple(symbol->shape))
    return variable_of(translator, actual->span, symbol);
  Stmt *block = make_block(builder, actual->span);
  Variable *descriptor = new_temporary(builder, "descriptor", translator->descriptor);
  if (has_one)
    pass_on(translator, block, descriptor, actual);
  else
    fill_descriptor(translator, block, descriptor, actual, formal);
  return make_sequence(builder, block, make_variable(builder, actual->span, descriptor));
}
