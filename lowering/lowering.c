// The back end from start to finish. Each partition is lowered in turn, and then optimised and
// emitted on a thread of its own, in its own LLVM context.
#include "lowering/lowering.h"

#include "lowering/ir/module.h"
#include "lowering/native/native.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>

// Verifying the IR, and freeing it just before the process ends, would take a fifth of a build.
#ifdef NESTC_THOROUGH
enum { IS_THOROUGH = true };
#else
enum { IS_THOROUGH = false };
#endif

enum { WORKER_STACK_SIZE = 64 << 20 };

typedef struct {
  const Plan *plan;
  int level;
  LLVMTargetMachineRef machine;
  LLVMModuleRef module;
  bool frees;
  Piece *piece;
  char *error;
  sem_t *free_cores;
  pthread_t thread;
  bool has_thread;
} Job;

static char *verify(LLVMModuleRef module) {
  char *problem = NULL;
  if (LLVMVerifyModule(module, LLVMReturnStatusAction, &problem))
    return take_message("nestc made invalid IR; this is a fault of the compiler", problem);
  LLVMDisposeMessage(problem);
  return NULL;
}

static void *run_job(void *argument) {
  Job *job = argument;
  job->error = IS_THOROUGH ? verify(job->module) : NULL;
  if (!job->error && job->level)
    job->error = optimise(job->plan, job->machine, job->module);
  if (!job->error)
    job->error = emit_module(job->plan, job->machine, job->module, job->piece);
  if (job->frees) {
    LLVMContextDispose(LLVMGetModuleContext(job->module));
    LLVMDisposeTargetMachine(job->machine);
  }
  sem_post(job->free_cores);
  return NULL;
}

static bool start_thread(Job *job) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, WORKER_STACK_SIZE);
  job->has_thread = pthread_create(&job->thread, &attributes, run_job, job) == 0;
  pthread_attr_destroy(&attributes);
  return job->has_thread;
}

// Until then its stack takes address space.
static void join_thread(Job *job) {
  if (job->has_thread)
    pthread_join(job->thread, NULL);
  job->has_thread = false;
}

static int core_count(void) {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

Code generate_code(Program *program, const CodeOptions *options) {
  const Plan *plan = make_plan(program, options);
  if (!plan)
    return (Code){.error = strdup("")};
  int count = plan->partition_count;
  int cores = core_count();
  Code code = {calloc((size_t)count, sizeof(Piece)), (size_t)count, plan, NULL};
  Job *jobs = NEW_ARRAY(&program->arena, Job, count);
  sem_t free_cores;
  sem_init(&free_cores, 0, (unsigned)cores);
  start_llvm(plan);
  Linkage *linkage = start_linkage(plan);
  for (int i = 0; i < count; i++) {
    Job *job = &jobs[i];
    int level = i < plan->optimised_partitions ? options->optimisation : 0;
    *job = (Job){plan,
                 level,
                 create_machine(plan, level),
                 .frees = IS_THOROUGH || i < count - 2 * cores,
                 .piece = &code.pieces[i],
                 .free_cores = &free_cores};
    job->module = create_module(plan, job->machine);
    lower_partition(plan, i, linkage, job->module);
    while (sem_wait(&free_cores) != 0)
      continue;
    if (i >= 2 * cores)
      join_thread(&jobs[i - 2 * cores]);
    if (i == count - 1 || !start_thread(job))
      run_job(job);
  }
  free_linkage(linkage);
  for (int i = 0; i < count; i++) {
    join_thread(&jobs[i]);
    if (code.error)
      free(jobs[i].error);
    else
      code.error = jobs[i].error;
  }
  sem_destroy(&free_cores);
  return code;
}

void code_free(Code *code) {
  for (size_t i = 0; i < code->count; i++)
    free(code->pieces[i].bytes);
  free(code->pieces);
  free(code->error);
  *code = (Code){0};
}
