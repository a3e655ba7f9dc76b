// Types, with their sizes and layouts. They belong to the program's arena.
#ifndef NESTC_FRONTEND_TREE_TYPE_H
#define NESTC_FRONTEND_TREE_TYPE_H

#include "frontend/base/source.h"
#include "frontend/settings.h"

typedef __int128 Ordinal; // holds any value of a signed or unsigned 64-bit type
typedef struct Type Type;
typedef struct Variable Variable;
typedef struct Procedure Procedure;
typedef struct VariantPart VariantPart;

#define TYPE_SIZE_LIMIT ((int64_t)1 << 40)
enum { SET_LIMIT = 256, POINTER_SIZE = 8, SHORT_STRING_LIMIT = 255, CURRENCY_SCALE = 10000 };

typedef enum {
  TYPE_ERROR, // of whatever was wrong; it fits everywhere, so that one mistake gives one message
  TYPE_VOID,  // no value, or memory of no known type
  TYPE_INTEGER,
  TYPE_BOOLEAN,
  TYPE_CHAR,
  TYPE_ENUMERATION,
  TYPE_REAL,
  TYPE_POINTER,
  TYPE_SET,
  TYPE_ARRAY,
  TYPE_RECORD,
  TYPE_FILE,
  TYPE_ROUTINE,
  TYPE_SHORT_STRING,
  TYPE_STRING,
  TYPE_DYNAMIC_ARRAY,
  TYPE_CHARS, // a parameter that sees the characters of any kind of string
} TypeKind;

enum { TYPE_KIND_COUNT = TYPE_CHARS + 1 };

// In order of width. The last two are stored as integers and computed as the widest.
typedef enum { REAL_SINGLE, REAL_DOUBLE, REAL_EXTENDED, REAL_COMP, REAL_CURRENCY } RealFormat;

typedef struct {
  const char *name;
  int64_t value;
} Enumerator;

typedef struct {
  Ordinal low, high;
} Range;

#define NO_VALUES ((Range){1, 0})

typedef struct {
  LIST(Range) labels;
  VariantPart *part;  // which it belongs to
  VariantPart *inner; // its own variant part, if it has one
  int number, last;   // its own among the record's variants, from 1, and the last within it
} Variant;

typedef struct {
  const char *name;
  const void *key; // what the front end finds it by
  Span span;
  Type *type;
  int64_t offset;
  Variant *variant;     // the innermost one that holds it, or null
  VariantPart *selects; // if it is a tag
  int id;               // unique within the program
} Field;

struct VariantPart {
  Field *tag; // null if the part has only a tag type
  Type *tag_type;
  Variant *outer;
  LIST(Variant *) variants;
};

typedef enum {
  ROUTINE_PLAIN,   // code alone
  ROUTINE_NESTED,  // code and environment
  ROUTINE_CLOSURE, // a counted reference to code and an environment that it keeps alive
} RoutineKind;

typedef LIST(Variable *) VariableList;

typedef struct {
  VariableList parameters; // the bounds of an array follow it as parameters of their own
  Type *result;            // void for a procedure
  bool is_variadic;        // as in C: the parameters from `fixed_count` on are one call's own
  int fixed_count;
  bool follows_c; // uses the platform's C convention
} Signature;

struct Type {
  TypeKind kind;
  const char *name; // null if it has none
  int64_t size;     // zero for an array with run-time bounds
  int alignment;
  int id;
  bool packed;
  bool counted;    // is or holds a counted reference, which must be retained and released
  bool holds_file; // itself or in a component
  Type *pointer_to_this;
  void *notes; // the front end's own
  union {
    struct {
      Ordinal low, high;
      bool is_signed; // how it is stored
      Type *host;     // itself, unless it is a subrange
      LIST(Enumerator) enumerators;
    } ordinal;
    RealFormat real;
    struct {
      Type *target;
      bool is_plain; // holds only addresses that the compiler took, of places of the target's type
      // Both or neither. With them it is a counted reference. Each takes it, never nil, by value.
      Procedure *retain, *release;
    } pointer;
    struct {
      Type *element; // void for the empty set
      int first;     // the element that bit 0 stands for
    } set;
    struct {
      Type *index, *element; // a dynamic array has only the element
      // Run-time bounds, which with the array's address make its dope vector. Both are null if
      // the index type gives the bounds, and `low` alone if the array starts at zero.
      Variable *low, *high;
    } array;
    struct {
      LIST(Field *) fields; // those of the variants too
      VariantPart *variants;
      int variant_count;
      Type *base; // the record that it extends, whose very fields come first in its list
    } record;
    struct {
      Type *component; // void for an untyped file
      bool is_text;
    } file;
    struct {
      Signature signature;
      RoutineKind kind;
    } routine;
  };
};

// Makes types, and holds the basic ones.
typedef struct {
  Arena *arena;
  int count, field_count;
  Type *error, *none, *boolean, *character;
  Type *int8, *int16, *int32, *int64, *uint8, *uint16, *uint32, *uint64;
  Type *single, *real64, *extended; // `extended` is `real64` on a target without a wider format
  Type *pointer, *short_string, *string, *chars, *text;
} Types;

void types_start(Types *types, Arena *arena, Target target);

Type *type_new(Types *types, TypeKind kind, int64_t size, int alignment);
Type *type_copy(Types *types, const Type *type);
Type *type_ordinal(Types *types, TypeKind kind, Range range, int size);
Type *type_subrange(Types *types, Type *host, Range range, int least_size);
Type *type_pointer_to(Types *types, Type *target);
Type *type_set_of(Types *types, Type *element, bool compact);
// The size is above TYPE_SIZE_LIMIT if the array is too large.
Type *type_array_of(Types *types, Type *index, Type *element);
Type *type_dynamic_array_of(Types *types, Type *element);
Type *type_file_of(Types *types, Type *component);
Type *type_short_string(Types *types, int capacity);
Type *type_routine(Types *types, Signature signature, RoutineKind kind);

int size_for_range(Range range);
Range declared_range(const Type *type);
Range stored_range(const Type *type); // all that its bytes can hold
Range index_bounds(const Type *type); // of a fixed array or a short string
Range range_hull(Range a, Range b);   // either may be empty
Range range_common(Range a, Range b);
bool range_has(Range range, Ordinal value);
bool range_within(Range inner, Range outer);
int64_t align_up(int64_t offset, int alignment);

// Its operations work on ten-thousandths, which are rounded only when they are stored or passed.
bool is_currency(const Type *type);
bool is_ordinal(const Type *type);
bool is_number(const Type *type);
bool has_dope_vector(const Type *type);
bool is_counted_pointer(const Type *type); // the value itself is a counted reference
bool lives_in_memory(const Type *type);    // is handled by its address, not as a value
Type *within_arrays(Type *type);           // its innermost element, or itself if it is no array
Type *element_type(Types *types, const Type *type); // of whatever can be indexed

const char *ordinal_digits(Arena *arena, Ordinal value);
const char *ordinal_text(Arena *arena, const Type *type, Ordinal value); // 7, 'x', true, red
const char *range_text(Arena *arena, const Type *type, Range range);
const char *enumerator_list(Arena *arena, const Type *type); // 0=red,1=green
const char *type_text(Arena *arena, const Type *type);

#endif
