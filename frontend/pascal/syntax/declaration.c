#include "frontend/pascal/syntax/declaration.h"

#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/mode.h"
#include "frontend/pascal/objects/declare.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/late_array.h"
#include "frontend/pascal/syntax/linkage.h"
#include "frontend/pascal/syntax/routine.h"
#include "frontend/pascal/syntax/signature.h"
#include "frontend/pascal/syntax/statement.h"
#include "frontend/pascal/syntax/type.h"
#include "frontend/pascal/syntax/unit.h"

enum { LABEL_LIMIT = 9999 };

// names = name { "," name }
Tokens parse_names(Parser *parser) {
  Tokens names = {0};
  do
    PUSH(parser->builder.arena, names, expect_name(parser));
  while (accept(parser, TOKEN_COMMA));
  return names;
}

void skip_hints(Parser *parser) {
  while (!is_strict(parser) && !parser->token.starts_line &&
         (accept_word(parser, "deprecated") || accept_word(parser, "platform") ||
          accept_word(parser, "experimental") || accept_word(parser, "unimplemented")))
    accept(parser, TOKEN_CHARACTERS);
}

// The place of a section among the others in ISO Pascal, or zero if none starts here.
static int section_rank(Parser *parser) {
  switch (parser->token.kind) {
  case TOKEN_LABEL: return 1;
  case TOKEN_RESOURCESTRING:
  case TOKEN_CONST: return 2;
  case TOKEN_TYPE: return 3;
  case TOKEN_THREADVAR:
  case TOKEN_VAR: return 4;
  case TOKEN_EXPORTS: return 5;
  default: return at_routine(parser) ? 5 : 0;
  }
}

bool at_boundary(Parser *parser) {
  return section_rank(parser) || at(parser, TOKEN_BEGIN) || at(parser, TOKEN_END) ||
         at(parser, TOKEN_IMPLEMENTATION) || at(parser, TOKEN_END_OF_FILE);
}

void end_declaration(Parser *parser) {
  bool in_step = !parser->quiet_tokens;
  if (expect(parser, TOKEN_SEMICOLON) || (in_step && parser->token.starts_line))
    return;
  while (!at_boundary(parser) && !accept(parser, TOKEN_SEMICOLON))
    skip_token(parser);
}

void expect_end(Parser *parser, Span opener, const char *word) {
  mend_word(parser, (TokenKind[]){TOKEN_END, 0});
  if (!accept(parser, TOKEN_END) && may_report_imbalance(parser))
    expected(parser, arena_format(parser->builder.arena, "'end' to close the '%s' at line %d", word,
                                  line_of(parser, opener)));
}

// label = digits | name
Token parse_label_name(Parser *parser) {
  if (!at(parser, TOKEN_INTEGER))
    return expect_name(parser);
  Token label = advance(parser);
  return made_name(parser, label.span, ordinal_digits(parser->builder.arena, label.integer));
}

// label-section = "label" label { "," label } ";"
static void parse_labels(Parser *parser) {
  do {
    if (at(parser, TOKEN_IDENTIFIER))
      extension(parser, parser->token.span, "a name as a label");
    else if (at(parser, TOKEN_INTEGER) && parser->token.integer > LABEL_LIMIT &&
             is_strict(parser)) // 6.1.6
      error(parser, parser->token.span, "in ISO Pascal a label is at most %d", LABEL_LIMIT);
    Token name = parse_label_name(parser);
    Symbol *symbol = declare(parser, name, name.name ? SYMBOL_LABEL : SYMBOL_ERROR);
    symbol->label = NEW(parser->builder.arena, LabelInfo);
    symbol->label->label = new_label(&parser->builder, symbol->spelling);
  } while (accept(parser, TOKEN_COMMA));
  end_declaration(parser);
}

static void expect_equal(Parser *parser) {
  if (at(parser, TOKEN_ASSIGN))
    error(parser, advance(parser).span, "a declaration takes '=', not ':='");
  else
    expect(parser, TOKEN_EQUAL);
}

// ---- Variables ----

Variable *declare_variable(Parser *parser, Token name, Type *type, Storage storage) {
  Builder *builder = &parser->builder;
  Symbol *symbol = declare(parser, name, SYMBOL_VARIABLE);
  const char *full_name =
      parser->declaring
          ? arena_format(builder->arena, "%s.%s", parser->declaring->name, symbol->spelling)
          : symbol->spelling;
  symbol->variable = new_variable(builder, full_name, name.span, type, storage);
  if (storage == STORAGE_STATIC)
    symbol->variable->symbol =
        arena_format(builder->arena, "%s.%s",
                     builder->procedure->parent ? procedure_path(builder->arena, builder->procedure)
                                                : parser->unit->name,
                     full_name);
  return symbol->variable;
}

void prepare_local(Parser *parser, Stmt *block, Variable *variable) {
  if (holds_table(variable->type) && !variable->is_scoped &&
      !has_dope_vector(variable->type)) // so that it is known to be unconstructed
    block_add(&parser->builder, block,
              make_assign(&parser->builder, variable->span,
                          make_variable(&parser->builder, variable->span, variable),
                          make_zero(&parser->builder, variable->span, variable->type)));
  if (has_dope_vector(variable->type))
    block_add(&parser->builder, block, make_reserve(&parser->builder, variable->span, variable));
}

// "absolute" variable
static void parse_absolute(Parser *parser, Token name, Type *type) {
  if (!at(parser, TOKEN_IDENTIFIER)) {
    unsupported(parser, parser->token.span, "variables at fixed addresses");
    return;
  }
  Expr *place = parse_designator(parser, parse_symbol(parser), type, false);
  if (!is_error(place) && (!is_place(place) || has_effects(place)))
    place = error(parser, place->span, "'absolute' needs a variable");
  declare(parser, name, SYMBOL_ALIAS)->alias =
      is_error(place) ? place : make_reinterpret(&parser->builder, place, type);
  end_declaration(parser);
}

static void parse_initialisation(Parser *parser, Variable *variable, int count) {
  Builder *builder = &parser->builder;
  Span span = parser->token.span;
  expect_equal(parser);
  extension(parser, span, "an initial value for a variable");
  if (count > 1)
    error(parser, span, "only one variable at a time can be given an initial value");
  else if (has_dope_vector(variable->type))
    error(parser, span, "an array with run-time bounds cannot have an initial value");
  Expr *value = parse_initial_value(parser, variable->type);
  if (variable->storage == STORAGE_STATIC)
    variable->initial = value;
  else
    block_add(builder, parser->body->prologue,
              make_assign(builder, variable->span, make_variable(builder, variable->span, variable),
                          value));
}

// variable-declaration = names ":" type [ "=" value | "absolute" variable ] ";" [ external ]
static void parse_variable(Parser *parser, Tokens names) {
  if (at(parser, TOKEN_EQUAL) || at(parser, TOKEN_ASSIGN))
    error(parser, advance(parser).span, "a variable is declared with ':' and its type");
  else
    expect(parser, TOKEN_COLON);
  bool is_local = parser->builder.procedure->parent;
  Type *type =
      parse_variable_type(parser, is_local ? parser->body->prologue : NULL, names.items[0]);
  if (!is_strict(parser) && names.count == 1 && accept_word(parser, "absolute")) {
    parse_absolute(parser, names.items[0], type);
    return;
  }
  Variable *variable = NULL;
  FOR_EACH (name, names) {
    variable = declare_variable(parser, *name, type, is_local ? STORAGE_LOCAL : STORAGE_STATIC);
    if (is_local)
      prepare_local(parser, parser->body->prologue, variable);
  }
  skip_hints(parser);
  if (variable && (at(parser, TOKEN_EQUAL) || at(parser, TOKEN_ASSIGN)))
    parse_initialisation(parser, variable, names.count);
  end_declaration(parser);
  if (!type->name)
    parse_trailing_convention(parser, type);
  if (variable && !is_strict(parser))
    parse_variable_linkage(parser, variable);
}

void parse_variable_declaration(Parser *parser) {
  parse_variable(parser, parse_names(parser));
}

// ---- Constants and types ----

// constant-definition = name [ ":" type ] "=" value ";"
void parse_constant_definition(Parser *parser) {
  Token name = expect_name(parser);
  if (accept(parser, TOKEN_COLON)) {
    extension(parser, parser->previous.span, "a typed constant");
    Variable *variable = declare_variable(parser, name, parse_type(parser), STORAGE_STATIC);
    notes_of(parser, variable)->is_read_only = has_feature(parser, FEATURE_CONSTANT_CONSTANTS);
    expect_equal(parser);
    variable->initial = parse_initial_value(parser, variable->type);
  } else {
    expect_equal(parser);
    Expr *value = parse_constant(parser);
    declare(parser, name, SYMBOL_CONSTANT)->constant = value;
  }
  skip_hints(parser);
}

void parse_constant_declaration(Parser *parser) {
  parse_constant_definition(parser);
  end_declaration(parser);
}

// A class that has been announced keeps its symbol.
static Symbol *declare_type(Parser *parser, Token name) {
  Symbol *older = name.name && parser->pascal->objects ? find(parser, name.name) : NULL;
  const ClassInfo *class =
      older && older->kind == SYMBOL_TYPE && older->type ? class_of(older->type) : NULL;
  return class && !class->is_defined && at_class_type(parser) ? older
                                                              : declare(parser, name, SYMBOL_TYPE);
}

static Type *distinct_copy(Parser *parser, Type *type) {
  if (type->notes || type->kind == TYPE_ERROR || type->kind == TYPE_RECORD)
    return type;
  Type *copy = type_copy(parser->builder.types, type);
  copy->name = NULL;
  type_notes(parser, copy)->is_distinct = true;
  return copy;
}

// type-definition = name "=" [ "type" ] type ";"
void parse_type_definition(Parser *parser) {
  bool is_generic = at_word(parser, "generic");
  Token name = expect_name(parser);
  if (!is_strict(parser) &&
      (at(parser, TOKEN_LESS) || (is_generic && at(parser, TOKEN_IDENTIFIER))))
    unsupported(parser, name.span, "generics");
  if (at(parser, TOKEN_COLON))
    error(parser, advance(parser).span, "a type is defined with '=', not ':'");
  else
    expect_equal(parser);
  bool is_distinct = !is_strict(parser) && !at_class_type(parser) && accept(parser, TOKEN_TYPE);
  Symbol *symbol = parser->defining = declare_type(parser, name);
  int older_types = parser->builder.types->count;
  Type *type = parse_type(parser);
  type = is_distinct ? distinct_copy(parser, type) : type;
  if (type->id >= older_types && !type->name)
    type->name = symbol->spelling;
  symbol->type = type;
  skip_hints(parser);
  end_declaration(parser);
  parse_trailing_convention(parser, type);
}

// Whether a name that starts a line is a misspelt word that starts the next part of the block.
static bool mend_section_word(Parser *parser) {
  static const TokenKind words[] = {TOKEN_PROCEDURE, TOKEN_FUNCTION, TOKEN_BEGIN, TOKEN_VAR,
                                    TOKEN_CONST,     TOKEN_TYPE,     TOKEN_LABEL, 0};
  if (!at(parser, TOKEN_IDENTIFIER))
    return false;
  TokenKind next = peek(parser)->kind;
  return (next == TOKEN_IDENTIFIER || next == TOKEN_INTEGER || next >= TOKEN_AND) &&
         mend_word(parser, words);
}

// A statement in a section shows that `begin` is missing.
static bool at_declaration(Parser *parser) {
  if (parser->token.kind >= TOKEN_AND)
    return at_reserved_name(parser);
  if (!at(parser, TOKEN_IDENTIFIER) || at_routine(parser) || mend_section_word(parser))
    return false;
  TokenKind next = peek(parser)->kind;
  return (next != TOKEN_OPEN && next != TOKEN_ASSIGN && next != TOKEN_SEMICOLON &&
          next != TOKEN_OPEN_BRACKET) ||
         !find(parser, parser->token.name);
}

// Among constants or types, this shows that `var` is missing. A name such as TRow stays a type.
static bool at_variables(Parser *parser, bool among_types) {
  const char *name = parser->token.text;
  bool names_type = parser->token.length > 1 && (*name == 'T' || *name == 'P') && name[1] >= 'A' &&
                    name[1] <= 'Z';
  return peek(parser)->kind == TOKEN_COMMA ||
         (among_types && peek(parser)->kind == TOKEN_COLON && !names_type);
}

static void parse_section(Parser *parser, void (*parse_one)(Parser *parser)) {
  do
    parse_one(parser);
  while (at_declaration(parser) && (parse_one == parse_variable_declaration ||
                                    !at_variables(parser, parse_one == parse_type_definition)));
}

static void parse_section_at(Parser *parser, TokenKind kind) {
  switch (kind) {
  case TOKEN_LABEL: parse_labels(parser); break;
  case TOKEN_EXPORTS: parse_exports(parser); break;
  case TOKEN_RESOURCESTRING:
  case TOKEN_CONST: parse_section(parser, parse_constant_declaration); break;
  case TOKEN_TYPE:
    parser->in_type_section = true;
    parse_section(parser, parse_type_definition);
    parser->in_type_section = false;
    resolve_pointers(parser);
    break;
  default: parse_section(parser, parse_variable_declaration); break;
  }
}

// Passes what can be neither a declaration nor the start of the statements.
static bool pass_stray_text(Parser *parser) {
  if (at_boundary(parser) || at(parser, TOKEN_INITIALIZATION) || at(parser, TOKEN_FINALIZATION) ||
      at(parser, TOKEN_ASM) || at_word(parser, "implementation") ||
      at_word(parser, "initialization"))
    return false;
  TokenKind next = peek(parser)->kind;
  bool is_name = at(parser, TOKEN_IDENTIFIER);
  if (is_name && at_word(parser, "generic") && next >= TOKEN_AND) {
    unsupported(parser, parser->token.span, "generics");
  } else if (at_word(parser, "property") && next == TOKEN_IDENTIFIER) {
    unsupported(parser, parser->token.span, "properties outside a type");
  } else if (is_name && (next == TOKEN_COLON || next == TOKEN_COMMA)) {
    error(parser, parser->token.span, "the word 'var' must precede the declarations of variables");
    parse_section(parser, parse_variable_declaration);
  } else if (is_name ? find(parser, parser->token.name) || next == TOKEN_ASSIGN
                     : at_structured_statement(parser)) {
    return false;
  } else {
    expected(parser, at(parser, TOKEN_USES)
                         ? "a declaration or 'begin' ('uses' belongs directly after the heading)"
                         : "a declaration or 'begin'");
    while (!at_boundary(parser))
      skip_token(parser);
  }
  return true;
}

// declarations = { label-section | constant-section | type-section | variable-section | routine }
void parse_declarations(Parser *parser) {
  for (int last = 0;;) {
    mend_section_word(parser);
    int rank = section_rank(parser);
    if (!rank && !pass_stray_text(parser))
      return;
    if (!rank)
      continue;
    if (rank < last || (rank == last && !at_routine(parser)))
      extension(parser, parser->token.span,
                "this order: a block has label, const, type and var, once each, and then routines");
    last = rank;
    if (at_routine(parser))
      parse_routine(parser);
    else
      parse_section_at(parser, advance(parser).kind);
  }
}
