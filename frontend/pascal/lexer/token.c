#include "frontend/pascal/lexer/token.h"

#include "frontend/base/maps.h"

#include <string.h>

static const struct {
  const char *spelling;
  Feature feature;
} tokens[TOKEN_COUNT] = {
#define X(id, spelling, feature) [TOKEN_##id] = {spelling, FEATURE_##feature},
    SIGN_TABLE(X) WORD_TABLE(X)
#undef X
};

const char *token_spelling(TokenKind kind) {
  return tokens[kind].spelling;
}

bool token_exists(TokenKind kind, FeatureSet features) {
  return tokens[kind].feature & features;
}

void names_start(Names *names, Arena *arena) {
  *names = (Names){arena, NULL};
  for (TokenKind word = TOKEN_AND; word < TOKEN_COUNT; word++)
    name_for(names, tokens[word].spelling, strlen(tokens[word].spelling))->word = word;
}

void names_free(Names *names) {
  shfree(names->map);
  hmfree(names->fields);
}

Name *name_for(Names *names, const char *text, size_t length) {
  char small[128];
  char *lower = length < sizeof small ? small : arena_allocate(names->arena, length + 1);
  for (size_t i = 0; i < length; i++)
    lower[i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]);
  lower[length] = 0;
  Name *name = shget(names->map, lower);
  if (!name) {
    name = NEW(names->arena, Name);
    name->text = arena_copy(names->arena, lower, length);
    shput(names->map, name->text, name);
  }
  return name;
}

void name_field(Names *names, const Type *record, Field *field) {
  Name *name = name_for(names, field->name, strlen(field->name));
  name->is_member = true;
  hmput(names->fields, ((FieldKey){record, field->key}), field);
}

Field *field_named(Names *names, const Type *record, const Name *name) {
  Field *field = NULL;
  for (; record && !field; record = record->record.base)
    field = hmget(names->fields, ((FieldKey){record, name}));
  return field;
}
