// The types and constants that stand outside even the system unit.
#include "frontend/pascal/builtins/handlers.h"

Symbol *predefine_name(Parser *parser, const char *name, SymbolKind kind, bool in_iso) {
  Symbol *symbol = add_symbol(parser, parser->pascal->predefined, name_of(parser, name), kind);
  symbol->in_iso = in_iso;
  return symbol;
}

static Type *renamed(Types *types, const Type *type, const char *name) {
  Type *copy = type_copy(types, type);
  copy->name = name;
  if (is_ordinal(copy))
    copy->ordinal.host = copy;
  return copy;
}

static Type *scaled_real(Types *types, const char *name, RealFormat format) {
  Type *type = renamed(types, types->real64, name);
  type->real = format;
  return type;
}

static Type *sized(Types *types, const char *name, TypeKind kind, Ordinal high, int size) {
  Type *type = type_ordinal(types, kind, (Range){0, high}, size);
  type->name = name;
  return type;
}

// The names whose meaning goes with the size of `integer`.
static void predefine_integer(Parser *parser, Type *model, bool is_wide) {
  Types *types = parser->builder.types;
  Type *integer = parser->pascal->integers[is_wide] = renamed(types, model, "integer");
  Symbol *symbols[] = {predefine_name(parser, "integer", SYMBOL_TYPE, true),
                       predefine_name(parser, "pinteger", SYMBOL_TYPE, false),
                       predefine_name(parser, "maxint", SYMBOL_CONSTANT, true)};
  symbols[0]->type = integer;
  symbols[1]->type = type_pointer_to(types, integer);
  symbols[2]->constant = make_ordinal(&parser->builder, (Span){0}, integer, integer->ordinal.high);
  for (int i = 0; i < COUNT_OF(symbols); i++)
    symbols[i]->needs = is_wide ? FEATURE_INTEGER_32 : 0;
}

void predefine(Pascal *pascal) {
  Parser parser = {.pascal = pascal, .builder = builder_for(pascal->program, NULL)};
  Types *types = parser.builder.types;
  pascal->predefined = new_scope(&parser);
  pascal->wrong = predefine_name(&parser, "", SYMBOL_ERROR, false);
  pascal->list = renamed(types, types->none, "list");
  pascal->nil = renamed(types, types->pointer, "nil");
  pascal->routine_variable = type_routine(types, (Signature){.result = types->none}, ROUTINE_PLAIN);
  pascal->any_routine = type_copy(types, pascal->routine_variable);
  Type *in_iso[] = {types->boolean, types->character, types->real64, types->text};
  Type *others[] = {types->int8,
                    types->int16,
                    types->int32,
                    types->int64,
                    types->uint8,
                    types->uint16,
                    types->uint32,
                    types->uint64,
                    types->single,
                    types->string,
                    types->pointer,
                    renamed(types, types->real64, "double"),
                    types->extended == types->real64 ? renamed(types, types->real64, "extended")
                                                     : types->extended,
                    renamed(types, types->short_string, "shortstring"),
                    scaled_real(types, "comp", REAL_COMP),
                    scaled_real(types, "currency", REAL_CURRENCY),
                    sized(types, "bytebool", TYPE_BOOLEAN, 1, 1),
                    sized(types, "wordbool", TYPE_BOOLEAN, 1, 2),
                    sized(types, "longbool", TYPE_BOOLEAN, 1, 4),
                    sized(types, "widechar", TYPE_CHAR, UINT16_MAX, 2)};
  for (int i = 0; i < COUNT_OF(in_iso); i++)
    predefine_name(&parser, in_iso[i]->name, SYMBOL_TYPE, true)->type = in_iso[i];
  for (int i = 0; i < COUNT_OF(others); i++)
    predefine_name(&parser, others[i]->name, SYMBOL_TYPE, false)->type = others[i];
  predefine_name(&parser, "nest_chars", SYMBOL_TYPE, false)->type = types->chars;
  predefine_integer(&parser, types->int16, false);
  predefine_integer(&parser, types->int32, true);
  for (int truth = 0; truth < 2; truth++)
    predefine_name(&parser, truth ? "true" : "false", SYMBOL_CONSTANT, true)->constant =
        make_ordinal(&parser.builder, (Span){0}, types->boolean, truth);
  predefine_routines(&parser);
}
