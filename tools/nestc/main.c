// The nestc command: read the options, compile, link, and write or run the result.
#include "tools/nestc/compile.h"
#include "tools/nestc/link.h"
#include "tools/nestc/output.h"
#include "tools/nestc/report.h"
#include "tools/nestc/run.h"
#include "tools/nestc/show.h"

#include <errno.h>
#include <llvm/Config/llvm-config.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HEAP_STEP = 32 << 20 };

typedef struct {
  const Options *options;
  sigset_t signal_mask; // as nestc was started
  bool done;
  int status; // of a traced program, as `wait` gives it
} Job;

static bool deliver(Build *build, const char *output) {
  const Options *options = build->options;
  if (!options_ask_to_link(options))
    return output_write(output, build->code.pieces[0]);
  int executable = link_program(build);
  if (executable < 0)
    return false;
  bool done = options->command == COMMAND_RUN     ? run_program(options, executable)
              : options->command == COMMAND_TRACE ? trace_program(build, executable, output)
                                                  : output_write_executable(output, executable);
  close(executable);
  return done;
}

static bool finish(Build *build) {
  const Options *options = build->options;
  if (options->syntax_only)
    return true;
  if (options_ask_to_run(options) && builds_library(build))
    return report_error("'%s' is a library, so it cannot be run", main_input(options));
  char *output = output_path(build);
  bool done =
      output_spares(output, build) &&
      (options->command == COMMAND_EXPLAIN ? explain_program(build, output)
                                           : build_generate(build) && deliver(build, output));
  free(output);
  return done;
}

// Page faults would take a tenth of a small build. This thread's heap has already touched its first
// huge page's worth, so the block that is returned holds the rest of that.
static void *move_to_huge_pages(void) {
  enum { HUGE_PAGE = 2 << 20 };
  char *padding = malloc(HUGE_PAGE);
  size_t left = HUGE_PAGE - (uintptr_t)padding % HUGE_PAGE;
  madvise(padding + left, HEAP_STEP - HUGE_PAGE, MADV_HUGEPAGE);
  return padding;
}

static void *do_job(void *argument) {
  Job *job = argument;
  pthread_sigmask(SIG_SETMASK, &job->signal_mask, NULL);
  void *padding = move_to_huge_pages();
  Build build;
  job->done = build_start(&build, job->options) && finish(&build);
  job->status = build.status;
  build_free(&build);
  free(padding);
  return NULL;
}

// A walk of the tree needs a deeper stack than the first thread has. Signals are left to the
// thread that works, which knows when they must wait.
static void do_on_deep_stack(Job *job) {
  mallopt(M_TOP_PAD, HEAP_STEP); // or glibc grows a thread's heap with a system call for every page
  mallopt(M_MMAP_THRESHOLD, HEAP_STEP / 4);
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &job->signal_mask);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, FRONTEND_STACK_SIZE);
  pthread_t thread;
  int error = pthread_create(&thread, &attributes, do_job, job);
  pthread_attr_destroy(&attributes);
  if (error)
    report_error("cannot reserve %d MB for the compiler's stack: %s", FRONTEND_STACK_SIZE >> 20,
                 strerror(error));
  else
    pthread_join(thread, NULL);
  if (WIFSIGNALED(job->status)) // end as the program did, so that a script stops too
    raise(WTERMSIG(job->status));
  pthread_sigmask(SIG_SETMASK, &job->signal_mask, NULL);
}

static bool inform(const Options *options) {
  if (options->help)
    print_help();
  else
    printf("nestc %s\nLLVM %s, default target %s\n", NESTC_VERSION, LLVM_VERSION_STRING,
           host_machine()->triple);
  return fflush(stdout) == 0 || report_error("cannot write the text: %s", strerror(errno));
}

int main(int argc, char **argv) {
  Options options = {0};
  Job job = {&options};
  signal(SIGCHLD, SIG_DFL); // were it ignored, nobody could wait for the linker or a traced program
  if (argc > 0 && options_parse(&options, (const char *const *)argv + 1)) {
    if (options.help || options.version)
      job.done = inform(&options);
    else
      do_on_deep_stack(&job);
  }
  options_free(&options);
  return job.done && !WIFSIGNALED(job.status) ? WEXITSTATUS(job.status) : EXIT_FAILURE;
}
