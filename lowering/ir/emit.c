#include "frontend/base/maps.h"
#include "lowering/ir/ir.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

LLVMValueRef int64_value(Lowering *lowering, int64_t value) {
  return LLVMConstInt(lowering->int64, (uint64_t)value, true);
}

LLVMValueRef integer_like(LLVMValueRef model, Ordinal value) {
  uint64_t words[] = {(uint64_t)value, (uint64_t)(value >> 64)};
  return LLVMConstIntOfArbitraryPrecision(LLVMTypeOf(model), COUNT_OF(words), words);
}

LLVMValueRef resize_integer(Lowering *lowering, LLVMValueRef value, LLVMTypeRef type,
                            bool is_signed) {
  // LLVM would rather narrow the operation before an exact truncation than undo the truncation.
  if (LLVMIsATruncInst(value) && (is_signed ? LLVMGetNSW : LLVMGetNUW)(value) &&
      LLVMTypeOf(LLVMGetOperand(value, 0)) == type)
    return LLVMGetOperand(value, 0);
  return LLVMBuildIntCast2(lowering->builder, value, type, is_signed, "");
}

LLVMValueRef byte_offset(Lowering *lowering, LLVMValueRef address, int64_t offset) {
  if (!offset)
    return address;
  return LLVMBuildInBoundsGEP2(lowering->builder, lowering->int8, address,
                               VALUES(int64_value(lowering, offset)), "");
}

LLVMValueRef named(Lowering *lowering, LLVMValueRef value, const char *format, ...) {
  if (!lowering->keeps_names || LLVMIsAConstant(value))
    return value;
  va_list arguments;
  va_start(arguments, format);
  const char *name = arena_vformat(lowering->arena, format, arguments);
  va_end(arguments);
  LLVMSetValueName2(value, name, strlen(name));
  return value;
}

void set_metadata(Lowering *lowering, LLVMValueRef instruction, const char *kind,
                  LLVMValueRef node) {
  LLVMSetMetadata(instruction,
                  LLVMGetMDKindIDInContext(lowering->context, kind, (unsigned)strlen(kind)), node);
}

void set_range(Lowering *lowering, LLVMValueRef loaded, Range range) {
  set_metadata(
      lowering, loaded, "range",
      LLVMMDNodeInContext(lowering->context, VALUES(integer_like(loaded, range.low),
                                                    integer_like(loaded, range.high + 1))));
}

// ---- Blocks ----

LLVMBasicBlockRef new_block(Lowering *lowering, const char *name) {
  return LLVMCreateBasicBlockInContext(lowering->context, name);
}

// Code that cannot be reached goes to a block that is dropped if it stays empty.
static bool is_dead_end(LLVMBasicBlockRef block) {
  return !LLVMGetFirstInstruction(block) && !LLVMGetFirstUse(LLVMBasicBlockAsValue(block)) &&
         LLVMGetPreviousBasicBlock(block);
}

void start_block(Lowering *lowering, LLVMBasicBlockRef block) {
  LLVMBasicBlockRef current = LLVMGetInsertBlock(lowering->builder);
  LLVMInsertExistingBasicBlockAfterInsertBlock(lowering->builder, block);
  if (current == lowering->frame.dead_end && is_dead_end(current))
    LLVMDeleteBasicBlock(current);
  else if (!LLVMGetBasicBlockTerminator(current))
    LLVMBuildBr(lowering->builder, block);
  lowering->frame.dead_end = NULL;
  LLVMPositionBuilderAtEnd(lowering->builder, block);
}

void end_block(Lowering *lowering) {
  LLVMBasicBlockRef block = new_block(lowering, "unreachable");
  start_block(lowering, block);
  lowering->frame.dead_end = block;
}

void jump_to(Lowering *lowering, LLVMBasicBlockRef block) {
  LLVMBasicBlockRef current = LLVMGetInsertBlock(lowering->builder);
  if (current == lowering->frame.dead_end && is_dead_end(current))
    return;
  LLVMBuildBr(lowering->builder, block);
  end_block(lowering);
}

LLVMValueRef merge(Lowering *lowering, LLVMValueRef first, LLVMBasicBlockRef from_first,
                   LLVMValueRef second, LLVMBasicBlockRef from_second) {
  LLVMValueRef phi = LLVMBuildPhi(lowering->builder, LLVMTypeOf(first), "");
  LLVMAddIncoming(phi, (LLVMValueRef[]){first, second},
                  (LLVMBasicBlockRef[]){from_first, from_second}, 2);
  return phi;
}

void mark_unlikely(Lowering *lowering, LLVMValueRef branch, LLVMBasicBlockRef rare) {
  enum { RARE = 1, USUAL = 2000 };
  bool is_first = LLVMGetSuccessor(branch, 0) == rare;
  LLVMMetadataRef weights[] = {
      LLVMMDStringInContext2(lowering->context, "branch_weights", strlen("branch_weights")),
      LLVMValueAsMetadata(LLVMConstInt(lowering->int32, is_first ? RARE : USUAL, false)),
      LLVMValueAsMetadata(LLVMConstInt(lowering->int32, is_first ? USUAL : RARE, false))};
  set_metadata(
      lowering, branch, "prof",
      LLVMMetadataAsValue(lowering->context,
                          LLVMMDNodeInContext2(lowering->context, weights, COUNT_OF(weights))));
}

void leave_loop_plain(Lowering *lowering, LLVMValueRef back_edge) {
  static const char name[] = "llvm.loop.disable_nonforced";
  LLVMMetadataRef text = LLVMMDStringInContext2(lowering->context, name, strlen(name));
  LLVMMetadataRef self =
      LLVMTemporaryMDNode(lowering->context, NULL, 0); // a loop's node holds itself
  LLVMMetadataRef parts[] = {self, LLVMMDNodeInContext2(lowering->context, &text, 1)};
  LLVMValueRef loop = LLVMMetadataAsValue(
      lowering->context, LLVMMDNodeInContext2(lowering->context, parts, COUNT_OF(parts)));
  LLVMMetadataReplaceAllUsesWith(self, LLVMValueAsMetadata(loop));
  set_metadata(lowering, back_edge, "llvm.loop", loop);
}

// All allocas stand together at the start of the function.
LLVMValueRef new_alloca(Lowering *lowering, LLVMTypeRef type, int alignment, const char *name) {
  Frame *frame = &lowering->frame;
  LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(frame->function);
  LLVMPositionBuilder(lowering->alloca_builder, entry,
                      frame->last_alloca ? LLVMGetNextInstruction(frame->last_alloca)
                                         : LLVMGetFirstInstruction(entry));
  LLVMSetCurrentDebugLocation2(lowering->alloca_builder, NULL);
  frame->last_alloca = LLVMBuildAlloca(lowering->alloca_builder, type, name);
  LLVMSetAlignment(frame->last_alloca, (unsigned)alignment);
  return frame->last_alloca;
}

// ---- Calls ----

LLVMAttributeRef attribute(Lowering *lowering, const char *name, uint64_t value) {
  return LLVMCreateEnumAttribute(lowering->context,
                                 LLVMGetEnumAttributeKindForName(name, strlen(name)), value);
}

void add_attribute(Lowering *lowering, LLVMValueRef function, const char *name) {
  LLVMAddAttributeAtIndex(function, (LLVMAttributeIndex)LLVMAttributeFunctionIndex,
                          attribute(lowering, name, 0));
}

void add_string_attribute(Lowering *lowering, LLVMValueRef function, const char *key,
                          const char *value) {
  LLVMAddAttributeAtIndex(function, (LLVMAttributeIndex)LLVMAttributeFunctionIndex,
                          LLVMCreateStringAttribute(lowering->context, key, (unsigned)strlen(key),
                                                    value, (unsigned)strlen(value)));
}

void add_call_attribute(Lowering *lowering, LLVMValueRef call, const char *name) {
  LLVMAddCallSiteAttribute(call, (LLVMAttributeIndex)LLVMAttributeFunctionIndex,
                           attribute(lowering, name, 0));
}

// Inlining costs build time, so it is kept for where it pays. `callee` is null for the runtime's.
LLVMValueRef limit_inlining(Lowering *lowering, LLVMValueRef call, const ProcedurePlan *callee) {
  enum { SMALL = 30, MODEST = 150, HUGE = 600 }; // weights
  enum { LONGEST_CHAIN = 16 };                   // LLVM optimises inlined code anew at each link
  const Frame *frame = &lowering->frame;
  if (!lowering->optimises || !frame->plan)
    return call;
  bool in_loop = frame->loop_depth || frame->plan->labels;
  bool is_warm = in_loop || frame->plan->runs >= MANY_RUNS;
  bool is_large = lowering->plan->is_large;
  bool pays = callee ? !is_large || callee->weight <= (in_loop   ? HUGE
                                                       : is_warm ? MODEST
                                                                 : SMALL)
                     : is_warm && (!is_large || in_loop || frame->plan->weight <= MODEST);
  if (!pays || (callee && callee->height % LONGEST_CHAIN == LONGEST_CHAIN - 1))
    add_call_attribute(lowering, call, "noinline");
  return call;
}

// Two calls that the optimiser merges have no line for a traceback.
LLVMValueRef keep_line(Lowering *lowering, LLVMValueRef call) {
  if (lowering->debug && lowering->optimises)
    add_call_attribute(lowering, call, "nomerge");
  return call;
}

// The runtime is always part of the same file, so its names need no indirection.
static LLVMValueRef linked_in(LLVMValueRef global, const char *name) {
  if (!strncmp(name, "nest_", strlen("nest_")))
    LLVMSetVisibility(global, LLVMHiddenVisibility);
  return global;
}

LLVMValueRef runtime_function(Lowering *lowering, const char *name, LLVMTypeRef type) {
  LLVMValueRef function = LLVMGetNamedFunction(lowering->module, name);
  if (function)
    return function;
  function = linked_in(LLVMAddFunction(lowering->module, name, type), name);
  add_attribute(lowering, function, "nounwind");
  if (!strcmp(name, "nest_halt") || !strcmp(name, "nest_run_error"))
    add_attribute(lowering, function, "noreturn");
  return function;
}

LLVMValueRef call_runtime_routine(Lowering *lowering, const char *name, LLVMTypeRef result,
                                  LLVMValueRef *arguments, int count) {
  LLVMTypeRef types[8];
  for (int i = 0; i < count; i++)
    types[i] = LLVMTypeOf(arguments[i]);
  LLVMTypeRef type = LLVMFunctionType(result, types, (unsigned)count, false);
  LLVMValueRef call =
      LLVMBuildCall2(lowering->builder, type, runtime_function(lowering, name, type), arguments,
                     (unsigned)count, "");
  return keep_line(lowering, limit_inlining(lowering, call, NULL));
}

// An intrinsic with two overloaded types has the second from its last argument.
LLVMValueRef call_intrinsic(Lowering *lowering, const char *name, LLVMTypeRef overload,
                            LLVMValueRef *arguments, int count) {
  LLVMTypeRef types[] = {overload, count ? LLVMTypeOf(arguments[count - 1]) : overload};
  LLVMValueRef function = LLVMGetIntrinsicDeclaration(
      lowering->module, LLVMLookupIntrinsicID(name, strlen(name)), types,
      !overload              ? 0
      : types[0] == types[1] ? 1
                             : 2);
  return LLVMBuildCall2(lowering->builder, LLVMGlobalGetValueType(function), function, arguments,
                        (unsigned)count, "");
}

// ---- Globals ----

// The first module that needs it defines it.
LLVMValueRef new_global(Lowering *lowering, const char *name, LLVMValueRef contents) {
  LLVMValueRef global = LLVMAddGlobal(lowering->module, LLVMTypeOf(contents), name);
  bool is_split = lowering->plan->partition_count > 1;
  if (!is_split || shgeti(lowering->linkage->globals, name) < 0)
    LLVMSetInitializer(global, contents);
  if (!is_split) {
    LLVMSetLinkage(global, LLVMInternalLinkage);
    return global;
  }
  LLVMSetVisibility(global, LLVMHiddenVisibility);
  shput(lowering->linkage->globals, arena_copy(&lowering->linkage->arena, name, strlen(name)),
        true);
  return global;
}

// Within one module LLVM tells equal names apart, but between modules only a number does.
const char *unique_name(Lowering *lowering, const char *name, char kind, int id) {
  return lowering->plan->partition_count > 1 ? MESSAGE(lowering, "%s.%c%d", name, kind, id) : name;
}

LLVMValueRef external_variable(Lowering *lowering, const char *name, LLVMTypeRef type) {
  LLVMValueRef variable = LLVMGetNamedGlobal(lowering->module, name);
  return variable ? variable : linked_in(LLVMAddGlobal(lowering->module, type, name), name);
}

// A variable that generated code keeps for itself.
LLVMValueRef shared_variable(Lowering *lowering, const char *name, LLVMTypeRef type) {
  LLVMValueRef variable = LLVMGetNamedGlobal(lowering->module, name);
  return variable ? variable : new_global(lowering, name, LLVMConstNull(type));
}
