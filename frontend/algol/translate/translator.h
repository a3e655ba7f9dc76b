// Builds the tree for a checked program.
//
// A label is a routine that goes to it, and a switch is a function that gives such a routine. A
// string is the address of its characters. Where the calls of a procedure disagree about
// what a parameter is, it gets a descriptor: a record that holds the actual's shape, which the
// procedure checks, and whatever leads to its value.
#ifndef NESTC_FRONTEND_ALGOL_TRANSLATE_TRANSLATOR_H
#define NESTC_FRONTEND_ALGOL_TRANSLATE_TRANSLATOR_H

#include "frontend/algol/passing/passing.h"
#include "frontend/tree/idioms.h"

void translate_algol(Algol *algol);

typedef enum {
  DESCRIPTOR_SHAPE,
  DESCRIPTOR_ROUNDS,    // it was passed on by an integer formal
  DESCRIPTOR_RANK,      // of an array
  DESCRIPTOR_ADDRESS,   // of an array or a string
  DESCRIPTOR_BOUNDS,    // of an array, in pairs
  DESCRIPTOR_THUNK,     // evaluates an expression, and fills an outcome
  DESCRIPTOR_PROCEDURE, // or switch
  OUTCOME_NUMBER,       // a real, which also holds any integer or Boolean value
  OUTCOME_ADDRESS,      // of a variable
  OUTCOME_LABEL,
  PART_COUNT,
} Part;

typedef struct {
  Algol *algol;
  Builder builder;  // its procedure may be a thunk
  Routine *routine; // whose text is being translated; the parent of its thunks
  Type *values[BASE_COUNT], *addresses[BASE_COUNT];
  Type *value_thunks[BASE_COUNT], *address_thunks[BASE_COUNT];
  Type *switches, *descriptor, *outcome;
  Field *parts[PART_COUNT];
  LIST(Procedure *) externals;
  int clock;     // counts assignments and calls, in the order of their translation
  int last_call; // or assignment through a formal, which may also change a volatile variable
} Translator;

// ---- Types and signatures: types.c ----

void start_types(Translator *translator);
Base base_of(const Translator *translator, const Expr *value);
// An array whose bounds are new variables, which join `bounds`.
Type *array_with_bounds(Translator *translator, const char *name, Span span, Base base, int rank,
                        Storage storage, VariableList *bounds);
// With a routine, its formals become the parameters.
Signature signature_for(Translator *translator, const Family *family, const Routine *routine);
Type *family_type(Translator *translator, Family *family);
Type *parameter_type(Translator *translator, Slot *slot); // unless it is a plain array

// ---- Small pieces: pieces.c ----

Expr *integer_of(Translator *translator, Span span, int64_t value);
Expr *real_of(Translator *translator, Span span, double value);
Expr *reuse(Translator *translator, Expr *held); // a copy, for another use
Expr *binary(Translator *translator, Operator op, Expr *left, Expr *right);
Expr *variable_of(Translator *translator, Span span, const Symbol *symbol);
Expr *call_value(Translator *translator, Span span, Expr *routine, ExprList arguments);
void add_assignment(Translator *translator, Stmt *block, Expr *target, Expr *value);
Stmt *label_statement(Translator *translator, StmtKind kind, Span span, Label *label);
void add_arm(Translator *translator, Stmt *choice, int value, Stmt *body);
// A check that cannot be switched off, since what follows would mean nothing without it.
Stmt *insist(Translator *translator, Span span, Expr *condition, const char *message, Expr *shown);
// `arguments` give the routine's parameters their types.
Expr *call_external(Translator *translator, Span span, const char *symbol, Type *result,
                    ExprList arguments);
ExprList expr_list(Translator *translator, Expr **items, int count);
#define ARGUMENTS(translator, ...) \
  expr_list(translator, (Expr *[]){__VA_ARGS__}, COUNT_OF(((Expr *[]){__VA_ARGS__})))
#define PHRASE(translator, ...) arena_format((translator)->builder.arena, __VA_ARGS__)

// The builder works in a new procedure, within `parent`'s, until the caller sets it back.
Procedure *start_inner(Translator *translator, const Routine *parent, const char *name, Span span,
                       const Type *type);
Procedure *start_thunk(Translator *translator, const char *formal, Span span, const Type *type);

// ---- Expressions: expression.c, variable.c, call.c, standard.c, jump.c ----

// BASE_UNKNOWN gives a number or a Boolean value as a real.
Expr *translate_value(Translator *translator, Node *node, Base wanted);
Expr *translate_number(Translator *translator, Node *node); // an integer if it is known to be one
Expr *convert_to(Translator *translator, Expr *value, Base wanted);
// Converts both to reals unless both are integers.
Expr *combine_numbers(Translator *translator, Span span, Operator op, Expr *left, Expr *right);

Expr *read_quantity(Translator *translator, const Symbol *symbol, Span span, Base wanted);
Expr *read_element(Translator *translator, const Node *node, Base wanted);
Expr *place_of(Translator *translator, const Node *variable); // where is_exact_variable holds
// `base` is that of the value, and `source` its node if that is unknown.
Stmt *assign_to(Translator *translator, Span span, NodeList left_parts, Expr *value, Base base,
                const Node *source);

Expr *translate_call(Translator *translator, const Node *node, Base wanted);
Expr *procedure_value(Translator *translator, const Symbol *symbol, Span span);
void add_bounds(Translator *translator, ExprList *list, Span span, const Type *array);
Expr *call_outside(Translator *translator, const Node *node); // a standard or C procedure
Expr *translate_power(Translator *translator, const Node *node);

Expr *label_value(Translator *translator, Symbol *label, Span span);
Expr *switch_value(Translator *translator, Symbol *symbol, Span span);
Expr *read_switch_element(Translator *translator, const Node *node);
Stmt *translate_goto(Translator *translator, Node *destination);
void finish_switches(Translator *translator, Scope *scope, Stmt *block);

// ---- Descriptors: describe.c makes them, and descriptor.c uses them ----

void set_part(Translator *translator, Stmt *block, Variable *record, Part part, Expr *value);
Expr *describe_actual(Translator *translator, Node *actual, const char *formal);
Expr *describe_array(Translator *translator, Stmt *block, Expr *descriptor, Shape shape,
                     ExprList bounds); // gives the address of a copy of the bounds

Expr *part_of(Translator *translator, Span span, Variable *record, Part part);
Expr *shape_constant(Translator *translator, Span span, Shape shape);
Expr *has_base(Translator *translator, Span span, Variable *descriptor, Base base);
Expr *base_at_run_time(Translator *translator, const Node *unknown); // as an integer
Expr *element_size(Translator *translator, Span span, Variable *descriptor);
// Stops the program unless the formal's actual is one that `needed` takes.
Stmt *insist_on_shape(Translator *translator, const Symbol *formal, Span span, Shape needed);
Expr *read_described(Translator *translator, const Symbol *formal, Span span, Base wanted);
// Each adds to `block` what finds an untyped address, and gives that.
Expr *locate_described(Translator *translator, Stmt *block, const Node *variable);
Expr *locate_element(Translator *translator, Stmt *block, const Node *element, Base wanted);
Expr *load_described(Translator *translator, Variable *descriptor, Expr *address);
Stmt *store_described(Translator *translator, Variable *descriptor, Expr *address, Expr *number);

// ---- Statements and declarations: statement.c, for.c, array.c, procedure.c ----

Stmt *translate_statement(Translator *translator, const Statement *statement);
Stmt *translate_for(Translator *translator, const Statement *statement);
bool is_static(const Translator *translator, const Symbol *symbol); // unless its size varies
void add_to_block(Translator *translator, Stmt *block, const Scope *scope, Variable *local);
Variable *declare_storage(Translator *translator, Stmt *block, const Symbol *symbol, Type *type);
void declare_arrays(Translator *translator, Stmt *block, Symbol **segment, int count);
void copy_described_array(Translator *translator, Stmt *block, Symbol *formal);
void translate_routine(Translator *translator, Routine *routine);

#endif
