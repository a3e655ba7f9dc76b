// Reading a directive, and obeying those that set switches and modes.
#include "frontend/pascal/lexer/scanner.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void skip_spaces(Input *text) {
  while (text->at < text->end && isspace((unsigned char)*text->at))
    text->at++;
}

Name *next_word(Directive *directive) {
  Input *text = &directive->rest;
  skip_spaces(text);
  const char *start = text->at;
  while (text->at < text->end && (isalnum((unsigned char)*text->at) || *text->at == '_'))
    text->at++;
  return name_for(directive->lexer->names, start, (size_t)(text->at - start));
}

Directive open_directive(Lexer *lexer, Input text) {
  Directive directive = {lexer, text, lexer_span(lexer, text.at - 1, text.end), ""};
  if (!isspace((unsigned char)*text.at))
    directive.name = next_word(&directive)->text;
  return directive;
}

bool is_named(const Directive *directive, const char *name) {
  return !strcmp(directive->name, name);
}

char *directive_argument(Directive *directive) {
  Input text = directive->rest;
  skip_spaces(&text);
  while (text.end > text.at && isspace((unsigned char)text.end[-1]))
    text.end--;
  bool quoted =
      text.end - text.at >= 2 && (*text.at == '\'' || *text.at == '"') && text.end[-1] == *text.at;
  return arena_copy(arena_of(directive->lexer), text.at + quoted,
                    (size_t)(text.end - text.at) - (quoted ? 2 : 0));
}

// ---- The start ----

static void define_all(Lexer *lexer, const char *list) {
  for (size_t length; (length = strcspn(list, " ")); list += length + (list[length] == ' '))
    define_symbol(lexer, arena_copy(arena_of(lexer), list, length));
}

static void set_dialect(Lexer *lexer, const Dialect *dialect) {
  const char *old = lexer->dialect ? lexer->dialect->symbol : NULL;
  if (old)
    undefine_symbol(lexer, name_for(lexer->names, old, strlen(old)));
  if (dialect->symbol)
    define_symbol(lexer, dialect->symbol);
  FeatureSet kept = FEATURE_ASSERTIONS | FEATURE_MACROS | FEATURE_COMPLETE_BOOLEANS;
  lexer->dialect = dialect;
  lexer->switches.features = dialect->features | (lexer->switches.features & kept);
  lexer->switches.enumeration_size = (uint8_t)dialect->enumeration_size;
}

void start_directives(Lexer *lexer, const Dialect *dialect) {
  lexer->switches.field_alignment = 16;
  set_dialect(lexer, dialect);
  define_all(lexer, "NESTC FPC VER3 VER3_2 VER3_2_2 FPC_VERSION:=3 FPC_RELEASE:=2 FPC_PATCH:=2 "
                    "FPC_FULLVERSION:=30202 UNIX LINUX HASUNIX CONSOLE CPU64 ENDIAN_LITTLE "
                    "FPC_LITTLE_ENDIAN FPC_HAS_TYPE_SINGLE FPC_HAS_TYPE_DOUBLE");
  define_all(lexer, lexer->program->target == TARGET_X86_64
                        ? "CPUX86_64 CPUAMD64 CPUX64 FPC_HAS_TYPE_EXTENDED"
                        : "CPUAARCH64");
  for (size_t i = 0; i < lexer->settings->defines.count; i++)
    define_symbol(lexer, lexer->settings->defines.items[i]);
  for (size_t i = 0; i < lexer->settings->search_path.count; i++)
    PUSH(arena_of(lexer), lexer->folders, lexer->settings->search_path.items[i]);
}

// ---- Switches ----

typedef struct {
  const char *letter, *name;
  CheckSet checks;
  FeatureSet features;
  bool inverted;
} Switch;

static const Switch switches[] = {
    {"r", "rangechecks", 1 << CHECK_RANGE | 1 << CHECK_INDEX, 0, false},
    {"q", "overflowchecks", 1 << CHECK_OVERFLOW, 0, false},
    {"i", "iochecks", 1 << CHECK_IO, 0, false},
    {"b", "booleval", 0, FEATURE_COMPLETE_BOOLEANS, false},
    {"h", "longstrings", 0, FEATURE_LONG_STRINGS, false},
    {"c", "assertions", 0, FEATURE_ASSERTIONS, false},
    {"j", "writeableconst", 0, FEATURE_CONSTANT_CONSTANTS, true},
    {"macro", "macro", 0, FEATURE_MACROS, false},
    {"scopedenums", "scopedenums", 0, FEATURE_SCOPED_ENUMERATIONS, false},
};

static const Switch *find_switch(const char *name) {
  for (int i = 0; i < COUNT_OF(switches); i++)
    if (!strcmp(name, switches[i].letter) || !strcmp(name, switches[i].name))
      return &switches[i];
  return NULL;
}

static unsigned with_bits(unsigned set, unsigned bits, bool on) {
  return on ? set | bits : set & ~bits;
}

static void set_switch(Lexer *lexer, const char *name, bool on) {
  const Switch *row = find_switch(name);
  Switches *state = &lexer->switches;
  if (row) {
    state->checks = with_bits(state->checks, row->checks, on);
    state->features = with_bits(state->features, row->features, on != row->inverted);
  } else if (!strcmp(name, "a") || !strcmp(name, "align")) {
    state->field_alignment = on ? 4 : 1;
  } else if (!strcmp(name, "z")) {
    state->enumeration_size = on ? 4 : 1;
  }
}

// Reads +, -, ON or OFF, if that is next.
static bool read_state(Directive *directive, bool *on) {
  Directive ahead = *directive;
  skip_spaces(&ahead.rest);
  char sign = *ahead.rest.at;
  if (sign == '+' || sign == '-') {
    ahead.rest.at++;
    *on = sign == '+';
  } else {
    const char *word = next_word(&ahead)->text;
    *on = !strcmp(word, "on");
    if (!*on && strcmp(word, "off") != 0)
      return false;
  }
  *directive = ahead;
  return true;
}

// {$R+,Q-}. Gives false if the directive is of another kind.
static bool obey_switches(Directive *directive) {
  bool on = false;
  if (!read_state(directive, &on))
    return false;
  set_switch(directive->lexer, directive->name, on);
  for (skip_spaces(&directive->rest); *directive->rest.at == ','; skip_spaces(&directive->rest)) {
    directive->rest.at++;
    const char *name = next_word(directive)->text;
    if (read_state(directive, &on))
      set_switch(directive->lexer, name, on);
  }
  return true;
}

bool switch_holds(Directive *directive) {
  const Switches *state = &directive->lexer->switches;
  const Switch *row = find_switch(next_word(directive)->text);
  bool on = false;
  read_state(directive, &on);
  return on == (row && ((state->checks & row->checks) ||
                        !(state->features & row->features) == row->inverted));
}

// ---- The rest ----

static void obey_define(Directive *directive) {
  define_symbol(directive->lexer, directive_argument(directive));
}

static void obey_undefine(Directive *directive) {
  undefine_symbol(directive->lexer, next_word(directive));
}

static void obey_mode(Directive *directive) {
  const char *mode = next_word(directive)->text;
  const Dialect *dialect = dialect_for_mode(mode);
  if (dialect)
    set_dialect(directive->lexer, dialect);
  else
    REFUSE(directive, "the mode '%s' is not supported; use fpc, objfpc, tp, delphi or iso", mode);
}

static void obey_mode_switch(Directive *directive) {
  FeatureSet features = features_of_mode_switch(next_word(directive)->text);
  bool on = true;
  on = !read_state(directive, &on) || on;
  directive->lexer->switches.features =
      with_bits(directive->lexer->switches.features, features, on);
}

static void obey_push(Directive *directive) {
  PUSH(arena_of(directive->lexer), directive->lexer->pushed, directive->lexer->switches);
}

static void obey_pop(Directive *directive) {
  Lexer *lexer = directive->lexer;
  if (lexer->pushed.count)
    lexer->switches = lexer->pushed.items[--lexer->pushed.count];
  else
    report(lexer->diagnostics, SEVERITY_ERROR, directive->span, "this {$pop} follows no {$push}");
}

// A power of two, as the argument or the end of a name such as Z4; or else the usual size.
static uint8_t size_argument(Directive *directive, int usual) {
  const char *digits =
      isdigit(directive->name[1]) ? directive->name + 1 : directive_argument(directive);
  long size = strtol(digits, NULL, 10);
  return (uint8_t)(size > 0 && size <= usual && !(size & (size - 1)) ? size : usual);
}

static void obey_pack_enumerations(Directive *directive) {
  directive->lexer->switches.enumeration_size = size_argument(directive, 4);
}

static void obey_pack_records(Directive *directive) {
  directive->lexer->switches.field_alignment = size_argument(directive, 16);
}

static void obey_pack_sets(Directive *directive) {
  Switches *state = &directive->lexer->switches;
  state->features =
      with_bits(state->features, FEATURE_COMPACT_SETS, size_argument(directive, 8) == 1);
}

static void obey_interfaces(Directive *directive) {
  Switches *state = &directive->lexer->switches;
  state->features = with_bits(state->features, FEATURE_PLAIN_INTERFACES,
                              !strcmp(next_word(directive)->text, "corba"));
}

static void obey_error(Directive *directive) {
  REFUSE(directive, "%s", directive_argument(directive));
}

static void obey_warning(Directive *directive) {
  report(directive->lexer->diagnostics, SEVERITY_WARNING, directive->span, "%s",
         directive_argument(directive));
}

// Any other directive only tunes Free Pascal's own code or messages, and is passed over.
static const struct {
  const char *names;
  void (*obey)(Directive *directive);
} directives[] = {
    {" if ifdef ifndef ifopt else elseif endif ifend ", obey_conditional},
    {" define ", obey_define},
    {" undef ", obey_undefine},
    {" i include ", obey_include},
    {" includepath unitpath objectpath ", obey_path},
    {" l link ", obey_link},
    {" linklib ", obey_link_library},
    {" mode ", obey_mode},
    {" modeswitch ", obey_mode_switch},
    {" push ", obey_push},
    {" pop ", obey_pop},
    {" packenum minenumsize z1 z2 z4 ", obey_pack_enumerations},
    {" packrecords align a1 a2 a4 a8 ", obey_pack_records},
    {" packset ", obey_pack_sets},
    {" interfaces ", obey_interfaces},
    {" error fatal stop ", obey_error},
    {" warning ", obey_warning},
};

void obey_directive(Lexer *lexer, Input text) {
  Directive directive = open_directive(lexer, text);
  bool may_be_switch =
      strlen(directive.name) == 1 || find_switch(directive.name) || is_named(&directive, "align");
  if (may_be_switch && obey_switches(&directive))
    return;
  const char *key = arena_format(arena_of(lexer), " %s ", directive.name);
  for (int i = 0; i < COUNT_OF(directives); i++)
    if (strstr(directives[i].names, key))
      directives[i].obey(&directive);
}
