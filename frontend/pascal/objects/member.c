#include "frontend/pascal/objects/member.h"

#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/mode.h"
#include "frontend/pascal/check/routine_value.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/routine.h"
#include "frontend/pascal/syntax/unit.h"

Receiver receiver_of(Expr *value) {
  const ClassInfo *class = referenced_class(value->type);
  return (Receiver){.value = value, .type = class ? class->type : value->type};
}

// ---- Finding ----

// Basic types that are made alike share their helper.
Name *helper_name(Parser *parser, const Type *type) {
  Types *types = parser->builder.types;
  int number = type->kind == TYPE_CHARS ? types->string->id : type->id;
  if (type->kind == TYPE_INTEGER)
    number = -2 * (int)type->size - type->ordinal.is_signed;
  else if (type->kind == TYPE_REAL)
    number = -32 - (int)type->real;
  return name_of(parser, arena_format(parser->builder.arena, "helper %d", number));
}

static ClassInfo *helper_for(Parser *parser, const Type *type) {
  if (!parser->pascal->objects || !parser->pascal->objects->has_helpers)
    return NULL;
  for (;; type = class_of(type)->parent->type) {
    const Symbol *symbol = find_declared(parser, helper_name(parser, type));
    if (symbol || !class_of(type) || !class_of(type)->parent)
      return symbol ? class_of(symbol->type) : NULL;
  }
}

bool has_members(Parser *parser, const Type *type) {
  return class_of(type) || referenced_class(type) || helper_for(parser, type);
}

static const Method *current_method(const Parser *parser) {
  for (const Body *body = parser->body; body; body = body->outer)
    if (body->method)
      return body->method;
  return NULL;
}

static bool is_accessible(Parser *parser, const Symbol *member, const ClassInfo *through) {
  const ClassInfo *owner = member->scope->owner;
  Visibility visibility = member->visibility;
  if (visibility == PUBLIC || (visibility <= PRIVATE && owner->unit == parser->unit) ||
      (visibility == PROTECTED && through->unit == parser->unit))
    return true;
  const Method *method = current_method(parser);
  bool is_protected = visibility == PROTECTED || visibility == STRICTLY_PROTECTED;
  for (const ClassInfo *here = method ? method->owner : parser->declaring; here; here = here->outer)
    if (here == owner || (is_protected && descends(class_of(here->self), owner)))
      return true;
  return false;
}

Symbol *find_member(Parser *parser, const Receiver *receiver, const Name *name, bool even_hidden) {
  const ClassInfo *helper = receiver->helper || receiver->is_inherited
                                ? receiver->helper
                                : helper_for(parser, receiver->type);
  const ClassInfo *lines[] = {helper, class_of(receiver->type)};
  Symbol *hidden = NULL;
  for (int i = 0; i < COUNT_OF(lines); i++)
    for (const ClassInfo *class = lines[i]; class; class = class->parent) {
      Symbol *member = find_in(class->members, name);
      if (member && is_accessible(parser, member, lines[i]))
        return member;
      hidden = hidden ? hidden : member;
    }
  return even_hidden ? hidden : NULL;
}

void report_hidden(Parser *parser, Span span, const Symbol *member) {
  error(parser, span, "'%s' is a %s member of %s", member->spelling,
        member->visibility == PRIVATE || member->visibility == STRICTLY_PRIVATE ? "private"
                                                                                : "protected",
        member->scope->owner->name);
}

void offer_members(Suggestion *suggestion, const Receiver *receiver) {
  if (receiver->type->kind == TYPE_RECORD)
    FOR_EACH (field, receiver->type->record.fields)
      suggestion_offer(suggestion, (*field)->name);
  for (const ClassInfo *class = class_of(receiver->type); class; class = class->parent)
    FOR_EACH (member, class->members->symbols)
      suggestion_offer(suggestion, (*member)->spelling);
}

Candidates methods_named(Parser *parser, const Symbol *member) {
  Candidates candidates = {0};
  bool overloads = true;
  for (const ClassInfo *class = member->scope->owner; class && overloads; class = class->parent) {
    overloads = !find_in(class->members, member->name);
    for (const Symbol *symbol = member->name->symbols; symbol; symbol = symbol->next)
      if (symbol->scope == class->members && symbol->kind == SYMBOL_ROUTINE) {
        PUSH(parser->builder.arena, candidates, symbol);
        overloads |= symbol->routine.overloads;
      }
  }
  return candidates;
}

// ---- Using ----

static bool has_instance(const Receiver *receiver) {
  return receiver->value && !referenced_class(receiver->value->type);
}

static Expr *needs_instance(Parser *parser, Span span, const Symbol *member) {
  return error(parser, span, "'%s' belongs to each %s, not to the type; use it on an object",
               member->spelling, member->scope->owner->name);
}

Expr *field_of(Parser *parser, Span span, Receiver receiver, const Symbol *field) {
  if (field->kind == SYMBOL_VARIABLE)
    return make_variable(&parser->builder, span, field->variable);
  if (!has_instance(&receiver))
    return needs_instance(parser, span, field);
  return make_field(&parser->builder, span, instance_of(parser, receiver.value), field->field);
}

static bool is_free(Parser *parser, const Method *method) {
  return method->owner == objects_of(parser)->root &&
         method->symbol->name == name_of(parser, "free");
}

// Within a method, TAncestor.Name calls that ancestor's version for Self.
static bool find_instance(Parser *parser, Span span, Receiver *receiver, const Method *method) {
  if (method->is_class || method->is_static || has_instance(receiver))
    return true;
  const Method *current = current_method(parser);
  ClassKind kind = method->owner->kind;
  if (method->word == TOKEN_CONSTRUCTOR && kind != KIND_OBJECT)
    return kind == KIND_RECORD || receiver->value;
  if (!current || current->is_class || !descends(current->owner, class_of(receiver->type)))
    return false;
  receiver->value = make_variable(&parser->builder, span, current->self);
  return receiver->is_inherited = true;
}

Expr *call_method(Parser *parser, Span span, Receiver receiver, const Method *method,
                  ExprList arguments) {
  const ClassInfo *class = class_of_kind(receiver.type, KIND_CLASS);
  if (!receiver.value && class)
    receiver.value = table_address(parser, span, class);
  if (!find_instance(parser, span, &receiver, method))
    return needs_instance(parser, span, method->symbol);
  if (method->word == TOKEN_CONSTRUCTOR)
    return construct(parser, span, receiver, method, arguments);
  const Method *current = current_method(parser);
  bool goes_on =
      receiver.is_inherited || (receiver.is_self && current && current->word == TOKEN_DESTRUCTOR);
  if (method->word == TOKEN_DESTRUCTOR && class && !goes_on)
    return destroy(parser, span, receiver, method, arguments);
  if (is_free(parser, method) && !arguments.count)
    return free_object(parser, span, receiver);
  return invoke(parser, span, receiver, method, arguments);
}

static Expr *parse_method_use(Parser *parser, Span start, Receiver receiver, const Symbol *member,
                              Type *wanted) {
  Candidates candidates = methods_named(parser, member);
  if (names_routine_value(parser, member, wanted))
    return method_value(parser, span_from(parser, start), receiver,
                        overload_for_value(parser, candidates, wanted)->routine.method, wanted);
  if (at(parser, TOKEN_ASSIGN))
    return error(parser, span_from(parser, start), "'%s' is a method, so it cannot be assigned to",
                 member->spelling);
  ExprList arguments = parse_arguments_for(parser, candidates);
  Span span = span_from(parser, start);
  member = choose_overload(parser, span, candidates, arguments);
  return member ? call_method(parser, span, receiver, member->routine.method, arguments)
                : make_error(&parser->builder, span);
}

Expr *parse_member_use(Parser *parser, Span start, Receiver receiver, Symbol *member,
                       Type *wanted) {
  const ClassInfo *owner = member->scope->owner;
  if (!is_accessible(parser, member, class_of(receiver.type) ? class_of(receiver.type) : owner))
    report_hidden(parser, parser->previous.span, member);
  switch (member->kind) {
  case SYMBOL_FIELD: return field_of(parser, span_from(parser, start), receiver, member);
  case SYMBOL_PROPERTY: return parse_property_use(parser, start, receiver, member);
  case SYMBOL_ROUTINE: return parse_method_use(parser, start, receiver, member, wanted);
  default: return parse_name_use(parser, member, wanted, false);
  }
}

Expr *use_member(Parser *parser, Span span, Expr *value, const char *name) {
  Receiver receiver = receiver_of(value);
  const Symbol *member = find_member(parser, &receiver, name_of(parser, name), true);
  if (member && member->kind == SYMBOL_PROPERTY)
    return read_property(parser, span, receiver, member, (ExprList){0});
  if (!member || member->kind != SYMBOL_ROUTINE)
    return NULL;
  return call_method(parser, span, receiver, member->routine.method, (ExprList){0});
}

// `inherited` alone passes the method's own parameters on, if an ancestor has anything to take
// them.
static Expr *pass_on(Parser *parser, Span span, Receiver receiver, const Method *method) {
  ExprList arguments = {0};
  VariableList parameters = written_parameters(parser, &method->procedure->signature);
  FOR_EACH (parameter, parameters)
    if (!(*parameter)->is_bound)
      PUSH(parser->builder.arena, arguments, use_variable(parser, span, *parameter));
  const Symbol *member = find_member(parser, &receiver, method->symbol->name, false);
  if (member && member->kind == SYMBOL_ROUTINE)
    member = choose_overload(parser, span, methods_named(parser, member), arguments);
  if (!member || member->kind != SYMBOL_ROUTINE || member->routine.method->is_abstract)
    return make_zero(&parser->builder, span, parser->builder.types->none);
  return call_method(parser, span, receiver, member->routine.method, arguments);
}

// inherited-use = "inherited" [ name [ arguments ] ]
Expr *parse_inherited(Parser *parser, Type *wanted) {
  Span start = advance(parser).span;
  const Method *method = current_method(parser);
  if (!method || !method->self) {
    accept(parser, TOKEN_IDENTIFIER);
    return error(parser, start, "'inherited' can stand only in a method");
  }
  ClassInfo *owner = method->owner;
  Receiver receiver = {make_variable(&parser->builder, start, method->self),
                       parser->builder.types->none, .is_inherited = true};
  if (owner->kind == KIND_HELPER) {
    receiver.type = owner->self;
    receiver.helper = owner->parent;
  } else if (owner->parent) {
    receiver.type = owner->parent->type;
  }
  if (!accept(parser, TOKEN_IDENTIFIER))
    return pass_on(parser, start, receiver, method);
  Symbol *member = find_member(parser, &receiver, parser->previous.name, true);
  if (!member)
    return error(parser, parser->previous.span, "no ancestor of %s has a member '%s'", owner->name,
                 spelling_of(parser, parser->previous));
  return parse_member_use(parser, start, receiver, member, wanted);
}
