// What follows an operand: arguments, indices, fields and carets.
#include "frontend/pascal/builtins/builtin.h"
#include "frontend/pascal/check/call.h"
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/list.h"
#include "frontend/pascal/check/mode.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/expression.h"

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
  if (is_data_pointer(pointer->type) && pointer->type != parser->pascal->nil) {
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
  return is_data_pointer(expr->type) && expr->type->pointer.target->kind == kind;
}

Expr *parse_selection(Parser *parser, Span start, Receiver receiver, Type *wanted) {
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
      has_check(builder->checks, CHECK_INDEX) &&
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
