// Calls, and procedures as values.
#include "lowering/access/access.h"
#include "lowering/ir/convention.h"
#include "lowering/ir/ir.h"

#include <string.h>

// The program's body has the program's name, unless LLVM or the linker may mean something by it.
static const char *function_name(Lowering *lowering, const Procedure *procedure) {
  static const char *const reserved =
      " main display memcpy memmove memset memcmp memchr bcmp strlen llrint llrintf llrintl ";
  const char *path = plan_of(lowering->plan, procedure)->path;
  bool is_taken = !strncmp(path, "llvm.", strlen("llvm."));
  if (!procedure->parent) {
    is_taken |= !strncmp(path, "nest_", strlen("nest_")) ||
                strstr(reserved, MESSAGE(lowering, " %s ", path));
    FOR_EACH (other, lowering->plan->program->procedures) {
      const char *symbol = (*other)->symbol ? (*other)->symbol : (*other)->export_name;
      is_taken |= symbol && !strcmp(symbol, path) && plan_of(lowering->plan, *other)->reachable;
    }
  }
  return is_taken ? MESSAGE(lowering, "program.%s", path) : path;
}

static LLVMValueRef declare_procedure(Lowering *lowering, const ProcedurePlan *plan,
                                      LLVMTypeRef type) {
  const Procedure *procedure = plan->procedure;
  const char *name =
      procedure->export_name
          ? procedure->export_name
          : unique_name(lowering, function_name(lowering, procedure), 'p', procedure->id);
  LLVMValueRef function = LLVMAddFunction(lowering->module, name, type);
  bool is_own = plan->partition == lowering->partition;
  bool is_copy = !is_own && is_copied_for_inlining(lowering->plan, plan, lowering->partition);
  if (is_own || is_copy)
    PUSH(lowering->arena, lowering->undefined_procedures, plan);
  if (!procedure->export_name && (is_copy || !plan->is_shared))
    LLVMSetLinkage(function, LLVMInternalLinkage);
  else if (!procedure->export_name)
    LLVMSetVisibility(function, LLVMHiddenVisibility);
  add_attribute(lowering, function, "nounwind");
  if (lowering->optimises && plan->always_raises) {
    add_attribute(lowering, function, "cold");
    add_attribute(lowering, function, "noinline");
  }
  return function;
}

LLVMValueRef function_for(Lowering *lowering, const Procedure *procedure) {
  LLVMValueRef *function = &lowering->functions[procedure->id];
  if (*function)
    return *function;
  LLVMTypeRef type = convention_of(lowering, procedure)->type;
  if (procedure->body)
    return *function = declare_procedure(lowering, plan_of(lowering->plan, procedure), type);
  if (!procedure->signature.follows_c)
    return *function = runtime_function(lowering, procedure->symbol, type);
  *function = LLVMGetNamedFunction(lowering->module, procedure->symbol);
  return *function =
             *function ? *function : LLVMAddFunction(lowering->module, procedure->symbol, type);
}

LLVMValueRef inlined_version(Lowering *lowering, const Procedure *procedure, const char *suffix) {
  LLVMValueRef function =
      LLVMAddFunction(lowering->module,
                      MESSAGE(lowering, "%s.%s", plan_of(lowering->plan, procedure)->path, suffix),
                      convention_of(lowering, procedure)->type);
  LLVMSetLinkage(function, LLVMInternalLinkage);
  add_attribute(lowering, function, "alwaysinline");
  return function;
}

LLVMValueRef trier_for(Lowering *lowering, const Procedure *procedure) {
  LLVMValueRef *trier = &lowering->triers[procedure->id];
  return *trier = *trier ? *trier : inlined_version(lowering, procedure, "try");
}

LLVMValueRef environment_for(Lowering *lowering, const Procedure *procedure) {
  return plan_of(lowering->plan, procedure)->needs_link ? record_of(lowering, procedure->parent)
                                                        : LLVMConstNull(lowering->pointer);
}

LLVMValueRef lower_routine(Lowering *lowering, const Expr *expr) {
  if (expr->type->routine.kind == ROUTINE_CLOSURE)
    return new_closure(lowering, function_for(lowering, expr->routine), expr->routine);
  LLVMValueRef value = constant_value(lowering, expr);
  if (expr->type->routine.kind == ROUTINE_PLAIN)
    return value;
  return LLVMBuildInsertValue(lowering->builder, value, environment_for(lowering, expr->routine), 1,
                              "");
}

// ---- Arguments ----

// The callee only borrows a counted argument, which must outlive whatever the callee changes.
static LLVMValueRef lower_lasting(Lowering *lowering, Expr *argument) {
  const Variable *variable = root_variable(argument);
  bool lasts =
      variable &&
      (is_private(lowering->plan, variable) ||
       (variable_plan(lowering->plan, variable)->borrowed && !lives_in_memory(variable->type)));
  return lasts || argument->is_lent ? lower_value(lowering, argument)
                                    : lower_kept(lowering, argument);
}

static LLVMValueRef lower_by_address(Lowering *lowering, Expr *argument, const Variable *parameter,
                                     bool effects_follow) {
  if (takes_place(parameter))
    return lower_target(lowering, argument).address;
  bool is_whole = lives_in_memory(argument->type) &&
                  (!has_dope_vector(parameter->type) || argument->type->kind == TYPE_ARRAY);
  return (effects_follow && parameter->mode == PASS_VALUE && is_whole
              ? lower_snapshot
              : lower_place)(lowering, argument)
      .address;
}

static void lower_argument(Lowering *lowering, const Convention *convention, int position,
                           Expr *argument, bool effects_follow, LLVMValueRef *arguments) {
  const Variable *parameter = convention->signature->parameters.items[position];
  const Travel *travel = &convention->parameters[position];
  LLVMValueRef *parts = &arguments[travel->position];
  switch (travel->kind) {
  case TRAVEL_CHARS: {
    Chars chars = lower_chars(lowering, argument, effects_follow);
    parts[0] = chars.start;
    parts[1] = chars.length;
    break;
  }
  case TRAVEL_PAIR: {
    bool is_direct = argument->kind == EXPR_ROUTINE;
    LLVMValueRef pair = is_direct ? NULL : lower_value(lowering, argument);
    parts[0] = pair ? LLVMBuildExtractValue(lowering->builder, pair, 0, "code")
                    : function_for(lowering, argument->routine);
    parts[1] = pair ? LLVMBuildExtractValue(lowering->builder, pair, 1, "environment")
                    : environment_for(lowering, argument->routine);
    break;
  }
  case TRAVEL_REGISTERS:
    split_record(lowering, travel, lower_place(lowering, argument), parts);
    break;
  case TRAVEL_STACK:
  case TRAVEL_COPY: {
    Place original = lower_place(lowering, argument);
    Place copy = new_scratch(lowering, argument->type);
    initialise_copy(lowering, copy, original);
    *parts = copy.address;
    break;
  }
  case TRAVEL_ADDRESS:
    *parts = lower_by_address(lowering, argument, parameter, effects_follow);
    break;
  case TRAVEL_STORED:
    *parts = to_stored(lowering, lower_value(lowering, argument), parameter->type);
    break;
  case TRAVEL_VALUE:
    *parts = (argument->type->counted && (effects_follow || !convention->is_external)
                  ? lower_lasting
                  : lower_value)(lowering, argument);
    if (argument->type->kind == TYPE_POINTER &&
        (convention->is_external || convention->signature->follows_c))
      *parts = untagged(lowering, *parts);
  }
}

// ---- Calls ----

static LLVMValueRef code_of_value(Lowering *lowering, const Expr *call, LLVMValueRef value,
                                  LLVMValueRef *environment) {
  LLVMBuilderRef builder = lowering->builder;
  RoutineKind kind = call->call.value->type->routine.kind;
  if (kind == ROUTINE_NESTED) {
    *environment = LLVMBuildExtractValue(builder, value, 1, "environment");
    value = LLVMBuildExtractValue(builder, value, 0, "code");
  }
  if (has_check(call->checks, CHECK_NIL))
    require(lowering, LLVMBuildIsNotNull(builder, value, ""),
            (Failure){NEST_ERROR_ACCESS, call->span,
                      MESSAGE(lowering, "%s is nil, so it cannot be called",
                              source_text(lowering, call->call.value->span))});
  return kind == ROUTINE_CLOSURE ? open_closure(lowering, value, environment) : value;
}

static void check_file_operation(Lowering *lowering, const Expr *call) {
  Type *word = lowering->types->uint16;
  LLVMValueRef error = external_variable(lowering, "nest_io_error", value_type(lowering, word));
  require(lowering,
          LLVMBuildIsNull(lowering->builder,
                          load(lowering, (Place){error, word, word->alignment, NULL}), "succeeded"),
          (Failure){NEST_ERROR_PENDING_IO, call->span, ""});
}

static LLVMValueRef take_result(Lowering *lowering, const Convention *convention,
                                LLVMValueRef returned) {
  LLVMValueRef parts[2] = {returned};
  int count = (convention->result.kind == TRAVEL_ADDRESS ? 0 : convention->result.count) +
              convention->may_unwind;
  for (int i = 0; count == 2 && i < count; i++)
    parts[i] = LLVMBuildExtractValue(lowering->builder, returned, (unsigned)i, "");
  if (convention->may_unwind)
    branch_if_unwinding(lowering, named(lowering, parts[count - 1], "unwinding"));
  if (convention->result.kind == TRAVEL_STORED)
    return from_stored(lowering, parts[0], convention->signature->result);
  return convention->result.kind == TRAVEL_REGISTERS
             ? join_record(lowering, &convention->result, parts)
             : parts[0];
}

typedef struct {
  const Convention *convention;
  LLVMValueRef *arguments;
  unsigned count;
} Invocation;

// `callee` is null if the code is only known at run time.
static LLVMValueRef invoke(Lowering *lowering, Invocation invocation, const Procedure *callee,
                           LLVMValueRef code) {
  bool calls_itself = callee && callee == lowering->frame.procedure;
  const ProcedurePlan *facts = callee ? plan_of(lowering->plan, callee) : NULL;
  LLVMValueRef inlined = calls_itself ? lowering->frame.inner_copy : NULL;
  if (!inlined && facts && facts->base_cases && lowering->frame.plan &&
      recurs_with(lowering->plan, lowering->frame.plan, facts))
    inlined = trier_for(lowering, callee);
  code = inlined ? inlined : code;
  LLVMValueRef returned = LLVMBuildCall2(lowering->builder, invocation.convention->type, code,
                                         invocation.arguments, invocation.count, "");
  describe_convention(lowering, invocation.convention, returned);
  if (calls_itself && lowering->optimises && !inlined)
    add_call_attribute(lowering, returned, "noinline");
  else if (callee && !calls_itself && !inlined)
    limit_inlining(lowering, returned, callee->body ? facts : NULL);
  keep_line(lowering, returned);
  return returned;
}

// Each candidate is tested for and called directly, so that it can be inlined.
static LLVMValueRef invoke_candidates(Lowering *lowering, Invocation invocation,
                                      Procedure **candidates, LLVMValueRef code) {
  while (*candidates && !plan_of(lowering->plan, *candidates)->is_value)
    candidates++;
  if (!*candidates)
    return invoke(lowering, invocation, NULL, code);
  LLVMBuilderRef builder = lowering->builder;
  LLVMValueRef function = function_for(lowering, *candidates);
  LLVMBasicBlockRef ways[] = {new_block(lowering, "candidate"), new_block(lowering, "other")};
  LLVMBasicBlockRef end = new_block(lowering, "called");
  LLVMBuildCondBr(builder, LLVMBuildICmp(builder, LLVMIntEQ, code, function, ""), ways[0], ways[1]);
  LLVMValueRef results[2];
  for (int i = 0; i < 2; i++) {
    start_block(lowering, ways[i]);
    results[i] = i == 0 ? invoke(lowering, invocation, *candidates, function)
                        : invoke_candidates(lowering, invocation, candidates + 1, code);
    ways[i] = LLVMGetInsertBlock(builder);
    LLVMBuildBr(builder, end);
  }
  start_block(lowering, end);
  if (LLVMGetTypeKind(LLVMTypeOf(results[0])) == LLVMVoidTypeKind)
    return results[0];
  LLVMValueRef result = LLVMBuildPhi(builder, LLVMTypeOf(results[0]), "");
  LLVMAddIncoming(result, results, ways, 2);
  return result;
}

LLVMValueRef lower_call(Lowering *lowering, Expr *call) {
  const Procedure *callee = call->call.procedure;
  const Convention *convention = callee ? convention_of(lowering, callee)
                                        : convention_of_values(lowering, call_signature(call));
  int count = call->call.arguments.count;
  LLVMValueRef code =
      callee ? function_for(lowering, callee) : lower_lasting(lowering, call->call.value);
  LLVMValueRef *arguments = NEW_ARRAY(lowering->arena, LLVMValueRef, 2 * count + 2);
  int last = last_with_effects(&call->call.arguments);
  for (int i = 0; i < count; i++)
    lower_argument(lowering, convention, i, call->call.arguments.items[i], i < last, arguments);
  bool has_address = convention->result.kind == TRAVEL_ADDRESS;
  if (has_address)
    arguments[0] = new_scratch(lowering, call->type).address;
  LLVMValueRef environment = callee && convention->has_link ? environment_for(lowering, callee)
                                                            : LLVMConstNull(lowering->pointer);
  code = callee ? code : code_of_value(lowering, call, code, &environment);
  if (convention->has_link)
    arguments[has_address] = environment;

  if (call->span.start)
    set_location(lowering, call->span.start);
  unsigned total = count ? convention->parameters[count - 1].position +
                               (unsigned)convention->parameters[count - 1].count
                         : (unsigned)(has_address + convention->has_link);
  Invocation invocation = {convention, arguments, total};
  LLVMValueRef returned =
      call->call.candidates && lowering->optimises && lowering->plan->partition_count == 1
          ? invoke_candidates(lowering, invocation, call->call.candidates, code)
          : invoke(lowering, invocation, callee, code);
  returned = take_result(lowering, convention, returned);
  if (has_check(call->checks, CHECK_IO) && callee && callee->in_library)
    check_file_operation(lowering, call);
  return has_address ? arguments[0] : returned;
}
