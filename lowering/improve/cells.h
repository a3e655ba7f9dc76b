// Which places range analysis treats as one. A cell stands for a variable, or for a field in all
// records, together with the parameters that they are passed to by address. Of an array it stands
// for the elements. What may be written in any way but by assignment has no cell.
#ifndef NESTC_LOWERING_IMPROVE_CELLS_H
#define NESTC_LOWERING_IMPROVE_CELLS_H

#include "lowering/plan/plan.h"

typedef struct Cell Cell;
struct Cell {
  const Type *type; // an ordinal; null if the cell is not in use
  Cell *same;       // into which it has been merged
  bool is_wild;
  Range start;          // what it holds before any assignment; may be empty
  Range held, assigned; // the analysis's own
};

typedef struct {
  Cell *items; // those of the variables by id, and then those of the fields
  int count, first_field;
} Cells;

Cells find_cells(const Plan *plan);
// Each gives null if there is none.
Cell *variable_cell(const Cells *cells, const Variable *variable);
Cell *place_cell(const Cells *cells, const Expr *place);

Range constant_range(const Expr *constant, Range otherwise);

#endif
