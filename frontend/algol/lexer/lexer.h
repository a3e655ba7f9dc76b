// Turns one file into tokens, and drops its comments.
#ifndef NESTC_FRONTEND_ALGOL_LEXER_LEXER_H
#define NESTC_FRONTEND_ALGOL_LEXER_LEXER_H

#include "frontend/algol/algol.h"
#include "frontend/algol/lexer/spelling.h"

typedef struct {
  Algol *algol;
  const SourceFile *file;
  const char *next;
  Stropping stropping;
  TokenKind previous;
  bool damaged; // it has reported a mistake, so the tokens may not be those that were meant
  Text scratch;
} Lexer;

Lexer start_algol_lexer(Algol *algol, const SourceFile *file);
Token next_algol_token(Lexer *lexer);

// Directly after a `)`: passes over the rest of a parameter delimiter, `letters:(`, if it is one.
// In a lower bound, `f(x) div n:(m)` is none.
bool skip_delimiter(Lexer *lexer, bool in_lower_bound);

// For the lexer's own parts. The scanners give false if there is no such token.
__attribute__((format(printf, 4, 5))) void lexer_mistake(Lexer *lexer, const char *start,
                                                         const char *end, const char *format, ...);
bool scan_algol_number(Lexer *lexer, Token *token);
bool scan_algol_string(Lexer *lexer, Token *token);

#endif
