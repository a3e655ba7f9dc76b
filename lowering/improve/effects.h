// What a statement or a call may change, so that a pass can tell what stays the same across it.
#ifndef NESTC_LOWERING_IMPROVE_EFFECTS_H
#define NESTC_LOWERING_IMPROVE_EFFECTS_H

#include "lowering/plan/punning.h"

// Variables that are equal modulo this count as one, which keeps a summary small and still safe.
enum { VARIABLE_BITS = 1024 };

typedef struct {
  uint64_t variables[VARIABLE_BITS / 64]; // those changed by name, in whole or in part
  // The classes of scalar that are changed in memory that may have other names:
  unsigned named;    // in a variable, by its name
  unsigned indirect; // perhaps in a variable, through a var parameter, a pointer or a cast
  unsigned shared;   // perhaps in a field or an element
  bool frees;
  bool releases; // it may change a place that holds a counted value
  bool is_unknown;
} Changes;

typedef struct {
  const Plan *plan;
  Changes *of_calls; // by procedure id
  Changes of_values; // of a call of any procedure value
} Effects;

Effects find_effects(const Plan *plan);
Changes changes_of(const Effects *effects, Stmt *stmt);
// Whether the place holds the same afterwards, provided that it is still the same place.
bool survives(const Effects *effects, const Changes *changes, const Expr *place);
// Whether nothing else within `stmt` changes the target of the assignment, which stands in it.
bool is_only_change(const Effects *effects, Stmt *stmt, Stmt *assignment);

#endif
