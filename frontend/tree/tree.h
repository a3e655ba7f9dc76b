// The tree that every front end builds and lowering reads. It leaves nothing implicit: names are
// resolved, the operands of an operator have one type, conversions are nodes, and each node says
// which checks apply to it. Operands and arguments are evaluated from left to right.
//
// No node has two parents. Everything belongs to the program's arena.
#ifndef NESTC_FRONTEND_TREE_TREE_H
#define NESTC_FRONTEND_TREE_TREE_H

#include "frontend/frontend.h"
#include "frontend/tree/type.h"
#include "runtime/runtime.h"

typedef struct Expr Expr;
typedef struct Stmt Stmt;
typedef LIST(Expr *) ExprList;
typedef LIST(Stmt *) StmtList;

// ---- Declarations ----

typedef enum {
  STORAGE_LOCAL,
  STORAGE_PARAMETER,
  STORAGE_RESULT,
  STORAGE_STATIC,
  STORAGE_EXTERNAL,
} Storage;

typedef enum {
  PASS_VALUE,
  PASS_CONSTANT, // a value that the callee does not change, so it need not be copied
  PASS_REFERENCE,
  PASS_COPY_RESTORE, // the argument is a place, which gets the last value on a normal return
  PASS_NAME,         // the parameter's type is that of a thunk, which is passed as a value
} PassMode;

struct Variable {
  const char *name;
  Span span;
  Type *type;
  Procedure *owner;
  Storage storage;
  PassMode mode;
  bool is_temporary;    // made by the compiler
  bool is_held;         // a temporary that is set before any use
  bool is_scoped;       // belongs to a block within its procedure
  bool is_cleared_late; // by a statement, and not on entry
  bool is_bound;        // part of a dope vector
  bool is_constant;     // a static variable that nothing ever changes
  bool is_out;          // a reference parameter whose old value is of no use
  Expr *initial;      // a constant: the start value of a static variable, or a parameter's default
  const char *symbol; // the linker's name for it if external, or the dotted path if static
  int id;
};

typedef struct {
  const char *name;
  Procedure *owner;
  int id;
} Label;

struct Procedure {
  const char *name;
  const char *prefix; // what stands before the name in its dotted path, if not the parent's path
  const char *symbol; // the linker's name for it, if it is external
  Span span;
  Location end;
  Procedure *parent;
  int depth; // the program is 1
  Signature signature;
  Variable *result;    // null for a procedure
  VariableList locals; // in declaration order
  Stmt *body;          // null if it is external
  bool in_library;
  bool is_thunk;     // evaluates an argument for its callee
  bool is_anonymous; // stands within a statement of its parent, and sees the blocks around that
  const char *export_name; // by which C programs call it, if they do
  bool checks_io;          // its calls are followed by a test for a failed file operation
  int id;
};

typedef struct {
  const char *name;
  Procedure *procedure; // null if it is abstract
} VirtualMethod;

// Lowering needs none of this: a method table is a static variable like any other.
typedef struct {
  const char *name;
  Type *record;
  Variable *table;             // null if it has no virtual methods
  LIST(VirtualMethod) methods; // in the order of the table
  bool in_library;
} Class;

struct Program {
  Arena arena;
  Sources sources;
  Types types;
  Target target;
  CheckSet checks; // those that the command line asked for
  Procedure *main;
  Procedure *finish;    // runs at any end; may be null
  Procedure *unhandled; // ends the program after a STMT_RAISE that nothing handles
  // If there is one, a check that fails under a STMT_TRY calls nest_note_failure and then this,
  // which takes no arguments and makes the exception, and goes on as a STMT_RAISE does.
  Procedure *make_exception;
  bool is_library; // `main` only initialises it, when it is loaded
  LIST(Class *) classes;
  LIST(const char *) objects, libraries; // what the source asks the linker for: paths, and -l names
  LIST(Procedure *) procedures;          // by id
  VariableList variables;                // by id
  int label_count;
  LIST(const char *) inputs;
  const char *range_advice, *overflow_advice; // how the message of such a check ends
};

// ---- Expressions ----

typedef enum {
  EXPR_ERROR,
  // Constants
  EXPR_ORDINAL,
  EXPR_REAL,
  EXPR_STRING, // of any string type, or an array of characters or a pointer to them
  EXPR_ZERO,   // all bytes zero: nil, or a type's default value
  EXPR_AGGREGATE,
  // Places
  EXPR_VARIABLE,
  EXPR_FIELD,
  EXPR_INDEX,
  EXPR_DEREFERENCE,
  EXPR_REINTERPRET, // the same bytes under another type
  // Operations
  EXPR_ADDRESS,
  EXPR_UNARY,
  EXPR_BINARY,
  EXPR_CONVERT,
  EXPR_CONDITIONAL,
  EXPR_SET,
  EXPR_JOIN, // the characters of all its parts, as a string or an array of the node's type
  EXPR_CALL,
  EXPR_ROUTINE,
  EXPR_ALLOCATE,     // a new variable of the pointer type's target
  EXPR_ELEMENT_INFO, // the address of the NestElement for a type
  EXPR_SEQUENCE,     // a statement and then an expression; a place if that is one
} ExprKind;

typedef enum {
  // Unary
  OP_NEGATE,
  OP_NOT,
  OP_ABSOLUTE,
  OP_SQUARE,
  OP_SQUARE_ROOT,
  OP_TRUNCATE,
  OP_ROUND_EVEN,
  OP_ROUND_AWAY,
  OP_FLOOR,
  OP_LENGTH,           // of any kind of string or a dynamic array
  OP_FINITE,           // its real operand, checked for overflow
  OP_SELECTED_VARIANT, // what the allocation of a pointer's target selected
  OP_IS_ALIVE,         // a pointer that is neither nil nor known to be disposed
  OP_IS_UNSHARED,      // a long string that has one reference
  // Binary. On sets, add, subtract, multiply and xor are union, difference, intersection and
  // symmetric difference, and <= and >= test for subsets.
  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,    // integers round towards zero
  OP_REMAINDER, // has the sign of the dividend
  OP_MODULO,    // never negative; the divisor must be positive
  OP_AND,
  OP_OR,
  OP_XOR,
  OP_SHIFT_LEFT, // the count is taken modulo the width
  OP_SHIFT_RIGHT,
  OP_AND_THEN,
  OP_OR_ELSE,
  OP_EQUAL, // strings of different kinds may be compared
  OP_NOT_EQUAL,
  OP_LESS,
  OP_LESS_EQUAL,
  OP_GREATER,
  OP_GREATER_EQUAL,
  OP_IN,     // any ordinal in a set
  OP_LARGER, // of two reals that are numbers; if that is zero, it may have either sign
  OP_SMALLER,
} Operator;

typedef struct {
  Expr *low, *high; // `high` is null for a single element
} SetItem;

typedef struct {
  int64_t offset;
  Expr *value;
} AggregateItem;

struct Expr {
  ExprKind kind : 8;
  bool is_exact : 1;           // it is known to pass its own check, and not to wrap round
  bool has_steady_divisor : 1; // which its loop does not change
  bool splits_digits : 1;      // a division whose dividend is most likely not negative
  bool is_unshared : 1; // a character of a long string that needs no copy before it is changed
  bool is_lent : 1;     // an argument that nothing can release during its call
  CheckSet checks;
  Span span;
  Type *type;
  Range *known; // what an ordinal can be, if an analysis has found that
  union {
    Ordinal ordinal;
    long double real;
    struct {
      const char *bytes;
      int64_t length;
    } string;
    LIST(AggregateItem) aggregate; // in order of offset; the bytes between are zero
    Variable *variable;
    struct {
      Expr *record;
      Field *field;
    } field;
    struct {
      Expr *base, *index; // an array, a string, a dynamic array or a pointer; any ordinal
    } index;
    struct { // unary and binary; dereference, reinterpret, address and convert use `left` alone
      Expr *left, *right;
      Operator op;
      Span subject; // of a conversion: what takes the value, for the message of a failed check
    };
    struct {
      Expr *condition, *then, *otherwise;
    } conditional;
    struct {
      uint64_t *members;   // the constant ones: SET_LIMIT bits
      LIST(SetItem) items; // any that the type has no bit for are left out
    } set;
    ExprList parts;
    struct {
      Procedure *procedure; // null for a call of a value
      Expr *value;
      ExprList arguments;     // one for each parameter
      Procedure **candidates; // if not null, the few that the value can be, and then a null
    } call;
    Procedure *routine;
    struct {
      Expr *size;   // in bytes, as a 64-bit integer; null for that of the target
      int variants; // the number of the variant that it selects, or zero
    } allocation;
    Type *described;
    struct {
      Stmt *first;
      Expr *value;
    } sequence;
  };
};

// ---- Statements ----

typedef enum {
  STMT_BLOCK,
  STMT_ASSIGN,
  STMT_EVALUATE,
  STMT_IF,
  STMT_LOOP,
  STMT_FOR,
  STMT_CASE,
  STMT_LABEL,
  STMT_GOTO,
  STMT_BREAK,
  STMT_CONTINUE,
  STMT_RETURN,
  STMT_REQUIRE, // a run-time error unless the condition holds
  STMT_DISPOSE,
  // Gives `expr`, a variable with run-time bounds that are already set, zeroed storage until the
  // block ends whose own list holds this statement. No goto may skip it to a label in that block.
  STMT_RESERVE,
  STMT_TRY,   // no goto may lead into it
  STMT_RAISE, // goes to the innermost handler; what was raised is the library's business
} StmtKind;

typedef struct {
  LIST(Range) labels;
  Stmt *body;
} CaseArm;

// In the message of a STMT_REQUIRE, this stands for the next value.
#define SHOW "\001"

struct Stmt {
  StmtKind kind;
  CheckSet checks;
  Span span;
  union {
    struct {
      StmtList block;
      VariableList variables; // the locals that live only within it
    };
    struct {
      Expr *target, *value; // the value is evaluated first
    } assign;
    Expr *expr; // to evaluate, dispose or reserve
    struct {
      Expr *condition;
      Stmt *then, *otherwise; // `otherwise` may be null
      // What the improvements find. A shortcut does the work of both arms, once `outcome` holds the
      // result of the condition's last test. If a check fails in it, the proper arm runs instead.
      Stmt *shortcut;
      Variable *outcome;
      bool is_choice; // an assignment that cannot fail, and may store the old value instead
      bool steers;    // a `case` that follows is easier to predict if this stays a branch
      bool is_rare;   // it notes a best so far
    } branch;
    struct {
      Expr *condition; // the loop goes on while it holds
      Stmt *body;
      bool tests_first;
      bool dispatches; // it repeats a large `case`, as an interpreter does
    } loop;
    struct {
      Expr *counter;
      Expr *first, *last; // of one type; converted to the counter's only if the loop runs
      Stmt *body;
      bool downward;
      // What the improvements find:
      bool is_steady; // only the loop itself changes the counter, a plain variable
      bool is_innermost;
      bool holds_long_loop; // so that unrolling it would gain nothing
      bool is_fallback;     // it runs only if its quicker version cannot
      bool is_trial;        // a check that fails in it only leaves the loop around it
      Variable *failed;     // if not null, no check stops the loop, and this tells if one failed
      const Expr *deferred_check; // the one OP_FINITE whose failure can wait for the loop's end
      Expr *accumulator; // a place in it that stays infinite once that check has failed, or null
    } count;
    struct {
      Expr *selector;
      LIST(CaseArm) arms;
      Stmt *otherwise; // may be null
    } choice;
    struct {
      Stmt *body;
      Stmt *handler;     // runs if the body raises; or else
      Stmt *finally;     // runs however the body is left, after which the leaving goes on
      Variable *raising; // a boolean that tells `finally` whether the body raised; may be null
    } attempt;
    Label *label;
    struct {
      Expr *condition;
      Check check;
      NestError error;
      const char *message;
      ExprList values; // evaluated only on failure
    } require;
  };
};

static inline bool has_check(CheckSet checks, Check check) {
  return checks >> check & 1;
}

static inline CheckSet without_check(CheckSet checks, Check check) {
  return checks & ~(1U << check);
}

static inline bool is_comparison(Operator op) {
  return op >= OP_EQUAL && op <= OP_GREATER_EQUAL;
}

static inline bool is_short_circuit(const Expr *expr) {
  return expr->kind == EXPR_BINARY && (expr->op == OP_AND_THEN || expr->op == OP_OR_ELSE);
}

static inline bool set_has(const uint64_t *members, int element) {
  return members[element / 64] >> (element % 64) & 1;
}

#endif
