// Conditional symbols, and the directives that test them.
#include "frontend/pascal/lexer/scanner.h"

#include <string.h>

Define *find_define(const Lexer *lexer, const Name *name) {
  if (name->was_defined)
    FOR_EACH (define, lexer->defines)
      if (define->name == name)
        return define;
  return NULL;
}

void undefine_symbol(Lexer *lexer, const Name *name) {
  Define *define = find_define(lexer, name);
  if (define)
    *define = lexer->defines.items[--lexer->defines.count];
}

void define_symbol(Lexer *lexer, const char *text) {
  size_t length = strcspn(text, ":= \t\r\n");
  Define entry = {name_for(lexer->names, text, length), NULL};
  const char *value = strstr(text, ":=");
  if (value)
    entry.value = source_add(&lexer->program->sources,
                             arena_format(arena_of(lexer), "<macro %s>", entry.name->text),
                             value + 2, strlen(value + 2));
  undefine_symbol(lexer, entry.name);
  entry.name->was_defined = true;
  PUSH(arena_of(lexer), lexer->defines, entry);
}

static bool condition_holds(Directive *directive) {
  Lexer *lexer = directive->lexer;
  if (is_named(directive, "ifdef") || is_named(directive, "ifndef"))
    return (find_define(lexer, next_word(directive)) != NULL) == is_named(directive, "ifdef");
  if (is_named(directive, "ifopt"))
    return switch_holds(directive);
  Lexer condition = *lexer;
  condition.input = directive->rest;
  condition.suspended = (__typeof__(condition.suspended)){0};
  condition.in_condition = true;
  return lexer->evaluate(lexer->context, &condition);
}

static bool opens_conditional(const Directive *directive) {
  return is_named(directive, "if") || is_named(directive, "ifdef") ||
         is_named(directive, "ifndef") || is_named(directive, "ifopt");
}

static bool closes_conditional(const Directive *directive) {
  return is_named(directive, "endif") || is_named(directive, "ifend");
}

static bool continues_conditional(const Directive *directive) {
  return is_named(directive, "else") || is_named(directive, "elseif");
}

// Skips to the branch that is to be compiled, or to the end of the innermost conditional.
static void skip_branches(Lexer *lexer) {
  int depth = 0;
  for (Input text; lexer_skip_to_directive(lexer, &text);) {
    Directive directive = open_directive(lexer, text);
    if (opens_conditional(&directive)) {
      depth++;
    } else if (closes_conditional(&directive) && depth-- == 0) {
      lexer->conditionals.count--;
      return;
    } else if (!depth && continues_conditional(&directive) && !LAST(lexer->conditionals).taken &&
               (is_named(&directive, "else") || condition_holds(&directive))) {
      LAST(lexer->conditionals).taken = true;
      return;
    }
  }
  report_fatal(lexer->diagnostics, LAST(lexer->conditionals).span,
               "this conditional has no {$endif}");
}

void obey_conditional(Directive *directive) {
  Lexer *lexer = directive->lexer;
  if (opens_conditional(directive)) {
    bool taken = condition_holds(directive);
    PUSH(arena_of(lexer), lexer->conditionals, (Conditional){directive->span, taken});
    if (!taken)
      skip_branches(lexer);
  } else if (!lexer->conditionals.count) {
    report(lexer->diagnostics, SEVERITY_ERROR, directive->span, "this {$%s} follows no {$if...}",
           directive->name);
  } else if (closes_conditional(directive)) {
    lexer->conditionals.count--;
  } else {
    skip_branches(lexer);
  }
}
