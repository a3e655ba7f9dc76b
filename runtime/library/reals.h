// What math and sysutils cannot build from the real functions of the system unit.
#ifndef NESTC_RUNTIME_LIBRARY_REALS_H
#define NESTC_RUNTIME_LIBRARY_REALS_H

#include "runtime/numbers/real.h"

#include <stdbool.h>
#include <stdint.h>

NestExtended nest_math_tan(NestExtended x);
NestExtended nest_math_log2(NestExtended x);
NestExtended nest_math_arctan2(NestExtended y, NestExtended x);
NestExtended nest_math_split(NestExtended x, int32_t *exponent);
bool nest_math_is_nan(NestExtended x);
bool nest_math_is_finite(NestExtended x);
int32_t nest_math_rounding(void);
void nest_math_set_rounding(int32_t mode);

// TFPUPrecisionMode, which only the x87 has.
int32_t nest_math_precision(void);
void nest_math_set_precision(int32_t mode);

#endif
