// The main program: its heading, its parameters, and the order in which its units start.
#include "frontend/load.h"
#include "frontend/pascal/builtins/builtin.h"
#include "frontend/pascal/objects/class.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/routine.h"
#include "frontend/pascal/syntax/statement.h"
#include "frontend/pascal/syntax/unit.h"

#include <string.h>

static void add_call(Parser *parser, Stmt *block, Procedure *procedure) {
  Builder *builder = &parser->builder;
  if (procedure)
    block_add(builder, block,
              make_evaluate(builder, make_call(builder, builder->program->main->span, procedure,
                                               (ExprList){0})));
}

// A unit is initialised after those that it uses, and finalised before them.
static void order_units(Parser *parser, Unit *unit, Stmt *finish) {
  if (unit->is_ordered)
    return;
  unit->is_ordered = true;
  FOR_EACH (used, unit->uses)
    order_units(parser, *used, finish);
  FOR_EACH (constructor, unit->class_constructors)
    add_call(parser, parser->body->prologue, *constructor);
  add_call(parser, parser->body->prologue, unit->initialization);
  FOR_EACH (destructor, unit->class_destructors)
    add_call(parser, finish, *destructor);
  add_call(parser, finish, unit->finalization);
}

static void start_units(Parser *parser) {
  Builder *builder = &parser->builder;
  Stmt *finish = make_block(builder, builder->procedure->span);
  order_units(parser, parser->unit, finish);
  if (!finish->block.count)
    return;
  Procedure *procedure = new_procedure(builder, "finalization", finish->span);
  procedure->in_library = true;
  procedure->body = make_block(builder, finish->span);
  for (int i = finish->block.count - 1; i >= 0; i--)
    block_add(builder, procedure->body, finish->block.items[i]);
  builder->program->finish = procedure;
}

bool is_standard_file(const Name *name) {
  return !strcmp(name->text, "input") || !strcmp(name->text, "output");
}

// heading = ( "program" | "library" ) name [ "(" names ")" ] ";"
static Tokens parse_program_heading(Parser *parser) {
  Tokens parameters = {0};
  if (at(parser, TOKEN_IDENTIFIER) && peek(parser)->kind == TOKEN_IDENTIFIER)
    mend_word(parser, (TokenKind[]){TOKEN_PROGRAM, 0});
  if (!(is_strict(parser) ? expect(parser, TOKEN_PROGRAM)
                          : accept(parser, TOKEN_PROGRAM) || accept(parser, TOKEN_LIBRARY)))
    return parameters;
  Token name = parse_unit_name(parser);
  Procedure *main = parser->builder.procedure;
  main->span = name.span;
  if (name.name)
    main->name = spelling_of(parser, name);
  if (accept(parser, TOKEN_OPEN)) {
    if (is_strict(parser) || !at(parser, TOKEN_CLOSE))
      parameters = parse_names(parser);
    expect(parser, TOKEN_CLOSE);
  }
  FOR_EACH (parameter, parameters) {
    if (!parameter->name || !is_strict(parser))
      continue;
    bool repeated = false;
    for (const Token *earlier = parameters.items; earlier < parameter; earlier++)
      repeated |= earlier->name == parameter->name;
    if (repeated) // 6.10
      error(parser, parameter->span, "the heading names '%s' twice",
            spelling_of(parser, *parameter));
    else if (is_standard_file(parameter->name))
      declare(parser, *parameter, SYMBOL_VARIABLE)->variable =
          system_symbol(parser, parameter->name->text)->variable;
  }
  end_declaration(parser);
  return parameters;
}

// In Free Pascal's own dialects a file that is never assigned a name cannot be opened, so binding
// it to the command line conflicts with nothing.
static void bind_parameters(Parser *parser, Tokens parameters) {
  int position = 0;
  FOR_EACH (parameter, parameters) {
    if (!parameter->name || is_standard_file(parameter->name))
      continue;
    const Symbol *symbol = find_in(parser->scope, parameter->name);
    bool is_variable = symbol && symbol->kind == SYMBOL_VARIABLE;
    if (is_variable && symbol->variable->type->kind == TYPE_FILE)
      block_add(&parser->builder, parser->body->prologue,
                bind_file(parser, parameter->span, symbol->variable, ++position));
    else if (!is_variable && is_strict(parser))
      error(parser, parameter->span, "the program parameter '%s' must be declared as a variable",
            spelling_of(parser, *parameter));
  }
}

static const char *file_stem(Arena *arena, const char *path) {
  const char *name = source_name(path);
  const char *dot = strrchr(name, '.');
  return dot && dot != name ? arena_copy(arena, name, (size_t)(dot - name)) : name;
}

// program = [ heading ] [ uses ] declarations compound-statement "."
static void parse_main(Parser *parser) {
  Procedure *main = parser->builder.procedure;
  Span start = parser->token.span;
  main->span = start;
  parser->scope = parser->unit->scope;
  if (at(parser, TOKEN_END_OF_FILE))
    fatal(parser, start, "the file is empty: there is no program in it");
  else if (at(parser, TOKEN_UNIT))
    fatal(parser, start, "this is a unit; compile the program that uses it");
  parser->builder.program->is_library = at(parser, TOKEN_LIBRARY);
  Tokens parameters = parse_program_heading(parser);
  parser->unit->name = main->name;
  parser->unit->key = name_of(parser, main->name);
  const StringList *implicit = &parser->pascal->settings->implicit_units;
  for (size_t i = 0; i < implicit->count; i++)
    use_unit(parser, made_name(parser, start, implicit->items[i]), NULL);
  parse_uses(parser);
  Body body;
  start_body(parser, &body, main);
  parse_implementations(parser);
  parse_declarations(parser);
  start_units(parser);
  if (has_feature(parser, FEATURE_ISO_IO))
    block_add(&parser->builder, body.prologue, use_iso_files(parser, main->span));
  if (!is_strict(parser)) {
    parser->builder.program->range_advice = "; to let it wrap round, write {$R-}";
    parser->builder.program->overflow_advice = "; to let it wrap round, write {$Q-}";
  }
  bind_parameters(parser, parameters);
  bool is_bare = parser->builder.program->is_library && accept(parser, TOKEN_END);
  Stmt *statements = is_bare ? NULL : parse_body_statements(parser);
  expect_period(parser);
  finish_body(parser, statements);
  finish_classes(parser);
}

void parse_program(Pascal *pascal, const char *path) {
  Program *program = pascal->program;
  Arena *arena = &program->arena;
  const SourceFile *file = load_source(program, &pascal->diagnostics, path, (Span){0});
  if (!file)
    return;
  Builder builder = builder_for(program, NULL);
  program->main = new_procedure(&builder, file_stem(arena, path), (Span){0});
  pascal->program_path = path;
  pascal->program_folder = source_folder(arena, path);
  predefine(pascal);
  if (load_unit(pascal, arena_format(arena, "%s/system.pas", pascal->settings->library),
                name_for(&pascal->names, "system", strlen("system")), true, (Span){0}))
    parse_main(open_unit(pascal, file, false));
}
