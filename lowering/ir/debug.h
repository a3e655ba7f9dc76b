// What the three parts of the debug information share: lines, types and variables.
#ifndef NESTC_LOWERING_IR_DEBUG_H
#define NESTC_LOWERING_IR_DEBUG_H

#include "lowering/ir/ir.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

#define NAMED(text) (text), strlen(text)

enum { // DWARF's operations
  DW_OP_DEREF = 0x06,
  DW_OP_CONSTU = 0x10,
  DW_OP_AND = 0x1a,
  DW_OP_MINUS = 0x1c,
  DW_OP_MUL = 0x1e,
  DW_OP_PLUS = 0x22,
  DW_OP_PLUS_UCONST = 0x23,
  DW_OP_EQ = 0x29,
  DW_OP_PUSH_OBJECT_ADDRESS = 0x97,
  DW_OP_STACK_VALUE = 0x9f,
};

typedef struct {
  LLVMMetadataRef node;
  const SourceFile *file;
} DebugScope;

typedef struct {
  LLVMMetadataRef node, scope;
} DebugVariable;

struct Debug {
  LLVMDIBuilderRef builder;
  LLVMMetadataRef unit;
  const char *directory;
  LLVMMetadataRef *files;  // by number
  LIST(DebugScope) scopes; // the subprogram, and the open blocks within it

  // Only with -g:
  LLVMMetadataRef *types;                // by id
  LLVMMetadataRef *records_with_lengths; // likewise, as they are described outside any array
  DebugVariable *variables;              // by id, as last described
};

LLVMMetadataRef debug_file(Lowering *lowering, const SourceFile *file);
LLVMMetadataRef debug_variable_type(Lowering *lowering, const Type *type);
LLVMMetadataRef debug_signature(Lowering *lowering, const Signature *signature);
bool may_carry_tag(const Lowering *lowering, const Type *type);
void describe_globals(Lowering *lowering);

#endif
