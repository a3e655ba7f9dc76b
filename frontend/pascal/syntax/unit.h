// Programs and units.
#ifndef NESTC_FRONTEND_PASCAL_SYNTAX_UNIT_H
#define NESTC_FRONTEND_PASCAL_SYNTAX_UNIT_H

#include "frontend/pascal/check/scope.h"

// The program is a unit too, with nothing in its interface.
struct Unit {
  const char *name;
  Name *key;
  Parser *parser;
  Scope *interface, *scope; // `scope` holds the implementation
  LIST(Unit *) uses;
  int scope_count; // how many scopes are visible at its outermost level
  Procedure *initialization, *finalization;
  LIST(Procedure *) class_constructors, class_destructors;
  bool in_library;
  bool has_interface; // which has been read to its end
  bool is_ordered;    // it has its place in the order of initialisation
};

void parse_program(Pascal *pascal, const char *path);
// Reads a library unit, at any time, and adds its interface to that of the system unit.
void extend_system(Parser *parser, const char *name);

Lexer new_lexer(Parser *parser);                            // that is still to be started
const char *library_unit(Pascal *pascal, const char *name); // its path, or null
bool is_standard_file(const Name *name);
const Unit *visible_unit(const Parser *parser, const Name *name);

// ---- Between unit.c and program.c ----

Parser *open_unit(Pascal *pascal, const SourceFile *file, bool in_library);
Unit *load_unit(Pascal *pascal, const char *path, Name *key, bool in_library, Span cause);
void use_unit(Parser *parser, Token name, const char *path); // null to search for it
Token parse_unit_name(Parser *parser);
void parse_uses(Parser *parser);
void parse_implementations(Parser *parser); // of all the units that have been loaded
void expect_period(Parser *parser);

#endif
