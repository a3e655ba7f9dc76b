// Files, and the conversions between values and text.
#include "frontend/pascal/builtins/handlers.h"
#include "frontend/pascal/check/operator.h"
#include "frontend/pascal/syntax/unit.h"

#include <string.h>

enum { UNTYPED_RECORD_SIZE = 128 };

static Expr *text_constant(const Call *call, const char *text) {
  return string_constant(call->parser, call->span, text, (int64_t)strlen(text));
}

// Zero stands for a text file.
static Expr *component_size(const Call *call, const Type *file) {
  int64_t size = file->file.component->size;
  return int64_constant(call, file->file.is_text ? 0 : size ? size : 1);
}

static Expr *standard_file(const Call *call, const char *name) {
  Parser *parser = call->parser;
  Variable *file = system_symbol(parser, name)->variable;
  const Symbol *declared = find_in(parser->unit->scope, name_of(parser, name));
  if (is_strict(parser) &&
      !(declared && declared->kind == SYMBOL_VARIABLE && declared->variable == file) &&
      !name_of(parser, name)->reported) { // 6.10
    error(parser, call->span, "'%s' uses '%s', which must be named in the program's heading",
          call->name, name);
    name_of(parser, name)->reported = true;
  }
  return make_variable(call->builder, call->span, file);
}

// The file that is the first argument, or else the standard one if there are no arguments.
static Expr *file_argument(const Call *call, const char *standard, bool needs_text) {
  if (!call->arguments.count)
    return standard_file(call, standard);
  Expr *file = value_at(call, 0);
  if (file->type->kind != TYPE_FILE || (needs_text && !file->type->file.is_text))
    return wrong_type(call->parser, file, role_of(call, 0), needs_text ? "a text file" : "a file");
  return file;
}

Stmt *use_iso_files(Parser *parser, Span span) {
  Call call = {parser, &parser->builder, .span = span};
  return make_evaluate(
      call.builder,
      RUNTIME(&call, "nest_use_iso",
              make_ordinal(call.builder, span, call.builder->types->boolean, is_strict(parser))));
}

Stmt *bind_file(Parser *parser, Span span, Variable *file, int position) {
  Call call = {parser, &parser->builder, .span = span};
  return make_evaluate(
      call.builder, RUNTIME(&call, "nest_bind_parameter", make_variable(call.builder, span, file),
                            int64_constant(&call, position), text_constant(&call, file->name)));
}

Expr *buffer_variable(Parser *parser, Span span, Expr *file, bool may_store) {
  Call call = {parser, &parser->builder, .span = span};
  Types *types = call.builder->types;
  Expr *address = FILE_RUNTIME(&call, "nest_buffer", file, component_size(&call, file->type),
                               make_ordinal(call.builder, span, types->boolean, may_store));
  if (is_error(address))
    return address;
  Expr *buffer = make_dereference(
      call.builder, span,
      make_convert(call.builder, address, type_pointer_to(types, file->type->file.component)));
  buffer->checks = 0;
  return buffer;
}

// reset(f) and rewrite(f). A second argument is a file name, or the record size of an untyped file.
Expr *check_open(Call *call) {
  Expr *file = file_argument(call, NULL, false);
  if (is_error(file))
    return file;
  bool untyped = file->type->file.component->kind == TYPE_VOID;
  Expr *size =
      untyped ? int64_constant(call, UNTYPED_RECORD_SIZE) : component_size(call, file->type);
  if (call->arguments.count == 2) {
    extension(call->parser, call->arguments.items[1].span, "a second argument here");
    file = steady_place(call, file);
    if (untyped && !is_stringlike(value_at(call, 1)->type))
      size = int64_at(call, 1);
    else
      emit(call, RUNTIME(call, "nest_assign", again(call, file), value_at(call, 1)));
  }
  return FILE_RUNTIME(call, call->variant ? "nest_rewrite" : "nest_reset", file, size,
                      text_constant(call, quote(call->parser, file)));
}

Expr *check_file_step(Call *call) {
  static const char *const routines[] = {
      [STEP_GET] = "nest_get", [STEP_PUT] = "nest_put", [STEP_PAGE] = "nest_page"};
  return FILE_RUNTIME(call, routines[call->variant],
                      file_argument(call, "output", call->variant == STEP_PAGE));
}

Expr *check_file_test(Call *call) {
  return FILE_RUNTIME(call, call->variant ? "nest_eoln" : "nest_eof",
                      file_argument(call, "input", call->variant));
}

// ---- Writing ----

// How a value is turned into text: the end of its routines' names, and their arguments.
typedef struct {
  const char *form; // null if there is no way
  Expr *arguments[5];
} Format;

static Expr *field_size(Call *call, Expr *size, const char *role) {
  Parser *parser = call->parser;
  Builder *builder = call->builder;
  if (!size)
    return again(call, system_symbol(parser, "nest_no_width")->constant);
  size = need_integer(parser, size, builder->types->int32, role);
  if (!is_strict(parser) || is_error(size) || !has_check(builder->checks, CHECK_RANGE))
    return size;
  Stmt *block = make_block(builder, size->span); // 6.9.3.1
  size = hold_value(builder, block, size);
  Expr *positive = make_binary(builder, size->span, OP_GREATER, again(call, size),
                               make_ordinal(builder, size->span, size->type, 0));
  block_add(builder, block,
            make_require(builder, size->span, CHECK_RANGE, positive, NEST_ERROR_RANGE,
                         arena_format(builder->arena, "%s must be at least 1, but is " SHOW, role),
                         again(call, size)));
  return make_sequence(builder, block, size);
}

static Expr *names_of(const Call *call, const Type *enumeration) {
  return text_constant(call, enumerator_list(call->builder->arena, enumeration));
}

static Format format_of(Call *call, const Argument *argument) {
  Parser *parser = call->parser;
  Types *types = call->builder->types;
  Expr *value = need_value(parser, argument->value);
  Type *type = value->type;
  Expr *width = field_size(call, argument->width, "a field width");
  if (argument->digits && type->kind != TYPE_REAL)
    wrong_type(parser, value, "a value with a number of decimals", "a real");
  switch (type->kind) {
  case TYPE_INTEGER:
    return (Format){type->size == 8 && !type->ordinal.is_signed ? "unsigned" : "integer",
                    {value, width}};
  case TYPE_BOOLEAN: return (Format){"boolean", {value, width}};
  case TYPE_CHAR: return (Format){"char", {value, width}};
  case TYPE_ENUMERATION:
    extension(parser, value->span, "writing an enumeration");
    return (Format){"name",
                    {make_wrap(call->builder, value, types->int64), width, names_of(call, type)}};
  case TYPE_REAL: {
    Expr *digits = field_size(call, argument->digits, "a number of decimals");
    if (type->real == REAL_DOUBLE)
      return (Format){"double", {value, width, digits}};
    if (type->real > REAL_EXTENDED) { // storing it rounds it
      Stmt *block = make_block(call->builder, value->span);
      value = make_sequence(call->builder, block, hold_value(call->builder, block, value));
    }
    return (Format){"real",
                    {value, width, digits,
                     make_ordinal(call->builder, call->span,
                                  system_symbol(parser, "nest_real_kind")->type, type->real)}};
  }
  default: break;
  }
  bool is_iso_string = iso_string_length(type, value) ||
                       (has_dope_vector(type) && type->packed && is_char_array(type));
  if (is_strict(parser) ? is_iso_string : is_stringlike(type) || is_char_pointer(type))
    return (Format){"chars", {value, width}};
  wrong_type(parser, value, "what is written as text", "a number, character, boolean or string");
  return (Format){0};
}

static const char *routine_for(const Call *call, const char *verb, const char *form) {
  return arena_format(call->builder->arena, "nest_%s_%s", verb, form);
}

// A failed operation makes those after it do nothing, so only the last of a statement is tested.
static void write_text(Call *call, Expr *file, const Argument *argument, bool is_last) {
  Format format = format_of(call, argument);
  Expr *arguments[COUNT_OF(format.arguments) + 1] = {again(call, file)};
  memcpy((void *)(arguments + 1), (const void *)format.arguments, sizeof format.arguments);
  if (format.form)
    emit(call, call_runtime(call->parser, call->span, routine_for(call, "write", format.form),
                            is_last, arguments));
}

static void write_component(Call *call, Expr *file, const Argument *argument) {
  Type *component = file->type->file.component;
  if (argument->width)
    error(call->parser, argument->width->span, "only a text file takes a field width");
  Expr *value = convert(call->parser, argument->value, component, (Span){0});
  if (value->kind == EXPR_STRING)
    value = hold_copy(call->parser, call->block, value);
  emit(call, FILE_RUNTIME(call, "nest_write_component", again(call, file), value,
                          component_size(call, file->type)));
}

// Finds the file of a read or write, and gives the position of the first item.
static int open_transfer(Call *call, const char *standard, Expr **file) {
  Parser *parser = call->parser;
  Builder *builder = call->builder;
  if (call->variant == TO_STRING) {
    *file =
        make_variable(builder, call->span, new_temporary(builder, "memory", builder->types->text));
    return 1;
  }
  bool is_given = call->arguments.count && value_at(call, 0)->type->kind == TYPE_FILE;
  *file = is_given ? hold_place(builder, call->block,
                                file_argument(call, NULL, call->variant == TO_LINE))
                   : standard_file(call, standard);
  if (!is_error(*file) && (*file)->type->file.component->kind == TYPE_VOID)
    *file = error(parser, (*file)->span, "an untyped file needs BlockRead and BlockWrite");
  if (is_given && call->arguments.items[0].width)
    error(parser, call->arguments.items[0].width->span, "a file takes no field width");
  if (call->variant == TO_FILE && call->arguments.count == is_given)
    extension(parser, call->span, "a read or write of nothing");
  return is_given;
}

Expr *check_write(Call *call) {
  Expr *file = NULL;
  int first = open_transfer(call, "output", &file);
  if (is_error(file))
    return file;
  if (call->variant == TO_STRING)
    emit(call, RUNTIME(call, "nest_rewrite_memory", again(call, file)));
  for (int i = first; i < call->arguments.count; i++)
    if (file->type->file.is_text)
      write_text(call, file, &call->arguments.items[i],
                 i == call->arguments.count - 1 && call->variant != TO_LINE);
    else
      write_component(call, file, &call->arguments.items[i]);
  if (call->variant == TO_LINE)
    emit(call, FILE_RUNTIME(call, "nest_write_line", file));
  if (call->variant == TO_STRING)
    emit_assignment(call, need_variable(call->parser, value_at(call, 0)),
                    RUNTIME(call, "nest_memory_contents", file));
  return NULL;
}

Expr *check_str(Call *call) {
  Format format = format_of(call, &call->arguments.items[0]);
  if (!format.form)
    return NULL;
  if (!strncmp(format.form, "char", strlen("char")))
    return wrong_type(call->parser, value_at(call, 0), role_of(call, 0),
                      "a number, boolean or enumeration");
  emit_assignment(call, need_variable(call->parser, value_at(call, 1)),
                  call_runtime(call->parser, call->span, routine_for(call, "str", format.form),
                               false, format.arguments));
  return NULL;
}

// ---- Reading ----

// The end of the names of the routines that make a value of the type from text, or null.
static const char *parsed_form(const Type *type) {
  switch (type->kind) {
  case TYPE_INTEGER:
    return type->size >= 4 && type->ordinal.high > stored_range(type).high / 2 &&
                   !type->ordinal.is_signed
               ? "unsigned"
               : "integer";
  case TYPE_REAL: return "real";
  case TYPE_ENUMERATION: return "name";
  default: return NULL;
  }
}

static void assign_parsed(Call *call, Expr *target, Expr *value) {
  if (target->type->kind == TYPE_ENUMERATION)
    value = make_convert(call->builder, value, target->type->ordinal.host);
  emit_assignment(call, target, value);
}

static void read_text(Call *call, Expr *file, Expr *target) {
  Parser *parser = call->parser;
  Type *type = target->type;
  const char *form = type->kind == TYPE_CHAR                                ? "char"
                     : type->kind == TYPE_REAL && type->real == REAL_DOUBLE ? "double"
                                                                            : parsed_form(type);
  if (type->kind == TYPE_ENUMERATION || (!form && is_stringlike(type)))
    extension(parser, target->span, "reading anything but a number or a character");
  if (form)
    assign_parsed(call, target,
                  FILE_RUNTIME(call, routine_for(call, "read", form), file,
                               type->kind == TYPE_ENUMERATION ? names_of(call, type) : NULL));
  else if (type->kind == TYPE_STRING)
    emit(call, FILE_RUNTIME(call, "nest_read_string", file, target));
  else if (type->kind == TYPE_SHORT_STRING)
    emit(call,
         FILE_RUNTIME(call, "nest_read_short", file, target, int64_constant(call, type->size - 1)));
  else if (is_char_array(type))
    emit(call, FILE_RUNTIME(call, "nest_read_padded", file, target,
                            make_size(call->builder, call->span, type)));
  else
    wrong_type(parser, target, "what is read from text", "a number, character or string");
}

static void read_component(Call *call, Expr *file, Expr *target) {
  Builder *builder = call->builder;
  Type *component = file->type->file.component;
  bool directly = lives_in_memory(component) && same_type(call->parser, component, target->type);
  Expr *place =
      directly ? target
               : make_variable(builder, call->span, new_temporary(builder, "component", component));
  emit(call, FILE_RUNTIME(call, "nest_read_component", file, again(call, place),
                          component_size(call, file->type)));
  if (!directly)
    emit_assignment(call, target, place);
}

Expr *check_read(Call *call) {
  Expr *file = NULL;
  int first = open_transfer(call, "input", &file);
  if (is_error(file))
    return file;
  if (call->variant == TO_STRING)
    emit(call, RUNTIME(call, "nest_reset_memory", again(call, file), value_at(call, 0)));
  for (int i = first; i < call->arguments.count; i++) {
    Expr *target = need_variable(call->parser, value_at(call, i));
    if (!is_error(target))
      (file->type->file.is_text ? read_text : read_component)(call, again(call, file), target);
  }
  if (call->variant == TO_LINE)
    emit(call, FILE_RUNTIME(call, "nest_read_line", file));
  return NULL;
}

// Text that is no value gives zero, even to a variable whose type lacks it.
static void assign_unless_failed(Call *call, Expr *target, Expr *value, Expr *code) {
  Builder *builder = call->builder;
  value = hold_value(builder, call->block, value);
  target = hold_place(builder, call->block, target);
  Call success = *call;
  success.block = make_block(builder, call->span);
  assign_parsed(&success, again(call, target), value);
  Expr *holds = make_binary(builder, call->span, OP_EQUAL, code, int64_constant(call, 0));
  Stmt *failure =
      make_assign(builder, call->span, target, make_zero(builder, call->span, target->type));
  block_add(builder, call->block, make_if(builder, call->span, holds, success.block, failure));
}

Expr *check_val(Call *call) {
  Builder *builder = call->builder;
  Expr *target = need_variable(call->parser, value_at(call, 1));
  Type *type = target->type;
  const char *form =
      type->kind == TYPE_INTEGER && type->ordinal.low >= 0 ? "unsigned" : parsed_form(type);
  if (!form)
    return wrong_type(call->parser, target, role_of(call, 1), "a number or an enumeration");
  Expr *code =
      make_variable(builder, call->span, new_temporary(builder, "code", builder->types->int64));
  Expr *extra = type->kind == TYPE_INTEGER       ? int64_constant(call, type->size)
                : type->kind == TYPE_ENUMERATION ? names_of(call, type)
                                                 : NULL;
  Expr *value =
      RUNTIME(call, routine_for(call, "val", form), value_at(call, 0), again(call, code), extra);
  assign_unless_failed(call, target, value, again(call, code));
  if (call->arguments.count == 3)
    emit_assignment(call, need_variable(call->parser, value_at(call, 2)), code);
  return NULL;
}
