// The prologue and epilogue of a procedure.
#include "lowering/access/access.h"
#include "lowering/ir/convention.h"
#include "lowering/ir/ir.h"

void start_function(Lowering *lowering, LLVMValueRef function) {
  CheckSet checks = lowering->plan->program->checks;
  lowering->frame = (Frame){.function = function};
  add_attribute(lowering, function, "nounwind");
  if (checks || lowering->plan->options
                    ->heap_report) { // a traceback needs every frame, and the chain between them
    add_string_attribute(lowering, function, "frame-pointer", "all");
    add_string_attribute(lowering, function, "disable-tail-calls", "true");
  }
  if (has_check(checks, CHECK_STACK))
    add_string_attribute(lowering, function, "probe-stack", "inline-asm");
  LLVMPositionBuilderAtEnd(lowering->builder,
                           LLVMAppendBasicBlockInContext(lowering->context, function, "entry"));
  LLVMSetCurrentDebugLocation2(lowering->builder, NULL);
}

// LLVM takes unset memory for a licence to assume anything. This makes it merely unknown.
static void hide_contents(Lowering *lowering, Place place) {
  enum { WRITES_ARGUMENT_MEMORY = 2 };
  LLVMTypeRef type = LLVMFunctionType(lowering->none, &lowering->pointer, 1, false);
  LLVMValueRef nothing =
      LLVMGetInlineAsm(type, "", 0, "r", 1, true, false, LLVMInlineAsmDialectATT, false);
  LLVMValueRef call = LLVMBuildCall2(lowering->builder, type, nothing, &place.address, 1, "");
  LLVMAttributeIndex whole = (LLVMAttributeIndex)LLVMAttributeFunctionIndex;
  LLVMAddCallSiteAttribute(call, whole, attribute(lowering, "memory", WRITES_ARGUMENT_MEMORY));
  add_call_attribute(lowering, call, "nounwind");
  add_call_attribute(lowering, call, "willreturn");
  LLVMAddCallSiteAttribute(call, 1, attribute(lowering, "captures", 0));
}

static void clear_variable(Lowering *lowering, const Variable *variable) {
  Place place = variable_place(lowering, variable);
  if (place.type->counted || place.type->size <= LARGEST_CLEARED)
    clear_bytes(lowering, place);
  else if (lowering->optimises)
    hide_contents(lowering, place);
}

static bool is_in_use(const Lowering *lowering, const Variable *variable) {
  return variable_plan(lowering->plan, variable)->home != HOME_NONE;
}

void start_variable(Lowering *lowering, const Variable *variable) {
  if (!is_in_use(lowering, variable) || has_dope_vector(variable->type))
    return;
  if (variable->type->counted)
    empty_place(lowering, variable_place(lowering, variable));
  else
    clear_variable(lowering, variable);
}

static bool is_local(const Lowering *lowering, const Variable *variable) {
  Home home = variable_plan(lowering->plan, variable)->home;
  return (home == HOME_RECORD || home == HOME_FREE) && !has_dope_vector(variable->type);
}

// In a static record, a procedure's own variables keep their values between calls.
static bool is_kept(const Lowering *lowering, const Variable *local) {
  return variable_plan(lowering->plan, local)->home == HOME_RECORD &&
         lowering->frame.plan->record_home == FRAMES_STATIC && !local->is_scoped &&
         !local->is_temporary;
}

static bool owns_value(const Lowering *lowering, const Variable *parameter) {
  return parameter->mode != PASS_REFERENCE && !variable_plan(lowering->plan, parameter)->borrowed;
}

// ---- Parameters ----

static LLVMValueRef incoming(Lowering *lowering, int position) {
  const Frame *frame = &lowering->frame;
  const Travel *travel = &convention_of(lowering, frame->procedure)->parameters[position];
  LLVMValueRef parts[2] = {0};
  for (int i = 0; i < travel->count; i++)
    parts[i] = LLVMGetParam(frame->function, travel->position + (unsigned)i);
  if (travel->kind == TRAVEL_REGISTERS)
    return join_record(lowering, travel, parts);
  const Variable *parameter = frame->procedure->signature.parameters.items[position];
  if (travel->kind == TRAVEL_STORED)
    return from_stored(lowering, parts[0], parameter->type);
  if (travel->kind != TRAVEL_PAIR)
    return named(lowering, parts[0], "%s", parameter->name);
  LLVMValueRef pair = LLVMGetPoison(value_type(lowering, parameter->type));
  pair = LLVMBuildInsertValue(lowering->builder, pair,
                              named(lowering, parts[0], "%s.code", parameter->name), 0, "");
  return LLVMBuildInsertValue(lowering->builder, pair,
                              named(lowering, parts[1], "%s.environment", parameter->name), 1, "");
}

// Null unless the record has a slot for the address to which the parameter is copied back.
static LLVMValueRef restore_slot(Lowering *lowering, const Variable *parameter) {
  const Frame *frame = &lowering->frame;
  FOR_EACH (slot, frame->plan->slots)
    if (slot->kind == SLOT_RESTORE && slot->variable == parameter)
      return slot_address(lowering, frame->plan, frame->record, slot);
  return NULL;
}

static void receive(Lowering *lowering, const Variable *parameter, LLVMValueRef value) {
  Place storage = variable_storage(lowering, parameter);
  Place original = {value, storage.type, 1, NULL};
  bool is_copied_in = parameter->mode == PASS_COPY_RESTORE;
  LLVMValueRef slot = is_copied_in ? restore_slot(lowering, parameter) : NULL;
  if (slot)
    LLVMBuildStore(lowering->builder, value, slot);
  if (lives_in_memory(storage.type)) {
    initialise_copy(lowering, storage, original);
    return;
  }
  value = is_copied_in && !has_dope_vector(parameter->type) ? load(lowering, original) : value;
  store(lowering, storage, value);
  if (is_counted_pointer(storage.type) && owns_value(lowering, parameter))
    retain_value(lowering, value, storage.type);
}

static void receive_parameters(Lowering *lowering) {
  const VariableList *parameters = &lowering->frame.procedure->signature.parameters;
  for (int i = 0; i < parameters->count; i++)
    receive(lowering, parameters->items[i], incoming(lowering, i));
  FOR_EACH (parameter, *parameters) { // these need their bounds, which come after them
    if (!has_dope_vector((*parameter)->type) || !owns_value(lowering, *parameter))
      continue;
    Place original = variable_place(lowering, *parameter);
    reserve_storage(lowering, *parameter, size_of_type(lowering, original.type));
    initialise_copy(lowering, variable_place(lowering, *parameter), original);
  }
}

static void restore_parameters(Lowering *lowering) {
  const VariableList *parameters = &lowering->frame.procedure->signature.parameters;
  for (int i = 0; i < parameters->count; i++) {
    const Variable *parameter = parameters->items[i];
    if (parameter->mode != PASS_COPY_RESTORE)
      continue;
    LLVMValueRef slot = restore_slot(lowering, parameter);
    Place copy = variable_place(lowering, parameter);
    Place original = {slot ? LLVMBuildLoad2(lowering->builder, lowering->pointer, slot, "original")
                           : incoming(lowering, i),
                      parameter->type, 1, NULL};
    retain_place(lowering, copy);
    release_place(lowering, original);
    if (lives_in_memory(copy.type))
      copy_bytes(lowering, original, copy, false);
    else
      store(lowering, original, load(lowering, copy));
  }
}

// ---- Entry and exit ----

static void start_result(Lowering *lowering, const Variable *result, const Travel *travel) {
  Frame *frame = &lowering->frame;
  if (travel->kind == TRAVEL_ADDRESS) {
    LLVMAddAttributeAtIndex(frame->function, 1, attribute(lowering, "noalias", 0));
    store(lowering, variable_storage(lowering, result),
          named(lowering, LLVMGetParam(frame->function, 0), "result"));
  } else if (travel->kind == TRAVEL_REGISTERS) {
    store(lowering, variable_storage(lowering, result),
          new_alloca(lowering, memory_type(lowering, result->type), result->type->alignment,
                     "result"));
  }
  clear_variable(lowering, result);
}

static void prologue(Lowering *lowering) {
  Frame *frame = &lowering->frame;
  const Procedure *procedure = frame->procedure;
  const Convention *convention = convention_of(lowering, procedure);
  frame->link = LLVMConstNull(lowering->pointer);
  if (convention->has_link)
    frame->link =
        named(lowering, LLVMGetParam(frame->function, convention->result.kind == TRAVEL_ADDRESS),
              "%s", lowering->plan->access->link_name);
  create_record(lowering);
  if (procedure->parent)
    lowering->plan->access->enter(lowering);
  keep_parent_record(lowering);
  receive_parameters(lowering);
  if (procedure->result)
    start_result(lowering, procedure->result, &convention->result);
  FOR_EACH (local, procedure->locals)
    if (is_local(lowering, *local) && !is_kept(lowering, *local) && !(*local)->is_cleared_late &&
        (!(*local)->is_scoped || (*local)->type->counted))
      clear_variable(lowering, *local);
}

// What a closure uses is released with the record.
static void release_variable(Lowering *lowering, const Variable *variable) {
  if (variable->type->counted && !variable_plan(lowering->plan, variable)->lasts)
    release_place(lowering, variable_place(lowering, variable));
}

static void release_variables(Lowering *lowering) {
  const Procedure *procedure = lowering->frame.procedure;
  FOR_EACH (local, procedure->locals)
    if (is_local(lowering, *local) && !is_kept(lowering, *local))
      release_variable(lowering, *local);
  FOR_EACH (parameter, procedure->signature.parameters)
    if (owns_value(lowering, *parameter))
      release_variable(lowering, *parameter);
}

// Joins the abnormal way out to the normal one, and gives which was taken.
static LLVMValueRef join_unwinding(Lowering *lowering, const Variable *result) {
  const Region *region = lowering->frame.region;
  LLVMValueRef no = LLVMConstNull(lowering->bit);
  if (!region->unwind && !region->failure)
    return no;
  LLVMBasicBlockRef normal = LLVMGetInsertBlock(lowering->builder);
  LLVMBasicBlockRef joined = new_block(lowering, "epilogue");
  LLVMBuildBr(lowering->builder, joined);
  bool goes_on = close_procedure_region(lowering);
  if (goes_on && result && !lives_in_memory(result->type)) // the caller takes no result
    empty_place(lowering, variable_place(lowering, result));
  LLVMBasicBlockRef abnormal = LLVMGetInsertBlock(lowering->builder);
  start_block(lowering, joined);
  return goes_on ? named(lowering,
                         merge(lowering, no, normal, LLVMConstAllOnes(lowering->bit), abnormal),
                         "unwinding")
                 : no;
}

// Every way out comes through here.
static void epilogue(Lowering *lowering) {
  const Frame *frame = &lowering->frame;
  const Variable *result = frame->procedure->result;
  const Convention *convention = convention_of(lowering, frame->procedure);
  set_location(lowering, frame->procedure->end);
  start_block(lowering, frame->exit);
  restore_parameters(lowering);
  LLVMValueRef unwinding = join_unwinding(lowering, result);
  trace_exit(lowering, unwinding);
  LLVMValueRef parts[2] = {0};
  int count = convention->result.kind == TRAVEL_ADDRESS ? 0 : convention->result.count;
  if (convention->result.kind == TRAVEL_REGISTERS)
    split_record(lowering, &convention->result, variable_place(lowering, result), parts);
  else if (count)
    parts[0] = named(lowering, load(lowering, variable_place(lowering, result)), "result");
  if (convention->result.kind == TRAVEL_STORED)
    parts[0] = to_stored(lowering, parts[0], result->type);
  if (convention->may_unwind)
    parts[count++] = unwinding;
  release_variables(lowering);
  if (frame->procedure->parent && lowering->plan->access->leave)
    lowering->plan->access->leave(lowering);
  give_up_record(lowering);
  if (count == 2)
    LLVMBuildAggregateRet(lowering->builder, parts, 2);
  else
    LLVMBuildRet(lowering->builder, parts[0]);
}

static void define_function(Lowering *lowering, const ProcedurePlan *plan, LLVMValueRef function,
                            LLVMValueRef inner_copy, LLVMBasicBlockRef give_up) {
  describe_convention(lowering, convention_of(lowering, plan->procedure), function);
  start_function(lowering, function);
  Frame *frame = &lowering->frame;
  frame->procedure = plan->procedure;
  frame->plan = plan;
  frame->inner_copy = inner_copy;
  frame->give_up = give_up;
  frame->exit = new_block(lowering, "exit");
  open_region(lowering, NULL);
  describe_procedure(lowering);
  prologue(lowering);
  describe_variables(lowering);
  trace_entry(lowering);
  lower_stmt(lowering, give_up ? plan->base_cases : plan->procedure->body);
  epilogue(lowering);
  FOR_EACH (variable, frame->free_variables)
    lowering->storage[(*variable)->id] = NULL;
}

// It has no lines of its own, so a traceback shows only its caller and the procedure itself.
static void define_trier(Lowering *lowering, const ProcedurePlan *plan, LLVMValueRef function) {
  const Convention *convention = convention_of(lowering, plan->procedure);
  LLVMValueRef trier = trier_for(lowering, plan->procedure);
  LLVMBasicBlockRef calls = new_block(lowering, "call");
  Debug *debug = lowering->debug;
  lowering->debug = NULL;
  define_function(lowering, plan, trier, NULL, calls);
  lowering->debug = debug;
  start_block(lowering, calls);
  unsigned count = LLVMCountParams(trier);
  LLVMValueRef *arguments = NEW_ARRAY(lowering->arena, LLVMValueRef, count);
  LLVMGetParams(trier, arguments);
  LLVMValueRef returned =
      LLVMBuildCall2(lowering->builder, convention->type, function, arguments, count, "");
  describe_convention(lowering, convention, returned);
  add_call_attribute(lowering, keep_line(lowering, returned), "noinline");
  LLVMBuildRet(lowering->builder, LLVMTypeOf(returned) == lowering->none ? NULL : returned);
}

// LLVM never inlines a function in itself, but it does inline a copy. Half of the calls then go.
void define_procedure(Lowering *lowering, const ProcedurePlan *plan) {
  LLVMValueRef function = function_for(lowering, plan->procedure);
  LLVMValueRef inner_copy = NULL;
  if (plan->base_cases)
    define_trier(lowering, plan, function);
  if (lowering->optimises && is_unrolled(lowering->plan, plan)) {
    inner_copy = inlined_version(lowering, plan->procedure, "again");
    define_function(lowering, plan, inner_copy, NULL, NULL);
  }
  define_function(lowering, plan, function, inner_copy, NULL);
}
