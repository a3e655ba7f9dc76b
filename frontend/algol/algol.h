// The ALGOL 60 front end, and the state that all its stages share.
//
// A name may be used before its declaration, and the best way to pass a parameter depends on every
// call, so there are four stages:
//
//   lexer/, syntax/   read each file into a syntax tree, with the symbols that each block declares
//   check/            resolves names, and gives each expression its type
//   passing/          follows the actual parameters, and chooses how each formal one is passed
//   translate/        builds the language-neutral tree
//
// Section numbers are those of the Modified Report on ALGOL 60.
#ifndef NESTC_FRONTEND_ALGOL_ALGOL_H
#define NESTC_FRONTEND_ALGOL_ALGOL_H

#include "frontend/algol/program.h"
#include "frontend/base/diagnostics.h"

typedef struct {
  char *key;
  Name *value;
} NameEntry;

typedef struct {
  Program *program;
  Arena *arena;
  const Settings *settings;
  Diagnostics diagnostics;
  NameEntry *names;
  Routine *main;            // its body is null if the files hold only procedures
  Scope *outermost;         // the procedures that stand outside the program
  LIST(Routine *) routines; // each after the one that encloses it
  bool is_trying;           // the checker is trying guessed specifications, and says nothing
  bool trial_failed;
} Algol;

Name *algol_name(Algol *algol, const char *text);
Routine *new_routine(Algol *algol, Routine *parent, Symbol *symbol);
Symbol *new_symbol(Algol *algol, Scope *scope, Name *name, Span span, Shape shape);
Node *new_node(Algol *algol, NodeKind kind, Span span);
Statement *new_statement(Algol *algol, StatementKind kind, Span span);

__attribute__((format(printf, 4, 5))) void algol_report(Algol *algol, Severity severity, Span span,
                                                        const char *format, ...);
#define COMPLAIN(algol, span, ...) algol_report(algol, SEVERITY_ERROR, span, __VA_ARGS__)
#define WARN(algol, span, ...) algol_report(algol, SEVERITY_WARNING, span, __VA_ARGS__)
#define NOTE(algol, span, ...) algol_report(algol, SEVERITY_NOTE, span, __VA_ARGS__)

const char *span_text(const Algol *algol, Span span);

#endif
