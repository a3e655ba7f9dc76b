// Fills in the method tables.
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/list.h"
#include "frontend/pascal/check/routine_value.h"
#include "frontend/pascal/objects/exception.h"
#include "frontend/pascal/objects/reach.h"
#include "frontend/pascal/syntax/unit.h"

#include <stdlib.h>
#include <string.h>

static int by_offset(const void *a, const void *b) {
  int64_t left = ((const AggregateItem *)a)->offset;
  int64_t right = ((const AggregateItem *)b)->offset;
  return (left > right) - (left < right);
}

// Passes over a null value.
static void fill(Parser *parser, Expr *aggregate, const Field *field, Expr *value) {
  if (!value)
    return;
  value->type = field->type;
  PUSH(parser->builder.arena, aggregate->aggregate, (AggregateItem){field->offset, value});
}

// The address of a new constant that belongs to the class, or null if the value is empty.
static Expr *side_table(Parser *parser, const ClassInfo *class, const char *what, Expr *value) {
  Builder *builder = &parser->builder;
  if (!value->aggregate.count)
    return NULL;
  qsort(value->aggregate.items, (size_t)value->aggregate.count, sizeof(AggregateItem), by_offset);
  Variable *table = new_variable(builder, arena_format(builder->arena, "%s.%s", class->name, what),
                                 class->span, value->type, STORAGE_STATIC);
  table->symbol = arena_format(builder->arena, "%s.%s", class->unit->name, table->name);
  table->is_constant = table->is_temporary = true;
  table->initial = value;
  return make_address(builder, make_variable(builder, class->span, table), builder->types->pointer);
}

static void fill_slot(Parser *parser, Expr *table, const ClassInfo *class,
                      const Method *introducer) {
  if (introducer->is_called)
    fill(parser, table, introducer->slot,
         value_of_procedure(parser, class->span,
                            with_modes_of(parser, method_in(class, introducer)->procedure,
                                          &introducer->procedure->signature)));
}

static Expr *interface_slots(Parser *parser, const ClassInfo *class) {
  Expr *slots =
      new_expr(&parser->builder, EXPR_AGGREGATE, class->span, objects_of(parser)->interface_slots);
  FOR_EACH (binding, class->bindings)
    fill_slot(parser, slots, class, binding->wanted);
  return side_table(parser, class, "interfaces", slots);
}

static Expr *guid_list(Parser *parser, const ClassInfo *class) {
  Builder *builder = &parser->builder;
  Expr *list = new_expr(builder, EXPR_AGGREGATE, class->span, builder->types->none);
  for (; class; class = class->parent)
    FOR_EACH (interface, class->interfaces)
      PUSH(builder->arena, list->aggregate,
           (AggregateItem){(int64_t)list->aggregate.count * GUID_SIZE,
                           guid_of(parser, list->span, *interface)});
  if (list->aggregate.count)
    list->type =
        counted_array_type(parser, list->aggregate.items[0].value->type, list->aggregate.count);
  return list;
}

static Expr *cleanup_of(Parser *parser, const ClassInfo *class) {
  if (!class->record->counted)
    return NULL;
  Builder builder = parser->builder;
  Span span = class->span;
  Procedure *cleanup = builder.procedure =
      new_procedure(&builder, arena_format(builder.arena, "%s.cleanup", class->name), span);
  cleanup->prefix = class->unit->name;
  cleanup->in_library = true;
  Variable *instance = new_variable(&builder, "instance", span, class->record, STORAGE_PARAMETER);
  instance->mode = PASS_REFERENCE;
  PUSH(builder.arena, cleanup->signature.parameters, instance);
  cleanup->body = make_block(&builder, span);
  FOR_EACH (field, class->record->record.fields)
    if ((*field)->type->counted)
      block_add(
          &builder, cleanup->body,
          make_assign(&builder, span,
                      make_field(&builder, span, make_variable(&builder, span, instance), *field),
                      make_zero(&parser->builder, span, (*field)->type)));
  return value_of_procedure(parser, span, cleanup);
}

static Expr *text_for(Parser *parser, Span span, const Field *field, const char *text) {
  return make_string(&parser->builder, span, field->type, text,
                     (int64_t)strnlen(text, (size_t)field->type->size - 1));
}

// The table of a class that is not live serves only as a parent, in the test for a descendant.
static void fill_table(Parser *parser, const ClassInfo *class) {
  Builder *builder = &parser->builder;
  Span span = class->span;
  Field **head = objects_of(parser)->head->record.fields.items;
  Expr *table = class->table->initial = new_expr(builder, EXPR_AGGREGATE, span, class->table->type);
  if (class->parent && class->parent->table)
    fill(parser, table, head[HEAD_PARENT], table_address(parser, span, class->parent));
  if (!class->is_live)
    return;
  Expr *guids = guid_list(parser, class);
  fill(parser, table, head[HEAD_SIZE], integer_constant(parser, span, class->record->size));
  fill(parser, table, head[HEAD_CLEANUP], cleanup_of(parser, class));
  fill(parser, table, head[HEAD_INTERFACES], interface_slots(parser, class));
  fill(parser, table, head[HEAD_GUIDS], side_table(parser, class, "guids", guids));
  fill(parser, table, head[HEAD_GUID_COUNT],
       integer_constant(parser, span, guids->aggregate.count));
  fill(parser, table, head[HEAD_NAME], text_for(parser, span, head[HEAD_NAME], class->name));
  fill(parser, table, head[HEAD_UNIT_NAME],
       text_for(parser, span, head[HEAD_UNIT_NAME], class->unit->name));
  FOR_EACH (method, class->virtuals)
    fill_slot(parser, table, class, (*method)->slot->key);
}

static void describe(Parser *parser, const ClassInfo *info) {
  Arena *arena = parser->builder.arena;
  Class *class = NEW(arena, Class);
  *class = (Class){info->name, info->record, info->table, .in_library = info->unit->in_library};
  FOR_EACH (method, info->virtuals)
    PUSH(arena, class->methods,
         (VirtualMethod){(*method)->symbol->spelling,
                         (*method)->is_abstract ? NULL : (*method)->procedure});
  PUSH(arena, parser->builder.program->classes, class);
}

void finish_classes(Parser *parser) {
  if (!parser->pascal->objects || parser->pascal->diagnostics.errors)
    return;
  finish_exceptions(parser);
  find_live_methods(parser);
  FOR_EACH (class, parser->pascal->objects->classes) {
    if ((*class)->table)
      fill_table(parser, *class);
    if ((*class)->kind == KIND_OBJECT || (*class)->kind == KIND_CLASS)
      describe(parser, *class);
  }
}
