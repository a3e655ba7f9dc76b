// The use of members: fields, properties and methods, and the making and freeing of objects.
#ifndef NESTC_FRONTEND_PASCAL_OBJECTS_MEMBER_H
#define NESTC_FRONTEND_PASCAL_OBJECTS_MEMBER_H

#include "frontend/pascal/check/overload.h"
#include "frontend/pascal/objects/class.h"

typedef struct {
  Field *field; // or else
  Expr *index;  // a constant
} Step;

struct Property {
  Type *type;
  Signature indices;
  Expr *index; // a constant that follows the indices, or null
  struct Accessor {
    const Symbol *symbol; // a field, a class variable or a method; null if there is none
    LIST(Step) path;      // further within a field
  } read, write;
};

Receiver receiver_of(Expr *value);
Name *helper_name(Parser *parser, const Type *type); // under which its helper is in scope
bool has_members(Parser *parser, const Type *type);  // more than a record's plain fields
// Null if there is none. One that is hidden here comes back only if `even_hidden`.
Symbol *find_member(Parser *parser, const Receiver *receiver, const Name *name, bool even_hidden);
void report_hidden(Parser *parser, Span span, const Symbol *member);

void offer_members(Suggestion *suggestion, const Receiver *receiver);

// The member's name has been read; these read its arguments or indices, and what is assigned to a
// property. `start` is where the receiver starts.
Expr *parse_member_use(Parser *parser, Span start, Receiver receiver, Symbol *member, Type *wanted);
Expr *parse_property_use(Parser *parser, Span start, Receiver receiver, const Symbol *member);
Expr *parse_inherited(Parser *parser, Type *wanted);

Expr *field_of(Parser *parser, Span span, Receiver receiver, const Symbol *field);
Expr *read_property(Parser *parser, Span span, Receiver receiver, const Symbol *member,
                    ExprList indices);
// The value of a property or a method without parameters. Null if the value has no such member.
Expr *use_member(Parser *parser, Span span, Expr *value, const char *name);
Candidates methods_named(Parser *parser, const Symbol *member);

// ---- Calls ----

Expr *call_method(Parser *parser, Span span, Receiver receiver, const Method *method,
                  ExprList arguments);
// What call_method does for a method that is no constructor or destructor.
Expr *invoke(Parser *parser, Span span, Receiver receiver, const Method *method,
             ExprList arguments);
// Where the method's code is found at run time, or null if it is known. The receiver is held.
Expr *dispatched_code(Parser *parser, Stmt *block, Receiver receiver, const Method *method);
Expr *call_through(Parser *parser, Span span, const Method *method, Expr *code, Expr *self,
                   ExprList arguments);

// ---- Making and freeing ----

Expr *construct(Parser *parser, Span span, Receiver receiver, const Method *method,
                ExprList arguments);
Expr *destroy(Parser *parser, Span span, Receiver receiver, const Method *method,
              ExprList arguments);
Expr *free_object(Parser *parser, Span span, Receiver receiver); // as TObject.Free does
Expr *new_instance(Parser *parser, Span span, Expr *class_reference);
void release_fields(Parser *parser, Stmt *block, Expr *pointer); // of its object; it is held
// The constructor or destructor call in new(p, Init) or dispose(p, Done).
Expr *parse_object_call(Parser *parser, Expr *pointer, TokenKind word);

// ---- Method pointers: records of code and data ----

Type *method_pointer_type(Parser *parser, Signature signature);
bool is_method_pointer(const Type *type);
Expr *method_code(Parser *parser, Expr *value); // anything but a method pointer stays as it is
Expr *method_value(Parser *parser, Span span, Receiver receiver, const Method *method,
                   Type *wanted);
Expr *call_method_pointer(Parser *parser, Span span, Expr *value, ExprList arguments);

// ---- is, as ----

Expr *parse_class_test(Parser *parser, Token sign, Expr *value);
Expr *is_instance(Parser *parser, Span span, Expr *value, Expr *class_reference); // `value` is held

#endif
