// Reference counting, for strings, dynamic arrays and files and for whatever holds them.
#include "lowering/ir/convention.h"
#include "lowering/ir/ir.h"

static LLVMTypeRef visitor_type(Lowering *lowering) {
  return LLVMFunctionType(lowering->none, (LLVMTypeRef[]){lowering->pointer, lowering->int64}, 2,
                          false);
}

// The bodies come at the end of the module, since types may contain each other through arrays.
static TypeRoutines *routines_for(Lowering *lowering, Type *type) {
  TypeRoutines *routines = &lowering->type_routines[type->id];
  if (!routines->retain && type->counted) {
    const char *name = type->name ? type->name : "type";
    routines->retain = LLVMAddFunction(lowering->module, MESSAGE(lowering, "retain.%s", name),
                                       visitor_type(lowering));
    routines->release = LLVMAddFunction(lowering->module, MESSAGE(lowering, "release.%s", name),
                                        visitor_type(lowering));
    PUSH(lowering->arena, lowering->undefined_routines, type);
  }
  return routines;
}

LLVMValueRef element_info(Lowering *lowering, Type *element) {
  const TypeRoutines *routines = routines_for(lowering, element);
  LLVMValueRef null = LLVMConstNull(lowering->pointer);
  LLVMValueRef info = LLVMConstStructInContext(lowering->context,
                                               VALUES(int64_value(lowering, element->size),
                                                      element->counted ? routines->retain : null,
                                                      element->counted ? routines->release : null),
                                               false);
  return private_constant(lowering, info, "element", POINTER_SIZE);
}

// For a pointer type that counts its references with procedures of its own.
static void call_unless_nil(Lowering *lowering, const Procedure *procedure, LLVMValueRef value) {
  LLVMBasicBlockRef counts = new_block(lowering, "count");
  LLVMBasicBlockRef done = new_block(lowering, "counted");
  LLVMBuildCondBr(lowering->builder, LLVMBuildIsNull(lowering->builder, value, ""), done, counts);
  start_block(lowering, counts);
  const Convention *convention = convention_of(lowering, procedure);
  LLVMValueRef arguments[] = {LLVMConstNull(lowering->pointer), value};
  LLVMBuildCall2(lowering->builder, convention->type, function_for(lowering, procedure),
                 arguments + !convention->has_link, 1U + convention->has_link, "");
  start_block(lowering, done);
}

void retain_value(Lowering *lowering, LLVMValueRef value, const Type *type) {
  if (LLVMIsAConstant(value))
    return;
  if (type->kind == TYPE_POINTER)
    call_unless_nil(lowering, type->pointer.retain, value);
  else
    call_runtime_routine(lowering, "nest_retain", lowering->none, VALUES(value));
}

void release_value(Lowering *lowering, LLVMValueRef value, const Type *type) {
  if (type->kind == TYPE_POINTER)
    call_unless_nil(lowering, type->pointer.release, value);
  else if (type->kind == TYPE_ROUTINE)
    call_runtime_routine(lowering, "nest_release_counted", lowering->none, VALUES(value));
  else if (type->kind == TYPE_DYNAMIC_ARRAY)
    call_runtime_routine(lowering, "nest_release_array", lowering->none,
                         VALUES(value, element_info(lowering, type->array.element)));
  else
    call_runtime_routine(lowering,
                         type->kind == TYPE_FILE ? "nest_release_file" : "nest_release_string",
                         lowering->none, VALUES(value));
}

static void visit_counted(Lowering *lowering, Place place, bool retains) {
  if (!place.type->counted)
    return;
  if (is_counted_pointer(place.type)) {
    if (retains)
      retain_value(lowering, load(lowering, place), place.type);
    else
      release_value(lowering, load(lowering, place), place.type);
    return;
  }
  Type *element = within_arrays(place.type);
  const TypeRoutines *routines = routines_for(lowering, element);
  LLVMValueRef count = LLVMBuildExactUDiv(lowering->builder, size_of_type(lowering, place.type),
                                          int64_value(lowering, element->size), "");
  LLVMBuildCall2(lowering->builder, visitor_type(lowering),
                 retains ? routines->retain : routines->release, VALUES(place.address, count), "");
}

void retain_place(Lowering *lowering, Place place) {
  visit_counted(lowering, place, true);
}

void release_place(Lowering *lowering, Place place) {
  visit_counted(lowering, place, false);
}

void empty_place(Lowering *lowering, Place place) {
  if (!place.type->counted)
    return;
  LLVMValueRef old = is_counted_pointer(place.type) ? load(lowering, place) : NULL;
  if (!old)
    release_place(lowering, place);
  clear_bytes(lowering, place);
  if (old)
    release_value(lowering, old, place.type);
}

static void define_visitor(Lowering *lowering, Type *type, LLVMValueRef function, bool retains) {
  LLVMBuilderRef builder = lowering->builder;
  LLVMSetLinkage(function, LLVMInternalLinkage);
  start_function(lowering, function);
  LLVMBasicBlockRef entry = LLVMGetInsertBlock(builder);
  LLVMBasicBlockRef test = new_block(lowering, "test");
  LLVMBasicBlockRef body = new_block(lowering, "body");
  LLVMBasicBlockRef done = new_block(lowering, "done");
  start_block(lowering, test);
  LLVMValueRef index = LLVMBuildPhi(builder, lowering->int64, "index");
  LLVMBuildCondBr(builder, LLVMBuildICmp(builder, LLVMIntSLT, index, LLVMGetParam(function, 1), ""),
                  body, done);
  start_block(lowering, body);
  LLVMValueRef element = LLVMBuildInBoundsGEP2(builder, memory_type(lowering, type),
                                               LLVMGetParam(function, 0), &index, 1, "element");
  if (type->kind == TYPE_RECORD)
    FOR_EACH (field, type->record.fields)
      visit_counted(
          lowering,
          (Place){byte_offset(lowering, element, (*field)->type->counted ? (*field)->offset : 0),
                  (*field)->type, 1, NULL},
          retains);
  else
    visit_counted(lowering, (Place){element, type, 1, NULL}, retains);
  LLVMValueRef next = LLVMBuildNSWAdd(builder, index, int64_value(lowering, 1), "");
  LLVMAddIncoming(index, (LLVMValueRef[]){int64_value(lowering, 0), next},
                  (LLVMBasicBlockRef[]){entry, LLVMGetInsertBlock(builder)}, 2);
  LLVMBuildBr(builder, test);
  start_block(lowering, done);
  LLVMBuildRetVoid(builder);
}

void define_type_routines(Lowering *lowering) {
  while (lowering->undefined_routines.count) {
    Type *type = lowering->undefined_routines.items[--lowering->undefined_routines.count];
    define_visitor(lowering, type, lowering->type_routines[type->id].retain, true);
    define_visitor(lowering, type, lowering->type_routines[type->id].release, false);
  }
}

LLVMValueRef keep(Lowering *lowering, LLVMValueRef owned, Type *type) {
  if (is_counted_pointer(type) && !LLVMIsAConstant(owned))
    store(lowering, new_scratch(lowering, type), owned);
  return owned;
}

LLVMValueRef lower_owned(Lowering *lowering, Expr *expr) {
  if (!is_counted_pointer(expr->type))
    return lower_value(lowering, expr);
  if (expr->kind == EXPR_CALL)
    return lower_call(lowering, expr);
  if (expr->kind == EXPR_JOIN)
    return lower_long_join(lowering, expr);
  if (expr->kind == EXPR_ROUTINE)
    return lower_routine(lowering, expr);
  LLVMValueRef value = lower_value(lowering, expr);
  retain_value(lowering, value, expr->type);
  return value;
}

LLVMValueRef lower_kept(Lowering *lowering, Expr *expr) {
  return keep(lowering, lower_owned(lowering, expr), expr->type);
}

// Null's fields are zero, which is read from a constant so that there is no branch.
static Place header_field(Lowering *lowering, LLVMValueRef counted, size_t offset) {
  LLVMBuilderRef builder = lowering->builder;
  LLVMValueRef zero =
      private_constant(lowering, int64_value(lowering, 0), "no_field", POINTER_SIZE);
  LLVMValueRef field = LLVMBuildGEP2(
      builder, lowering->int8, counted,
      VALUES(int64_value(lowering, (int64_t)offset - (int64_t)sizeof(NestCounted))), "");
  LLVMValueRef address =
      LLVMBuildSelect(builder, LLVMBuildIsNull(builder, counted, ""), zero, field, "");
  return (Place){address, lowering->types->int64, POINTER_SIZE, header_alias_tag(lowering)};
}

LLVMValueRef has_one_reference(Lowering *lowering, LLVMValueRef counted) {
  LLVMValueRef count =
      load(lowering, header_field(lowering, counted, offsetof(NestCounted, references)));
  return compare_integers(lowering, OP_EQUAL, count, integer_like(count, 1), true);
}

LLVMValueRef counted_length(Lowering *lowering, LLVMValueRef counted) {
  LLVMValueRef length =
      load(lowering, header_field(lowering, counted, offsetof(NestCounted, length)));
  if (lowering->plan->options->optimisation)
    set_range(lowering, length, (Range){0, ((Ordinal)1 << NEST_TAG_SHIFT) - 1});
  return named(lowering, length, "length");
}
