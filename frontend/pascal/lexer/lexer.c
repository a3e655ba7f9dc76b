#include "frontend/pascal/lexer/lexer.h"

#include "frontend/pascal/lexer/scanner.h"

#include <string.h>

static bool looks_at(const char *at, const char *pair) {
  return at[0] == pair[0] && at[1] == pair[1];
}

void lexer_start(Lexer *lexer, const SourceFile *file, const Dialect *dialect) {
  lexer->input = (Input){file, file->text, file->text + file->size};
  lexer->switches.checks = lexer->settings->checks;
  start_directives(lexer, dialect);
}

void lexer_push_input(Lexer *lexer, const SourceFile *file, Span cause) {
  if (lexer->suspended.count == INCLUDE_DEPTH_LIMIT) {
    report_fatal(lexer->diagnostics, cause,
                 "include files and macros are nested deeper than the limit of %d",
                 INCLUDE_DEPTH_LIMIT);
  } else if (++lexer->expansions > EXPANSION_LIMIT) {
    report_fatal(lexer->diagnostics, cause,
                 "include files and macros are expanded more often than the limit of %d times",
                 EXPANSION_LIMIT);
  } else {
    PUSH(&lexer->program->arena, lexer->suspended, lexer->input);
    lexer->input = (Input){file, file->text, file->text + file->size};
  }
}

// ---- Comments ----

// ISO 7185 6.1.8 lets either bracket close a comment. Elsewhere only its own kind does.
static int comment_end_length(const Lexer *lexer, const char *at, bool braces) {
  bool either = has(lexer, FEATURE_ISO_IO);
  if (*at == '}' && (braces || either))
    return 1;
  return looks_at(at, "*)") && (!braces || either) ? 2 : 0;
}

static void unclosed_comment(Lexer *lexer, const char *start, const char *inner) {
  int length = *start == '{' ? 1 : 2;
  COMPLAIN(lexer, start, start + length, "this comment is never closed; end it with '%s'",
           length == 1 ? "}" : "*)");
  if (inner)
    report(lexer->diagnostics, SEVERITY_NOTE, lexer_span(lexer, inner, inner + length),
           "comments nest, so the one that opens here needs an end of its own");
  lexer->diagnostics->stopped = true;
}

// Gives the text between the brackets.
static Input scan_comment(Lexer *lexer) {
  const char *start = lexer->input.at;
  bool braces = *start == '{';
  Input text = {lexer->input.file, start + (braces ? 1 : 2), lexer->input.end};
  const char *inner = NULL;
  int depth = 1;
  for (const char *at = text.at; at < lexer->input.end; at++) {
    int length = comment_end_length(lexer, at, braces);
    if (length && --depth == 0) {
      text.end = at;
      lexer->input.at = at + length;
      return text;
    }
    bool opens = braces ? *at == '{' : looks_at(at, "(*") && at[2] != ')';
    if (opens && has(lexer, FEATURE_NESTED_COMMENTS)) {
      inner = inner ? inner : at;
      depth++;
    }
  }
  unclosed_comment(lexer, start, inner);
  lexer->input.at = text.at = text.end;
  return text;
}

static void skip_line(Input *input) {
  while (input->at < input->end && !is_line_end(*input->at))
    input->at++;
}

static bool at_comment(const Input *input) {
  return *input->at == '{' || looks_at(input->at, "(*");
}

static bool is_directive(const Lexer *lexer, Input *comment) {
  return *comment->at++ == '$' && has(lexer, FEATURE_EXTENSIONS);
}

bool lexer_skip_to_directive(Lexer *lexer, Input *directive) {
  Input *input = &lexer->input;
  while (input->at < input->end) {
    if (at_comment(input)) {
      *directive = scan_comment(lexer);
      if (is_directive(lexer, directive))
        return true;
    } else if (looks_at(input->at, "//")) {
      skip_line(input);
    } else if (*input->at++ == '\'') {
      input->at += strcspn(input->at, "'\r\n");
      input->at += input->at < input->end;
    }
  }
  return false;
}

// Gives whether it passed the end of a line.
static bool skip_blanks(Lexer *lexer) {
  Input *input = &lexer->input;
  bool new_line = input->at == input->file->text;
  while (!lexer->diagnostics->stopped) {
    if (input->at >= input->end) {
      if (!lexer->suspended.count)
        break;
      *input = lexer->suspended.items[--lexer->suspended.count];
    } else if ((unsigned char)*input->at <= ' ') {
      new_line |= is_line_end(*input->at++);
    } else if (looks_at(input->at, "\xC2\xA0")) { // a no-break space, pasted from a web page
      input->at += 2;
    } else if (at_comment(input)) {
      Input comment = scan_comment(lexer);
      if (is_directive(lexer, &comment))
        obey_directive(lexer, comment);
    } else if (looks_at(input->at, "//")) {
      if (has(lexer, FEATURE_STRICT))
        COMPLAIN(lexer, input->at, input->at + 2, "ISO Pascal has no '//' comments; write { ... }");
      skip_line(input);
    } else if (looks_at(input->at, "/*")) {
      COMPLAIN(lexer, input->at, input->at + 2, "Pascal writes a comment as { ... } or (* ... *)");
      const char *end = memmem(input->at, (size_t)(input->end - input->at), "*/", 2);
      input->at = end ? end + 2 : input->end;
    } else {
      break;
    }
  }
  return new_line;
}

// ---- Words and signs ----

static bool is_foreign(const char *at) {
  return (unsigned char)*at >= 0x80 && !looks_at(at, "\xC2\xA0");
}

static void scan_word(Lexer *lexer, Token *token) {
  Input *input = &lexer->input;
  bool escaped = *input->at == '&';
  const char *start = input->at += escaped;
  const char *foreign = NULL;
  for (; is_letter(*input->at) || is_digit(*input->at) || is_foreign(input->at); input->at++)
    if (!foreign && is_foreign(input->at))
      foreign = input->at;
  size_t length = (size_t)(input->at - start);
  token->text = start;
  token->length = (int)length;
  token->name = name_for(lexer->names, start, length);
  bool reserved = !escaped && token_exists(token->name->word, lexer->switches.features);
  token->kind = reserved ? token->name->word : TOKEN_IDENTIFIER;
  if (token->name->reported)
    return;
  if (foreign) {
    bool is_quote = looks_at(foreign, "\xE2\x80") && (foreign[2] & 0xF8) == 0x98;
    COMPLAIN(lexer, foreign, foreign + 1, "%s",
             is_quote ? "this is a typographic quote; a string needs the plain one, '"
                      : "outside strings and comments, only ASCII characters can be used");
    lexer->damaged = token->name->reported = true;
  } else if (has(lexer, FEATURE_STRICT) && memchr(start, '_', length)) { // 6.1.3
    COMPLAIN(lexer, start, input->at, "ISO Pascal does not allow '_' in a name");
    token->name->reported = true;
  }
}

static bool skip_sign(Lexer *lexer, const char *spelling) {
  const char *at = lexer->input.at;
  if (*at != *spelling || (spelling[1] && at[1] != spelling[1]))
    return false;
  lexer->input.at += spelling[1] ? 2 : 1;
  return true;
}

static bool scan_sign(Lexer *lexer, Token *token) {
  static const struct {
    const char *spelling;
    TokenKind kind;
    Feature feature;
  } signs[] = {{"(.", TOKEN_OPEN_BRACKET, FEATURE_ALWAYS}, // 6.1.9
               {".)", TOKEN_CLOSE_BRACKET, FEATURE_ALWAYS},
               {"@", TOKEN_CARET, FEATURE_STRICT},
               {"<<", TOKEN_SHL, FEATURE_EXTENSIONS},
               {">>", TOKEN_SHR, FEATURE_EXTENSIONS},
#define X(id, spelling, feature) {spelling, TOKEN_##id, FEATURE_##feature},
               SIGN_TABLE(X)
#undef X
  };
  for (int i = 0; i < COUNT_OF(signs); i++)
    if (has(lexer, signs[i].feature) && skip_sign(lexer, signs[i].spelling)) {
      token->kind = signs[i].kind;
      return true;
    }
  return false;
}

// Reports a sign of another language, and reads it as Pascal's.
static bool scan_foreign_sign(Lexer *lexer, Token *token) {
  static const struct {
    const char *spelling;
    TokenKind kind;
  } signs[] = {{"!=", TOKEN_NOT_EQUAL},  {"==", TOKEN_EQUAL}, {"=>", TOKEN_GREATER_EQUAL},
               {"=<", TOKEN_LESS_EQUAL}, {"&&", TOKEN_AND},   {"||", TOKEN_OR},
               {"!", TOKEN_NOT},         {"%", TOKEN_MOD}};
  const char *at = lexer->input.at;
  for (int i = 0; i < COUNT_OF(signs); i++)
    if (skip_sign(lexer, signs[i].spelling)) {
      token->kind = signs[i].kind;
      if (!lexer->damaged)
        COMPLAIN(lexer, at, lexer->input.at, "Pascal writes '%s' for '%s'",
                 token_spelling(token->kind), signs[i].spelling);
      lexer->damaged |= token->kind >= TOKEN_AND; // it may bind in another way
      return true;
    }
  return false;
}

// Gives false after a character that starts no token.
static bool scan_token(Lexer *lexer, Token *token) {
  const char *at = lexer->input.at;
  if (is_letter(*at) || is_foreign(at) ||
      (*at == '&' && is_letter(at[1]) && has(lexer, FEATURE_EXTENSIONS))) {
    scan_word(lexer, token);
  } else if (is_digit(*at) || radix_at(at)) {
    scan_number(lexer, token);
  } else if (*at == '\'' || *at == '#' || *at == '"') {
    scan_characters(lexer, token);
  } else if (!scan_foreign_sign(lexer, token) && !scan_sign(lexer, token)) {
    if (*at == '}')
      COMPLAIN(lexer, at, at + 1, "this '}' closes no comment");
    else if (!lexer->damaged)
      COMPLAIN(lexer, at, at + 1, "the character '%c' has no meaning in Pascal", *at);
    lexer->damaged = true;
    lexer->input.at++;
    return false;
  }
  return true;
}

static bool expand_macro(Lexer *lexer, const Token *token) {
  if (!token->name || !(has(lexer, FEATURE_MACROS) || lexer->in_condition))
    return false;
  const Define *define = find_define(lexer, token->name);
  if (!define || !define->value)
    return false;
  FOR_EACH (input, lexer->suspended)
    if (input->file == define->value)
      return false;
  if (lexer->input.file == define->value)
    return false;
  lexer_push_input(lexer, define->value, token->span);
  return true;
}

Token lexer_next(Lexer *lexer) {
  for (bool new_line = false;;) {
    new_line |= skip_blanks(lexer);
    const char *start = lexer->input.at;
    Token token = {.switches = lexer->switches, .starts_line = new_line};
    bool at_end = start >= lexer->input.end || lexer->diagnostics->stopped;
    if (!at_end && !scan_token(lexer, &token))
      continue;
    token.span = lexer_span(lexer, start, lexer->input.at);
    if (at_end || !expand_macro(lexer, &token))
      return token;
  }
}
