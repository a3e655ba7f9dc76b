// Where a program sees memory as more than one type, and what may be assumed everywhere else.
#ifndef NESTC_LOWERING_PLAN_PUNNING_H
#define NESTC_LOWERING_PLAN_PUNNING_H

#include "lowering/plan/plan.h"

// Two accesses of different classes never overlap, unless one of them may overlap anything.
typedef enum {
  CLASS_BYTE,
  CLASS_16,
  CLASS_32,
  CLASS_64,
  CLASS_REAL,
  CLASS_POINTER,
  CLASS_SET,
  CLASS_STRING,
  CLASS_DYNAMIC_ARRAY,
  CLASS_COUNT
} ScalarClass;

ScalarClass scalar_class(const Type *type);
bool lies_in_overlay(const Expr *place); // in a variant, or under a cast
bool may_overlap_anything(const Plan *plan, const Expr *place);

void note_signature(Plan *plan, const Signature *signature);
void note_punning(Plan *plan, const Expr *expr);
void find_stand_in_classes(Plan *plan);                     // once all else has been noted
void note_reference(Plan *plan, const Expr *place);         // its address is taken or passed
bool may_be_cut_short(const Plan *plan, const Expr *array); // so not all its elements can be read
// Records of which one extends the other, or pointers to such.
bool are_related(const Plan *plan, const Type *a, const Type *b);
bool is_foreign_pointer(const Plan *plan, const Type *pointer);
bool gets_tag(const Plan *plan, const Type *pointer);

#endif
