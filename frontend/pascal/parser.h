// The state of the Pascal front end, and the steps that all its parts take: reading tokens and
// reporting mistakes.
//
// Pascal declares names before their use, so one pass does everything. The functions in syntax/
// follow the grammar, and hand each construct to check/ or builtins/, which give back its tree.
// A wrong expression gets the error type, which every later check accepts in silence.
#ifndef NESTC_FRONTEND_PASCAL_PARSER_H
#define NESTC_FRONTEND_PASCAL_PARSER_H

#include "frontend/pascal/lexer/lexer.h"
#include "frontend/tree/idioms.h"

typedef struct Scope Scope;
typedef struct Unit Unit;
typedef struct Body Body;
typedef struct ClassInfo ClassInfo;
typedef struct Objects Objects;

// What the front end knows of a variable, beyond what the tree says.
typedef struct {
  Span outside_change; // where an inner routine changes it
  bool is_counting;    // it is the counter of a `for` that is being parsed
  bool is_read_only;
  bool may_be_set;      // by what has been checked so far
  int known_since;      // where it was last known to have a value; see undefined.c
  bool starts_section;  // of a parameter list
  bool is_iso_routine;  // a procedure or function parameter in ISO's form
  bool is_unmarked;     // a parameter whose mode is left to --pass
  bool is_constref;     // a constant parameter that C must get by address
  bool is_self;         // the parameter that a method has without declaring it
  Variable *is_defined; // the flag for the ISO check of undefined values
  ClassInfo *table_of;  // if it is a method table
} VariableNotes;

// The same for a type.
typedef struct {
  ClassInfo *class;        // whose name stands for it
  ClassInfo *referenced;   // if it is a method table, or points to one
  const char *method_text; // if it is a method pointer, how it is written
  bool holds_table;        // it is or holds an object that has one
  bool is_distinct;        // it was declared with `type`, so routines can be overloaded on it
} TypeNotes;

// What all units of a program share.
typedef struct {
  Program *program;
  const Settings *settings;
  Diagnostics diagnostics;
  Names names;
  const char *program_path, *program_folder;
  Scope *predefined;
  Unit *system;
  LIST(Unit *) units;
  LIST(Scope *) visible;       // the outermost first
  LIST(VariableNotes *) notes; // by variable id
  Type *integers[2];           // `integer` with 16 bits, and with 32
  Type
      *list; // of a list that waits for the array that takes it; is wanted where any array would do
  Type *nil;
  Type *any_routine;      // is wanted where neither a function nor a routine variable is called
  Type *routine_variable; // is wanted where a function is called, but a variable is not
  Symbol *wrong;          // stands for whatever has been reported as wrong
  Objects *objects;       // null until there are any
  bool has_operators;     // that the program overloads
  int nesting;
} Pascal;

// A pointer type whose target may be declared later in its type section.
typedef struct {
  Type *type;
  Token target;
  const Scope *members; // of the type within which it stands, if any
} PendingPointer;

// A sum of dynamic arrays.
typedef struct {
  Expr *result, *left, *right;
} Join;

// One for each unit, and one for the program.
typedef struct {
  Pascal *pascal;
  Builder builder;
  Lexer lexer;
  Token token, previous;
  Token next; // if it has been peeked at
  bool has_next;
  Unit *unit;
  Scope *scope; // where new names go
  Body *body;   // the innermost routine being parsed
  Type *wanted; // what the next operand will be assigned or passed to, if that is known

  LIST(PendingPointer) pending_pointers;
  Text joined; // the latest sum of string constants
  Join last_join;
  Symbol *defining;     // the name that the next type will get, if any
  ClassInfo *declaring; // the innermost whose members, or method heading, are being parsed
  int quiet_tokens;  // how many more must be accepted before another syntax error is worth saying
  int syntax_errors; // those that went unsaid too
  bool phrase_is_wrong; // an error has been reported since the last semicolon or line break
  bool is_unbalanced;   // after a mistake, an `end` may have been paired wrongly
  bool in_interface, in_type_section, in_packed_record;
} Parser;

static inline bool has_feature(const Parser *parser, Feature feature) {
  return parser->previous.switches.features & feature;
}

static inline bool is_strict(const Parser *parser) {
  return has_feature(parser, FEATURE_STRICT);
}

static inline bool at(const Parser *parser, TokenKind kind) {
  return parser->token.kind == kind;
}

static inline bool is_error(const Expr *expr) {
  return expr->type->kind == TYPE_ERROR;
}

static inline bool is_list(const Parser *parser, const Expr *expr) {
  return expr->type == parser->pascal->list;
}

// ---- Tokens ----

Token advance(Parser *parser);   // gives the token that it passed
void read_token(Parser *parser); // which does not count towards recovery
void skip_token(Parser *parser); // while recovering from a mistake
bool accept(Parser *parser, TokenKind kind);
const Token *peek(Parser *parser); // the token after the current one
bool expect(Parser *parser, TokenKind kind);
// If the token is an undeclared name that looks like one of the words, which end with zero,
// reports that and makes it that word.
bool mend_word(Parser *parser, const TokenKind *words);
void mend_assignment(Parser *parser); // likewise, an '=' where ':=' is due

// For words that have a meaning only in their place, and can otherwise be names.
bool at_word(const Parser *parser, const char *word);
bool accept_word(Parser *parser, const char *word);
bool is_being_declared(Parser *parser); // the token, by what follows it
bool at_reserved_name(Parser *parser);  // a reserved word that is being declared, by mistake

Token expect_name(Parser *parser); // its `name` is null after a mistake
const char *spelling_of(Parser *parser, Token name);
Name *name_of(Parser *parser, const char *text);
Token made_name(Parser *parser, Span span, const char *text); // as if it stood there
Span span_from(const Parser *parser, Span start);             // up to the last token that was read

// Every recursive rule goes between these. The first gives false past the limit.
bool enter_nesting(Parser *parser);
bool accept_deeper(Parser *parser, TokenKind kind, int *levels); // enters a level if it accepts
void leave_nesting(Parser *parser, int levels);

// ---- Mistakes ----

#define FORMAT(position) __attribute__((format(printf, position, (position) + 1)))

FORMAT(3) Expr *error(Parser *parser, Span span, const char *format, ...); // gives an error node
FORMAT(3) void warn(Parser *parser, Span span, const char *format, ...);
FORMAT(3) void note(Parser *parser, Span span, const char *format, ...);
FORMAT(3) void fatal(Parser *parser, Span span, const char *format, ...);
FORMAT(3) void syntax_error(Parser *parser, Span span, const char *format, ...);
void expected(Parser *parser, const char *what);
bool may_report_imbalance(Parser *parser); // false if a missing `end` may be the echo of a mistake
void unsupported(Parser *parser, Span span, const char *feature); // named in the plural
void extension(Parser *parser, Span span, const char *feature);   // an error in strict ISO

const char *quote(Parser *parser, const Expr *expr);
const char *type_name(Parser *parser, const Type *type);
const char *type_name_of(Parser *parser, const Expr *value);
int line_of(const Parser *parser, Span span);

VariableNotes *notes_of(Parser *parser, const Variable *variable);
TypeNotes *type_notes(Parser *parser, Type *type);

#endif
