#include "lowering/improve/cells.h"

#include "frontend/tree/build.h"
#include "lowering/plan/punning.h"

typedef struct {
  const Variable *parameter; // null in a call of a value
  const Expr *argument;      // null once it is lost
} Reference;

typedef struct {
  UseVisitor uses;
  const Plan *plan;
  Cells cells;
  bool *is_lost;    // by type id
  bool *is_overrun; // by variable id: a write may go past its end
  bool values_overrun;
  LIST(Reference) references;
} Finder;

Range constant_range(const Expr *constant, Range otherwise) {
  if (constant->kind == EXPR_ORDINAL)
    return (Range){constant->ordinal, constant->ordinal};
  if (constant->kind != EXPR_AGGREGATE)
    return constant->kind == EXPR_ZERO ? (Range){0, 0} : otherwise;
  Range range = NO_VALUES;
  int64_t filled = 0;
  FOR_EACH (item, constant->aggregate) {
    range = range_hull(range, constant_range(item->value, otherwise));
    filled += item->value->type->size;
  }
  return filled < constant->type->size ? range_hull(range, (Range){0, 0}) : range;
}

static Cell *in_use(Cell *cell) {
  while (cell->same) {
    if (cell->same->same)
      cell->same = cell->same->same;
    cell = cell->same;
  }
  return cell->type && !cell->is_wild ? cell : NULL;
}

Cell *variable_cell(const Cells *cells, const Variable *variable) {
  return in_use(&cells->items[variable->id]);
}

static Cell *field_cell(const Cells *cells, const Field *field) {
  return in_use(&cells->items[cells->first_field + field->id]);
}

Cell *place_cell(const Cells *cells, const Expr *place) {
  while (place->kind == EXPR_SEQUENCE ||
         (place->kind == EXPR_INDEX && place->index.base->type->kind == TYPE_ARRAY))
    place = enclosing_place(place);
  return place->kind == EXPR_VARIABLE ? variable_cell(cells, place->variable)
         : place->kind == EXPR_FIELD  ? field_cell(cells, place->field.field)
                                      : NULL;
}

// ---- What is lost to the analysis ----

static void lose(Cell *cell) {
  if (cell)
    cell->is_wild = true;
}

// Memory of this type may hold any bytes, and so may whatever it leads to.
static void lose_type(Finder *finder, const Type *type) {
  if (finder->is_lost[type->id])
    return;
  finder->is_lost[type->id] = true;
  if (type->kind == TYPE_ARRAY || type->kind == TYPE_DYNAMIC_ARRAY)
    lose_type(finder, type->array.element);
  else if (type->kind == TYPE_POINTER)
    lose_type(finder, type->pointer.target);
  else if (type->kind == TYPE_RECORD)
    FOR_EACH (field, type->record.fields) {
      finder->cells.items[finder->cells.first_field + (*field)->id].is_wild = true;
      lose(field_cell(&finder->cells, *field));
      lose_type(finder, (*field)->type);
    }
}

// A write that starts there may go on into whatever encloses it.
static void lose_place(Finder *finder, const Expr *place) {
  for (; place; place = enclosing_place(place)) {
    lose(place_cell(&finder->cells, place));
    lose_type(finder, place->type);
    if (place->kind == EXPR_VARIABLE && takes_place(place->variable)) {
      finder->is_overrun[place->variable->id] = true;
      finder->values_overrun |= plan_of(finder->plan, place->variable->owner)->is_value;
    }
  }
}

static void lose_overrun_arguments(Finder *finder) {
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = finder->references.count - 1; i >= 0; i--) {
      Reference *reference = &finder->references.items[i];
      if (reference->argument &&
          (reference->parameter ? finder->is_overrun[reference->parameter->id]
                                : finder->values_overrun)) {
        lose_place(finder, reference->argument);
        reference->argument = NULL;
        changed = true;
      }
    }
  }
}

static void note_field(Finder *finder, const Type *record, const Field *field) {
  Cell *cell = &finder->cells.items[finder->cells.first_field + field->id];
  if (!cell->type && is_ordinal(within_arrays(field->type))) {
    cell->type = within_arrays(field->type);
    cell->start = (Range){0, 0};
  }
  if (finder->plan->types[record->id].punned ||
      (finder->plan->mixes_classes && record->record.base))
    lose_type(finder, record);
  if (field->variant) {
    lose(in_use(cell));
    if (field->type->kind != TYPE_POINTER) // the plan knows if that is taken for another
      lose_type(finder, field->type);
  }
}

static void note_node(Finder *finder, const Expr *expr) {
  if (expr->kind == EXPR_FIELD) {
    note_field(finder, expr->field.record->type, expr->field.field);
  } else if (expr->kind == EXPR_AGGREGATE || finder->plan->types[expr->type->id].punned) {
    lose_type(finder, expr->type);
  }
  if ((expr->kind == EXPR_CONVERT || expr->kind == EXPR_REINTERPRET) &&
      !are_related(finder->plan, expr->type, expr->left->type)) {
    lose_type(finder, expr->type);
    lose_type(finder, expr->left->type);
  }
}

static void note_use(UseVisitor *visitor, Expr **used, Use use) {
  Finder *finder = (Finder *)visitor;
  for (const Expr *part = *used; part; part = enclosing_place(part)) {
    note_node(finder, part);
    if (part->kind == EXPR_REINTERPRET && use != USE_READ &&
        !are_related(finder->plan, part->type, part->left->type))
      lose_place(finder, part->left);
  }
}

// ---- Calls ----

static void share(Cell *parameter, Cell *argument) {
  if (!parameter || !argument || parameter->type->size != argument->type->size ||
      parameter->type->kind != argument->type->kind ||
      parameter->type->ordinal.is_signed != argument->type->ordinal.is_signed) {
    lose(parameter);
    lose(argument);
  } else if (parameter != argument) {
    argument->start = range_hull(argument->start, parameter->start);
    parameter->same = argument;
  }
}

// FillChar of a whole place with a constant is as good as a start value.
static bool note_fill(Finder *finder, const Expr *call) {
  Expr *const *arguments = call->call.arguments.items;
  if (!is_routine(call->call.procedure, "nest_fill") || arguments[1]->kind != EXPR_ORDINAL ||
      arguments[1]->ordinal != arguments[0]->type->size || arguments[2]->kind != EXPR_ORDINAL)
    return false;
  Cell *cell = place_cell(&finder->cells, arguments[0]);
  Ordinal bytes = arguments[2]->ordinal * (UINT64_MAX / UINT8_MAX);
  if (!cell || cell->type->kind == TYPE_BOOLEAN) {
    lose(cell);
    return !bytes || is_ordinal(within_arrays(arguments[0]->type));
  }
  Ordinal value = wrap_to_type(bytes, cell->type);
  cell->start = range_hull(cell->start, (Range){value, value});
  return true;
}

static void note_argument(Finder *finder, const Procedure *callee, const Variable *parameter,
                          const Expr *argument) {
  bool is_external = callee && !callee->body;
  if (is_external && argument->type->kind == TYPE_POINTER)
    lose_type(finder, argument->type);
  if (takes_place(parameter) && !is_external)
    PUSH(&finder->plan->program->arena, finder->references,
         (Reference){callee ? parameter : NULL, argument});
  if (!takes_place(parameter) &&
      (is_external ? !callee->signature.follows_c
                   : !is_reference(parameter) && !lives_in_memory(parameter->type)))
    return;
  if (parameter->type->kind == TYPE_VOID || (is_external && !is_ordinal(parameter->type)))
    lose_place(finder, argument);
  else
    share(callee && !is_external ? variable_cell(&finder->cells, parameter) : NULL,
          place_cell(&finder->cells, argument));
}

static void note_call(Finder *finder, const Expr *call) {
  const Procedure *callee = call->call.procedure;
  if (callee && !callee->body)
    lose_type(finder, call->type);
  if (!note_fill(finder, call))
    for (int i = 0; i < call->call.arguments.count; i++)
      note_argument(finder, callee, call_signature(call)->parameters.items[i],
                    call->call.arguments.items[i]);
}

static void find_in(Visitor *visitor, Expr **place) {
  Finder *finder = (Finder *)visitor;
  const Expr *expr = *place;
  visit_uses_in_expr(visitor, place);
  note_node(finder, expr);
  if (expr->kind == EXPR_CALL)
    note_call(finder, expr);
  else if (expr->kind == EXPR_ADDRESS && expr->type->kind == TYPE_POINTER &&
           expr->type->pointer.is_plain && expr->type->pointer.target == expr->left->type)
    lose(place_cell(&finder->cells, expr->left));
  else if (expr->kind == EXPR_ADDRESS)
    lose_place(finder, expr->left);
}

// ---- Variables ----

static bool starts_with_anything(const Plan *plan, const Variable *variable) {
  const ProcedurePlan *owner = plan_of(plan, variable->owner);
  if (variable->storage == STORAGE_PARAMETER)
    return owner->is_value || owner->is_barrier;
  return variable->storage == STORAGE_EXTERNAL ||
         (variable->storage != STORAGE_STATIC && variable->type->size > LARGEST_CLEARED);
}

static Range start_value(const Plan *plan, const Variable *variable) {
  if (variable->storage == STORAGE_STATIC && variable->initial)
    return constant_range(variable->initial, stored_range(within_arrays(variable->type)));
  bool is_set_first = variable->storage == STORAGE_PARAMETER ||
                      ((variable->is_held || (variable->is_temporary && variable->is_scoped)) &&
                       !plan_of(plan, variable->owner)->labels && is_ordinal(variable->type));
  return is_set_first ? NO_VALUES : (Range){0, 0};
}

static void note_variable(Finder *finder, Variable *variable) {
  const Type *scalar = within_arrays(variable->type);
  bool is_unknown = starts_with_anything(finder->plan, variable);
  if (is_ordinal(scalar))
    finder->cells.items[variable->id] =
        (Cell){scalar, NULL, is_unknown, start_value(finder->plan, variable)};
  if (variable->storage == STORAGE_PARAMETER ||
      !(variable_plan(finder->plan, variable)->used || variable->storage == STORAGE_RESULT))
    return;
  if (is_unknown || (variable->initial && variable->initial->kind != EXPR_ZERO))
    lose_type(finder, variable->type);
}

Cells find_cells(const Plan *plan) {
  Program *program = plan->program;
  int count = program->variables.count + program->types.field_count;
  Finder finder = {{{find_in, visit_uses_in_stmt}, note_use},
                   plan,
                   {NEW_ARRAY(&program->arena, Cell, count), count, program->variables.count},
                   NEW_ARRAY(&program->arena, bool, program->types.count),
                   NEW_ARRAY(&program->arena, bool, program->variables.count)};
  FOR_EACH (variable, program->variables)
    note_variable(&finder, *variable);
  FOR_EACH (variable, program->variables) // which may hold the address of another
    if ((*variable)->storage == STORAGE_STATIC && variable_plan(plan, *variable)->used)
      visit_expr(&finder.uses.visitor, &(*variable)->initial);
  FOR_EACH (procedure, plan->reachable)
    visit_stmt(&finder.uses.visitor, &(*procedure)->procedure->body);
  lose_overrun_arguments(&finder);
  return finder.cells;
}
