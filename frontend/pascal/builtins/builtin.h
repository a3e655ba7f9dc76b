// The routines that need the compiler: they take types, any number of arguments, or arguments of
// any type. Each is a row of the table in builtin.c, and becomes ordinary tree.
#ifndef NESTC_FRONTEND_PASCAL_BUILTINS_BUILTIN_H
#define NESTC_FRONTEND_PASCAL_BUILTINS_BUILTIN_H

#include "frontend/pascal/check/scope.h"

void predefine(Pascal *pascal); // the basic types and constants, and the built-in routines
bool is_built_in_procedure(const Builtin *builtin);
Expr *parse_builtin(Parser *parser, Span name, const Builtin *builtin);

// Calls a routine of the system unit. A null ends the arguments.
Expr *call_runtime(Parser *parser, Span span, const char *name, bool checks_io, Expr **arguments);

// What other constructs of the language also come down to.
Expr *buffer_variable(Parser *parser, Span span, Expr *file, bool may_store);
Stmt *bind_file(Parser *parser, Span span, Variable *file, int position);
Stmt *use_iso_files(Parser *parser, Span span);
Stmt *resize_array(Parser *parser, Expr *array, Expr *length);
Expr *join_arrays(Parser *parser, Span span, Expr *left, Expr *right);
Stmt *append_in_place(Parser *parser, Span span, Expr *target,
                      const Expr *value); // null if it is no such assignment

#endif
