// Turns a unit's source into tokens, obeying its directives on the way.
#ifndef NESTC_FRONTEND_PASCAL_LEXER_LEXER_H
#define NESTC_FRONTEND_PASCAL_LEXER_LEXER_H

#include "frontend/base/diagnostics.h"
#include "frontend/pascal/lexer/token.h"
#include "frontend/tree/tree.h"

enum { INCLUDE_DEPTH_LIMIT = 64, EXPANSION_LIMIT = 1000000 };

typedef struct {
  const SourceFile *file;
  const char *at, *end;
} Input;

typedef struct {
  Name *name;
  const SourceFile *value; // null if it has none
} Define;

typedef struct {
  Span span;
  bool taken; // one of its branches has been compiled
} Conditional;

typedef struct Lexer Lexer;
struct Lexer {
  Program *program;
  const Settings *settings;
  Diagnostics *diagnostics;
  Names *names;
  // Gives the value of a {$if}, whose text is the lexer's input.
  bool (*evaluate)(void *context, Lexer *condition);
  void *context;

  Input input;
  LIST(Input) suspended; // by include files and macros
  const Dialect *dialect;
  Switches switches;
  LIST(Switches) pushed;
  LIST(Define) defines;
  LIST(Conditional) conditionals;
  LIST(const char *) folders; // where to look for units and include files
  bool in_condition;
  int expansions; // of include files and macros
  bool damaged;   // a mistake has swallowed some text, so a syntax error may be its echo
};

// The caller fills in the fields down to `context` first.
void lexer_start(Lexer *lexer, const SourceFile *file, const Dialect *dialect);
Token lexer_next(Lexer *lexer);
// Reads again, as a control character such as ^M, the caret that was the last token.
Token lexer_control_character(Lexer *lexer, Token caret);

Define *find_define(const Lexer *lexer, const Name *name);
// Looks beside the current file, then in the search path. Gives null if it is nowhere.
const char *find_source(const Lexer *lexer, const char *name);
void link_library(Program *program, const char *name);

int digit_value(char c); // 16 for anything but a hexadecimal digit

#endif
