#include "frontend/pascal/syntax/linkage.h"

#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/mode.h"
#include "frontend/pascal/check/routine_value.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/expression.h"
#include "frontend/pascal/syntax/signature.h"

static const char *parse_text(Parser *parser) {
  Expr *text = convert(parser, parse_constant(parser), parser->builder.types->chars, (Span){0});
  return text->kind == EXPR_STRING
             ? arena_copy(parser->builder.arena, text->string.bytes, (size_t)text->string.length)
             : "";
}

// linker-name = [ "name" string ]
static const char *parse_linker_name(Parser *parser, const char *declared) {
  return accept_word(parser, "name") ? parse_text(parser) : declared;
}

// external = "external" [ library-name ] linker-name
static const char *parse_external(Parser *parser, const char *declared) {
  if (at_expression(parser) && !at_word(parser, "name"))
    link_library(parser->builder.program, parse_text(parser));
  return parse_linker_name(parser, declared);
}

// linkage = external | "varargs" | "public" linker-name | "alias" ":" string
bool parse_linkage(Parser *parser, Procedure *procedure) {
  if (accept_directive(parser, "external")) {
    procedure->symbol = parse_external(parser, procedure->name);
    procedure->signature.follows_c |= !procedure->in_library;
  } else if (accept_directive(parser, "varargs")) {
    procedure->signature.is_variadic = true;
  } else if (!parser->token.starts_line && accept_directive(parser, "public")) {
    procedure->export_name = parse_linker_name(parser, procedure->name);
  } else if (!parser->token.starts_line && accept_word(parser, "alias") &&
             expect(parser, TOKEN_COLON)) {
    procedure->export_name = parse_text(parser);
  } else {
    return false;
  }
  return true;
}

static bool ends_in_array_of_const(Parser *parser, const Signature *signature) {
  const VariableList *parameters = &signature->parameters;
  const Type *last = parameters->count >= 2 ? parameters->items[parameters->count - 2]->type : NULL;
  return last && is_open_array(last) &&
         last->array.element == system_symbol(parser, "TVarRec")->type;
}

void settle_linkage(Parser *parser, Procedure *procedure) {
  Signature *signature = &procedure->signature;
  signature->follows_c |= procedure->export_name != NULL;
  if (signature->follows_c && procedure->symbol && ends_in_array_of_const(parser, signature)) {
    signature->parameters.count -= 2;
    signature->is_variadic = true;
  }
  signature->fixed_count = signature->is_variadic ? signature->parameters.count : 0;
  if (signature->is_variadic && !procedure->symbol)
    error(parser, procedure->span, "only an external routine can take varargs");
  if (procedure->export_name && procedure->depth > 2)
    error(parser, procedure->span, "a nested routine cannot be exported");
  if (signature->follows_c)
    settle_modes(parser, signature);
}

// variable-linkage = [ "cvar" ";" ] [ external ";" ]
void parse_variable_linkage(Parser *parser, Variable *variable) {
  if (accept_directive(parser, "cvar"))
    end_declaration(parser);
  if (!accept_directive(parser, "external"))
    return;
  variable->storage = STORAGE_EXTERNAL;
  variable->symbol = parse_external(parser, variable->name);
  end_declaration(parser);
}

// exports = "exports" name linker-name { "," name linker-name } ";"
void parse_exports(Parser *parser) {
  do {
    const Symbol *symbol = parse_symbol(parser);
    Span span = parser->previous.span;
    const char *name = parse_linker_name(parser, symbol->spelling);
    Procedure *procedure = symbol->kind == SYMBOL_ROUTINE ? symbol->routine.procedure : NULL;
    if (procedure && !procedure->symbol && procedure->depth == 2 && !procedure->export_name &&
        procedure->signature.follows_c)
      procedure->export_name = name;
    else if (procedure && !procedure->signature.is_variadic && procedure->depth == 2)
      c_entry_to(parser, procedure)->export_name = name;
    else if (symbol->kind != SYMBOL_ERROR)
      error(parser, span, "only a routine of the outermost level can be exported");
  } while (accept(parser, TOKEN_COMMA));
  end_declaration(parser);
}
