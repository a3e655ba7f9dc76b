// The storage of arrays (5.2). Their elements start at zero.
#include "frontend/algol/translate/translator.h"

// In bytes. Larger arrays get their storage at run time, where a failure can be reported.
#define LARGEST_STATIC 0x1p28
#define LARGEST_IN_RECORD 0x1p16

// Gives null unless the bounds are constants, and the array is neither empty nor too large.
static Type *fixed_type(Translator *translator, const Symbol *array, ExprList bounds) {
  Types *types = translator->builder.types;
  Type *type = translator->values[array->shape.base];
  double largest = is_static(translator, array) ? LARGEST_STATIC : LARGEST_IN_RECORD;
  for (int i = bounds.count - 2; i >= 0; i -= 2) {
    const Expr *low = bounds.items[i];
    const Expr *high = bounds.items[i + 1];
    if (!is_constant(low) || !is_constant(high) || high->ordinal < low->ordinal)
      return NULL;
    Range range = {low->ordinal, high->ordinal};
    type = type_array_of(types, type_subrange(types, translator->values[BASE_INTEGER], range, 4),
                         type);
    if ((double)type->size > largest)
      return NULL;
  }
  return type;
}

// 5.2.4.3: with a lower bound above its upper one, an array has no elements.
static Expr *upper_bound(Translator *translator, Stmt *block, Expr *low, Expr *high) {
  high = hold_value(&translator->builder, block, high);
  Expr *below =
      binary(translator, OP_SUBTRACT, reuse(translator, low), integer_of(translator, low->span, 1));
  return make_conditional(
      &translator->builder,
      binary(translator, OP_LESS, reuse(translator, high), reuse(translator, low)), below, high);
}

static void hold_bounds(Translator *translator, Stmt *block, ExprList bounds) {
  for (int i = 0; i < bounds.count; i += 2) {
    Expr **pair = &bounds.items[i];
    pair[0] = hold_value(&translator->builder, block, pair[0]);
    pair[1] = upper_bound(translator, block, pair[0], pair[1]);
  }
}

static Type *dope_vector(Translator *translator, Stmt *block, const Symbol *array,
                         ExprList bounds) {
  Builder *builder = &translator->builder;
  VariableList variables = {0};
  Type *type = array_with_bounds(translator, array->name->text, array->span, array->shape.base,
                                 array->rank, STORAGE_LOCAL, &variables);
  for (int i = 0; i < bounds.count; i++) {
    add_to_block(translator, block, array->scope, variables.items[i]);
    add_assignment(translator, block, make_variable(builder, array->span, variables.items[i]),
                   bounds.items[i]);
  }
  return type;
}

// The Revised Report lets an own array's bounds change; it keeps the elements that are in both.
static void resize_own(Translator *translator, Stmt *block, Symbol *array, ExprList bounds) {
  Builder *builder = &translator->builder;
  Span span = array->span;
  Variable *descriptor = array->variable =
      declare_storage(translator, block, array, translator->descriptor);
  array->passing = PASSING_DESCRIPTOR;
  ExprList copies = {0};
  FOR_EACH (bound, bounds)
    PUSH(builder->arena, copies, reuse(translator, *bound));
  Expr *wanted =
      describe_array(translator, block, variable_of(translator, span, array), array->shape, copies);
  Expr *kept = part_of(translator, span, descriptor, DESCRIPTOR_BOUNDS);
  Expr *rank = integer_of(translator, span, array->rank);
  Expr *size = integer_of(translator, span, translator->values[array->shape.base]->size);
  add_assignment(translator, block, reuse(translator, kept),
                 call_external(translator, span, "nest_algol_resize", kept->type,
                               ARGUMENTS(translator, reuse(translator, kept), wanted, rank, size)));
  Expr *elements = make_index(builder, span, kept, integer_of(translator, span, bounds.count));
  add_assignment(translator, block, part_of(translator, span, descriptor, DESCRIPTOR_ADDRESS),
                 make_address(builder, elements, builder->types->pointer));
}

// 5.2.4.2: the arrays of a segment share one evaluation of their bounds.
void declare_arrays(Translator *translator, Stmt *block, Symbol **segment, int count) {
  const Symbol *first = segment[0];
  ExprList bounds = {0};
  FOR_EACH (bound, first->parts)
    PUSH(translator->builder.arena, bounds, translate_value(translator, *bound, BASE_INTEGER));
  Type *type = is_resizable(first) ? NULL : fixed_type(translator, first, bounds);
  if (!type)
    hold_bounds(translator, block, bounds);
  if (!type && !first->is_own)
    type = dope_vector(translator, block, first, bounds);
  for (int i = 0; i < count; i++) {
    Symbol *array = segment[i];
    if (!type) {
      resize_own(translator, block, array, bounds);
      continue;
    }
    array->variable = declare_storage(translator, block, array, type);
    if (has_dope_vector(type))
      block_add(&translator->builder, block,
                make_reserve(&translator->builder, array->span, array->variable));
    else if (array->variable->storage == STORAGE_LOCAL)
      add_assignment(translator, block, variable_of(translator, array->span, array),
                     make_zero(&translator->builder, array->span, type));
  }
}

// Gives the address of a copy, with elements of this type, that lasts until the block ends.
static Expr *copy_elements(Translator *translator, Stmt *block, const Symbol *formal, Base base,
                           Expr *source, Expr *source_size, Expr *count) {
  Builder *builder = &translator->builder;
  Span span = formal->span;
  Type *wide = builder->types->int64;
  Variable *last = new_temporary(builder, "last", wide);
  last->is_bound = true;
  count = hold_value(builder, block, make_convert(builder, count, wide));
  add_assignment(translator, block, make_variable(builder, span, last),
                 binary(translator, OP_SUBTRACT, reuse(translator, count),
                        make_ordinal(builder, span, wide, 1)));
  Variable *copy =
      new_temporary(builder, formal->name->text,
                    type_doped_array(builder->types, wide, translator->values[base], NULL, last));
  block_add(builder, block, make_reserve(builder, span, copy));
  Expr *address =
      make_address(builder, make_variable(builder, span, copy), builder->types->pointer);
  Expr *size = integer_of(translator, span, translator->values[base]->size);
  block_add(builder, block,
            make_evaluate(builder,
                          call_external(translator, span, "nest_algol_copy", builder->types->none,
                                        ARGUMENTS(translator, reuse(translator, address), size,
                                                  make_convert(builder, source, address->type),
                                                  source_size, count))));
  return address;
}

// 4.7.3.1: an array that is called by value is copied, and its elements are converted.
void copy_described_array(Translator *translator, Stmt *block, Symbol *formal) {
  Builder *builder = &translator->builder;
  Span span = formal->span;
  Variable *given = formal->variable;
  Variable *own = formal->variable =
      new_variable(builder, given->name, span, given->type, STORAGE_LOCAL);
  Expr *rank = part_of(translator, span, given, DESCRIPTOR_RANK);
  Expr *bounds = part_of(translator, span, given, DESCRIPTOR_BOUNDS);
  Expr *count =
      call_external(translator, span, "nest_algol_count", builder->types->int64,
                    ARGUMENTS(translator, reuse(translator, bounds), reuse(translator, rank)));
  Expr *elements = copy_elements(translator, block, formal, formal->shape.base,
                                 part_of(translator, span, given, DESCRIPTOR_ADDRESS),
                                 element_size(translator, span, given), count);
  Expr *pairs =
      copy_elements(translator, block, formal, BASE_INTEGER, bounds,
                    integer_of(translator, span, rank->type->size),
                    binary(translator, OP_ADD, reuse(translator, rank), reuse(translator, rank)));
  set_part(translator, block, own, DESCRIPTOR_SHAPE,
           shape_constant(translator, span, formal->shape));
  set_part(translator, block, own, DESCRIPTOR_RANK, rank);
  set_part(translator, block, own, DESCRIPTOR_ADDRESS, elements);
  set_part(translator, block, own, DESCRIPTOR_BOUNDS, pairs);
}
