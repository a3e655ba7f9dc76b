// The operators `is` and `as`.
#include "frontend/pascal/builtins/builtin.h"
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/syntax/expression.h"

static Expr *as_object(Parser *parser, Expr *value) {
  return make_convert(&parser->builder, copy_of(parser, value), root_class(parser)->type);
}

Expr *is_instance(Parser *parser, Span span, Expr *value, Expr *reference) {
  Builder *builder = &parser->builder;
  Type *table = objects_of(parser)->head_pointer;
  Expr *arguments[] = {make_convert(builder, table_of(parser, copy_of(parser, value)), table),
                       make_convert(builder, reference, table), NULL};
  Expr *inherits = call_runtime(parser, span, "nest_inherits", false, arguments);
  return make_binary(builder, span, OP_AND_THEN, is_assigned(parser, span, copy_of(parser, value)),
                     inherits);
}

static Expr *checked_cast(Parser *parser, Span span, Stmt *block, Expr *value, Expr *holds,
                          Type *type) {
  Builder *builder = &parser->builder;
  Expr *is_nil = make_not(builder, span, is_assigned(parser, span, copy_of(parser, value)));
  Expr *name =
      convert(parser, head_field(parser, table_of(parser, copy_of(parser, value)), HEAD_NAME),
              builder->types->string, (Span){0});
  block_add(
      builder, block,
      require_always(builder, span, make_binary(builder, span, OP_OR_ELSE, is_nil, holds),
                     NEST_ERROR_CAST,
                     arena_format(builder->arena, "%s is a " SHOW ", which cannot be cast to %s",
                                  quote(parser, value), type_name(parser, type)),
                     name));
  return make_convert(builder, value, type);
}

// class-test = expression ( "is" | "as" ) ( interface-name | class-reference )
Expr *parse_class_test(Parser *parser, Token sign, Expr *value) {
  Builder *builder = &parser->builder;
  Symbol *symbol = parse_symbol(parser);
  const ClassInfo *class = symbol->kind == SYMBOL_TYPE && symbol->type
                               ? class_of_kind(symbol->type, KIND_INTERFACE)
                               : NULL;
  Expr *reference = class ? NULL : parse_designator(parser, symbol, NULL, false);
  Span span = span_from(parser, value->span);
  const char *word = token_spelling(sign.kind);
  if (!is_object_reference(value->type))
    return wrong_type(parser, value, arena_format(builder->arena, "what precedes '%s'", word),
                      "an object or an interface");
  if (reference && !(class = referenced_class(reference->type)))
    return wrong_type(parser, reference, arena_format(builder->arena, "what follows '%s'", word),
                      "a class or an interface");
  Stmt *block = make_block(builder, span);
  value = hold_value(builder, block, value);
  Expr *result =
      reference
          ? is_instance(parser, span, value, reference)
          : call_runtime(parser, span, "nest_implements", false,
                         (Expr *[]){as_object(parser, value), guid_of(parser, span, class), NULL});
  if (sign.kind == TOKEN_AS)
    result = checked_cast(parser, span, block, value, result, class->type);
  return with_span(make_sequence(builder, block, result), span);
}
