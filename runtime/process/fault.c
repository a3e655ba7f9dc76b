#include "runtime/process/fault.h"
#include "runtime/io/file.h"
#include "runtime/memory/heap.h"
#include "runtime/process/process.h"
#include "runtime/process/stack.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

void (*nest_treat_as_exception)(NestFailure *failure);

// Static, since there may be neither stack nor heap left.
static struct {
  bool recorded;
  NestFailure failure;
  NestCalls calls;
} fault;

void nest_report_fault(void) {
  if (!fault.recorded)
    return;
  fault.recorded = false;
  nest_release_guard();
  if (nest_console_is_mid_line())
    fputc('\n', stderr);
  nest_print_fault(fault.failure.position, fault.failure.message, &fault.calls);
}

void nest_end_with(const NestFailure *failure, const NestCalls *calls) {
  // An exit procedure can fail while an earlier fault is waiting to be reported.
  if (fault.recorded && nest_error_address) {
    nest_flush_all_files();
    nest_report_fault();
  }
  fault.recorded = true;
  fault.failure = *failure;
  fault.calls = *calls;
  nest_error_address = calls->count > 0 ? calls->addresses[0] : (void *)&fault;
  nest_halt(failure->error);
}

// The failure that is being put together.
static NestFailure latest;

static _Noreturn void end_latest(const NestCalls *calls) {
  if (nest_treat_as_exception)
    nest_treat_as_exception(&latest);
  nest_end_with(&latest, calls);
}

static const NestCalls *callers_of(void *frame) {
  static NestCalls calls;
  calls.count = 0;
  nest_walk_frames(&calls, frame, NEST_MOST_CALLS);
  return &calls;
}

static void describe_latest(int32_t error, const char *message) {
  latest = (NestFailure){error};
  nest_add_message(&latest, "%s", message);
}

void nest_fail(uint32_t site, ...) {
  va_list values;
  va_start(values, site);
  nest_read_failure(&latest, site, values);
  va_end(values);
  end_latest(callers_of(__builtin_frame_address(0)));
}

void *nest_follow(char *pointer, uint32_t site) {
  uintptr_t tag = (uintptr_t)pointer >> NEST_TAG_SHIFT;
  void *block = nest_without_tag(pointer);
  if (!pointer)
    nest_fail(site);
  if (tag && nest_block_of(block)->generation != tag)
    nest_fail(site + (uint32_t)strlen(nest_sites + site) + 1);
  return block;
}

void nest_fault(int32_t error, const char *format, ...) {
  char message[200];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  nest_fault_in(callers_of(__builtin_frame_address(0)), error, message);
}

void nest_fault_in(const NestCalls *calls, int32_t error, const char *message) {
  describe_latest(error, message);
  end_latest(calls);
}

void nest_run_error(int32_t error) {
  describe_latest(error, "the program called RunError");
  nest_add_message(&latest, "(%" PRId32 ")", error);
  nest_end_with(&latest, callers_of(__builtin_frame_address(0)));
}
