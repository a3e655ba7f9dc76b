#include "frontend/algol/algol.h"

#include "frontend/base/maps.h"

#include <string.h>

Name *algol_name(Algol *algol, const char *text) {
  Name *name = shget(algol->names, text);
  if (name)
    return name;
  char *kept = arena_copy(algol->arena, text, strlen(text));
  name = NEW(algol->arena, Name);
  name->text = kept;
  shput(algol->names, kept, name);
  return name;
}

Routine *new_routine(Algol *algol, Routine *parent, Symbol *symbol) {
  Routine *routine = NEW(algol->arena, Routine);
  *routine = (Routine){.symbol = symbol, .parent = parent, .formals = NEW(algol->arena, Scope)};
  symbol->routine = routine;
  PUSH(algol->arena, algol->routines, routine);
  return routine;
}

Symbol *new_symbol(Algol *algol, Scope *scope, Name *name, Span span, Shape shape) {
  Symbol *symbol = NEW(algol->arena, Symbol);
  *symbol = (Symbol){.name = name, .span = span, .shape = shape, .scope = scope};
  if (scope)
    PUSH(algol->arena, scope->symbols, symbol);
  return symbol;
}

Node *new_node(Algol *algol, NodeKind kind, Span span) {
  Node *node = NEW(algol->arena, Node);
  *node = (Node){.kind = kind, .span = span};
  return node;
}

Statement *new_statement(Algol *algol, StatementKind kind, Span span) {
  Statement *statement = NEW(algol->arena, Statement);
  *statement = (Statement){.kind = kind, .span = span};
  return statement;
}

const char *span_text(const Algol *algol, Span span) {
  return source_quote(&algol->program->sources, span);
}

void algol_report(Algol *algol, Severity severity, Span span, const char *format, ...) {
  algol->trial_failed |= severity == SEVERITY_ERROR;
  if (algol->is_trying)
    return;
  va_list arguments;
  va_start(arguments, format);
  vreport(&algol->diagnostics, severity, span, format, arguments);
  va_end(arguments);
}
