// Numbers, characters and strings.
#include "frontend/pascal/lexer/scanner.h"

#include <math.h>
#include <stdlib.h>

// ---- Numbers ----

int digit_value(char c) {
  if (is_digit(c))
    return c - '0';
  return (c | 0x20) >= 'a' && (c | 0x20) <= 'f' ? (c | 0x20) - 'a' + 10 : 16;
}

int radix_at(const char *at) {
  int radix = *at == '$' ? 16 : *at == '&' ? 8 : *at == '%' ? 2 : 0;
  return radix && digit_value(at[1]) < radix ? radix : 0;
}

// Stops growing once it is beyond 64 bits.
static Ordinal scan_digits(Input *input, int radix) {
  Ordinal value = 0;
  for (; digit_value(*input->at) < radix; input->at++)
    if (value <= UINT64_MAX)
      value = value * radix + digit_value(*input->at);
  return value;
}

static bool scan_fraction_and_scale(Lexer *lexer) {
  Input *input = &lexer->input;
  const char *start = input->at;
  bool bare_point =
      has(lexer, FEATURE_EXTENSIONS) && input->at[0] && input->at[1] != '.' && input->at[1] != ')';
  if (*input->at == '.' && (is_digit(input->at[1]) || bare_point)) {
    input->at++;
    scan_digits(input, 10);
  }
  if ((*input->at | 0x20) == 'e') {
    const char *digits = input->at + 1 + (input->at[1] == '+' || input->at[1] == '-');
    if (is_digit(*digits)) {
      input->at = digits;
      scan_digits(input, 10);
    }
  }
  return input->at != start;
}

void scan_number(Lexer *lexer, Token *token) {
  Input *input = &lexer->input;
  const char *start = input->at;
  bool strict = has(lexer, FEATURE_STRICT);
  int radix = radix_at(start);
  input->at += radix != 0;
  token->kind = TOKEN_INTEGER;
  token->integer = scan_digits(input, radix ? radix : 10);
  if (radix) {
    if (strict)
      COMPLAIN(lexer, start, input->at, "ISO Pascal has only decimal numbers");
    else if (token->integer > UINT64_MAX)
      COMPLAIN(lexer, start, input->at, "this number does not fit in 64 bits");
    token->integer = (int64_t)(uint64_t)token->integer;
  } else if (scan_fraction_and_scale(lexer) || (token->integer > UINT64_MAX && !strict)) {
    const char *text = arena_copy(&lexer->program->arena, start, (size_t)(input->at - start));
    bool wide = !strict && lexer->program->types.extended->real == REAL_EXTENDED;
    token->kind = TOKEN_REAL;
    token->real = wide ? strtold(text, NULL) : strtod(text, NULL);
    if (isinf(token->real))
      COMPLAIN(lexer, start, input->at, "this number is too large for a real");
  } else if (strict && token->integer > INT32_MAX) {
    COMPLAIN(lexer, start, input->at, "this number is larger than maxint, %d", INT32_MAX);
    token->integer = 1;
  }
  if (strict && is_letter(*input->at)) // 6.1.8
    COMPLAIN(lexer, input->at, input->at + 1, "a blank must separate a number from a word");
}

// ---- Characters ----

static void scan_quoted(Lexer *lexer, Text *bytes) {
  Input *input = &lexer->input;
  const char *start = input->at++;
  char quote = *start;
  for (;; input->at++) {
    if (input->at >= input->end || is_line_end(*input->at)) {
      COMPLAIN(lexer, start, input->at,
               "this string is not closed on its line; end it with ', and write '' for a quote "
               "within it");
      lexer->damaged = true;
      return;
    }
    if (*input->at == quote && *++input->at != quote)
      return;
    PUSH(&lexer->program->arena, *bytes, *input->at);
  }
}

static void scan_character_code(Lexer *lexer, Text *bytes) {
  Input *input = &lexer->input;
  const char *start = input->at++;
  int radix = radix_at(input->at);
  input->at += radix != 0;
  Ordinal code = scan_digits(input, radix ? radix : 10);
  if (has(lexer, FEATURE_STRICT))
    COMPLAIN(lexer, start, input->at, "ISO Pascal has no '#' characters; use chr");
  else if (input->at == start + 1)
    COMPLAIN(lexer, start, input->at, "a character's number must follow '#'");
  else if (code > UINT16_MAX)
    COMPLAIN(lexer, start, input->at, "a character's number is at most %d", UINT16_MAX);
  // Strings are bytes, so a wide character becomes its UTF-8.
  int more = code > 0x7FF ? 2 : code > 0xFF;
  PUSH(&lexer->program->arena, *bytes,
       (char)(more ? (more == 2 ? 0xE0 : 0xC0) | code >> 6 * more : code));
  while (more--)
    PUSH(&lexer->program->arena, *bytes, (char)(0x80 | (code >> 6 * more & 0x3F)));
}

void scan_characters(Lexer *lexer, Token *token) {
  Input *input = &lexer->input;
  const char *start = input->at;
  Text bytes = {0};
  if (*start == '"') {
    COMPLAIN(lexer, start, start + 1, "Pascal puts a string in single quotes: 'like this'");
    scan_quoted(lexer, &bytes);
  }
  while (input->at < input->end) {
    if (*input->at == '\'') {
      scan_quoted(lexer, &bytes);
    } else if (*input->at == '#') {
      scan_character_code(lexer, &bytes);
    } else if (*input->at == '^' && has(lexer, FEATURE_EXTENSIONS) && input->at[1] > ' ') {
      char c = input->at[1];
      PUSH(&lexer->program->arena, bytes, (char)(c >= 'a' && c <= 'z' ? c - 'a' + 1 : c ^ 0x40));
      input->at += 2;
    } else {
      break;
    }
  }
  token->kind = TOKEN_CHARACTERS;
  token->text = bytes.count ? bytes.items : "";
  token->length = bytes.count;
  if (!bytes.count && has(lexer, FEATURE_STRICT)) // 6.1.7
    COMPLAIN(lexer, start, input->at, "ISO Pascal has no empty string");
}

Token lexer_control_character(Lexer *lexer, Token caret) {
  if (*lexer->input.at <= ' ')
    return caret;
  const char *start = --lexer->input.at;
  scan_characters(lexer, &caret);
  caret.span = lexer_span(lexer, start, lexer->input.at);
  return caret;
}
