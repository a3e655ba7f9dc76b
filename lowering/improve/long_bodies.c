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

static void cut_block(Cutter *cutter, Stmt *block) {
  Builder *builder = &cutter->builder;
  StmtList whole = block->block;
  block->block = (StmtList){0};
  int size = 0;
  int first = 0; // of the statements that may yet become a part
  FOR_EACH (stmt, whole) {
    LoopShape shape = shape_of(*stmt);
    block_add(builder, block, *stmt);
    size += shape.size;
    if (shape.has_labels || declares_captured_variables(cutter->plan, *stmt)) {
      size = 0;
      first = block->block.count;
    } else if (size >= PART) {
      Stmt *part = make_block(builder, block->block.items[first]->span);
      for (int i = first; i < block->block.count; i++)
        block_add(builder, part, block->block.items[i]);
      block->block.count = first++;
      block_add(builder, block,
                outline(builder->program, builder->procedure, part, NEST_PART_NAME));
      size = 0;
      cutter->changed = true;
    }
  }
}

static void cut_blocks(Visitor *visitor, Stmt **place) {
  enum { FEWEST_STATEMENTS = 100 };
  visit_stmt_children(visitor, *place);
  if ((*place)->kind == STMT_BLOCK && (*place)->block.count >= FEWEST_STATEMENTS)
    cut_block((Cutter *)visitor, *place);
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
