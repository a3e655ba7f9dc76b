// What to say about a name that is not declared.
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/unit.h"

#include <string.h>

#define FILE_FIELDS "the fields of a file (TextRec and FileRec)"

// Names that Turbo or Free Pascal predefines, and what they would have been used for.
static const char *const missing_features[][2] = {
    {"textrec", FILE_FIELDS},
    {"filerec", FILE_FIELDS},
    {"inline", "inline machine instructions"},
    {"typeinfo", "run-time type descriptions (TypeInfo)"},
    {"specialize", "generics"},
    {"variant", "variants"},
    {"olevariant", "variants"},
    {NULL}};

// Words of other languages, and what Pascal has for them.
static const char *const foreign_words[][2] = {
    {"return", "assign to the function's name, or write exit(value)"},
    {"print", "use write or writeln"},
    {"printf", "use write or writeln"},
    {"println", "use writeln"},
    {"scanf", "use read or readln"},
    {"null", "Pascal writes 'nil'"},
    {"bool", "Pascal writes 'boolean'"},
    {"float", "Pascal writes 'real'"},
    {"this", "Pascal writes 'Self'"},
    {NULL}};

static const char *entry_for(const char *const (*table)[2], const Name *name) {
  while (**table && strcmp(name->text, **table) != 0)
    table++;
  return (*table)[1];
}

// Gives whether a `with` or a method's Self accounts for the name.
static bool report_member(Parser *parser, Token name) {
  for (Scope *with = innermost_with(parser); with; with = with->outer_with) {
    if (with->receiver->type->kind == TYPE_ERROR)
      return true; // it may be a field of the record that was wrong
    const Symbol *hidden = find_member(parser, with->receiver, name.name, true);
    if (hidden) {
      report_hidden(parser, name.span, hidden);
      return true;
    }
  }
  return false;
}

static bool report_beyond_iso(Parser *parser, Token name) {
  if (!find_in(parser->pascal->predefined, name.name) &&
      !find_in(parser->pascal->system->interface, name.name))
    return false;
  error(parser, name.span,
        is_standard_file(name.name)
            ? "'%s' must be named in the program's heading"
            : "'%s' is not declared; it is predefined only without --std=iso",
        spelling_of(parser, name));
  return true;
}

static bool report_beyond_dialect(Parser *parser, Token name) {
  const char *spelling = spelling_of(parser, name);
  const Procedure *procedure = parser->builder.procedure;
  bool is_generic =
      at(parser, TOKEN_LESS) && parser->token.span.start == name.span.end && *spelling == 'T';
  const char *feature = is_generic ? "generics" : entry_for(missing_features, name.name);
  if (token_exists(name.name->word, FEATURE_CLASS_WORDS | FEATURE_EXCEPTION_WORDS))
    fatal(parser, name.span, "'%s' needs {$mode objfpc} or {$mode delphi} at the top of the file",
          spelling);
  else if (feature)
    unsupported(parser, name.span, feature);
  else if (!strcmp(name.name->text, "result") && procedure->result &&
           !has_feature(parser, FEATURE_RESULT))
    error(parser, name.span, "'%s' needs {$mode objfpc} or {$mode delphi}; here, assign to '%s'",
          spelling, procedure->name);
  else
    return false;
  return true;
}

// Whether a library unit's interface has a routine, a constant or a type of this name. Only its
// tokens are read. There, the heading of a method is indented, and that of a routine is not.
static bool unit_offers(Parser *parser, const char *unit, const Name *name) {
  Program *program = parser->builder.program;
  const char *problem = NULL;
  const char *path = library_unit(parser->pascal, unit);
  const SourceFile *file = path ? source_load(&program->sources, path, &problem) : NULL;
  if (!file)
    return false;
  Lexer lexer = new_lexer(parser);
  lexer_start(&lexer, file, dialect_for_standard("objfpc"));
  Token before = {0};
  for (Token token = lexer_next(&lexer), next; token.kind && token.kind != TOKEN_IMPLEMENTATION;
       before = token, token = next) {
    next = lexer_next(&lexer);
    bool is_routine = before.kind == TOKEN_FUNCTION || before.kind == TOKEN_PROCEDURE;
    if (token.name == name &&
        (is_routine ? source_position(&program->sources, before.span.start).column == 1
                    : next.kind == TOKEN_EQUAL && before.kind != TOKEN_COLON))
      return true;
  }
  return false;
}

static const char *unit_with(Parser *parser, const Name *name) {
  static const char *const units[] = {"crt",     "sysutils",  "math", "strutils",
                                      "classes", "dateutils", "dos",  "contnrs"};
  for (int i = 0; i < COUNT_OF(units) && !is_strict(parser); i++)
    if (!visible_unit(parser, name_of(parser, units[i])) && unit_offers(parser, units[i], name))
      return units[i];
  return NULL;
}

static void offer_scope(const Parser *parser, Suggestion *suggestion, const Scope *scope) {
  FOR_EACH (symbol, scope->symbols)
    if ((*symbol)->kind != SYMBOL_ERROR && is_visible(parser, *symbol))
      suggestion_offer(suggestion, (*symbol)->spelling);
  if (scope->receiver)
    offer_members(suggestion, scope->receiver);
}

static const char *advice_for(Parser *parser, Token name) {
  Arena *arena = parser->builder.arena;
  const char *foreign = entry_for(foreign_words, name.name);
  if (foreign && !at(parser, TOKEN_ASSIGN))
    return arena_format(arena, "; %s", foreign);
  const char *unit = at(parser, TOKEN_ASSIGN) ? NULL : unit_with(parser, name.name);
  if (unit)
    return arena_format(arena, "; the unit %s has it, so add that to 'uses'", unit);
  Suggestion suggestion = {.written = spelling_of(parser, name)};
  for (int i = parser->pascal->visible.count - 1; i >= 0; i--)
    offer_scope(parser, &suggestion, parser->pascal->visible.items[i]);
  for (TokenKind word = TOKEN_AND; word <= TOKEN_WITH; word++)
    if (strlen(token_spelling(word)) > 2)
      suggestion_offer(&suggestion, token_spelling(word));
  return suggestion_text(arena, &suggestion);
}

void report_undeclared(Parser *parser, Token name) {
  if (report_member(parser, name) || name.name->reported || parser->pascal->diagnostics.stopped)
    return;
  if (!(is_strict(parser) ? report_beyond_iso : report_beyond_dialect)(parser, name))
    error(parser, name.span, "'%s' is not declared%s", spelling_of(parser, name),
          advice_for(parser, name));
}
