// The grammar of types.
#ifndef NESTC_FRONTEND_PASCAL_SYNTAX_TYPE_H
#define NESTC_FRONTEND_PASCAL_SYNTAX_TYPE_H

#include "frontend/pascal/check/scope.h"

Type *parse_type(Parser *parser);
Type *parse_type_name(Parser *parser);                         // where only a name may stand
Type *parse_record(Parser *parser, bool packed, Symbol *name); // the name may be null
void parse_fields_of(Parser *parser, ClassInfo *class);        // and its other members
Type *need_complete(Parser *parser, Span span, Type *type);    // as a component
void resolve_pointers(Parser *parser);                         // at the end of a type section
Type *type_of_symbol(Parser *parser, const Symbol *symbol, Span span); // reports one that is none
Type *parse_ordinal_type(Parser *parser, const char *role);
Type *check_subrange(Parser *parser, Expr *low, Expr *high);
Type *check_array(Parser *parser, Span span, Type *index, Type *element, bool packed);

Type *within_size_limit(Parser *parser, Span span, Type *type);

#endif
