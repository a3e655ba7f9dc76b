// The state of lowering one LLVM module, and the procedure within it.
#ifndef NESTC_LOWERING_IR_STATE_H
#define NESTC_LOWERING_IR_STATE_H

#include "lowering/plan/punning.h"

#include <llvm-c/Core.h>

typedef struct Convention Convention;
typedef struct Debug Debug;
typedef struct Tracer Tracer;

// Memory that holds a value of a known type.
typedef struct {
  LLVMValueRef address;
  Type *type;
  int alignment;
  LLVMValueRef alias_tag; // null if it may overlap anything
  bool is_widened;        // to 64 bits
} Place;

// Memory for an intermediate value. It is in use until the end of its statement.
typedef struct {
  Place place;
  bool in_use;
} Scratch;

typedef struct {
  LLVMBasicBlockRef block;
  const Stmt *region; // that it lies in
} Destination;

typedef struct {
  LLVMBasicBlockRef next_round, done;
  const Stmt *region;
} Loop;

// The check of a real operation, if it has not been made yet.
typedef struct {
  const Expr *check;
  LLVMValueRef value;       // which is not finite if the check fails
  LLVMValueRef operands[2]; // of a division or a root; null in a check for overflow
  const Expr *variable;     // that still holds the value, if one does
  bool is_carried;          // a later value cannot be finite unless this one is
} Unsettled;

// See region.c. Its blocks are made on demand.
typedef struct Region Region;
struct Region {
  Region *outer;
  const Stmt *stmt; // null for the whole procedure
  bool is_guarded;  // something may handle a raise within it
  LLVMBasicBlockRef failure, unwind, cleanup;
  LLVMValueRef selector; // which way to go on after the cleanup
  LIST(Destination) jumps;
  LLVMValueRef stack_mark;
};

typedef struct {
  Procedure *procedure;
  const ProcedurePlan *plan;
  LLVMValueRef function;
  LLVMValueRef inner_copy; // what its calls of itself go to, if that is to be inlined
  LLVMValueRef record, link;
  LLVMValueRef *slots;          // their addresses in the record, if the IR is for reading
  LIST(LLVMValueRef) displaced; // display entries, from depth 2 inwards
  LLVMValueRef last_alloca;
  LLVMBasicBlockRef exit;
  Region *region;
  LLVMBasicBlockRef dead_end; // the current block, if nothing leads to it
  const Stmt *deferring;      // the current loop, if its one real check is only noted
  bool is_noting;             // all checks are
  Place notes[4];             // see noting.c
  bool is_batching;
  LIST(Unsettled) unsettled;
  LLVMBasicBlockRef give_up; // if not null, where a failed check goes in silence
  int loop_depth;
  Loop loop;
  LIST(const Variable *) free_variables; // those that have their storage
  LIST(Scratch) scratch;
  LIST(int) scratch_in_use;
} Frame;

typedef struct Linkage {
  Arena arena;
  Text sites;                // the table of checks that the runtime reads; see runtime.h
  int *files, *enumerations; // offsets in it plus one, by file number and by type id
  struct {
    const char *key;
    bool value;
  } *globals; // those that some module has defined
} Linkage;

typedef struct {
  LLVMTypeRef type;
  unsigned *fields; // for each slot
  LLVMValueRef static_record;
} RecordType;

typedef struct {
  LLVMValueRef function;
  const ProcedurePlan *procedure; // whose record it destroys; null for a closure
} Destroyer;

typedef struct {
  LLVMValueRef retain, release;
} TypeRoutines;

typedef struct {
  LLVMMetadataRef root, shared, classes[CLASS_COUNT], wholes[CLASS_COUNT];
  LLVMValueRef any, padding, link, header, scalars[CLASS_COUNT], elements[CLASS_COUNT];
  LLVMValueRef *variables, *fields; // by id
} AliasTags;

typedef struct Lowering {
  const Plan *plan;
  Arena *arena;
  Types *types;
  Linkage *linkage;
  int partition;
  bool optimises;
  LIST(const ProcedurePlan *) undefined_procedures;
  bool keeps_names;

  LLVMContextRef context;
  LLVMModuleRef module;
  LLVMBuilderRef builder, alloca_builder;
  LLVMTypeRef none, bit, int8, int32, int64, pointer;
  Tracer *tracer; // trace.c's own
  Debug *debug;   // null if there are no line tables

  LLVMValueRef *functions;     // by procedure id
  LLVMValueRef *triers;        // by procedure id: what tries its base cases, and else calls it
  RecordType *records;         // by procedure id
  LLVMValueRef *storage;       // by variable id, for those that are static or free
  LLVMValueRef *counters;      // by variable id, within the loops that count steadily with them
  LLVMBasicBlockRef *labels;   // by id
  LLVMTypeRef *arrays;         // by type id
  TypeRoutines *type_routines; // by type id
  LIST(Type *) undefined_routines;
  LIST(Destroyer) undefined_destroyers;
  const Convention **conventions; // by procedure id
  AliasTags alias;
  struct {
    LLVMValueRef key, value;
  } *constants; // from contents to the global that holds them

  Frame frame;
} Lowering;

#endif
