// Line tables, which debuggers and the runtime's tracebacks read.
#include "lowering/ir/debug.h"

#include <stdlib.h>
#include <unistd.h>

enum { DWARF_VERSION = 4 };

LLVMMetadataRef debug_file(Lowering *lowering, const SourceFile *file) {
  Debug *debug = lowering->debug;
  LLVMMetadataRef *known = &debug->files[file->number];
  if (!*known)
    *known = LLVMDIBuilderCreateFile(debug->builder, file->path, strlen(file->path),
                                     debug->directory, strlen(debug->directory));
  return *known;
}

static void add_flag(Lowering *lowering, const char *name, unsigned value) {
  LLVMAddModuleFlag(lowering->module, LLVMModuleFlagBehaviorWarning, name, strlen(name),
                    LLVMValueAsMetadata(LLVMConstInt(lowering->int32, value, false)));
}

void start_debug_info(Lowering *lowering) {
  const Plan *plan = lowering->plan;
  const Sources *sources = &plan->program->sources;
  bool full = plan->options->debug_info;
  if (!full && !plan->program->checks && !plan->options->heap_report)
    return;
  Debug *debug = lowering->debug = NEW(lowering->arena, Debug);
  debug->builder = LLVMCreateDIBuilder(lowering->module);
  debug->files = NEW_ARRAY(lowering->arena, LLVMMetadataRef, sources->files.count);
  if (full) {
    debug->types = NEW_ARRAY(lowering->arena, LLVMMetadataRef, plan->program->types.count);
    debug->records_with_lengths =
        NEW_ARRAY(lowering->arena, LLVMMetadataRef, plan->program->types.count);
    debug->variables = NEW_ARRAY(lowering->arena, DebugVariable, plan->program->variables.count);
  }
  // Only a debugger needs the folder. The final "/." lets a traceback leave it out again.
  char *folder = full ? getcwd(NULL, 0) : NULL;
  debug->directory = folder ? MESSAGE(lowering, "%s/.", folder) : "";
  free(folder);
  add_flag(lowering, "Debug Info Version", LLVMDebugMetadataVersion());
  add_flag(lowering, "Dwarf Version", DWARF_VERSION);
  // The kind "for profiling" keeps a name for each function, which bare line tables do not.
  debug->unit =
      LLVMDIBuilderCreateCompileUnit(debug->builder, LLVMDWARFSourceLanguagePascal83,
                                     debug_file(lowering, sources->files.items[0]), "nestc",
                                     strlen("nestc"), plan->options->optimisation, "", 0, 0, "", 0,
                                     full ? LLVMDWARFEmissionFull : LLVMDWARFEmissionLineTablesOnly,
                                     0, false, !full, "", 0, "", 0);
}

void finish_debug_info(Lowering *lowering) {
  if (!lowering->debug)
    return;
  if (lowering->plan->options->debug_info)
    describe_globals(lowering);
  LLVMDIBuilderFinalize(lowering->debug->builder);
  LLVMDisposeDIBuilder(lowering->debug->builder);
}

void describe_procedure(Lowering *lowering) {
  Debug *debug = lowering->debug;
  const Frame *frame = &lowering->frame;
  if (!debug)
    return;
  const Procedure *procedure = frame->procedure;
  Position position = source_position(&lowering->plan->program->sources, procedure->span.start);
  LLVMMetadataRef file = debug_file(lowering, position.file);
  LLVMMetadataRef type = debug_signature(lowering, &procedure->signature);
  // gdb would know it only by its path. That is still its symbol.
  const char *path = lowering->plan->options->debug_info ? "" : frame->plan->path;
  LLVMMetadataRef subprogram = LLVMDIBuilderCreateFunction(
      debug->builder, file, NAMED(procedure->name), NAMED(path), file, (unsigned)position.line,
      type, true, true, (unsigned)position.line, LLVMDIFlagZero,
      lowering->plan->options->optimisation);
  LLVMSetSubprogram(frame->function, subprogram);
  debug->scopes.count = 0;
  PUSH(lowering->arena, debug->scopes, (DebugScope){subprogram, position.file});
  // A debugger stops at the first code that has a line, and by then the parameters must be stored.
  if (!lowering->plan->options->debug_info)
    set_location(lowering, procedure->span.start);
  else if (lowering->plan->releases_run_code) // a call of the program's own needs some location
    LLVMSetCurrentDebugLocation2(lowering->builder, LLVMDIBuilderCreateDebugLocation(
                                                        lowering->context, 0, 0, subprogram, NULL));
}

void set_location(Lowering *lowering, Location location) {
  Debug *debug = lowering->debug;
  if (!debug || !lowering->frame.procedure)
    return;
  Position position = source_position(&lowering->plan->program->sources,
                                      location ? location : lowering->frame.procedure->span.start);
  LLVMMetadataRef scope = LAST(debug->scopes).node;
  if (position.file != LAST(debug->scopes).file)
    scope = LLVMDIBuilderCreateLexicalBlockFile(debug->builder, scope,
                                                debug_file(lowering, position.file), 0);
  unsigned column = lowering->plan->options->debug_info ? (unsigned)position.column : 0;
  LLVMSetCurrentDebugLocation2(
      lowering->builder, LLVMDIBuilderCreateDebugLocation(
                             lowering->context, (unsigned)position.line, column, scope, NULL));
}
