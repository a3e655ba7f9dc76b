// The declarations of methods: their slots in the table, and the interfaces that they implement.
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/mode.h"
#include "frontend/pascal/objects/declare.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/routine.h"
#include "frontend/pascal/syntax/signature.h"
#include "frontend/pascal/syntax/unit.h"

// method-directive = "virtual" | "dynamic" | "override" | "abstract" | "static" | ...
// A method is never called from C, so its convention makes no difference.
bool parse_method_directive(Parser *parser, Method *method) {
  Method unused = {0};
  method = method->owner->is_complete ? &unused : method;
  if (accept_directive(parser, "virtual dynamic")) {
    accept(parser, TOKEN_INTEGER);
    return method->is_virtual = true;
  }
  if (accept_directive(parser, "override"))
    return method->is_override = true;
  if (accept_directive(parser, "abstract"))
    return method->is_abstract = true;
  if (accept_directive(parser, "static"))
    return method->is_static = method->is_class = true;
  if (accept_directive(parser, "message"))
    unsupported(parser, parser->previous.span, "message methods");
  return accept_directive(parser, "reintroduce final") ||
         (!method->is_static && parse_convention(parser, &(Signature){0}));
}

// A constructor's comes last, so that the arguments are evaluated before the object is made.
static void add_self(Parser *parser, Method *method) {
  const ClassInfo *owner = method->owner;
  const ClassInfo *class = class_of_kind(owner->self, KIND_CLASS);
  method->is_static |= method->word == TOKEN_OPERATOR || (method->is_class && !class);
  if (method->is_static)
    return;
  Type *type = owner->kind == KIND_INTERFACE ? root_class(parser)->type
               : method->is_class            ? class->reference
                                             : owner->self;
  Builder builder = builder_for(parser->builder.program, method->procedure);
  method->self = new_variable(&builder, "Self", method->procedure->span, type, STORAGE_PARAMETER);
  method->self->mode = class || owner->kind == KIND_INTERFACE ? PASS_VALUE : PASS_REFERENCE;
  notes_of(parser, method->self)->is_self = true;
  add_self_parameter(parser, &method->procedure->signature, method->self,
                     method->word == TOKEN_CONSTRUCTOR);
}

static bool is_like(Parser *parser, const Method *method, const Method *model) {
  return method->is_class == model->is_class && !method->is_static &&
         (method->word == TOKEN_CONSTRUCTOR) == (model->word == TOKEN_CONSTRUCTOR) &&
         same_signature(parser, &method->procedure->signature, &model->procedure->signature);
}

// The nearest method of the class that has the name and is declared as `model` is.
static Method *matching_method(Parser *parser, const ClassInfo *class, const Name *name,
                               const Method *model, bool only_virtual) {
  for (; class; class = class->parent)
    for (const Symbol *symbol = name->symbols; symbol; symbol = symbol->next)
      if (symbol->scope == class->members && symbol->kind == SYMBOL_ROUTINE &&
          (symbol->routine.method->slot || !only_virtual) &&
          is_like(parser, symbol->routine.method, model))
        return symbol->routine.method;
  return NULL;
}

static void override(Parser *parser, Method *method, const Method *older) {
  method->slot = older->slot;
  method->number = older->number;
  method->owner->virtuals.items[method->number] = method;
  method->symbol->routine.overloads |= older->symbol->routine.overloads;
  VariableList own = method->procedure->signature.parameters;
  for (int i = 0; i < own.count; i++) // --pass spares what overrides a method of the library
    if (notes_of(parser, own.items[i])->is_unmarked)
      set_mode(parser, own.items[i], older->procedure->signature.parameters.items[i]->mode);
}

static void introduce(Parser *parser, Method *method) {
  ClassInfo *class = method->owner;
  Type *table =
      class->kind == KIND_INTERFACE ? objects_of(parser)->interface_slots : class->table->type;
  method->slot = append_field(
      parser, table, method->symbol->spelling, method,
      type_routine(parser->builder.types, method->procedure->signature, ROUTINE_PLAIN));
  method->number = class->virtuals.count;
  PUSH(parser->builder.arena, class->virtuals, method);
}

// In an object, `virtual` also overrides.
static void give_slot(Parser *parser, Method *method) {
  ClassInfo *class = method->owner;
  const Symbol *symbol = method->symbol;
  bool is_virtual = method->is_virtual || method->is_override;
  if (class->kind == KIND_OBJECT &&
      (is_virtual || method->word == TOKEN_CONSTRUCTOR || method->word == TOKEN_DESTRUCTOR))
    give_table(parser, class);
  if (!is_virtual && class->kind != KIND_INTERFACE) {
    if (method->is_abstract)
      error(parser, symbol->span, "only a virtual method can be abstract");
    return;
  }
  if ((!class->table && class->kind != KIND_INTERFACE) || method->is_static) {
    error(parser, symbol->span,
          "'%s' cannot be virtual: only the methods of classes and objects can, unless static",
          symbol->spelling);
    return;
  }
  const Method *older = method->is_override || class->kind == KIND_OBJECT
                            ? matching_method(parser, class->parent, symbol->name, method, true)
                            : NULL;
  if (older)
    override(parser, method, older);
  else
    introduce(parser, method);
  if (!older && method->is_override)
    error(parser, symbol->span,
          "'%s' overrides nothing: no ancestor of %s has a virtual method with this heading",
          symbol->spelling, class->name);
}

static void make_abstract(Parser *parser, Procedure *procedure) {
  procedure->body = require_always(
      &parser->builder, procedure->span,
      make_zero(&parser->builder, procedure->span, parser->builder.types->boolean),
      NEST_ERROR_ABSTRACT,
      arena_format(parser->builder.arena, "%s is abstract, and this class does not override it",
                   procedure->name),
      NULL);
}

// resolution = ( "procedure" | "function" ) interface-name "." name "=" name ";"
static void parse_resolution(Parser *parser, ClassInfo *class, const Heading *heading) {
  expect(parser, TOKEN_EQUAL);
  Name *name = expect_name(parser).name;
  int count = class->bindings.count;
  FOR_EACH (method, heading->owner->virtuals)
    if ((*method)->symbol->name == heading->name.name && name && implements(class, heading->owner))
      PUSH(parser->builder.arena, class->bindings, (Binding){*method, NULL, name});
  if (count == class->bindings.count)
    error(parser, heading->name.span, "%s implements no interface with this method", class->name);
  end_declaration(parser);
}

Symbol *declare_method(Parser *parser, const Heading *heading) {
  Symbol *symbol = declare_routine(parser, heading);
  Method *method = symbol->routine.method = NEW(parser->builder.arena, Method);
  *method = (Method){heading->word, heading->owner, symbol, heading->procedure,
                     .is_class = heading->is_class};
  if (heading->owner->is_complete)
    add_self(parser, method);
  return symbol;
}

static void run_with_unit(Parser *parser, Method *method) {
  method->is_static = true;
  if (method->procedure->signature.parameters.count)
    error(parser, method->symbol->span, "a %s takes no parameters", method->symbol->spelling);
  if (method->word == TOKEN_CONSTRUCTOR)
    PUSH(parser->builder.arena, parser->unit->class_constructors, method->procedure);
  else
    PUSH(parser->builder.arena, parser->unit->class_destructors, method->procedure);
}

// method = [ "class" ] heading ";" { directive ";" } | resolution
void parse_method_declaration(Parser *parser, ClassInfo *class) {
  Heading heading = parse_heading(parser);
  if (heading.owner && heading.owner != class) {
    parse_resolution(parser, class, &heading);
    return;
  }
  heading.owner = class;
  Symbol *symbol = declare_method(parser, &heading);
  Method *method = symbol->routine.method;
  parse_directives(parser, symbol);
  if (is_class_lifetime(&heading))
    run_with_unit(parser, method);
  add_self(parser, method);
  give_slot(parser, method);
  symbol->routine.is_forward =
      !method->is_abstract && class->kind != KIND_INTERFACE && !method->procedure->symbol;
  if (method->is_abstract)
    make_abstract(parser, method->procedure);
}

static void add_binding(Parser *parser, ClassInfo *class, Binding binding) {
  FOR_EACH (own, class->bindings)
    if (own->wanted == binding.wanted)
      return;
  PUSH(parser->builder.arena, class->bindings, binding);
}

void bind_interfaces(Parser *parser, ClassInfo *class) {
  FOR_EACH (interface, class->interfaces)
    FOR_EACH (method, (*interface)->virtuals)
      add_binding(parser, class, (Binding){*method, NULL, (*method)->symbol->name});
  FOR_EACH (binding, class->bindings) {
    binding->given = matching_method(parser, class, binding->name, binding->wanted, false);
    if (binding->given)
      continue;
    bool is_counting = binding->wanted->owner == objects_of(parser)->root_interface;
    error(parser, class->span, "%s has no method with the heading of %s%s", class->name,
          binding->wanted->procedure->name,
          is_counting ? "; let it descend from TInterfacedObject" : "");
  }
  if (class->parent)
    FOR_EACH (binding, class->parent->bindings)
      add_binding(parser, class, *binding);
}

void open_method_scope(Parser *parser, const Method *method) {
  open_scope(parser);
  Receiver *receiver = parser->scope->receiver = NEW(parser->builder.arena, Receiver);
  *receiver = (Receiver){.type = method->owner->self,
                         .helper = method->owner->kind == KIND_HELPER ? method->owner : NULL,
                         .is_self = true};
  if (method->self)
    receiver->value = make_variable(&parser->builder, method->procedure->span, method->self);
}
