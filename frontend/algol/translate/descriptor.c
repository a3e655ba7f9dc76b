// What a procedure does with a formal that has a descriptor.
#include "frontend/algol/translate/translator.h"

Expr *part_of(Translator *translator, Span span, Variable *record, Part part) {
  Builder *builder = &translator->builder;
  return make_field(builder, span, make_variable(builder, span, record), translator->parts[part]);
}

Expr *shape_constant(Translator *translator, Span span, Shape shape) {
  return make_ordinal(&translator->builder, span, translator->parts[DESCRIPTOR_SHAPE]->type,
                      shape_code(shape));
}

static Expr *base_in(Translator *translator, Span span, Variable *descriptor) {
  Expr *code =
      make_wrap(&translator->builder, part_of(translator, span, descriptor, DESCRIPTOR_SHAPE),
                translator->values[BASE_INTEGER]);
  return binary(translator, OP_REMAINDER, code, integer_of(translator, span, BASE_COUNT));
}

Expr *has_base(Translator *translator, Span span, Variable *descriptor, Base base) {
  return binary(translator, OP_EQUAL, base_in(translator, span, descriptor),
                integer_of(translator, span, base));
}

// The first formal in it decides. If that has no value, evaluating it will say so.
Expr *base_at_run_time(Translator *translator, const Node *unknown) {
  while (unknown->kind == NODE_CONDITIONAL)
    unknown = operand(unknown, 1);
  Span span = unknown->span;
  Expr *base = integer_of(translator, span, BASE_INTEGER);
  for (Base other = BASE_REAL; other <= BASE_LABEL; other++)
    base = make_conditional(&translator->builder,
                            has_base(translator, span, unknown->symbol->variable, other),
                            integer_of(translator, span, other), base);
  return base;
}

static Expr *is_among(Translator *translator, Span span, Variable *descriptor, ShapeSet shapes) {
  Builder *builder = &translator->builder;
  Type *bits = builder->types->uint64;
  Expr *code = make_wrap(builder, part_of(translator, span, descriptor, DESCRIPTOR_SHAPE), bits);
  Expr *shifted =
      binary(translator, OP_SHIFT_RIGHT, make_ordinal(builder, span, bits, shapes), code);
  return binary(translator, OP_NOT_EQUAL,
                binary(translator, OP_AND, shifted, make_ordinal(builder, span, bits, 1)),
                make_zero(builder, span, bits));
}

// An unspecified formal takes an array of either arithmetic type, as one called by value does.
Stmt *insist_on_shape(Translator *translator, const Symbol *formal, Span span, Shape needed) {
  bool converts = formal->by_value || formal->shape.form == FORM_UNKNOWN;
  const char *message = PHRASE(
      translator, "parameter '%s' of '%s' must be %s, but its actual is " SHOW, formal->name->text,
      formal->owner->symbol->name->text, taken_text(translator->builder.arena, needed, converts));
  return insist(translator, span,
                is_among(translator, span, formal->variable, shapes_taken(needed, converts)),
                message, part_of(translator, span, formal->variable, DESCRIPTOR_SHAPE));
}

// ---- Simple formals ----

static Expr *run_thunk(Translator *translator, Stmt *block, Span span, Variable *descriptor,
                       Part wanted) {
  Builder *builder = &translator->builder;
  Variable *outcome = new_temporary(builder, "outcome", translator->outcome);
  Expr *call = call_value(translator, span, part_of(translator, span, descriptor, DESCRIPTOR_THUNK),
                          ARGUMENTS(translator, make_variable(builder, span, outcome)));
  block_add(builder, block, make_evaluate(builder, call));
  return part_of(translator, span, outcome, wanted);
}

static Expr *rounded_if_passed_on(Translator *translator, Variable *descriptor, Expr *held) {
  Expr *whole = convert_to(translator, reuse(translator, held), BASE_INTEGER);
  return make_conditional(&translator->builder,
                          part_of(translator, held->span, descriptor, DESCRIPTOR_ROUNDS),
                          convert_to(translator, whole, BASE_REAL), held);
}

Expr *read_described(Translator *translator, const Symbol *formal, Span span, Base wanted) {
  Builder *builder = &translator->builder;
  Variable *descriptor = formal->variable;
  Stmt *block = make_block(builder, span);
  if (formal->shape.form == FORM_UNKNOWN)
    block_add(builder, block,
              insist_on_shape(translator, formal, span, (Shape){FORM_VARIABLE, wanted}));
  if (wanted == BASE_STRING)
    return make_sequence(builder, block,
                         make_convert(builder,
                                      part_of(translator, span, descriptor, DESCRIPTOR_ADDRESS),
                                      translator->values[wanted]));
  Expr *value = run_thunk(translator, block, span, descriptor,
                          wanted == BASE_LABEL ? OUTCOME_LABEL : OUTCOME_NUMBER);
  if (translator->values[wanted]->kind == TYPE_REAL)
    value = rounded_if_passed_on(translator, descriptor, value);
  return make_sequence(builder, block, convert_to(translator, value, wanted));
}

Expr *locate_described(Translator *translator, Stmt *block, const Node *variable) {
  Span span = variable->span;
  Variable *descriptor = variable->symbol->variable;
  ShapeSet variables = ((ShapeSet)1 << BASE_COUNT) - 1;
  block_add(&translator->builder, block,
            insist(translator, span,
                   is_among(translator, span, descriptor,
                            variables << shape_code((Shape){FORM_VARIABLE})),
                   PHRASE(translator,
                          "cannot assign to '%s': its actual parameter is " SHOW ", not a variable",
                          variable->name->text),
                   part_of(translator, span, descriptor, DESCRIPTOR_SHAPE)));
  return run_thunk(translator, block, span, descriptor, OUTCOME_ADDRESS);
}

static Expr *place_at(Translator *translator, Expr *address, Base base) {
  Builder *builder = &translator->builder;
  return make_dereference(
      builder, address->span,
      make_convert(builder, reuse(translator, address), translator->addresses[base]));
}

Expr *load_described(Translator *translator, Variable *descriptor, Expr *address) {
  Expr *value = place_at(translator, address, BASE_REAL);
  for (Base base = BASE_INTEGER; base <= BASE_BOOLEAN; base += BASE_BOOLEAN - BASE_INTEGER)
    value = make_conditional(
        &translator->builder, has_base(translator, address->span, descriptor, base),
        convert_to(translator, place_at(translator, address, base), BASE_REAL), value);
  return value;
}

Stmt *store_described(Translator *translator, Variable *descriptor, Expr *address, Expr *number) {
  Builder *builder = &translator->builder;
  Span span = address->span;
  Stmt *block = make_block(builder, span);
  number = hold_value(builder, block, number);
  Stmt *choice = new_stmt(builder, STMT_CASE, span);
  choice->choice.selector = base_in(translator, span, descriptor);
  for (Base base = BASE_INTEGER; base <= BASE_BOOLEAN; base++) {
    Expr *value = base == BASE_REAL
                      ? rounded_if_passed_on(translator, descriptor, reuse(translator, number))
                      : convert_to(translator, reuse(translator, number), base);
    add_arm(translator, choice, base,
            make_assign(builder, span, place_at(translator, address, base), value));
  }
  block_add(builder, block, choice);
  return block;
}

// ---- Arrays ----

Expr *element_size(Translator *translator, Span span, Variable *descriptor) {
  Expr *size = integer_of(translator, span, translator->values[BASE_BOOLEAN]->size);
  for (Base base = BASE_INTEGER; base <= BASE_REAL; base++)
    size = make_conditional(&translator->builder, has_base(translator, span, descriptor, base),
                            integer_of(translator, span, translator->values[base]->size), size);
  return size;
}

static Expr *bound_in(Translator *translator, Span span, Variable *descriptor, int position) {
  Builder *builder = &translator->builder;
  Expr *bound = make_index(builder, span, part_of(translator, span, descriptor, DESCRIPTOR_BOUNDS),
                           integer_of(translator, span, position));
  return make_convert(builder, bound, builder->types->int64);
}

// Gives offset * (high - low + 1) + index - low.
static Expr *add_subscript(Translator *translator, Stmt *block, const Node *element, int dimension,
                           Expr *offset, Expr *index) {
  Builder *builder = &translator->builder;
  Span span = operand(element, dimension)->span;
  Expr *low = bound_in(translator, span, element->symbol->variable, 2 * dimension);
  Expr *high = bound_in(translator, span, element->symbol->variable, 2 * dimension + 1);
  Expr *inside =
      binary(translator, OP_AND,
             binary(translator, OP_LESS_EQUAL, reuse(translator, low), reuse(translator, index)),
             binary(translator, OP_LESS_EQUAL, reuse(translator, index), reuse(translator, high)));
  Stmt *check = make_require(
      builder, span, CHECK_INDEX, inside, NEST_ERROR_RANGE,
      PHRASE(translator, "index " SHOW " is outside %s[" SHOW ".." SHOW "]", element->name->text),
      NULL);
  if (check)
    check->require.values = ARGUMENTS(translator, reuse(translator, index), reuse(translator, low),
                                      reuse(translator, high));
  block_add(builder, block, check);
  Expr *count =
      binary(translator, OP_ADD, binary(translator, OP_SUBTRACT, high, reuse(translator, low)),
             make_ordinal(builder, span, builder->types->int64, 1));
  return binary(translator, OP_ADD, binary(translator, OP_MULTIPLY, offset, count),
                binary(translator, OP_SUBTRACT, index, low));
}

static Stmt *insist_on_rank(Translator *translator, const Node *element) {
  Span span = element->span;
  Expr *rank = part_of(translator, span, element->symbol->variable, DESCRIPTOR_RANK);
  int count = element->operands.count;
  return insist(
      translator, span,
      binary(translator, OP_EQUAL, reuse(translator, rank), integer_of(translator, span, count)),
      PHRASE(translator, "'%s' has %d subscript%s here, but its actual array takes " SHOW,
             element->name->text, count, count == 1 ? "" : "s"),
      rank);
}

// The subscripts come before the bounds, since evaluating one may resize an own array.
Expr *locate_element(Translator *translator, Stmt *block, const Node *element, Base wanted) {
  Builder *builder = &translator->builder;
  Type *wide = builder->types->int64;
  Span span = element->span;
  Variable *descriptor = element->symbol->variable;
  if (element->base == BASE_UNKNOWN)
    block_add(builder, block,
              insist_on_shape(translator, element->symbol, span, (Shape){FORM_ARRAY, wanted}));
  block_add(builder, block, insist_on_rank(translator, element));
  ExprList indices = {0};
  FOR_EACH (subscript, element->operands)
    PUSH(builder->arena, indices,
         hold_value(
             builder, block,
             make_convert(builder, translate_value(translator, *subscript, BASE_INTEGER), wide)));
  Expr *offset = make_zero(builder, span, wide);
  for (int i = 0; i < indices.count; i++)
    offset = add_subscript(translator, block, element, i, offset, indices.items[i]);
  Expr *size = element->base == BASE_UNKNOWN
                   ? make_convert(builder, element_size(translator, span, descriptor), wide)
                   : make_ordinal(builder, span, wide, translator->values[element->base]->size);
  Expr *bytes = make_convert(builder, part_of(translator, span, descriptor, DESCRIPTOR_ADDRESS),
                             translator->values[BASE_STRING]);
  Expr *first_byte =
      make_index(builder, span, bytes, binary(translator, OP_MULTIPLY, offset, size));
  return hold_value(builder, block, make_address(builder, first_byte, builder->types->pointer));
}
