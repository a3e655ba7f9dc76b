#include "frontend/algol/lexer/lexer.h"

#include <string.h>

Lexer start_algol_lexer(Algol *algol, const SourceFile *file) {
  const char *start = file->text;
  if (after_prefix(start, "#!") || after_prefix(start, "#lang")) // for a shell, or for Racket
    start += strcspn(start, "\r\n");
  Lexer lexer = {algol, file, start, choose_stropping(start, algol->settings->stropping),
                 TOKEN_SEMICOLON};
  const char *zero = memchr(file->text, 0, file->size); // it would end the text early
  if (zero)
    lexer_mistake(&lexer, zero, zero + 1, "a zero byte cannot stand in a source file");
  return lexer;
}

void lexer_mistake(Lexer *lexer, const char *start, const char *end, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (!lexer->damaged)
    vreport(&lexer->algol->diagnostics, SEVERITY_ERROR, source_span(lexer->file, start, end),
            format, arguments);
  va_end(arguments);
  lexer->damaged = true;
}

// ---- Comments (2.3) ----

// A quote may begin a keyword wherever it stands, since a comment's own need not come in pairs.
static void skip_end_comment(Lexer *lexer) {
  const char *start = after_blanks(lexer->next);
  const char *at = start;
  bool looks_like_code = false;
  while (*at && *at != ';') {
    TokenKind kind = keyword_at(at, lexer->stropping).kind;
    if (kind == TOKEN_END || kind == TOKEN_ELSE || kind == TOKEN_END_OF_UNIT)
      break;
    looks_like_code |= after_prefix(at, ":=") || kind == TOKEN_GOTO || kind == TOKEN_BEGIN ||
                       (*at == '(' && at > start && after_word(at - 1) != at - 1);
    at = after_word(at) != at ? after_word(at) : at + 1;
  }
  if (looks_like_code)
    WARN(lexer->algol, source_span(lexer->file, start, at),
         "this is a comment, because it follows 'end'; is a ';' missing before it?");
  lexer->next = at;
}

static void skip_comments(Lexer *lexer) {
  if (lexer->previous == TOKEN_END)
    skip_end_comment(lexer);
  for (;;) {
    const char *at = lexer->next = after_blanks(lexer->next);
    if (lexer->previous != TOKEN_SEMICOLON && lexer->previous != TOKEN_BEGIN &&
        lexer->previous != TOKEN_END_OF_UNIT)
      return;
    Spelling keyword = keyword_at(at, lexer->stropping);
    if (keyword.kind != TOKEN_COMMENT)
      return;
    const char *end = strchrnul(at, ';');
    if (!*end)
      lexer_mistake(lexer, at, keyword.end, "this comment has no ';' to end it");
    lexer->next = *end ? end + 1 : end;
  }
}

// ---- Words ----

static bool ends_operand(TokenKind kind) {
  return (kind >= TOKEN_IDENTIFIER && kind <= TOKEN_REAL_NUMBER) || kind == TOKEN_CLOSE ||
         kind == TOKEN_CLOSE_BRACKET || kind == TOKEN_TRUE || kind == TOKEN_FALSE;
}

static bool starts_operand(const Lexer *lexer, const char *at) {
  TokenKind word = keyword_at(at, lexer->stropping).kind;
  if (word && word < TOKEN_OPEN)
    return word == TOKEN_TRUE || word == TOKEN_FALSE || word == TOKEN_IF;
  TokenKind sign = punctuation_at(at).kind;
  return !sign || sign == TOKEN_OPEN || sign == TOKEN_NOT || sign == TOKEN_PLUS ||
         sign == TOKEN_MINUS;
}

// In plain text, a word for an operator is one only where one can stand, and otherwise a name.
static Spelling keyword_after(const Lexer *lexer, const char *at, TokenKind previous) {
  Spelling keyword = keyword_at(at, lexer->stropping);
  if (!is_plain(lexer->stropping) || keyword.kind < TOKEN_OPEN)
    return keyword;
  bool fits = keyword.kind == TOKEN_NOT ? !ends_operand(previous) && previous != TOKEN_PROCEDURE
                                        : ends_operand(previous);
  return fits && starts_operand(lexer, after_blanks(keyword.end)) ? keyword : (Spelling){0};
}

// Blanks mean nothing, even within an identifier.
static void scan_identifier(Lexer *lexer, Token *token) {
  Arena *arena = lexer->algol->arena;
  lexer->scratch.count = 0;
  const char *at = lexer->next;
  do {
    lexer->next = after_word(at);
    text_append(arena, &lexer->scratch, at, (size_t)(lexer->next - at));
    at = after_blanks(lexer->next);
  } while (after_word(at) != at && !keyword_after(lexer, at, TOKEN_IDENTIFIER).kind);
  PUSH(arena, lexer->scratch, '\0');
  token->kind = TOKEN_IDENTIFIER;
  token->name = algol_name(lexer->algol, lexer->scratch.items);
}

bool skip_delimiter(Lexer *lexer, bool in_lower_bound) {
  const char *first = after_blanks(lexer->next);
  const char *at = first;
  while (after_letter(at))
    at = after_blanks(after_letter(at));
  if (at == first || *at != ':' || *after_blanks(at + 1) != '(' ||
      (in_lower_bound && keyword_at(first, lexer->stropping).kind))
    return false;
  lexer->next = after_blanks(at + 1) + 1;
  lexer->previous = TOKEN_COMMA;
  return true;
}

// ---- Any token ----

static void skip_stranger(Lexer *lexer) {
  const char *start = lexer->next;
  const char *end = after_word(start + 1);
  bool is_quote = lexer->stropping == STROPPING_QUOTE          ? *start == '\''
                  : lexer->stropping == STROPPING_DOUBLE_QUOTE ? *start == '"'
                                                               : false;
  bool is_word = is_quote && *end == *start;
  end = is_word ? end + 1 : start + 1;
  while ((*end & 0xC0) == 0x80)
    end++;

  if ((unsigned char)*start < ' ')
    lexer_mistake(lexer, start, end, "the control character %d has no meaning here", *start);
  lexer_mistake(lexer, start, end, is_word ? "%s is not a keyword" : "'%s' has no meaning here",
                span_text(lexer->algol, source_span(lexer->file, start, end)));
  lexer->next = end;
}

// Control Data's machines wrote `not` as a circumflex, and `or` as an exclamation mark.
static TokenKind meaning_in_place(const Lexer *lexer, TokenKind kind) {
  bool follows_operand = ends_operand(lexer->previous);
  if (kind == TOKEN_POWER && *lexer->next == '^' && !follows_operand)
    return TOKEN_NOT;
  bool is_or = kind == TOKEN_NOT && *lexer->next == '!' && follows_operand;
  return is_or && lexer->stropping == STROPPING_DOUBLE_QUOTE ? TOKEN_OR : kind;
}

static void scan_token(Lexer *lexer, Token *token) {
  Spelling symbol = keyword_after(lexer, lexer->next, lexer->previous);
  symbol = symbol.kind ? symbol : punctuation_at(lexer->next);
  if (symbol.kind) {
    token->kind = meaning_in_place(lexer, symbol.kind);
    lexer->next = symbol.end;
  } else if (!*lexer->next) {
    token->kind = TOKEN_END_OF_FILE;
  } else if (after_letter(lexer->next)) {
    scan_identifier(lexer, token);
  } else if (!scan_algol_number(lexer, token) && !scan_algol_string(lexer, token)) {
    skip_stranger(lexer);
  }
}

Token next_algol_token(Lexer *lexer) {
  Token token = {0};
  const char *gap = lexer->next;
  while (!token.kind) {
    skip_comments(lexer);
    const char *start = lexer->next;
    scan_token(lexer, &token);
    token.span = source_span(lexer->file, start, lexer->next);
    if (token.kind)
      token.starts_line =
          memchr(gap, '\n', (size_t)(start - gap)) || memchr(gap, '\r', (size_t)(start - gap));
  }
  lexer->previous = token.kind;
  return token;
}
