// Reads each reachable body once, and notes what it uses, changes and calls.
#include "lowering/plan/punning.h"

#include <math.h>
#include <string.h>

typedef LIST(const Variable *) Parameters;

typedef struct {
  UseVisitor uses;
  Plan *plan;
  Arena *arena;
  ProcedurePlan *procedure;
  LIST(Procedure *) waiting;
  const Stmt *region;
  bool is_guarded;
  int loop_depth;
  VariableList initialised; // static variables whose start values wait to be read
  Parameters *passed_to;    // by the id of a var parameter
  Parameters parts;         // those that are given something other than a variable
} Scanner;

bool is_routine(const Procedure *procedure, const char *symbol) {
  return procedure && procedure->symbol && !strcmp(procedure->symbol, symbol);
}

bool frees_memory(const Procedure *procedure) {
  return is_routine(procedure, "nest_free_memory") || is_routine(procedure, "nest_resize_memory");
}

static void reach(Scanner *scanner, Procedure *procedure) {
  ProcedurePlan *facts = plan_of(scanner->plan, procedure);
  if (facts->reachable)
    return;
  facts->procedure = procedure;
  facts->reachable = true;
  facts->unwind_depth = procedure->depth;
  facts->is_barrier |= !procedure->parent || procedure->signature.follows_c;
  PUSH(scanner->arena, scanner->waiting, procedure);
  scanner->plan->frees |= frees_memory(procedure);
  // Masking an exception makes its result a value like any other.
  if (is_routine(procedure, "nest_set_real_mask"))
    scanner->plan->has_infinities = scanner->plan->masks_exceptions = true;
  if (is_routine(procedure, "nest_add_exit_procedure"))
    scanner->plan->runtime_calls_back = true;
}

// For a procedure that generated code or the runtime calls of its own accord.
static void reach_hook(Scanner *scanner, Procedure *procedure) {
  if (procedure) {
    plan_of(scanner->plan, procedure)->is_barrier = true;
    reach(scanner, procedure);
  }
}

static void scan_type(Scanner *scanner, const Type *type) {
  TypePlan *facts = &scanner->plan->types[type->id];
  if (!type->counted || facts->is_scanned)
    return;
  facts->is_scanned = true;
  if (type->kind == TYPE_POINTER) {
    reach_hook(scanner, type->pointer.retain);
    reach_hook(scanner, type->pointer.release);
    scanner->plan->releases_run_code = scanner->plan->runtime_calls_back = true;
  } else if (type->kind == TYPE_ARRAY || type->kind == TYPE_DYNAMIC_ARRAY) {
    scan_type(scanner, type->array.element);
  } else if (type->kind == TYPE_RECORD) {
    FOR_EACH (field, type->record.fields)
      scan_type(scanner, (*field)->type);
  }
}

void need_record(Plan *plan, const Procedure *user, const Procedure *owner) {
  if (owner == user || !owner->parent)
    return;
  plan_of(plan, owner)->is_reached = true;
  plan_of(plan, user)->needs_link = true;
  for (const Procedure *between = user->parent; between != owner; between = between->parent)
    plan_of(plan, between)->needs_link = plan_of(plan, between)->passes_link = true;
}

static void use_variable(Scanner *scanner, Variable *variable) {
  VariablePlan *facts = variable_plan(scanner->plan, variable);
  const Procedure *user = scanner->procedure->procedure;
  if (!facts->used && variable->initial && variable->storage == STORAGE_STATIC)
    PUSH(scanner->arena, scanner->initialised, variable);
  if (!facts->used && variable->storage == STORAGE_EXTERNAL &&
      !strcmp(variable->symbol, "nest_exit_procedure"))
    scanner->plan->runtime_calls_back = true;
  facts->used = true;
  facts->captured |= variable->owner != user;
  if (variable->storage != STORAGE_STATIC && variable->storage != STORAGE_EXTERNAL)
    need_record(scanner->plan, user, variable->owner);
}

static void use_bounds(Scanner *scanner, const Type *type) {
  for (; has_dope_vector(type); type = type->array.element) {
    use_variable(scanner, type->array.high);
    if (type->array.low)
      use_variable(scanner, type->array.low);
  }
}

static void note_change(Scanner *scanner, const Expr *place) {
  const Expr *root = place;
  while (enclosing_place(root))
    root = enclosing_place(root);
  if (root->kind == EXPR_INDEX && root->index.base->type->kind == TYPE_STRING)
    note_change(scanner, root->index.base); // it may first be copied
  const Variable *variable = root->kind == EXPR_VARIABLE ? root->variable : NULL;
  if (variable)
    variable_plan(scanner->plan, variable)->changed = true;
  bool is_own = variable && variable->owner == scanner->procedure->procedure &&
                variable->storage != STORAGE_STATIC && !takes_place(variable);
  bool is_scalar = variable && !is_reference(variable) && !takes_place(variable) &&
                   !lives_in_memory(variable->type) && !variable->type->counted;
  scanner->procedure->changes_outside |= !is_own && !is_scalar;
}

static void expose(Scanner *scanner, const Expr *place) {
  const Variable *variable = root_variable(place);
  if (variable)
    variable_plan(scanner->plan, variable)->exposed = true;
  note_reference(scanner->plan, place);
}

static void scan_use(UseVisitor *visitor, Expr **place, Use use) {
  Scanner *scanner = (Scanner *)visitor;
  const Expr *part = *place;
  for (;; part = enclosing_place(part)) {
    note_punning(scanner->plan, part);
    scan_type(scanner, part->type);
    if (!enclosing_place(part))
      break;
  }
  if (part->kind == EXPR_VARIABLE) {
    use_variable(scanner, part->variable);
    use_bounds(scanner, part->type);
    variable_plan(scanner->plan, part->variable)->has_layout |= use == USE_REFER || part != *place;
    if (part->variable->owner != scanner->procedure->procedure)
      PUSH(scanner->arena, scanner->procedure->outer_uses, part);
  }
  if (use != USE_READ)
    note_change(scanner, *place);
}

static void pass_address(Scanner *scanner, const Expr *argument, bool to_runtime) {
  const Variable *variable = root_variable(argument);
  if (variable)
    variable_plan(scanner->plan, variable)->has_layout = true;
  if (!to_runtime)
    expose(scanner, argument);
}

static void pass_reference(Scanner *scanner, const Variable *parameter, const Expr *argument) {
  if (argument->kind != EXPR_VARIABLE || argument->variable->storage == STORAGE_EXTERNAL ||
      argument->type->size != parameter->type->size)
    PUSH(scanner->arena, scanner->parts, parameter);
  else if (is_reference(argument->variable))
    PUSH(scanner->arena, scanner->passed_to[argument->variable->id], parameter);
}

// Nothing is known of what a procedure is given as a value, or by C.
static void spread_parts(Scanner *scanner) {
  FOR_EACH (procedure, scanner->plan->reachable)
    FOR_EACH (parameter, (*procedure)->procedure->signature.parameters)
      if ((*procedure)->is_value || (*procedure)->is_barrier ||
          (*parameter)->mode != PASS_REFERENCE || lives_in_memory((*parameter)->type) ||
          (*parameter)->type->kind == TYPE_VOID)
        PUSH(scanner->arena, scanner->parts, *parameter);
  for (int i = 0; i < scanner->parts.count; i++) {
    const Variable *parameter = scanner->parts.items[i];
    VariablePlan *facts = variable_plan(scanner->plan, parameter);
    if (!facts->may_be_part)
      FOR_EACH (next, scanner->passed_to[parameter->id])
        PUSH(scanner->arena, scanner->parts, *next);
    facts->may_be_part = true;
  }
}

static void scan_call(Scanner *scanner, const Expr *call) {
  Procedure *callee = call->call.procedure;
  PUSH(scanner->arena, scanner->procedure->calls,
       (CallSite){callee, call->span, false, scanner->is_guarded, scanner->loop_depth});
  scanner->plan->calls_values |= !callee;
  const Signature *signature = call_signature(call);
  scanner->procedure->changes_outside |= !callee || signature->follows_c || frees_memory(callee);
  if (callee) {
    reach(scanner, callee);
    PUSH(scanner->arena, plan_of(scanner->plan, callee)->callers, scanner->procedure->procedure);
  }
  // The runtime keeps no address, and its accesses are assumed to overlap anything.
  bool is_runtime = callee && callee->symbol && !signature->follows_c;
  for (int i = 0; i < call->call.arguments.count; i++)
    if (takes_place(signature->parameters.items[i]) ||
        is_reference(signature->parameters.items[i]) ||
        lives_in_memory(signature->parameters.items[i]->type))
      pass_address(scanner, call->call.arguments.items[i], is_runtime);
  for (int i = 0; callee && callee->body && i < call->call.arguments.count; i++)
    if (signature->parameters.items[i]->mode == PASS_REFERENCE)
      pass_reference(scanner, signature->parameters.items[i], call->call.arguments.items[i]);
}

static void scan_expr(Visitor *visitor, Expr **place) {
  Scanner *scanner = (Scanner *)visitor;
  Plan *plan = scanner->plan;
  Expr *expr = *place;
  scanner->procedure->weight += expr->kind != EXPR_CONVERT && !is_constant(expr);
  if (!is_place(expr))
    note_punning(plan, expr);
  scan_type(scanner, expr->kind == EXPR_ELEMENT_INFO ? expr->described : expr->type);
  if (expr->kind == EXPR_CALL) {
    scan_call(scanner, expr);
  } else if (expr->kind == EXPR_ROUTINE) {
    reach(scanner, expr->routine);
    plan_of(plan, expr->routine)->is_value = true;
    if (expr->routine->body && expr->routine->signature.follows_c)
      plan->takes_signals = plan->runtime_calls_back = true;
    if (expr->type->kind == TYPE_ROUTINE && expr->type->routine.kind == ROUTINE_CLOSURE) {
      plan_of(plan, expr->routine)->closure = expr->span;
      plan->has_closures = true;
    }
    PUSH(scanner->arena, scanner->procedure->calls, (CallSite){expr->routine, expr->span, true});
  } else if (expr->kind == EXPR_ADDRESS) {
    expose(scanner, expr->left);
  } else if (expr->kind == EXPR_REAL) {
    plan->has_infinities |= !isfinite(expr->real);
  } else if (expr->kind == EXPR_ALLOCATE) {
    plan->allocates = true;
  }
  visit_uses_in_expr(visitor, place);
}

static void scan_goto(Scanner *scanner, const Stmt *stmt) {
  Label *label = stmt->label;
  ProcedurePlan *from = scanner->procedure;
  ProcedurePlan *owner = plan_of(scanner->plan, label->owner);
  if (owner == from)
    return;
  need_record(scanner->plan, from->procedure, label->owner);
  if (label->owner->depth < from->unwind_depth) {
    from->unwind_depth = label->owner->depth;
    from->outward_goto = stmt;
  }
  FOR_EACH (target, owner->targets)
    if (*target == label)
      return;
  PUSH(scanner->arena, owner->targets, label);
}

static void scan_try(Scanner *scanner, Stmt *stmt) {
  Program *program = scanner->plan->program;
  Scanner outer = *scanner;
  scanner->plan->has_handlers = true;
  reach_hook(scanner, program->unhandled);
  reach_hook(scanner, program->make_exception);
  scanner->region = stmt;
  scanner->is_guarded = true;
  visit_stmt(&scanner->uses.visitor, &stmt->attempt.body);
  scanner->region = outer.region;
  scanner->is_guarded = outer.is_guarded;
  if (stmt->attempt.raising)
    use_variable(scanner, stmt->attempt.raising);
  visit_stmt(&scanner->uses.visitor, &stmt->attempt.handler);
  visit_stmt(&scanner->uses.visitor, &stmt->attempt.finally);
}

static void scan_stmt(Visitor *visitor, Stmt **place) {
  Scanner *scanner = (Scanner *)visitor;
  ProcedurePlan *procedure = scanner->procedure;
  const Stmt *region = scanner->region;
  Stmt *stmt = *place;
  switch (stmt->kind) {
  case STMT_TRY: scan_try(scanner, stmt); return;
  case STMT_GOTO: scan_goto(scanner, stmt); break;
  case STMT_RETURN: procedure->returns_early = true; break;
  case STMT_RESERVE: scanner->region = procedure->reserve = stmt; break;
  case STMT_LABEL:
    procedure->labels++;
    scanner->plan->label_regions[stmt->label->id] = region;
    break;
  case STMT_RAISE:
    procedure->raises = true;
    reach_hook(scanner, scanner->plan->program->unhandled);
    break;
  case STMT_DISPOSE:
    procedure->changes_outside = scanner->plan->frees = true;
    scan_type(scanner, stmt->expr->type->pointer.target);
    break;
  default: break;
  }
  bool is_loop = stmt->kind == STMT_LOOP || stmt->kind == STMT_FOR;
  procedure->has_loops |= is_loop;
  procedure->weight++;
  scanner->loop_depth += is_loop;
  visit_uses_in_stmt(visitor, place);
  scanner->loop_depth -= is_loop;
  if (stmt->kind == STMT_BLOCK)
    scanner->region = region;
}

// Even a variable that is never used may be released.
static void scan_declared_types(Scanner *scanner, const Procedure *procedure) {
  scan_type(scanner, procedure->signature.result);
  FOR_EACH (parameter, procedure->signature.parameters)
    scan_type(scanner, (*parameter)->type);
  if (procedure->parent)
    FOR_EACH (local, procedure->locals)
      scan_type(scanner, (*local)->type);
}

static bool leads_to_raise(const Stmt *stmt) {
  if (stmt->kind == STMT_BLOCK)
    FOR_EACH (inner, stmt->block)
      if (leads_to_raise(*inner))
        return true;
  return stmt->kind == STMT_RAISE;
}

void scan_program(Plan *plan, bool keeps_unused) {
  Program *program = plan->program;
  Scanner scanner = {{{scan_expr, scan_stmt}, scan_use}, plan, &program->arena};
  scanner.passed_to = NEW_ARRAY(&program->arena, Parameters, program->variables.count);
  reach(&scanner, program->main);
  reach_hook(&scanner, program->finish);
  FOR_EACH (procedure, program->procedures)
    if ((*procedure)->export_name)
      reach_hook(&scanner, *procedure);
    else if (keeps_unused && (*procedure)->body && !(*procedure)->in_library &&
             !(*procedure)->is_anonymous && !(*procedure)->is_thunk)
      reach(&scanner, *procedure);
  plan->runtime_calls_back = program->finish;
  while (scanner.waiting.count) {
    Procedure *procedure = scanner.waiting.items[--scanner.waiting.count];
    scanner.procedure = plan_of(plan, procedure);
    scan_declared_types(&scanner, procedure);
    if (procedure->export_name)
      note_signature(plan, &procedure->signature);
    visit_stmt(&scanner.uses.visitor, &procedure->body);
    while (scanner.initialised.count)
      visit_expr(&scanner.uses.visitor,
                 &scanner.initialised.items[--scanner.initialised.count]->initial);
  }
  find_stand_in_classes(plan);
  plan->has_tags = plan->allocates && plan->frees && has_check(program->checks, CHECK_DISPOSED);
  FOR_EACH (procedure, program->procedures) {
    ProcedurePlan *facts = plan_of(plan, *procedure);
    if (!facts->reachable || !(*procedure)->body)
      continue;
    facts->always_raises =
        !facts->returns_early && !facts->labels && leads_to_raise((*procedure)->body);
    facts->path = procedure_path(&program->arena, *procedure);
    PUSH(&program->arena, plan->reachable, facts);
    if ((*procedure)->depth > plan->depth)
      plan->depth = (*procedure)->depth;
  }
  spread_parts(&scanner);
}
