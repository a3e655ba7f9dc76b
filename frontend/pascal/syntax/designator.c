// What follows a name in an expression: arguments, indices, fields and carets.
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

typedef LIST(const Signature *) Signatures;

void skip_arguments(Parser *parser) {
  if (!accept(parser, TOKEN_OPEN) || accept(parser, TOKEN_CLOSE))
    return;
  do
    parse_expression(parser);
  while (accept(parser, TOKEN_COMMA) || accept(parser, TOKEN_COLON));
  expect(parser, TOKEN_CLOSE);
}

static Type *wanted_at(Parser *parser, Signatures signatures, int position) {
  Type *wanted = NULL;
  FOR_EACH (signature, signatures) {
    const Variable *parameter = written_parameter(parser, *signature, position);
    if ((*signature)->is_variadic && position == (*signature)->parameters.count)
      return parser->pascal->list;
    Type *type = parameter ? declared_type(parameter) : parser->builder.types->none;
    if (type->kind == TYPE_SET)
      return NULL;
    if (!wanted &&
        (signature_of(type) || type->kind == TYPE_ARRAY || type->kind == TYPE_DYNAMIC_ARRAY))
      wanted = type;
  }
  return wanted;
}

// arguments = [ "(" expression { "," expression } ")" ]
static ExprList parse_arguments(Parser *parser, Signatures signatures) {
  ExprList arguments = {0};
  if (!accept(parser, TOKEN_OPEN))
    return arguments;
  if (is_strict(parser) || !at(parser, TOKEN_CLOSE))
    do
      PUSH(parser->builder.arena, arguments,
           parse_expression_for(parser, wanted_at(parser, signatures, arguments.count)));
    while (accept(parser, TOKEN_COMMA));
  if (!expect(parser, TOKEN_CLOSE))
    PUSH(parser->builder.arena, arguments, make_error(&parser->builder, parser->token.span));
  return arguments;
}

ExprList parse_arguments_for(Parser *parser, Candidates candidates) {
  Signatures signatures = {0};
  FOR_EACH (candidate, candidates)
    PUSH(parser->builder.arena, signatures, &(*candidate)->routine.procedure->signature);
  return parse_arguments(parser, signatures);
}

// ---- Selectors ----

static Expr *check_dereference(Parser *parser, Span span, Expr *pointer) {
  if (pointer->type->kind == TYPE_POINTER && pointer->type != parser->pascal->nil &&
      !class_of(pointer->type) && !referenced_class(pointer->type)) {
    Expr *place = make_dereference(&parser->builder, span, pointer);
    if (pointer->type->pointer.is_plain)
      place->checks = without_check(place->checks, CHECK_DISPOSED);
    return place;
  }
  if (pointer->type->kind == TYPE_FILE && pointer->type->file.component->kind != TYPE_VOID) {
    bool may_store = at(parser, TOKEN_ASSIGN) || at(parser, TOKEN_DOT) || at(parser, TOKEN_DO) ||
                     at(parser, TOKEN_OPEN_BRACKET) || at(parser, TOKEN_COMMA) ||
                     at(parser, TOKEN_CLOSE);
    return buffer_variable(parser, span, pointer, may_store);
  }
  if (is_number(pointer->type) && at_expression(parser) && !parser->token.starts_line)
    return error(parser, parser->previous.span,
                 "'^' is no power in Pascal; use sqr, or power from the unit math");
  return wrong_type(parser, pointer, "what precedes '^'", "a pointer or a file");
}

static bool points_to(const Expr *expr, TypeKind kind) {
  return expr->type->kind == TYPE_POINTER && expr->type->pointer.target->kind == kind &&
         !class_of(expr->type) && !referenced_class(expr->type);
}

// The dot has been read. `start` is the span of what precedes it.
static Expr *parse_selection(Parser *parser, Span start, Receiver receiver, Type *wanted) {
  Builder *builder = &parser->builder;
  Token name = parser->token.name && !parser->token.starts_line && !is_strict(parser)
                   ? advance(parser)
                   : expect_name(parser);
  Span span = span_over(start, name.span);
  if (!name.name || receiver.type->kind == TYPE_ERROR)
    return make_error(builder, span);
  Symbol *member = parser->pascal->objects ? find_member(parser, &receiver, name.name, true) : NULL;
  if (member)
    return parse_member_use(parser, start, receiver, member, wanted);
  Field *field = plain_field(parser, receiver.type, name.name);
  if (field && receiver.value)
    return make_field(builder, span, receiver.value, field);
  if (field)
    return error(parser, start, "'%s' is a type; declare a variable of it, and use that",
                 source_quote(&builder->program->sources, start));
  if (receiver.value && receiver.type->kind != TYPE_RECORD && !has_members(parser, receiver.type))
    return wrong_type(parser, receiver.value, "what precedes '.'", "a record");
  Suggestion suggestion = {.written = spelling_of(parser, name)};
  offer_members(&suggestion, &receiver);
  return error(parser, name.span, "'%s' has no %s '%s'%s",
               source_quote(&builder->program->sources, start),
               has_members(parser, receiver.type) ? "member" : "field", suggestion.written,
               suggestion_text(builder->arena, &suggestion));
}

static Expr *parse_field(Parser *parser, Expr *record, Type *wanted) {
  if (points_to(record, TYPE_RECORD)) {
    if (!has_feature(parser, FEATURE_BORLAND_ROUTINES))
      error(parser, span_from(parser, record->span), "'%s' is a pointer; write '%s^.%s'",
            quote(parser, record), quote(parser, record), spelling_of(parser, parser->token));
    record = make_dereference(&parser->builder, record->span, record);
  }
  return parse_selection(parser, record->span, receiver_of(record), wanted);
}

static Expr *indexable(Parser *parser, Expr *base) {
  Types *types = parser->builder.types;
  if (base->type->kind == TYPE_ARRAY)
    return base;
  if (!is_strict(parser)) {
    if (points_to(base, TYPE_ARRAY) && has_feature(parser, FEATURE_BORLAND_ROUTINES))
      return make_dereference(&parser->builder, base->span, base);
    if (base->type->kind == TYPE_CHARS || (base->type->kind == TYPE_CHAR && is_constant(base)))
      return convert(parser, base, types->string, (Span){0});
    if (base->type->kind == TYPE_SHORT_STRING || base->type->kind == TYPE_STRING ||
        base->type->kind == TYPE_DYNAMIC_ARRAY ||
        (base->type->kind == TYPE_POINTER && !points_to(base, TYPE_VOID) &&
         !has_members(parser, base->type)))
      return base;
  }
  return wrong_type(parser, base, "what precedes '['", "an array or a string");
}

static Expr *check_index(Parser *parser, Expr *base, Expr *index) {
  Builder *builder = &parser->builder;
  Span span = span_from(parser, base->span);
  base = indexable(parser, base);
  index = as_signed(parser, need_value(parser, index));
  if (is_error(base) || is_error(index))
    return make_error(builder, span);
  const Type *array = base->type;
  const Type *wanted = array->kind == TYPE_ARRAY ? array->array.index : builder->types->int64;
  if (!same_ordinal_family(index->type, wanted))
    return wrong_type(parser, index,
                      arena_format(builder->arena, "an index of '%s'", quote(parser, base)),
                      wanted->kind == TYPE_INTEGER ? "an integer" : type_name(parser, wanted));
  if (index->kind == EXPR_ORDINAL && array->kind == TYPE_ARRAY && !has_dope_vector(array) &&
      !range_within(possible_values(index), declared_range(wanted)))
    warn(parser, index->span, "index %s is outside %s[%s]",
         ordinal_text(builder->arena, wanted, index->ordinal), quote(parser, base),
         range_text(builder->arena, wanted, declared_range(wanted)));
  if (base->kind == EXPR_STRING && array->kind == TYPE_STRING && index->kind == EXPR_ORDINAL &&
      index->ordinal >= 1 && index->ordinal <= base->string.length)
    return make_ordinal(builder, span, builder->types->character,
                        (unsigned char)base->string.bytes[index->ordinal - 1]);
  return make_index(builder, span, base, index);
}

// slice = expression ".." expression
static Expr *parse_slice(Parser *parser, Expr *base, Expr *first) {
  Builder *builder = &parser->builder;
  Stmt *block = make_block(builder, base->span);
  Expr *last = parse_expression(parser);
  base = indexable(parser, base);
  if (is_error(base) || is_error(check_index(parser, base, first)) ||
      is_error(check_index(parser, base, last)))
    return make_error(builder, base->span);
  base = hold_place(builder, block, base);
  first = hold_value(builder, block, make_wrap(builder, first, builder->types->int64));
  last = make_wrap(builder, last, first->type);
  return slice_of(parser, block, base, first,
                  make_binary(builder, last->span, OP_SUBTRACT, last, copy_of(parser, first)));
}

// indices = "[" expression { "," expression } "]" | "[" slice "]"
static Expr *parse_indices(Parser *parser, Expr *base, int *levels) {
  do {
    Expr *index = parse_expression(parser);
    base = !is_strict(parser) && accept(parser, TOKEN_DOTS) ? parse_slice(parser, base, index)
                                                            : check_index(parser, base, index);
  } while (accept_deeper(parser, TOKEN_COMMA, levels));
  expect(parser, TOKEN_CLOSE_BRACKET);
  return with_span(base, span_from(parser, base->span));
}

bool at_assignment(const Parser *parser) {
  return at(parser, TOKEN_ASSIGN) ||
         (parser->token.kind >= TOKEN_PLUS_ASSIGN && parser->token.kind <= TOKEN_SLASH_ASSIGN);
}

TokenKind assigned_operator(TokenKind assignment) {
  static const TokenKind operators[] = {TOKEN_PLUS, TOKEN_MINUS, TOKEN_STAR, TOKEN_SLASH};
  return operators[assignment - TOKEN_PLUS_ASSIGN];
}

// Whether a routine value with no parentheses after it is being called.
static bool is_bare_call(Parser *parser, const Expr *value, const Type *wanted,
                         bool starts_statement) {
  if (starts_statement)
    return !at_assignment(parser);
  const Signature *signature = signature_of(value->type);
  if (signature_of(wanted) || written_parameter(parser, signature, 0) ||
      signature->result->kind == TYPE_VOID)
    return false;
  if (value->type->kind == TYPE_ROUTINE && value->type->routine.kind == ROUTINE_CLOSURE) {
    bool is_compared = at(parser, TOKEN_EQUAL) || at(parser, TOKEN_NOT_EQUAL);
    return !at_assignment(parser) && !(is_compared && peek(parser)->kind == TOKEN_NIL &&
                                       signature->result->kind != TYPE_POINTER);
  }
  return has_feature(parser, FEATURE_BORLAND_ROUTINES) ||
         (value->kind == EXPR_VARIABLE && notes_of(parser, value->variable)->is_iso_routine);
}

static Expr *parse_value_call(Parser *parser, Expr *value) {
  const Signature *signature = signature_of(value->type);
  ExprList arguments = parse_arguments(parser, (Signatures){&signature, 1, 1});
  return check_value_call(parser, span_from(parser, value->span), value, arguments);
}

static bool is_indexed_variable(const Expr *expr) {
  TypeKind kind = expr->type->kind;
  return (kind == TYPE_ARRAY || kind == TYPE_DYNAMIC_ARRAY || kind == TYPE_STRING ||
          kind == TYPE_SHORT_STRING) &&
         is_place(expr);
}

// selector = indices | "." field-name | "^" | arguments
Expr *parse_selectors(Parser *parser, Expr *expr, Type *wanted, bool starts_statement) {
  int levels = 0;
  for (bool called = false;; levels++, enter_nesting(parser)) {
    bool is_selector =
        at(parser, TOKEN_OPEN_BRACKET) || at(parser, TOKEN_DOT) || at(parser, TOKEN_CARET);
    if (is_selector && expr->kind == EXPR_CALL)
      extension(parser, parser->token.span, "a selector after a function's result");
    const ClassInfo *class = class_of(expr->type);
    if (at(parser, TOKEN_OPEN_BRACKET) && class && class->default_property) {
      expr = parse_property_use(parser, expr->span, receiver_of(expr), class->default_property);
    } else if (accept(parser, TOKEN_OPEN_BRACKET)) {
      expr = parse_indices(parser, expr, &levels);
    } else if (accept(parser, TOKEN_DOT)) {
      expr = parse_field(parser, expr, wanted);
    } else if (accept(parser, TOKEN_CARET)) {
      expr = check_dereference(parser, span_from(parser, expr->span), expr);
    } else if (at(parser, TOKEN_OPEN) && is_indexed_variable(expr) && !parser->token.starts_line) {
      expr = error(parser, parser->token.span, "an index of '%s' goes in square brackets",
                   quote(parser, expr));
    } else if (is_error(expr) && at(parser, TOKEN_OPEN)) {
      skip_arguments(parser);
    } else if (signature_of(expr->type) &&
               (at(parser, TOKEN_OPEN) || (!called && is_place(expr) &&
                                           is_bare_call(parser, expr, wanted, starts_statement)))) {
      expr = parse_value_call(parser, expr);
      called = true;
    } else {
      break;
    }
  }
  leave_nesting(parser, levels);
  return expr;
}

// ---- Names ----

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
  list->parts = parse_arguments(parser, (Signatures){0});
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
  case SYMBOL_CONSTANT: return with_span(expr_clone(builder->arena, symbol->constant), span);
  case SYMBOL_ALIAS: return with_span(expr_clone(builder->arena, symbol->alias), span);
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
