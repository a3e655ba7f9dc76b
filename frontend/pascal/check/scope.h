// Scopes and the symbols in them. Each name keeps a list of all that it stands for, and means the
// one whose scope is innermost among those that are visible.
#ifndef NESTC_FRONTEND_PASCAL_CHECK_SCOPE_H
#define NESTC_FRONTEND_PASCAL_CHECK_SCOPE_H

#include "frontend/pascal/parser.h"

typedef struct Builtin Builtin;
typedef struct Method Method;
typedef struct Property Property;

typedef enum {
  SYMBOL_ERROR, // was used without a declaration, and that has been said
  SYMBOL_CONSTANT,
  SYMBOL_TYPE,
  SYMBOL_VARIABLE,
  SYMBOL_ALIAS, // stands for a place: a field under `with`, or an `absolute` variable
  SYMBOL_ROUTINE,
  SYMBOL_BUILTIN,
  SYMBOL_LABEL,
  SYMBOL_FIELD,
  SYMBOL_PROPERTY,
  SYMBOL_MEMBER, // stands for a member that a `with` or a method's Self makes visible
} SymbolKind;

typedef enum { PUBLIC, PROTECTED, PRIVATE, STRICTLY_PROTECTED, STRICTLY_PRIVATE } Visibility;

// That of which a member is used.
typedef struct {
  Expr *value; // a record, an object or a class reference; null if only the type is named
  Type *type;  // where members are looked for
  const ClassInfo *helper; // to look in first, if not the one in scope
  bool is_inherited;       // the method that is found is called directly
  bool is_self;
} Receiver;

// A stretch of statements that no goto may enter.
typedef struct Barrier Barrier;
struct Barrier {
  const Barrier *outer;
  const char *what; // "into a try statement"
};

typedef struct {
  Span span;
  bool from_inner_routine;
  const Barrier *barrier;
} Jump;

typedef struct {
  Label *label;
  Span defined;
  Span reach;     // where a goto may stand, by ISO 7185 6.8.1
  bool outermost; // it marks a statement of the routine's own sequence
  const Barrier *barrier;
  bool is_misplaced; // in an inner block, and that has been said
  LIST(Jump) jumps;
} LabelInfo;

struct Symbol {
  SymbolKind kind;
  Name *name;
  const char *spelling;
  Span span;
  Scope *scope;
  Symbol *next; // with the same name
  Location last_use;
  Visibility visibility;
  bool in_iso;      // a predefined name that ISO 7185 has too
  FeatureSet needs; // the features without which it is hidden
  union {
    Expr *constant;
    Type *type;
    Variable *variable;
    Expr *alias;
    struct {
      Procedure *procedure;
      Method *method;  // null if it is none
      bool overloads;  // routines of outer scopes stay candidates
      bool is_forward; // its body is still to come
      bool is_damaged; // its heading has an error, so its calls cannot be judged
    } routine;
    const Builtin *builtin;
    LabelInfo *label;
    Field *field;
    Property *property;
    Symbol *member; // of the receiver of `scope`
  };
};

struct Scope {
  int rank; // its place among the visible scopes, from 1; zero if it is hidden
  Location start;
  LIST(Symbol *) symbols;
  Receiver *receiver; // that of a `with` or a method, whose members are looked up in its type
  Scope *outer_with;
  ClassInfo *owner; // if it holds the members of a type; it is never visible then
  Scope *members;   // where its new names go instead, while such a type is declared
};

Scope *new_scope(Parser *parser);
void show_scope(Pascal *pascal, Scope *scope); // as the innermost
void hide_scopes(Pascal *pascal, int kept);
Scope *open_scope(Parser *parser); // new, visible and current; gives the one that was current
void close_scope(Parser *parser, Scope *outer);

Symbol *add_symbol(Parser *parser, Scope *scope, Name *name, SymbolKind kind);
// Reports a name that is already taken. The symbol is usable even then, or if `name` is missing.
Symbol *declare(Parser *parser, Token name, SymbolKind kind);

bool is_visible(const Parser *parser, const Symbol *symbol);
Scope *innermost_with(const Parser *parser); // that has a receiver, or null
Symbol *find_in(const Scope *scope, const Name *name);
Symbol *find_declared(const Parser *parser, const Name *name); // passes over members
bool is_declared(Parser *parser, Name *name); // anywhere that look_up would find it

Symbol *find(Parser *parser, Name *name);    // null if it is not declared
Symbol *look_up(Parser *parser, Token name); // reports it then, and gives an error symbol
void report_undeclared(Parser *parser, Token name);
// Reads a name, which the name of its unit may precede.
Symbol *parse_symbol(Parser *parser);
Symbol *resolve(Parser *parser, Token name); // the same, after the first name has been read
Symbol *system_symbol(Parser *parser, const char *name); // which the library must have
void add_to_record(Parser *parser, Type *record, Field *field);

Field *find_field(Parser *parser, const Type *record, const Name *name);
Field *plain_field(Parser *parser, const Type *type,
                   const Name *name); // one that has no symbol, or null

const char *symbol_kind_text(const Symbol *symbol); // "a type"

#endif
