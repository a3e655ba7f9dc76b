// What the built-in routines share, and the function that checks each.
#ifndef NESTC_FRONTEND_PASCAL_BUILTINS_HANDLERS_H
#define NESTC_FRONTEND_PASCAL_BUILTINS_HANDLERS_H

#include "frontend/pascal/builtins/builtin.h"
#include "frontend/pascal/check/convert.h"

typedef struct {
  Expr *value; // null if the argument is a type
  Type *type;
  Expr *width, *digits; // after colons, or null
  Span span;
} Argument;

// No argument is wrong, and their number is one that the table allows.
typedef struct {
  Parser *parser;
  Builder *builder;
  const char *name;
  int variant; // tells apart the routines that share a handler
  Span span;
  LIST(Argument) arguments;
  Stmt *block; // what it does before it gives its result, if any
} Call;

// A handler gives the result, or null for a procedure.
typedef Expr *Handler(Call *call);

Handler check_write, check_read, check_open, check_file_step, check_file_test, check_str, check_val;
Handler check_ord, check_chr, check_step, check_increment, check_odd, check_absolute_or_square,
    check_square_root, check_rounding, check_real_function, check_bound, check_include;
Handler check_length, check_set_length, check_copy, check_concat, check_slice, check_insert,
    check_delete;
Handler check_new, check_dispose, check_pack, check_size_of, check_assigned, check_address,
    check_default, check_initialize;
Handler check_new_instance, check_free_instance, check_type_of;
Handler check_exit, check_loop_jump, check_assert, check_fail;
// The rest of new(p, Init) or dispose(p, Done), from the comma on.
Handler parse_object_new, parse_object_dispose;

enum { TO_FILE, TO_LINE, TO_STRING }; // variants of read and write
enum { STEP_GET, STEP_PUT, STEP_PAGE };

Expr *value_at(const Call *call, int position);
const char *role_of(const Call *call, int position); // "the first argument of 'copy'"
Expr *int64_at(const Call *call, int position);
Expr *int64_constant(const Call *call, Ordinal value);
Expr *again(const Call *call, Expr *held); // a further use of something that is held
// The place, held if that is needed for it to be used more than once.
Expr *steady_place(Call *call, Expr *place);
void emit(Call *call, Expr *expr);
void emit_assignment(Call *call, Expr *target, Expr *value);
void emit_disposal(Call *call, Expr *pointer);

Symbol *predefine_name(Parser *parser, const char *name, SymbolKind kind, bool in_iso);
void predefine_routines(Parser *parser);

// Only the form for files tests for their failure afterwards.
#define RUNTIME(call, name, ...) \
  call_runtime((call)->parser, (call)->span, name, false, (Expr *[]){__VA_ARGS__, NULL})
#define FILE_RUNTIME(call, name, ...) \
  call_runtime((call)->parser, (call)->span, name, true, (Expr *[]){__VA_ARGS__, NULL})

#endif
