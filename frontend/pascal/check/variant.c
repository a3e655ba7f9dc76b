// ISO 7185's rules for variants, as run-time checks: a field may be used only while its variant
// is active (6.5.3.3), and a variable made by new(p, c) keeps the variants named (6.6.5.3).
//
// Two habits of real programs break the first rule without harm, and pass. One guards a field with
// a test to its left, as in (kind = circle) and (radius > 0). The other clears a field while the
// active variant has no fields, so that nothing is overlaid.
#include "frontend/pascal/check/flow.h"
#include "frontend/pascal/check/support.h"

typedef struct {
  UseVisitor uses;
  Parser *parser;
  Builder *builder;
  bool is_guarded; // within the right operand of and or or
} Checker;

static Expr *either(Builder *builder, Expr *left, Expr *right) {
  return left ? make_binary(builder, left->span, OP_OR, left, right) : right;
}

static Expr *compare(const Checker *checker, Expr *value, Operator op, Ordinal constant) {
  Builder *builder = checker->builder;
  return make_binary(builder, value->span, op, copy_of(checker->parser, value),
                     make_ordinal(builder, value->span, value->type, constant));
}

static Expr *selects(const Checker *checker, Expr *tag, const Variant *variant) {
  Expr *test = NULL;
  FOR_EACH (label, variant->labels)
    test = either(checker->builder, test, compare(checker, tag, OP_EQUAL, label->low));
  return test;
}

static bool has_tagged_variant(const Field *field) {
  for (const Variant *variant = field->variant; variant; variant = variant->part->outer)
    if (variant->part->tag)
      return true;
  return false;
}

static bool is_empty(const Type *record, const Variant *variant) {
  FOR_EACH (field, record->record.fields)
    if ((*field)->variant == variant)
      return false;
  return !variant->inner;
}

static void require_active(Checker *checker, Stmt *block, Expr *access, const Variant *variant) {
  Builder *builder = checker->builder;
  if (!variant)
    return;
  require_active(checker, block, access, variant->part->outer);
  if (!variant->part->tag)
    return;
  Expr *tag = make_field(builder, access->span, copy_of(checker->parser, access->field.record),
                         variant->part->tag);
  const char *message =
      arena_format(builder->arena, "%s belongs to a variant that is not active: %s is " SHOW,
                   quote(checker->parser, access), variant->part->tag->name);
  Expr *allowed = selects(checker, tag, variant);
  FOR_EACH (other, variant->part->variants)
    if (is_empty(access->field.record->type, *other))
      allowed = either(builder, allowed, selects(checker, tag, *other));
  block_add(
      builder, block,
      make_require(builder, access->span, CHECK_VARIANT, allowed, NEST_ERROR_RANGE, message, tag));
}

// From the outermost record inwards.
static void require_all_active(Checker *checker, Stmt *block, Expr *place) {
  if (enclosing_place(place))
    require_all_active(checker, block, enclosing_place(place));
  if (place->kind == EXPR_FIELD)
    require_active(checker, block, place, place->field.field->variant);
}

static bool needs_check(const Expr *place) {
  for (; place; place = enclosing_place(place))
    if (place->kind == EXPR_FIELD && has_tagged_variant(place->field.field))
      return true;
  return false;
}

static bool is_dynamic_variant_record(const Expr *place) {
  return place->kind == EXPR_DEREFERENCE && has_check(place->checks, CHECK_VARIANT) &&
         place->type->kind == TYPE_RECORD && place->type->record.variants;
}

static Expr *selected_variant(const Checker *checker, const Expr *record) {
  return make_unary(checker->builder, record->span, OP_SELECTED_VARIANT,
                    copy_of(checker->parser, record->left), checker->builder->types->uint16);
}

// Such as p^.a.b, which is as cheap to repeat as to hold.
static bool is_short_path(const Expr *place) {
  while (place->kind == EXPR_FIELD)
    place = place->field.record;
  return place->kind == EXPR_DEREFERENCE && place->left->kind == EXPR_VARIABLE;
}

static void check_use(UseVisitor *visitor, Expr **place, Use use) {
  (void)use;
  Checker *checker = (Checker *)visitor;
  Builder *builder = checker->builder;
  bool is_whole = is_dynamic_variant_record(*place);
  if (checker->is_guarded || (!is_whole && !needs_check(*place)))
    return;
  Stmt *block = make_block(builder, (*place)->span);
  Expr *held = is_short_path(*place) ? *place : hold_place(builder, block, *place);
  require_all_active(checker, block, held);
  if (is_whole)
    block_add(builder, block,
              make_require(
                  builder, held->span, CHECK_VARIANT,
                  compare(checker, selected_variant(checker, held), OP_EQUAL, 0),
                  NEST_ERROR_POINTER,
                  arena_format(builder->arena,
                               "%s was made by new with variants, so it cannot be used as a whole",
                               quote(checker->parser, held)),
                  NULL));
  *place = make_sequence(builder, block, held);
}

static void check_expr(Visitor *visitor, Expr **place) {
  Checker *checker = (Checker *)visitor;
  Expr *expr = *place;
  if (expr->kind != EXPR_BINARY || (expr->op != OP_AND && expr->op != OP_OR)) {
    visit_uses_in_expr(visitor, place);
    return;
  }
  visit_expr(visitor, &expr->left);
  bool was_guarded = checker->is_guarded;
  checker->is_guarded = true;
  visit_expr(visitor, &expr->right);
  checker->is_guarded = was_guarded;
}

// After an assignment to the tag of a dynamic variable.
static void require_selection_kept(Checker *checker, Stmt *block, Expr *tag) {
  Builder *builder = checker->builder;
  Expr *selected = hold_value(builder, block, selected_variant(checker, tag->field.record));
  Expr *value = hold_value(builder, block, copy_of(checker->parser, tag));
  Expr *is_kept = NULL;
  FOR_EACH (variant, tag->field.field->selects->variants) {
    Expr *is_other = either(builder, compare(checker, selected, OP_LESS, (*variant)->number),
                            compare(checker, selected, OP_GREATER, (*variant)->last));
    Expr *fits = either(builder, is_other, selects(checker, value, *variant));
    is_kept = is_kept ? make_binary(builder, tag->span, OP_AND, is_kept, fits) : fits;
  }
  const char *message =
      arena_format(builder->arena, "%s cannot become " SHOW ": new chose another variant",
                   quote(checker->parser, tag));
  if (is_kept)
    block_add(
        builder, block,
        make_require(builder, tag->span, CHECK_VARIANT, is_kept, NEST_ERROR_RANGE, message, value));
}

static void check_stmt(Visitor *visitor, Stmt **place) {
  Checker *checker = (Checker *)visitor;
  Stmt *stmt = *place;
  visit_uses_in_stmt(visitor, place);
  if (stmt->kind != STMT_ASSIGN)
    return;
  const Expr *target = stmt->assign.target;
  if (target->kind == EXPR_SEQUENCE)
    target = target->sequence.value;
  if (target->kind != EXPR_FIELD || !target->field.field->selects ||
      !is_dynamic_variant_record(target->field.record))
    return;
  *place = make_block(checker->builder, stmt->span);
  stmt->assign.target = hold_place(checker->builder, *place, stmt->assign.target);
  block_add(checker->builder, *place, stmt);
  require_selection_kept(checker, *place, stmt->assign.target);
}

void add_variant_checks(Parser *parser, Procedure *procedure) {
  Checker checker = {{{check_expr, check_stmt}, check_use}, parser, &parser->builder, false};
  visit_stmt(&checker.uses.visitor, &procedure->body);
}
