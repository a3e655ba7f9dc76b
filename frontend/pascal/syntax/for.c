// The for statement: counting, and going through a collection.
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/list.h"
#include "frontend/pascal/check/mode.h"
#include "frontend/pascal/check/operator.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/routine.h"
#include "frontend/pascal/syntax/statement.h"
#include "frontend/pascal/syntax/type.h"

// The variable of a loop. One that the loop declares may have to wait for its type.
typedef struct {
  Expr *place; // null while it waits
  Token name;
  Stmt *block;
} Control;

static Expr *declare_control(Parser *parser, Control *control, Type *type) {
  if (!control->place)
    control->place = make_variable(&parser->builder, control->name.span,
                                   declare_in_block(parser, control->block, control->name, type));
  return control->place;
}

// The closures of different rounds then capture different variables.
static void renew_each_round(Parser *parser, Control *control, Stmt *round) {
  if (!control->block)
    return;
  round->span = span_from(parser, round->span);
  round->variables = control->block->variables;
  control->block->variables = (VariableList){0};
}

// ISO 7185 6.8.3.9
static Expr *check_counter(Parser *parser, Expr *counter) {
  counter = need_ordinal(parser, need_variable(parser, counter), "the counter of a for loop");
  if (is_error(counter))
    return counter;
  if (is_strict(parser) ? counter->kind != EXPR_VARIABLE
                        : has_effects(counter) && !thunk_call_in(counter))
    return error(parser, counter->span, "the counter of a for loop must be a simple variable");
  if (!is_strict(parser))
    return counter;
  const Variable *variable = counter->variable;
  if (variable->owner != parser->builder.procedure || variable->storage == STORAGE_PARAMETER ||
      variable->storage == STORAGE_RESULT)
    return error(
        parser, counter->span,
        "in ISO Pascal the counter of a for loop must be declared in this block's var section");
  Span change = notes_of(parser, variable)->outside_change;
  if (change.start) {
    error(parser, counter->span, "'%s' cannot count a for loop, since a routine changes it",
          variable->name);
    note(parser, change, "it is changed here");
  }
  return counter;
}

static Stmt *parse_counted_body(Parser *parser, const Expr *counter) {
  VariableNotes unused = {0};
  VariableNotes *notes =
      counter->kind == EXPR_VARIABLE ? notes_of(parser, counter->variable) : &unused;
  bool was_counting = notes->is_counting;
  notes->is_counting = true;
  Stmt *body = parse_loop_body(parser);
  notes->is_counting = was_counting;
  return body;
}

static Expr *check_limit(Parser *parser, const Expr *counter, Expr *limit) {
  limit = as_signed(parser, need_value(parser, limit));
  if (is_error(counter) || same_ordinal_family(limit->type, counter->type))
    return limit;
  return wrong_type(parser, limit, "a limit of this loop",
                    counter->type->kind == TYPE_INTEGER ? "an integer"
                                                        : type_name(parser, counter->type));
}

// The limits are compared in a type that holds them both, so that an empty loop is no error.
static Type *limit_type(Parser *parser, const Expr *counter, const Expr *first, const Expr *last) {
  Range room = stored_range(counter->type);
  bool fits =
      range_within(possible_values(first), room) && range_within(possible_values(last), room);
  if (fits || counter->type->size == 8)
    return counter->type;
  return counter->type->kind == TYPE_INTEGER ? parser->builder.types->int64
                                             : counter->type->ordinal.host;
}

static Type *counter_type(Parser *parser, Expr *first, Expr *last) {
  Types *types = parser->builder.types;
  if (first->type->kind != TYPE_INTEGER || last->type->kind != TYPE_INTEGER)
    return is_ordinal(first->type) ? first->type->ordinal.host : first->type;
  Range room = stored_range(types->int32);
  return range_within(possible_values(first), room) && range_within(possible_values(last), room)
             ? types->int32
             : types->int64;
}

// For a counter that is another variable in each round: a name parameter, or one that is captured.
static void count_by_proxy(Parser *parser, Stmt *loop, Variable *proxy) {
  Builder *builder = &parser->builder;
  Stmt *round = make_block(builder, loop->span);
  block_add(builder, round,
            make_assign(builder, loop->span, loop->count.counter,
                        make_variable(builder, loop->span, proxy)));
  block_add(builder, round, loop->count.body);
  loop->count.counter = make_variable(builder, loop->span, proxy);
  loop->count.body = round;
}

// counting = ":=" expression ( "to" | "downto" ) expression "do" statement
static Stmt *parse_counting(Parser *parser, Span start, Control *control) {
  Builder *builder = &parser->builder;
  if (control->place)
    control->place = check_counter(parser, control->place);
  mend_assignment(parser);
  expect(parser, TOKEN_ASSIGN);
  Expr *first = parse_expression(parser);
  bool downward = accept(parser, TOKEN_DOWNTO);
  if (!downward && !accept(parser, TOKEN_TO))
    expected(parser, "'to' or 'downto'");
  Expr *last = parse_expression(parser);
  if (at_word(parser, "step") || at_word(parser, "by"))
    syntax_error(parser, parser->token.span,
                 "a for loop counts by one; for another step, use while");
  Expr *counter = control->place
                      ? control->place
                      : check_counter(parser, declare_control(parser, control,
                                                              counter_type(parser, first, last)));
  first = check_limit(parser, counter, first);
  last = check_limit(parser, counter, last);
  if (!is_error(counter) && !is_error(first) && !is_error(last)) {
    Type *type = limit_type(parser, counter, first, last);
    first = make_wrap(builder, first, type);
    last = make_wrap(builder, last, type);
  }
  Stmt *loop = make_for(builder, start, counter, first, last, NULL);
  loop->count.downward = downward;
  int procedures = builder->program->procedures.count;
  loop->count.body = parse_counted_body(parser, counter);
  bool may_be_captured = control->block && builder->program->procedures.count > procedures;
  if (has_effects(counter) || may_be_captured) {
    count_by_proxy(parser, loop, new_temporary(builder, "counter", counter->type));
    renew_each_round(parser, control, loop->count.body);
  }
  return loop;
}

// ---- for ... in ----

typedef struct {
  Stmt *setup;
  Variable *index;
  Expr *first, *last; // of the index
  Expr *element;
  Expr *condition; // null if every index has an element
  Expr *more;      // instead of an index: moves an enumerator on
  Stmt *finish;    // frees it; may be null
} Walk;

static void walk_range(Parser *parser, Walk *walk, Span span, Type *type, Range range) {
  Builder *builder = &parser->builder;
  walk->index = new_temporary(builder, "index", type);
  walk->first = make_ordinal(builder, span, type, range.low);
  walk->last = make_ordinal(builder, span, type, range.high);
  walk->element = make_variable(builder, span, walk->index);
}

// An array of rows, as one row of the elements that the loop's variable takes.
static Type *flattened(Parser *parser, Type *array, const Type *item) {
  Type *element = array->array.element;
  while (item && element->kind == TYPE_ARRAY && !has_dope_vector(array) &&
         conversion_cost(parser, &(Expr){.kind = EXPR_CALL, .type = element}, item) ==
             NO_CONVERSION)
    element = element->array.element;
  return element == array->array.element || !element->size
             ? array
             : counted_array_type(parser, element, array->size / element->size);
}

static void walk_elements(Parser *parser, Walk *walk, Expr *collection, const Type *item) {
  Builder *builder = &parser->builder;
  Span span = collection->span;
  Type *type = collection->type;
  Type *int64 = builder->types->int64;
  walk->index = new_temporary(builder, "index", int64);
  if (type->kind == TYPE_ARRAY) {
    collection = hold_place(builder, walk->setup, collection);
    type = flattened(parser, type, item);
    if (type != collection->type)
      collection = make_reinterpret(builder, collection, type);
    walk->first = make_low_bound(builder, span, type);
    walk->last = make_high_bound(builder, span, type);
  } else {
    bool from_zero = type->kind == TYPE_DYNAMIC_ARRAY;
    collection = hold_value(builder, walk->setup, collection);
    Expr *length = make_unary(builder, span, OP_LENGTH, copy_of(parser, collection), int64);
    walk->first = make_ordinal(builder, span, int64, !from_zero);
    walk->last = make_binary(builder, span, OP_SUBTRACT, length,
                             make_ordinal(builder, span, int64, from_zero));
  }
  walk->element = make_index(builder, span, collection, make_variable(builder, span, walk->index));
  walk->element->checks = 0;
}

static void walk_set(Parser *parser, Walk *walk, Expr *set) {
  Builder *builder = &parser->builder;
  Type *element = set->type->set.element;
  Range range = declared_range(element);
  if (!range_within(range, (Range){0, SET_LIMIT - 1})) {
    range = (Range){0, SET_LIMIT - 1};
    element = builder->types->uint8;
  }
  walk_range(parser, walk, set->span, element, range);
  walk->condition =
      make_binary(builder, set->span, OP_IN, make_variable(builder, set->span, walk->index),
                  hold_value(builder, walk->setup, set));
}

static bool walk_enumerator(Parser *parser, Walk *walk, Expr *enumerator) {
  Span span = enumerator->span;
  enumerator = hold_copy(parser, walk->setup, enumerator);
  Expr *more = use_member(parser, span, copy_of(parser, enumerator), "MoveNext");
  walk->element = use_member(parser, span, copy_of(parser, enumerator), "Current");
  if (!more || !walk->element) {
    wrong_type(parser, enumerator, "what GetEnumerator gives", "a type with MoveNext and Current");
    return false;
  }
  walk->more = need_boolean(parser, more, "the result of MoveNext");
  if (class_of_kind(enumerator->type, KIND_CLASS))
    walk->finish = as_statement(parser, free_object(parser, span, receiver_of(enumerator)));
  return true;
}

static Stmt *loop_of(Parser *parser, Span span, const Walk *walk, Stmt *round) {
  Builder *builder = &parser->builder;
  if (walk->condition)
    round = make_if(builder, span, walk->condition, round, NULL);
  if (!walk->more)
    return make_for(builder, span, make_variable(builder, span, walk->index), walk->first,
                    walk->last, round);
  Stmt *loop = make_while(builder, span, walk->more, round);
  if (!walk->finish)
    return loop;
  Stmt *attempt = new_stmt(builder, STMT_TRY, span);
  attempt->attempt.body = loop;
  attempt->attempt.finally = walk->finish;
  return attempt;
}

static bool parse_collection(Parser *parser, Walk *walk, Type *item) {
  Types *types = parser->builder.types;
  Symbol *first = at(parser, TOKEN_IDENTIFIER) ? parse_symbol(parser) : NULL;
  if (first && first->kind == SYMBOL_TYPE && is_ordinal(first->type) && !at(parser, TOKEN_OPEN)) {
    walk_range(parser, walk, parser->previous.span, first->type, declared_range(first->type));
    return true;
  }
  Type *list = item && !is_ordinal(item) ? type_dynamic_array_of(types, item) : NULL;
  parser->wanted = list;
  Expr *collection = parse_expression_after(parser, first);
  if (is_list(parser, collection))
    collection = convert(parser, collection, list, (Span){0});
  else if (collection->type->kind == TYPE_CHARS || collection->type->kind == TYPE_CHAR)
    collection = convert(parser, collection, types->string, (Span){0});
  Expr *enumerator = class_of(collection->type)
                         ? use_member(parser, collection->span, collection, "GetEnumerator")
                         : NULL;
  if (enumerator)
    return walk_enumerator(parser, walk, enumerator);
  switch (collection->type->kind) {
  case TYPE_SET:
    if (!is_ordinal(collection->type->set.element))
      return false;
    walk_set(parser, walk, collection);
    return true;
  case TYPE_ARRAY:
  case TYPE_DYNAMIC_ARRAY:
  case TYPE_STRING:
  case TYPE_SHORT_STRING: walk_elements(parser, walk, collection, item); return true;
  default:
    wrong_type(parser, collection, "what follows 'in'",
               "an array, a string, a set or an ordinal type");
    return false;
  }
}

// enumerating = "in" ( expression | type-name ) "do" statement
static Stmt *parse_enumerating(Parser *parser, Span start, Control *control) {
  Builder *builder = &parser->builder;
  Walk walk = {.setup = make_block(builder, start)};
  bool is_valid = parse_collection(parser, &walk, control->place ? control->place->type : NULL);
  Expr *item =
      need_variable(parser, declare_control(parser, control,
                                            is_valid ? walk.element->type : builder->types->error));
  if (!is_valid) {
    parse_loop_body(parser);
    return walk.setup;
  }
  Stmt *round = make_block(builder, start);
  block_add(builder, round, check_assignment(parser, start, item, walk.element));
  const Barrier *barrier = parser->body->barrier;
  raise_barrier(parser, "into a for ... in loop");
  block_add(builder, round, parse_counted_body(parser, item));
  parser->body->barrier = barrier;
  renew_each_round(parser, control, round);
  block_add(builder, walk.setup, loop_of(parser, start, &walk, round));
  return walk.setup;
}

static Stmt *parse_loop(Parser *parser, Span start, Control *control) {
  if (!is_strict(parser) && accept(parser, TOKEN_IN))
    return parse_enumerating(parser, start, control);
  return parse_counting(parser, start, control);
}

// for-statement = "for" ( variable | "var" name [ ":" type ] ) ( counting | enumerating )
Stmt *parse_for(Parser *parser, Span start) {
  if (!accept(parser, TOKEN_VAR))
    return parse_loop(parser, start,
                      &(Control){parse_designator(parser, parse_symbol(parser), NULL, false)});
  extension(parser, parser->previous.span, "a declaration here");
  Control control = {NULL, expect_name(parser), make_block(&parser->builder, start)};
  Scope *outer = open_scope(parser);
  const Barrier *barrier = parser->body->barrier;
  raise_barrier(parser, "past the declaration of a variable");
  if (accept(parser, TOKEN_COLON))
    declare_control(parser, &control, parse_type(parser));
  block_add(&parser->builder, control.block, parse_loop(parser, start, &control));
  control.block->span = span_from(parser, start);
  parser->body->barrier = barrier;
  close_scope(parser, outer);
  return control.block;
}
