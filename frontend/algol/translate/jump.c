// Labels, switches and go to statements (3.5, 4.3, 5.3).
//
// Within its own procedure, a go to through a switch is a jump to one case statement at the end of
// the switch's block. Elsewhere the switch is a function. Either is made only if it is used.
#include "frontend/algol/translate/translator.h"

Expr *label_value(Translator *translator, Symbol *label, Span span) {
  Builder *builder = &translator->builder;
  Type *type = translator->values[BASE_LABEL];
  if (!label->procedure) {
    Procedure *outer = builder->procedure;
    label->procedure =
        start_inner(translator, label->owner, PHRASE(translator, "goto_%s", label->name->text),
                    label->span, type);
    block_add(builder, label->procedure->body,
              label_statement(translator, STMT_GOTO, label->span, label->label));
    builder->procedure = outer;
  }
  return make_routine(builder, span, label->procedure, type);
}

Expr *switch_value(Translator *translator, Symbol *symbol, Span span) {
  Builder *builder = &translator->builder;
  if (symbol->passing == PASSING_DESCRIPTOR)
    return part_of(translator, span, symbol->variable, DESCRIPTOR_PROCEDURE);
  if (symbol->is_formal)
    return variable_of(translator, span, symbol);
  if (!symbol->procedure) {
    Procedure *outer = builder->procedure;
    symbol->procedure = start_inner(translator, symbol->owner, symbol->name->text, symbol->span,
                                    translator->switches);
    builder->procedure = outer;
    PUSH(builder->arena, symbol->scope->waiting_switches, symbol);
  }
  return make_routine(builder, span, symbol->procedure, translator->switches);
}

// 4.3.5
static Stmt *insist_on_element(Translator *translator, const Symbol *symbol, Expr *index) {
  Span span = index->span;
  int count = symbol->parts.count;
  Expr *inside = binary(translator, OP_AND,
                        binary(translator, OP_GREATER_EQUAL, reuse(translator, index),
                               integer_of(translator, span, 1)),
                        binary(translator, OP_LESS_EQUAL, reuse(translator, index),
                               integer_of(translator, span, count)));
  return insist(translator, span, inside,
                PHRASE(translator, "index " SHOW " is outside the switch %s[1..%d]",
                       symbol->name->text, count),
                reuse(translator, index));
}

static Expr *checked_subscript(Translator *translator, Stmt *block, const Node *node) {
  Builder *builder = &translator->builder;
  Expr *index =
      hold_value(builder, block, translate_value(translator, operand(node, 0), BASE_INTEGER));
  if (!node->symbol->is_formal)
    block_add(builder, block, insist_on_element(translator, node->symbol, index));
  return index;
}

Expr *read_switch_element(Translator *translator, const Node *node) {
  Builder *builder = &translator->builder;
  Span span = node->span;
  Stmt *block = make_block(builder, span);
  if (node->symbol->shape.form == FORM_UNKNOWN)
    block_add(builder, block,
              insist_on_shape(translator, node->symbol, span, (Shape){FORM_SWITCH, BASE_LABEL}));
  if (node->operands.count > 1)
    block_add(builder, block,
              insist(translator, span, make_zero(builder, span, builder->types->boolean),
                     "a switch takes one subscript", NULL));
  Expr *index = checked_subscript(translator, block, node);
  return make_sequence(builder, block,
                       call_value(translator, span, switch_value(translator, node->symbol, span),
                                  ARGUMENTS(translator, index)));
}

static Stmt *go_to_dispatch(Translator *translator, const Node *node) {
  Builder *builder = &translator->builder;
  Symbol *symbol = node->symbol;
  if (!symbol->label) {
    symbol->label = new_label(builder, symbol->name->text);
    symbol->index = new_temporary(builder, "subscript", translator->values[BASE_INTEGER]);
    PUSH(builder->arena, symbol->scope->waiting_switches, symbol);
  }
  Stmt *block = make_block(builder, node->span);
  Expr *index = checked_subscript(translator, block, node);
  add_assignment(translator, block, make_variable(builder, node->span, symbol->index), index);
  block_add(builder, block, label_statement(translator, STMT_GOTO, node->span, symbol->label));
  return block;
}

Stmt *translate_goto(Translator *translator, Node *destination) {
  Builder *builder = &translator->builder;
  const Symbol *symbol = destination->symbol;
  Span span = destination->span;
  if (destination->kind == NODE_CONDITIONAL) {
    Expr *condition = translate_value(translator, operand(destination, 0), BASE_BOOLEAN);
    Stmt *then = translate_goto(translator, operand(destination, 1));
    return make_if(builder, span, condition, then,
                   translate_goto(translator, operand(destination, 2)));
  }
  if (!symbol->is_formal && destination->kind != NODE_SUBSCRIPTED)
    return label_statement(translator, STMT_GOTO, span, symbol->label);
  if (!symbol->is_formal && symbol->owner == translator->routine)
    return go_to_dispatch(translator, destination);
  return make_evaluate(builder, call_value(translator, span,
                                           translate_value(translator, destination, BASE_LABEL),
                                           (ExprList){0}));
}

// The arms give `result` its label, or go there if it is null.
static Stmt *choose_element(Translator *translator, const Symbol *symbol, Variable *index,
                            Variable *result) {
  Builder *builder = &translator->builder;
  Stmt *choice = new_stmt(builder, STMT_CASE, symbol->span);
  choice->choice.selector = make_variable(builder, symbol->span, index);
  for (int i = 0; i < symbol->parts.count; i++) {
    Node *element = symbol->parts.items[i];
    add_arm(translator, choice, i + 1,
            result
                ? make_assign(builder, element->span, make_variable(builder, element->span, result),
                              translate_value(translator, element, BASE_LABEL))
                : translate_goto(translator, element));
  }
  return choice;
}

static void define_switch(Translator *translator, const Symbol *symbol) {
  Builder *builder = &translator->builder;
  Procedure *outer = builder->procedure;
  Procedure *function = builder->procedure = symbol->procedure;
  Variable *index = function->signature.parameters.items[0];
  block_add(builder, function->body,
            insist_on_element(translator, symbol, make_variable(builder, symbol->span, index)));
  block_add(builder, function->body, choose_element(translator, symbol, index, function->result));
  builder->procedure = outer;
}

void finish_switches(Translator *translator, Scope *scope, Stmt *block) {
  Builder *builder = &translator->builder;
  Span end = {block->span.end - 1, block->span.end};
  Label *past = NULL;
  while (scope->waiting_switches.count) {
    Symbol *symbol = scope->waiting_switches.items[--scope->waiting_switches.count];
    if (symbol->procedure && !symbol->procedure->body->block.count)
      define_switch(translator, symbol);
    if (!symbol->label || symbol->has_dispatch)
      continue;
    symbol->has_dispatch = true;
    past = past ? past : new_label(builder, "end");
    block_add(builder, block, label_statement(translator, STMT_GOTO, end, past));
    block_add(builder, block, label_statement(translator, STMT_LABEL, symbol->span, symbol->label));
    block_add(builder, block, choose_element(translator, symbol, symbol->index, NULL));
  }
  if (past)
    block_add(builder, block, label_statement(translator, STMT_LABEL, end, past));
}
