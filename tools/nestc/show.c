#include "tools/nestc/show.h"

#include "tools/nestc/child.h"
#include "tools/nestc/output.h"
#include "tools/nestc/report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static ShowOptions show_options(const Build *build) {
  return (ShowOptions){build->options->format, build->options->procedure, build->units};
}

bool explain_program(Build *build, const char *output) {
  const Plan *plan = make_plan(build->program, &build->code_options);
  if (!plan)
    return false;
  ShowOptions options = show_options(build);
  Piece text = {0};
  FILE *out = open_memstream(&text.bytes, &text.size);
  bool found = explain(plan, &options, out);
  fclose(out);
  bool done = found ? output_write(output, text)
                    : report_error("there is no procedure '%s' in %s", options.procedure,
                                   main_input(build->options));
  free(text.bytes);
  return done;
}

static char *read_page(const Build *build) {
  char *path = text_format("%s/trace.html", build->library);
  FILE *file = fopen(path, "r");
  char *page = NULL;
  if (!file || getdelim(&page, &(size_t){0}, '\0', file) < 0) {
    report_error("cannot read '%s': %s", path, strerror(errno));
    free(page);
    page = NULL;
  }
  if (file)
    fclose(file);
  free(path);
  return page;
}

static bool deliver_trace(const Trace *trace, Ending ending, const char *output) {
  Piece text = {0};
  FILE *out = open_memstream(&text.bytes, &text.size);
  trace_write(trace, ending, out);
  fclose(out);
  bool done = output ? output_write(output, text) : write_all(STDERR_FILENO, text);
  free(text.bytes);
  return done;
}

// A trace that is cut is written at once, since the program may never end.
static bool record(Build *build, const ShowOptions *options, Child *child, const char *output) {
  FILE *events = child_open_events(child);
  Trace *trace = trace_read(build->code.plan, options, events);
  fclose(events);
  Ending ending = {END_CUT, build->options->steps};
  if (!trace_was_cut(trace)) {
    child_await_end(child);
    ending = WIFSIGNALED(child->status) ? (Ending){END_SIGNAL, WTERMSIG(child->status)}
                                        : (Ending){END_EXIT, WEXITSTATUS(child->status)};
  }
  bool done = deliver_trace(trace, ending, output);
  if (ending.reason == END_CUT && output)
    fprintf(stderr, "nestc: the trace is cut after %d steps; --steps=N sets another limit\n",
            ending.number);
  trace_free(trace);
  child_await_end(child);
  build->status = child->status;
  return done;
}

bool trace_program(Build *build, int executable, const char *output) {
  ShowOptions options = show_options(build);
  char *page = options.format == FORMAT_HTML ? read_page(build) : NULL;
  options.page = page;
  Child child = {0};
  bool done = (page || options.format != FORMAT_HTML) && output_can_be_written(output) &&
              child_start(&child, build->options, executable) &&
              record(build, &options, &child, output);
  free(page);
  return done;
}
