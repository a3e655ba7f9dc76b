// Dynamic variables, addresses and sizes, and the moves between packed and unpacked arrays.
#include "frontend/pascal/builtins/handlers.h"
#include "frontend/pascal/check/operator.h"
#include "frontend/pascal/objects/member.h"

static const Variant *variant_with(const VariantPart *part, Ordinal tag) {
  FOR_EACH (variant, part->variants)
    FOR_EACH (range, (*variant)->labels)
      if (range_has(*range, tag))
        return *variant;
  return NULL;
}

// ISO 7185 6.6.5.3: the arguments after the pointer choose nested variants. Gives the number of
// the last. If `record` is not null, its tag fields are set in `tags`.
static int select_variants(Call *call, const Type *target, Expr *record, Stmt *tags) {
  Parser *parser = call->parser;
  const VariantPart *part = target->kind == TYPE_RECORD ? target->record.variants : NULL;
  int number = 0;
  for (int i = 1; i < call->arguments.count; i++) {
    Expr *tag = need_constant(parser, value_at(call, i));
    bool fits = part && tag->kind == EXPR_ORDINAL && same_ordinal_family(tag->type, part->tag_type);
    const Variant *variant = fits ? variant_with(part, tag->ordinal) : NULL;
    if (!variant) {
      if (!is_error(tag))
        error(parser, tag->span, "'%s' selects no variant of %s", quote(parser, tag),
              type_name(parser, target));
      return 0;
    }
    if (record && part->tag)
      block_add(call->builder, tags,
                check_assignment(
                    parser, call->span,
                    make_field(call->builder, call->span, again(call, record), part->tag), tag));
    number = variant->number;
    part = variant->inner;
  }
  return is_strict(parser) && has_check(call->builder->checks, CHECK_VARIANT) ? number : 0;
}

Expr *check_new(Call *call) {
  Builder *builder = call->builder;
  Type *type = call->arguments.items[0].type;
  if (!is_data_pointer(type) || type->pointer.target->kind == TYPE_VOID)
    return error(call->parser, call->arguments.items[0].span,
                 "%s must be a pointer to some type, not %s", role_of(call, 0),
                 type_name(call->parser, type));
  Expr *allocation = new_expr(builder, EXPR_ALLOCATE, call->span, type);
  if (!value_at(call, 0))
    return allocation;
  Expr *pointer = need_variable(call->parser, value_at(call, 0));
  if (is_error(pointer))
    return pointer;
  if (call->arguments.count > 1)
    pointer = hold_place(builder, call->block, pointer);
  Stmt *tags = make_block(builder, call->span);
  allocation->allocation.variants =
      select_variants(call, type->pointer.target,
                      make_dereference(builder, call->span, again(call, pointer)), tags);
  emit_assignment(call, pointer, allocation);
  block_add(builder, call->block, tags);
  return NULL;
}

// An object may be of a descendant type, with more to release than its pointer's type tells.
void emit_disposal(Call *call, Expr *pointer) {
  const ClassInfo *class =
      class_of(class_of(pointer->type) ? pointer->type : pointer->type->pointer.target);
  if (class && class->table_field) {
    pointer = hold_value(call->builder, call->block, pointer);
    release_fields(call->parser, call->block, pointer);
  }
  Stmt *dispose = new_stmt(call->builder, STMT_DISPOSE, call->span);
  dispose->expr = pointer;
  // Free Pascal's dispose passes over nil.
  if (!has_feature(call->parser, FEATURE_ISO_IO))
    dispose->checks = without_check(dispose->checks, CHECK_NIL);
  block_add(call->builder, call->block, dispose);
}

Expr *check_dispose(Call *call) {
  Builder *builder = call->builder;
  Expr *pointer = value_at(call, 0);
  if (!is_data_pointer(pointer->type) || pointer->type == call->parser->pascal->nil)
    return wrong_type(call->parser, pointer, role_of(call, 0), "a pointer");
  const Type *target = pointer->type->pointer.target;
  int variants = select_variants(call, target, NULL, NULL);
  if (is_strict(call->parser) && target->kind == TYPE_RECORD && target->record.variants) {
    Type *word = builder->types->uint16;
    pointer = hold_value(builder, call->block, pointer);
    Expr *selected =
        make_unary(builder, pointer->span, OP_SELECTED_VARIANT, again(call, pointer), word);
    block_add(builder, call->block,
              make_require(builder, call->span, CHECK_VARIANT,
                           make_binary(builder, call->span, OP_EQUAL, selected,
                                       make_ordinal(builder, call->span, word, variants)),
                           NEST_ERROR_POINTER, "dispose must name the same variants as new did",
                           NULL));
  }
  emit_disposal(call, pointer);
  return NULL;
}

static Expr *array_at(const Call *call, int position, bool packed, bool is_changed) {
  Parser *parser = call->parser;
  Expr *array = value_at(call, position);
  if (array->type->kind != TYPE_ARRAY || (is_strict(parser) && array->type->packed != packed))
    return wrong_type(parser, array, role_of(call, position),
                      packed ? "a packed array" : "an array that is not packed");
  return hold_place(call->builder, call->block, is_changed ? need_variable(parser, array) : array);
}

// ISO 7185 6.6.5.4: pack(a, i, z) and unpack(z, a, i).
Expr *check_pack(Call *call) {
  Parser *parser = call->parser;
  Builder *builder = call->builder;
  Span span = call->span;
  bool packs = call->variant;
  Expr *loose = array_at(call, packs ? 0 : 1, false, !packs);
  Expr *tight = array_at(call, packs ? 2 : 0, true, packs);
  Expr *start = value_at(call, packs ? 1 : 2);
  if (is_error(loose) || is_error(tight))
    return NULL;
  if (!same_ordinal_family(start->type, loose->type->array.index))
    return wrong_type(parser, start, role_of(call, packs ? 1 : 2),
                      type_name(parser, loose->type->array.index));
  if (!same_type(parser, loose->type->array.element, tight->type->array.element))
    return error(parser, span, "the arrays of '%s' must have the same type of element", call->name);
  Expr *shift = hold_value(builder, call->block,
                           make_binary(builder, span, OP_SUBTRACT,
                                       make_wrap(builder, start, builder->types->int64),
                                       make_low_bound(builder, span, tight->type)));
  Expr *index = make_variable(builder, span, new_temporary(builder, "index", shift->type));
  Expr *places[] = {make_index(builder, span, loose,
                               make_binary(builder, span, OP_ADD, again(call, index), shift)),
                    make_index(builder, span, tight, again(call, index))};
  block_add(builder, call->block,
            make_for(builder, span, index, make_low_bound(builder, span, tight->type),
                     make_high_bound(builder, span, tight->type),
                     check_assignment(parser, span, places[packs], places[!packs])));
  return NULL;
}

static bool may_be_descendant(const Expr *object) {
  return object->kind == EXPR_DEREFERENCE ||
         (object->kind == EXPR_VARIABLE && object->variable->mode == PASS_REFERENCE);
}

// Before its constructor, an object has the size of its declared type.
static Expr *size_in_table(Call *call, Expr *object, Expr *declared) {
  Parser *parser = call->parser;
  Expr *is_constructed = is_assigned(parser, call->span, table_of(parser, again(call, object)));
  if (object->kind == EXPR_DEREFERENCE)
    is_constructed =
        make_binary(call->builder, call->span, OP_AND_THEN,
                    is_assigned(parser, call->span, again(call, object->left)), is_constructed);
  return make_conditional(call->builder, is_constructed,
                          head_field(parser, table_of(parser, object), HEAD_SIZE), declared);
}

Expr *check_size_of(Call *call) {
  const Expr *value = value_at(call, 0);
  Expr *size = value && value->kind == EXPR_STRING
                   ? int64_constant(call, value->string.length)
                   : make_size(call->builder, call->span, call->arguments.items[0].type);
  if (value && class_of_kind(value->type, KIND_OBJECT) && class_of(value->type)->table &&
      may_be_descendant(value))
    size = size_in_table(call, hold_place(call->builder, call->block, value_at(call, 0)), size);
  if (call->variant > 1)
    size = make_binary(call->builder, call->span, OP_MULTIPLY, size,
                       int64_constant(call, call->variant));
  return smallest_integer(call->parser, size);
}

Expr *check_assigned(Call *call) {
  Expr *value = value_at(call, 0);
  TypeKind kind = value->type->kind;
  if (kind != TYPE_POINTER && !signature_of(value->type) && kind != TYPE_DYNAMIC_ARRAY)
    return wrong_type(call->parser, value, role_of(call, 0), "a pointer or a routine variable");
  return is_assigned(call->parser, call->span, value);
}

Expr *check_address(Call *call) {
  Expr *value = value_at(call, 0);
  Type *pointer = call->builder->types->pointer;
  if (value->kind == EXPR_ROUTINE)
    return make_convert(call->builder, value, pointer);
  if (!is_place(value))
    return error(call->parser, value->span, "only a variable or a routine has an address");
  return make_address(call->builder, value, pointer);
}

Expr *check_default(Call *call) {
  Type *type = call->arguments.items[0].type;
  if (value_at(call, 0))
    return error(call->parser, call->arguments.items[0].span, "%s must be a type",
                 role_of(call, 0));
  return make_zero(call->builder, call->span, type);
}

// Empties the strings and dynamic arrays in a place. Initialize does not release them first.
static void empty_counted(Call *call, Expr *place, int *budget) {
  Builder *builder = call->builder;
  Type *type = place->type;
  if (!type->counted || type->kind == TYPE_FILE || --*budget < 0)
    return;
  if (type->kind == TYPE_RECORD) {
    FOR_EACH (field, type->record.fields)
      empty_counted(call, make_field(builder, call->span, again(call, place), *field), budget);
  } else if (type->kind == TYPE_ARRAY) {
    Stmt *outer = call->block;
    Expr *index =
        make_variable(builder, call->span, new_temporary(builder, "index", builder->types->int64));
    call->block = make_block(builder, call->span);
    empty_counted(call, make_index(builder, call->span, place, again(call, index)), budget);
    block_add(builder, outer,
              make_for(builder, call->span, index, make_low_bound(builder, call->span, type),
                       make_high_bound(builder, call->span, type), call->block));
    call->block = outer;
  } else {
    place = call->variant ? make_reinterpret(builder, place, builder->types->pointer) : place;
    block_add(builder, call->block,
              make_assign(builder, call->span, place, make_zero(builder, call->span, place->type)));
  }
}

Expr *check_initialize(Call *call) {
  enum { PART_LIMIT = 2000 };
  int budget = PART_LIMIT;
  empty_counted(call, steady_place(call, need_variable(call->parser, value_at(call, 0))), &budget);
  return budget < 0 ? error(call->parser, call->span,
                            "the type has more parts than the limit of %d for '%s'", PART_LIMIT,
                            call->name)
                    : NULL;
}
