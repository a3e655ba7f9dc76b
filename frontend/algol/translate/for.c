// For statements (4.6). The body is translated first, and once, so that the list knows what it
// changes.
#include "frontend/algol/translate/translator.h"

typedef struct {
  Translator *translator;
  Node *variable;
  Stmt *body;
  int start; // the translator's clock before the body
} ForLoop;

// ---- Loops that only count ----

static bool stays_the_same(const ForLoop *loop, const Symbol *symbol) {
  return symbol->shape.form == FORM_VARIABLE && symbol->passing == PASSING_DIRECT &&
         symbol->changed_at <= loop->start &&
         (!symbol->is_volatile || loop->translator->last_call <= loop->start);
}

static bool is_invariant(const ForLoop *loop, const Node *node) {
  const Symbol *symbol = node->symbol;
  bool is_standard = symbol && symbol->routine && symbol->routine->standard;
  if (symbol && !is_standard && (symbol == loop->variable->symbol || !stays_the_same(loop, symbol)))
    return false;
  FOR_EACH (part, node->operands)
    if (!is_invariant(loop, *part))
      return false;
  return true;
}

static bool only_counts(const ForLoop *loop, const ForElement *element) {
  const Node *step = element->step;
  if (!step)
    return false;
  const Node *size = step->kind == NODE_UNARY ? operand(step, 0) : step;
  return size->kind == NODE_INTEGER && size->number == 1 && loop->variable->base == BASE_INTEGER &&
         stays_the_same(loop, loop->variable->symbol) && element->limit->base == BASE_INTEGER &&
         is_invariant(loop, element->limit);
}

// 4.6.5: afterwards the variable has the first value that failed the test.
static Stmt *counting_loop(const ForLoop *loop, const ForElement *element, Span span) {
  Translator *translator = loop->translator;
  Builder *builder = &translator->builder;
  Symbol *symbol = loop->variable->symbol;
  bool downward = element->step->op == TOKEN_MINUS;
  Stmt *block = make_block(builder, span);
  Expr *first = translate_value(translator, element->value, BASE_INTEGER);
  Expr *last = translate_value(translator, element->limit, BASE_INTEGER);
  if (symbol->outlives_loops) {
    first = hold_value(builder, block, first);
    last = hold_value(builder, block, last);
  }
  Stmt *count =
      make_for(builder, span, place_of(translator, loop->variable), first, last, loop->body);
  count->count.downward = downward;
  symbol->changed_at = ++translator->clock;
  if (!symbol->outlives_loops)
    return count;
  block_add(builder, block, count);
  Expr *has_run = binary(translator, downward ? OP_GREATER_EQUAL : OP_LESS_EQUAL,
                         reuse(translator, first), reuse(translator, last));
  Expr *beyond = make_binary(builder, loop->variable->span, OP_ADD, reuse(translator, last),
                             translate_value(translator, element->step, BASE_INTEGER));
  add_assignment(translator, block, place_of(translator, loop->variable),
                 make_conditional(builder, has_run, beyond, reuse(translator, first)));
  return block;
}

// ---- Any element ----

// What comes before its first round and before each later one, and whether the round is run.
typedef struct {
  Stmt *start, *advance;
  Expr *test; // null for an element with just one round
} Rounds;

static Stmt *set_variable(ForLoop *loop, Expr *value) {
  return assign_to(loop->translator, value->span, (NodeList){&loop->variable, 1}, value, BASE_REAL,
                   NULL);
}

// 4.6.4.2: (V - C) * sign(step) <= 0, without the overflow
static Expr *within_limit(const ForLoop *loop, Node *limit, Expr *step) {
  Translator *translator = loop->translator;
  Builder *builder = &translator->builder;
  Span span = limit->span;
  Stmt *block = make_block(builder, span);
  Expr *value = translate_number(translator, loop->variable);
  Expr *last = translate_number(translator, limit);
  if (is_constant(step) && (step->kind == EXPR_REAL ? step->real : step->ordinal) != 0) {
    bool rises = step->kind == EXPR_REAL ? step->real > 0 : step->ordinal > 0;
    return combine_numbers(translator, span, rises ? OP_LESS_EQUAL : OP_GREATER_EQUAL, value, last);
  }
  value = hold_value(builder, block, value);
  last = hold_value(builder, block, last);
  Expr *test = make_ordinal(builder, span, builder->types->boolean, true);
  for (int rises = 0; rises < 2; rises++)
    test =
        make_conditional(builder,
                         binary(translator, rises ? OP_GREATER : OP_LESS, reuse(translator, step),
                                make_zero(builder, span, step->type)),
                         combine_numbers(translator, span, rises ? OP_LESS_EQUAL : OP_GREATER_EQUAL,
                                         reuse(translator, value), reuse(translator, last)),
                         test);
  return make_sequence(builder, block, test);
}

// The step is evaluated once for each round, before it is added and for the test that follows.
static Rounds stepping_rounds(ForLoop *loop, const ForElement *element, Stmt *first) {
  Translator *translator = loop->translator;
  Builder *builder = &translator->builder;
  Span span = element->step->span;
  Rounds rounds = {make_block(builder, span), make_block(builder, span)};
  block_add(builder, rounds.start, first);
  Expr *step = hold_value(builder, rounds.start, translate_number(translator, element->step));
  if (!is_constant(step))
    add_assignment(translator, rounds.advance, reuse(translator, step),
                   translate_number(translator, element->step));
  Expr *next = combine_numbers(translator, loop->variable->span, OP_ADD,
                               translate_number(translator, loop->variable), step);
  block_add(builder, rounds.advance, set_variable(loop, next));
  rounds.test = within_limit(loop, element->limit, step);
  return rounds;
}

static Rounds rounds_of(ForLoop *loop, const ForElement *element) {
  Translator *translator = loop->translator;
  Builder *builder = &translator->builder;
  Stmt *first = set_variable(loop, translate_number(translator, element->value));
  if (element->step)
    return stepping_rounds(loop, element, first);
  if (!element->condition)
    return (Rounds){first};
  return (Rounds){.test =
                      make_sequence(builder, first,
                                    translate_value(translator, element->condition, BASE_BOOLEAN))};
}

static Stmt *single_loop(ForLoop *loop, const ForElement *element, Span span) {
  Builder *builder = &loop->translator->builder;
  Rounds rounds = rounds_of(loop, element);
  Stmt *round = make_block(builder, span);
  block_add(builder, round, loop->body);
  block_add(builder, round, rounds.advance);
  Stmt *block = make_block(builder, span);
  block_add(builder, block, rounds.start);
  block_add(builder, block, rounds.test ? make_while(builder, span, rounds.test, round) : round);
  return block;
}

// Sets `running` to whether the element gives a round. Before, it tells whether it has given one.
static Stmt *try_element(ForLoop *loop, const ForElement *element, Expr *running) {
  Translator *translator = loop->translator;
  Builder *builder = &translator->builder;
  Span span = element->value->span;
  Rounds rounds = rounds_of(loop, element);
  Stmt *block = make_block(builder, span);
  Expr *is_fresh = make_not(builder, span, reuse(translator, running));
  if (rounds.start)
    block_add(builder, block,
              make_if(builder, span, reuse(translator, is_fresh), rounds.start, rounds.advance));
  add_assignment(translator, block, reuse(translator, running),
                 rounds.test ? rounds.test : is_fresh);
  return block;
}

static Stmt *listed_loop(ForLoop *loop, const Statement *statement) {
  Translator *translator = loop->translator;
  Builder *builder = &translator->builder;
  Span span = statement->node->span;
  Expr *position = make_variable(
      builder, span, new_temporary(builder, "element", translator->values[BASE_INTEGER]));
  Expr *running =
      make_variable(builder, span, new_temporary(builder, "running", builder->types->boolean));
  Stmt *choice = new_stmt(builder, STMT_CASE, span);
  choice->choice.selector = reuse(translator, position);
  for (int i = 0; i < statement->elements.count; i++)
    add_arm(translator, choice, i, try_element(loop, &statement->elements.items[i], running));
  Stmt *next = make_assign(
      builder, span, reuse(translator, position),
      binary(translator, OP_ADD, reuse(translator, position), integer_of(translator, span, 1)));
  Stmt *round = make_block(builder, span);
  block_add(builder, round, choice);
  block_add(builder, round, make_if(builder, span, reuse(translator, running), loop->body, next));
  Stmt *block = make_block(builder, span);
  add_assignment(translator, block, reuse(translator, position),
                 make_zero(builder, span, position->type));
  add_assignment(translator, block, running, make_zero(builder, span, running->type));
  Expr *count = integer_of(translator, span, statement->elements.count);
  block_add(builder, block,
            make_while(builder, span, binary(translator, OP_LESS, position, count), round));
  return block;
}

Stmt *translate_for(Translator *translator, const Statement *statement) {
  ForLoop loop = {translator, statement->node, .start = translator->clock};
  loop.body = translate_statement(translator, statement->body);
  const ForElement *first = statement->elements.items;
  if (statement->elements.count > 1)
    return listed_loop(&loop, statement);
  return only_counts(&loop, first) ? counting_loop(&loop, first, statement->span)
                                   : single_loop(&loop, first, statement->span);
}
