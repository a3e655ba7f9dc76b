// The blocks that are the bodies of routines.
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/check/flow.h"
#include "frontend/pascal/check/mode.h"
#include "frontend/pascal/check/routine_value.h"
#include "frontend/pascal/objects/class.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/routine.h"
#include "frontend/pascal/syntax/signature.h"
#include "frontend/pascal/syntax/statement.h"
#include "frontend/pascal/syntax/unit.h"

void start_body(Parser *parser, Body *body, Procedure *procedure) {
  *body = (Body){.outer = parser->body,
                 .procedure = procedure,
                 .scope = parser->scope,
                 .prologue = make_block(&parser->builder, procedure->span)};
  parser->body = body;
  parser->builder.procedure = procedure;
}

void report_missing_bodies(Parser *parser, const Scope *scope) {
  FOR_EACH (symbol, scope->symbols)
    if ((*symbol)->kind == SYMBOL_ROUTINE && (*symbol)->routine.is_forward) {
      error(parser, (*symbol)->span, "'%s' is declared, but its body never follows",
            (*symbol)->routine.procedure->name);
      (*symbol)->routine.is_forward = false;
    } else if ((*symbol)->kind == SYMBOL_TYPE && (*symbol)->type && class_of((*symbol)->type) &&
               class_of((*symbol)->type)->span.start == (*symbol)->span.start &&
               (*symbol)->span.start) {
      report_missing_bodies(parser, class_of((*symbol)->type)->members);
    }
}

void finish_body(Parser *parser, Stmt *statements) {
  Body *body = parser->body;
  Procedure *procedure = body->procedure;
  block_add(&parser->builder, body->prologue, statements);
  procedure->body = body->prologue;
  procedure->end = parser->previous.span.start;
  if (!parser->quiet_tokens && !parser->is_unbalanced) {
    report_missing_bodies(parser, body->scope);
    check_labels(parser, body->scope);
  }
  if (!procedure->in_library && !parser->pascal->diagnostics.errors)
    check_flow(parser, procedure);
  parser->body = body->outer;
  parser->builder.procedure = procedure->parent ? procedure->parent : procedure;
}

static void name_variable(Parser *parser, Variable *variable, const char *name) {
  Symbol *symbol = add_symbol(parser, parser->scope, name_of(parser, name), SYMBOL_VARIABLE);
  symbol->spelling = name;
  symbol->span = variable->span;
  symbol->variable = variable;
}

static void name_parameters(Parser *parser, Procedure *procedure, const Heading *heading) {
  if (heading->result_name.name)
    name_variable(parser, procedure->result, spelling_of(parser, heading->result_name));
  if (procedure->result && heading->word != TOKEN_CONSTRUCTOR &&
      (has_feature(parser, FEATURE_RESULT) || procedure->is_anonymous ||
       heading->word == TOKEN_OPERATOR))
    name_variable(parser, procedure->result, "Result");
  FOR_EACH (parameter, procedure->signature.parameters)
    name_variable(parser, *parameter, (*parameter)->name);
}

// block = declarations compound-statement
void parse_block(Parser *parser, Procedure *procedure, const Heading *heading,
                 const Method *method) {
  Builder *builder = &parser->builder;
  Scope *outer = open_scope(parser);
  name_parameters(parser, procedure, heading);
  Body body;
  start_body(parser, &body, procedure);
  body.name = heading->word == TOKEN_CONSTRUCTOR ? NULL : heading->name.name;
  body.method = method;
  if (heading->word == TOKEN_CONSTRUCTOR && procedure->result)
    block_add(builder, body.prologue,
              make_assign(builder, procedure->span,
                          make_variable(builder, procedure->span, procedure->result),
                          make_ordinal(builder, procedure->span, builder->types->boolean, true)));
  if (enter_nesting(parser))
    parse_declarations(parser);
  leave_nesting(parser, 1);
  finish_body(parser, parse_body_statements(parser));
  close_scope(parser, outer);
  if (procedure->is_anonymous)
    return;
  if (at(parser, TOKEN_DOT) && !parser->quiet_tokens)
    report_missing_end(parser, &body);
  else
    end_declaration(parser);
}

void set_signature(Parser *parser, Procedure *procedure, Signature signature) {
  if (!signature.result)
    signature.result = error(parser, procedure->span,
                             "the function '%s' needs a result type, after ':'", procedure->name)
                           ->type;
  procedure->signature = signature;
  settle_modes(parser, &procedure->signature);
  Builder inner = builder_for(parser->builder.program, procedure);
  if (signature.result->kind != TYPE_VOID)
    procedure->result =
        new_variable(&inner, "result", procedure->span, signature.result, STORAGE_RESULT);
}

// anonymous-routine = ( "procedure" | "function" ) signature block
Expr *parse_anonymous_routine(Parser *parser) {
  Builder *builder = &parser->builder;
  Token word = advance(parser);
  Procedure *procedure = builder->procedure = new_procedure(builder, "anonymous", word.span);
  procedure->is_anonymous = true;
  procedure->in_library = parser->unit->in_library;
  set_signature(parser, procedure, parse_signature(parser, word.kind == TOKEN_FUNCTION, false));
  parse_block(parser, procedure, &(Heading){word.kind}, NULL);
  return value_of_procedure(parser, span_from(parser, word.span), procedure);
}
