#include "frontend/pascal/objects/class.h"

#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/syntax/unit.h"

Field *append_field(Parser *parser, Type *record, const char *name, const void *key, Type *type) {
  Field *field = add_last_field(parser->builder.types, record, name, type);
  field->key = key;
  name_field(&parser->pascal->names, record, field);
  record->alignment = POINTER_SIZE;
  return field;
}

static Type *new_record(Parser *parser) {
  return type_new(parser->builder.types, TYPE_RECORD, 0, 1);
}

static void extend_record(Parser *parser, Type *record, Type *base) {
  record->record.base = base;
  record->size = base->size;
  record->alignment = base->alignment;
  record->counted = base->counted;
  record->holds_file = base->holds_file;
  FOR_EACH (field, base->record.fields)
    PUSH(parser->builder.arena, record->record.fields, *field);
}

// Cleanup releases the counted fields of an instance, and is nil if there are none.
static void make_head(Parser *parser, Objects *objects) {
  Builder *builder = &parser->builder;
  Types *types = builder->types;
  Signature cleanup = {.result = types->none};
  PUSH(builder->arena, cleanup.parameters,
       new_variable(builder, "instance", (Span){0}, types->none, STORAGE_PARAMETER));
  LAST(cleanup.parameters)->mode = PASS_REFERENCE;
  const struct {
    const char *name;
    Type *type;
  } fields[] = {
      [HEAD_PARENT] = {"Parent", objects->head_pointer},
      [HEAD_SIZE] = {"Size", types->int64},
      [HEAD_CLEANUP] = {"Cleanup", type_routine(types, cleanup, ROUTINE_PLAIN)},
      [HEAD_INTERFACES] = {"Interfaces",
                           type_plain_pointer_to(parser->builder.types, objects->interface_slots)},
      [HEAD_GUIDS] = {"Guids", types->pointer},
      [HEAD_GUID_COUNT] = {"GuidCount", types->int64},
      [HEAD_NAME] = {"Name", types->short_string},
      [HEAD_UNIT_NAME] = {"UnitName", type_short_string(types, 63)},
  };
  for (int i = 0; i < COUNT_OF(fields); i++)
    append_field(parser, objects->head, fields[i].name, name_of(parser, fields[i].name),
                 fields[i].type);
}

Objects *objects_of(Parser *parser) {
  if (parser->pascal->objects)
    return parser->pascal->objects;
  Objects *objects = parser->pascal->objects = NEW(parser->builder.arena, Objects);
  objects->head = new_record(parser);
  objects->head_pointer = type_plain_pointer_to(parser->builder.types, objects->head);
  objects->interface_slots = new_record(parser);
  make_head(parser, objects);
  return objects;
}

// An `array of const` can hold what the system unit itself has no names for.
static void add_boxed_forms(Parser *parser, const ClassInfo *root) {
  Type *boxed = system_symbol(parser, "TVarRec")->type;
  const char *names[] = {"VObject", "VClass", "VInterface"};
  Type *types[] = {root->type, root->reference, parser->builder.types->pointer};
  for (int i = 0; i < COUNT_OF(names); i++) {
    Field *field = NEW(parser->builder.arena, Field);
    *field = *LAST(boxed->record.fields);
    field->name = names[i];
    field->key = name_of(parser, names[i]);
    field->type = types[i];
    field->id = parser->builder.types->field_count++;
    add_to_record(parser, boxed, field);
  }
}

ClassInfo *root_class(Parser *parser) {
  Objects *objects = objects_of(parser);
  if (objects->has_library)
    return objects->root;
  objects->has_library = true;
  add_symbol(parser, parser->pascal->system->interface, name_of(parser, "nest_table"), SYMBOL_TYPE)
      ->type = objects->head_pointer;
  extend_system(parser, "system_objects");
  if (objects->root)
    add_boxed_forms(parser, objects->root);
  return objects->root;
}

void give_table(Parser *parser, ClassInfo *class) {
  if (class->table)
    return;
  Builder *builder = &parser->builder;
  Type *type = new_record(parser);
  class->reference = type_plain_pointer_to(parser->builder.types, type);
  class->reference->name = arena_format(builder->arena, "class of %s", class->name);
  type_notes(parser, type)->referenced = type_notes(parser, class->reference)->referenced = class;
  class->table = new_variable(builder, arena_format(builder->arena, "%s.table", class->name),
                              class->span, type, STORAGE_STATIC);
  class->table->symbol =
      arena_format(builder->arena, "%s.%s", parser->unit->name, class->table->name);
  class->table->is_constant = class->table->is_temporary = true;
  notes_of(parser, class->table)->table_of = class;
  if (class->kind == KIND_OBJECT)
    extend_record(parser, type,
                  class->parent && class->parent->table ? class->parent->table->type
                                                        : objects_of(parser)->head);
}

ClassInfo *new_class(Parser *parser, ClassKind kind, Symbol *name, Type *record) {
  Builder *builder = &parser->builder;
  ClassInfo *class = NEW(builder->arena, ClassInfo);
  *class =
      (ClassInfo){.kind = kind,
                  .name = parser->declaring ? arena_format(builder->arena, "%s.%s",
                                                           parser->declaring->name, name->spelling)
                                            : name->spelling,
                  .span = name->span,
                  .unit = parser->unit,
                  .outer = parser->declaring,
                  .record = record ? record : new_record(parser),
                  .members = new_scope(parser)};
  class->members->owner = class;
  class->type = class->record;
  class->record->name = class->name;
  if (kind == KIND_CLASS || kind == KIND_INTERFACE) {
    class->type = type_new(builder->types, TYPE_POINTER, POINTER_SIZE, POINTER_SIZE);
    class->type->pointer.target =
        kind == KIND_CLASS ? class->record : objects_of(parser)->root->record;
    class->type->name = class->name;
  }
  class->self = name->type = class->type;
  type_notes(parser, class->type)->class = class;
  if (kind == KIND_CLASS)
    give_table(parser, class);
  PUSH(builder->arena, objects_of(parser)->classes, class);
  return class;
}

void inherit(Parser *parser, ClassInfo *class, ClassInfo *parent) {
  Objects *objects = objects_of(parser);
  class->parent = parent;
  class->is_defined = true;
  if (class->kind == KIND_CLASS)
    extend_record(parser, class->table->type, parent ? parent->table->type : objects->head);
  if (!parent) {
    if (class->kind == KIND_CLASS)
      class->table_field = append_field(parser, class->record, "vmt", NULL, objects->head_pointer);
    return;
  }
  class->generation = parent->generation + 1;
  if (class->generation > INHERITANCE_LIMIT)
    fatal(parser, class->span, "%s has more ancestors than the limit of %d", class->name,
          INHERITANCE_LIMIT);
  extend_record(parser, class->record, parent->record);
  class->table_field = parent->table_field;
  class->default_property = parent->default_property;
  if (parent->table)
    give_table(parser, class);
  FOR_EACH (method, parent->virtuals)
    PUSH(parser->builder.arena, class->virtuals, *method);
}

// ---- Questions ----

ClassInfo *class_of(const Type *type) {
  return type->notes ? ((const TypeNotes *)type->notes)->class : NULL;
}

ClassInfo *class_of_kind(const Type *type, ClassKind kind) {
  ClassInfo *class = class_of(type);
  return class && class->kind == kind ? class : NULL;
}

ClassInfo *referenced_class(const Type *type) {
  return type->notes ? ((const TypeNotes *)type->notes)->referenced : NULL;
}

bool is_object_reference(const Type *type) {
  return type->kind == TYPE_POINTER && class_of(type);
}

bool is_data_pointer(const Type *type) {
  return type->kind == TYPE_POINTER && !class_of(type) && !referenced_class(type);
}

// How many generations lie between them, or NO_CONVERSION.
static int descent(const ClassInfo *class, const ClassInfo *ancestor) {
  for (int steps = 0; class; class = class->parent, steps++)
    if (class == ancestor)
      return steps;
  return NO_CONVERSION;
}

bool descends(const ClassInfo *class, const ClassInfo *ancestor) {
  return descent(class, ancestor) != NO_CONVERSION;
}

bool implements(const ClassInfo *class, const ClassInfo *interface) {
  for (; class; class = class->parent)
    FOR_EACH (own, class->interfaces)
      if (descends(*own, interface))
        return true;
  return false;
}

bool holds_table(const Type *type) {
  if (type->kind == TYPE_ARRAY)
    return holds_table(type->array.element);
  return type->notes && ((const TypeNotes *)type->notes)->holds_table;
}

int family_cost(const Type *from, const Type *to) {
  if (from->kind != to->kind)
    return NO_CONVERSION;
  const ClassInfo *source = class_of(from);
  const ClassInfo *target = class_of(to);
  if (source && class_of_kind(to, KIND_INTERFACE) && implements(source, target))
    return WIDEN - 1;
  if (!source && !target && from->kind == TYPE_POINTER) {
    source = referenced_class(from) ? referenced_class(from)
                                    : class_of_kind(from->pointer.target, KIND_OBJECT);
    target = referenced_class(to) ? referenced_class(to)
                                  : class_of_kind(to->pointer.target, KIND_OBJECT);
  }
  int steps = target ? descent(source, target) : NO_CONVERSION;
  return steps < WIDEN - 2 ? steps : WIDEN - 2;
}

// ---- Tables ----

Expr *table_address(Parser *parser, Span span, const ClassInfo *class) {
  return make_address(&parser->builder, make_variable(&parser->builder, span, class->table),
                      class->reference);
}

Expr *instance_of(Parser *parser, Expr *value) {
  return value->type->kind == TYPE_POINTER ? make_dereference(&parser->builder, value->span, value)
                                           : value;
}

Expr *table_of(Parser *parser, Expr *value) {
  const ClassInfo *class = class_of(value->type);
  const ClassInfo *holder = class->kind == KIND_INTERFACE ? root_class(parser) : class;
  Expr *table =
      make_field(&parser->builder, value->span, instance_of(parser, value), holder->table_field);
  return make_convert(&parser->builder, table, holder->reference);
}

Expr *head_field(Parser *parser, Expr *table, HeadField which) {
  Expr *head = make_dereference(&parser->builder, table->span, table);
  head->checks = 0;
  return make_field(&parser->builder, table->span, head,
                    objects_of(parser)->head->record.fields.items[which]);
}

Expr *guid_of(Parser *parser, Span span, const ClassInfo *interface) {
  Builder *builder = &parser->builder;
  Expr *guid = new_expr(builder, EXPR_AGGREGATE, span, system_symbol(parser, "TGUID")->type);
  for (int i = 0; i < GUID_SIZE; i++)
    PUSH(
        builder->arena, guid->aggregate,
        (AggregateItem){i, make_ordinal(builder, span, builder->types->uint8, interface->guid[i])});
  return guid;
}
