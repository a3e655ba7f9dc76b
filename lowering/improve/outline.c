// Makes a block a procedure of its own, nested in the one that held it.
#include "lowering/improve/improve.h"

typedef struct {
  Visitor visitor;
  Builder builder; // for the procedure that held the block
  Procedure *inner;
  int loop_depth;
  Label *exits[3]; // for break, continue and return
} Mover;

static void deepen(Program *program, Procedure *procedure) {
  procedure->depth = procedure->parent->depth + 1;
  if (procedure->depth > 2)
    procedure->prefix = NULL;
  for (int id = 0; id < program->procedures.count; id++)
    if (program->procedures.items[id]->parent == procedure)
      deepen(program, program->procedures.items[id]);
}

static void move_expr(Visitor *visitor, Expr **place);

// What the procedure itself uses may be more anonymous procedures of the same statement.
static void move_procedure(Mover *mover, Procedure *procedure) {
  if (!procedure || !procedure->is_anonymous || procedure->parent != mover->builder.procedure)
    return;
  procedure->parent = mover->inner;
  deepen(mover->builder.program, procedure);
  Mover within = {{move_expr, NULL}, mover->builder, mover->inner};
  visit_stmt(&within.visitor, &procedure->body);
}

static void move_expr(Visitor *visitor, Expr **place) {
  const Expr *expr = *place;
  if (expr->kind == EXPR_ROUTINE || expr->kind == EXPR_CALL)
    move_procedure((Mover *)visitor,
                   expr->kind == EXPR_CALL ? expr->call.procedure : expr->routine);
  visit_expr_children(visitor, *place);
}

static void move_stmt(Visitor *visitor, Stmt **place) {
  Mover *mover = (Mover *)visitor;
  Stmt *stmt = *place;
  bool is_loop = stmt->kind == STMT_LOOP || stmt->kind == STMT_FOR;
  if (stmt->kind == STMT_BLOCK) {
    FOR_EACH (variable, stmt->variables) {
      (*variable)->owner = mover->inner;
      PUSH(mover->builder.arena, mover->inner->locals, *variable);
    }
  } else if (stmt->kind == STMT_LABEL) {
    stmt->label->owner = mover->inner;
  } else if (stmt->kind == STMT_RETURN ||
             ((stmt->kind == STMT_BREAK || stmt->kind == STMT_CONTINUE) && !mover->loop_depth)) {
    Label **exit = &mover->exits[stmt->kind - STMT_BREAK];
    *exit = *exit ? *exit : new_label(&mover->builder, "leave_block");
    stmt->kind = STMT_GOTO;
    stmt->label = *exit;
  }
  mover->loop_depth += is_loop;
  visit_stmt_children(visitor, stmt);
  mover->loop_depth -= is_loop;
}

static Stmt *jump(Builder *builder, StmtKind kind, Span span, Label *label) {
  Stmt *stmt = new_stmt(builder, kind, span);
  stmt->label = label;
  return stmt;
}

Stmt *outline(Program *program, Procedure *owner, Stmt *block, const char *name, bool adopts) {
  Mover mover = {{adopts ? move_expr : NULL, move_stmt}, builder_for(program, owner)};
  Builder *builder = &mover.builder;
  Span span = block->span;
  Procedure *inner = mover.inner = new_procedure(builder, name, span);
  inner->is_anonymous = true;
  inner->in_library = owner->in_library;
  inner->body = block;
  visit_stmt(&mover.visitor, &inner->body);
  int kept = 0;
  FOR_EACH (local, owner->locals)
    if ((*local)->owner == owner)
      owner->locals.items[kept++] = *local;
  owner->locals.count = kept;

  Stmt *replacement = make_block(builder, span);
  Expr *call = make_call(builder, span, inner, (ExprList){0});
  call->checks = 0;
  block_add(builder, replacement, make_evaluate(builder, call));
  for (int i = 0; i < COUNT_OF(mover.exits); i++) {
    if (!mover.exits[i])
      continue;
    Stmt *landing = make_block(builder, span);
    block_add(builder, landing, jump(builder, STMT_LABEL, span, mover.exits[i]));
    block_add(builder, landing, new_stmt(builder, STMT_BREAK + i, span));
    block_add(builder, replacement,
              make_if(builder, span, make_ordinal(builder, span, builder->types->boolean, false),
                      landing, NULL));
  }
  return replacement;
}
