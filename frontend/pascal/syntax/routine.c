#include "frontend/pascal/syntax/routine.h"

#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/mode.h"
#include "frontend/pascal/objects/declare.h"
#include "frontend/pascal/objects/operator.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/linkage.h"
#include "frontend/pascal/syntax/signature.h"
#include "frontend/pascal/syntax/unit.h"

static bool starts_routine(const Token *token) {
  return token->kind == TOKEN_PROCEDURE || token->kind == TOKEN_FUNCTION ||
         token->kind == TOKEN_CONSTRUCTOR || token->kind == TOKEN_DESTRUCTOR ||
         token->kind == TOKEN_OPERATOR;
}

bool at_routine(Parser *parser) {
  if (is_strict(parser) || !at_word(parser, "class"))
    return starts_routine(&parser->token);
  return starts_routine(peek(parser)) ||
         (peek(parser)->name && peek(parser)->name->word == TOKEN_OPERATOR);
}

// routine-name = { type-name "." } ( name | operator-name )
static void parse_routine_name(Parser *parser, Heading *heading) {
  const ClassInfo *declaring = parser->declaring;
  while (!is_strict(parser) && at(parser, TOKEN_IDENTIFIER) && peek(parser)->kind == TOKEN_DOT) {
    const Symbol *symbol = look_up(parser, advance(parser));
    ClassInfo *owner = symbol->kind == SYMBOL_TYPE && symbol->type ? class_of(symbol->type) : NULL;
    if (!owner ||
        (!declaring && (owner->unit != parser->unit || parser->builder.procedure->parent)))
      fatal(parser, parser->previous.span,
            owner ? "the methods of '%s' belong at the outermost level of the file that declares it"
                  : "'%s' is no type with methods",
            symbol->spelling);
    heading->owner = parser->declaring = owner;
    advance(parser);
  }
  heading->name =
      heading->word == TOKEN_OPERATOR ? parse_operator_name(parser) : expect_name(parser);
  if (!is_strict(parser) && at(parser, TOKEN_LESS))
    unsupported(parser, heading->name.span, "generics");
}

bool is_class_lifetime(const Heading *heading) {
  return heading->is_class &&
         (heading->word == TOKEN_CONSTRUCTOR || heading->word == TOKEN_DESTRUCTOR);
}

// heading = [ "class" ] ( "procedure" | "function" | "constructor" | "destructor" ) routine-name
// signature
//         | [ "class" ] "operator" routine-name parameters [ name ] ":" type-name
// The constructor of an object gives whether it ended without `fail`.
Heading parse_heading(Parser *parser) {
  Builder *builder = &parser->builder;
  ClassInfo *declaring = parser->declaring;
  Heading heading = {.is_class = accept_word(parser, "class"), .owner = declaring};
  heading.word = advance(parser).name->word;
  parse_routine_name(parser, &heading);
  if (is_class_lifetime(&heading)) // it cannot be called by its name
    heading.name =
        made_name(parser, heading.name.span,
                  heading.word == TOKEN_CONSTRUCTOR ? "class constructor" : "class destructor");
  const char *name = spelling_of(parser, heading.name);
  Procedure *procedure = heading.procedure = new_procedure(
      builder,
      heading.owner ? arena_format(builder->arena, "%s.%s", heading.owner->name, name) : name,
      heading.name.span);
  procedure->prefix = procedure->depth == 2 ? parser->unit->name : NULL;
  procedure->in_library = parser->unit->in_library;
  heading.is_bare = at(parser, TOKEN_SEMICOLON);
  int syntax_errors = parser->syntax_errors;
  builder->procedure = procedure;
  if (heading.word == TOKEN_OPERATOR) {
    heading.signature = parse_parameters(parser, TOKEN_OPEN, TOKEN_CLOSE);
    heading.result_name = accept(parser, TOKEN_IDENTIFIER) ? parser->previous : (Token){0};
    heading.signature.result =
        expect(parser, TOKEN_COLON) ? parse_result_type(parser) : builder->types->error;
  } else {
    heading.signature = parse_signature(parser, heading.word == TOKEN_FUNCTION, true);
  }
  if (heading.word == TOKEN_CONSTRUCTOR && !heading.is_class && heading.owner &&
      heading.owner->kind == KIND_OBJECT)
    heading.signature.result = builder->types->boolean;
  builder->procedure = procedure->parent;
  parser->declaring = declaring;
  heading.is_damaged = syntax_errors != parser->syntax_errors;
  return heading;
}

// ---- Declarations ----

static bool is_distinct(const Type *type) {
  return type->notes && ((const TypeNotes *)type->notes)->is_distinct;
}

// Routines can be overloaded on types that are otherwise alike.
static bool same_for_overloading(Parser *parser, const Type *a, const Type *b) {
  return a == b || (congruous(parser, a, b) && !is_distinct(a) && !is_distinct(b) &&
                    (!is_ordinal(a) || !is_ordinal(b) ||
                     (a->ordinal.low == b->ordinal.low && a->ordinal.high == b->ordinal.high)));
}

static bool repeats(Parser *parser, const Heading *heading, const Signature *earlier) {
  VariableList own = heading->signature.parameters;
  VariableList older = written_parameters(parser, earlier);
  if (own.count != older.count)
    return false;
  for (int i = 0; i < own.count; i++)
    if (!same_for_overloading(parser, declared_type(own.items[i]), declared_type(older.items[i])))
      return false;
  return heading->word != TOKEN_OPERATOR ||
         same_for_overloading(parser, heading->signature.result, earlier->result);
}

// The earlier declaration, in this block or the unit's interface, that the heading repeats.
static Symbol *earlier_declaration(Parser *parser, const Heading *heading) {
  const Scope *scope = heading->owner ? heading->owner->members : parser->scope;
  Symbol *only_forward = NULL;
  int forwards = 0;
  for (Symbol *symbol = heading->name.name ? heading->name.name->symbols : NULL; symbol;
       symbol = symbol->next) {
    bool is_near = symbol->scope == scope ||
                   (symbol->scope == parser->unit->interface && scope == parser->unit->scope);
    if (symbol->kind != SYMBOL_ROUTINE || !is_near)
      continue;
    if (repeats(parser, heading, &symbol->routine.procedure->signature))
      return symbol;
    if (symbol->routine.is_forward && (!symbol->routine.overloads || heading->owner) && ++forwards)
      only_forward = symbol;
  }
  bool must_match =
      is_strict(parser) || heading->owner ||
      (heading->is_bare && !parser->in_interface && !has_feature(parser, FEATURE_NAME_IS_RESULT));
  return forwards == 1 && (must_match || !heading->signature.result) ? only_forward : NULL;
}

static void match_forward(Parser *parser, Heading *heading, Symbol *earlier) {
  Token name = heading->name;
  Signature *signature = &heading->signature;
  bool is_bare = heading->is_bare && heading->word != TOKEN_CONSTRUCTOR;
  const Method *method = earlier->routine.method;
  Procedure *procedure = earlier->routine.procedure;
  signature->follows_c = procedure->signature.follows_c;
  if (!earlier->routine.is_forward)
    error(parser, name.span, "'%s' is already declared with these parameters", earlier->spelling);
  else if (!is_bare && is_strict(parser)) // 6.6.1
    error(parser, name.span, "ISO Pascal does not repeat the heading of a forward declaration");
  else if ((method && (method->word != heading->word ||
                       (method->is_class != heading->is_class && !method->is_static))) ||
           (is_bare
                ? !signature->result != (procedure->result != NULL)
                : !(heading->is_bare || same_signature(parser, &procedure->signature, signature))))
    error(parser, name.span, "this heading differs from the first declaration of '%s'",
          earlier->spelling);
  else
    return;
  note(parser, earlier->span, "the first declaration is here");
}

// The body uses the names of its own heading, with the defaults of the first.
static void adopt_heading(Parser *parser, Procedure *procedure, const Heading *heading) {
  VariableList first = written_parameters(parser, &procedure->signature);
  VariableList own = heading->signature.parameters;
  for (int i = 0; i < own.count && i < first.count; i++) {
    first.items[i]->name = own.items[i]->name;
    first.items[i]->span = own.items[i]->span;
  }
  procedure->span = heading->name.span;
}

// directive = "forward" | "external" ... | "overload" | convention | ...
bool parse_directives(Parser *parser, Symbol *symbol) {
  Method *method = symbol->routine.method;
  if (is_strict(parser) || !at(parser, TOKEN_IDENTIFIER) || parser->token.starts_line)
    end_declaration(parser);
  Procedure *procedure = symbol->routine.procedure;
  bool was_forward = symbol->routine.is_forward;
  symbol->routine.is_forward = parser->in_interface;
  for (;;) {
    if (accept_word(parser, "forward")) {
      if (was_forward)
        error(parser, parser->previous.span, "'%s' is already declared forward", symbol->spelling);
      symbol->routine.is_forward = true;
    } else if (is_strict(parser)) {
      break;
    } else if (accept_directive(parser, "overload")) {
      symbol->routine.overloads = true;
    } else if (accept_directive(parser, "iocheck")) {
      procedure->checks_io = true;
    } else if (accept_directive(parser, "assembler")) {
      unsupported(parser, parser->previous.span, "assembler routines (asm)");
    } else if (accept_directive(parser, "inline noinline noreturn local export deprecated platform "
                                        "experimental unimplemented interrupt")) {
      accept(parser, TOKEN_CHARACTERS);
    } else if (!(method ? parse_method_directive(parser, method)
                        : parse_linkage(parser, procedure)) &&
               !parse_convention(parser, &procedure->signature)) {
      break;
    }
    if (is_strict(parser) || !at(parser, TOKEN_IDENTIFIER))
      end_declaration(parser);
  }
  symbol->routine.is_forward &= !procedure->symbol;
  settle_linkage(parser, procedure);
  return !symbol->routine.is_forward && !procedure->symbol;
}

Symbol *declare_routine(Parser *parser, const Heading *heading) {
  set_signature(parser, heading->procedure, heading->signature);
  Symbol *symbol = declare(parser, heading->name, SYMBOL_ROUTINE);
  symbol->routine.procedure = heading->procedure;
  symbol->routine.is_damaged = heading->is_damaged;
  symbol->routine.overloads = heading->procedure->in_library && !heading->owner;
  return symbol;
}

// The body is still parsed, as a method, so that its use of Self gives no further errors.
static Symbol *undeclared_method(Parser *parser, const Heading *heading) {
  error(parser, heading->name.span, "%s declares no method '%s' with these parameters",
        heading->owner->name, spelling_of(parser, heading->name));
  Scope *members = parser->scope->members;
  parser->scope->members = heading->owner->members;
  Symbol *symbol = declare_method(parser, heading);
  symbol->routine.is_damaged = true; // its type may lack the table that a call would need
  parser->scope->members = members;
  return symbol;
}

// routine = heading ";" { directive ";" } [ block ";" ]
void parse_routine(Parser *parser) {
  Heading heading = parse_heading(parser);
  Symbol *symbol = earlier_declaration(parser, &heading);
  if (symbol)
    match_forward(parser, &heading, symbol);
  else if (!heading.owner && (heading.is_class || heading.word == TOKEN_CONSTRUCTOR ||
                              heading.word == TOKEN_DESTRUCTOR))
    error(parser, heading.name.span, "the name of its type and a '.' must precede '%s'",
          heading.procedure->name);
  if (symbol && symbol->routine.is_forward)
    adopt_heading(parser, symbol->routine.procedure, &heading);
  else
    symbol =
        heading.owner ? undeclared_method(parser, &heading) : declare_routine(parser, &heading);
  if (!parse_directives(parser, symbol))
    return;
  Scope *outer = parser->scope;
  if (symbol->routine.method)
    open_method_scope(parser, symbol->routine.method);
  parse_block(parser, symbol->routine.procedure, &heading, symbol->routine.method);
  if (symbol->routine.method)
    close_scope(parser, outer);
}
