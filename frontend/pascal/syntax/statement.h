// The grammar of statements.
#ifndef NESTC_FRONTEND_PASCAL_SYNTAX_STATEMENT_H
#define NESTC_FRONTEND_PASCAL_SYNTAX_STATEMENT_H

#include "frontend/pascal/check/scope.h"

bool at_structured_statement(const Parser *parser);

Stmt *parse_body_statements(Parser *parser); // from `begin` to `end`
Stmt *parse_sequence(Parser *parser, bool outermost);
Stmt *parse_statement(Parser *parser);
Stmt *parse_loop_body(Parser *parser); // from `do` on
Stmt *parse_for(Parser *parser, Span start);
Stmt *parse_case(Parser *parser, Span start);

// The constants of a case statement or variant part, and where each was written.
typedef struct {
  Range range;
  Span span;
} CaseLabel;
typedef LIST(CaseLabel) CaseLabels;

// Adds to `labels` those of one list, which must have the given ordinal type.
void parse_case_labels(Parser *parser, Type *type, CaseLabels *labels);
void report_repeated_labels(Parser *parser, const Type *type, CaseLabels *labels); // sorts them

// The temporaries that a statement needs live in a block around it.
int temporaries_mark(Parser *parser); // before the statement
Stmt *with_temporaries(Parser *parser, int mark, Stmt *stmt);

void parse_inline_declaration(Parser *parser, Stmt *block);
Variable *declare_in_block(Parser *parser, Stmt *block, Token name, Type *type);

Stmt *parse_goto(Parser *parser, Span start);
Stmt *parse_labelled(Parser *parser, Token name, LabelInfo **defined);
void raise_barrier(Parser *parser, const char *what);  // until the body's is set back
void check_labels(Parser *parser, const Scope *scope); // at the end of their block
void report_missing_end(Parser *parser, const Body *body);

#endif
