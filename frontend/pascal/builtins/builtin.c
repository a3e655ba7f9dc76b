// The table of built-in routines, and the grammar of their arguments.
#include "frontend/pascal/builtins/handlers.h"
#include "frontend/pascal/check/call.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/routine.h"

enum {
  ISO = 1 << 0,           // ISO 7185 has it
  TAKES_TYPE = 1 << 1,    // its first argument may be a type
  TAKES_WIDTHS = 1 << 2,  // its arguments may have colons
  TAKES_ROUTINE = 1 << 3, // a routine variable among its arguments is not called
  TAKES_RESULT = 1 << 4,  // its argument is assigned to the function's result
  NO_VALUE = 1 << 5,      // it is a procedure
  MANY = 1 << 30,
};

struct Builtin {
  const char *name;
  Handler *check;
  int variant;
  int least, most; // arguments
  unsigned flags;
};

// ---- For the handlers ----

Expr *value_at(const Call *call, int position) {
  return call->arguments.items[position].value;
}

const char *role_of(const Call *call, int position) {
  static const char *const places[] = {"the first", "the second", "the third"};
  return arena_format(call->builder->arena, "%s argument of '%s'",
                      call->arguments.count == 1    ? "the"
                      : position < COUNT_OF(places) ? places[position]
                                                    : "this",
                      call->name);
}

Expr *int64_at(const Call *call, int position) {
  return need_integer(call->parser, value_at(call, position), call->builder->types->int64,
                      role_of(call, position));
}

Expr *int64_constant(const Call *call, Ordinal value) {
  return make_ordinal(call->builder, call->span, call->builder->types->int64, value);
}

Expr *again(const Call *call, Expr *held) {
  return copy_of(call->parser, held);
}

Expr *steady_place(Call *call, Expr *place) {
  FOR_EACH (argument, call->arguments)
    if (has_effects(argument->value))
      return hold_place(call->builder, call->block, place);
  return place;
}

void emit(Call *call, Expr *expr) {
  block_add(call->builder, call->block, as_statement(call->parser, expr));
}

void emit_assignment(Call *call, Expr *target, Expr *value) {
  block_add(call->builder, call->block,
            check_assignment(call->parser, call->span, target,
                             with_span(value, value->span.start ? value->span : call->span)));
}

// The system unit is no ISO program, so its routines are called by the rules of its own dialect.
Expr *call_runtime(Parser *parser, Span span, const char *name, bool checks_io, Expr **arguments) {
  const Symbol *symbol = system_symbol(parser, name);
  if (symbol->kind != SYMBOL_ROUTINE)
    return make_error(&parser->builder, span);
  ExprList list = {0};
  for (; *arguments; arguments++)
    PUSH(parser->builder.arena, list, *arguments);
  FeatureSet features = parser->previous.switches.features;
  parser->previous.switches.features &= ~(FeatureSet)FEATURE_STRICT;
  Expr *call = check_call(parser, span, symbol, list);
  parser->previous.switches.features = features;
  if (checks_io)
    call->checks = parser->builder.checks;
  return call;
}

// ---- The table ----

static const Builtin builtins[] = {
    {"write", check_write, TO_FILE, 0, MANY, ISO | TAKES_WIDTHS | NO_VALUE},
    {"writeln", check_write, TO_LINE, 0, MANY, ISO | TAKES_WIDTHS | NO_VALUE},
    {"writestr", check_write, TO_STRING, 1, MANY, TAKES_WIDTHS | NO_VALUE},
    {"read", check_read, TO_FILE, 0, MANY, ISO | NO_VALUE},
    {"readln", check_read, TO_LINE, 0, MANY, ISO | NO_VALUE},
    {"readstr", check_read, TO_STRING, 1, MANY, NO_VALUE},
    {"reset", check_open, false, 1, 2, ISO | NO_VALUE},
    {"rewrite", check_open, true, 1, 2, ISO | NO_VALUE},
    {"get", check_file_step, STEP_GET, 1, 1, ISO | NO_VALUE},
    {"put", check_file_step, STEP_PUT, 1, 1, ISO | NO_VALUE},
    {"page", check_file_step, STEP_PAGE, 0, 1, ISO | NO_VALUE},
    {"eof", check_file_test, false, 0, 1, ISO},
    {"eoln", check_file_test, true, 0, 1, ISO},
    {"str", check_str, 0, 2, 2, TAKES_WIDTHS | NO_VALUE},
    {"val", check_val, 0, 2, 3, NO_VALUE},

    {"ord", check_ord, 0, 1, 1, ISO},
    {"chr", check_chr, 0, 1, 1, ISO},
    {"succ", check_step, OP_ADD, 1, 1, ISO},
    {"pred", check_step, OP_SUBTRACT, 1, 1, ISO},
    {"inc", check_increment, OP_ADD, 1, 2, NO_VALUE},
    {"dec", check_increment, OP_SUBTRACT, 1, 2, NO_VALUE},
    {"odd", check_odd, 0, 1, 1, ISO},
    {"abs", check_absolute_or_square, OP_ABSOLUTE, 1, 1, ISO},
    {"sqr", check_absolute_or_square, OP_SQUARE, 1, 1, ISO},
    {"sqrt", check_square_root, 0, 1, 1, ISO},
    {"trunc", check_rounding, OP_TRUNCATE, 1, 1, ISO},
    {"round", check_rounding, OP_ROUND_EVEN, 1, 1, ISO},
    {"sin", check_real_function, 0, 1, 1, ISO},
    {"cos", check_real_function, 1, 1, 1, ISO},
    {"arctan", check_real_function, 2, 1, 1, ISO},
    {"exp", check_real_function, 3, 1, 1, ISO},
    {"ln", check_real_function, 4, 1, 1, ISO},
    {"low", check_bound, false, 1, 1, TAKES_TYPE},
    {"high", check_bound, true, 1, 1, TAKES_TYPE},
    {"include", check_include, TOKEN_PLUS, 2, 2, NO_VALUE},
    {"exclude", check_include, TOKEN_MINUS, 2, 2, NO_VALUE},

    {"length", check_length, 0, 1, 1, TAKES_TYPE},
    {"setlength", check_set_length, 0, 2, MANY, NO_VALUE},
    {"copy", check_copy, 0, 1, 3, 0},
    {"concat", check_concat, 0, 1, MANY, 0},
    {"slice", check_slice, 0, 2, 2, 0},
    {"insert", check_insert, 0, 3, 3, NO_VALUE},
    {"delete", check_delete, 0, 3, 3, NO_VALUE},

    {"new", check_new, 0, 1, MANY, ISO | TAKES_TYPE},
    {"dispose", check_dispose, 0, 1, MANY, ISO | NO_VALUE},
    {"pack", check_pack, true, 3, 3, ISO | NO_VALUE},
    {"unpack", check_pack, false, 3, 3, ISO | NO_VALUE},
    {"sizeof", check_size_of, 1, 1, 1, TAKES_TYPE | TAKES_ROUTINE},
    {"bitsizeof", check_size_of, 8, 1, 1, TAKES_TYPE | TAKES_ROUTINE},
    {"assigned", check_assigned, 0, 1, 1, 0},
    {"addr", check_address, 0, 1, 1, TAKES_ROUTINE},
    {"default", check_default, 0, 1, 1, TAKES_TYPE},
    {"initialize", check_initialize, true, 1, 1, NO_VALUE},
    {"finalize", check_initialize, false, 1, 1, NO_VALUE},
    {"typeof", check_type_of, 0, 1, 1, TAKES_TYPE},
    {"nest_new_instance", check_new_instance, 0, 1, 1, 0},
    {"nest_free_instance", check_free_instance, 0, 1, 1, 0},

    {"exit", check_exit, 0, 0, 1, TAKES_RESULT | NO_VALUE},
    {"fail", check_fail, 0, 0, 0, NO_VALUE},
    {"break", check_loop_jump, STMT_BREAK, 0, 0, NO_VALUE},
    {"continue", check_loop_jump, STMT_CONTINUE, 0, 0, NO_VALUE},
    {"assert", check_assert, 0, 1, 2, NO_VALUE},
};

bool is_built_in_procedure(const Builtin *builtin) {
  return builtin->flags & NO_VALUE;
}

static Type *wanted_by(const Call *call, const Builtin *builtin) {
  Parser *parser = call->parser;
  if (builtin->check == check_concat || (builtin->check == check_insert && !call->arguments.count))
    return parser->pascal->list;
  if (builtin->check == check_assigned)
    return parser->pascal->routine_variable;
  if (builtin->flags & TAKES_ROUTINE)
    return parser->pascal->any_routine;
  return builtin->flags & TAKES_RESULT ? parser->builder.procedure->signature.result : NULL;
}

// The type within `outer` that has this name, or that of its field. Null if there is neither.
static Type *inner_type(Parser *parser, Type *outer, const Name *name) {
  const Symbol *member = find_member(parser, &(Receiver){.type = outer}, name, false);
  if (member && member->kind == SYMBOL_TYPE)
    return member->type;
  const Field *field = outer->kind == TYPE_RECORD ? find_field(parser, outer, name) : NULL;
  return field ? field->type : NULL;
}

// Passes ".Name" for as long as that leads from a type to another.
static Symbol *parse_inner_type(Parser *parser, Symbol *symbol) {
  while (symbol->kind == SYMBOL_TYPE && symbol->type && at(parser, TOKEN_DOT) &&
         peek(parser)->name) {
    Type *inner = inner_type(parser, symbol->type, peek(parser)->name);
    if (!inner)
      break;
    advance(parser);
    advance(parser);
    symbol = NEW(parser->builder.arena, Symbol);
    *symbol = (Symbol){SYMBOL_TYPE, .type = inner};
  }
  return symbol;
}

// argument = type-name | expression [ ":" expression [ ":" expression ] ]
static Argument parse_argument(const Call *call, const Builtin *builtin) {
  Parser *parser = call->parser;
  bool is_first = !call->arguments.count;
  Argument argument = {.span = parser->token.span};
  Symbol *first = NULL;
  if (is_first && (builtin->flags & TAKES_TYPE) && !is_strict(parser)) {
    if (accept(parser, TOKEN_STRING))
      argument.type = default_string_type(parser);
    else if (at(parser, TOKEN_IDENTIFIER))
      first = parse_inner_type(parser, parse_symbol(parser));
    if (first && first->kind == SYMBOL_TYPE && (at(parser, TOKEN_CLOSE) || at(parser, TOKEN_COMMA)))
      argument.type = first->type ? first->type : parser->builder.types->error;
  }
  if (!argument.type) {
    parser->wanted = wanted_by(call, builtin);
    argument.value = parse_expression_after(parser, first);
    argument.type = argument.value->type;
  }
  argument.span = span_from(parser, argument.span);
  if ((builtin->flags & TAKES_WIDTHS) && accept(parser, TOKEN_COLON)) {
    argument.width = parse_expression(parser);
    if (accept(parser, TOKEN_COLON))
      argument.digits = parse_expression(parser);
  }
  return argument;
}

static Expr *wrong_count(const Call *call, const Builtin *builtin) {
  Arena *arena = call->builder->arena;
  const char *count = builtin->most == MANY ? arena_format(arena, "at least %d", builtin->least)
                      : builtin->most > builtin->least
                          ? arena_format(arena, "%d to %d", builtin->least, builtin->most)
                          : arena_format(arena, "%d", builtin->least);
  bool is_one = (builtin->most == MANY ? builtin->least : builtin->most) == 1;
  return error(call->parser, call->span, "'%s' takes %s argument%s, but is given %d", builtin->name,
               count, is_one ? "" : "s", call->arguments.count);
}

static bool at_object_call(const Call *call, const Builtin *builtin) {
  const Type *type = call->arguments.items[0].type;
  return (builtin->check == check_new || builtin->check == check_dispose) &&
         at(call->parser, TOKEN_COMMA) && type->kind == TYPE_POINTER &&
         class_of_kind(type->pointer.target, KIND_OBJECT);
}

static Expr *finish_call(Call *call, Expr *result) {
  if (!result)
    result = make_zero(call->builder, call->span, call->builder->types->none);
  return with_span(make_sequence(call->builder, call->block, with_span(result, call->span)),
                   call->span);
}

Expr *parse_builtin(Parser *parser, Span name, const Builtin *builtin) {
  Builder *builder = &parser->builder;
  Call call = {parser, builder, builtin->name, builtin->variant,
               .block = make_block(builder, name)};
  bool valid = true;

  if (accept(parser, TOKEN_OPEN)) {
    if (is_strict(parser) || !at(parser, TOKEN_CLOSE))
      do {
        PUSH(builder->arena, call.arguments, parse_argument(&call, builtin));
        valid &= LAST(call.arguments).type->kind != TYPE_ERROR;
        if (at_object_call(&call, builtin))
          return finish_call(&call, (builtin->check == check_new ? parse_object_new
                                                                 : parse_object_dispose)(&call));
      } while (accept(parser, TOKEN_COMMA));
    valid &= expect(parser, TOKEN_CLOSE);
  }
  call.span = span_from(parser, name);
  if (!valid)
    return make_error(builder, call.span);
  if (call.arguments.count < builtin->least || call.arguments.count > builtin->most)
    return wrong_count(&call, builtin);
  return finish_call(&call, builtin->check(&call));
}

void predefine_routines(Parser *parser) {
  for (int i = 0; i < COUNT_OF(builtins); i++)
    predefine_name(parser, builtins[i].name, SYMBOL_BUILTIN, builtins[i].flags & ISO)->builtin =
        &builtins[i];
}
