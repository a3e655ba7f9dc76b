// What a name means in an expression, by the kind of its symbol, and the address operator.
#include "frontend/pascal/builtins/builtin.h"
#include "frontend/pascal/check/call.h"
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/list.h"
#include "frontend/pascal/check/mode.h"
#include "frontend/pascal/check/operator.h"
#include "frontend/pascal/check/routine_value.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/routine.h"

// The body of the function of this name that the parser is inside, if there is one.
static Body *enclosing_function(const Parser *parser, const Symbol *symbol) {
  for (Body *body = parser->body; body && body->scope->rank > symbol->scope->rank;
       body = body->outer)
    if (body->name == symbol->name && body->procedure->result)
      return body;
  return NULL;
}

static bool means_result(const Parser *parser, const Body *function, bool starts_statement) {
  if (at_assignment(parser))
    return true;
  if (at(parser, TOKEN_OPEN) || is_strict(parser))
    return false;
  if (starts_statement)
    return at(parser, TOKEN_DOT) || at(parser, TOKEN_OPEN_BRACKET) || at(parser, TOKEN_CARET);
  return has_feature(parser, FEATURE_NAME_IS_RESULT) ||
         (function->procedure->signature.parameters.count && !has_feature(parser, FEATURE_ISO_IO));
}

bool names_routine_value(Parser *parser, const Symbol *routine, const Type *wanted) {
  return signature_of(wanted) && wanted != parser->pascal->routine_variable &&
         !at(parser, TOKEN_OPEN) && !at(parser, TOKEN_DOT) && !at(parser, TOKEN_OPEN_BRACKET) &&
         !at(parser, TOKEN_CARET) &&
         !same_type(parser, routine->routine.procedure->signature.result, wanted);
}

// A member that is named without its object, within a method or a `with`.
static Expr *parse_visible_member(Parser *parser, Span span, const Symbol *symbol, Type *wanted,
                                  bool starts_statement) {
  const Body *function =
      symbol->member->kind == SYMBOL_ROUTINE ? enclosing_function(parser, symbol) : NULL;
  if (function && !names_routine_value(parser, symbol->member, wanted) &&
      means_result(parser, function, starts_statement))
    return make_variable(&parser->builder, span, function->procedure->result);
  Receiver receiver = *symbol->scope->receiver;
  receiver.value = copy_of(parser, receiver.value);
  if (receiver.is_self && receiver.value)
    receiver.value->span = span;
  return parse_member_use(parser, span, receiver, symbol->member, wanted);
}

static Expr *parse_routine_use(Parser *parser, Span span, const Symbol *symbol, Type *wanted,
                               bool starts_statement) {
  const Body *function = enclosing_function(parser, symbol);
  if (names_routine_value(parser, symbol, wanted))
    return routine_value(parser, span, symbol, wanted);
  if (function && means_result(parser, function, starts_statement))
    return make_variable(&parser->builder, span, function->procedure->result);
  if (at_assignment(parser))
    return error(parser, span,
                 symbol->routine.procedure->result
                     ? "the result of '%s' can be set only within that function"
                     : "'%s' is a procedure, which has no result to set",
                 symbol->spelling);
  ExprList arguments = parse_arguments_for(parser, candidates_for(parser, symbol));
  return check_call(parser, span_from(parser, span), symbol, arguments);
}

static Expr *parse_enumerator(Parser *parser, Span span, Type *type) {
  FOR_EACH (enumerator, type->ordinal.host->ordinal.enumerators)
    if (name_of(parser, enumerator->name) == parser->token.name)
      return make_ordinal(&parser->builder, span_over(span, advance(parser).span), type,
                          enumerator->value);
  return NULL;
}

// type-member = type-name "." ( enumerator | "Create" arguments | member )
static Expr *parse_type_member(Parser *parser, Span span, Type *type, Type *wanted) {
  Expr *enumerator = type->kind == TYPE_ENUMERATION ? parse_enumerator(parser, span, type) : NULL;
  if (enumerator)
    return enumerator;
  if (type->kind != TYPE_DYNAMIC_ARRAY || !accept_word(parser, "create"))
    return parse_selection(parser, span, (Receiver){.type = type}, wanted);
  Expr *list = empty_list(parser, span);
  list->parts = parse_arguments_for(parser, (Candidates){0});
  return convert(parser, with_span(list, span_from(parser, span)), type, (Span){0});
}

// cast = type-name "(" expression ")"
// Alone, the name of a class is a class reference, and that of an interface its GUID.
static Expr *parse_type_use(Parser *parser, Span span, Type *type, Type *wanted) {
  if (!type)
    return error(parser, span, "this type cannot be used within its own definition");
  if (type->kind == TYPE_ERROR)
    return make_error(&parser->builder, span);
  if (!is_strict(parser) && accept(parser, TOKEN_DOT))
    return parse_type_member(parser, span, type, wanted);
  if (accept(parser, TOKEN_OPEN)) {
    extension(parser, span, "a cast");
    Expr *value = parse_expression_for(parser, type);
    expect(parser, TOKEN_CLOSE);
    return check_cast(parser, span_from(parser, span), value, type);
  }
  if (is_object_reference(type))
    return (class_of(type)->kind == KIND_CLASS ? table_address : guid_of)(parser, span,
                                                                          class_of(type));
  return error(parser, span, "'%s' is a type, not a value",
               source_quote(&parser->builder.program->sources, span));
}

Expr *parse_name_use(Parser *parser, Symbol *symbol, Type *wanted, bool starts_statement) {
  Builder *builder = &parser->builder;
  Span span = parser->previous.span;
  switch (symbol->kind) {
  case SYMBOL_CONSTANT: return with_span(copy_of(parser, symbol->constant), span);
  case SYMBOL_ALIAS: return with_span(copy_of(parser, symbol->alias), span);
  case SYMBOL_VARIABLE: return use_variable(parser, span, symbol->variable);
  case SYMBOL_TYPE: return parse_type_use(parser, span, symbol->type, wanted);
  case SYMBOL_MEMBER: return parse_visible_member(parser, span, symbol, wanted, starts_statement);
  case SYMBOL_ROUTINE: return parse_routine_use(parser, span, symbol, wanted, starts_statement);
  case SYMBOL_BUILTIN:
    if (wanted && wanted->kind == TYPE_ROUTINE && !at(parser, TOKEN_OPEN))
      return error(parser, span, "'%s' is built in, so it cannot be passed; wrap it in a routine",
                   symbol->spelling);
    return parse_builtin(parser, span, symbol->builtin);
  case SYMBOL_LABEL: return error(parser, span, "'%s' is a label, not a value", symbol->spelling);
  default: return make_error(builder, span);
  }
}

Expr *parse_designator(Parser *parser, Symbol *symbol, Type *wanted, bool starts_statement) {
  Expr *expr = parse_name_use(parser, symbol, wanted, starts_statement);
  if (expr->kind == EXPR_ROUTINE || (expr->type->kind == TYPE_VOID && !is_place(expr)))
    return expr;
  return parse_selectors(parser, expr, wanted, starts_statement);
}

// address = "@" ( routine-name | variable )
Expr *parse_address(Parser *parser, Type *wanted) {
  Builder *builder = &parser->builder;
  Span start = advance(parser).span;
  bool twice = accept(parser, TOKEN_AT);
  bool parenthesised = accept(parser, TOKEN_OPEN);
  Symbol *symbol = parse_symbol(parser);
  bool is_routine = symbol->kind == SYMBOL_ROUTINE && !at(parser, TOKEN_OPEN) &&
                    !at(parser, TOKEN_DOT) && !at(parser, TOKEN_OPEN_BRACKET);
  Expr *operand =
      is_routine
          ? routine_value(parser, parser->previous.span, symbol, wanted)
          : parse_designator(parser, symbol,
                             signature_of(wanted) ? wanted : parser->pascal->any_routine, false);
  if (parenthesised)
    expect(parser, TOKEN_CLOSE);
  Span span = span_from(parser, start);
  bool is_method = operand->kind == EXPR_ROUTINE ||
                   (operand->kind == EXPR_SEQUENCE && is_method_pointer(operand->type));
  if (is_method || is_error(operand))
    return with_span(operand, span);
  if (is_method_pointer(operand->type) && !twice && has_feature(parser, FEATURE_BORLAND_ROUTINES))
    return with_span(method_code(parser, operand), span);
  if (operand->type->kind == TYPE_ROUTINE && !twice &&
      has_feature(parser, FEATURE_BORLAND_ROUTINES))
    return with_span(make_reinterpret(builder, operand, builder->types->pointer), span);
  if (!is_place(operand))
    return error(parser, span, "only a variable or a routine has an address");
  Expr *address = with_span(make_address(builder, operand, builder->types->pointer), span);
  return parenthesised ? parse_selectors(parser, address, NULL, false) : address;
}
