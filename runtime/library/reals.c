#include "runtime/library/reals.h"

#include <fenv.h>
#include <fpu_control.h>
#include <stdbool.h>
#include <tgmath.h>

enum { PRECISION_SHIFT = 8, DOUBLE_PRECISION = 2 };

// In the order of TFPURoundingMode.
static const int rounding_modes[] = {FE_TONEAREST, FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO};

NestExtended nest_math_tan(NestExtended x) {
#ifdef __x86_64__
  // The processor's own, as in Free Pascal. It refuses larger arguments.
  if (fabs(x) < 0x1p63L) {
    __asm__("fptan; fstp %%st(0)" : "+t"(x));
    return x;
  }
#endif
  return tan(x);
}

NestExtended nest_math_log2(NestExtended x) {
  return log2(x);
}

NestExtended nest_math_arctan2(NestExtended y, NestExtended x) {
  return atan2(y, x);
}

NestExtended nest_math_split(NestExtended x, int32_t *exponent) {
  return frexp(x, exponent);
}

bool nest_math_is_nan(NestExtended x) {
  return isnan(x);
}

bool nest_math_is_finite(NestExtended x) {
  return isfinite(x);
}

int32_t nest_math_rounding(void) {
  int32_t mode = 0;
  while (mode < 3 && rounding_modes[mode] != fegetround())
    mode++;
  return mode;
}

void nest_math_set_rounding(int32_t mode) {
  fesetround(rounding_modes[mode & 3]);
}

#ifdef __x86_64__

int32_t nest_math_precision(void) {
  fpu_control_t control;
  _FPU_GETCW(control);
  return control >> PRECISION_SHIFT & 3;
}

void nest_math_set_precision(int32_t mode) {
  fpu_control_t control;
  _FPU_GETCW(control);
  control = (fpu_control_t)((control & ~_FPU_EXTENDED) | (mode & 3) << PRECISION_SHIFT);
  _FPU_SETCW(control);
}

#else

int32_t nest_math_precision(void) {
  return DOUBLE_PRECISION;
}

void nest_math_set_precision(int32_t mode) {
  (void)mode; // there is no wider format to narrow
}

#endif
