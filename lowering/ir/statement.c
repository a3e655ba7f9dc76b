// Statements.
#include "lowering/ir/ir.h"

enum { WIDEST_LISTED_RANGE = 256 }; // a case label with more values is tested by comparison

// Lets LLVM share the memory of blocks side by side, as the plan does for those in a record.
static void mark_lifetimes(Lowering *lowering, const Stmt *block, const char *intrinsic) {
  if (!lowering->optimises || lowering->frame.plan->labels)
    return;
  FOR_EACH (variable, block->variables) {
    const Type *type = (*variable)->type;
    if (variable_plan(lowering->plan, *variable)->home == HOME_FREE && lives_in_memory(type) &&
        !type->counted && !has_dope_vector(type))
      call_intrinsic(lowering, intrinsic, lowering->pointer,
                     VALUES(variable_storage(lowering, *variable).address));
  }
}

static void lower_block(Lowering *lowering, const Stmt *stmt) {
  const Region *region = lowering->frame.region;
  if (stmt->variables.count)
    enter_debug_scope(lowering, stmt);
  mark_lifetimes(lowering, stmt, "llvm.lifetime.start");
  FOR_EACH (variable, stmt->variables)
    if (!(*variable)->is_temporary)
      start_variable(lowering, *variable);
  FOR_EACH (inner, stmt->block)
    lower_in_batch(lowering, *inner);
  settle_real_checks(lowering);
  while (lowering->frame.region != region)
    close_region(lowering);
  // Any other way out leaves this to the end of the procedure.
  FOR_EACH (variable, stmt->variables)
    if ((*variable)->type->counted && variable_plan(lowering->plan, *variable)->used &&
        !has_dope_vector((*variable)->type))
      empty_place(lowering, variable_place(lowering, *variable));
  mark_lifetimes(lowering, stmt, "llvm.lifetime.end");
  if (stmt->variables.count)
    leave_debug_scope(lowering, stmt);
}

// Goes on where the shortcut has succeeded.
static void try_shortcut(Lowering *lowering, const Stmt *stmt, LLVMBasicBlockRef then,
                         LLVMBasicBlockRef otherwise) {
  LLVMValueRef holds =
      lower_test(lowering, lower_guards(lowering, stmt->branch.condition, then, otherwise));
  store(lowering, variable_place(lowering, stmt->branch.outcome), holds);
  LLVMBasicBlockRef outer = lowering->frame.give_up;
  LLVMBasicBlockRef plain = lowering->frame.give_up = new_block(lowering, "as_written");
  lower_stmt(lowering, stmt->branch.shortcut);
  lowering->frame.give_up = outer;
  LLVMBasicBlockRef succeeded = new_block(lowering, "chosen");
  jump_to(lowering, succeeded);
  start_block(lowering, plain);
  LLVMBuildCondBr(lowering->builder, holds, then, otherwise);
  start_block(lowering, succeeded);
}

// It makes no code, but LLVM will neither run the block early nor drop it.
static void keep_block(Lowering *lowering) {
  call_intrinsic(lowering, "llvm.sideeffect", NULL, NULL, 0);
}

static void lower_if(Lowering *lowering, const Stmt *stmt) {
  LLVMBasicBlockRef then = new_block(lowering, "then");
  LLVMBasicBlockRef done = new_block(lowering, "end_if");
  LLVMBasicBlockRef otherwise = stmt->branch.otherwise ? new_block(lowering, "else") : done;
  if (stmt->branch.shortcut) {
    try_shortcut(lowering, stmt, then, otherwise);
    jump_to(lowering, done);
  } else {
    lower_condition(lowering, stmt->branch.condition, then, otherwise);
  }
  LLVMUseRef test = LLVMGetFirstUse(LLVMBasicBlockAsValue(then));
  if (stmt->branch.is_rare && test)
    mark_unlikely(lowering, LLVMGetUser(test), then);
  start_block(lowering, then);
  if (stmt->branch.steers || stmt->branch.is_rare)
    keep_block(lowering);
  lower_stmt(lowering, stmt->branch.then);
  if (stmt->branch.otherwise) {
    jump_to(lowering, done);
    start_block(lowering, otherwise);
    lower_stmt(lowering, stmt->branch.otherwise);
  }
  start_block(lowering, done);
}

static void lower_loop_body(Lowering *lowering, Stmt *body, Loop loop) {
  Loop outer = lowering->frame.loop;
  loop.region = lowering->frame.region->stmt;
  lowering->frame.loop = loop;
  lowering->frame.loop_depth++;
  lower_stmt(lowering, body);
  lowering->frame.loop_depth--;
  lowering->frame.loop = outer;
}

static void lower_loop(Lowering *lowering, const Stmt *stmt) {
  bool tests_first = stmt->loop.tests_first;
  Loop loop = {new_block(lowering, tests_first ? "while" : "until"),
               new_block(lowering, "end_loop")};
  LLVMBasicBlockRef body = new_block(lowering, tests_first ? "do" : "repeat");
  lowering->frame.loop_depth++;
  if (tests_first) {
    start_block(lowering, loop.next_round);
    lower_condition(lowering, stmt->loop.condition, body, loop.done);
  }
  start_block(lowering, body);
  lower_loop_body(lowering, stmt->loop.body, loop);
  if (tests_first) {
    trace_statement(lowering, stmt);
    jump_to(lowering, loop.next_round);
  } else {
    start_block(lowering, loop.next_round);
    trace_statement(lowering, stmt);
    LLVMBasicBlockRef again = stmt->loop.dispatches ? new_block(lowering, "again") : body;
    lower_condition(lowering, stmt->loop.condition, again, loop.done);
    if (stmt->loop.dispatches) { // an arm that knows the test's outcome may skip it, but not to a
                                 // loop's head
      start_block(lowering, again);
      keep_block(lowering);
      jump_to(lowering, body);
    }
  }
  lowering->frame.loop_depth--;
  start_block(lowering, loop.done);
}

// The counter is tested before it is stepped, so it never passes the limit or overflows. A steady
// one stays in a register, and its variable only gets a copy.
static void count_rounds(Lowering *lowering, const Stmt *stmt, LLVMValueRef first,
                         LLVMValueRef last) {
  LLVMBuilderRef builder = lowering->builder;
  Expr *counter = stmt->count.counter;
  Type *type = counter->type;
  bool downward = stmt->count.downward;
  Loop loop = {new_block(lowering, "for_test"), new_block(lowering, "end_for")};
  LLVMBasicBlockRef body = new_block(lowering, "do");
  LLVMBasicBlockRef step = new_block(lowering, "for_step");
  Place limit = {0};
  if (lowering->frame.plan->labels && !stmt->count.is_steady) { // a goto may lead into the body
    limit = (Place){new_alloca(lowering, memory_type(lowering, type), type->alignment, "limit"),
                    type, type->alignment, NULL};
    store(lowering, limit, last);
  }
  if (!stmt->count.is_steady)
    store(lowering, lower_target(lowering, counter), first);
  LLVMBasicBlockRef before = LLVMGetInsertBlock(builder);
  start_block(lowering, body);
  LLVMValueRef *steady = stmt->count.is_steady ? &lowering->counters[counter->variable->id] : NULL;
  LLVMValueRef current = steady ? named(lowering, LLVMBuildPhi(builder, LLVMTypeOf(first), ""),
                                        "%s", counter->variable->name)
                                : NULL;
  if (steady) {
    store(lowering, lower_target(lowering, counter), current);
    *steady = current;
  }
  lower_loop_body(lowering, stmt->count.body, loop);
  start_block(lowering, loop.next_round);
  set_location(lowering, stmt->span.start);
  trace_statement(lowering, stmt);
  current = steady ? current : lower_value(lowering, counter);
  last = limit.address ? load(lowering, limit) : last;
  LLVMBuildCondBr(builder,
                  compare_integers(lowering, downward ? OP_GREATER : OP_LESS, current, last,
                                   type->ordinal.is_signed),
                  step, loop.done);
  start_block(lowering, step);
  LLVMValueRef next =
      LLVMBuildBinOp(builder, downward ? LLVMSub : LLVMAdd, current, integer_like(current, 1), "");
  (type->ordinal.is_signed ? LLVMSetNSW : LLVMSetNUW)(next, true);
  if (steady) {
    LLVMAddIncoming(current, (LLVMValueRef[]){first, next}, (LLVMBasicBlockRef[]){before, step}, 2);
    *steady = NULL;
  } else {
    store(lowering, lower_target(lowering, counter), next);
  }
  LLVMValueRef back_edge = LLVMBuildBr(builder, body);
  if (stmt->count.is_fallback || stmt->count.holds_long_loop)
    leave_loop_plain(lowering, back_edge);
  start_block(lowering, loop.done);
}

static void lower_for(Lowering *lowering, const Stmt *stmt) {
  LLVMBuilderRef builder = lowering->builder;
  Expr *counter = stmt->count.counter;
  Type *type = counter->type;
  bool downward = stmt->count.downward;
  LLVMBasicBlockRef start = new_block(lowering, "for");
  LLVMBasicBlockRef skipped = new_block(lowering, "after_for");
  int mark = scratch_mark(lowering);
  LLVMValueRef first = lower_value(lowering, stmt->count.first);
  LLVMValueRef last = lower_value(lowering, stmt->count.last);
  release_scratch(lowering, mark);
  LLVMBuildCondBr(builder,
                  compare_integers(lowering, downward ? OP_GREATER_EQUAL : OP_LESS_EQUAL, first,
                                   last, stmt->count.first->type->ordinal.is_signed),
                  start, skipped);
  start_block(lowering, start);
  first =
      convert_ordinal_value(lowering, first, stmt->count.first, type, stmt->checks, counter->span);
  last = convert_ordinal_value(lowering, last, stmt->count.last, type, stmt->checks, counter->span);

  if (stmt->count.deferred_check || stmt->count.failed)
    start_noting(lowering, stmt);
  LLVMBasicBlockRef give_up = lowering->frame.give_up;
  lowering->frame.give_up = stmt->count.is_trial ? lowering->frame.loop.done : give_up;
  count_rounds(lowering, stmt, first, last);
  lowering->frame.give_up = give_up;
  if (stmt->count.deferred_check)
    finish_deferred_check(lowering, stmt, finish_noting(lowering));
  else if (stmt->count.failed)
    store(lowering, variable_place(lowering, stmt->count.failed), finish_noting(lowering));
  start_block(lowering, skipped);
}

static bool is_wide(Range label) {
  return label.high - label.low >= WIDEST_LISTED_RANGE;
}

static void lower_case(Lowering *lowering, const Stmt *stmt) {
  LLVMBuilderRef builder = lowering->builder;
  const Type *type = stmt->choice.selector->type;
  int count = stmt->choice.arms.count;
  LLVMBasicBlockRef *arms = NEW_ARRAY(lowering->arena, LLVMBasicBlockRef, count);
  LLVMBasicBlockRef done = new_block(lowering, "end_case");
  LLVMBasicBlockRef otherwise = stmt->choice.otherwise ? new_block(lowering, "otherwise") : done;
  int mark = scratch_mark(lowering);
  LLVMValueRef selector = lower_value(lowering, stmt->choice.selector);
  release_scratch(lowering, mark);
  for (int i = 0; i < count; i++) {
    arms[i] = new_block(lowering, "case");
    FOR_EACH (label, stmt->choice.arms.items[i].labels)
      if (is_wide(*label)) {
        LLVMBasicBlockRef next = new_block(lowering, "other_cases");
        LLVMBuildCondBr(builder, is_within(lowering, selector, type, *label), arms[i], next);
        start_block(lowering, next);
      }
  }
  LLVMValueRef choice = LLVMBuildSwitch(builder, selector, otherwise, (unsigned)count);
  for (int i = 0; i < count; i++) {
    FOR_EACH (label, stmt->choice.arms.items[i].labels)
      for (Ordinal value = label->low; value <= label->high && !is_wide(*label); value++)
        if (range_has(stored_range(type), value))
          LLVMAddCase(choice, integer_like(selector, value), arms[i]);
    start_block(lowering, arms[i]);
    lower_stmt(lowering, stmt->choice.arms.items[i].body);
    jump_to(lowering, done);
  }
  if (stmt->choice.otherwise) {
    start_block(lowering, otherwise);
    lower_stmt(lowering, stmt->choice.otherwise);
  }
  start_block(lowering, done);
}

static void lower_require(Lowering *lowering, const Stmt *stmt) {
  if (stmt->require.check == CHECK_REAL && lowering->plan->masks_exceptions)
    return;
  LLVMBasicBlockRef holds = begin_failure(lowering, lower_value(lowering, stmt->require.condition));
  Failure failure = {stmt->require.error, stmt->span, stmt->require.message};
  for (int i = 0; i < stmt->require.values.count; i++) {
    Expr *value = stmt->require.values.items[i];
    failure.values[i] = (Shown){lower_value(lowering, value), value->type};
  }
  fail(lowering, failure, holds);
}

static void lower_try(Lowering *lowering, const Stmt *stmt) {
  open_region(lowering, stmt);
  lower_stmt(lowering, stmt->attempt.body);
  close_region(lowering);
}

void lower_stmt(Lowering *lowering, Stmt *stmt) {
  const Frame *frame = &lowering->frame;
  int mark = scratch_mark(lowering);
  if (stmt->kind != STMT_BLOCK) {
    set_location(lowering, stmt->span.start);
    trace_statement(lowering, stmt);
  }
  switch (stmt->kind) {
  case STMT_BLOCK: lower_block(lowering, stmt); break;
  case STMT_ASSIGN: lower_assignment(lowering, stmt->assign.target, stmt->assign.value); break;
  case STMT_EVALUATE:
    if (lives_in_memory(stmt->expr->type))
      lower_place(lowering, stmt->expr);
    else
      lower_value(lowering, stmt->expr);
    break;
  case STMT_IF:
    if (!stmt->branch.is_choice || !lower_choice(lowering, stmt))
      lower_if(lowering, stmt);
    break;
  case STMT_LOOP: lower_loop(lowering, stmt); break;
  case STMT_FOR: lower_for(lowering, stmt); break;
  case STMT_CASE: lower_case(lowering, stmt); break;
  case STMT_LABEL: start_block(lowering, label_block(lowering, stmt->label)); break;
  case STMT_GOTO: lower_goto(lowering, stmt->label); break;
  case STMT_BREAK: leave_for(lowering, (Destination){frame->loop.done, frame->loop.region}); break;
  case STMT_CONTINUE:
    leave_for(lowering, (Destination){frame->loop.next_round, frame->loop.region});
    break;
  case STMT_RETURN: leave_for(lowering, (Destination){frame->exit, NULL}); break;
  case STMT_RESERVE: lower_reserve(lowering, stmt); break;
  case STMT_TRY: lower_try(lowering, stmt); break;
  case STMT_RAISE: lower_raise(lowering); break;
  case STMT_REQUIRE: lower_require(lowering, stmt); break;
  case STMT_DISPOSE: lower_dispose(lowering, stmt); break;
  }
  release_scratch(lowering, mark);
}
