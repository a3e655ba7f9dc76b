// Turns the signals that a faulty program raises into run-time errors.
#include "runtime/process/fault.h"
#include "runtime/process/stack.h"
#include "runtime/runtime.h"

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <ucontext.h>

enum { NIL_REACH = 64 * 1024, WORDS_SEARCHED = 64 };

// The bounds of the code that keeps frame pointers: the program's and the runtime's. The linker
// puts libbacktrace after them, and after that the C library, if it is static.
extern char nest_code_start[] __asm__("__executable_start");
extern char nest_code_end[] __asm__("backtrace_create_state");

typedef struct {
  char *counter, *frame, *stack;
  char *link; // where a routine that has saved nothing will return, if a register holds that
} Registers;

static char *pointer_in(const void *saved_register) {
  char *pointer;
  memcpy((void *)&pointer, saved_register, sizeof pointer);
  return pointer;
}

static Registers registers_of(const mcontext_t *context) {
#ifdef __x86_64__
  return (Registers){pointer_in(&context->gregs[REG_RIP]), pointer_in(&context->gregs[REG_RBP]),
                     pointer_in(&context->gregs[REG_RSP]), NULL};
#else
  return (Registers){pointer_in(&context->pc), pointer_in(&context->regs[29]),
                     pointer_in(&context->sp), pointer_in(&context->regs[30])};
#endif
}

static bool lies_in(const char *address, const char *low, const char *high) {
  return (uintptr_t)address >= (uintptr_t)low && (uintptr_t)address < (uintptr_t)high;
}

// The C library keeps no frame pointers, and a call through a bad pointer has no frame at all.
// The address to which either would return is close at hand, though.
static char *innermost_own_address(Registers registers) {
  if (lies_in(registers.counter, nest_code_start, nest_code_end))
    return registers.counter;
  if (lies_in(registers.link, nest_code_start, nest_code_end))
    return registers.link - 1;
  char *word = registers.stack;
  for (int i = 0; i < WORDS_SEARCHED; i++, word += sizeof word)
    if (lies_in(word, nest_stack.low, nest_stack.high) &&
        lies_in(pointer_in(word), nest_code_start, nest_code_end))
      return pointer_in(word) - 1;
  return registers.counter;
}

static _Noreturn void overflow_stack(const NestCalls *calls, NestStack stack) {
  char message[160];
  size_t kilobytes = (size_t)(stack.high - stack.low) / 1024;
  bool large = kilobytes % 1024 == 0 || kilobytes > (size_t)16 * 1024;
  snprintf(message, sizeof message,
           "stack overflow: all %zu %s are in use; look for endless recursion, or raise --stack",
           large ? kilobytes / 1024 : kilobytes, large ? "MB" : "KB");
  nest_fault_in(calls, NEST_ERROR_STACK, message);
}

static void handle(int number, siginfo_t *information, void *context) {
  static NestCalls calls;
  Registers registers = registers_of(&((ucontext_t *)context)->uc_mcontext);
  calls.addresses[0] = innermost_own_address(registers);
  calls.count = 1;
  nest_walk_frames(&calls, registers.frame, NEST_MOST_CALLS);

  char *address = information->si_addr;
  if (number == SIGFPE)
    nest_fault_in(&calls, NEST_ERROR_DIVISION, "division by zero, or a quotient that is too large");
  if (number != SIGSEGV && number != SIGBUS)
    nest_fault_in(&calls, NEST_ERROR_ACCESS, "the program's memory has been corrupted");
  NestStack stack = nest_stack_around(registers.stack);
  if (lies_in(address, stack.guard, stack.low))
    overflow_stack(&calls, stack);
  char message[80] = "access through an invalid pointer";
  if (information->si_code != SI_KERNEL) // which tells no address
    snprintf(message, sizeof message, "access through %s pointer, to address $%zX",
             (uintptr_t)address < NIL_REACH ? "a nil" : "an invalid", (size_t)address);
  nest_fault_in(&calls, NEST_ERROR_ACCESS, message);
}

// Unlike SIG_IGN, this is not passed on to the programs that this one runs.
static void overlook(int number) {
  (void)number;
}

void nest_catch_signals(void) {
  static const int caught[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
  // The handler never returns, and exit procedures may fault again inside it.
  struct sigaction action = {.sa_sigaction = handle,
                             .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  for (size_t i = 0; i < sizeof caught / sizeof *caught; i++)
    sigaction(caught[i], &action, NULL);
  signal(SIGXFSZ, overlook); // a file that reaches its limit is then a file error
}
