#include "frontend/pascal/check/operator.h"

#include "frontend/pascal/builtins/builtin.h"
#include "frontend/pascal/check/convert.h"
#include "frontend/pascal/objects/member.h"
#include "frontend/pascal/objects/operator.h"

static Operator operator_for(const Parser *parser, TokenKind token) {
  switch (token) {
  case TOKEN_PLUS: return OP_ADD;
  case TOKEN_MINUS: return OP_SUBTRACT;
  case TOKEN_STAR: return OP_MULTIPLY;
  case TOKEN_SLASH:
  case TOKEN_DIV: return OP_DIVIDE;
  case TOKEN_MOD: return has_feature(parser, FEATURE_ISO_ARITHMETIC) ? OP_MODULO : OP_REMAINDER;
  case TOKEN_AND: return OP_AND;
  case TOKEN_OR: return OP_OR;
  case TOKEN_SHL: return OP_SHIFT_LEFT;
  case TOKEN_SHR: return OP_SHIFT_RIGHT;
  case TOKEN_EQUAL: return OP_EQUAL;
  case TOKEN_NOT_EQUAL: return OP_NOT_EQUAL;
  case TOKEN_LESS: return OP_LESS;
  case TOKEN_LESS_EQUAL: return OP_LESS_EQUAL;
  case TOKEN_GREATER: return OP_GREATER;
  case TOKEN_GREATER_EQUAL: return OP_GREATER_EQUAL;
  case TOKEN_IN: return OP_IN;
  default: return OP_XOR;
  }
}

static bool is_equality(Operator op) {
  return op == OP_EQUAL || op == OP_NOT_EQUAL;
}

// ---- Other ordinals ----

static Expr *ordinal_operation(Parser *parser, Operation *operation) {
  Type *host = operation->left->type->ordinal.host;
  if (host->kind == TYPE_BOOLEAN)
    host = parser->builder.types->boolean;
  if (is_comparison(operation->op))
    return in_type(parser, operation, host);
  if (host->kind != TYPE_BOOLEAN || !is_logical(operation->op))
    return NULL;
  if (operation->op != OP_XOR && !has_feature(parser, FEATURE_COMPLETE_BOOLEANS))
    operation->op = operation->op == OP_AND ? OP_AND_THEN : OP_OR_ELSE;
  return in_type(parser, operation, host);
}

// ---- Strings ----

// A long sum grows in place: each constant sees only its own first part of the bytes.
static Expr *joined_constants(Parser *parser, Span span, const Expr *left, const Expr *right) {
  Text *joined = &parser->joined;
  if (left->string.bytes != joined->items || left->string.length != joined->count) {
    *joined = (Text){0};
    text_append(parser->builder.arena, joined, left->string.bytes, (size_t)left->string.length);
  }
  text_append(parser->builder.arena, joined, right->string.bytes, (size_t)right->string.length);
  return string_constant(parser, span, joined->count ? joined->items : "", joined->count);
}

// Whether a sum with this part is a long string. Under {$H+} a short string and a character still
// make a short one.
static bool is_long(const Parser *parser, const Expr *part) {
  const Type *type = part->type;
  if (part->kind == EXPR_STRING && part->string.length > SHORT_STRING_LIMIT)
    return true;
  bool is_short = type->kind == TYPE_SHORT_STRING || type->kind == TYPE_CHAR ||
                  (type->kind == TYPE_ARRAY && type->size && type->size <= SHORT_STRING_LIMIT);
  return type->kind == TYPE_STRING || (!is_short && has_feature(parser, FEATURE_LONG_STRINGS));
}

static Expr *concatenation(Parser *parser, Span span, Type *type, Expr *left, Expr *right) {
  bool is_constant_sum = left->kind == EXPR_STRING && right->kind == EXPR_STRING;
  if (is_constant_sum && left->string.length + right->string.length > SOURCE_SIZE_LIMIT)
    return error(parser, span, "this constant is longer than the limit of %d MB",
                 SOURCE_SIZE_LIMIT >> 20);
  if (is_constant_sum)
    return joined_constants(parser, span, left, right);
  Expr *join = left;
  if (left->kind != EXPR_JOIN || left->type != type) {
    join = new_expr(&parser->builder, EXPR_JOIN, span, type);
    PUSH(parser->builder.arena, join->parts, left);
  }
  PUSH(parser->builder.arena, join->parts, right);
  return with_span(join, span);
}

static Expr *string_operation(Parser *parser, const Operation *operation) {
  Types *types = parser->builder.types;
  if (is_strict(parser)) {
    int64_t length = iso_string_length(operation->left->type, operation->left);
    if (!length || !is_comparison(operation->op) ||
        length != iso_string_length(operation->right->type, operation->right))
      return NULL;
  }
  Type *sum = is_long(parser, operation->left) || is_long(parser, operation->right)
                  ? types->string
                  : types->short_string;
  Expr *left = convert(parser, operation->left, types->chars, (Span){0});
  Expr *right = convert(parser, operation->right, types->chars, (Span){0});
  if (operation->op == OP_ADD)
    return concatenation(parser, operation->span, sum, left, right);
  if (!is_comparison(operation->op))
    return NULL;
  return make_binary(&parser->builder, operation->span, operation->op, left, right);
}

// ---- Pointers ----

static Expr *target_size(Parser *parser, const Expr *pointer) {
  int64_t size = pointer->type->pointer.target->size;
  return make_ordinal(&parser->builder, pointer->span, parser->builder.types->int64,
                      size ? size : 1);
}

static Expr *offset_pointer(Parser *parser, const Operation *operation, Expr *pointer,
                            Expr *count) {
  Builder *builder = &parser->builder;
  Type *type = pointer->type;
  count = make_wrap(builder, count, builder->types->int64);
  if (operation->op == OP_SUBTRACT)
    count = make_unary(builder, count->span, OP_NEGATE, count, count->type);
  if (type->pointer.target->kind == TYPE_VOID)
    pointer =
        make_convert(builder, pointer, type_pointer_to(builder->types, builder->types->uint8));
  Expr *place = make_index(builder, operation->span, pointer, count);
  place->checks = without_check(place->checks, CHECK_NIL);
  return make_address(builder, place, type);
}

static bool holds_address(const Type *type) {
  return type->kind == TYPE_POINTER || type->kind == TYPE_ROUTINE ||
         type->kind == TYPE_DYNAMIC_ARRAY;
}

static Expr *pointer_operation(Parser *parser, Operation *operation) {
  Builder *builder = &parser->builder;
  Expr *left = operation->left;
  Expr *right = operation->right;
  Operator op = operation->op;
  if (holds_address(left->type) && holds_address(right->type)) {
    if (built_in_cost(parser, left, right->type) == NO_CONVERSION &&
        built_in_cost(parser, right, left->type) == NO_CONVERSION)
      return NULL;
    if (!is_equality(op) && is_object_reference(left->type))
      return NULL;
    if (is_equality(op) && left->type->kind == TYPE_POINTER && right->type->kind == TYPE_POINTER)
      return make_binary(builder, operation->span, op, left, right);
    if (is_strict(parser) || !(is_comparison(op) || op == OP_SUBTRACT))
      return NULL;
    Expr *result = in_type(parser, operation,
                           op == OP_SUBTRACT ? builder->types->int64 : builder->types->uint64);
    if (op != OP_SUBTRACT || left->type->kind != TYPE_POINTER)
      return op == OP_SUBTRACT ? NULL : result;
    return make_binary(builder, operation->span, OP_DIVIDE, result, target_size(parser, left));
  }
  if (is_strict(parser) || (op != OP_ADD && op != OP_SUBTRACT) || class_of(left->type) ||
      class_of(right->type))
    return NULL;
  if (left->type->kind == TYPE_POINTER && right->type->kind == TYPE_INTEGER)
    return offset_pointer(parser, operation, left, right);
  if (op == OP_ADD && left->type->kind == TYPE_INTEGER && right->type->kind == TYPE_POINTER)
    return offset_pointer(parser, operation, right, left);
  return NULL;
}

// ---- All together ----

// Gives null if the operator does not apply to such operands.
static Expr *apply(Parser *parser, Operation *operation) {
  const Type *left = operation->left->type;
  const Type *right = operation->right->type;
  if (operation->op == OP_IN)
    return membership(parser, operation);
  if (is_equality(operation->op) && (is_method_pointer(left) || is_method_pointer(right)))
    return pointer_operation(parser, &(Operation){operation->token, operation->op, operation->span,
                                                  method_code(parser, operation->left),
                                                  method_code(parser, operation->right)});
  if (left->kind == TYPE_SET)
    return set_operation(parser, operation);
  if (operation->token == TOKEN_DIFFERENCE)
    return NULL;
  if (is_number(left) && is_number(right)) {
    bool integers = left->kind == TYPE_INTEGER && right->kind == TYPE_INTEGER;
    if (operation->token == TOKEN_POWER)
      return power_operation(parser, operation);
    return integers && operation->token != TOKEN_SLASH ? integer_operation(parser, operation)
                                                       : real_operation(parser, operation);
  }
  if (operation->token == TOKEN_POWER)
    return NULL;
  if (same_ordinal_family(left, right) && operation->op != OP_ADD)
    return ordinal_operation(parser, operation);
  if ((is_stringlike(left) && (is_stringlike(right) || is_char_pointer(right))) ||
      (is_char_pointer(left) && is_stringlike(right)))
    return string_operation(parser, operation);
  return pointer_operation(parser, operation);
}

static const char *advice_for(const Operation *operation) {
  TypeKind left = operation->left->type->kind;
  TypeKind right = operation->right->type->kind;
  if (is_logical(operation->op))
    return "; it binds more tightly than a comparison, so put comparisons in parentheses";
  if ((operation->token == TOKEN_DIV || operation->token == TOKEN_MOD) &&
      (left == TYPE_REAL || right == TYPE_REAL))
    return "; it needs integers, so use '/', round or trunc";
  if (is_stringlike(operation->left->type)
          ? is_number(operation->right->type)
          : is_number(operation->left->type) && is_stringlike(operation->right->type))
    return "; convert one of them with str or val";
  return "";
}

Expr *check_binary(Parser *parser, TokenKind op, Span sign, Expr *left, Expr *right) {
  Span span = span_over(left->span, right->span);
  if (is_list(parser, left) && right->type->kind == TYPE_DYNAMIC_ARRAY)
    left = convert(parser, left, right->type, (Span){0});
  if (op == TOKEN_PLUS && left->type->kind == TYPE_DYNAMIC_ARRAY) {
    Expr *overloaded = apply_overloaded(parser, span, op, left, right);
    return overloaded ? overloaded : join_arrays(parser, span, left, right);
  }
  Operation operation = {op, operator_for(parser, op), span, need_value(parser, left),
                         need_value(parser, right)};
  if (is_error(operation.left) || is_error(operation.right))
    return make_error(&parser->builder, span);
  Expr *result = apply(parser, &operation);
  result = result ? result : apply_overloaded(parser, span, op, left, right);
  if (result)
    return result;
  error(parser, sign, "'%s' cannot be applied to %s and %s%s", token_spelling(op),
        type_name_of(parser, operation.left), type_name_of(parser, operation.right),
        advice_for(&operation));
  return make_error(&parser->builder, span);
}

Expr *check_unary(Parser *parser, TokenKind op, Span sign, Expr *operand) {
  Builder *builder = &parser->builder;
  Span span = span_over(sign, operand->span);
  operand = need_value(parser, operand);
  Type *type = operand->type;
  Expr *overloaded = is_number(type) || type->kind == TYPE_BOOLEAN || is_error(operand)
                         ? NULL
                         : apply_overloaded(parser, span, op, operand, NULL);
  if (overloaded)
    return overloaded;
  if (op != TOKEN_NOT) {
    if (!is_number(type))
      return wrong_type(parser, operand, "what follows a sign", "a number");
    return op == TOKEN_MINUS ? negation(parser, span, operand) : operand;
  }
  if (type->kind != TYPE_INTEGER || is_strict(parser)) {
    operand = need_boolean(parser, operand, "what follows 'not'");
    return is_error(operand) ? operand : make_not(builder, span, operand);
  }
  return complement(parser, span, operand);
}
