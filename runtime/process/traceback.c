#include "runtime/process/traceback.h"
#include "runtime/process/stack.h"
#include "runtime/runtime.h"

#include <backtrace.h>
#include <ctype.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
  LONGEST_CYCLE = 32,
  FEWEST_FOLDED = 3, // turns of a cycle
  FIRST_LINES = 30,  // of a traceback that is still long once it is folded
  LAST_LINES = 10,
};

// What a frame pointer points to, on both targets.
typedef struct FrameRecord {
  struct FrameRecord *caller;
  char *return_address;
} FrameRecord;

// An activation of a Pascal routine, inlined or not. The strings are libbacktrace's.
typedef struct {
  const char *path, *file;
  int line;
  int period, repeats; // set if this frame ends a cycle whose other turns were dropped
} Frame;

typedef struct {
  int count;
  Frame frames[NEST_MOST_CALLS];
} Traceback;

static bool is_on_stack(const FrameRecord *record, uintptr_t low, uintptr_t high) {
  uintptr_t address = (uintptr_t)record;
  return address >= low && address < high && high - address >= sizeof *record &&
         address % sizeof(void *) == 0;
}

void nest_walk_frames(NestCalls *calls, void *frame, int most) {
  NestStack stack = nest_stack_around(frame);
  uintptr_t low = (uintptr_t)stack.low;
  uintptr_t high = (uintptr_t)stack.high;
  int count = calls->count;
  for (FrameRecord *record = frame;
       count < most && is_on_stack(record, low, high) && record->return_address;
       record = record->caller) {
    calls->addresses[count++] = record->return_address - 1;
    low = (uintptr_t)(record + 1);
  }
  calls->count = count;
  calls->cut_short = count == most;
}

static bool is_c_source(const char *file) {
  const char *extension = strrchr(file, '.');
  return extension && extension[1] && strchr("chS", extension[1]) && !extension[2];
}

static bool is_library_unit(const char *file) {
  return strstr(file, "/lib/nestc/units/");
}

// libbacktrace puts the compilation directory before a relative name; runtime.h says how it ends.
static const char *as_given(const char *file) {
  const char *mark = strstr(file, "/./");
  return mark ? mark + strlen("/./") : file;
}

static int add_frame(void *data, uintptr_t address, const char *file, int line, const char *path) {
  (void)address;
  Traceback *traceback = data;
  if (!file || !path || is_c_source(file))
    return 0;
  Frame *inner = traceback->count > 0 ? &traceback->frames[traceback->count - 1] : NULL;
  const char *name = inner ? strrchr(inner->path, '.') : NULL;
  if (name && !strcmp(name + 1, NEST_PART_NAME)) {
    inner->path = path;
    return 0;
  }
  // Of the calls within the library, only the one that the program made is of interest.
  if (inner && is_library_unit(file) && is_library_unit(inner->file))
    traceback->count--;
  if (traceback->count < NEST_MOST_CALLS)
    traceback->frames[traceback->count++] =
        (Frame){.path = path, .file = as_given(file), .line = line};
  return 0;
}

// The message is worth having without a traceback.
static void ignore_error(void *data, const char *message, int number) {
  (void)data;
  (void)message;
  (void)number;
}

// The result lasts until the next call.
static Traceback *resolve(const NestCalls *calls) {
  static Traceback traceback;
  static struct backtrace_state *state;
  traceback.count = 0;
  if (!state)
    state = backtrace_create_state(NULL, false, ignore_error, NULL);
  for (int i = 0; state && i < calls->count; i++)
    backtrace_pcinfo(state, (uintptr_t)calls->addresses[i], add_frame, ignore_error, &traceback);
  return &traceback;
}

static bool are_same(const Frame *left, const Frame *right) {
  return left->line == right->line && strcmp(left->path, right->path) == 0;
}

// How often the `period` frames at the start follow one another.
static int count_turns(const Frame *frames, int count, int period) {
  int end = period;
  while (end < count && are_same(&frames[end], &frames[end - period]))
    end++;
  return end / period;
}

static void fold_cycles(Traceback *traceback) {
  Frame *frames = traceback->frames;
  int kept = 0;
  for (int next = 0; next < traceback->count;) {
    int period = 1;
    int turns = 1;
    for (int tried = 1; tried <= LONGEST_CYCLE; tried++) {
      int found = count_turns(frames + next, traceback->count - next, tried);
      if (found >= FEWEST_FOLDED && found * tried > turns * period) {
        period = tried;
        turns = found;
      }
    }
    memmove(frames + kept, frames + next, (size_t)period * sizeof *frames);
    kept += period;
    next += period * turns;
    frames[kept - 1].period = period;
    frames[kept - 1].repeats = turns - 1;
  }
  traceback->count = kept;
}

// The last name of a dotted path. A number after it only tells overloads or copies apart.
static int find_name(const char *path, const char **name) {
  *name = path;
  for (const char *dot = strchr(path, '.'); dot; dot = strchr(dot + 1, '.'))
    if (!isdigit((unsigned char)dot[1]))
      *name = dot + 1;
  return (int)strcspn(*name, ".");
}

static void print_frame(const Frame *frame, int name_width) {
  const char *name;
  int length = find_name(frame->path, &name);
  const char *file = is_library_unit(frame->file) ? basename(frame->file) : frame->file;
  fprintf(stderr, "  in %-*.*s  %s", name_width, length, name, file);
  if (frame->line > 0)
    fprintf(stderr, ":%d", frame->line);
  fputc('\n', stderr);
  if (frame->repeats > 0 && frame->period == 1)
    fprintf(stderr, "  ... the same call %d more times\n", frame->repeats);
  else if (frame->repeats > 0)
    fprintf(stderr, "  ... the same %d calls %d more times\n", frame->period, frame->repeats);
}

static void print_frames(const Traceback *traceback) {
  int name_width = 0;
  for (int i = 0; i < traceback->count; i++) {
    const char *name;
    int length = find_name(traceback->frames[i].path, &name);
    name_width = length > name_width ? length : name_width;
  }
  int resume = traceback->count - LAST_LINES;
  int skipped = 0;
  for (int i = 0; i < traceback->count; i++) {
    const Frame *frame = &traceback->frames[i];
    if (i >= FIRST_LINES && i < resume && resume > FIRST_LINES + 1) {
      skipped += 1 + frame->period * frame->repeats;
      continue;
    }
    if (i == resume && skipped > 0)
      fprintf(stderr, "  ... %d more calls\n", skipped);
    print_frame(frame, name_width);
  }
}

static NestPosition find_position(const Traceback *traceback) {
  NestPosition position = {0};
  for (int i = 0; i < traceback->count; i++) {
    const Frame *frame = &traceback->frames[i];
    if (frame->line > 0 && !is_library_unit(frame->file))
      return (NestPosition){.file = frame->file, .line = frame->line};
    if (frame->line > 0 && !position.file)
      position = (NestPosition){.file = frame->file, .line = frame->line};
  }
  return position;
}

NestPosition nest_find_position(const NestCalls *calls) {
  return find_position(resolve(calls));
}

void nest_print_fault(NestPosition position, const char *message, const NestCalls *calls) {
  Traceback *traceback = resolve(calls);
  // The optimiser may have merged checks and lost their lines, but a site is exact.
  if (position.file && traceback->count > 0 && traceback->frames[0].line == 0)
    traceback->frames[0].line = position.line;
  if (!position.file || is_library_unit(position.file)) {
    NestPosition found = find_position(traceback);
    position = found.file ? found : position;
  }

  fputs(position.file ? position.file : program_invocation_name, stderr);
  if (position.line > 0)
    fprintf(stderr, ":%d", position.line);
  if (position.column > 0)
    fprintf(stderr, ":%d", position.column);
  fprintf(stderr, ": run-time error: %s\n", message);

  bool cut_short = calls->cut_short || traceback->count == NEST_MOST_CALLS;
  int count = traceback->count;
  fold_cycles(traceback);
  print_frames(traceback);
  if (cut_short && traceback->count > 0)
    fprintf(stderr, "  ... calls outside the innermost %d are not shown\n", count);
}
