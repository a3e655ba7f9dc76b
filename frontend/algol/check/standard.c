#include "frontend/algol/check/standard.h"

#include <ctype.h>
#include <float.h>
#include <string.h>

#define CHANNEL {"channel", BASE_INTEGER}
#define STRING {"str", BASE_STRING}
#define INTEGER {"int", BASE_INTEGER}
#define REAL {"re", BASE_REAL}

static const Standard standards[] = {
    {"abs", BASE_REAL, STANDARD_ABS, {REAL}},
    {"iabs", BASE_INTEGER, STANDARD_ABS, {INTEGER}},
    {"sign", BASE_INTEGER, STANDARD_SIGN, {REAL}},
    {"entier", BASE_INTEGER, STANDARD_ENTIER, {REAL}},
    {"sqrt", BASE_REAL, STANDARD_SQRT, {REAL}},
    {"sin", BASE_REAL, STANDARD_CALL, {REAL}, "sin"},
    {"cos", BASE_REAL, STANDARD_CALL, {REAL}, "cos"},
    {"arctan", BASE_REAL, STANDARD_CALL, {REAL}, "atan"},
    {"ln", BASE_REAL, STANDARD_LN, {REAL}, "log"},
    {"exp", BASE_REAL, STANDARD_EXP, {REAL}, "exp"},
    {"stop", BASE_NONE, STANDARD_CALL, .symbol = "nest_algol_stop"},
    {"fault", BASE_NONE, STANDARD_CALL, {STRING, REAL}, "nest_algol_fault"},
    {"length", BASE_INTEGER, STANDARD_CALL, {STRING}, "nest_algol_length"},
    {"inchar", BASE_NONE, STANDARD_INPUT, {CHANNEL, STRING, INTEGER}, "nest_algol_inchar"},
    {"ininteger", BASE_NONE, STANDARD_INPUT, {CHANNEL, INTEGER}, "nest_algol_ininteger"},
    {"inreal", BASE_NONE, STANDARD_INPUT, {CHANNEL, REAL}, "nest_algol_inreal"},
    {"outchar", BASE_NONE, STANDARD_CALL, {CHANNEL, STRING, INTEGER}, "nest_algol_outchar"},
    {"outstring", BASE_NONE, STANDARD_CALL, {CHANNEL, STRING}, "nest_algol_outstring"},
    {"outterminator", BASE_NONE, STANDARD_CALL, {CHANNEL}, "nest_algol_outterminator"},
    {"outinteger", BASE_NONE, STANDARD_CALL, {CHANNEL, INTEGER}, "nest_algol_outinteger"},
    {"outreal", BASE_NONE, STANDARD_CALL, {CHANNEL, REAL}, "nest_algol_outreal"},
    {"maxreal", BASE_REAL, STANDARD_CONSTANT, .value = DBL_MAX},
    {"minreal", BASE_REAL, STANDARD_CONSTANT, .value = DBL_MIN},
    {"epsilon", BASE_REAL, STANDARD_CONSTANT, .value = DBL_EPSILON},
    {"maxint", BASE_INTEGER, STANDARD_CONSTANT, .value = INT32_MAX},
};

static void declare_standard(Algol *algol, Scope *scope, const Standard *standard,
                             const char *name) {
  Routine *routine = new_routine(algol, NULL,
                                 new_symbol(algol, scope, algol_name(algol, name), (Span){0},
                                            (Shape){FORM_PROCEDURE, standard->result}));
  routine->standard = standard;
  Symbol *formal = NULL;
  for (int i = 0; i < MOST_STANDARD_FORMALS && standard->formals[i].name; i++) {
    Base base = standard->formals[i].base;
    formal =
        new_symbol(algol, routine->formals, algol_name(algol, standard->formals[i].name), (Span){0},
                   (Shape){base == BASE_STRING ? FORM_EXPRESSION : FORM_VARIABLE, base});
    formal->by_value = base != BASE_STRING;
  }
  if (formal && standard->kind == STANDARD_INPUT)
    formal->by_value = false;
}

Scope *standard_scope(Algol *algol) {
  Scope *scope = NEW(algol->arena, Scope);
  for (int i = 0; i < COUNT_OF(standards); i++) {
    char *upper = arena_copy(algol->arena, standards[i].name, strlen(standards[i].name));
    for (char *letter = upper; *letter; letter++)
      *letter = (char)toupper(*letter);
    declare_standard(algol, scope, &standards[i], standards[i].name);
    declare_standard(algol, scope, &standards[i], upper);
  }
  return scope;
}
