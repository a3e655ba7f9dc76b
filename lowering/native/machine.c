#include "lowering/native/native.h"

#include <llvm-c/BitWriter.h>
#include <llvm-c/Core.h>
#include <llvm-c/Support.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Beyond this much static data, 32-bit addresses no longer reach all of it.
#define SMALL_DATA_LIMIT ((int64_t)1 << 30)

void start_llvm(const Plan *plan) {
  if (plan->program->target == TARGET_X86_64) {
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86Target();
    LLVMInitializeX86TargetMC();
    LLVMInitializeX86AsmPrinter();
    LLVMInitializeX86AsmParser(); // for the x87 instructions in the runtime's fast paths
  } else {
    LLVMInitializeAArch64TargetInfo();
    LLVMInitializeAArch64Target();
    LLVMInitializeAArch64TargetMC();
    LLVMInitializeAArch64AsmPrinter();
  }
  // The C API has no other way to these settings.
  static const char *const settings[] = {
      "nestc",
      "-x86-cmov-converter=false",  // branches lose on the unpredictable data that programs have
      "-unroll-threshold=350",      // loops over a table of moves unroll in spite of their checks
      "-min-jump-table-entries=13", // up to there, a few tests are quicker than an indirect jump
      "-force-specialization",      // a procedure gets a version for each procedure passed to it
      "-slp-vectorize-hor=false", // gathering a sum's terms into a vector costs more than it saves
      "-funcspec-for-literal-constant=false",
      "-enable-epilogue-vectorization=false", // a second vector loop for the last few rounds
      // A short loop that straddles two cache lines can take twice as long.
      "-x86-experimental-pref-innermost-loop-alignment=5",
  };
  const char *arguments[COUNT_OF(settings) + 3];
  int count = COUNT_OF(settings);
  memcpy((void *)arguments, (const void *)settings, sizeof settings);
  // In LLVM 22 it hands a recursive call the old value of a var parameter that has changed.
  if (plan->options->optimisation == 3)
    arguments[count++] = "-opt-disable=argpromotion";
  // Each of these saves some 3% of a build.
  if (!plan->options->debug_info) // it would track values although there is no variable to describe
    arguments[count++] = "-experimental-debug-variable-locations=false";
  if (plan->is_large) // the processor reorders instructions anyway
    arguments[count++] = "-enable-misched=false";
  LLVMParseCommandLineOptions(count, arguments, NULL);
}

static LLVMCodeModel code_model(const Plan *plan) {
  int64_t total = 0;
  FOR_EACH (variable, plan->program->variables)
    if (variable_plan(plan, *variable)->home == HOME_STATIC && total <= SMALL_DATA_LIMIT)
      total += (*variable)->type->size;
  if (total <= SMALL_DATA_LIMIT)
    return LLVMCodeModelSmall;
  return plan->program->target == TARGET_X86_64 ? LLVMCodeModelMedium : LLVMCodeModelLarge;
}

LLVMTargetMachineRef create_machine(const Plan *plan, int level) {
  static const LLVMCodeGenOptLevel levels[] = {LLVMCodeGenLevelNone, LLVMCodeGenLevelLess,
                                               LLVMCodeGenLevelDefault, LLVMCodeGenLevelAggressive};
  bool x86 = plan->program->target == TARGET_X86_64;
  char *cpu = plan->options->host_cpu ? LLVMGetHostCPUName() : NULL;
  char *features = plan->options->host_cpu ? LLVMGetHostCPUFeatures() : NULL;
  LLVMTargetMachineRef machine = LLVMCreateTargetMachine(
      LLVMGetTargetFromName(x86 ? "x86-64" : "aarch64"),
      x86 ? "x86_64-unknown-linux-gnu" : "aarch64-unknown-linux-gnu", cpu ? cpu : "generic",
      features ? features : "", levels[level],
      plan->program->is_library ? LLVMRelocPIC : LLVMRelocStatic, code_model(plan));
  LLVMDisposeMessage(cpu);
  LLVMDisposeMessage(features);
  return machine;
}

LLVMModuleRef create_module(const Plan *plan, LLVMTargetMachineRef machine) {
  const char *path = plan->program->sources.files.items[0]->path;
  LLVMModuleRef module =
      LLVMModuleCreateWithNameInContext(plan->program->main->name, LLVMContextCreate());
  LLVMSetSourceFileName(module, path, strlen(path));
  char *triple = LLVMGetTargetMachineTriple(machine);
  LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(machine);
  LLVMSetTarget(module, triple);
  LLVMSetModuleDataLayout(module, layout);
  LLVMDisposeTargetData(layout);
  LLVMDisposeMessage(triple);
  return module;
}

char *take_message(const char *what, char *llvm_message) {
  char *message = NULL;
  if (asprintf(&message, "%s: %s", what, llvm_message) < 0)
    abort();
  LLVMDisposeMessage(llvm_message);
  return message;
}

static Piece copy_of(const char *bytes, size_t size) {
  char *copy = malloc(size + 1);
  if (!copy)
    abort();
  return (Piece){memcpy(copy, bytes, size), size};
}

char *emit_module(const Plan *plan, LLVMTargetMachineRef machine, LLVMModuleRef module,
                  Piece *piece) {
  OutputKind kind = plan->options->output;
  if (kind == OUTPUT_IR) {
    char *text = LLVMPrintModuleToString(module);
    *piece = copy_of(text, strlen(text));
    LLVMDisposeMessage(text);
    return NULL;
  }
  LLVMMemoryBufferRef buffer = NULL;
  char *error = NULL;
  LLVMSetTargetMachineAsmVerbosity(machine, kind == OUTPUT_ASSEMBLY);
  if (kind == OUTPUT_BITCODE)
    buffer = LLVMWriteBitcodeToMemoryBuffer(module);
  else if (LLVMTargetMachineEmitToMemoryBuffer(
               machine, module, kind == OUTPUT_OBJECT ? LLVMObjectFile : LLVMAssemblyFile, &error,
               &buffer))
    return take_message("cannot generate code", error);
  *piece = copy_of(LLVMGetBufferStart(buffer), LLVMGetBufferSize(buffer));
  LLVMDisposeMemoryBuffer(buffer);
  return NULL;
}
