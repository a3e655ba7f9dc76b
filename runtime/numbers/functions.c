// Real functions. On x86-64 Free Pascal's results are those of the x87 instructions, which differ
// from the C library's in the last bit, and programs print that bit.
#include "runtime/numbers/real.h"
#include "runtime/runtime.h"

#include <fenv.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

static uint32_t masked = NEST_MASK_DENORMAL | NEST_MASK_UNDERFLOW | NEST_MASK_PRECISION;

uint32_t nest_real_mask(void) {
  return masked;
}

void nest_set_real_mask(uint32_t mask) {
  masked = mask;
  feclearexcept(FE_ALL_EXCEPT);
}

bool nest_real_trapped(void) {
  int watched = (masked & NEST_MASK_INVALID ? 0 : FE_INVALID) |
                (masked & NEST_MASK_DIVISION ? 0 : FE_DIVBYZERO) |
                (masked & NEST_MASK_OVERFLOW ? 0 : FE_OVERFLOW);
  if (!fetestexcept(watched))
    return false;
  feclearexcept(watched);
  return true;
}

#ifdef __x86_64__

// The x87's own layout. Its rounding and scaling instructions are slower than editing the bits.
typedef union {
  long double value;
  struct {
    uint64_t significand;
    uint16_t sign_and_exponent;
  };
} Unpacked;

enum { EXPONENT_BIAS = 16383, DOUBLE_BIAS = 1023 };

// exp(x) = 2^n * exp(x - n ln 2), with ln 2 in two parts so that the subtraction is exact.
NestExtended nest_exp(NestExtended x) {
  if (!isless(fabsl(x), 11355))
    return expl(x);
  const long double ln2_high = 0x1.62e42feep-1L;
  const long double ln2_low = 0x1.a39ef35793c76p-33L;
  const long double rounder = 0x1.8p63L;
  long double n = (x * M_LOG2El + rounder) - rounder;
  long double fraction = ((x - n * ln2_high) - n * ln2_low) * M_LOG2El;
  __asm__("f2xm1" : "+t"(fraction));
  if (fabsl(n) < 1000) { // a double is much quicker to put together
    uint64_t bits = (uint64_t)(DOUBLE_BIAS + (int64_t)(double)n) << 52;
    double scale;
    memcpy(&scale, &bits, sizeof scale);
    return (fraction + 1) * scale;
  }
  Unpacked power = {.significand = UINT64_C(1) << 63,
                    .sign_and_exponent = (uint16_t)(EXPONENT_BIAS + (int)(double)n)};
  return (fraction + 1) * power.value;
}

NestExtended nest_int(NestExtended x) {
  const long double all_whole = 0x1p63L;
  long double magnitude = fabsl(x);
  if (!isless(magnitude, all_whole))
    return x;
  long double whole = (magnitude + all_whole) - all_whole;
  if (whole > magnitude)
    whole -= 1;
  return signbit(x) ? -whole : whole;
}

#else

NestExtended nest_sin(NestExtended x) {
  return sin(x);
}

NestExtended nest_cos(NestExtended x) {
  return cos(x);
}

NestExtended nest_arctan(NestExtended x) {
  return atan(x);
}

NestExtended nest_ln(NestExtended x) {
  return log(x);
}

NestExtended nest_exp(NestExtended x) {
  return exp(x);
}

NestExtended nest_int(NestExtended x) {
  return trunc(x);
}

#endif

NestExtended nest_frac(NestExtended x) {
  return x - nest_int(x);
}

uint64_t nest_reciprocal(uint64_t divisor) {
  return divisor ? UINT64_MAX / divisor + 1 : 0;
}
