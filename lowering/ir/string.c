// Strings. Every kind is seen as an address and a length, so each operation is written once.
#include "lowering/ir/ir.h"

static LLVMValueRef short_length(Lowering *lowering, Place string) {
  Place byte = {string.address, lowering->types->uint8, 1, string.alias_tag};
  return named(lowering, widen(lowering, load(lowering, byte), byte.type), "length");
}

static Chars terminated(Lowering *lowering, LLVMValueRef start, LLVMValueRef limit) {
  return (Chars){start, call_runtime_routine(lowering, "nest_terminated_length", lowering->int64,
                                             VALUES(start, limit))};
}

static bool is_substring(const Expr *expr) {
  const Procedure *callee = expr->kind == EXPR_CALL ? expr->call.procedure : NULL;
  return is_routine(callee, "nest_short_copy") || is_routine(callee, "nest_string_copy");
}

static LLVMValueRef between(Lowering *lowering, LLVMValueRef value, int64_t least,
                            LLVMValueRef most) {
  value = call_intrinsic(lowering, "llvm.smax", lowering->int64,
                         VALUES(value, int64_value(lowering, least)));
  return call_intrinsic(lowering, "llvm.smin", lowering->int64, VALUES(value, most));
}

// The characters that a call would copy, where they are.
static Chars lower_substring(Lowering *lowering, const Expr *call) {
  LLVMBuilderRef builder = lowering->builder;
  Expr *const *arguments = call->call.arguments.items;
  Chars whole = lower_chars(lowering, arguments[0], last_with_effects(&call->call.arguments) > 0);
  LLVMValueRef one = int64_value(lowering, 1);
  LLVMValueRef skipped = LLVMBuildSub(builder,
                                      between(lowering, lower_value(lowering, arguments[1]), 1,
                                              LLVMBuildAdd(builder, whole.length, one, "")),
                                      one, "");
  LLVMValueRef length = between(lowering, lower_value(lowering, arguments[2]), 0,
                                LLVMBuildSub(builder, whole.length, skipped, ""));
  if (call->type->kind == TYPE_SHORT_STRING)
    length = between(lowering, length, 0, int64_value(lowering, SHORT_STRING_LIMIT));
  return (Chars){LLVMBuildGEP2(builder, lowering->int8, whole.start, &skipped, 1, ""), length};
}

// With `must_last`, they stay as they are whatever else the statement evaluates.
Chars lower_chars(Lowering *lowering, Expr *expr, bool must_last) {
  const Type *type = expr->type;
  if (expr->kind == EXPR_STRING && type->kind != TYPE_ARRAY)
    return (Chars){constant_text(lowering, expr->string.bytes, expr->string.length),
                   int64_value(lowering, expr->string.length)};
  if (!must_last && lowering->optimises && lowering->frame.loop_depth && is_substring(expr))
    return lower_substring(lowering, expr);
  if (type->kind == TYPE_CHAR) {
    LLVMValueRef value =
        resize_integer(lowering, lower_value(lowering, expr), lowering->int8, false);
    Place place = new_scratch(lowering, lowering->types->character);
    store(lowering, place, value);
    return (Chars){place.address, int64_value(lowering, 1)};
  }
  if (type->kind == TYPE_POINTER)
    return terminated(lowering, untagged(lowering, lower_value(lowering, expr)),
                      int64_value(lowering, INT64_MAX));
  if (type->kind == TYPE_STRING) {
    LLVMValueRef string = must_last ? lower_kept(lowering, expr) : lower_value(lowering, expr);
    return (Chars){string, counted_length(lowering, string)};
  }
  Place place = must_last ? lower_snapshot(lowering, expr) : lower_place(lowering, expr);
  if (type->kind == TYPE_SHORT_STRING)
    return (Chars){byte_offset(lowering, place.address, 1), short_length(lowering, place)};
  // An array that is indexed from zero ends at a zero byte.
  bool from_zero = has_dope_vector(type) ? !type->array.low : index_bounds(type).low == 0;
  LLVMValueRef size = size_of_type(lowering, type);
  return from_zero ? terminated(lowering, place.address, size) : (Chars){place.address, size};
}

LLVMValueRef lower_length(Lowering *lowering, Expr *operand) {
  if (is_counted_pointer(operand->type))
    return counted_length(lowering, lower_value(lowering, operand));
  if (operand->type->kind == TYPE_SHORT_STRING)
    return short_length(lowering, lower_place(lowering, operand));
  return lower_chars(lowering, operand, false).length;
}

LLVMValueRef lower_string_comparison(Lowering *lowering, Expr *expr) {
  Chars left = lower_chars(lowering, expr->left, has_effects(expr->right));
  Chars right = lower_chars(lowering, expr->right, false);
  bool is_equality = expr->op == OP_EQUAL || expr->op == OP_NOT_EQUAL;
  LLVMValueRef result =
      call_runtime_routine(lowering, is_equality ? "nest_equal_chars" : "nest_compare_chars",
                           is_equality ? lowering->bit : lowering->int32,
                           VALUES(left.start, left.length, right.start, right.length));
  if (is_equality)
    return expr->op == OP_EQUAL ? result : LLVMBuildNot(lowering->builder, result, "");
  return compare_integers(lowering, expr->op, result, integer_like(result, 0), true);
}

// ---- Joining ----

static Chars *lower_parts(Lowering *lowering, const ExprList *parts, int first, bool strings_last) {
  Chars *chars = NEW_ARRAY(lowering->arena, Chars, parts->count);
  int last = last_with_effects(parts);
  for (int i = first; i < parts->count; i++)
    chars[i] =
        lower_chars(lowering, parts->items[i],
                    i < last || (strings_last && (parts->items[i]->type->kind == TYPE_STRING ||
                                                  is_substring(parts->items[i]))));
  return chars;
}

LLVMValueRef lower_long_join(Lowering *lowering, Expr *join) {
  int count = join->parts.count;
  const Chars *parts = lower_parts(lowering, &join->parts, 0, false);
  LLVMValueRef list = new_alloca(lowering, LLVMArrayType2(lowering->int64, 2 * (uint64_t)count),
                                 POINTER_SIZE, "parts");
  for (int i = 0; i < count; i++) {
    int64_t offset = i * (int64_t)sizeof(NestChars);
    LLVMBuildStore(lowering->builder, parts[i].start, byte_offset(lowering, list, offset));
    LLVMBuildStore(lowering->builder, parts[i].length,
                   byte_offset(lowering, list, offset + (int64_t)offsetof(NestChars, length)));
  }
  set_location(lowering, join->span.start);
  return call_runtime_routine(lowering, "nest_string_join", lowering->pointer,
                              VALUES(list, int64_value(lowering, count)));
}

static void put_chars(Lowering *lowering, Place string, Chars chars, bool appends) {
  const char *routine = string.type->kind == TYPE_ARRAY ? "nest_pad_chars"
                        : appends                       ? "nest_short_append"
                                                        : "nest_short_assign";
  LLVMValueRef capacity =
      int64_value(lowering, string.type->size - (string.type->kind == TYPE_SHORT_STRING));
  call_runtime_routine(lowering, routine, lowering->none,
                       VALUES(string.address, capacity, chars.start, chars.length));
}

Place lower_short_join(Lowering *lowering, Expr *join) {
  Expr *first = join->parts.count ? join->parts.items[0] : NULL;
  bool extends =
      first && first->kind == EXPR_CALL && first->type == join->type && !is_substring(first);
  Place result = extends ? lower_place(lowering, first) : new_scratch(lowering, join->type);
  for (int i = extends; i < join->parts.count; i++)
    put_chars(lowering, result, lower_chars(lowering, join->parts.items[i], false), i > 0);
  return result;
}

// Whether a short string can be put together in the target, because none of its parts lies there.
static bool are_apart(const Lowering *lowering, const ExprList *parts, const Expr *target) {
  const Variable *holder = root_variable(target);
  if (!holder || (is_reference(holder) && holder->storage != STORAGE_RESULT))
    return false;
  FOR_EACH (part, *parts) {
    const Expr *text = *part;
    while (is_substring(text) || text->kind == EXPR_SEQUENCE || text->kind == EXPR_CONVERT)
      text = text->kind == EXPR_CALL      ? text->call.arguments.items[0]
             : text->kind == EXPR_CONVERT ? text->left
                                          : text->sequence.value;
    const Variable *source = root_variable(text);
    bool is_unknown = text->type->kind == TYPE_POINTER || text->kind == EXPR_CONDITIONAL ||
                      (is_place(text) &&
                       (!source || is_reference(source) || source->storage == STORAGE_PARAMETER));
    if ((*part)->type->kind != TYPE_CHAR &&
        (source == holder || (is_unknown && variable_plan(lowering->plan, holder)->exposed)))
      return false;
  }
  return holder->storage != STORAGE_EXTERNAL && parts->count > 1;
}

// s := s + ... A call among the parts may change s, so its old value is kept and put back.
static void append_long(Lowering *lowering, Expr *target, const ExprList *parts) {
  bool may_change = last_with_effects(parts) >= 0;
  Place old = {0};
  if (may_change) {
    LLVMValueRef value = lower_owned(lowering, parts->items[0]);
    old = new_scratch(lowering, target->type);
    store(lowering, old, value);
  }
  const Chars *chars = lower_parts(lowering, parts, 1, parts->count > 2);
  Place place = lower_target(lowering, target);
  if (may_change) {
    release_place(lowering, place);
    store(lowering, place, load(lowering, old));
    clear_bytes(lowering, old);
  }
  for (int i = 1; i < parts->count; i++)
    call_runtime_routine(lowering, "nest_string_append", lowering->none,
                         VALUES(place.address, chars[i].start, chars[i].length));
}

bool lower_string_update(Lowering *lowering, Expr *target, Expr *value) {
  const ExprList *parts = value->kind == EXPR_JOIN ? &value->parts : NULL;
  bool appends = parts && parts->count > 1 && same_expr(parts->items[0], target);
  if (target->type->kind == TYPE_STRING) {
    if (appends)
      append_long(lowering, target, parts);
    return appends;
  }
  const Variable *variable = root_variable(target);
  bool is_safe = variable && target->kind == EXPR_VARIABLE &&
                 !variable_plan(lowering->plan, variable)->captured &&
                 is_private(lowering->plan, variable);
  if (appends ? is_safe || last_with_effects(parts) < 0
              : parts && last_with_effects(parts) <= 0 && !has_effects(target) &&
                    are_apart(lowering, parts, target)) {
    int first = appends ? 1 : 0;
    const Chars *chars = lower_parts(lowering, parts, first, false);
    Place place = lower_target(lowering, target);
    for (int i = first; i < parts->count; i++)
      put_chars(lowering, place, chars[i], i > 0);
  } else if (value->kind != EXPR_ZERO) {
    Chars chars = lower_chars(lowering, parts && parts->count == 1 ? parts->items[0] : value,
                              has_effects(target));
    put_chars(lowering, lower_target(lowering, target), chars, false);
  }
  return value->kind != EXPR_ZERO;
}
