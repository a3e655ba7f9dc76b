// From the tree to LLVM IR. The parts call each other, so this one header introduces them all.
//
// A scalar, set, pointer or procedure value is an LLVM value; a boolean is an i1, and a currency
// a real that counts ten-thousandths. An array, record or short string is handled by its place. A
// counted value is borrowed unless it is called owned.
#ifndef NESTC_LOWERING_IR_IR_H
#define NESTC_LOWERING_IR_IR_H

#include "lowering/ir/state.h"

#define VALUES(...) (LLVMValueRef[]){__VA_ARGS__}, COUNT_OF(((LLVMValueRef[]){__VA_ARGS__}))

// ---- emit.c: small steps ----

LLVMValueRef int64_value(Lowering *lowering, int64_t value);
LLVMValueRef integer_like(LLVMValueRef model, Ordinal value);
LLVMValueRef resize_integer(Lowering *lowering, LLVMValueRef value, LLVMTypeRef type,
                            bool is_signed);
LLVMValueRef byte_offset(Lowering *lowering, LLVMValueRef address, int64_t offset);
__attribute__((format(printf, 3, 4))) LLVMValueRef named(Lowering *lowering, LLVMValueRef value,
                                                         const char *format, ...);
void set_metadata(Lowering *lowering, LLVMValueRef instruction, const char *kind,
                  LLVMValueRef node);
void set_range(Lowering *lowering, LLVMValueRef loaded, Range range); // not all of its type
LLVMBasicBlockRef new_block(Lowering *lowering, const char *name);
void start_block(Lowering *lowering, LLVMBasicBlockRef block); // the current one falls into it
void jump_to(Lowering *lowering, LLVMBasicBlockRef block);     // what follows is unreachable
void end_block(Lowering *lowering);                            // after any other terminator
LLVMValueRef merge(Lowering *lowering, LLVMValueRef first, LLVMBasicBlockRef from_first,
                   LLVMValueRef second, LLVMBasicBlockRef from_second);
void leave_loop_plain(Lowering *lowering, LLVMValueRef back_edge); // not unrolled or vectorised
void mark_unlikely(Lowering *lowering, LLVMValueRef branch, LLVMBasicBlockRef rare);
LLVMValueRef new_alloca(Lowering *lowering, LLVMTypeRef type, int alignment, const char *name);
LLVMAttributeRef attribute(Lowering *lowering, const char *name, uint64_t value);
void add_attribute(Lowering *lowering, LLVMValueRef function, const char *name);
void add_string_attribute(Lowering *lowering, LLVMValueRef function, const char *key,
                          const char *value);
void add_call_attribute(Lowering *lowering, LLVMValueRef call, const char *name);
LLVMValueRef limit_inlining(Lowering *lowering, LLVMValueRef call, const ProcedurePlan *callee);
LLVMValueRef keep_line(Lowering *lowering, LLVMValueRef call);
LLVMValueRef runtime_function(Lowering *lowering, const char *name, LLVMTypeRef type);
LLVMValueRef call_runtime_routine(Lowering *lowering, const char *name, LLVMTypeRef result,
                                  LLVMValueRef *arguments, int count);
LLVMValueRef call_intrinsic(Lowering *lowering, const char *name, LLVMTypeRef overload,
                            LLVMValueRef *arguments, int count);
LLVMValueRef new_global(Lowering *lowering, const char *name, LLVMValueRef contents);
const char *unique_name(Lowering *lowering, const char *name, char kind, int id);
LLVMValueRef external_variable(Lowering *lowering, const char *name, LLVMTypeRef type);
LLVMValueRef shared_variable(Lowering *lowering, const char *name, LLVMTypeRef type);

// ---- types.c ----

LLVMTypeRef value_type(Lowering *lowering, const Type *type);
LLVMTypeRef memory_type(Lowering *lowering, const Type *type);
LLVMTypeRef storage_type(Lowering *lowering, const Variable *variable);
LLVMTypeRef record_type(Lowering *lowering, const ProcedurePlan *procedure);
LLVMValueRef slot_address(Lowering *lowering, const ProcedurePlan *procedure, LLVMValueRef record,
                          const Slot *slot);

// ---- constant.c ----

LLVMValueRef constant_value(Lowering *lowering, const Expr *constant);
LLVMValueRef constant_memory(Lowering *lowering, const Expr *constant); // as it is stored
LLVMValueRef constant_address(Lowering *lowering, const Expr *constant);
LLVMValueRef constant_text(Lowering *lowering, const char *bytes, int64_t length);
LLVMValueRef private_constant(Lowering *lowering, LLVMValueRef value, const char *name,
                              int alignment);

// ---- alias.c ----

LLVMValueRef alias_tag(Lowering *lowering, const Expr *place);
LLVMValueRef variable_alias_tag(Lowering *lowering, const Variable *variable); // of its storage
LLVMValueRef padding_alias_tag(Lowering *lowering, const Expr *record);
LLVMValueRef link_alias_tag(Lowering *lowering);
LLVMValueRef header_alias_tag(Lowering *lowering); // of what only the runtime writes

// ---- place.c ----

Place variable_storage(Lowering *lowering, const Variable *variable);
Place variable_place(Lowering *lowering, const Variable *variable);
Place lower_place(Lowering *lowering, Expr *expr);  // puts a value that has no place in one
Place lower_target(Lowering *lowering, Expr *expr); // a place that may then be changed
LLVMValueRef size_of_type(Lowering *lowering, const Type *type);
void reserve_storage(Lowering *lowering, const Variable *array, LLVMValueRef size); // on the stack
void lower_reserve(Lowering *lowering, const Stmt *stmt);

// ---- memory.c ----

bool is_converted_in_memory(const Type *type); // to an integer: a Boolean, comp or currency
LLVMValueRef from_stored(Lowering *lowering, LLVMValueRef stored, const Type *type);
LLVMValueRef to_stored(Lowering *lowering, LLVMValueRef value, const Type *type);
LLVMValueRef load(Lowering *lowering, Place place);
void store(Lowering *lowering, Place place, LLVMValueRef value);
void copy_bytes(Lowering *lowering, Place target, Place source, bool may_overlap);
void clear_bytes(Lowering *lowering, Place place);
Place new_scratch(Lowering *lowering, Type *type);
int scratch_mark(const Lowering *lowering);
void release_scratch(Lowering *lowering, int mark);

// ---- assign.c ----

void lower_assignment(Lowering *lowering, Expr *target, Expr *value);
bool lower_choice(Lowering *lowering, const Stmt *choice); // if it can without a branch
void initialise_copy(Lowering *lowering, Place target, Place source);
// The place of a value that nothing evaluated later can change.
Place lower_snapshot(Lowering *lowering, Expr *expr);

// ---- counted.c ----

void retain_value(Lowering *lowering, LLVMValueRef value, const Type *type);
void release_value(Lowering *lowering, LLVMValueRef value, const Type *type);
void retain_place(Lowering *lowering, Place place);
void release_place(Lowering *lowering, Place place);
void empty_place(Lowering *lowering, Place place); // releases it and leaves it zero
LLVMValueRef lower_owned(Lowering *lowering, Expr *expr);
LLVMValueRef lower_kept(Lowering *lowering, Expr *expr); // alive until its statement ends
LLVMValueRef keep(Lowering *lowering, LLVMValueRef owned, Type *type);
LLVMValueRef counted_length(Lowering *lowering, LLVMValueRef counted);
LLVMValueRef has_one_reference(Lowering *lowering, LLVMValueRef counted);
LLVMValueRef element_info(Lowering *lowering, Type *element);
void define_type_routines(Lowering *lowering);

// ---- expression.c ----

LLVMValueRef lower_value(Lowering *lowering, Expr *expr);
LLVMValueRef resize_ordinal(Lowering *lowering, LLVMValueRef value, const Expr *source,
                            LLVMTypeRef type);
LLVMValueRef lower_int64(Lowering *lowering, Expr *ordinal);
LLVMValueRef widen(Lowering *lowering, LLVMValueRef value, const Type *ordinal);
// Branches on all of the condition but its last test, which it gives.
Expr *lower_guards(Lowering *lowering, Expr *condition, LLVMBasicBlockRef then,
                   LLVMBasicBlockRef otherwise);
LLVMValueRef lower_test(Lowering *lowering, Expr *test);
void lower_condition(Lowering *lowering, Expr *condition, LLVMBasicBlockRef then,
                     LLVMBasicBlockRef otherwise);

// ---- integer.c, real.c, set.c, string.c, pointer.c: the operations on each kind of value ----

LLVMValueRef lower_ordinal_operation(Lowering *lowering, Expr *expr);
LLVMValueRef lower_ordinal_conversion(Lowering *lowering, Expr *expr);
LLVMValueRef convert_ordinal_value(Lowering *lowering, LLVMValueRef value, const Expr *source,
                                   const Type *type, CheckSet checks, Span subject);
LLVMValueRef narrow_exactly(Lowering *lowering, LLVMValueRef value,
                            const Type *type); // which holds it
LLVMValueRef compare_integers(Lowering *lowering, Operator op, LLVMValueRef left,
                              LLVMValueRef right, bool is_signed);
LLVMValueRef is_within(Lowering *lowering, LLVMValueRef value, const Type *type, Range range);

LLVMValueRef lower_real_operation(Lowering *lowering, Expr *expr);
LLVMValueRef lower_real_conversion(Lowering *lowering, Expr *expr);
// Of a division, or of a square root, which has only `left`.
void check_real_operands(Lowering *lowering, const Expr *expr, LLVMValueRef left,
                         LLVMValueRef right);
LLVMValueRef nearest_integer(Lowering *lowering, LLVMValueRef value);

LLVMValueRef lower_set_constructor(Lowering *lowering, Expr *expr);
LLVMValueRef lower_set_operation(Lowering *lowering, Expr *expr);
LLVMValueRef lower_set_conversion(Lowering *lowering, Expr *expr);
bool lower_set_update(Lowering *lowering, Expr *target, Expr *value); // if it changes one element

typedef struct {
  LLVMValueRef start, length;
} Chars;

Chars lower_chars(Lowering *lowering, Expr *expr, bool must_last);
LLVMValueRef lower_length(Lowering *lowering, Expr *operand);
LLVMValueRef lower_string_comparison(Lowering *lowering, Expr *expr);
LLVMValueRef lower_long_join(Lowering *lowering, Expr *join); // owned
Place lower_short_join(Lowering *lowering, Expr *join);
bool lower_string_update(Lowering *lowering, Expr *target, Expr *value); // if it works in place

LLVMValueRef untagged(Lowering *lowering, LLVMValueRef pointer);
LLVMValueRef lower_target_address(Lowering *lowering, Expr *pointer, CheckSet checks);
LLVMValueRef lower_pointer_comparison(Lowering *lowering, Expr *expr);
LLVMValueRef lower_is_alive(Lowering *lowering, Expr *pointer);
LLVMValueRef lower_allocation(Lowering *lowering, const Expr *expr);
LLVMValueRef lower_selected_variant(Lowering *lowering, Expr *expr);
void lower_dispose(Lowering *lowering, const Stmt *stmt);

// ---- finite.c ----

LLVMValueRef is_finite(Lowering *lowering, LLVMValueRef value);
void require_finite(Lowering *lowering, const Expr *check, LLVMValueRef value);
void add_to_batch(Lowering *lowering, Unsettled check); // only while the frame `is_batching`
void lower_in_batch(Lowering *lowering, Stmt *stmt);    // one of a block's
void settle_real_checks(Lowering *lowering); // before a block ends or another check is made
void finish_deferred_check(Lowering *lowering, const Stmt *loop, LLVMValueRef failed);

// ---- noting.c: loops that no check stops ----

void start_noting(Lowering *lowering, const Stmt *loop);
void note_failure(Lowering *lowering, LLVMValueRef condition, bool fails_if);
void note_overflow(Lowering *lowering, Operator op, LLVMValueRef left, LLVMValueRef right,
                   bool is_signed);
void note_unless_finite(Lowering *lowering, LLVMValueRef value);
void note_unless_within(Lowering *lowering, LLVMValueRef value, const Expr *source, Range range);
LLVMValueRef finish_noting(Lowering *lowering); // gives whether any has failed

// ---- check.c ----

typedef struct {
  LLVMValueRef value;
  const Type *type;
} Shown;

typedef struct {
  NestError error;
  Span span;
  const char *message; // each SHOW in it stands for one of the values
  Shown values[4];
} Failure;

// Goes on in a cold block, which `fail` must end. Gives the block for when the condition holds.
LLVMBasicBlockRef begin_failure(Lowering *lowering, LLVMValueRef condition);
LLVMBasicBlockRef begin_failure_if(Lowering *lowering, LLVMValueRef condition); // the reverse
LLVMBasicBlockRef begin_doubt(Lowering *lowering, LLVMValueRef condition); // whose block may pass
void fail(Lowering *lowering, Failure failure, LLVMBasicBlockRef then);
void require(Lowering *lowering, LLVMValueRef condition, Failure failure);
LLVMValueRef add_site(Lowering *lowering, Failure failure); // one that shows no values
const char *source_text(Lowering *lowering, Span span);
#define MESSAGE(lowering, ...) arena_format((lowering)->arena, __VA_ARGS__)

// ---- division.c, and what it takes from integer.c ----

LLVMValueRef lower_division(Lowering *lowering, const Expr *expr, LLVMValueRef left,
                            LLVMValueRef right);
Failure overflow_failure(Lowering *lowering, const Expr *expr, LLVMValueRef left,
                         LLVMValueRef right);

// ---- call.c, statement.c, procedure.c ----

LLVMValueRef function_for(Lowering *lowering, const Procedure *procedure);
LLVMValueRef inlined_version(Lowering *lowering, const Procedure *procedure, const char *suffix);
LLVMValueRef trier_for(Lowering *lowering, const Procedure *procedure);
LLVMValueRef environment_for(Lowering *lowering, const Procedure *procedure);
LLVMValueRef lower_call(Lowering *lowering, Expr *call); // owned; the address if it is in memory
LLVMValueRef lower_routine(Lowering *lowering, const Expr *expr); // owned
void lower_stmt(Lowering *lowering, Stmt *stmt);
void start_variable(Lowering *lowering, const Variable *variable);
void define_procedure(Lowering *lowering, const ProcedurePlan *plan);
void start_function(Lowering *lowering, LLVMValueRef function);

// ---- region.c ----

void open_region(Lowering *lowering, const Stmt *stmt);
void close_region(Lowering *lowering);
// After a terminator. Gives whether the procedure unwinds to its caller, and goes on there if so.
bool close_procedure_region(Lowering *lowering);
void leave_for(Lowering *lowering, Destination destination);
LLVMBasicBlockRef label_block(Lowering *lowering, const Label *label);
void lower_goto(Lowering *lowering, const Label *label);
void lower_raise(Lowering *lowering);
void branch_if_unwinding(Lowering *lowering, LLVMValueRef flag);
LLVMBasicBlockRef failure_block(Lowering *lowering); // null if a failed check ends the program

// ---- record.c ----

void create_record(Lowering *lowering);
void keep_parent_record(Lowering *lowering);
void give_up_record(Lowering *lowering);
LLVMValueRef static_record(Lowering *lowering, const ProcedurePlan *procedure);
LLVMValueRef new_closure(Lowering *lowering, LLVMValueRef code, const Procedure *procedure);
LLVMValueRef open_closure(Lowering *lowering, LLVMValueRef closure, LLVMValueRef *environment);
void define_destroyers(Lowering *lowering);

// ---- trace.c: each does nothing unless the program records its steps ----

void trace_entry(Lowering *lowering);                        // after the prologue
void trace_exit(Lowering *lowering, LLVMValueRef unwinding); // before anything is released
void trace_statement(Lowering *lowering, const Stmt *stmt);  // before it runs, and each later round
void trace_allocation(Lowering *lowering, LLVMValueRef block, const Expr *allocation);
void trace_start(Lowering *lowering); // in `main`, once all procedures are lowered

// ---- debug.c ----

void start_debug_info(Lowering *lowering);
void finish_debug_info(Lowering *lowering);
void describe_procedure(Lowering *lowering);
void describe_variables(Lowering *lowering);                   // after the prologue
void enter_debug_scope(Lowering *lowering, const Stmt *block); // one that has variables
void leave_debug_scope(Lowering *lowering, const Stmt *block);
void set_location(Lowering *lowering, Location location);

#endif
