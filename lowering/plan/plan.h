// The plan: what is reachable, who calls whom, which variables inner procedures use, and the layout
// of every activation record. It is made before any code, and all that follows only reads it.
#ifndef NESTC_LOWERING_PLAN_PLAN_H
#define NESTC_LOWERING_PLAN_PLAN_H

#include "frontend/base/diagnostics.h"
#include "frontend/tree/uses.h"
#include "lowering/lowering.h"

typedef struct AccessStrategy AccessStrategy;

enum { MANY_RUNS = 1000 };
enum { LARGEST_CLEARED = 256 }; // in bytes; a larger local starts with whatever is there

typedef enum {
  SLOT_VARIABLE,
  SLOT_STATIC_LINK,
  SLOT_SAVED_DISPLAY, // the display entry that this activation replaced
  SLOT_PARENT,        // the counted reference by which a heap record keeps its parent's alive
  SLOT_RESTORE,       // the address to which `variable` is copied back
  SLOT_IN_USE,        // of a static record: whether an activation has it
  SLOT_DISPLAY_COPY,  // the records of the enclosing procedures, from depth 2 inwards
} SlotKind;

typedef struct {
  SlotKind kind;
  const Variable *variable;
  int64_t offset, size;
} Slot;

typedef struct {
  Procedure *callee; // null for a call of a value
  Span span;
  bool takes_value; // the procedure is not called here, but made a value
  bool is_guarded;  // it stands in the body of a STMT_TRY
  bool in_loop;
} CallSite;

typedef struct {
  Procedure *procedure;
  const char *path;
  LIST(CallSite) calls;
  LIST(Procedure *) callers;
  LIST(const Expr *) outer_uses; // of variables that belong to other procedures
  LIST(Label *) targets;         // its labels that inner procedures go to
  const Stmt *outward_goto;      // the one that leads furthest out, if it has any
  const Stmt *reserve;           // one of its STMT_RESERVEs, if it has any
  Span closure;                  // where it is made a closure, if anywhere

  bool reachable;
  bool is_value; // is passed or stored somewhere
  int labels;    // how many it has
  bool has_loops;
  bool is_recursive;    // by direct calls
  bool needs_link;      // it, or a procedure within it, reaches an enclosing record
  bool passes_link;     // a procedure within it reaches beyond its record
  bool is_reached;      // a procedure within it reaches its record
  bool encloses_value;  // a procedure directly within it is a value that needs a link
  bool outlives_call;   // a closure may use its record after it has returned
  bool keeps_parent;    // and its parent's too
  bool changes_outside; // may change an array, record or string that it does not own
  bool raises, returns_early;
  bool always_raises;
  bool is_guarded;  // may run under a STMT_TRY of some caller
  bool is_barrier;  // its callers cannot take an abnormal return
  bool may_unwind;  // it can be left abnormally, and says on return whether it was
  int unwind_depth; // of the outermost procedure that such a way out may lead to
  int component;    // of the call graph: equal for procedures that call each other

  int weight;       // the nodes in its body
  int runs;         // at most how often it is called, up to MANY_RUNS
  int height;       // the longest chain of calls that starts in it, recursion aside
  Stmt *base_cases; // null unless its recursive callers try those before they call it
  int partition;
  bool is_shared; // other partitions refer to it

  bool has_record;
  Frames record_home;
  LIST(Slot) slots; // by offset, but for those that blocks share
  int64_t size;
  int alignment;
} ProcedurePlan;

typedef enum {
  HOME_NONE, // it is never used
  HOME_STATIC,
  HOME_RECORD, // a slot of its procedure's activation record
  HOME_FREE,   // wherever the optimiser likes
} Home;

typedef struct {
  bool used;
  bool captured; // a procedure other than its owner uses it
  bool lasts;    // a closure does, so it lives as long as its record
  bool changed;
  bool exposed;     // its address is taken, or given to a procedure of the program
  bool may_be_part; // a var parameter that may stand for something other than a whole variable
  bool has_layout;  // its bytes are used as such, if only by the runtime
  bool is_widened;  // a small integer that is kept in a whole register
  bool borrowed;    // a value parameter that needs no copy or reference of its own
  Home home;
  int slot;
} VariablePlan;

typedef struct {
  // Of pointers to the type:
  bool foreign;  // such a pointer may come from elsewhere than an allocation
  bool untagged; // its bits are seen as something else, so allocations leave the tag out

  bool punned; // memory of this type is also seen as another
  bool is_overwritten, is_scanned, has_own_field_used;
} TypePlan;

typedef struct Plan {
  Program *program;
  const CodeOptions *options;
  const AccessStrategy *access;
  LIST(ProcedurePlan *) reachable; // in source order
  ProcedurePlan *procedures;       // by id
  VariablePlan *variables;         // by id, and then one for all that are newer than the plan
  int variable_count;
  TypePlan *types;            // by id
  const Stmt **label_regions; // by id: the innermost STMT_TRY or STMT_RESERVE over each label
  // What may be memory of another type: fields by id, and sets with bit n for ScalarClass n.
  bool *punned_fields;
  unsigned punned_elements[TYPE_KIND_COUNT]; // by the kind of what they are elements of
  unsigned punned_scalars;                   // as pointers and var parameters reach them
  int depth;                                 // of the deepest procedure
  int partition_count;
  int optimised_partitions; // those after them hold code that runs too seldom to be worth it
  bool is_large;            // so build time must be weighed against run time
  bool calls_values, has_closures;
  bool mixes_classes; // an object may be taken for one of an unrelated class
  bool allocates, frees;
  bool values_unwind;      // all procedure values say on return whether they unwind
  bool has_handlers;       // some STMT_TRY is reachable
  bool has_infinities;     // a real that is not finite may be no error
  bool masks_exceptions;   // nor need a division by zero be
  bool has_tags;           // pointers may carry a generation
  bool releases_run_code;  // releasing a counted value may call the program's procedures
  bool takes_signals;      // C code may hold a procedure, and run it during any call of the runtime
  bool runtime_calls_back; // for those, or at the program's end
} Plan;

// Improves the tree first, if the options ask for that. The plan is in the program's arena.
// Gives null after reporting why the program cannot run as the options say.
Plan *make_plan(Program *program, const CodeOptions *options);

static inline ProcedurePlan *plan_of(const Plan *plan, const Procedure *procedure) {
  return &plan->procedures[procedure->id];
}

static inline VariablePlan *variable_plan(const Plan *plan, const Variable *variable) {
  return &plan->variables[variable->id < plan->variable_count ? variable->id
                                                              : plan->variable_count];
}

// Whether a failed check ends the program with no more of its code being run.
static inline bool failures_are_unseen(const Plan *plan) {
  return !(plan->has_handlers && plan->program->make_exception) && !plan->runtime_calls_back &&
         !plan->has_infinities;
}

// Whether every procedure has its link, needed or not. A closure keeps alive what it is linked to,
// which must not change with the optimisation where a destructor can show it.
static inline bool links_everything(const Plan *plan) {
  return !plan->options->optimisation || (plan->has_closures && plan->releases_run_code);
}

// Whether the variable's storage holds an address and not its value.
bool holds_address(const Plan *plan, const Variable *variable);
// Whether the place is a scalar var parameter that never stands for a field or an element.
bool stands_for_variable(const Plan *plan, const Expr *place);
// Whether only its own procedure's statements can change it.
bool is_private(const Plan *plan, const Variable *variable);
bool is_routine(const Procedure *procedure, const char *symbol); // of the runtime; null is none
bool frees_memory(const Procedure *procedure); // it is the runtime's FreeMem or its like
// Whether a partition that calls the procedure gets a copy of its own.
bool is_copied_for_inlining(const Plan *plan, const ProcedurePlan *procedure, int partition);
bool is_unrolled(const Plan *plan, const ProcedurePlan *procedure); // inlined once in itself
// Whether the caller tries the base cases of the callee, if that has any.
bool recurs_with(const Plan *plan, const ProcedurePlan *caller, const ProcedurePlan *callee);
ProcedurePlan **order_by_calls(const Plan *plan); // the reachable ones, callers first
const Slot *find_slot(const ProcedurePlan *procedure, SlotKind kind); // null if there is none
void add_slot(Plan *plan, ProcedurePlan *procedure, SlotKind kind, int words);

// ---- The steps of planning ----

void need_record(Plan *plan, const Procedure *user, const Procedure *owner); // which encloses it
void scan_program(Plan *plan, bool keeps_unused); // procedures, unless they are the library's
void spread_links(Plan *plan);
void find_lasting_records(Plan *plan, Diagnostics *diagnostics);
void find_recursion(Plan *plan);
void find_unwinding(Plan *plan);
void choose_record_homes(Plan *plan, Diagnostics *diagnostics);
void lay_out_records(Plan *plan);
void count_runs(Plan *plan, ProcedurePlan **order); // once; divide_work does it too
void divide_work(Plan *plan);
void find_base_cases(Plan *plan);

#endif
