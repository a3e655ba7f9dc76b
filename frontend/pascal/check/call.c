#include "frontend/pascal/check/call.h"

#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/list.h"
#include "frontend/pascal/check/mode.h"
#include "frontend/pascal/check/routine_value.h"
#include "frontend/pascal/objects/member.h"

typedef struct {
  const Variable *parameter;
  Expr *value;
} Bound;

typedef struct {
  Parser *parser;
  LIST(Bound) bounds;      // waiting for their parameters' turn
  const Type *last_schema; // and the type that conformed to it
  const Type *last_actual;
  Stmt *afterwards;
} Passing;

static void pass_bound(Passing *passing, const Variable *parameter, Expr *value) {
  Builder *builder = &passing->parser->builder;
  PUSH(builder->arena, passing->bounds,
       (Bound){parameter, make_convert(builder, value, parameter->type)});
}

static Expr *unsuitable(Parser *parser, const Expr *argument, const Variable *parameter) {
  return error(parser, argument->span, "%sparameter '%s' must be %s, but '%s' is %s",
               needs_variable(parser, parameter) ? "var " : "", parameter->name,
               type_name(parser, parameter->type), quote(parser, argument),
               is_list(parser, argument) ? "another kind of list"
                                         : type_name(parser, argument->type));
}

static Expr *constant_as_array(Parser *parser, Expr *string, int first) {
  Types *types = parser->builder.types;
  Range bounds = {first, first + string->string.length - 1};
  string->type =
      type_array_of(types, type_subrange(types, types->int32, bounds, 4), types->character);
  return string;
}

static Expr *pass_conformant(Passing *passing, Expr *argument, const Variable *parameter) {
  Parser *parser = passing->parser;
  if (argument->kind == EXPR_STRING)
    constant_as_array(parser, argument, 1);
  const Type *actual = argument->type;
  if (parameter->type == passing->last_schema) { // 6.6.3.7.1
    if (!same_type(parser, actual, passing->last_actual) &&
        !(argument->kind == EXPR_STRING && actual->size == passing->last_actual->size))
      return error(parser, argument->span, "'%s' must have the type of the argument before it",
                   quote(parser, argument));
    return argument;
  }
  if (is_strict(parser) && parameter->mode == PASS_VALUE && has_dope_vector(actual)) // 6.6.3.7.2
    return error(parser, argument->span, "ISO Pascal cannot pass a conformant array on by value");
  passing->last_schema = parameter->type;
  passing->last_actual = actual;
  for (const Type *schema = parameter->type; has_dope_vector(schema);
       schema = schema->array.element, actual = actual->array.element) {
    pass_bound(passing, schema->array.low,
               make_low_bound(&parser->builder, argument->span, actual));
    pass_bound(passing, schema->array.high,
               make_high_bound(&parser->builder, argument->span, actual));
  }
  return argument;
}

static Expr *pass_open(Passing *passing, Expr *argument, const Variable *parameter) {
  Parser *parser = passing->parser;
  Builder *builder = &parser->builder;
  Span span = argument->span;
  Type *element = parameter->type->array.element;
  if (argument->kind == EXPR_STRING && is_char_array(parameter->type))
    constant_as_array(parser, argument, 0);
  else if (is_list(parser, argument))
    argument =
        list_as_array(parser, argument, counted_array_type(parser, element, argument->parts.count));
  Expr *one = make_ordinal(builder, span, builder->types->int64, 1);
  Expr *count = one;
  bool is_element = same_type(parser, argument->type, element);
  if (argument->type->kind == TYPE_ARRAY && !is_element) {
    count = make_count(builder, span, argument->type);
  } else if (!is_element) {
    Stmt *block = make_block(builder, span);
    // A const or value parameter sees the elements even if the callee replaces the array.
    Expr *array = takes_place(parameter) ? hold_place(builder, block, argument)
                                         : hold_value(builder, block, argument);
    count = make_unary(builder, span, OP_LENGTH, copy_of(parser, array), one->type);
    Expr *first =
        make_index(builder, span, array,
                   make_ordinal(builder, span, one->type, array->type->kind == TYPE_STRING));
    first->checks = 0;
    argument = make_sequence(builder, block, first);
    if (!takes_place(parameter) && array->kind == EXPR_VARIABLE)
      block_add(builder, passing->afterwards,
                make_assign(builder, span, copy_of(parser, array),
                            make_zero(builder, span, array->type)));
  }
  Expr *high = make_binary(builder, span, OP_SUBTRACT, count, copy_of(parser, one));
  high->checks = 0;
  pass_bound(passing, parameter->type->array.high, high);
  return argument;
}

// ISO 7185 6.6.3.3
static Expr *check_iso_reference(Parser *parser, Expr *argument) {
  if (argument->kind == EXPR_FIELD && argument->field.field->selects)
    return error(parser, argument->span, "a tag field cannot be passed to a var parameter");
  const Expr *whole = argument->kind == EXPR_SEQUENCE ? NULL : enclosing_place(argument);
  for (; whole; whole = enclosing_place(whole))
    if (whole->type->packed)
      return error(parser, argument->span,
                   "a component of a packed variable cannot be passed to a var parameter");
  return argument;
}

// A variable of another type, such as a shorter string that the callee could overrun.
static Expr *pass_through_copy(Passing *passing, Expr *argument, Type *type) {
  Parser *parser = passing->parser;
  Builder *builder = &parser->builder;
  Span span = argument->span;
  Stmt *block = make_block(builder, span);
  Expr *place = hold_place(builder, block, argument);
  Expr *copy = hold_copy(parser, block, convert(parser, copy_of(parser, place), type, span));
  block_add(builder, passing->afterwards,
            check_assignment(parser, span, place, copy_of(parser, copy)));
  return make_sequence(builder, block, copy);
}

static Expr *pass_reference(Passing *passing, Expr *argument, const Variable *parameter) {
  Parser *parser = passing->parser;
  Builder *builder = &parser->builder;
  Type *formal = parameter->type;
  if (reference_cost(parser, argument->type, formal) == NO_CONVERSION)
    return unsuitable(parser, argument, parameter);
  if (formal->kind == TYPE_SHORT_STRING && formal->size != argument->type->size)
    return pass_through_copy(passing, argument, formal);
  if (parameter->is_out && formal->counted && !formal->holds_file) {
    Stmt *block = make_block(builder, argument->span);
    argument = hold_place(builder, block, argument);
    block_add(builder, block,
              make_assign(builder, argument->span, copy_of(parser, argument),
                          make_zero(builder, argument->span, argument->type)));
    argument = make_sequence(builder, block, argument);
  }
  return formal->kind == TYPE_POINTER || formal->kind == TYPE_RECORD
             ? make_reinterpret(builder, argument, formal)
             : argument;
}

static Expr *in_temporary(Parser *parser, Expr *value) {
  Stmt *block = make_block(&parser->builder, value->span);
  return make_sequence(&parser->builder, block, hold_copy(parser, block, value));
}

// Copy-restore, and the reference that --pass chooses, take any argument that a value would.
static Expr *pass_place(Passing *passing, Expr *argument, const Variable *parameter) {
  Parser *parser = passing->parser;
  Type *formal = parameter->type;
  if (is_changeable(parser, argument)) {
    Variable *variable = root_variable(argument);
    if (variable)
      notes_of(parser, variable)->may_be_set = true;
    if (same_type(parser, argument->type, formal))
      return argument;
    if (conversion_cost(parser, argument, formal) != NO_CONVERSION &&
        conversion_cost(parser, make_zero(&parser->builder, argument->span, formal),
                        argument->type) != NO_CONVERSION)
      return pass_through_copy(passing, argument, formal);
  }
  return in_temporary(parser, convert(parser, argument, formal, parameter->span));
}

static Expr *pass_array(Passing *passing, Expr *argument, const Variable *parameter) {
  Parser *parser = passing->parser;
  if (array_argument_cost(parser, argument, parameter->type) == NO_CONVERSION)
    return unsuitable(parser, argument, parameter);
  argument =
      (is_open_array(parameter->type) ? pass_open : pass_conformant)(passing, argument, parameter);
  return takes_place(parameter) && !is_place(argument) ? in_temporary(parser, argument) : argument;
}

static Expr *pass(Passing *passing, Expr *argument, const Variable *parameter) {
  Parser *parser = passing->parser;
  Type *formal = declared_type(parameter);
  if (needs_variable(parser, parameter)) {
    argument = need_variable(parser, argument);
    if (is_strict(parser))
      argument = check_iso_reference(parser, argument);
  }
  if (is_error(argument) || formal->kind == TYPE_ERROR)
    return make_error(&parser->builder, argument->span);
  if (formal->kind == TYPE_VOID) {
    if (argument->kind == EXPR_STRING)
      return constant_as_array(parser, argument, 0);
    return is_place(argument) ? argument : need_value(parser, argument);
  }
  if (has_dope_vector(formal))
    return pass_array(passing, argument, parameter);
  if (parameter->mode == PASS_NAME)
    return pass_by_name(parser, argument, parameter);
  if (takes_place(parameter))
    return (needs_variable(parser, parameter) ? pass_reference : pass_place)(passing, argument,
                                                                             parameter);
  return convert(parser, argument, formal, parameter->span);
}

static Expr *wrong_count(Parser *parser, const Expr *call, const char *name, int given) {
  int count = 0;
  while (written_parameter(parser, call_signature(call), count))
    count++;
  Expr *result = error(parser, call->span, "'%s' takes %d argument%s, but is given %d", name, count,
                       count == 1 ? "" : "s", given);
  if (call->call.procedure && !call->call.procedure->in_library)
    note(parser, call->call.procedure->span, "it is declared here");
  return result;
}

Expr *pass_arguments(Parser *parser, Expr *call, const char *name, Expr *self, ExprList arguments) {
  Builder *builder = &parser->builder;
  const Signature *signature = call_signature(call);
  if (!takes_count(parser, signature, arguments.count))
    return parser->quiet_tokens ? make_error(builder, call->span)
                                : wrong_count(parser, call, name, arguments.count);
  Passing passing = {.parser = parser, .afterwards = make_block(builder, call->span)};
  int position = 0;
  FOR_EACH (parameter, signature->parameters) {
    Expr *argument = NULL;
    if (notes_of(parser, *parameter)->is_self) {
      argument = self;
    } else if (!(*parameter)->is_bound) {
      argument = position < arguments.count ? arguments.items[position++]
                                            : copy_of(parser, (*parameter)->initial);
      argument = pass(&passing, argument, *parameter);
    }
    FOR_EACH (bound, passing.bounds)
      argument = bound->parameter == *parameter ? bound->value : argument;
    PUSH(builder->arena, call->call.arguments,
         argument ? argument : make_error(builder, call->span));
  }
  if (!passing.afterwards->block.count)
    return call;
  Stmt *block = make_block(builder, call->span);
  Expr *result = make_zero(builder, call->span, call->type);
  if (call->type->kind == TYPE_VOID)
    block_add(builder, block, make_evaluate(builder, call));
  else
    result = hold_value(builder, block, call);
  block_add(builder, block, passing.afterwards);
  return make_sequence(builder, block, result);
}

Expr *call_procedure(Parser *parser, Span span, Procedure *procedure, Expr *self,
                     ExprList arguments) {
  if (procedure->signature.is_variadic)
    procedure = variadic_instance(parser, procedure, &arguments);
  Expr *call = make_call(&parser->builder, span, procedure, (ExprList){0});
  if (!procedure->checks_io)
    call->checks = without_check(call->checks, CHECK_IO);
  return pass_arguments(parser, call, procedure->name, self, arguments);
}

Expr *check_call(Parser *parser, Span span, const Symbol *routine, ExprList arguments) {
  routine = choose_overload(parser, span, candidates_for(parser, routine), arguments);
  return routine ? call_procedure(parser, span, routine->routine.procedure, NULL, arguments)
                 : make_error(&parser->builder, span);
}

Expr *check_value_call(Parser *parser, Span span, Expr *value, ExprList arguments) {
  if (is_method_pointer(value->type))
    return call_method_pointer(parser, span, value, arguments);
  Expr *call = make_value_call(&parser->builder, span, value, (ExprList){0});
  return pass_arguments(parser, call, quote(parser, value), NULL, arguments);
}
