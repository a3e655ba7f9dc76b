// Pascal's tokens and names.
#ifndef NESTC_FRONTEND_PASCAL_LEXER_TOKEN_H
#define NESTC_FRONTEND_PASCAL_LEXER_TOKEN_H

#include "frontend/pascal/dialect.h"
#include "frontend/tree/type.h"

// Each token with its spelling and the feature that brings it. Longer signs come first.
#define SIGN_TABLE(X) \
  X(ASSIGN, ":=", ALWAYS) \
  X(DOTS, "..", ALWAYS) \
  X(NOT_EQUAL, "<>", ALWAYS) \
  X(LESS_EQUAL, "<=", ALWAYS) \
  X(GREATER_EQUAL, ">=", ALWAYS) \
  X(PLUS_ASSIGN, "+=", EXTENSIONS) \
  X(MINUS_ASSIGN, "-=", EXTENSIONS) \
  X(STAR_ASSIGN, "*=", EXTENSIONS) \
  X(SLASH_ASSIGN, "/=", EXTENSIONS) \
  X(POWER, "**", EXTENSIONS) \
  X(DIFFERENCE, "><", EXTENSIONS) \
  X(SEMICOLON, ";", ALWAYS) \
  X(COMMA, ",", ALWAYS) \
  X(OPEN, "(", ALWAYS) \
  X(CLOSE, ")", ALWAYS) \
  X(COLON, ":", ALWAYS) \
  X(OPEN_BRACKET, "[", ALWAYS) \
  X(CLOSE_BRACKET, "]", ALWAYS) \
  X(EQUAL, "=", ALWAYS) \
  X(DOT, ".", ALWAYS) \
  X(PLUS, "+", ALWAYS) \
  X(MINUS, "-", ALWAYS) \
  X(STAR, "*", ALWAYS) \
  X(SLASH, "/", ALWAYS) \
  X(LESS, "<", ALWAYS) \
  X(GREATER, ">", ALWAYS) \
  X(CARET, "^", ALWAYS) \
  X(AT, "@", EXTENSIONS)

#define WORD_TABLE(X) \
  X(AND, "and", ALWAYS) \
  X(ARRAY, "array", ALWAYS) \
  X(BEGIN, "begin", ALWAYS) \
  X(CASE, "case", ALWAYS) \
  X(CONST, "const", ALWAYS) \
  X(DIV, "div", ALWAYS) \
  X(DO, "do", ALWAYS) \
  X(DOWNTO, "downto", ALWAYS) \
  X(ELSE, "else", ALWAYS) \
  X(END, "end", ALWAYS) \
  X(FILE, "file", ALWAYS) \
  X(FOR, "for", ALWAYS) \
  X(FUNCTION, "function", ALWAYS) \
  X(GOTO, "goto", ALWAYS) \
  X(IF, "if", ALWAYS) \
  X(IN, "in", ALWAYS) \
  X(LABEL, "label", ALWAYS) \
  X(MOD, "mod", ALWAYS) \
  X(NIL, "nil", ALWAYS) \
  X(NOT, "not", ALWAYS) \
  X(OF, "of", ALWAYS) \
  X(OR, "or", ALWAYS) \
  X(PACKED, "packed", ALWAYS) \
  X(PROCEDURE, "procedure", ALWAYS) \
  X(PROGRAM, "program", ALWAYS) \
  X(RECORD, "record", ALWAYS) \
  X(REPEAT, "repeat", ALWAYS) \
  X(SET, "set", ALWAYS) \
  X(THEN, "then", ALWAYS) \
  X(TO, "to", ALWAYS) \
  X(TYPE, "type", ALWAYS) \
  X(UNTIL, "until", ALWAYS) \
  X(VAR, "var", ALWAYS) \
  X(WHILE, "while", ALWAYS) \
  X(WITH, "with", ALWAYS) \
  X(OTHERWISE, "otherwise", EXTENSIONS) \
  X(SHL, "shl", EXTENSIONS) \
  X(SHR, "shr", EXTENSIONS) \
  X(USES, "uses", EXTENSIONS) \
  X(XOR, "xor", EXTENSIONS) \
  X(ASM, "asm", BORLAND_WORDS) \
  X(BITPACKED, "bitpacked", BORLAND_WORDS) \
  X(CONSTRUCTOR, "constructor", BORLAND_WORDS) \
  X(DESTRUCTOR, "destructor", BORLAND_WORDS) \
  X(EXPORTS, "exports", BORLAND_WORDS) \
  X(IMPLEMENTATION, "implementation", BORLAND_WORDS) \
  X(INHERITED, "inherited", BORLAND_WORDS) \
  X(INTERFACE, "interface", BORLAND_WORDS) \
  X(LIBRARY, "library", BORLAND_WORDS) \
  X(OBJECT, "object", BORLAND_WORDS) \
  X(RESOURCESTRING, "resourcestring", BORLAND_WORDS) \
  X(STRING, "string", BORLAND_WORDS) \
  X(THREADVAR, "threadvar", BORLAND_WORDS) \
  X(UNIT, "unit", BORLAND_WORDS) \
  X(FINALIZATION, "finalization", UNIT_WORDS) \
  X(INITIALIZATION, "initialization", UNIT_WORDS) \
  X(OPERATOR, "operator", OPERATOR_WORD) \
  X(AS, "as", CLASS_WORDS) \
  X(CLASS, "class", CLASS_WORDS) \
  X(IS, "is", CLASS_WORDS) \
  X(EXCEPT, "except", EXCEPTION_WORDS) \
  X(FINALLY, "finally", EXCEPTION_WORDS) \
  X(RAISE, "raise", EXCEPTION_WORDS) \
  X(TRY, "try", EXCEPTION_WORDS)

typedef enum {
  TOKEN_END_OF_FILE,
  TOKEN_IDENTIFIER,
  TOKEN_INTEGER,
  TOKEN_REAL,
  TOKEN_CHARACTERS,
#define X(id, spelling, feature) TOKEN_##id,
  SIGN_TABLE(X) WORD_TABLE(X)
#undef X
      TOKEN_COUNT
} TokenKind;

typedef struct Symbol Symbol;

// One for each name, whatever its letter case.
typedef struct {
  const char *text; // in lower case
  Symbol *symbols;  // all that it names, the latest first
  TokenKind word;   // if some dialect reserves it
  bool is_member;   // of some type
  bool was_defined; // as a conditional symbol, by some unit
  bool reported;    // its spelling is wrong, and that has been said
} Name;

// What directives can change from one token to the next.
typedef struct {
  FeatureSet features;
  CheckSet checks;
  uint8_t enumeration_size;
  uint8_t field_alignment; // the most that a field gets
} Switches;

typedef struct {
  TokenKind kind;
  Span span;
  Switches switches;
  bool starts_line;
  Name *name;       // of an identifier or a reserved word
  const char *text; // as written; for characters, their bytes
  int length;
  Ordinal integer;
  long double real;
} Token;

typedef struct {
  const Type *record;
  const Name *name;
} FieldKey;

typedef struct {
  Arena *arena;
  struct {
    const char *key;
    Name *value;
  } *map;
  struct {
    FieldKey key;
    Field *value;
  } *fields;
} Names;

void names_start(Names *names, Arena *arena);
void names_free(Names *names);
Name *name_for(Names *names, const char *text, size_t length);

void name_field(Names *names, const Type *record, Field *field);        // under its key
Field *field_named(Names *names, const Type *record, const Name *name); // inherited ones too

const char *token_spelling(TokenKind kind);
bool token_exists(TokenKind kind, FeatureSet features);

#endif
