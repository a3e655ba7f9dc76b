// Making and freeing objects.
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/expression.h"

// The version in `class` of one of TObject's virtual methods.
static const Method *root_method(Parser *parser, const ClassInfo *class, const char *name) {
  return class->virtuals
      .items[find_in(root_class(parser)->members, name_of(parser, name))->routine.method->number];
}

// If the object's class is known exactly, the call is direct.
static void add_root_call(Parser *parser, Stmt *block, Expr *object, const char *name,
                          bool is_exact) {
  Receiver receiver = receiver_of(copy_of(parser, object));
  receiver.is_inherited = is_exact;
  block_add(&parser->builder, block,
            as_statement(parser,
                         invoke(parser, block->span, receiver,
                                root_method(parser, class_of(object->type), name), (ExprList){0})));
}

static Stmt *set_table(Parser *parser, Span span, Expr *object, const ClassInfo *class,
                       Expr *table) {
  Builder *builder = &parser->builder;
  Expr *field = make_field(builder, span, instance_of(parser, object), class->table_field);
  return make_assign(builder, span, field, make_convert(builder, table, field->type));
}

Expr *new_instance(Parser *parser, Span span, Expr *reference) {
  Builder *builder = &parser->builder;
  const ClassInfo *class = referenced_class(reference->type);
  Stmt *block = make_block(builder, span);
  Expr *allocation = new_expr(builder, EXPR_ALLOCATE, span, class->type);
  if (reference->kind != EXPR_ADDRESS) {
    reference = hold_value(builder, block, reference);
    allocation->allocation.size = head_field(parser, copy_of(parser, reference), HEAD_SIZE);
  }
  Expr *object = hold_value(builder, block, allocation);
  Stmt *set = set_table(parser, span, copy_of(parser, object), class, reference);
  set->assign.target->field.record->checks = 0;
  block_add(builder, block, set);
  return make_sequence(builder, block, object);
}

void release_fields(Parser *parser, Stmt *block, Expr *pointer) {
  Builder *builder = &parser->builder;
  Span span = block->span;
  Expr *object = class_of(pointer->type) ? pointer : make_dereference(builder, span, pointer);
  Expr *code = head_field(parser, table_of(parser, copy_of(parser, object)), HEAD_CLEANUP);
  Expr *call = make_value_call(builder, span, code, (ExprList){0});
  call->checks = 0;
  PUSH(builder->arena, call->call.arguments, instance_of(parser, copy_of(parser, object)));
  Stmt *cleanup = make_if(builder, span, is_assigned(parser, span, copy_of(parser, code)),
                          make_evaluate(builder, call), NULL);
  if (object != pointer) {
    cleanup =
        make_if(builder, span, is_assigned(parser, span, table_of(parser, copy_of(parser, object))),
                cleanup, NULL);
    cleanup =
        make_if(builder, span, is_assigned(parser, span, copy_of(parser, pointer)), cleanup, NULL);
  }
  block_add(builder, block, cleanup);
}

// ---- Classes ----

// If the constructor raises an exception, the object is destroyed again.
static Stmt *guarded(Parser *parser, Stmt *construction, Expr *object, bool is_exact) {
  Builder *builder = &parser->builder;
  Span span = construction->span;
  Stmt *undo = make_block(builder, span);
  add_root_call(parser, undo, object, "Destroy", is_exact);
  add_root_call(parser, undo, object, "FreeInstance", is_exact);
  Stmt *guard = new_stmt(builder, STMT_TRY, span);
  guard->attempt.body = construction;
  Stmt *handler = guard->attempt.handler = make_block(builder, span);
  block_add(builder, handler,
            make_if(builder, span, is_assigned(parser, span, copy_of(parser, object)), undo, NULL));
  block_add(builder, handler, new_stmt(builder, STMT_RAISE, span));
  PUSH(builder->arena, objects_of(parser)->guards, guard);
  return guard;
}

static Expr *construct_instance(Parser *parser, Span span, Receiver receiver, const Method *method,
                                ExprList arguments) {
  Builder *builder = &parser->builder;
  const ClassInfo *class = class_of(receiver.type);
  bool is_exact = receiver.value->kind == EXPR_ADDRESS;
  Stmt *block = make_block(builder, span);
  if (!is_exact)
    receiver.value = hold_value(builder, block, receiver.value);
  Expr *object = hold_copy(parser, block, make_zero(builder, span, class->type));
  const Method *maker = root_method(parser, class, "NewInstance");
  Expr *reference = copy_of(parser, receiver.value);
  Expr *fresh = is_exact && !maker->owner->parent
                    ? new_instance(parser, span, reference)
                    : invoke(parser, span, receiver_of(reference), maker, (ExprList){0});
  Expr *self = make_sequence(builder,
                             make_assign(builder, span, copy_of(parser, object),
                                         make_convert(builder, fresh, class->type)),
                             make_convert(builder, copy_of(parser, object), method->self->type));
  Stmt *construction = make_block(builder, span);
  Expr *code = dispatched_code(parser, construction, receiver, method);
  block_add(builder, construction,
            as_statement(parser, call_through(parser, span, method, code, self, arguments)));
  if (!is_exact || root_method(parser, class, "AfterConstruction")->owner->parent)
    add_root_call(parser, construction, object, "AfterConstruction", is_exact);
  block_add(builder, block, guarded(parser, construction, object, is_exact));
  return make_sequence(builder, block, object);
}

Expr *destroy(Parser *parser, Span span, Receiver receiver, const Method *method,
              ExprList arguments) {
  Stmt *block = make_block(&parser->builder, span);
  Expr *object = hold_value(&parser->builder, block, receiver.value);
  add_root_call(parser, block, object, "BeforeDestruction", false);
  block_add(&parser->builder, block,
            as_statement(parser, invoke(parser, span, receiver_of(copy_of(parser, object)), method,
                                        arguments)));
  add_root_call(parser, block, object, "FreeInstance", false);
  return as_expression(parser, span, block);
}

// Written out where it is called, so that the object's own class narrows the candidates, and an
// error names the variable.
Expr *free_object(Parser *parser, Span span, Receiver receiver) {
  Builder *builder = &parser->builder;
  Stmt *block = make_block(builder, span);
  Expr *object = hold_value(builder, block, receiver.value);
  Expr *destruction =
      destroy(parser, span, receiver_of(copy_of(parser, object)),
              root_method(parser, class_of(object->type), "Destroy"), (ExprList){0});
  block_add(builder, block,
            make_if(builder, span, is_assigned(parser, span, object),
                    as_statement(parser, destruction), NULL));
  return as_expression(parser, span, block);
}

// ---- Any constructor ----

Expr *construct(Parser *parser, Span span, Receiver receiver, const Method *method,
                ExprList arguments) {
  Builder *builder = &parser->builder;
  const ClassInfo *class = class_of(receiver.type);
  if (receiver.value && referenced_class(receiver.value->type))
    return construct_instance(parser, span, receiver, method, arguments);
  Stmt *block = make_block(builder, span);
  Expr *object = !receiver.value ? hold_copy(parser, block, make_zero(builder, span, receiver.type))
                 : receiver.type->kind == TYPE_POINTER ? hold_value(builder, block, receiver.value)
                                                       : hold_place(builder, block, receiver.value);
  bool is_object = class && class->kind == KIND_OBJECT;
  if (is_object && !receiver.is_inherited && !receiver.is_self)
    block_add(builder, block,
              set_table(parser, span, copy_of(parser, object), class,
                        table_address(parser, span, class)));
  receiver.value = copy_of(parser, object);
  Expr *call = invoke(parser, span, receiver, method, arguments);
  if (is_object) // it tells whether the constructor ended without `fail`
    return make_sequence(builder, block, call);
  block_add(builder, block, as_statement(parser, call));
  return make_sequence(builder, block, object);
}

Expr *parse_object_call(Parser *parser, Expr *pointer, TokenKind word) {
  Token name = expect_name(parser);
  Receiver receiver = receiver_of(make_dereference(&parser->builder, pointer->span, pointer));
  Symbol *member = name.name ? find_member(parser, &receiver, name.name, true) : NULL;
  if (member && member->kind == SYMBOL_ROUTINE && member->routine.method->word == word)
    return parse_member_use(parser, name.span, receiver, member, NULL);
  Expr *wrong = error(parser, name.span, "%s has no %s '%s'", type_name(parser, receiver.type),
                      token_spelling(word), spelling_of(parser, name));
  skip_arguments(parser);
  return wrong;
}
