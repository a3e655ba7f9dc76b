#include "frontend/pascal/check/scope.h"

#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/routine.h"
#include "frontend/pascal/syntax/unit.h"

Scope *new_scope(Parser *parser) {
  Scope *scope = NEW(parser->builder.arena, Scope);
  scope->start = parser->token.span.start;
  return scope;
}

void show_scope(Pascal *pascal, Scope *scope) {
  PUSH(&pascal->program->arena, pascal->visible, scope);
  scope->rank = pascal->visible.count;
}

void hide_scopes(Pascal *pascal, int kept) {
  while (pascal->visible.count > kept)
    pascal->visible.items[--pascal->visible.count]->rank = 0;
}

Scope *open_scope(Parser *parser) {
  Scope *outer = parser->scope;
  parser->scope = new_scope(parser);
  parser->scope->outer_with = outer->receiver ? outer : outer->outer_with;
  show_scope(parser->pascal, parser->scope);
  return outer;
}

void close_scope(Parser *parser, Scope *outer) {
  Scope *scope = parser->scope;
  for (int i = scope->symbols.count - 1; i >= 0; i--) {
    Symbol *symbol = scope->symbols.items[i];
    Symbol **link = &symbol->name->symbols;
    while (*link != symbol)
      link = &(*link)->next;
    *link = symbol->next;
  }
  hide_scopes(parser->pascal, scope->rank - 1);
  parser->scope = outer;
}

Symbol *add_symbol(Parser *parser, Scope *scope, Name *name, SymbolKind kind) {
  Symbol *symbol = NEW(parser->builder.arena, Symbol);
  *symbol = (Symbol){
      .kind = kind, .name = name, .spelling = name->text, .scope = scope, .next = name->symbols};
  symbol->visibility = scope->owner ? scope->owner->visibility : PUBLIC;
  name->symbols = symbol;
  name->is_member |= scope->owner != NULL;
  PUSH(parser->builder.arena, scope->symbols, symbol);
  return symbol;
}

// Strict ISO sees nothing of the library but what the standard requires.
bool is_visible(const Parser *parser, const Symbol *symbol) {
  const Pascal *pascal = parser->pascal;
  if (symbol->needs && !has_feature(parser, symbol->needs))
    return false;
  if (!is_strict(parser) || symbol->in_iso)
    return symbol->scope->rank;
  return symbol->scope->rank > pascal->system->interface->rank;
}

Symbol *find_declared(const Parser *parser, const Name *name) {
  Symbol *best = NULL;
  for (Symbol *symbol = name->symbols; symbol; symbol = symbol->next) {
    if (is_visible(parser, symbol) && (!best || symbol->scope->rank > best->scope->rank))
      best = symbol;
    // Symbols of routines are newer than any of units, and newer the further in they are.
    if (best && best->scope->rank > parser->unit->scope_count)
      break;
  }
  return best;
}

static bool clashes(const Parser *parser, const Symbol *old, SymbolKind kind) {
  if (old->kind == SYMBOL_ERROR)
    return false;
  return kind != SYMBOL_ROUTINE || old->kind != SYMBOL_ROUTINE || is_strict(parser);
}

Symbol *declare(Parser *parser, Token name, SymbolKind kind) {
  if (!name.name)
    name.name = name_of(parser, "");
  Scope *scope = parser->scope->members ? parser->scope->members : parser->scope;
  Symbol *old = !*name.name->text ? NULL
                : scope->owner    ? find_in(scope, name.name)
                                  : find_declared(parser, name.name);
  const char *spelling = spelling_of(parser, name);
  bool same_block = old && (old->scope == scope || (old->scope == parser->unit->interface &&
                                                    scope == parser->unit->scope));
  if (same_block && clashes(parser, old, kind)) {
    error(parser, name.span, "'%s' is already declared", spelling);
    if (old->span.start)
      note(parser, old->span, "the first declaration is here");
  } else if (old && !same_block && is_strict(parser) && old->kind != SYMBOL_ERROR &&
             old->last_use && old->last_use >= parser->scope->start) { // 6.2.2.9
    error(parser, name.span, "'%s' is declared after this block has used an outer '%s'", spelling,
          spelling);
    note(parser, (Span){old->last_use, old->last_use}, "it is used here");
  }
  Symbol *symbol = add_symbol(parser, scope, name.name, kind);
  symbol->spelling = spelling;
  symbol->span = name.span;
  return symbol;
}

Symbol *find_in(const Scope *scope, const Name *name) {
  Symbol *symbol = name->symbols;
  while (symbol && symbol->scope != scope)
    symbol = symbol->next;
  return symbol;
}

void add_to_record(Parser *parser, Type *record, Field *field) {
  PUSH(parser->builder.arena, record->record.fields, field);
  name_field(&parser->pascal->names, record, field);
}

Field *find_field(Parser *parser, const Type *record, const Name *name) {
  return field_named(&parser->pascal->names, record, name);
}

Field *plain_field(Parser *parser, const Type *type, const Name *name) {
  return type->kind == TYPE_RECORD && !class_of(type) ? find_field(parser, type, name) : NULL;
}

Scope *innermost_with(const Parser *parser) {
  return parser->scope->receiver ? parser->scope : parser->scope->outer_with;
}

static Symbol *find_through(Parser *parser, Scope *with, Name *name) {
  const Receiver *receiver = with->receiver;
  Symbol *member = parser->pascal->objects ? find_member(parser, receiver, name, false) : NULL;
  if (member && member->kind != SYMBOL_FIELD && member->kind != SYMBOL_PROPERTY &&
      member->kind != SYMBOL_ROUTINE)
    return member;
  Field *field = member || !receiver->value ? NULL : plain_field(parser, receiver->type, name);
  if (!member && !field)
    return NULL;
  Symbol *symbol = NEW(parser->builder.arena, Symbol);
  *symbol = (Symbol){.kind = member ? SYMBOL_MEMBER : SYMBOL_ALIAS,
                     .name = name,
                     .spelling = member ? member->spelling : field->name,
                     .scope = with};
  if (member)
    symbol->member = member;
  else
    symbol->alias = make_field(&parser->builder, field->span, receiver->value, field);
  return symbol;
}

// While a type is declared, its constants and types can be named, but nothing else of it.
static Symbol *find_while_declaring(Parser *parser, const Name *name) {
  for (const ClassInfo *class = parser->declaring; class; class = class->outer) {
    Symbol *member = find_member(parser, &(Receiver){.type = class->type}, name, false);
    if (member && (member->kind == SYMBOL_CONSTANT || member->kind == SYMBOL_TYPE))
      return member;
  }
  return NULL;
}

Symbol *find(Parser *parser, Name *name) {
  Symbol *symbol = find_declared(parser, name);
  if (!name->is_member)
    return symbol;
  Symbol *member = find_while_declaring(parser, name);
  for (Scope *with = innermost_with(parser); with && !member; with = with->outer_with) {
    if (symbol && symbol->scope->rank > with->rank)
      break;
    member = find_through(parser, with, name);
  }
  return member ? member : symbol;
}

// The part of the system unit that concerns classes is read only when a name may be in it.
bool is_declared(Parser *parser, Name *name) {
  return find(parser, name) || (!is_strict(parser) && root_class(parser) && find(parser, name));
}

static Symbol *error_symbol(Parser *parser, Token name) {
  Scope *scope = parser->body ? parser->body->scope : parser->scope;
  return add_symbol(parser, scope, name.name ? name.name : name_of(parser, ""), SYMBOL_ERROR);
}

Symbol *look_up(Parser *parser, Token name) {
  Symbol *symbol = name.name ? find(parser, name.name) : NULL;
  if (!symbol && name.name && is_declared(parser, name.name))
    symbol = find(parser, name.name);
  if (symbol) {
    symbol->last_use = is_strict(parser) ? name.span.start : 0;
    return symbol;
  }
  if (name.name)
    report_undeclared(parser, name);
  return error_symbol(parser, name);
}

static Symbol *look_up_in_unit(Parser *parser, const Unit *unit, Token name) {
  Pascal *pascal = parser->pascal;
  if (unit == pascal->system && name.name && !find_in(unit->interface, name.name) &&
      !find_in(pascal->predefined, name.name))
    root_class(parser);
  const Scope *scopes[] = {unit == parser->unit ? unit->scope : NULL, unit->interface,
                           unit == pascal->system ? pascal->predefined : NULL};
  for (int i = 0; i < COUNT_OF(scopes) && name.name; i++) {
    for (Symbol *symbol = name.name->symbols; symbol; symbol = symbol->next)
      if (symbol->scope == scopes[i] && !symbol->needs)
        return symbol;
  }
  if (name.name)
    error(parser, name.span, "'%s' is not declared in '%s'", spelling_of(parser, name), unit->name);
  return error_symbol(parser, (Token){0});
}

Symbol *resolve(Parser *parser, Token name) {
  const Unit *unit = name.name && at(parser, TOKEN_DOT) ? visible_unit(parser, name.name) : NULL;
  const Symbol *rival = unit ? find(parser, name.name) : NULL;
  if (!unit || is_strict(parser) || (rival && rival->scope->rank >= parser->unit->interface->rank))
    return look_up(parser, name);
  advance(parser);
  return look_up_in_unit(parser, unit, expect_name(parser));
}

Symbol *parse_symbol(Parser *parser) {
  return resolve(parser, expect_name(parser));
}

Symbol *system_symbol(Parser *parser, const char *name) {
  return look_up_in_unit(parser, parser->pascal->system,
                         made_name(parser, parser->previous.span, name));
}

const char *symbol_kind_text(const Symbol *symbol) {
  switch (symbol->kind) {
  case SYMBOL_CONSTANT: return "a constant";
  case SYMBOL_TYPE: return "a type";
  case SYMBOL_ROUTINE: return symbol->routine.procedure->result ? "a function" : "a procedure";
  case SYMBOL_BUILTIN: return "a built-in routine";
  case SYMBOL_LABEL: return "a label";
  case SYMBOL_FIELD:
  case SYMBOL_PROPERTY:
  case SYMBOL_MEMBER: return "a member";
  default: return "a variable";
  }
}
