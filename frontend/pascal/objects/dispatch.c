// Calls of methods, directly and through tables, and method pointers.
#include "frontend/pascal/check/call.h"
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/routine_value.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/signature.h"

static bool is_table_address(const Expr *value) {
  return value->kind == EXPR_ADDRESS && referenced_class(value->type);
}

static bool is_dispatched(const Receiver *receiver, const Method *method) {
  return method->slot && !receiver->is_inherited && !is_table_address(receiver->value);
}

static Expr *hold_reference(Parser *parser, Stmt *block, Expr *value) {
  return value->kind == EXPR_VARIABLE || is_table_address(value)
             ? value
             : hold_value(&parser->builder, block, value);
}

// Makes the receiver safe to use again. Gives the argument for Self, which a static method lacks.
static Expr *prepare_self(Parser *parser, Stmt *block, Receiver *receiver, const Method *method) {
  Builder *builder = &parser->builder;
  if (!method->self)
    return NULL;
  Expr *value = receiver->value;
  Type *type = method->self->type;
  bool is_reused = is_dispatched(receiver, method);
  if (method->self->mode == PASS_REFERENCE) {
    if (!is_place(value))
      value = hold_copy(parser, block,
                        class_of(type) ? value : convert(parser, value, type, (Span){0}));
    receiver->value = is_reused ? hold_place(builder, block, value) : value;
    return make_reinterpret(builder, copy_of(parser, receiver->value), type);
  }
  if (method->is_class && !referenced_class(value->type))
    value = table_of(parser, value);
  receiver->value = is_reused ? hold_reference(parser, block, value) : value;
  return make_convert(builder, copy_of(parser, receiver->value), type);
}

static void require_constructed(Parser *parser, Stmt *block, Expr *object) {
  Span span = object->span;
  block_add(&parser->builder, block,
            make_require(&parser->builder, span, CHECK_NIL,
                         is_assigned(parser, span, table_of(parser, copy_of(parser, object))),
                         NEST_ERROR_UNCONSTRUCTED,
                         arena_format(parser->builder.arena,
                                      "a virtual method of %s is called before its constructor",
                                      quote(parser, object)),
                         NULL));
}

Expr *dispatched_code(Parser *parser, Stmt *block, Receiver receiver, const Method *method) {
  Builder *builder = &parser->builder;
  if (!is_dispatched(&receiver, method))
    return NULL;
  Expr *value = copy_of(parser, receiver.value);
  bool is_class = referenced_class(value->type);
  if (method->owner->kind == KIND_OBJECT)
    require_constructed(parser, block, value);
  Expr *table = is_class ? value : table_of(parser, value);
  if (method->owner->kind == KIND_INTERFACE)
    table = head_field(parser, table, HEAD_INTERFACES);
  Expr *slots = make_dereference(builder, value->span, table);
  slots->checks &= is_class || method->owner->kind == KIND_INTERFACE ? 1U << CHECK_NIL : 0;
  return make_field(builder, value->span, slots, method->slot);
}

Expr *call_through(Parser *parser, Span span, const Method *method, Expr *code, Expr *self,
                   ExprList arguments) {
  Expr *call = make_call(&parser->builder, span, method->procedure, (ExprList){0});
  call->checks = without_check(call->checks, CHECK_IO);
  Expr *result = pass_arguments(parser, call, method->procedure->name, self, arguments);
  if (code) {
    call->call.procedure = NULL;
    call->call.value = code;
  }
  return result;
}

Expr *invoke(Parser *parser, Span span, Receiver receiver, const Method *method,
             ExprList arguments) {
  Stmt *block = make_block(&parser->builder, span);
  Expr *self = prepare_self(parser, block, &receiver, method);
  Expr *code = dispatched_code(parser, block, receiver, method);
  return make_sequence(&parser->builder, block,
                       call_through(parser, span, method, code, self, arguments));
}

// ---- Method pointers ----

enum { CODE, DATA };

Type *method_pointer_type(Parser *parser, Signature signature) {
  Builder *builder = &parser->builder;
  Types *types = builder->types;
  Type *type = type_new(types, TYPE_RECORD, 0, 1);
  signature.parameters = written_parameters(parser, &signature);
  signature.follows_c = false;
  type_notes(parser, type)->method_text =
      arena_format(builder->arena, "%s of object",
                   type_name(parser, type_routine(types, signature, ROUTINE_PLAIN)));
  Variable *self = new_variable(builder, "Self", (Span){0}, types->pointer, STORAGE_PARAMETER);
  notes_of(parser, self)->is_self = true;
  add_self_parameter(parser, &signature, self, false);
  append_field(parser, type, "code", NULL, type_routine(types, signature, ROUTINE_PLAIN));
  append_field(parser, type, "data", NULL, types->pointer);
  return type;
}

bool is_method_pointer(const Type *type) {
  return type->notes && ((const TypeNotes *)type->notes)->method_text;
}

static Expr *part_of(Parser *parser, Expr *value, int which) {
  return make_field(&parser->builder, value->span, value, value->type->record.fields.items[which]);
}

Expr *method_code(Parser *parser, Expr *value) {
  return is_method_pointer(value->type)
             ? make_convert(&parser->builder, part_of(parser, value, CODE),
                            parser->builder.types->pointer)
             : value;
}

Expr *method_value(Parser *parser, Span span, Receiver receiver, const Method *method,
                   Type *wanted) {
  Builder *builder = &parser->builder;
  const Signature *signature = &method->procedure->signature;
  if (!receiver.value && method->is_class && method->self)
    receiver.value = table_address(parser, span, class_of(receiver.type));
  if (method->word == TOKEN_CONSTRUCTOR || method->word == TOKEN_DESTRUCTOR)
    return error(parser, span, "a constructor or destructor cannot be used as a value");
  if (!method->self)
    return value_of_procedure(parser, span, method->procedure);
  if (!receiver.value || (!method->is_class && referenced_class(receiver.value->type)))
    return error(parser, span, "a method pointer needs an object: write it before '.%s'",
                 method->symbol->spelling);
  Stmt *block = make_block(builder, span);
  Expr *self = prepare_self(parser, block, &receiver, method);
  Expr *code = dispatched_code(parser, block, receiver, method);
  bool suits = wanted && is_method_pointer(wanted) &&
               same_signature(parser, signature, signature_of(wanted)) &&
               (!code || same_modes(parser, signature, signature_of(wanted)));
  Type *type = suits ? wanted : method_pointer_type(parser, *signature);
  if (!code)
    code = value_of_procedure(parser, span,
                              with_modes_of(parser, method->procedure, signature_of(type)));
  Expr *value = make_variable(builder, span, new_temporary(builder, "method", type));
  Expr *parts[] = {code, method->self->mode == PASS_REFERENCE
                             ? make_address(builder, self, builder->types->pointer)
                             : self};
  for (int i = 0; i < COUNT_OF(parts); i++) {
    Expr *part = part_of(parser, copy_of(parser, value), i);
    block_add(builder, block,
              make_assign(builder, span, part, make_convert(builder, parts[i], part->type)));
  }
  return make_sequence(builder, block, value);
}

Expr *call_method_pointer(Parser *parser, Span span, Expr *value, ExprList arguments) {
  Builder *builder = &parser->builder;
  Stmt *block = make_block(builder, span);
  if (has_effects(value))
    value = hold_value(builder, block, value);
  Expr *call =
      make_value_call(builder, span, part_of(parser, copy_of(parser, value), CODE), (ExprList){0});
  return make_sequence(
      builder, block,
      pass_arguments(parser, call, quote(parser, value), part_of(parser, value, DATA), arguments));
}
