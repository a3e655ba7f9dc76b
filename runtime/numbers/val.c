// Reads numbers with Free Pascal's syntax, which is looser than the language's own.
#include "runtime/numbers/text.h"

#include <fenv.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NUMBER = 255 };

typedef struct {
  const char *text;
  int64_t length, next;
} Scanner;

static int peek(const Scanner *scanner) {
  return scanner->next < scanner->length ? (uint8_t)scanner->text[scanner->next] : -1;
}

static bool accept(Scanner *scanner, int wanted) {
  bool found = peek(scanner) == wanted;
  scanner->next += found;
  return found;
}

// Gives true for a minus.
static bool scan_sign(Scanner *scanner) {
  return !accept(scanner, '+') && accept(scanner, '-');
}

static int reject(const Scanner *scanner, int64_t *code) {
  *code = scanner->length > LONGEST_NUMBER ? LONGEST_NUMBER + 1 : scanner->next + 1;
  return 0;
}

// ---- Integers ----

static unsigned scan_base(Scanner *scanner) {
  static const uint8_t bases[UINT8_MAX + 1] = {
      ['$'] = 16, ['x'] = 16, ['X'] = 16, ['&'] = 8, ['%'] = 2};
  if (peek(scanner) == '0' && scanner->next + 1 < scanner->length &&
      (scanner->text[scanner->next + 1] | 0x20) == 'x')
    scanner->next++;
  unsigned base = bases[(uint8_t)peek(scanner)];
  scanner->next += base != 0;
  return base ? base : 10;
}

static unsigned digit_value(int c) {
  static const uint8_t values_plus_one[UINT8_MAX + 1] = {
      ['0'] = 1, 2,  3,  4,  5,  6,          7,  8,  9,  10, ['A'] = 11,
      12,        13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16};
  return values_plus_one[c] - 1U;
}

static uint64_t scan_magnitude(Scanner *scanner, unsigned base, uint64_t limit, int64_t *code) {
  enum { SAFE_BITS = 59 }; // one more digit cannot take such a value past any limit
  if (peek(scanner) <= 0 || scanner->length > LONGEST_NUMBER)
    return (uint64_t)reject(scanner, code);
  uint64_t value = 0;
  for (; scanner->next < scanner->length; scanner->next++) {
    unsigned digit = digit_value(peek(scanner));
    if (digit >= base || (value >> SAFE_BITS && value > (limit - digit) / base))
      break;
    value = value * base + digit;
  }
  if (peek(scanner) > 0) // a zero byte ends the number too
    return (uint64_t)reject(scanner, code);
  *code = 0;
  return value;
}

// Gives true for a minus.
static bool scan_to_base(Scanner *scanner) {
  while (peek(scanner) == ' ' || peek(scanner) == '\t')
    scanner->next++;
  return scan_sign(scanner);
}

// The usual case: decimal digits, too few to overflow.
static bool is_plain(const char *text, int64_t length, int64_t *value) {
  enum { SAFE_LENGTH = 18 };
  int64_t first = length > 1 && text[0] == '-';
  if (length == 0 || length > SAFE_LENGTH)
    return false;
  int64_t magnitude = 0;
  for (int64_t i = first; i < length; i++) {
    unsigned digit = (uint8_t)text[i] - (unsigned)'0';
    if (digit > 9)
      return false;
    magnitude = magnitude * 10 + digit;
  }
  *value = first ? -magnitude : magnitude;
  return true;
}

__attribute__((flatten)) int64_t nest_val_integer(const char *text, int64_t length, int64_t *code,
                                                  int64_t size) {
  int64_t plain;
  if (is_plain(text, length, &plain)) {
    *code = 0;
    return plain;
  }
  Scanner scanner = {text, length, 0};
  bool negative = scan_to_base(&scanner);
  unsigned base = scan_base(&scanner);
  uint64_t value = scan_magnitude(&scanner, base,
                                  base == 10 ? (uint64_t)INT64_MAX + negative : UINT64_MAX, code);
  if (negative)
    return (int64_t)(0 - value);
  // Another base spells the variable's bits, so $FF is the ShortInt -1.
  if (base != 10 && size < 8 && value >> (size * 8 - 1) == 1)
    value -= UINT64_C(1) << size * 8;
  return (int64_t)value;
}

__attribute__((flatten)) uint64_t nest_val_unsigned(const char *text, int64_t length, int64_t *code,
                                                    int64_t size) {
  (void)size; // the conversion to the variable's type checks the range
  Scanner scanner = {text, length, 0};
  bool negative = scan_to_base(&scanner);
  unsigned base = scan_base(&scanner);
  return negative ? (uint64_t)reject(&scanner, code)
                  : scan_magnitude(&scanner, base, UINT64_MAX, code);
}

// ---- Reals ----

// One multiplication or division of exact operands is rounded correctly. These are the limits
// within which the digits and the power of ten are exact.
#ifdef __x86_64__
enum { EXACT_DIGITS = 19, EXACT_POWER = 27 };
#define STRING_TO_EXTENDED strtold
#else
enum { EXACT_DIGITS = 15, EXACT_POWER = 22 };
#define STRING_TO_EXTENDED strtod
#endif

static const NestExtended exact_powers[] = {
    1e0L,  1e1L,  1e2L,  1e3L,  1e4L,  1e5L,  1e6L,  1e7L,  1e8L,  1e9L,  1e10L, 1e11L,
    1e12L, 1e13L, 1e14L, 1e15L, 1e16L, 1e17L, 1e18L, 1e19L, 1e20L, 1e21L, 1e22L,
#ifdef __x86_64__
    1e23L, 1e24L, 1e25L, 1e26L, 1e27L,
#endif
};

// Appends digits to *value, which wraps around if there are too many, and counts them.
static int64_t scan_digits(Scanner *scanner, uint64_t *value) {
  int64_t first = scanner->next;
  for (; (unsigned)peek(scanner) - '0' < 10; scanner->next++)
    *value = *value * 10 + (unsigned)peek(scanner) - '0';
  return scanner->next - first;
}

static NestExtended convert_slowly(const char *text, int64_t length) {
  char terminated[LONGEST_NUMBER + 1];
  *(char *)mempcpy(terminated, text, (size_t)length) = '\0';
  int raised = fetestexcept(FE_OVERFLOW);
  NestExtended value = STRING_TO_EXTENDED(terminated, NULL);
  if (!raised && isinf(value))
    feclearexcept(FE_OVERFLOW); // too large a number is read as infinity, and is no error
  return value;
}

static bool rest_is(const Scanner *scanner, const char word[static 4]) {
  return scanner->length - scanner->next == 3 && (peek(scanner) | 0x20) == word[0] &&
         strncasecmp(scanner->text + scanner->next, word, 3) == 0;
}

static NestExtended scan_unsigned_real(Scanner *scanner, int64_t *code) {
  if (rest_is(scanner, "inf"))
    return INFINITY;
  if (rest_is(scanner, "nan"))
    return NAN;
  int64_t first = scanner->next;
  uint64_t digits = 0;
  int64_t count = scan_digits(scanner, &digits);
  int64_t places = accept(scanner, '.') ? scan_digits(scanner, &digits) : 0;
  uint64_t exponent = 0;
  int64_t exponent_digits = 0;
  bool small = false;
  if (accept(scanner, 'e') || accept(scanner, 'E')) {
    if (peek(scanner) < 0)
      return reject(scanner, code);
    small = scan_sign(scanner);
    exponent_digits = scan_digits(scanner, &exponent);
  }
  if (peek(scanner) >= 0)
    return reject(scanner, code);
  if (count + places <= EXACT_DIGITS && exponent_digits <= 4) {
    int64_t power = (small ? -(int64_t)exponent : (int64_t)exponent) - places;
    if (power >= 0 && power <= EXACT_POWER)
      return (NestExtended)digits * exact_powers[power];
    if (power < 0 && power >= -EXACT_POWER)
      return (NestExtended)digits / exact_powers[-power];
  }
  return convert_slowly(scanner->text + first, scanner->length - first);
}

NestExtended nest_val_real(const char *text, int64_t length, int64_t *code) {
  Scanner scanner = {text, length, 0};
  while (accept(&scanner, ' ')) {
  }
  bool negative = scan_sign(&scanner);
  if (peek(&scanner) < 0 || length > LONGEST_NUMBER)
    return reject(&scanner, code);
  *code = 0;
  NestExtended value = scan_unsigned_real(&scanner, code);
  return negative && *code == 0 ? -value : value;
}
