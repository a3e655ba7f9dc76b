// Long and short strings. The empty long string is null.
#include "runtime/memory/bytes.h"
#include "runtime/memory/counted.h"

#include <stdbool.h>
#include <string.h>

static int64_t clamp(int64_t value, int64_t low, int64_t high) {
  if (value > high)
    value = high;
  return value < low ? low : value;
}

static NestChars substring(const char *start, int64_t length, int64_t index, int64_t count) {
  int64_t skipped = clamp(index, 1, length + 1) - 1;
  return (NestChars){length ? start + skipped : "", clamp(count, 0, length - skipped)};
}

// Closes the gap that Delete leaves, and gives the new length.
static int64_t remove_chars(char *start, int64_t length, int64_t index, int64_t count) {
  count = clamp(count, 0, length - index + 1);
  nest_move_chars(start + index - 1, start + index - 1 + count, length - index + 1 - count);
  return length - count;
}

// ---- Characters of any kind of string ----

int64_t nest_terminated_length(const char *start, int64_t limit) {
  return start ? (int64_t)strnlen(start, (size_t)limit) : 0;
}

void nest_pad_chars(char *array, int64_t size, const char *start, int64_t length) {
  length = clamp(length, 0, size);
  memset(nest_move_chars(array, start, length), 0, (size_t)(size - length));
}

// A function of its own, so that the search for one character need not save its registers.
__attribute__((noinline)) static const char *find_part(const char *part, int64_t part_length,
                                                       const char *next, const char *end) {
  enum { MOST_FALSE_STARTS = 16 }; // memmem takes linear time, but first prepares tables
  const char *last = end - part_length;
  for (int tries = 0; tries < MOST_FALSE_STARTS || last - next < UINT8_MAX; tries++, next++) {
    next = memchr(next, part[0], (size_t)(last - next + 1));
    if (!next || nest_common_prefix(next + 1, part + 1, part_length - 1) == part_length - 1)
      return next;
  }
  return memmem(next, (size_t)(end - next), part, (size_t)part_length);
}

// Words are short, and a wide load of characters that have just been moved waits for their stores.
static const char *find_char(char c, const char *next, const char *end) {
  enum { NEARBY = 8 };
  for (int i = 0; i < NEARBY && next < end; i++, next++)
    if (*next == c)
      return next;
  return next < end ? memchr(next, c, (size_t)(end - next)) : NULL;
}

int64_t nest_position(const char *part, int64_t part_length, const char *start, int64_t length,
                      int64_t from) {
  if (part_length == 0 || from < 1 || from > length - part_length + 1)
    return 0;
  const char *next = start + from - 1;
  const char *found = part_length == 1 ? find_char(part[0], next, start + length)
                                       : find_part(part, part_length, next, start + length);
  return found ? found - start + 1 : 0;
}

// Changes the case of the 26 letters from `first` on.
static uint8_t with_other_case(char c, char first) {
  return (uint8_t)(c ^ ((uint8_t)(c - first) < 26) * ('a' ^ 'A'));
}

int32_t nest_compare_text(const char *left, int64_t left_length, const char *right,
                          int64_t right_length, char first) {
  int64_t common = left_length < right_length ? left_length : right_length;
  for (int64_t i = 0; i < common; i++) {
    if (left[i] == right[i])
      continue;
    int order = with_other_case(left[i], first) - with_other_case(right[i], first);
    if (order != 0)
      return order;
  }
  return (left_length > right_length) - (left_length < right_length);
}

// ---- Long strings ----

static char *set_length(char *string, int64_t length) {
  nest_header_of(string)->length = length;
  string[length] = '\0';
  return string;
}

// Its characters are not set.
static char *new_string(int64_t length) {
  return length > 0 ? set_length(nest_counted_new((uint64_t)length + 1, false), length) : NULL;
}

static void replace(char **string, char *value) {
  nest_release_string(*string);
  *string = value;
}

char *nest_string_from(const char *start, int64_t length) {
  char *string = new_string(length);
  if (string)
    nest_move_chars(string, start, length);
  return string;
}

char *nest_string_of_char(uint8_t c, int64_t count) {
  return count > 0 ? memset(new_string(count), c, (size_t)count) : NULL;
}

void nest_set_string(char **string, const char *start, int64_t length) {
  replace(string, start ? nest_string_from(start, length) : nest_string_of_char(0, length));
}

char *nest_string_join(const NestChars *parts, int64_t count) {
  int64_t length = 0;
  for (int64_t i = 0; i < count; i++)
    length += parts[i].length;
  char *string = new_string(length);
  char *next = string;
  for (int64_t i = 0; next && i < count; i++)
    next = nest_move_chars(next, parts[i].start, parts[i].length);
  return string;
}

// Leaves added characters unset.
static char *resize(char **string, int64_t length) {
  char *old = *string;
  if (old && nest_header_of(old)->references == 1) {
    *string = set_length(nest_counted_fit(old, (uint64_t)length + 1), length);
    return *string;
  }
  char *fresh = set_length(nest_counted_new((uint64_t)length + 1, false), length);
  if (old)
    nest_move_chars(fresh, old, clamp(nest_length_of(old), 0, length));
  replace(string, fresh);
  return fresh;
}

void nest_string_resize(char **string, int64_t length) {
  int64_t old_length = nest_length_of(*string);
  if (length <= 0)
    replace(string, NULL);
  else if (length <= old_length)
    resize(string, length);
  else
    memset(resize(string, length) + old_length, 0, (size_t)(length - old_length));
}

void nest_string_insert(const char *part, int64_t part_length, char **string, int64_t index) {
  if (part_length <= 0)
    return;
  int64_t length = nest_length_of(*string);
  int64_t at = clamp(index, 1, length + 1) - 1;
  char *copy = NULL;
  if ((uintptr_t)part - (uintptr_t)*string < (uint64_t)length) {
    copy = nest_string_from(part, part_length); // the original is about to move
    part = copy;
  }
  char *chars = resize(string, length + part_length);
  nest_move_chars(chars + at + part_length, chars + at, length - at);
  nest_move_chars(chars + at, part, part_length);
  if (copy)
    nest_counted_free(copy);
}

void nest_string_append_slowly(char **string, const char *start, int64_t length) {
  nest_string_insert(start, length, string, INT64_MAX);
}

char *nest_string_copy(const char *start, int64_t length, int64_t index, int64_t count) {
  NestChars part = substring(start, length, index, count);
  return nest_string_from(part.start, part.length);
}

void nest_string_delete(char **string, int64_t index, int64_t count) {
  int64_t length = nest_length_of(*string);
  if (index < 1 || index > length || count <= 0)
    return;
  char *chars = nest_header_of(*string)->references == 1 ? *string : resize(string, length);
  nest_string_resize(string, remove_chars(chars, length, index, count));
}

static char *change_case(const char *start, int64_t length, char first) {
  char *string = new_string(length);
  for (int64_t i = 0; i < length; i++)
    string[i] = (char)with_other_case(start[i], first);
  return string;
}

char *nest_string_upper(const char *start, int64_t length) {
  return change_case(start, length, 'a');
}

char *nest_string_lower(const char *start, int64_t length) {
  return change_case(start, length, 'A');
}

// ---- Short strings ----

void nest_short_copy(uint8_t *result, const char *start, int64_t length, int64_t index,
                     int64_t count) {
  NestChars part = substring(start, length, index, count);
  result[0] = (uint8_t)clamp(part.length, 0, UINT8_MAX);
  nest_move_chars((char *)result + 1, part.start, result[0]);
}

void nest_short_insert(const char *part, int64_t part_length, uint8_t *string, int64_t capacity,
                       int64_t index) {
  char *chars = (char *)string + 1;
  int64_t length = clamp(string[0], 0, capacity);
  int64_t at = clamp(index, 1, length + 1) - 1;
  int64_t added = clamp(part_length, 0, capacity - at);
  int64_t kept = clamp(length - at, 0, capacity - at - added);
  char copy[UINT8_MAX];
  if ((uintptr_t)part - (uintptr_t)chars < (uint64_t)capacity)
    part = memcpy(copy, part, (size_t)added); // the original is about to move
  nest_move_chars(chars + at + added, chars + at, kept);
  nest_move_chars(chars + at, part, added);
  string[0] = (uint8_t)(at + added + kept);
}

void nest_short_delete(uint8_t *string, int64_t index, int64_t count) {
  if (index >= 1 && index <= string[0])
    string[0] = (uint8_t)remove_chars((char *)string + 1, string[0], index, count);
}

void nest_short_resize(uint8_t *string, int64_t capacity, int64_t length) {
  string[0] = (uint8_t)clamp(length, 0, capacity);
}
