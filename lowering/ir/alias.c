// What cannot overlap, told to LLVM as type-based alias tags. Two accesses may overlap only if the
// tag of one lies above that of the other in this tree:
//
//   root ─┬─ each variable whose address the program never takes ── each of its fields
//         ├─ links between records; headers of heap blocks
//         └─ shared ── a class of scalar ─┬─ var parameters that never stand for a part
//            (casts,   (reached by var    │  └─ each other variable of that class
//            variants)  or a pointer)     ├─ each field
//                                         └─ elements of arrays
#include "lowering/ir/ir.h"

#include <string.h>

static LLVMMetadataRef number(Lowering *lowering, int64_t value) {
  return LLVMValueAsMetadata(int64_value(lowering, value));
}

static LLVMMetadataRef new_node(Lowering *lowering, const char *name, LLVMMetadataRef parent) {
  LLVMMetadataRef parts[] = {LLVMMDStringInContext2(lowering->context, name, strlen(name)), parent,
                             number(lowering, 0)};
  return LLVMMDNodeInContext2(lowering->context, parts, parent ? 3 : 1);
}

static LLVMValueRef tag_for(Lowering *lowering, LLVMMetadataRef node) {
  LLVMMetadataRef parts[] = {node, node, number(lowering, 0)};
  return LLVMMetadataAsValue(lowering->context, LLVMMDNodeInContext2(lowering->context, parts, 3));
}

static bool start_tags(Lowering *lowering) {
  static const char *const names[CLASS_COUNT] = {"8 bits",  "16 bits", "32 bits",
                                                 "64 bits", "real",    "pointer",
                                                 "set",     "string",  "dynamic array"};
  AliasTags *tags = &lowering->alias;
  if (tags->root || !lowering->optimises)
    return tags->root;
  tags->root = new_node(lowering, "nestc", NULL);
  tags->shared = new_node(lowering, "shared", tags->root);
  tags->any = tag_for(lowering, tags->shared);
  tags->padding = tag_for(lowering, new_node(lowering, "padding", tags->shared));
  tags->link = tag_for(lowering, new_node(lowering, "link", tags->root));
  tags->header = tag_for(lowering, new_node(lowering, "header", tags->root));
  for (int i = 0; i < CLASS_COUNT; i++) {
    tags->classes[i] = new_node(lowering, names[i], tags->shared);
    tags->wholes[i] = new_node(lowering, "variable", tags->classes[i]);
    tags->scalars[i] = tag_for(lowering, tags->classes[i]);
    tags->elements[i] = tag_for(lowering, new_node(lowering, "element", tags->classes[i]));
  }
  tags->variables =
      NEW_ARRAY(lowering->arena, LLVMValueRef, lowering->plan->program->variables.count);
  tags->fields = NEW_ARRAY(lowering->arena, LLVMValueRef, lowering->types->field_count);
  return true;
}

static LLVMValueRef own_tag(Lowering *lowering, LLVMValueRef *tag, const char *name, int id,
                            LLVMMetadataRef parent) {
  if (!*tag)
    *tag = tag_for(lowering, new_node(lowering, MESSAGE(lowering, "%s %d", name, id), parent));
  return *tag;
}

static bool is_unshared(const Lowering *lowering, const Variable *variable) {
  return !variable_plan(lowering->plan, variable)->exposed && variable->storage != STORAGE_EXTERNAL;
}

LLVMValueRef variable_alias_tag(Lowering *lowering, const Variable *variable) {
  AliasTags *tags = &lowering->alias;
  if (!start_tags(lowering))
    return NULL;
  LLVMValueRef *tag = &tags->variables[variable->id];
  if (holds_address(lowering->plan, variable) || is_unshared(lowering, variable))
    return own_tag(lowering, tag, variable->name, variable->id, tags->root);
  if (lives_in_memory(variable->type))
    return tags->any;
  return own_tag(lowering, tag, variable->name, variable->id,
                 tags->wholes[scalar_class(variable->type)]);
}

LLVMValueRef alias_tag(Lowering *lowering, const Expr *place) {
  AliasTags *tags = &lowering->alias;
  if (!start_tags(lowering))
    return NULL;
  while (place->kind == EXPR_SEQUENCE)
    place = place->sequence.value;
  const Variable *variable = root_variable(place);
  if (variable && !holds_address(lowering->plan, variable) &&
      (place->kind == EXPR_VARIABLE || is_unshared(lowering, variable))) {
    LLVMValueRef whole = variable_alias_tag(lowering, variable);
    if (place->kind != EXPR_FIELD || lives_in_memory(place->type) || lies_in_overlay(place))
      return whole;
    LLVMMetadataRef parent = LLVMValueAsMetadata(LLVMGetOperand(whole, 0));
    return tag_for(lowering, new_node(lowering,
                                      MESSAGE(lowering, ".%s %d", place->field.field->name,
                                              place->field.field->id),
                                      parent));
  }
  if (!is_place(place))
    return NULL;
  if (may_overlap_anything(lowering->plan, place))
    return tags->any;
  ScalarClass class = scalar_class(place->type);
  if (place->kind == EXPR_FIELD) {
    const Field *field = place->field.field;
    return own_tag(lowering, &tags->fields[field->id], MESSAGE(lowering, ".%s", field->name),
                   field->id, tags->classes[class]);
  }
  if (stands_for_variable(lowering->plan, place))
    return tag_for(lowering, tags->wholes[class]);
  bool is_element = place->kind == EXPR_INDEX && place->index.base->type->kind != TYPE_POINTER;
  return is_element ? tags->elements[class] : tags->scalars[class];
}

LLVMValueRef padding_alias_tag(Lowering *lowering, const Expr *record) {
  LLVMValueRef whole = alias_tag(lowering, record);
  bool is_own = whole == lowering->alias.any && !lies_in_overlay(record) &&
                !lowering->plan->types[record->type->id].punned;
  return is_own ? lowering->alias.padding : whole;
}

LLVMValueRef link_alias_tag(Lowering *lowering) {
  return start_tags(lowering) ? lowering->alias.link : NULL;
}

LLVMValueRef header_alias_tag(Lowering *lowering) {
  return start_tags(lowering) ? lowering->alias.header : NULL;
}
