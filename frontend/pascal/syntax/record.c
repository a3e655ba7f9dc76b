// Record types, laid out as Free Pascal lays them out.
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/objects/declare.h"
#include "frontend/pascal/syntax/declaration.h"
#include "frontend/pascal/syntax/routine.h"
#include "frontend/pascal/syntax/signature.h"
#include "frontend/pascal/syntax/statement.h"
#include "frontend/pascal/syntax/type.h"

typedef struct {
  Parser *parser;
  Type *type;
  int most_alignment;
  Symbol *name;     // null unless it may have methods
  ClassInfo *class; // null until it has any
} Record;

// The fields of a list get offsets from the list's own start.
typedef struct {
  int64_t size;
  int alignment;
} Extent;

static int64_t reserve(const Record *record, Extent *extent, int64_t size, int alignment) {
  if (alignment > record->most_alignment)
    alignment = record->most_alignment;
  if (alignment > extent->alignment)
    extent->alignment = alignment;
  int64_t offset = align_up(extent->size, alignment);
  extent->size = offset + size > TYPE_SIZE_LIMIT ? TYPE_SIZE_LIMIT + 1 : offset + size;
  return offset;
}

static Field *add_field(Record *record, Extent *extent, Variant *variant, Token name, Type *type) {
  Parser *parser = record->parser;
  Field *field = NEW(parser->builder.arena, Field);
  *field = (Field){.name = spelling_of(parser, name),
                   .key = name.name,
                   .span = name.span,
                   .type = type,
                   .offset = reserve(record, extent, type->size, type->alignment),
                   .variant = variant,
                   .id = parser->builder.types->field_count++};
  if (record->class &&
      (record->class->kind == KIND_INTERFACE || record->class->kind == KIND_HELPER))
    error(parser, name.span, "an interface or a helper cannot have fields");
  else if (record->class)
    declare(parser, name, SYMBOL_FIELD)->field = field;
  else if (name.name && find_field(parser, record->type, name.name))
    error(parser, name.span, "the record already has a field '%s'", field->name);
  if (holds_table(type))
    type_notes(parser, record->type)->holds_table = true;
  if (variant && type->counted && !type->holds_file)
    error(parser, name.span, "a variant cannot hold a long string or a dynamic array");
  add_to_record(parser, record->type, field);
  record->type->counted |= type->counted;
  record->type->holds_file |= type->holds_file;
  return field;
}

static Extent parse_fields(Record *record, Variant *variant, Extent extent);

// ISO 7185 6.4.3.3: the labels are exactly the values of the tag type.
static void check_coverage(Parser *parser, Span span, const Type *tag, const CaseLabels *labels) {
  Ordinal next = tag->ordinal.low;
  FOR_EACH (label, *labels) {
    if (!range_within(label->range, declared_range(tag)))
      error(parser, label->span, "this label is outside the tag's range %s",
            range_text(parser->builder.arena, tag, declared_range(tag)));
    else if (label->range.low == next)
      next++;
  }
  if (next <= tag->ordinal.high)
    error(parser, span, "ISO Pascal needs a variant for every value of the tag, but %s has none",
          ordinal_text(parser->builder.arena, tag, next));
}

// variant-selector = [ name ":" ] type
static void parse_selector(Record *record, Extent *extent, VariantPart *part) {
  Parser *parser = record->parser;
  Token name = parser->token;
  Type *type = NULL;
  if (accept(parser, TOKEN_IDENTIFIER) && !at(parser, TOKEN_COLON)) {
    type = type_of_symbol(parser, resolve(parser, name), name.span);
  } else {
    bool has_tag = name.kind == TOKEN_IDENTIFIER && accept(parser, TOKEN_COLON);
    type = is_strict(parser) ? parse_type_name(parser) : parse_type(parser);
    if (has_tag) {
      part->tag = add_field(record, extent, part->outer, name, type);
      part->tag->selects = part;
    }
  }
  if (!is_ordinal(type) && type->kind != TYPE_ERROR)
    type = error(parser, span_from(parser, name.span), "a tag must have an ordinal type")->type;
  part->tag_type = type;
}

// variant = labels ":" "(" fields ")"
static Extent parse_variant(Record *record, VariantPart *part, CaseLabels *labels) {
  Parser *parser = record->parser;
  Variant *variant = NEW(parser->builder.arena, Variant);
  variant->part = part;
  variant->number = ++record->type->record.variant_count;
  PUSH(parser->builder.arena, part->variants, variant);
  int first = labels->count;
  parse_case_labels(parser, part->tag_type, labels);
  for (int i = first; i < labels->count; i++)
    PUSH(parser->builder.arena, variant->labels, labels->items[i].range);
  expect(parser, TOKEN_COLON);
  expect(parser, TOKEN_OPEN);
  Extent extent = {0, 1};
  if (enter_nesting(parser) && !parser->quiet_tokens)
    extent = parse_fields(record, variant, extent);
  leave_nesting(parser, 1);
  expect(parser, TOKEN_CLOSE);
  variant->last = record->type->record.variant_count;
  return extent;
}

// A file is a reference that must be released, so it shares its bytes with no other variant.
static bool variant_holds_file(const Record *record, int first_field) {
  for (int i = first_field; i < record->type->record.fields.count; i++)
    if (record->type->record.fields.items[i]->type->holds_file)
      return true;
  return false;
}

static void shift_fields(const Record *record, int first, int64_t distance) {
  for (int i = first; i < record->type->record.fields.count; i++)
    record->type->record.fields.items[i]->offset += distance;
}

// variant-part = "case" variant-selector "of" variant { ";" variant }
static void parse_variant_part(Record *record, Extent *extent, Variant *outer) {
  Parser *parser = record->parser;
  Span start = parser->previous.span;
  int errors = parser->pascal->diagnostics.errors;
  int syntax_errors = parser->syntax_errors;
  VariantPart *part = NEW(parser->builder.arena, VariantPart);
  part->outer = outer;
  *(outer ? &outer->inner : &record->type->record.variants) = part;
  parse_selector(record, extent, part);
  expect(parser, TOKEN_OF);
  int first_field = record->type->record.fields.count;
  CaseLabels labels = {0};
  Extent all = {0, 1};
  int64_t floor = 0;
  do {
    int own_first = record->type->record.fields.count;
    Extent one = parse_variant(record, part, &labels);
    bool apart = variant_holds_file(record, own_first);
    int64_t offset = align_up(apart ? all.size : floor, one.alignment);
    shift_fields(record, own_first, offset);
    all.size = offset + one.size > all.size ? offset + one.size : all.size;
    all.alignment = one.alignment > all.alignment ? one.alignment : all.alignment;
    floor = apart ? all.size : floor;
  } while (syntax_errors == parser->syntax_errors && accept(parser, TOKEN_SEMICOLON) &&
           !at(parser, TOKEN_END) && !at(parser, TOKEN_CLOSE));
  shift_fields(record, first_field, reserve(record, extent, all.size, all.alignment));
  report_repeated_labels(parser, part->tag_type, &labels);
  if (is_strict(parser) && is_ordinal(part->tag_type) &&
      (at(parser, TOKEN_END) || at(parser, TOKEN_CLOSE)) &&
      errors == parser->pascal->diagnostics.errors)
    check_coverage(parser, start, part->tag_type, &labels);
}

// field-section = names ":" type
static void parse_field_section(Record *record, Extent *extent, Variant *variant) {
  Parser *parser = record->parser;
  Tokens names = parse_names(parser);
  expect(parser, TOKEN_COLON);
  Span start = parser->token.span;
  Type *type = need_complete(parser, start, parse_type(parser));
  skip_hints(parser);
  if (!at(parser, TOKEN_END) && !at(parser, TOKEN_CLOSE))
    end_declaration(parser);
  bool is_static = record->class && accept_directive(parser, "static");
  if (is_static)
    end_declaration(parser);
  FOR_EACH (name, names)
    if (is_static)
      declare_variable(parser, *name, type, STORAGE_STATIC);
    else
      add_field(record, extent, variant, *name, type);
  parse_trailing_convention(parser, type);
}

static bool at_field(Parser *parser) {
  if (at(parser, TOKEN_IDENTIFIER) && peek(parser)->kind != TOKEN_COLON &&
      peek(parser)->kind != TOKEN_COMMA)
    mend_word(parser, (TokenKind[]){TOKEN_CASE, TOKEN_END, 0});
  return at(parser, TOKEN_IDENTIFIER) || (!at(parser, TOKEN_END) && at_reserved_name(parser));
}

// Only a record that has more than fields needs a scope for them.
static void admit_members(Record *record) {
  Parser *parser = record->parser;
  record->class = new_class(parser, KIND_RECORD, record->name, record->type);
  open_members(parser, record->class);
  FOR_EACH (field, record->type->record.fields)
    declare(parser, made_name(parser, (*field)->span, (*field)->name), SYMBOL_FIELD)->field =
        *field;
}

// fields = { field-section ";" | member } [ variant-part ]
static Extent parse_fields(Record *record, Variant *variant, Extent extent) {
  Parser *parser = record->parser;
  for (;;) {
    if (!variant && (record->name || record->class) && at_member(parser)) {
      if (!record->class)
        admit_members(record);
      parse_member(parser, record->class);
    } else if (at_field(parser)) {
      parse_field_section(record, &extent, variant);
    } else {
      break;
    }
  }
  if ((!record->class || record->class->kind == KIND_RECORD) && accept(parser, TOKEN_CASE))
    parse_variant_part(record, &extent, variant);
  return extent;
}

void parse_fields_of(Parser *parser, ClassInfo *class) {
  Record record = {parser, class->record, parser->previous.switches.field_alignment,
                   .class = class};
  Extent extent = parse_fields(&record, NULL, (Extent){record.type->size, record.type->alignment});
  record.type->size = align_up(extent.size, extent.alignment);
  record.type->alignment = extent.alignment;
}

// As a field of another record, even a packed record is aligned as far as that aligns its fields.
static int useful_alignment(const Type *record) {
  int64_t most = 1;
  FOR_EACH (field, record->record.fields) {
    int64_t bits = (*field)->offset | (*field)->type->alignment;
    most = (bits & -bits) > most ? bits & -bits : most;
  }
  return (int)most;
}

// record-type = "record" fields "end"
Type *parse_record(Parser *parser, bool packed, Symbol *name) {
  Span start = parser->previous.span;
  int syntax_errors = parser->syntax_errors;
  bool was_packed = parser->in_packed_record;
  parser->in_packed_record |= packed;
  Record record = {parser, type_new(parser->builder.types, TYPE_RECORD, 0, 1),
                   parser->in_packed_record ? 1 : parser->previous.switches.field_alignment};
  if (has_feature(parser, FEATURE_RECORD_METHODS) && !parser->builder.procedure->parent)
    record.name = name;
  Extent extent = parse_fields(&record, NULL, (Extent){0, 1});
  if (record.class)
    close_members(parser, record.class);
  parser->in_packed_record = was_packed;
  if (has_feature(parser, FEATURE_RESULT) && !parser->quiet_tokens && at_routine(parser))
    fatal(parser, parser->token.span,
          "expected 'end'; a record can have methods only outside routines, and with {$modeswitch "
          "advancedrecords}");
  bool is_damaged = syntax_errors != parser->syntax_errors || !at(parser, TOKEN_END);
  if (syntax_errors == parser->syntax_errors && is_damaged)
    expect_end(parser, start, "record");
  while (is_damaged && !at_boundary(parser))
    skip_token(parser);
  accept(parser, TOKEN_END);
  if (is_damaged && !record.class)
    return parser->builder.types->error;
  record.type->packed = packed;
  record.type->size = align_up(extent.size, extent.alignment);
  record.type->alignment = useful_alignment(record.type);
  return within_size_limit(parser, start, record.type);
}
