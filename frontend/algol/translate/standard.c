// Calls of what is not written in ALGOL: the standard procedures, powers, and procedures in C.
#include "frontend/algol/check/standard.h"
#include "frontend/algol/check/check.h"
#include "frontend/algol/translate/translator.h"

// 3.3.4.3
Expr *translate_power(Translator *translator, const Node *node) {
  Builder *builder = &translator->builder;
  Node *exponent = operand(node, 1);
  Span span = node->span;
  Expr *left = translate_value(translator, operand(node, 0), node->base);
  Expr *right = translate_number(translator, exponent);
  if (right->kind == EXPR_ORDINAL && right->ordinal == 2) {
    Stmt *block = make_block(builder, span);
    left = hold_value(builder, block, left);
    return make_sequence(
        builder, block,
        combine_numbers(translator, span, OP_MULTIPLY, left, reuse(translator, left)));
  }
  if (node->base == BASE_INTEGER) {
    Expr *is_checked = make_ordinal(builder, span, builder->types->boolean,
                                    has_check(builder->checks, CHECK_OVERFLOW));
    return call_external(translator, span, "nest_algol_expi", left->type,
                         ARGUMENTS(translator, left, right, is_checked));
  }
  const char *symbol = exponent->base == BASE_INTEGER                       ? "nest_algol_expn"
                       : exponent->base == BASE_REAL && !exponent->is_vague ? "nest_algol_expr"
                                                                            : "nest_algol_power";
  return make_finite(builder, call_external(translator, span, symbol, left->type,
                                            ARGUMENTS(translator, left, right)));
}

// ---- Standard procedures ----

static Expr *sign_of(Translator *translator, Span span, Expr *number) {
  Builder *builder = &translator->builder;
  Stmt *block = make_block(builder, span);
  number = hold_value(builder, block, number);
  Expr *sides[2];
  for (int i = 0; i < 2; i++)
    sides[i] = make_wrap(builder,
                         binary(translator, i ? OP_LESS : OP_GREATER, reuse(translator, number),
                                make_zero(builder, span, number->type)),
                         translator->values[BASE_INTEGER]);
  return make_sequence(builder, block, make_binary(builder, span, OP_SUBTRACT, sides[0], sides[1]));
}

static Expr *positive(Translator *translator, Span span, Expr *number) {
  Builder *builder = &translator->builder;
  Stmt *block = make_block(builder, span);
  number = hold_value(builder, block, number);
  block_add(builder, block,
            make_require(builder, span, CHECK_REAL,
                         binary(translator, OP_GREATER, reuse(translator, number),
                                real_of(translator, span, 0)),
                         NEST_ERROR_REAL_INVALID, "ln takes a positive number, but is given " SHOW,
                         reuse(translator, number)));
  return make_sequence(builder, block, number);
}

static Expr *call_input(Translator *translator, const Node *node, ExprList arguments) {
  const Routine *routine = node->symbol->routine;
  Base base = LAST(routine->formals->symbols)->shape.base;
  Expr *value = call_external(translator, node->span, routine->standard->symbol,
                              translator->values[base], arguments);
  Stmt *assignment =
      assign_to(translator, node->span, (NodeList){&LAST(node->operands), 1}, value, base, NULL);
  return make_sequence(&translator->builder, assignment, integer_of(translator, node->span, 0));
}

static Expr *call_standard(Translator *translator, const Node *node) {
  Builder *builder = &translator->builder;
  const Standard *standard = node->symbol->routine->standard;
  Type *result = translator->values[standard->result];
  Span span = node->span;
  ExprList arguments = {0};
  for (int i = 0; i < node->operands.count - (standard->kind == STANDARD_INPUT); i++)
    PUSH(builder->arena, arguments,
         translate_value(translator, operand(node, i), standard->formals[i].base));
  switch (standard->kind) {
  case STANDARD_CONSTANT:
    return standard->result == BASE_REAL ? real_of(translator, span, standard->value)
                                         : integer_of(translator, span, (int64_t)standard->value);
  case STANDARD_INPUT: return call_input(translator, node, arguments);
  case STANDARD_ABS: return make_unary(builder, span, OP_ABSOLUTE, LAST(arguments), result);
  case STANDARD_ENTIER: return make_unary(builder, span, OP_FLOOR, LAST(arguments), result);
  case STANDARD_SQRT: return make_unary(builder, span, OP_SQUARE_ROOT, LAST(arguments), result);
  case STANDARD_SIGN: return sign_of(translator, span, LAST(arguments));
  case STANDARD_LN: LAST(arguments) = positive(translator, span, LAST(arguments)); break;
  default: break;
  }
  Expr *call = call_external(translator, span, standard->symbol, result, arguments);
  return standard->kind == STANDARD_EXP ? make_finite(builder, call) : call;
}

// ---- Procedures in C ----

static Procedure *c_procedure(Translator *translator, Routine *routine) {
  if (routine->procedure)
    return routine->procedure;
  const Symbol *symbol = routine->symbol;
  Builder builder = builder_for(translator->builder.program, translator->builder.program->main);
  Procedure *procedure = builder.procedure =
      new_procedure(&builder, symbol->name->text, symbol->span);
  procedure->symbol = procedure->name;
  procedure->signature =
      (Signature){.result = translator->values[symbol->shape.base], .follows_c = true};
  FOR_EACH (item, routine->formals->symbols) {
    const Symbol *formal = *item;
    bool is_array = formal->shape.form == FORM_ARRAY;
    Variable *parameter =
        new_variable(&builder, formal->name->text, formal->span,
                     is_array ? builder.types->pointer : translator->values[formal->shape.base],
                     STORAGE_PARAMETER);
    parameter->mode =
        formal->shape.form == FORM_VARIABLE && !formal->by_value ? PASS_REFERENCE : PASS_VALUE;
    PUSH(builder.arena, procedure->signature.parameters, parameter);
  }
  return routine->procedure = procedure;
}

// C gets a copy unless the actual is a variable of the right type, and a change is assigned after.
static Expr *c_reference(Translator *translator, Node **actual, Base base, Stmt *afterwards) {
  if (is_exact_variable(*actual, base)) {
    (*actual)->symbol->changed_at = ++translator->clock;
    return place_of(translator, *actual);
  }
  Builder *builder = &translator->builder;
  Span span = (*actual)->span;
  Stmt *block = make_block(builder, span);
  Expr *before = hold_value(builder, block, translate_value(translator, *actual, base));
  Expr *copy = make_variable(builder, span, new_temporary(builder, "actual", before->type));
  add_assignment(translator, block, reuse(translator, copy), before);
  Form form = shape_of_actual(*actual).form;
  if (form == FORM_VARIABLE || form == FORM_UNKNOWN)
    block_add(
        builder, afterwards,
        make_if(
            builder, span,
            binary(translator, OP_NOT_EQUAL, reuse(translator, copy), reuse(translator, before)),
            assign_to(translator, span, (NodeList){actual, 1}, reuse(translator, copy), base, NULL),
            NULL));
  return make_sequence(builder, block, copy);
}

static Expr *c_array(Translator *translator, const Node *actual, Shape shape) {
  Builder *builder = &translator->builder;
  const Symbol *array = actual->symbol;
  Span span = actual->span;
  if (array->passing != PASSING_DESCRIPTOR)
    return make_address(builder, variable_of(translator, span, array), builder->types->pointer);
  Stmt *check = insist(translator, span,
                       binary(translator, OP_EQUAL,
                              part_of(translator, span, array->variable, DESCRIPTOR_SHAPE),
                              shape_constant(translator, span, shape)),
                       PHRASE(translator, "C takes %s here, but '%s' is " SHOW,
                              shape_text(builder->arena, shape), array->name->text),
                       part_of(translator, span, array->variable, DESCRIPTOR_SHAPE));
  return make_sequence(builder, check,
                       part_of(translator, span, array->variable, DESCRIPTOR_ADDRESS));
}

static Expr *c_argument(Translator *translator, Node **actual, const Symbol *formal,
                        Stmt *afterwards) {
  Base base = formal->shape.base;
  if (formal->shape.form == FORM_ARRAY)
    return c_array(translator, *actual, formal->shape);
  if (base != BASE_STRING && !formal->by_value)
    return c_reference(translator, actual, base, afterwards);
  return translate_value(translator, *actual, base);
}

Expr *call_outside(Translator *translator, const Node *node) {
  Builder *builder = &translator->builder;
  Routine *routine = node->symbol->routine;
  if (routine->standard)
    return call_standard(translator, node);
  Stmt *afterwards = make_block(builder, node->span);
  ExprList arguments = {0};
  for (int i = 0; i < node->operands.count; i++)
    PUSH(builder->arena, arguments,
         c_argument(translator, &node->operands.items[i], routine->formals->symbols.items[i],
                    afterwards));
  translator->last_call = ++translator->clock;
  Expr *call = make_call(builder, node->span, c_procedure(translator, routine), arguments);
  if (!afterwards->block.count)
    return call;
  Stmt *block = make_block(builder, node->span);
  bool has_value = call->type->kind != TYPE_VOID;
  Expr *value =
      has_value ? hold_value(builder, block, call) : integer_of(translator, node->span, 0);
  block_add(builder, block, has_value ? NULL : make_evaluate(builder, call));
  block_add(builder, block, afterwards);
  return make_sequence(builder, block, value);
}
