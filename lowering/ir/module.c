#include "lowering/ir/module.h"

#include "frontend/base/maps.h"
#include "lowering/ir/ir.h"

static void release_if_lasting(Lowering *lowering, const Variable *variable) {
  const VariablePlan *facts = variable_plan(lowering->plan, variable);
  const ProcedurePlan *owner = plan_of(lowering->plan, variable->owner);
  if (!variable->type->counted || variable->storage == STORAGE_EXTERNAL ||
      holds_address(lowering->plan, variable))
    return;
  if (facts->home == HOME_STATIC)
    empty_place(lowering, variable_place(lowering, variable));
  else if (facts->home == HOME_RECORD && owner->record_home == FRAMES_STATIC &&
           variable->storage == STORAGE_LOCAL && !variable->is_scoped && !variable->is_temporary)
    empty_place(lowering, (Place){slot_address(lowering, owner, static_record(lowering, owner),
                                               &owner->slots.items[facts->slot]),
                                  variable->type, 1, NULL});
}

// What static variables hold at the end is released only if that can be seen.
static LLVMValueRef define_finish(Lowering *lowering) {
  const Plan *plan = lowering->plan;
  Procedure *finish = plan->program->finish;
  if (!plan->options->heap_report && !plan->releases_run_code)
    return finish ? function_for(lowering, finish) : LLVMConstNull(lowering->pointer);
  LLVMValueRef function = LLVMAddFunction(lowering->module, "release.statics",
                                          LLVMFunctionType(lowering->none, NULL, 0, false));
  LLVMSetLinkage(function, LLVMInternalLinkage);
  start_function(lowering, function);
  FOR_EACH (variable, plan->program->variables) // the program's own, before its units end
    if (source_position(&plan->program->sources, (*variable)->span.start).file->number == 0)
      release_if_lasting(lowering, *variable);
  if (finish)
    lower_call(lowering,
               &(Expr){.kind = EXPR_CALL, .type = lowering->types->none, .call.procedure = finish});
  FOR_EACH (variable, plan->program->variables)
    if (source_position(&plan->program->sources, (*variable)->span.start).file->number != 0)
      release_if_lasting(lowering, *variable);
  LLVMBuildRetVoid(lowering->builder);
  return function;
}

static void define_start(Lowering *lowering, LLVMValueRef finish) {
  const Program *program = lowering->plan->program;
  const CodeOptions *options = lowering->plan->options;
  LLVMTypeRef type =
      program->is_library
          ? LLVMFunctionType(lowering->none, NULL, 0, false)
          : LLVMFunctionType(lowering->int32, (LLVMTypeRef[]){lowering->int32, lowering->pointer},
                             2, false);
  LLVMValueRef start =
      LLVMAddFunction(lowering->module, program->is_library ? "nest_library_main" : "main", type);
  start_function(lowering, start);
  if (options->heap != NEST_HEAP_FAST || options->heap_report)
    call_runtime_routine(lowering, "nest_choose_heap", lowering->none,
                         VALUES(LLVMConstInt(lowering->int32, options->heap, false),
                                LLVMConstInt(lowering->int32, options->heap_report, false)));
  trace_start(lowering);
  const Text *sites = &lowering->linkage->sites;
  LLVMValueRef table = private_constant(
      lowering,
      LLVMConstStringInContext2(lowering->context, sites->items, (size_t)sites->count, false),
      "checks", 1);
  LLVMValueRef body = function_for(lowering, program->main);
  if (program->is_library) {
    call_runtime_routine(lowering, "nest_start_library", lowering->none,
                         VALUES(body, finish, table));
    LLVMBuildRetVoid(lowering->builder);
    LLVMSetVisibility(start, LLVMHiddenVisibility);
    return;
  }
  call_runtime_routine(lowering, "nest_start", lowering->none,
                       VALUES(named(lowering, LLVMGetParam(start, 0), "argc"),
                              named(lowering, LLVMGetParam(start, 1), "argv"), body, finish, table,
                              int64_value(lowering, (int64_t)options->stack_size)));
  LLVMBuildUnreachable(lowering->builder);
}

Linkage *start_linkage(const Plan *plan) {
  Program *program = plan->program;
  Linkage *linkage = NEW(&program->arena, Linkage);
  linkage->files = NEW_ARRAY(&linkage->arena, int, program->sources.files.count);
  linkage->enumerations = NEW_ARRAY(&linkage->arena, int, program->types.count);
  return linkage;
}

void free_linkage(Linkage *linkage) {
  shfree(linkage->globals);
  arena_free(&linkage->arena);
}

static void define_procedures(Lowering *lowering) {
  FOR_EACH (procedure, lowering->plan->reachable)
    if ((*procedure)->partition == lowering->partition)
      function_for(lowering, (*procedure)->procedure);
  for (int i = 0; i < lowering->undefined_procedures.count; i++) // copies join the list meanwhile
    define_procedure(lowering, lowering->undefined_procedures.items[i]);
  lowering->undefined_procedures.count = 0;
}

void lower_partition(const Plan *plan, int partition, Linkage *linkage, LLVMModuleRef module) {
  Program *program = plan->program;
  Arena arena = {0};
  LLVMContextRef context = LLVMGetModuleContext(module);

  Lowering lowering = {
      .plan = plan,
      .arena = &arena,
      .types = &program->types,
      .linkage = linkage,
      .partition = partition,
      .optimises = partition < plan->optimised_partitions,
      .keeps_names = plan->options->output == OUTPUT_IR || plan->options->output == OUTPUT_BITCODE,
      .context = context,
      .module = module,
      .builder = LLVMCreateBuilderInContext(context),
      .alloca_builder = LLVMCreateBuilderInContext(context),
      .none = LLVMVoidTypeInContext(context),
      .bit = LLVMInt1TypeInContext(context),
      .int8 = LLVMInt8TypeInContext(context),
      .int32 = LLVMInt32TypeInContext(context),
      .int64 = LLVMInt64TypeInContext(context),
      .pointer = LLVMPointerTypeInContext(context, 0),
      .functions = NEW_ARRAY(&arena, LLVMValueRef, program->procedures.count),
      .conventions = NEW_ARRAY(&arena, const Convention *, program->procedures.count),
      .triers = NEW_ARRAY(&arena, LLVMValueRef, program->procedures.count),
      .records = NEW_ARRAY(&arena, RecordType, program->procedures.count),
      .storage = NEW_ARRAY(&arena, LLVMValueRef, program->variables.count),
      .counters = NEW_ARRAY(&arena, LLVMValueRef, program->variables.count),
      .labels = NEW_ARRAY(&arena, LLVMBasicBlockRef, program->label_count),
      .arrays = NEW_ARRAY(&arena, LLVMTypeRef, program->types.count),
      .type_routines = NEW_ARRAY(&arena, TypeRoutines, program->types.count),
  };
  LLVMContextSetDiscardValueNames(context, !lowering.keeps_names);
  start_debug_info(&lowering);
  define_procedures(&lowering);
  bool is_last = partition == plan->partition_count - 1;
  LLVMValueRef finish = is_last ? define_finish(&lowering) : NULL;
  define_destroyers(&lowering);
  define_type_routines(&lowering);
  if (is_last)
    define_start(&lowering, finish);
  finish_debug_info(&lowering);
  hmfree(lowering.constants);
  LLVMDisposeBuilder(lowering.builder);
  LLVMDisposeBuilder(lowering.alloca_builder);
  arena_free(&arena);
}
