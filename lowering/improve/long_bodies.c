// LLVM needs some 20 KB for each statement of a function, and cannot share one among threads. So a
// body of many thousand lines is cut into parts, which are nested procedures.
#include "lowering/improve/improve.h"

enum { LONGEST_BODY = 30000, PART = 4000 }; // in nodes

typedef struct {
  Visitor visitor;
  const Plan *plan;
  Builder builder;
  bool changed;
} Cutter;

typedef struct {
  Visitor visitor;
  const Plan *plan;
  bool found;
} Search;

static void find_captured(Visitor *visitor, Stmt **place) {
  Search *search = (Search *)visitor;
  if ((*place)->kind == STMT_BLOCK)
    FOR_EACH (variable, (*place)->variables)
      search->found |= variable_plan(search->plan, *variable)->captured;
  visit_stmt_children(visitor, *place);
}

// The procedures that use them would stay behind.
static bool declares_captured_variables(const Plan *plan, Stmt *stmt) {
  Search search = {{NULL, find_captured}, plan};
  visit_stmt(&search.visitor, &stmt);
  return search.found;
}

// Gives the call. The statements may have long blocks of their own.
static Stmt *make_part(Cutter *cutter, Stmt **statements, int count) {
  Program *program = cutter->builder.program;
  Stmt *part = make_block(&cutter->builder, statements[0]->span);
  for (int i = 0; i < count; i++)
    block_add(&cutter->builder, part, statements[i]);
  Stmt *call = outline(program, cutter->builder.procedure, part, NEST_PART_NAME, false);
  Cutter inner = {cutter->visitor, cutter->plan, builder_for(program, LAST(program->procedures))};
  visit_stmt_children(&inner.visitor, part);
  cutter->changed = true;
  return call;
}

static void cut_block(Cutter *cutter, Stmt *block) {
  Stmt **kept = block->block.items;
  int count = 0;
  int size = 0;
  int first = 0; // of the statements that may yet become a part
  FOR_EACH (stmt, block->block) {
    LoopShape shape = shape_of(*stmt);
    bool stays = shape.has_labels || declares_captured_variables(cutter->plan, *stmt);
    kept[count++] = *stmt;
    size += shape.size;
    if (!stays && size >= PART) {
      kept[first] = make_part(cutter, kept + first, count - first);
      count = first + 1;
    }
    if (stays || size >= PART) {
      size = 0;
      first = count;
    }
  }
  block->block.count = count;
}

static void cut_blocks(Visitor *visitor, Stmt **place) {
  enum { FEWEST_STATEMENTS = 100 };
  if ((*place)->kind == STMT_BLOCK && (*place)->block.count >= FEWEST_STATEMENTS)
    cut_block((Cutter *)visitor, *place);
  visit_stmt_children(visitor, *place);
}

bool cut_long_bodies(const Plan *plan) {
  Cutter cutter = {{NULL, cut_blocks}, plan};
  FOR_EACH (facts, plan->reachable)
    if ((*facts)->weight > LONGEST_BODY) {
      cutter.builder = builder_for(plan->program, (*facts)->procedure);
      visit_stmt(&cutter.visitor, &(*facts)->procedure->body);
    }
  return cutter.changed;
}
