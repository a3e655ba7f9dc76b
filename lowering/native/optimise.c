#include "lowering/native/native.h"

#include <llvm-c/BitReader.h>
#include <llvm-c/Core.h>
#include <llvm-c/Linker.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <string.h>

static unsigned kind_of(const char *attribute) {
  return LLVMGetEnumAttributeKindForName(attribute, strlen(attribute));
}

static bool may_be_inlined(LLVMValueRef function) {
  unsigned noinline = kind_of("noinline");
  for (LLVMUseRef use = function ? LLVMGetFirstUse(function) : NULL; use; use = LLVMGetNextUse(use))
    if (LLVMIsACallInst(LLVMGetUser(use)) &&
        !LLVMGetCallSiteEnumAttribute(LLVMGetUser(use),
                                      (LLVMAttributeIndex)LLVMAttributeFunctionIndex, noinline))
      return true;
  return false;
}

// Without its name a function is linked in only for the sake of another, so the optimiser spends
// no time on one that it may not inline anyway.
static void offer(LLVMModuleRef module, LLVMValueRef function) {
  size_t length = 0;
  const char *name = LLVMGetValueName2(function, &length);
  bool is_wanted = may_be_inlined(LLVMGetNamedFunctionWithLength(module, name, length));
  LLVMSetLinkage(function, is_wanted ? LLVMAvailableExternallyLinkage : LLVMPrivateLinkage);
  if (!is_wanted)
    LLVMSetValueName2(function, "", 0);
}

// The runtime's fast paths are there to be inlined. A call that remains goes to the library's copy.
static char *absorb_runtime(const Plan *plan, LLVMModuleRef module) {
  const char *path = plan->options->inline_runtime;
  LLVMMemoryBufferRef buffer = NULL;
  LLVMModuleRef runtime = NULL;
  char *error = NULL;
  if (LLVMCreateMemoryBufferWithContentsOfFile(path, &buffer, &error))
    return take_message(path, error);
  if (LLVMGetBitcodeModuleInContext2(LLVMGetModuleContext(module), buffer, &runtime))
    return take_message(path, LLVMCreateMessage("not valid bitcode"));
  for (LLVMValueRef function = LLVMGetFirstFunction(runtime); function;
       function = LLVMGetNextFunction(function))
    if (!LLVMIsDeclaration(function) && LLVMGetLinkage(function) == LLVMExternalLinkage)
      offer(module, function);
  LLVMSetTarget(runtime, LLVMGetTarget(module));
  return LLVMLinkModules2(module, runtime)
             ? take_message(path, LLVMCreateMessage("cannot be linked"))
             : NULL;
}

// That the runtime does not call back lets LLVM keep the program's variables in registers. It does
// call the routines that release an array's elements or a record, but those name no variable.
// Linking drops this attribute, so it is given afterwards.
static void promise_no_callbacks(LLVMModuleRef module) {
  static const char *const attributes[] = {"nocallback", "nosync"};
  for (LLVMValueRef function = LLVMGetFirstFunction(module); function;
       function = LLVMGetNextFunction(function)) {
    size_t length = 0;
    const char *name = LLVMGetValueName2(function, &length);
    if (strncmp(name, "nest_", strlen("nest_")) != 0 || strchr(name, '.') ||
        !strncmp(name, "nest_start", strlen("nest_start")))
      continue;
    for (int i = 0; i < COUNT_OF(attributes); i++)
      LLVMAddAttributeAtIndex(
          function, (LLVMAttributeIndex)LLVMAttributeFunctionIndex,
          LLVMCreateEnumAttribute(LLVMGetModuleContext(module), kind_of(attributes[i]), 0));
  }
}

#define COMBINE "instcombine<no-verify-fixpoint>"

// For a large program: each of the passes that matter, about once. LLVM's own pipeline goes
// through a function again in every caller that inlines it. See machine.c for argpromotion.
static const char quick_pipeline[] =
    "function(sroa,early-cse,simplifycfg),ipsccp<no-func-spec>,globalopt,deadargelim,"
    "require<globals-aa>,function(invalidate<aa>),require<profile-summary>,"
    "cgscc(devirt<2>(inline,function-attrs,"
    "function(sroa,early-cse<memssa>," COMBINE ",simplifycfg<switch-range-to-icmp>))),"
    "globalopt,globaldce,elim-avail-extern,recompute-globalsaa,"
    "function(jump-threading,correlated-propagation,constraint-elimination,simplifycfg,"
    "loop-mssa(licm<no-allowspeculation>,loop-rotate,licm,simple-loop-unswitch),"
    "loop(loop-idiom,indvars,loop-deletion,loop-unroll-full),sroa,gvn," COMBINE
    ",memcpyopt,dse,adce,"
    "simplifycfg<forward-switch-cond;switch-to-lookup;no-keep-loops;hoist-common-insts;sink-common-"
    "insts>,"
    "loop-mssa(loop-rotate,licm),loop-vectorize,loop-load-elim,instsimplify,div-rem-pairs,"
    "simplifycfg)";

// A procedure that is inlined in itself gets a version for each procedure that is passed to it only
// if that inlining comes first. Otherwise it is better done last.
static bool must_unroll_first(const Plan *plan) {
  int values = 0;
  bool takes_routine = false;
  FOR_EACH (facts, plan->reachable) {
    values += (*facts)->is_value;
    FOR_EACH (parameter, (*facts)->procedure->signature.parameters)
      takes_routine |= (*parameter)->type->kind == TYPE_ROUTINE &&
                       (is_unrolled(plan, *facts) || (*facts)->base_cases);
  }
  return takes_routine && values > 1;
}

static const char *pipeline_for(const Plan *plan) {
  static const char *const pipelines[][2] = {{"default<O2>", "always-inline,default<O2>"},
                                             {"default<O3>", "always-inline,default<O3>"}};
  int level = plan->options->optimisation;
  if (level == 1 || (level == 2 && plan->is_large))
    return quick_pipeline;
  return pipelines[level - 2][must_unroll_first(plan)];
}

char *optimise(const Plan *plan, LLVMTargetMachineRef machine, LLVMModuleRef module) {
  // The heap's report names the line of each allocation, so those stay calls.
  char *message = plan->options->heap_report ? NULL : absorb_runtime(plan, module);
  if (message)
    return message;
  if (!plan->runtime_calls_back && !plan->options->heap_report)
    promise_no_callbacks(module);
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMPassBuilderOptionsSetSLPVectorization(options, true);
  LLVMErrorRef error = LLVMRunPasses(module, pipeline_for(plan), machine, options);
  LLVMDisposePassBuilderOptions(options);
  if (!error)
    return NULL;
  char *text = LLVMGetErrorMessage(error);
  message = take_message("cannot optimise", LLVMCreateMessage(text));
  LLVMDisposeErrorMessage(text);
  return message;
}
