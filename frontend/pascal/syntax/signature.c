#include "frontend/pascal/syntax/signature.h"

#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/mode.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/type.h"

#include <string.h>

static Variable *new_parameter(Parser *parser, Token name, Type *type) {
  Symbol *symbol = declare(parser, name, SYMBOL_VARIABLE);
  symbol->variable =
      new_variable(&parser->builder, symbol->spelling, name.span, type, STORAGE_PARAMETER);
  return symbol->variable;
}

static Type *parse_conformant_array(Parser *parser, VariableList *bounds);

// index-specification = name ".." name ":" type-name
static Type *parse_index_specifications(Parser *parser, VariableList *bounds, bool packed) {
  Types *types = parser->builder.types;
  Token names[2] = {expect_name(parser)};
  expect(parser, TOKEN_DOTS);
  names[1] = expect_name(parser);
  expect(parser, TOKEN_COLON);
  Type *index = parse_type_name(parser);
  if (!is_ordinal(index) && index->kind != TYPE_ERROR)
    index =
        error(parser, parser->previous.span, "an array's index must have an ordinal type")->type;
  Variable *pair[2];
  for (int i = 0; i < 2; i++) {
    pair[i] = new_parameter(parser, names[i], index);
    pair[i]->is_bound = true;
    PUSH(parser->builder.arena, *bounds, pair[i]);
  }
  Type *element = types->error;
  if (enter_nesting(parser) && !packed && accept(parser, TOKEN_SEMICOLON)) {
    element = parse_index_specifications(parser, bounds, false);
  } else {
    expect(parser, TOKEN_CLOSE_BRACKET);
    expect(parser, TOKEN_OF);
    bool nests = !packed && (at(parser, TOKEN_ARRAY) || at(parser, TOKEN_PACKED));
    element = nests ? parse_conformant_array(parser, bounds) : parse_type_name(parser);
  }
  leave_nesting(parser, 1);
  if (index->kind == TYPE_ERROR || element->kind == TYPE_ERROR)
    return types->error;
  Type *array = type_doped_array(parser->builder.types, index, element, pair[0], pair[1]);
  array->packed = packed;
  return array;
}

// array-parameter = [ "packed" ] "array" "[" index-specifications "]" "of" ... (ISO 7185 6.6.3.7)
//                 | "array" "of" ( type-name | "const" )
// An open array comes back without its bound, since each parameter needs one of its own.
static Type *parse_conformant_array(Parser *parser, VariableList *bounds) {
  Types *types = parser->builder.types;
  bool packed = accept(parser, TOKEN_PACKED);
  expect(parser, TOKEN_ARRAY);
  if (is_strict(parser) || !accept(parser, TOKEN_OF)) {
    if (expect(parser, TOKEN_OPEN_BRACKET) && at(parser, TOKEN_IDENTIFIER))
      return parse_index_specifications(parser, bounds, packed);
    syntax_error(parser, parser->token.span,
                 "a parameter's type must be a name; declare this array in a type section");
    while (!at(parser, TOKEN_END_OF_FILE) && !at(parser, TOKEN_CLOSE) &&
           !at(parser, TOKEN_SEMICOLON))
      skip_token(parser);
    return types->error;
  }
  Type *element = accept(parser, TOKEN_CONST) ? system_symbol(parser, "TVarRec")->type
                                              : parse_type_name(parser);
  return element->kind == TYPE_ERROR
             ? element
             : type_doped_array(parser->builder.types, types->int64, element, NULL, NULL);
}

static void add_parameter(Parser *parser, Signature *signature, Variable *parameter) {
  Builder *builder = &parser->builder;
  PUSH(builder->arena, signature->parameters, parameter);
  Type *type = parameter->type;
  if (type->kind != TYPE_ARRAY || type->size || type->array.high ||
      type->array.index != builder->types->int64)
    return;
  Variable *high = new_variable(builder, arena_format(builder->arena, "%s.high", parameter->name),
                                parameter->span, builder->types->int64, STORAGE_PARAMETER);
  high->is_bound = true;
  parameter->type =
      type_doped_array(parser->builder.types, type->array.index, type->array.element, NULL, high);
  PUSH(builder->arena, signature->parameters, high);
}

// routine-parameter = ( "procedure" | "function" ) name signature
static void parse_routine_parameter(Parser *parser, Signature *signature) {
  bool is_function = advance(parser).kind == TOKEN_FUNCTION;
  Token name = expect_name(parser);
  Signature own = parse_signature(parser, is_function, false);
  settle_modes(parser, &own);
  Type *type = type_routine(parser->builder.types, own, ROUTINE_NESTED);
  Variable *parameter = new_parameter(parser, name, type);
  VariableNotes *notes = notes_of(parser, parameter);
  notes->is_iso_routine = notes->is_read_only = notes->starts_section = true;
  add_parameter(parser, signature, parameter);
}

typedef struct {
  const char *word;
  PassMode mode;
  bool is_out;
} Mark;

// mode = "var" | "const" | "constref" | "out" | "inout" | "name"
// All but the first two mark a mode only if a name follows them.
static Mark parse_mark(Parser *parser) {
  static const Mark marks[] = {{"out", PASS_REFERENCE, true},
                               {"constref", PASS_CONSTANT, false},
                               {"inout", PASS_COPY_RESTORE, false},
                               {"name", PASS_NAME, false}};
  if (accept(parser, TOKEN_VAR))
    return (Mark){"var", PASS_REFERENCE, false};
  if (accept(parser, TOKEN_CONST)) {
    extension(parser, parser->previous.span, "a const parameter");
    return (Mark){"const", PASS_CONSTANT, false};
  }
  for (int i = 0; i < COUNT_OF(marks); i++)
    if (at_word(parser, marks[i].word) && peek(parser)->kind == TOKEN_IDENTIFIER) {
      extension(parser, advance(parser).span, "this parameter mode");
      return marks[i];
    }
  return (Mark){"", PASS_VALUE, false};
}

static Type *parse_parameter_type(Parser *parser, Mark mark, VariableList *bounds) {
  if ((at(parser, TOKEN_SEMICOLON) || at(parser, TOKEN_CLOSE) || at(parser, TOKEN_CLOSE_BRACKET)) &&
      (mark.mode == PASS_REFERENCE || mark.mode == PASS_CONSTANT) && !is_strict(parser))
    return parser->builder.types->none;
  expect(parser, TOKEN_COLON);
  Span start = parser->token.span;
  bool is_array = at(parser, TOKEN_ARRAY) || at(parser, TOKEN_PACKED);
  Type *type = is_array ? parse_conformant_array(parser, bounds) : parse_type_name(parser);
  bool copies = mark.mode == PASS_VALUE || mark.mode == PASS_COPY_RESTORE;
  if (copies && (type->kind == TYPE_FILE || (type->holds_file && is_strict(parser))))
    return error(parser, start, "a file must be passed to a var parameter")->type;
  if (is_array && mark.mode == PASS_NAME)
    return error(parser, span_from(parser, start),
                 "a name parameter needs a type with fixed bounds")
        ->type;
  return type;
}

// parameter-section = [ mode ] names [ ":" ( type-name | array-parameter ) [ "=" constant ] ]
static void parse_parameter_section(Parser *parser, Signature *signature) {
  Mark mark = parse_mark(parser);
  Tokens names = parse_names(parser);
  VariableList bounds = {0};
  Type *type = parse_parameter_type(parser, mark, &bounds);
  Expr *initial = NULL;
  if (!is_strict(parser) && accept(parser, TOKEN_EQUAL))
    initial = parse_initial_value(parser, type);
  FOR_EACH (name, names) {
    Variable *parameter = new_parameter(parser, *name, type);
    set_mode(parser, parameter, mark.mode);
    parameter->is_out = mark.is_out;
    parameter->initial = initial;
    VariableNotes *notes = notes_of(parser, parameter);
    notes->starts_section = name == names.items;
    notes->is_unmarked = mark.mode == PASS_VALUE;
    notes->is_constref = !strcmp(mark.word, "constref");
    add_parameter(parser, signature, parameter);
  }
  FOR_EACH (bound, bounds)
    add_parameter(parser, signature, *bound);
}

Type *parse_result_type(Parser *parser) {
  Type *type = parse_type_name(parser);
  Span span = parser->previous.span;
  if (type->holds_file)
    return error(parser, span, "a function cannot return a file")->type;
  if (!is_ordinal(type) && type->kind != TYPE_REAL && type->kind != TYPE_POINTER &&
      type->kind != TYPE_ERROR)
    extension(parser, span, "a function to return a structured value");
  return type;
}

// parameters = [ open [ parameter-section { ";" parameter-section } ] close ]
Signature parse_parameters(Parser *parser, TokenKind open, TokenKind close) {
  Signature signature = {.result = parser->builder.types->none};
  Scope *outer = open_scope(parser);
  if (enter_nesting(parser) && accept(parser, open)) {
    if (is_strict(parser) || !at(parser, close))
      do {
        if (at(parser, TOKEN_PROCEDURE) || at(parser, TOKEN_FUNCTION))
          parse_routine_parameter(parser, &signature);
        else
          parse_parameter_section(parser, &signature);
        if (at(parser, TOKEN_COMMA))
          error(parser, parser->token.span, "parameters of different types are separated by ';'");
      } while (accept(parser, TOKEN_SEMICOLON) || accept(parser, TOKEN_COMMA));
    if (!expect(parser, close))
      while (!parser->token.starts_line && !at(parser, TOKEN_END_OF_FILE) && !accept(parser, close))
        skip_token(parser);
  }
  leave_nesting(parser, 1);
  close_scope(parser, outer);
  return signature;
}

void add_self_parameter(Parser *parser, Signature *signature, Variable *self, bool last) {
  VariableList parameters = {0};
  if (!last)
    PUSH(parser->builder.arena, parameters, self);
  FOR_EACH (parameter, signature->parameters)
    PUSH(parser->builder.arena, parameters, *parameter);
  if (last)
    PUSH(parser->builder.arena, parameters, self);
  signature->parameters = parameters;
}

// signature = parameters [ ":" type-name ]
Signature parse_signature(Parser *parser, bool is_function, bool may_be_bare) {
  may_be_bare &= !at(parser, TOKEN_OPEN);
  Signature signature = parse_parameters(parser, TOKEN_OPEN, TOKEN_CLOSE);
  signature.result = is_function ? NULL : signature.result;
  if (is_function && (at(parser, TOKEN_COLON) || !may_be_bare || at(parser, TOKEN_IDENTIFIER))) {
    bool has_type = accept(parser, TOKEN_COLON);
    if (!has_type)
      expected(parser, "':' and the type of the function's result");
    signature.result = has_type || at(parser, TOKEN_IDENTIFIER) ? parse_result_type(parser)
                                                                : parser->builder.types->error;
  } else if (!is_function && at(parser, TOKEN_COLON)) {
    error(parser, advance(parser).span, "a procedure has no result; declare a function");
    parse_type(parser);
  }
  return signature;
}

bool accept_directive(Parser *parser, const char *words) {
  if (!at(parser, TOKEN_IDENTIFIER))
    return false;
  const char *word = parser->token.name->text;
  size_t length = strlen(word);
  for (const char *found = strstr(words, word); found; found = strstr(found + 1, word))
    if ((found == words || found[-1] == ' ') && (found[length] == ' ' || !found[length]))
      return !is_being_declared(parser) && accept(parser, TOKEN_IDENTIFIER);
  return false;
}

bool parse_convention(Parser *parser, Signature *signature) {
  if (is_strict(parser))
    return false;
  if (accept_directive(parser, "cdecl cppdecl mwpascal"))
    return signature->follows_c = true;
  // These make no difference on a 64-bit target.
  return accept_directive(parser, "stdcall register pascal safecall far near");
}

bool at_routine_type(Parser *parser) {
  return at(parser, TOKEN_PROCEDURE) || at(parser, TOKEN_FUNCTION) ||
         (at_word(parser, "reference") && peek(parser)->kind == TOKEN_TO);
}

// routine-type = [ "reference" "to" ] ( "procedure" | "function" ) signature
//                [ "is" "nested" | "of" "object" ] [ [ ";" ] convention ]
Type *parse_routine_type(Parser *parser) {
  RoutineKind kind = ROUTINE_PLAIN;
  extension(parser, parser->token.span, "a procedural type");
  if (accept_word(parser, "reference") && accept(parser, TOKEN_TO))
    kind = ROUTINE_CLOSURE;
  bool is_function = accept(parser, TOKEN_FUNCTION);
  if (!is_function && !accept(parser, TOKEN_PROCEDURE))
    expected(parser, "'procedure' or 'function'");
  Signature signature = parse_signature(parser, is_function, false);
  if (kind == ROUTINE_PLAIN && accept_word(parser, "is")) {
    kind = ROUTINE_NESTED;
    if (!accept_word(parser, "nested"))
      expected(parser, "'nested'");
  }
  bool is_method =
      kind == ROUTINE_PLAIN && accept(parser, TOKEN_OF) && expect(parser, TOKEN_OBJECT);
  parse_convention(parser, is_method ? &(Signature){0} : &signature);
  settle_modes(parser, &signature);
  return is_method ? method_pointer_type(parser, signature)
                   : type_routine(parser->builder.types, signature, kind);
}

void parse_trailing_convention(Parser *parser, Type *type) {
  Signature unused = {0};
  Signature *signature = type->kind == TYPE_ROUTINE ? &type->routine.signature : &unused;
  while (signature_of(type) && parse_convention(parser, signature)) {
    settle_modes(parser, signature);
    end_declaration(parser);
  }
}
