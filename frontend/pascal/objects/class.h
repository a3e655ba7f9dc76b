// Types that have methods: records, Turbo Pascal's objects, classes, interfaces and helpers.
//
// All of it comes down to the tree's primitives. A method is a procedure with one more parameter.
// A class is a pointer to a record whose first field points to its method table, a static variable;
// a class reference is the address of that table. An interface value is the object's own pointer,
// counted, and its methods are found through the table too, so that no conversion adjusts anything.
#ifndef NESTC_FRONTEND_PASCAL_OBJECTS_CLASS_H
#define NESTC_FRONTEND_PASCAL_OBJECTS_CLASS_H

#include "frontend/pascal/check/scope.h"

typedef enum { KIND_RECORD, KIND_OBJECT, KIND_CLASS, KIND_INTERFACE, KIND_HELPER } ClassKind;

struct Method {
  TokenKind word; // procedure, function, constructor, destructor or operator
  ClassInfo *owner;
  Symbol *symbol;
  Procedure *procedure;
  Variable *self; // first among the parameters, or last for a constructor; null if it is static
  bool is_class, is_static, is_virtual, is_override, is_abstract;
  Field *slot; // of the table, if it is virtual or belongs to an interface; its key is the method
  int number;  // of that slot among the class's
  bool is_called; // through the slot that it introduces, by code that can run
};

// How a class implements a method of an interface.
typedef struct {
  const Method *wanted;
  const Method *given;
  Name *name; // under which to look for it
} Binding;

enum { GUID_SIZE = 16, INHERITANCE_LIMIT = 1000 };

struct ClassInfo {
  ClassKind kind;
  const char *name;
  Span span;
  const Unit *unit;
  ClassInfo *parent;
  int generation;   // the number of its ancestors
  ClassInfo *outer; // within which it is declared
  Type *type;       // what its name stands for
  Type *record;     // holds the fields
  Type *self;       // the type of Self: that above, or what a helper extends
  Scope *members;
  Visibility visibility; // of those being declared
  const Symbol *default_property;
  bool is_defined, is_complete; // its declaration has begun, and has ended

  Field *table_field; // null if its values have no table
  Variable *table;
  Type *reference; // points to the table
  LIST(Method *) virtuals;
  LIST(ClassInfo *) interfaces;
  LIST(Binding) bindings;
  uint8_t guid[GUID_SIZE];
  bool is_live; // code that can run has its table
};

// The fields with which every method table starts.
typedef enum {
  HEAD_PARENT,
  HEAD_SIZE,
  HEAD_CLEANUP,
  HEAD_INTERFACES,
  HEAD_GUIDS,
  HEAD_GUID_COUNT,
  HEAD_NAME,
  HEAD_UNIT_NAME,
} HeadField;

// Made when the first is needed, so that a program without objects pays nothing.
struct Objects {
  LIST(ClassInfo *) classes;
  Type *head, *head_pointer;
  Type *interface_slots;            // a record with a field for each method of each interface
  ClassInfo *root, *root_interface; // TObject and IUnknown
  StmtList guards;                  // the try statements around constructor calls
  bool has_library, has_try, has_helpers;
};

Objects *objects_of(Parser *parser);
ClassInfo *root_class(Parser *parser); // loads the library's part if need be
ClassInfo *new_class(Parser *parser, ClassKind kind, Symbol *name, Type *record);
void inherit(Parser *parser, ClassInfo *class, ClassInfo *parent); // which may be null
void give_table(Parser *parser, ClassInfo *class);
Field *append_field(Parser *parser, Type *record, const char *name, const void *key, Type *type);

ClassInfo *class_of(const Type *type); // null if it has no members
ClassInfo *class_of_kind(const Type *type, ClassKind kind);
ClassInfo *referenced_class(const Type *type); // null unless it is a class reference
bool is_object_reference(const Type *type);    // a class or an interface
bool is_data_pointer(const Type *type);        // any other pointer than those
bool descends(const ClassInfo *class, const ClassInfo *ancestor); // or is it
bool implements(const ClassInfo *class, const ClassInfo *interface);
bool holds_table(const Type *type); // is or holds an object that has one
// The cost of converting between related types; NO_CONVERSION for all others.
int family_cost(const Type *from, const Type *to);

Expr *table_address(Parser *parser, Span span, const ClassInfo *class);
Expr *instance_of(Parser *parser, Expr *value); // the record that holds its fields
Expr *table_of(Parser *parser, Expr *value);    // of an object or an instance
Expr *head_field(Parser *parser, Expr *table, HeadField which);
Expr *guid_of(Parser *parser, Span span, const ClassInfo *interface);

// Once the whole program is known: fills in the tables, and calls directly what it can.
void finish_classes(Parser *parser);

#endif
