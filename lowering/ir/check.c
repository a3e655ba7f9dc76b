// Run-time checks. A failed one calls the runtime with a number and the offending values. Its
// message and position stand in a table, so that each check adds only a few instructions.
#include "lowering/ir/ir.h"

#include <string.h>

enum { READS_ANY_MEMORY = 0x555 }; // the bit for reading, for each of LLVM's kinds of memory

const char *source_text(Lowering *lowering, Span span) {
  return source_quote(&lowering->plan->program->sources, span);
}

static int add_text(Lowering *lowering, const char *text) {
  int offset = lowering->linkage->sites.count;
  text_append(&lowering->linkage->arena, &lowering->linkage->sites, text, strlen(text) + 1);
  return offset;
}

static int file_offset(Lowering *lowering, const SourceFile *file) {
  int *known = &lowering->linkage->files[file->number];
  if (!*known)
    *known = add_text(lowering, file->path) + 1;
  return *known - 1;
}

static int names_offset(Lowering *lowering, const Type *type) {
  int *known = &lowering->linkage->enumerations[type->ordinal.host->id];
  if (!*known)
    *known =
        add_text(lowering, type->kind == TYPE_BOOLEAN ? "0=false,1=true"
                                                      : enumerator_list(lowering->arena, type)) +
        1;
  return *known - 1;
}

static const char *placeholder(Lowering *lowering, const Type *type) {
  NestShow show = type->kind == TYPE_REAL                       ? NEST_SHOW_REAL
                  : type->kind == TYPE_STRING                   ? NEST_SHOW_STRING
                  : type->kind == TYPE_CHAR                     ? NEST_SHOW_CHAR
                  : type->kind != TYPE_INTEGER                  ? NEST_SHOW_NAME
                  : type->size == 8 && !type->ordinal.is_signed ? NEST_SHOW_UNSIGNED
                                                                : NEST_SHOW_SIGNED;
  return show == NEST_SHOW_NAME ? MESSAGE(lowering, "%c%d;", show, names_offset(lowering, type))
                                : MESSAGE(lowering, "%c", show);
}

static LLVMValueRef as_argument(Lowering *lowering, Shown shown) {
  if (is_ordinal(shown.type))
    return widen(lowering, shown.value, shown.type);
  if (shown.type->kind != TYPE_REAL)
    return shown.value;
  LLVMValueRef real = LLVMBuildFPCast(lowering->builder, shown.value,
                                      LLVMDoubleTypeInContext(lowering->context), "");
  return LLVMBuildBitCast(lowering->builder, real, lowering->int64, "");
}

static LLVMBasicBlockRef branch_to_failure(Lowering *lowering, LLVMValueRef condition,
                                           bool fails_if) {
  settle_real_checks(lowering);
  if (lowering->frame.is_noting) {
    note_failure(lowering, condition, fails_if);
    condition = LLVMConstInt(lowering->bit, !fails_if, false);
  }
  LLVMBasicBlockRef passed = new_block(lowering, "ok");
  LLVMBasicBlockRef failed =
      LLVMAppendBasicBlockInContext(lowering->context, lowering->frame.function, "failed");
  LLVMInsertExistingBasicBlockAfterInsertBlock(lowering->builder, passed);
  LLVMValueRef branch = LLVMBuildCondBr(lowering->builder, condition, fails_if ? failed : passed,
                                        fails_if ? passed : failed);
  LLVMPositionBuilderAtEnd(lowering->builder, failed);
  if (lowering->frame.give_up && !LLVMIsAConstant(condition))
    mark_unlikely(lowering, branch, failed);
  return passed;
}

LLVMBasicBlockRef begin_failure(Lowering *lowering, LLVMValueRef condition) {
  return branch_to_failure(lowering, condition, false);
}

LLVMBasicBlockRef begin_failure_if(Lowering *lowering, LLVMValueRef condition) {
  return branch_to_failure(lowering, condition, true);
}

// LLVM takes a block for cold by itself only if it cannot go on.
LLVMBasicBlockRef begin_doubt(Lowering *lowering, LLVMValueRef condition) {
  LLVMBasicBlockRef passed = begin_failure(lowering, condition);
  mark_unlikely(lowering, LLVMGetBasicBlockTerminator(LLVMGetPreviousBasicBlock(passed)),
                LLVMGetInsertBlock(lowering->builder));
  return passed;
}

static LLVMValueRef fail_function(Lowering *lowering, LLVMTypeRef type, bool returns) {
  const char *name = returns ? "nest_note_failure" : "nest_fail";
  bool is_new = !LLVMGetNamedFunction(lowering->module, name);
  LLVMValueRef function = runtime_function(lowering, name, type);
  if (is_new) {
    if (!returns)
      add_attribute(lowering, function, "noreturn");
    // Whatever it writes the program never sees, so a function with checks can still be pure.
    if (!returns && lowering->optimises && !lowering->plan->runtime_calls_back)
      LLVMAddAttributeAtIndex(function, (LLVMAttributeIndex)LLVMAttributeFunctionIndex,
                              attribute(lowering, "memory", READS_ANY_MEMORY));
    add_attribute(lowering, function, "cold");
    if (!lowering->plan->is_large) // checks do not deter inlining, unless build time counts
      add_string_attribute(lowering, function, "call-inline-cost", "0");
    add_attribute(lowering, function, "nomerge"); // a merged call has no line for the traceback
  }
  return function;
}

LLVMValueRef add_site(Lowering *lowering, Failure failure) {
  Position position = source_position(&lowering->plan->program->sources, failure.span.start);
  int file = file_offset(lowering, position.file);
  int site = add_text(lowering, MESSAGE(lowering, "%d %d %d %d %s", failure.error, file,
                                        position.line, position.column, failure.message));
  return LLVMConstInt(lowering->int32, (uint64_t)site, false);
}

static void report_failure(Lowering *lowering, Failure failure) {
  LLVMValueRef arguments[COUNT_OF(failure.values) + 1];
  int count = 0;
  const char *message = "";
  const char *rest = failure.message;
  for (const char *mark; (mark = strchr(rest, *SHOW)); rest = mark + 1) {
    Shown shown = failure.values[count++];
    arguments[count] = as_argument(lowering, shown);
    message = MESSAGE(lowering, "%s%.*s%s", message, (int)(mark - rest), rest,
                      placeholder(lowering, shown.type));
  }
  failure.message = MESSAGE(lowering, "%s%s", message, rest);
  arguments[0] = add_site(lowering, failure);
  LLVMMetadataRef location = LLVMGetCurrentDebugLocation2(lowering->builder);
  set_location(lowering, failure.span.start);
  LLVMTypeRef type = LLVMFunctionType(lowering->none, &lowering->int32, 1, true);
  LLVMBasicBlockRef raise = failure_block(lowering);
  LLVMBuildCall2(lowering->builder, type, fail_function(lowering, type, raise), arguments,
                 (unsigned)count + 1, "");
  if (raise)
    LLVMBuildBr(lowering->builder, raise);
  else
    LLVMBuildUnreachable(lowering->builder);
  LLVMSetCurrentDebugLocation2(lowering->builder, location);
}

void fail(Lowering *lowering, Failure failure, LLVMBasicBlockRef then) {
  if (lowering->frame.is_noting)
    LLVMBuildUnreachable(lowering->builder);
  else if (lowering->frame.give_up)
    LLVMBuildBr(lowering->builder, lowering->frame.give_up);
  else
    report_failure(lowering, failure);
  LLVMPositionBuilderAtEnd(lowering->builder, then);
}

void require(Lowering *lowering, LLVMValueRef condition, Failure failure) {
  if (!LLVMIsAConstantInt(condition) || LLVMIsNull(condition))
    fail(lowering, failure, begin_failure(lowering, condition));
}
