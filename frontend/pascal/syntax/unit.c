#include "frontend/pascal/syntax/unit.h"

#include "frontend/load.h"
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/routine.h"
#include "frontend/pascal/syntax/statement.h"

#include <string.h>

const Unit *visible_unit(const Parser *parser, const Name *name) {
  FOR_EACH (used, parser->unit->uses)
    if ((*used)->key == name)
      return *used;
  return parser->unit->key == name ? parser->unit : NULL;
}

// Makes visible what the unit's outermost level sees. Units take turns at being parsed.
static void resume(Parser *parser) {
  Pascal *pascal = parser->pascal;
  Unit *unit = parser->unit;
  hide_scopes(pascal, 0);
  show_scope(pascal, pascal->predefined);
  FOR_EACH (used, unit->uses)
    show_scope(pascal, (*used)->interface);
  show_scope(pascal, unit->interface);
  show_scope(pascal, unit->scope);
  unit->scope_count = pascal->visible.count;
}

static bool evaluate_condition(void *context, Lexer *condition) {
  Parser inner = *(Parser *)context;
  inner.lexer = *condition;
  inner.quiet_tokens = 0;
  inner.has_next = false;
  inner.joined = (Text){0};
  inner.token = (Token){.switches = condition->switches};
  read_token(&inner);
  Expr *value =
      need_constant(&inner, need_ordinal(&inner, parse_expression(&inner), "a condition"));
  return value->kind == EXPR_ORDINAL && value->ordinal;
}

Lexer new_lexer(Parser *parser) {
  Pascal *pascal = parser->pascal;
  return (Lexer){pascal->program, pascal->settings,   &pascal->diagnostics,
                 &pascal->names,  evaluate_condition, parser};
}

Parser *open_unit(Pascal *pascal, const SourceFile *file, bool in_library) {
  Program *program = pascal->program;
  const Dialect *dialect = dialect_for_standard(in_library ? "objfpc" : pascal->settings->standard);
  Parser *parser = NEW(&program->arena, Parser);
  Unit *unit = NEW(&program->arena, Unit);
  *parser =
      (Parser){.pascal = pascal, .builder = builder_for(program, program->main), .unit = unit};
  *unit = (Unit){.parser = parser,
                 .interface = new_scope(parser),
                 .scope = new_scope(parser),
                 .in_library = in_library};
  parser->scope = unit->interface;
  if (pascal->system)
    PUSH(&program->arena, unit->uses, pascal->system);
  else
    pascal->system = unit;
  parser->lexer = new_lexer(parser);
  lexer_start(&parser->lexer, file, dialect);
  if (in_library)
    parser->lexer.switches.features |= FEATURE_LONG_STRINGS | FEATURE_RECORD_METHODS;
  else if (pascal->program_folder)
    PUSH(&program->arena, parser->lexer.folders, pascal->program_folder);
  resume(parser);
  parser->token.switches = parser->lexer.switches;
  read_token(parser);
  parser->previous.switches = parser->token.switches;
  return parser;
}

// unit-name = name { "." name }
Token parse_unit_name(Parser *parser) {
  Token name = expect_name(parser);
  while (name.name && !is_strict(parser) && accept(parser, TOKEN_DOT)) {
    const char *first = spelling_of(parser, name);
    name.text = arena_format(parser->builder.arena, "%s.%s", first,
                             spelling_of(parser, expect_name(parser)));
    name.length = (int)strlen(name.text);
    name.name = name_of(parser, name.text);
    name.span = span_from(parser, name.span);
  }
  return name;
}

// unit = "unit" unit-name ";" "interface" [ uses ] declarations implementation
Unit *load_unit(Pascal *pascal, const char *path, Name *key, bool in_library, Span cause) {
  const SourceFile *file = load_source(pascal->program, &pascal->diagnostics, path, cause);
  if (!file)
    return NULL;
  Parser *parser = open_unit(pascal, file, in_library);
  Unit *unit = parser->unit;
  unit->key = key;
  unit->name = key->text;
  PUSH(parser->builder.arena, pascal->units, unit);
  if (!accept_word(parser, "unit")) {
    fatal(parser, cause, "'%s' is not a unit", path);
    return NULL;
  }
  unit->name = spelling_of(parser, parse_unit_name(parser));
  skip_hints(parser);
  end_declaration(parser);
  if (!accept_word(parser, "interface"))
    expected(parser, "'interface'");
  parser->in_interface = true;
  parse_uses(parser);
  parse_declarations(parser);
  parser->in_interface = false;
  unit->has_interface = true;
  return unit;
}

const char *library_unit(Pascal *pascal, const char *name) {
  Arena *arena = &pascal->program->arena;
  return source_find(arena, pascal->settings->library, arena_format(arena, "%s.pas", name));
}

static Unit *find_unit(Parser *parser, Token name, const char *path) {
  static const char *const endings[] = {"pp", "pas", "p"};
  Pascal *pascal = parser->pascal;
  const char *text = name.name->text;
  FOR_EACH (unit, pascal->units)
    if ((*unit)->key == name.name)
      return *unit;
  for (int i = 0; i < COUNT_OF(endings) && !path && !parser->unit->in_library; i++) {
    path =
        find_source(&parser->lexer, arena_format(parser->builder.arena, "%s.%s", text, endings[i]));
    if (path && !strcmp(path, pascal->program_path))
      path = NULL; // a program may have the name of a unit that it uses
  }
  if (path)
    return load_unit(pascal, path, name.name, false, name.span);
  path = library_unit(pascal, text);
  if (path)
    return load_unit(pascal, path, name.name, true, name.span);
  fatal(
      parser, name.span,
      "the unit '%s' is not supported or cannot be found: it is not in nestc's library, beside the "
      "program, or in a folder named by -Fu",
      spelling_of(parser, name));
  return NULL;
}

void use_unit(Parser *parser, Token name, const char *path) {
  Unit *unit = find_unit(parser, name, path);
  if (unit && !unit->has_interface)
    fatal(parser, name.span,
          "the interfaces of '%s' and '%s' use each other; move one use to the "
          "implementation",
          unit->name, parser->unit->name);
  else if (unit && visible_unit(parser, name.name) != unit)
    PUSH(parser->builder.arena, parser->unit->uses, unit);
  resume(parser);
}

// uses = "uses" unit-name [ "in" string ] { "," unit-name [ "in" string ] } ";"
void parse_uses(Parser *parser) {
  if (at_word(parser, "uses"))
    extension(parser, parser->token.span, "units");
  if (!accept_word(parser, "uses"))
    return;
  do {
    Token name = parse_unit_name(parser);
    const char *path = NULL;
    if (accept(parser, TOKEN_IN) && at(parser, TOKEN_CHARACTERS))
      path = find_source(&parser->lexer, spelling_of(parser, advance(parser)));
    if (name.name && enter_nesting(parser))
      use_unit(parser, name, path);
    leave_nesting(parser, name.name != NULL);
  } while (accept(parser, TOKEN_COMMA));
  end_declaration(parser);
}

// The final period is not passed, since anything may follow it.
void expect_period(Parser *parser) {
  if (!at(parser, TOKEN_DOT) && !may_report_imbalance(parser))
    return;
  if (at(parser, TOKEN_SEMICOLON))
    syntax_error(
        parser, parser->token.span,
        "expected '.' after the last 'end'; if this is not the last, a 'begin' is missing");
  else if (!at(parser, TOKEN_DOT) && !at(parser, TOKEN_DOTS))
    expected(parser, "'.'");
  else if (at(parser, TOKEN_DOTS))
    extension(parser, parser->token.span, "a second period");
}

static Procedure *parse_unit_statements(Parser *parser, const char *name) {
  Procedure *procedure = new_procedure(&parser->builder, name, parser->previous.span);
  procedure->prefix = parser->unit->name;
  procedure->in_library = parser->unit->in_library;
  Body body;
  start_body(parser, &body, procedure);
  Stmt *statements = parse_sequence(parser, true);
  finish_body(parser, statements);
  const Stmt *first = statements->block.count == 1 ? statements->block.items[0] : NULL;
  bool is_empty = first && first->kind == STMT_BLOCK && !first->block.count;
  return is_empty ? NULL : procedure;
}

// implementation = "implementation" [ uses ] declarations
//     [ ( "initialization" | "begin" ) sequence ] [ "finalization" sequence ] "end" "."
static void parse_implementation(Parser *parser) {
  Unit *unit = parser->unit;
  if (parser->scope == unit->scope)
    return;
  resume(parser);
  parser->scope = unit->scope;
  if (!accept_word(parser, "implementation"))
    expected(parser, "'implementation'");
  parse_uses(parser);
  parse_declarations(parser);
  if (accept_word(parser, "initialization") || accept(parser, TOKEN_BEGIN))
    unit->initialization = parse_unit_statements(parser, "initialization");
  if (accept(parser, TOKEN_FINALIZATION))
    unit->finalization = parse_unit_statements(parser, "finalization");
  if (expect(parser, TOKEN_END))
    expect_period(parser);
  report_missing_bodies(parser, unit->interface);
  report_missing_bodies(parser, unit->scope);
}

void extend_system(Parser *parser, const char *name) {
  Pascal *pascal = parser->pascal;
  Arena *arena = parser->builder.arena;
  LIST(Scope *) visible = {0};
  FOR_EACH (scope, pascal->visible)
    PUSH(arena, visible, *scope);
  Unit *unit = load_unit(pascal, arena_format(arena, "%s/%s.pas", pascal->settings->library, name),
                         name_of(parser, name), true, parser->previous.span);
  if (unit) {
    parse_implementation(unit->parser);
    FOR_EACH (symbol, unit->interface->symbols) {
      (*symbol)->scope = pascal->system->interface;
      PUSH(arena, pascal->system->interface->symbols, *symbol);
    }
  }
  hide_scopes(pascal, 0);
  FOR_EACH (scope, visible)
    show_scope(pascal, *scope);
}

void parse_implementations(Parser *parser) {
  Pascal *pascal = parser->pascal;
  for (int i = 0; i < pascal->units.count; i++) // the list grows meanwhile
    parse_implementation(pascal->units.items[i]->parser);
  resume(parser);
}
