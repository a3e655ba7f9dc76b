// Sets, as integers with one bit for each element.
#include "lowering/ir/ir.h"

enum { WORD_BITS = 64, FEW_RANGES = 3 };

static Range room_of(const Type *set) {
  Ordinal last = set->set.first + 8 * set->size - 1;
  return (Range){set->set.first, last < SET_LIMIT ? last : SET_LIMIT - 1};
}

static LLVMValueRef bit_number(Lowering *lowering, LLVMValueRef element, const Type *type,
                               const Type *set) {
  LLVMValueRef wide = widen(lowering, element, type);
  return set->set.first
             ? LLVMBuildSub(lowering->builder, wide, int64_value(lowering, set->set.first), "")
             : wide;
}

// Whether the set has a bit for the element. One that no set could hold is an error.
static LLVMValueRef has_room(Lowering *lowering, const Expr *element, LLVMValueRef value,
                             const Type *set, CheckSet checks) {
  Range any = {0, SET_LIMIT - 1};
  Range range = possible_values(element);
  if (has_check(checks, CHECK_RANGE) && !range_within(range, any)) {
    require(lowering, is_within(lowering, value, element->type, any),
            (Failure){NEST_ERROR_RANGE,
                      element->span,
                      MESSAGE(lowering, "element " SHOW " is outside the range 0..%d of sets",
                              SET_LIMIT - 1),
                      {{value, element->type}}});
    range = any;
  }
  return range_within(range, room_of(set))
             ? LLVMConstInt(lowering->bit, 1, false)
             : is_within(lowering, value, element->type, room_of(set));
}

static LLVMValueRef shifted(Lowering *lowering, LLVMValueRef bits, LLVMValueRef count) {
  return LLVMBuildShl(lowering->builder, bits,
                      resize_integer(lowering, count, LLVMTypeOf(bits), false), "");
}

static LLVMValueRef clamp(Lowering *lowering, const char *intrinsic, LLVMValueRef value,
                          Ordinal limit) {
  return call_intrinsic(lowering, intrinsic, lowering->int64,
                        VALUES(value, integer_like(value, limit)));
}

static LLVMValueRef lower_set_item(Lowering *lowering, const Expr *set, const SetItem *item,
                                   LLVMValueRef empty) {
  LLVMBuilderRef builder = lowering->builder;
  LLVMValueRef low = lower_value(lowering, item->low);
  if (!item->high) {
    LLVMValueRef fits = has_room(lowering, item->low, low, set->type, set->checks);
    return LLVMBuildSelect(builder, fits,
                           shifted(lowering, integer_like(empty, 1),
                                   bit_number(lowering, low, item->low->type, set->type)),
                           empty, "");
  }
  LLVMValueRef high = lower_int64(lowering, item->high);
  low = widen(lowering, low, item->low->type);
  Type *int64 = lowering->types->int64;
  Range any = {0, SET_LIMIT - 1};
  if (has_check(set->checks, CHECK_RANGE)) {
    LLVMValueRef fits = LLVMBuildAnd(builder, is_within(lowering, low, int64, any),
                                     is_within(lowering, high, int64, any), "");
    require(lowering,
            LLVMBuildOr(builder, compare_integers(lowering, OP_GREATER, low, high, true), fits, ""),
            (Failure){NEST_ERROR_RANGE,
                      item->low->span,
                      MESSAGE(lowering,
                              "the elements " SHOW ".." SHOW " are outside the range 0..%d of sets",
                              SET_LIMIT - 1),
                      {{low, int64}, {high, int64}}});
  }
  low = bit_number(lowering, clamp(lowering, "llvm.smax", low, room_of(set->type).low), int64,
                   set->type);
  high = bit_number(lowering, clamp(lowering, "llvm.smin", high, room_of(set->type).high), int64,
                    set->type);
  LLVMValueRef beyond = shifted(lowering, integer_like(empty, 2), high);
  LLVMValueRef bits =
      LLVMBuildSub(builder, beyond, shifted(lowering, integer_like(empty, 1), low), "");
  return LLVMBuildSelect(builder, compare_integers(lowering, OP_LESS_EQUAL, low, high, true), bits,
                         empty, "");
}

LLVMValueRef lower_set_constructor(Lowering *lowering, Expr *expr) {
  LLVMValueRef set = constant_value(lowering, expr);
  LLVMValueRef empty = LLVMConstNull(LLVMTypeOf(set));
  FOR_EACH (item, expr->set.items)
    set = LLVMBuildOr(lowering->builder, lower_set_item(lowering, expr, item, empty), set, "");
  return set;
}

// ---- Single elements ----

// The word of a set in memory that holds a bit, and that bit within it.
static Place word_with(Lowering *lowering, Place set, LLVMValueRef number, LLVMValueRef *bit) {
  LLVMBuilderRef builder = lowering->builder;
  Type *word = set.type->size % 8 ? lowering->types->uint8 : lowering->types->uint64;
  LLVMValueRef width = int64_value(lowering, 8 * word->size);
  LLVMValueRef index = LLVMBuildUDiv(builder, number, width, "");
  *bit = shifted(lowering, LLVMConstInt(value_type(lowering, word), 1, false),
                 LLVMBuildURem(builder, number, width, ""));
  return (Place){
      LLVMBuildInBoundsGEP2(builder, value_type(lowering, word), set.address, &index, 1, "word"),
      word, 1, set.alias_tag};
}

static LLVMValueRef either(Lowering *lowering, LLVMValueRef left, LLVMValueRef right) {
  return left ? LLVMBuildOr(lowering->builder, left, right, "") : right;
}

static int constant_ranges(const Expr *set, Range ranges[FEW_RANGES]) {
  int count = 0;
  for (int element = 0; element < SET_LIMIT; element++) {
    if (!set_has(set->set.members, element))
      continue;
    if (count && ranges[count - 1].high == element - 1)
      ranges[count - 1].high = element;
    else if (count == FEW_RANGES)
      return count + 1;
    else
      ranges[count++] = (Range){element, element};
  }
  return count;
}

static LLVMValueRef test_bit(Lowering *lowering, const Expr *element, LLVMValueRef value,
                             Expr *set) {
  LLVMBuilderRef builder = lowering->builder;
  LLVMValueRef fits = has_room(lowering, element, value, set->type, 0);
  LLVMValueRef number =
      LLVMBuildSelect(builder, fits, bit_number(lowering, value, element->type, set->type),
                      int64_value(lowering, 0), "");
  LLVMValueRef word = NULL;
  LLVMValueRef bit = NULL;
  if (set->type->size * 8 <= WORD_BITS) {
    word = lower_value(lowering, set);
    bit = shifted(lowering, integer_like(word, 1), number);
  } else {
    Place place = set->kind == EXPR_SET
                      ? (Place){constant_address(lowering, set), set->type, 1, NULL}
                      : lower_place(lowering, set);
    word = load(lowering, word_with(lowering, place, number, &bit));
  }
  return LLVMBuildAnd(builder, fits,
                      LLVMBuildIsNotNull(builder, LLVMBuildAnd(builder, word, bit, ""), ""), "");
}

// A constructor is never built only to be tested: its items are compared with the element.
static LLVMValueRef lower_membership(Lowering *lowering, Expr *element, Expr *set) {
  LLVMValueRef value = lower_value(lowering, element);
  if (set->kind != EXPR_SET)
    return test_bit(lowering, element, value, set);
  Range ranges[FEW_RANGES];
  int count = constant_ranges(set, ranges);
  LLVMValueRef found = count > FEW_RANGES ? test_bit(lowering, element, value, set) : NULL;
  for (int i = 0; i < count && count <= FEW_RANGES; i++)
    found = either(lowering, found, is_within(lowering, value, element->type, ranges[i]));
  FOR_EACH (item, set->set.items) {
    LLVMValueRef wide = widen(lowering, value, element->type);
    LLVMValueRef matches = compare_integers(lowering, item->high ? OP_GREATER_EQUAL : OP_EQUAL,
                                            wide, lower_int64(lowering, item->low), true);
    if (item->high)
      matches = LLVMBuildAnd(
          lowering->builder, matches,
          compare_integers(lowering, OP_LESS_EQUAL, wide, lower_int64(lowering, item->high), true),
          "");
    found = either(lowering, found, matches);
  }
  return found ? found : LLVMConstNull(lowering->bit);
}

// s := s + [x] and s := s - [x] change one word of a large set.
bool lower_set_update(Lowering *lowering, Expr *target, Expr *value) {
  LLVMBuilderRef builder = lowering->builder;
  if (value->kind == EXPR_CONVERT &&
      (value->left->op == OP_SUBTRACT || !has_check(value->checks, CHECK_RANGE)))
    value = value->left;
  if (target->type->size * 8 <= WORD_BITS || value->kind != EXPR_BINARY ||
      (value->op != OP_ADD && value->op != OP_SUBTRACT))
    return false;
  const Expr *old = value->left;
  while (old->kind == EXPR_CONVERT && old->type->size >= target->type->size)
    old = old->left;
  Expr *change = value->right;
  Range ranges[FEW_RANGES];
  if (!same_expr(old, target) || change->kind != EXPR_SET || change->set.items.count != 1 ||
      change->set.items.items[0].high || constant_ranges(change, ranges) || has_effects(change))
    return false;
  Place place = lower_target(lowering, target);
  Expr *element = change->set.items.items[0].low;
  LLVMValueRef number = lower_value(lowering, element);
  LLVMValueRef fits = has_room(lowering, element, number, target->type, change->checks);
  number = LLVMBuildSelect(builder, fits, bit_number(lowering, number, element->type, target->type),
                           int64_value(lowering, 0), "");
  LLVMValueRef bit = NULL;
  Place word = word_with(lowering, place, number, &bit);
  bit = LLVMBuildSelect(builder, fits, bit, integer_like(bit, 0), "");
  LLVMValueRef bits = load(lowering, word);
  store(lowering, word,
        value->op == OP_ADD ? LLVMBuildOr(builder, bits, bit, "")
                            : LLVMBuildAnd(builder, bits, LLVMBuildNot(builder, bit, ""), ""));
  return true;
}

// ---- Whole sets ----

// A large set is a vector of words for the length of an operation.
static LLVMValueRef as_words(Lowering *lowering, LLVMValueRef set, const Type *type) {
  if (type->size % 16)
    return set;
  return LLVMBuildBitCast(lowering->builder, set,
                          LLVMVectorType(lowering->int64, (unsigned)type->size / 8), "");
}

LLVMValueRef lower_set_operation(Lowering *lowering, Expr *expr) {
  LLVMBuilderRef builder = lowering->builder;
  if (expr->op == OP_IN)
    return lower_membership(lowering, expr->left, expr->right);
  const Type *type = expr->left->type;
  LLVMValueRef left = as_words(lowering, lower_value(lowering, expr->left), type);
  LLVMValueRef right = as_words(lowering, lower_value(lowering, expr->right), type);
  LLVMValueRef result = NULL;
  switch (expr->op) {
  case OP_ADD: result = LLVMBuildOr(builder, left, right, ""); break;
  case OP_MULTIPLY: result = LLVMBuildAnd(builder, left, right, ""); break;
  case OP_SUBTRACT:
  case OP_LESS_EQUAL:
    result = LLVMBuildAnd(builder, left, LLVMBuildNot(builder, right, ""), "");
    break;
  case OP_GREATER_EQUAL:
    result = LLVMBuildAnd(builder, right, LLVMBuildNot(builder, left, ""), "");
    break;
  default: result = LLVMBuildXor(builder, left, right, ""); break;
  }
  result = LLVMBuildBitCast(builder, result, value_type(lowering, type), "");
  if (!is_comparison(expr->op))
    return result;
  return (expr->op == OP_NOT_EQUAL ? LLVMBuildIsNotNull : LLVMBuildIsNull)(builder, result, "");
}

static void check_elements(Lowering *lowering, const Expr *expr, LLVMValueRef all) {
  const Type *element = expr->type->set.element;
  uint64_t words[SET_LIMIT / WORD_BITS] = {0};
  for (int i = 0; i < SET_LIMIT; i++)
    words[i / WORD_BITS] |= (uint64_t)!range_has(declared_range(element), i) << (i % WORD_BITS);
  LLVMValueRef strays =
      LLVMBuildAnd(lowering->builder, all,
                   LLVMConstIntOfArbitraryPrecision(LLVMTypeOf(all), COUNT_OF(words), words), "");
  LLVMBasicBlockRef fits = begin_failure(lowering, LLVMBuildIsNull(lowering->builder, strays, ""));
  LLVMValueRef function = LLVMGetIntrinsicDeclaration(
      lowering->module, LLVMLookupIntrinsicID("llvm.cttz", sizeof "llvm.cttz" - 1),
      (LLVMTypeRef[]){LLVMTypeOf(all)}, 1);
  LLVMValueRef first = LLVMBuildCall2(lowering->builder, LLVMGlobalGetValueType(function), function,
                                      VALUES(strays, LLVMConstNull(lowering->bit)), "");
  fail(lowering,
       (Failure){NEST_ERROR_RANGE,
                 expr->span,
                 MESSAGE(lowering, "element " SHOW " of %s is outside the range %s",
                         source_text(lowering, expr->span),
                         range_text(lowering->arena, element, declared_range(element))),
                 {{resize_integer(lowering, first, lowering->int64, false), element}}},
       fits);
}

LLVMValueRef lower_set_conversion(Lowering *lowering, Expr *expr) {
  LLVMBuilderRef builder = lowering->builder;
  const Type *from = expr->left->type;
  const Type *to = expr->type;
  LLVMValueRef set = lower_value(lowering, expr->left);
  bool checks = has_check(expr->checks, CHECK_RANGE) &&
                !range_within(room_of(from), declared_range(to->set.element));
  if (checks || from->set.first != to->set.first) {
    set = resize_integer(lowering, set, LLVMIntTypeInContext(lowering->context, SET_LIMIT), false);
    set = LLVMBuildShl(builder, set, integer_like(set, from->set.first), "");
    if (checks)
      check_elements(lowering, expr, set);
    set = LLVMBuildLShr(builder, set, integer_like(set, to->set.first), "");
  }
  return resize_integer(lowering, set, value_type(lowering, to), false);
}
