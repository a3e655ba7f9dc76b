#include "frontend/pascal/objects/declare.h"

#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/routine.h"
#include "frontend/pascal/syntax/signature.h"
#include "frontend/pascal/syntax/type.h"
#include "frontend/pascal/syntax/unit.h"

#include <string.h>

// ---- Members ----

static bool at_member_word(Parser *parser) {
  static const char *const words[] = {"private", "protected", "public", "published",
                                      "strict",  "property",  "class"};
  for (int i = 0; i < COUNT_OF(words); i++)
    if (at_word(parser, words[i]))
      return !is_being_declared(parser);
  return false;
}

bool at_member(Parser *parser) {
  return at_member_word(parser) || at_routine(parser) || at(parser, TOKEN_VAR) ||
         at(parser, TOKEN_CONST) || at(parser, TOKEN_TYPE);
}

static void parse_member_section(Parser *parser, void (*parse_one)(Parser *parser)) {
  while (at(parser, TOKEN_IDENTIFIER) && !at_member_word(parser))
    parse_one(parser);
}

// visibility = [ "strict" ] ( "private" | "protected" ) | "public" | "published"
static void parse_visibility(Parser *parser, ClassInfo *class) {
  bool strictly = accept_word(parser, "strict");
  if (accept_word(parser, "private"))
    class->visibility = strictly ? STRICTLY_PRIVATE : PRIVATE;
  else if (accept_word(parser, "protected"))
    class->visibility = strictly ? STRICTLY_PROTECTED : PROTECTED;
  else if (accept_word(parser, "public") || accept_word(parser, "published"))
    class->visibility = PUBLIC;
  else
    expected(parser, "'private' or 'protected'");
}

// member = visibility | method | [ "class" ] ( property | variable-section )
//        | constant-section | type-section
void parse_member(Parser *parser, ClassInfo *class) {
  if (at_routine(parser)) {
    parse_method_declaration(parser, class);
    return;
  }
  bool is_class = accept_word(parser, "class");
  if (accept_word(parser, "property"))
    parse_property(parser, class);
  else if (accept(parser, TOKEN_VAR) && !is_class)
    return; // ordinary fields follow
  else if (is_class && parser->previous.kind == TOKEN_VAR)
    parse_member_section(parser, parse_variable_declaration);
  else if (is_class)
    expected(parser, "a method, a property or 'var'");
  else if (accept(parser, TOKEN_CONST))
    parse_member_section(parser, parse_constant_declaration);
  else if (accept(parser, TOKEN_TYPE))
    parse_member_section(parser, parse_type_definition);
  else
    parse_visibility(parser, class);
}

void open_members(Parser *parser, ClassInfo *class) {
  class->is_defined = true;
  parser->declaring = class;
  parser->scope->members = class->members;
}

void close_members(Parser *parser, ClassInfo *class) {
  Type *record = class->record;
  if (class->table && !class->table_field)
    class->table_field =
        append_field(parser, record, "vmt", NULL, objects_of(parser)->head_pointer);
  if (class->kind == KIND_OBJECT && class->table)
    type_notes(parser, record)->holds_table = true;
  bind_interfaces(parser, class);
  class->is_complete = true;
  parser->declaring = class->outer;
  parser->scope->members = class->outer ? class->outer->members : NULL;
}

static Type *parse_members(Parser *parser, ClassInfo *class, Span start, const char *word) {
  open_members(parser, class);
  parse_fields_of(parser, class);
  close_members(parser, class);
  expect_end(parser, start, word);
  return within_size_limit(parser, start, class->record)->kind == TYPE_ERROR
             ? parser->builder.types->error
             : class->type;
}

// ---- Ancestors ----

static ClassInfo *parse_ancestor(Parser *parser) {
  Span start = parser->token.span;
  const Type *type = parse_type_name(parser);
  ClassInfo *ancestor = class_of(type);
  if (ancestor && ancestor->is_complete)
    return ancestor;
  if (type->kind != TYPE_ERROR)
    error(parser, span_from(parser, start),
          ancestor ? "%s must be fully declared before it can be an ancestor"
                   : "%s cannot be an ancestor: it is no class, object or interface",
          type_name(parser, type));
  return NULL;
}

// heritage = [ "(" ancestor { "," interface } ")" ]
// Gives the parent, or `usual` if none is named.
static ClassInfo *parse_heritage(Parser *parser, ClassInfo *class, ClassInfo *usual) {
  ClassInfo *parent = NULL;
  if (!accept(parser, TOKEN_OPEN))
    return usual;
  do {
    ClassInfo *ancestor = parse_ancestor(parser);
    if (ancestor && ancestor->kind == class->kind && !parent && !class->interfaces.count)
      parent = ancestor;
    else if (ancestor && ancestor->kind == KIND_INTERFACE && class->kind == KIND_CLASS)
      PUSH(parser->builder.arena, class->interfaces, ancestor);
    else if (ancestor)
      error(parser, parser->previous.span,
            "%s cannot descend from %s: it can have one parent, of its own kind", class->name,
            ancestor->name);
  } while (accept(parser, TOKEN_COMMA));
  expect(parser, TOKEN_CLOSE);
  return parent ? parent : usual;
}

// The class of an earlier `T = class;`, or a new one.
static ClassInfo *class_to_define(Parser *parser, ClassKind kind, Symbol *name) {
  ClassInfo *forward = name->type ? class_of_kind(name->type, kind) : NULL;
  return forward ? forward : new_class(parser, kind, name, NULL);
}

void report_undefined_classes(Parser *parser) {
  if (!parser->pascal->objects)
    return;
  FOR_EACH (class, parser->pascal->objects->classes)
    if (!(*class)->is_defined && (*class)->unit == parser->unit) {
      error(parser, (*class)->span,
            "%s is announced, but its declaration does not follow in this type section",
            (*class)->name);
      inherit(parser, *class, NULL);
    }
}

// ---- Types ----

void resolve_class_reference(Parser *parser, Type *reference, Span span, const Type *type) {
  ClassInfo *class = class_of_kind(type, KIND_CLASS);
  if (!class && type->kind != TYPE_ERROR)
    error(parser, span, "'class of' needs a class, not %s", type_name(parser, type));
  class = class ? class : root_class(parser);
  reference->pointer.target = class->table->type;
  type_notes(parser, reference)->referenced = class;
}

// class-reference = "class" "of" type-name
static Type *parse_class_reference(Parser *parser) {
  Type *reference = type_plain_pointer_to(parser->builder.types, parser->builder.types->error);
  Span span = parser->token.span;
  if (parser->in_type_section && at(parser, TOKEN_IDENTIFIER) &&
      !find(parser, parser->token.name) && peek(parser)->kind != TOKEN_DOT)
    PUSH(parser->builder.arena, parser->pending_pointers,
         (PendingPointer){reference, advance(parser)});
  else
    resolve_class_reference(parser, reference, span, parse_type_name(parser));
  return reference;
}

// class-type = "class" [ [ "abstract" | "sealed" ] heritage [ members "end" ] ]
static Type *parse_class(Parser *parser, Span start, Symbol *name) {
  ClassInfo *class = class_to_define(parser, KIND_CLASS, name);
  Objects *objects = objects_of(parser);
  if (!objects->root)
    objects->root = class;
  if (at(parser, TOKEN_SEMICOLON))
    return class->type;
  accept_directive(parser, "abstract sealed");
  inherit(parser, class,
          parse_heritage(parser, class, class == objects->root ? NULL : objects->root));
  if (!at(parser, TOKEN_SEMICOLON))
    return parse_members(parser, class, start, "class");
  open_members(parser, class);
  close_members(parser, class);
  return class->type;
}

// guid = string
static void parse_guid(Parser *parser, uint8_t *guid) {
  static const int order[GUID_SIZE] = {3, 2, 1, 0, 5, 4, 7, 6, 8, 9, 10, 11, 12, 13, 14, 15};
  static const char pattern[] = "{xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx}";
  const Expr *text = parse_constant(parser);
  bool valid = text->kind == EXPR_STRING && text->string.length == (int64_t)strlen(pattern);
  for (int i = 0, digits = 0; valid && pattern[i]; i++) {
    int value = digit_value(text->string.bytes[i]);
    valid = pattern[i] == 'x' ? value < 16 : pattern[i] == text->string.bytes[i];
    if (valid && pattern[i] == 'x') {
      uint8_t *byte = &guid[order[digits++ / 2]];
      *byte = (uint8_t)(*byte << 4 | value);
    }
  }
  if (!valid && !is_error(text))
    error(parser, text->span, "a GUID has the form '%s', with hexadecimal digits", pattern);
}

Expr *parse_guid_value(Parser *parser) {
  ClassInfo holder = {0};
  parse_guid(parser, holder.guid);
  return guid_of(parser, parser->previous.span, &holder);
}

// identity = [ "[" string "]" ]
// An interface without a GUID gets a number of its own, so that `is` and `as` work for it too.
static void parse_identity(Parser *parser, ClassInfo *class) {
  memcpy(class->guid, &class->type->id, sizeof class->type->id);
  if (!accept(parser, TOKEN_OPEN_BRACKET))
    return;
  if (class->type->counted)
    parse_guid(parser, class->guid);
  else
    parse_constant(parser);
  expect(parser, TOKEN_CLOSE_BRACKET);
}

// A procedure that calls one of IUnknown's methods. Its body is written once they are declared.
static Procedure *new_counter(Parser *parser, const char *name, Type *interface) {
  Builder builder = parser->builder;
  Procedure *procedure = builder.procedure = new_procedure(&builder, name, parser->previous.span);
  procedure->in_library = true;
  PUSH(builder.arena, procedure->signature.parameters,
       new_variable(&builder, "value", procedure->span, interface, STORAGE_PARAMETER));
  LAST(procedure->signature.parameters)->mode = PASS_CONSTANT;
  return procedure;
}

static void write_counter(Parser *parser, Procedure *counter, const char *method) {
  Expr *value =
      make_variable(&parser->builder, counter->span, counter->signature.parameters.items[0]);
  counter->body = as_statement(parser, use_member(parser, counter->span, value, method));
}

static void count_references(Parser *parser, Type *type) {
  const Type *root = objects_of(parser)->root_interface->type;
  type->pointer.retain =
      type == root ? new_counter(parser, "retain_interface", type) : root->pointer.retain;
  type->pointer.release =
      type == root ? new_counter(parser, "release_interface", type) : root->pointer.release;
  type->counted = true;
}

// interface-type = "interface" [ heritage identity members "end" ]
static Type *parse_interface(Parser *parser, Span start, Symbol *name) {
  ClassInfo *class = class_to_define(parser, KIND_INTERFACE, name);
  Objects *objects = objects_of(parser);
  ClassInfo *usual = has_feature(parser, FEATURE_PLAIN_INTERFACES) ? NULL : objects->root_interface;
  if (!objects->root_interface)
    objects->root_interface = class;
  if (!at(parser, TOKEN_SEMICOLON))
    inherit(parser, class, usual = parse_heritage(parser, class, usual));
  if (class == objects->root_interface || descends(usual, objects->root_interface))
    count_references(parser, class->type);
  if (!class->is_defined)
    return class->type;
  parse_identity(parser, class);
  parse_members(parser, class, start, "interface");
  if (class == objects->root_interface) {
    write_counter(parser, class->type->pointer.retain, "_AddRef");
    write_counter(parser, class->type->pointer.release, "_Release");
  }
  return class->type;
}

// helper-type = ( "class" | "record" | "type" ) "helper" heritage "for" type-name members "end"
static Type *parse_helper(Parser *parser, Span start, Symbol *name) {
  ClassInfo *class = new_class(parser, KIND_HELPER, name, NULL);
  inherit(parser, class, parse_heritage(parser, class, NULL));
  expect(parser, TOKEN_FOR);
  class->self = parse_type_name(parser);
  add_symbol(parser, parser->scope, helper_name(parser, class->self), SYMBOL_TYPE)->type =
      class->type;
  objects_of(parser)->has_helpers = true;
  return parse_members(parser, class, start, "helper");
}

static bool at_helper(Parser *parser) {
  bool may_be = at(parser, TOKEN_CLASS) || at(parser, TOKEN_TYPE) ||
                (at(parser, TOKEN_RECORD) && has_feature(parser, FEATURE_RECORD_METHODS));
  return may_be && peek(parser)->name && !strcmp(peek(parser)->name->text, "helper") &&
         !peek(parser)->starts_line;
}

bool at_class_type(Parser *parser) {
  return at(parser, TOKEN_OBJECT) || at(parser, TOKEN_CLASS) || at(parser, TOKEN_INTERFACE) ||
         at_helper(parser);
}

Type *parse_class_type(Parser *parser, Symbol *name) {
  bool is_helper = at_helper(parser);
  Token word = advance(parser);
  if (!is_helper && word.kind != TOKEN_OBJECT && !root_class(parser) && !parser->unit->in_library)
    return parser->builder.types->error;
  if (word.kind == TOKEN_CLASS && accept(parser, TOKEN_OF))
    return parse_class_reference(parser);
  if (!name || parser->builder.procedure->parent) {
    fatal(parser, word.span,
          "a type with methods needs a name, in a type section outside all routines");
    return parser->builder.types->error;
  }
  if (is_helper && accept_word(parser, "helper"))
    return parse_helper(parser, word.span, name);
  if (word.kind != TOKEN_OBJECT)
    return (word.kind == TOKEN_CLASS ? parse_class : parse_interface)(parser, word.span, name);
  ClassInfo *class = new_class(parser, KIND_OBJECT, name, NULL);
  inherit(parser, class, parse_heritage(parser, class, NULL));
  return parse_members(parser, class, word.span, "object");
}
