// The built-in routines that leave a loop, a routine or the program.
#include "frontend/pascal/builtins/handlers.h"
#include "frontend/pascal/check/call.h"
#include "frontend/pascal/objects/class.h"
#include "frontend/pascal/objects/exception.h"
#include "frontend/pascal/syntax/routine.h"

#include <string.h>

Expr *check_exit(Call *call) {
  Variable *result = call->builder->procedure->result;
  if (call->arguments.count && !result)
    return error(call->parser, call->span, "only a function can give 'exit' a value");
  if (call->arguments.count)
    emit_assignment(call, make_variable(call->builder, call->builder->procedure->span, result),
                    value_at(call, 0));
  block_add(call->builder, call->block, new_stmt(call->builder, STMT_RETURN, call->span));
  return NULL;
}

Expr *check_loop_jump(Call *call) {
  if ((!call->parser->body || !call->parser->body->loop_depth) && !call->parser->is_unbalanced)
    return error(call->parser, call->span, "'%s' can only stand in a loop", call->name);
  block_add(call->builder, call->block,
            new_stmt(call->builder, (StmtKind)call->variant, call->span));
  return NULL;
}

static Expr *raise_unless(Call *call, Expr *condition, Procedure *raises, Expr *message) {
  Parser *parser = call->parser;
  Position position = source_position(&call->builder->program->sources, call->span.start);
  const char *file = source_name(position.file->path);
  Expr *arguments[] = {message ? message : string_constant(parser, call->span, "", 0),
                       string_constant(parser, call->span, file, (int64_t)strlen(file)),
                       int64_constant(call, position.line)};
  Expr *failure = call_procedure(parser, call->span, raises, NULL,
                                 (ExprList){arguments, COUNT_OF(arguments), COUNT_OF(arguments)});
  block_add(call->builder, call->block,
            make_if(call->builder, call->span, make_not(call->builder, call->span, condition),
                    as_statement(parser, failure), NULL));
  return NULL;
}

Expr *check_assert(Call *call) {
  Parser *parser = call->parser;
  Expr *condition = need_boolean(parser, value_at(call, 0), role_of(call, 0));
  Expr *message = call->arguments.count == 1
                      ? NULL
                      : convert(parser, value_at(call, 1), call->builder->types->string, (Span){0});
  if (!has_feature(parser, FEATURE_ASSERTIONS) || is_error(condition))
    return NULL;
  Procedure *raises = sysutils_routine(parser, "nest_fail_assertion");
  if (raises)
    return raise_unless(call, condition, raises, message);

  block_add(call->builder, call->block,
            require_always(&parser->builder, call->span, condition, NEST_ERROR_ASSERTION,
                           arena_format(call->builder->arena, "the assertion '%s' failed%s",
                                        quote(parser, condition), message ? ": " SHOW : ""),
                           message));
  return NULL;
}

Expr *check_fail(Call *call) {
  const Method *method = call->parser->body ? call->parser->body->method : NULL;
  if (!method || method->word != TOKEN_CONSTRUCTOR || method->owner->kind != KIND_OBJECT)
    return error(
        call->parser, call->span,
        "'fail' can stand only in the constructor of an object; a class raises an exception");
  Expr *result = make_variable(call->builder, call->span, method->procedure->result);
  emit_assignment(call, result, make_zero(call->builder, call->span, result->type));
  block_add(call->builder, call->block, new_stmt(call->builder, STMT_RETURN, call->span));
  return NULL;
}
