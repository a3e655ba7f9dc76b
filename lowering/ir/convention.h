// How arguments and results travel. In order, a function takes: the address for a result that
// lives in memory, the environment, and the parameters. If it can unwind, it returns a flag beside
// its result. A function that follows C passes records as the platform's ABI says.
#ifndef NESTC_LOWERING_IR_CONVENTION_H
#define NESTC_LOWERING_IR_CONVENTION_H

#include "lowering/ir/state.h"

typedef enum {
  TRAVEL_VALUE,
  TRAVEL_ADDRESS,
  TRAVEL_STORED,    // a Boolean or a scaled real, as the integer that C takes it for
  TRAVEL_CHARS,     // an address and a length
  TRAVEL_PAIR,      // code and environment apart, so that LLVM can specialise for the code
  TRAVEL_REGISTERS, // a record, in the parts listed
  TRAVEL_STACK,     // a record, copied there by the call
  TRAVEL_COPY,      // a record, by the address of a copy that the caller makes
} TravelKind;

typedef struct {
  TravelKind kind;
  LLVMTypeRef parts[2];
  int count;
  unsigned position; // of its first part among the function's parameters
} Travel;

struct Convention {
  const Signature *signature;
  bool has_link, may_unwind, is_external;
  Travel result;
  Travel *parameters;
  LLVMTypeRef type;
};

const Convention *convention_of(Lowering *lowering, const Procedure *procedure);
const Convention *convention_of_values(Lowering *lowering, const Signature *signature);
void describe_convention(Lowering *lowering, const Convention *convention,
                         LLVMValueRef function_or_call);

// Between a record in memory and its parts in registers.
void split_record(Lowering *lowering, const Travel *travel, Place record, LLVMValueRef parts[2]);
LLVMValueRef join_record(Lowering *lowering, const Travel *travel, const LLVMValueRef parts[2]);

#endif
