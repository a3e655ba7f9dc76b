// The case statement, on ordinals and on strings.
#include "frontend/pascal/builtins/builtin.h"
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/operator.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/statement.h"

#include <stdlib.h>

// ---- Labels, which variant parts have too ----

static bool parse_case_constant(Parser *parser, const Type *type, Ordinal *value) {
  Expr *constant = parse_constant(parser);
  if (type->kind == TYPE_ERROR)
    return false;
  if (!same_ordinal_family(constant->type, type)) {
    wrong_type(parser, constant, "this label",
               type->kind == TYPE_INTEGER ? "an integer" : type_name(parser, type->ordinal.host));
    return false;
  }
  *value = constant->ordinal;
  return true;
}

// labels = constant [ ".." constant ] { "," constant [ ".." constant ] }
void parse_case_labels(Parser *parser, Type *type, CaseLabels *labels) {
  do {
    CaseLabel label = {.span = parser->token.span};
    bool valid = parse_case_constant(parser, type, &label.range.low);
    label.range.high = label.range.low;
    if (accept(parser, TOKEN_DOTS)) {
      extension(parser, parser->previous.span, "a range as a case label");
      valid &= parse_case_constant(parser, type, &label.range.high);
    }
    label.span = span_from(parser, label.span);
    if (valid && label.range.low > label.range.high)
      error(parser, label.span, "this range is empty: its lower bound is above its upper");
    else if (valid)
      PUSH(parser->builder.arena, *labels, label);
  } while (accept(parser, TOKEN_COMMA));
}

static int by_value(const void *a, const void *b) {
  const CaseLabel *left = a;
  const CaseLabel *right = b;
  if (left->range.low != right->range.low)
    return left->range.low < right->range.low ? -1 : 1;
  return (left->span.start > right->span.start) - (left->span.start < right->span.start);
}

void report_repeated_labels(Parser *parser, const Type *type, CaseLabels *labels) {
  if (labels->count)
    qsort(labels->items, (size_t)labels->count, sizeof *labels->items, by_value);
  const CaseLabel *widest = NULL;
  FOR_EACH (label, *labels) {
    if (widest && label->range.low <= widest->range.high) {
      bool is_later = label->span.start > widest->span.start;
      error(parser, (is_later ? label : widest)->span, "the label %s is used twice",
            ordinal_text(parser->builder.arena, type, label->range.low));
      note(parser, (is_later ? widest : label)->span, "it is first used here");
    }
    if (!widest || label->range.high > widest->range.high)
      widest = label;
  }
}

// ---- The statement ----

static bool at_arms_end(const Parser *parser) {
  return at(parser, TOKEN_END) || at(parser, TOKEN_ELSE) || at(parser, TOKEN_OTHERWISE) ||
         at(parser, TOKEN_END_OF_FILE);
}

static bool gives_no_value(const Symbol *symbol) {
  if (symbol->kind == SYMBOL_BUILTIN)
    return is_built_in_procedure(symbol->builtin);
  return symbol->kind == SYMBOL_ROUTINE && !symbol->routine.procedure->result;
}

// What can be no label, and so shows that an arm goes on.
static bool at_second_statement(Parser *parser) {
  if (!at(parser, TOKEN_IDENTIFIER))
    return at_structured_statement(parser);
  TokenKind next = peek(parser)->kind;
  const Symbol *symbol = find(parser, parser->token.name);
  return next == TOKEN_ASSIGN || next == TOKEN_SEMICOLON || (symbol && gives_no_value(symbol));
}

// Gives whether another arm follows.
static bool parse_arm_separator(Parser *parser) {
  mend_word(parser, (TokenKind[]){TOKEN_END, TOKEN_ELSE, 0});
  if (at_arms_end(parser))
    return false;
  if (!expect(parser, TOKEN_SEMICOLON) && !(parser->token.starts_line && at_expression(parser)))
    while (!at_arms_end(parser) && !accept(parser, TOKEN_SEMICOLON))
      skip_token(parser);
  while (!is_strict(parser) && accept(parser, TOKEN_SEMICOLON))
    continue;
  if (!at_second_statement(parser))
    return !at_arms_end(parser);
  error(parser, parser->token.span,
        "expected a label or 'end'; an arm with several statements needs 'begin' and 'end' around "
        "them");
  do
    parse_statement(parser);
  while (accept(parser, TOKEN_SEMICOLON) && at_second_statement(parser));
  return !at_arms_end(parser);
}

static Stmt *parse_otherwise(Parser *parser, Span start) {
  Stmt *otherwise = NULL;
  if (accept(parser, TOKEN_ELSE) || accept(parser, TOKEN_OTHERWISE)) {
    extension(parser, parser->previous.span, "'else' in a case statement");
    otherwise = parse_sequence(parser, false);
  }
  expect_end(parser, start, "case");
  return otherwise;
}

static Expr *parse_string_test(Parser *parser, Expr *selector) {
  Expr *test = NULL;
  do {
    Expr *low = parse_constant(parser);
    Span span = low->span;
    bool is_range = accept(parser, TOKEN_DOTS);
    Expr *one = check_binary(parser, is_range ? TOKEN_GREATER_EQUAL : TOKEN_EQUAL, span,
                             copy_of(parser, selector), low);
    if (is_range)
      one = check_binary(parser, TOKEN_AND, span, one,
                         check_binary(parser, TOKEN_LESS_EQUAL, span, copy_of(parser, selector),
                                      parse_constant(parser)));
    test = test ? check_binary(parser, TOKEN_OR, span, test, one) : one;
  } while (accept(parser, TOKEN_COMMA));
  return test;
}

// It becomes a chain of ifs.
static Stmt *parse_string_case(Parser *parser, Span start, Expr *selector) {
  Builder *builder = &parser->builder;
  Stmt *block = make_block(builder, start);
  if (selector->kind != EXPR_VARIABLE)
    selector = hold_value(builder, block, selector);
  Stmt *chain = NULL;
  Stmt **next = &chain;
  int levels = 0;
  do {
    Expr *test = parse_string_test(parser, selector);
    expect(parser, TOKEN_COLON);
    *next = make_if(builder, test->span, test, parse_statement(parser), NULL);
    next = &(*next)->branch.otherwise;
    levels++;
  } while (enter_nesting(parser) && parse_arm_separator(parser));
  leave_nesting(parser, levels);
  *next = parse_otherwise(parser, start);
  block_add(builder, block, chain);
  return block;
}

// case-statement = "case" expression "of" arm { ";" arm } [ ";" ] [ "else" sequence ] "end"
// arm = labels ":" statement
Stmt *parse_case(Parser *parser, Span start) {
  Builder *builder = &parser->builder;
  Expr *selector = as_signed(parser, parse_expression(parser));
  expect(parser, TOKEN_OF);
  if (!is_strict(parser) && !is_ordinal(selector->type) && is_stringlike(selector->type))
    return parse_string_case(parser, start, selector);
  selector = need_ordinal(parser, selector, "what follows 'case'");
  Stmt *block = make_block(builder, start);
  Stmt *choice = new_stmt(builder, STMT_CASE, start);
  bool must_match = is_strict(parser) && has_check(builder->checks, CHECK_CASE); // 6.8.3.5
  choice->choice.selector = must_match ? hold_value(builder, block, selector) : selector;
  CaseLabels labels = {0};
  do {
    CaseArm arm = {0};
    int first = labels.count;
    parse_case_labels(parser, selector->type, &labels);
    for (int i = first; i < labels.count; i++)
      PUSH(builder->arena, arm.labels, labels.items[i].range);
    expect(parser, TOKEN_COLON);
    arm.body = parse_statement(parser);
    PUSH(builder->arena, choice->choice.arms, arm);
  } while (parse_arm_separator(parser));
  report_repeated_labels(parser, selector->type, &labels);
  choice->choice.otherwise = parse_otherwise(parser, start);
  if (must_match)
    choice->choice.otherwise =
        make_require(builder, selector->span, CHECK_CASE,
                     make_ordinal(builder, start, builder->types->boolean, 0), NEST_ERROR_RANGE,
                     arena_format(builder->arena, "no case label matches " SHOW ", the value of %s",
                                  quote(parser, selector)),
                     copy_of(parser, choice->choice.selector));
  block_add(builder, block, choice);
  return block;
}
