#include "frontend/tree/build.h"

#include "frontend/tree/fold.h"

Program *program_new(const Settings *settings) {
  Arena arena = {0};
  Program *program = NEW(&arena, Program);
  program->arena = arena;
  program->sources.arena = &program->arena;
  program->range_advice = program->overflow_advice = "";
  program->target = settings->target;
  program->checks = settings->checks;
  types_start(&program->types, &program->arena, settings->target);
  return program;
}

void program_free(Program *program) {
  if (program)
    arena_free(&program->arena);
}

StringList program_inputs(const Program *program) {
  return (StringList){program->inputs.items, (size_t)program->inputs.count};
}

StringList program_objects(const Program *program) {
  return (StringList){program->objects.items, (size_t)program->objects.count};
}

StringList program_libraries(const Program *program) {
  return (StringList){program->libraries.items, (size_t)program->libraries.count};
}

bool program_is_library(const Program *program) {
  return program->is_library;
}

Builder builder_for(Program *program, Procedure *procedure) {
  return (Builder){program, &program->arena, &program->types, procedure, program->checks};
}

Span span_over(Span first, Span last) {
  return (Span){first.start, last.end > first.start ? last.end : first.end};
}

// ---- Declarations ----

Procedure *new_procedure(Builder *builder, const char *name, Span span) {
  Procedure *procedure = NEW(builder->arena, Procedure);
  *procedure = (Procedure){.name = name,
                           .span = span,
                           .end = span.start,
                           .parent = builder->procedure,
                           .depth = builder->procedure ? builder->procedure->depth + 1 : 1,
                           .signature.result = builder->types->none,
                           .id = builder->program->procedures.count};
  PUSH(builder->arena, builder->program->procedures, procedure);
  return procedure;
}

Variable *new_variable(Builder *builder, const char *name, Span span, Type *type, Storage storage) {
  Variable *variable = NEW(builder->arena, Variable);
  *variable = (Variable){.name = name,
                         .span = span,
                         .type = type,
                         .owner = builder->procedure,
                         .storage = storage,
                         .id = builder->program->variables.count};
  PUSH(builder->arena, builder->program->variables, variable);
  if (storage == STORAGE_LOCAL || storage == STORAGE_STATIC)
    PUSH(builder->arena, builder->procedure->locals, variable);
  return variable;
}

Variable *new_temporary(Builder *builder, const char *name, Type *type) {
  Variable *variable = new_variable(builder, name, (Span){0}, type, STORAGE_LOCAL);
  variable->is_temporary = true;
  return variable;
}

Label *new_label(Builder *builder, const char *name) {
  Label *label = NEW(builder->arena, Label);
  *label = (Label){name, builder->procedure, builder->program->label_count++};
  return label;
}

// ---- Expressions ----

Expr *new_expr(Builder *builder, ExprKind kind, Span span, Type *type) {
  Expr *expr = NEW(builder->arena, Expr);
  expr->kind = kind;
  expr->checks = builder->checks;
  expr->span = span;
  expr->type = type;
  return expr;
}

Expr *make_error(Builder *builder, Span span) {
  return new_expr(builder, EXPR_ERROR, span, builder->types->error);
}

Expr *make_ordinal(Builder *builder, Span span, Type *type, Ordinal value) {
  Expr *expr = new_expr(builder, EXPR_ORDINAL, span, type);
  expr->ordinal = value;
  return expr;
}

Expr *make_real(Builder *builder, Span span, Type *type, long double value) {
  Expr *expr = new_expr(builder, EXPR_REAL, span, type);
  expr->real = round_to_type(builder->types, value, type);
  return expr;
}

Expr *make_string(Builder *builder, Span span, Type *type, const char *bytes, int64_t length) {
  Expr *expr = new_expr(builder, EXPR_STRING, span, type);
  expr->string.bytes = bytes;
  expr->string.length = length;
  return expr;
}

Expr *make_variable(Builder *builder, Span span, Variable *variable) {
  Expr *expr = new_expr(builder, EXPR_VARIABLE, span, variable->type);
  expr->variable = variable;
  return expr;
}

Expr *make_field(Builder *builder, Span span, Expr *record, Field *field) {
  Expr *expr = new_expr(builder, EXPR_FIELD, span, field->type);
  expr->field.record = record;
  expr->field.field = field;
  return expr;
}

Expr *make_index(Builder *builder, Span span, Expr *base, Expr *index) {
  Expr *expr = new_expr(builder, EXPR_INDEX, span, element_type(builder->types, base->type));
  expr->index.base = base;
  expr->index.index = index;
  return expr;
}

static Expr *with_operand(Builder *builder, ExprKind kind, Span span, Expr *operand, Type *type) {
  Expr *expr = new_expr(builder, kind, span, type);
  expr->left = operand;
  return expr;
}

Expr *make_dereference(Builder *builder, Span span, Expr *pointer) {
  return with_operand(builder, EXPR_DEREFERENCE, span, pointer, pointer->type->pointer.target);
}

Expr *make_reinterpret(Builder *builder, Expr *operand, Type *type) {
  if (operand->type == type)
    return operand;
  return with_operand(builder, EXPR_REINTERPRET, operand->span, operand, type);
}

Expr *make_address(Builder *builder, Expr *place, Type *type) {
  return with_operand(builder, EXPR_ADDRESS, place->span, place, type);
}

Expr *make_unary(Builder *builder, Span span, Operator op, Expr *operand, Type *type) {
  Expr *expr = with_operand(builder, EXPR_UNARY, span, operand, type);
  expr->op = op;
  return fold(builder, expr);
}

Expr *make_binary(Builder *builder, Span span, Operator op, Expr *left, Expr *right) {
  Type *type = is_comparison(op) || op == OP_IN ? builder->types->boolean : left->type;
  Expr *expr = with_operand(builder, EXPR_BINARY, span, left, type);
  expr->op = op;
  expr->right = right;
  return fold(builder, expr);
}

Expr *make_convert(Builder *builder, Expr *operand, Type *type) {
  if (operand->type == type || operand->type->kind == TYPE_ERROR)
    return operand;
  return fold(builder, with_operand(builder, EXPR_CONVERT, operand->span, operand, type));
}

Expr *make_wrap(Builder *builder, Expr *operand, Type *type) {
  Builder unchecked = *builder;
  unchecked.checks = without_check(builder->checks, CHECK_RANGE);
  return make_convert(&unchecked, operand, type);
}

Expr *make_conditional(Builder *builder, Expr *condition, Expr *then, Expr *otherwise) {
  if (condition->kind == EXPR_ORDINAL)
    return condition->ordinal ? then : otherwise;
  Expr *expr = new_expr(builder, EXPR_CONDITIONAL, condition->span, then->type);
  expr->conditional.condition = condition;
  expr->conditional.then = then;
  expr->conditional.otherwise = otherwise;
  return expr;
}

Expr *make_set(Builder *builder, Span span, Type *type) {
  Expr *expr = new_expr(builder, EXPR_SET, span, type);
  expr->set.members = NEW_ARRAY(builder->arena, uint64_t, SET_LIMIT / 64);
  return expr;
}

Expr *make_call(Builder *builder, Span span, Procedure *procedure, ExprList arguments) {
  Expr *expr = new_expr(builder, EXPR_CALL, span, procedure->signature.result);
  expr->call.procedure = procedure;
  expr->call.arguments = arguments;
  return expr;
}

Expr *make_sequence(Builder *builder, Stmt *first, Expr *value) {
  if (!first || (first->kind == STMT_BLOCK && !first->block.count))
    return value;
  Expr *expr = new_expr(builder, EXPR_SEQUENCE, value->span, value->type);
  expr->sequence.first = first;
  expr->sequence.value = value;
  return expr;
}

static Expr *bound(Builder *builder, Span span, Variable *variable, Ordinal constant) {
  if (variable)
    return make_wrap(builder, make_variable(builder, span, variable), builder->types->int64);
  return make_ordinal(builder, span, builder->types->int64, constant);
}

Expr *make_low_bound(Builder *builder, Span span, const Type *array) {
  return bound(builder, span, array->array.low,
               has_dope_vector(array) ? 0 : array->array.index->ordinal.low);
}

Expr *make_high_bound(Builder *builder, Span span, const Type *array) {
  return bound(builder, span, array->array.high, array->array.index->ordinal.high);
}

Expr *make_count(Builder *builder, Span span, const Type *array) {
  Expr *distance = make_binary(builder, span, OP_SUBTRACT, make_high_bound(builder, span, array),
                               make_low_bound(builder, span, array));
  Expr *count = make_binary(builder, span, OP_ADD, distance, bound(builder, span, NULL, 1));
  distance->checks = count->checks = 0;
  return count;
}

Expr *make_size(Builder *builder, Span span, const Type *type) {
  if (!has_dope_vector(type))
    return bound(builder, span, NULL, type->size);
  Expr *size = make_binary(builder, span, OP_MULTIPLY, make_count(builder, span, type),
                           make_size(builder, span, type->array.element));
  size->checks = 0;
  return size;
}

// ---- Statements ----

Stmt *new_stmt(Builder *builder, StmtKind kind, Span span) {
  Stmt *stmt = NEW(builder->arena, Stmt);
  stmt->kind = kind;
  stmt->checks = builder->checks;
  stmt->span = span;
  return stmt;
}

Stmt *make_block(Builder *builder, Span span) {
  return new_stmt(builder, STMT_BLOCK, span);
}

void block_add(Builder *builder, Stmt *block, Stmt *stmt) {
  if (stmt)
    PUSH(builder->arena, block->block, stmt);
}

Stmt *make_assign(Builder *builder, Span span, Expr *target, Expr *value) {
  Stmt *stmt = new_stmt(builder, STMT_ASSIGN, span);
  stmt->assign.target = target;
  stmt->assign.value = value;
  return stmt;
}

Stmt *make_evaluate(Builder *builder, Expr *expr) {
  Stmt *stmt = new_stmt(builder, STMT_EVALUATE, expr->span);
  stmt->expr = expr;
  return stmt;
}

Stmt *make_if(Builder *builder, Span span, Expr *condition, Stmt *then, Stmt *otherwise) {
  Stmt *stmt = new_stmt(builder, STMT_IF, span);
  stmt->branch.condition = condition;
  stmt->branch.then = then;
  stmt->branch.otherwise = otherwise;
  return stmt;
}

Stmt *make_for(Builder *builder, Span span, Expr *counter, Expr *first, Expr *last, Stmt *body) {
  Stmt *stmt = new_stmt(builder, STMT_FOR, span);
  stmt->count.counter = counter;
  stmt->count.first = first;
  stmt->count.last = last;
  stmt->count.body = body;
  return stmt;
}

Stmt *make_require(Builder *builder, Span span, Check check, Expr *condition, NestError error,
                   const char *message, Expr *value) {
  if (!has_check(builder->checks, check) || (condition->kind == EXPR_ORDINAL && condition->ordinal))
    return NULL;
  Stmt *stmt = new_stmt(builder, STMT_REQUIRE, span);
  stmt->require.condition = condition;
  stmt->require.check = check;
  stmt->require.error = error;
  stmt->require.message = message;
  if (value)
    PUSH(builder->arena, stmt->require.values, value);
  return stmt;
}

Expr *hold_value(Builder *builder, Stmt *block, Expr *value) {
  if (is_constant(value) || value->type->kind == TYPE_ERROR)
    return value;
  Variable *held = new_temporary(builder, "value", value->type);
  held->is_held = true;
  block_add(builder, block,
            make_assign(builder, value->span, make_variable(builder, value->span, held), value));
  Expr *result = make_variable(builder, value->span, held);
  result->known = value->known;
  return result;
}

// A place that is reached through a pointer keeps the pointer, so that each use is checked anew.
Expr *hold_place(Builder *builder, Stmt *block, Expr *place) {
  if (!is_place(place))
    return hold_value(builder, block, place);
  switch (place->kind) {
  case EXPR_VARIABLE: break;
  case EXPR_FIELD: place->field.record = hold_place(builder, block, place->field.record); break;
  case EXPR_REINTERPRET: place->left = hold_place(builder, block, place->left); break;
  case EXPR_DEREFERENCE: place->left = hold_value(builder, block, place->left); break;
  case EXPR_SEQUENCE:
    block_add(builder, block, place->sequence.first);
    return hold_place(builder, block, place->sequence.value);
  default: {
    Expr **base = &place->index.base;
    bool keeps_place = lives_in_memory((*base)->type) || is_counted_pointer((*base)->type);
    *base = keeps_place ? hold_place(builder, block, *base) : hold_value(builder, block, *base);
    place->index.index = hold_value(builder, block, place->index.index);
  }
  }
  return place;
}
