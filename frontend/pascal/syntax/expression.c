#include "frontend/pascal/syntax/expression.h"

#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/list.h"
#include "frontend/pascal/check/operator.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/routine.h"

#include <math.h>

bool at_expression(const Parser *parser) {
  switch (parser->token.kind) {
  case TOKEN_IDENTIFIER:
  case TOKEN_INTEGER:
  case TOKEN_REAL:
  case TOKEN_CHARACTERS:
  case TOKEN_OPEN:
  case TOKEN_OPEN_BRACKET:
  case TOKEN_PLUS:
  case TOKEN_MINUS:
  case TOKEN_NOT:
  case TOKEN_NIL:
  case TOKEN_INHERITED:
  case TOKEN_AT: return true;
  default: return false;
  }
}

// Free Pascal makes a real constant single if that holds it exactly, and else as wide as it can.
static Expr *real_literal(Parser *parser, Token token) {
  Types *types = parser->builder.types;
  Type *type = token.real == (float)token.real ? types->single : types->extended;
  return make_real(&parser->builder, token.span, real_type_for(parser, type), token.real);
}

static Expr *characters(Parser *parser, Token token) {
  if (token.length == 1)
    return make_ordinal(&parser->builder, token.span, parser->builder.types->character,
                        (unsigned char)token.text[0]);
  return string_constant(parser, token.span, token.text, token.length);
}

// The type for which the elements of a list are wanted, or null if no list is.
static Type *wanted_element(const Parser *parser, Type *wanted) {
  if (!wanted || is_strict(parser))
    return NULL;
  if (wanted->kind == TYPE_ARRAY || wanted->kind == TYPE_DYNAMIC_ARRAY)
    return wanted->array.element;
  return wanted == parser->pascal->list ? wanted : NULL;
}

// list-or-set = "[" [ member { "," member } ] "]"
// member = expression [ ".." expression ]
static Expr *parse_brackets(Parser *parser, Type *element) {
  Span start = advance(parser).span;
  Expr *value = element ? empty_list(parser, start) : empty_set(parser, start);
  if (!at(parser, TOKEN_CLOSE_BRACKET))
    do {
      Expr *low = parse_expression_for(parser, element);
      Expr *high = accept(parser, TOKEN_DOTS) ? parse_expression(parser) : NULL;
      if (is_list(parser, value) && !high) {
        PUSH(parser->builder.arena, value->parts, low);
      } else {
        value = need_value(parser, value);
        add_to_set(parser, value, low, high);
      }
    } while (accept(parser, TOKEN_COMMA));
  expect(parser, TOKEN_CLOSE_BRACKET);
  Span span = span_from(parser, start);
  return is_error(value) ? make_error(&parser->builder, span) : with_span(value, span);
}

static Expr *parse_parenthesised(Parser *parser, Type *wanted) {
  Span start = advance(parser).span;
  Expr *inner = parse_expression_for(parser, wanted);
  expect(parser, TOKEN_CLOSE);
  if (!is_strict(parser))
    return parse_selectors(parser, with_span(inner, span_from(parser, start)), wanted, false);
  // In ISO Pascal, (x) is a value and no longer a variable.
  if (is_place(inner) && !has_dope_vector(inner->type) && !inner->type->holds_file) {
    Expr *value = new_expr(&parser->builder, EXPR_CONVERT, inner->span, inner->type);
    value->left = inner;
    value->checks = 0;
    inner = value;
  }
  return with_span(inner, span_from(parser, start));
}

// condition = ( "defined" | "declared" ) "(" name ")"
static Expr *parse_directive_test(Parser *parser) {
  bool asks_define = at_word(parser, "defined");
  Span span = advance(parser).span;
  parser->lexer.in_condition = false; // the name is not to be replaced by its value
  FeatureSet features = parser->lexer.switches.features;
  parser->lexer.switches.features &= ~(FeatureSet)FEATURE_MACROS;
  expect(parser, TOKEN_OPEN);
  Name *name = parser->token.name;
  advance(parser);
  parser->lexer.in_condition = true;
  parser->lexer.switches.features = features;
  expect(parser, TOKEN_CLOSE);
  bool holds =
      name && (asks_define ? find_define(&parser->lexer, name) != NULL : is_declared(parser, name));
  return make_ordinal(&parser->builder, span, parser->builder.types->boolean, holds);
}

static Expr *parse_factor(Parser *parser);

static Expr *parse_primary(Parser *parser, Type *wanted) {
  if (at(parser, TOKEN_CARET) && has_feature(parser, FEATURE_EXTENSIONS) && !parser->has_next)
    parser->token = lexer_control_character(&parser->lexer, parser->token);
  if (parser->lexer.in_condition && (at_word(parser, "defined") || at_word(parser, "declared")))
    return parse_directive_test(parser);
  Token token = parser->token;
  switch (token.kind) {
  case TOKEN_IDENTIFIER: return parse_designator(parser, parse_symbol(parser), wanted, false);
  case TOKEN_STRING:
    advance(parser);
    return parse_designator(parser, &(Symbol){SYMBOL_TYPE, .type = default_string_type(parser)},
                            wanted, false);
  case TOKEN_INTEGER: return integer_constant(parser, advance(parser).span, token.integer);
  case TOKEN_REAL: return real_literal(parser, advance(parser));
  case TOKEN_CHARACTERS:
    return parse_selectors(parser, characters(parser, advance(parser)), NULL, false);
  case TOKEN_NIL: return make_zero(&parser->builder, advance(parser).span, parser->pascal->nil);
  case TOKEN_OPEN: return parse_parenthesised(parser, wanted);
  case TOKEN_OPEN_BRACKET: return parse_brackets(parser, wanted_element(parser, wanted));
  case TOKEN_AT: return parse_address(parser, wanted);
  case TOKEN_INHERITED:
    return parse_selectors(parser, parse_inherited(parser, wanted), wanted, false);
  case TOKEN_PROCEDURE:
  case TOKEN_FUNCTION:
    if (is_strict(parser) || !parser->body || peek(parser)->kind == TOKEN_IDENTIFIER)
      break;
    return parse_anonymous_routine(parser);
  case TOKEN_PLUS:
  case TOKEN_MINUS:
    if (is_strict(parser))
      error(parser, token.span, "ISO Pascal needs parentheses around a sign after an operator");
    __attribute__((fallthrough));
  case TOKEN_NOT:
    advance(parser);
    return check_unary(parser, token.kind, token.span, parse_factor(parser));
  default: break;
  }
  expected(parser, "an expression");
  return make_error(&parser->builder, token.span);
}

// factor = primary { "**" primary }
static Expr *parse_factor(Parser *parser) {
  Type *wanted = parser->wanted;
  parser->wanted = NULL;
  int levels = 1;
  Expr *left = enter_nesting(parser) ? parse_primary(parser, wanted)
                                     : make_error(&parser->builder, parser->token.span);
  while (at(parser, TOKEN_POWER) && (levels++, enter_nesting(parser))) {
    Span sign = advance(parser).span;
    left = check_binary(parser, TOKEN_POWER, sign, left, parse_primary(parser, NULL));
  }
  leave_nesting(parser, levels);
  return left;
}

typedef enum { LEVEL_NONE, LEVEL_RELATION, LEVEL_SUM, LEVEL_PRODUCT } Level;

static Level level_of(TokenKind kind) {
  switch (kind) {
  case TOKEN_STAR:
  case TOKEN_SLASH:
  case TOKEN_DIV:
  case TOKEN_MOD:
  case TOKEN_AND:
  case TOKEN_SHL:
  case TOKEN_SHR:
  case TOKEN_AS:
  case TOKEN_IS:
  case TOKEN_DIFFERENCE: return LEVEL_PRODUCT;
  case TOKEN_PLUS:
  case TOKEN_MINUS:
  case TOKEN_OR:
  case TOKEN_XOR: return LEVEL_SUM;
  case TOKEN_EQUAL:
  case TOKEN_NOT_EQUAL:
  case TOKEN_LESS:
  case TOKEN_LESS_EQUAL:
  case TOKEN_GREATER:
  case TOKEN_GREATER_EQUAL:
  case TOKEN_IN: return LEVEL_RELATION;
  default: return LEVEL_NONE;
  }
}

// Beyond ISO Pascal, the result of a comparison can be compared again.
static Expr *check_chain(Parser *parser, Token sign, Expr *comparison, const Expr *right) {
  bool fits = right->type->kind == (sign.kind == TOKEN_IN ? TYPE_SET : TYPE_BOOLEAN) &&
              (sign.kind != TOKEN_IN || right->type->set.element->kind == TYPE_BOOLEAN);
  if (is_error(comparison) || is_error(right) || (fits && !is_strict(parser)))
    return comparison;
  return error(parser, sign.span,
               "comparisons cannot be chained; put each in parentheses, as in (a < b) and (b < c)");
}

// The operators of at least the given level that follow `left`, each with its right operand.
// Each one deepens the tree, so each counts towards the limit on nesting.
static Expr *parse_operations(Parser *parser, Expr *left, Level least) {
  int levels = 0;
  for (Level level, last = LEVEL_NONE; (level = level_of(parser->token.kind)) >= least;
       last = level) {
    Token sign = advance(parser);
    bool hints = signature_of(left->type) || left->type->kind == TYPE_DYNAMIC_ARRAY;
    parser->wanted = hints ? left->type : NULL;
    levels++;
    enter_nesting(parser);
    if (sign.kind == TOKEN_IS || sign.kind == TOKEN_AS) {
      left = parse_class_test(parser, sign, left);
      continue;
    }
    bool has_sign = level == LEVEL_RELATION && (at(parser, TOKEN_PLUS) || at(parser, TOKEN_MINUS));
    Expr *right = has_sign ? parse_simple_expression(parser, NULL)
                           : parse_operations(parser, parse_factor(parser), level + 1);
    if (level == LEVEL_RELATION && last == level)
      left = check_chain(parser, sign, left, right);
    left = check_binary(parser, sign.kind, sign.span, left, right);
  }
  leave_nesting(parser, levels);
  return left;
}

// simple-expression = [ sign ] term { adding-operator term }
// In ISO Pascal the sign applies to the whole first term, and elsewhere to its first factor.
Expr *parse_simple_expression(Parser *parser, Symbol *first) {
  Expr *left = NULL;
  if (first) {
    Type *wanted = parser->wanted;
    parser->wanted = NULL;
    left = parse_designator(parser, first, wanted, false);
  } else if (has_feature(parser, FEATURE_ISO_ARITHMETIC) &&
             (at(parser, TOKEN_PLUS) || at(parser, TOKEN_MINUS))) {
    Token sign = advance(parser);
    left = check_unary(parser, sign.kind, sign.span,
                       parse_operations(parser, parse_factor(parser), LEVEL_PRODUCT));
  } else {
    left = parse_factor(parser);
  }
  return parse_operations(parser, left, LEVEL_SUM);
}

// expression = simple-expression [ relational-operator simple-expression ]
Expr *parse_expression_after(Parser *parser, Symbol *first) {
  return parse_operations(parser, parse_simple_expression(parser, first), LEVEL_RELATION);
}

Expr *parse_expression_for(Parser *parser, Type *wanted) {
  parser->wanted = wanted;
  return parse_expression_after(parser, NULL);
}

Expr *parse_expression(Parser *parser) {
  return parse_expression_for(parser, NULL);
}

// constant = [ sign ] ( number | constant-name ) | string, or beyond ISO any constant expression
Expr *parse_constant(Parser *parser) {
  if (!is_strict(parser))
    return need_constant(parser, parse_expression(parser));
  Token sign = parser->token;
  bool has_sign = accept(parser, TOKEN_PLUS) || accept(parser, TOKEN_MINUS);
  Token first = parser->token;
  Expr *value = parse_expression(parser);
  bool is_simple = parser->previous.span.start == first.span.start && first.kind != TOKEN_NIL;
  if (!is_error(value) && is_constant(value) && !is_simple)
    extension(parser, value->span, "an expression as a constant");
  return need_constant(parser, has_sign ? check_unary(parser, sign.kind, sign.span, value) : value);
}
