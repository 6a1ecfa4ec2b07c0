#define _GNU_SOURCE /* NOLINT: the C library's own name, to ask for sched_getaffinity */
#include "arena/machine.h"

#include <pthread.h>
#include <sched.h>
#include <time.h>
#include <unistd.h>

double ttt_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int ttt_core_count(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed; /* a container or a batch system may grant only some of the cores */
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return cores < 1 ? 1 : cores > TTT_MAX_JOBS ? TTT_MAX_JOBS : (int)cores;
}

typedef struct worker {
    pthread_t thread;
    int number;
    void (*work)(void *context, int worker);
    void *context;
} worker;

static void *run_worker(void *argument)
{
    const worker *self = argument;
    self->work(self->context, self->number);
    return NULL;
}

void ttt_run_workers(int jobs, void (*work)(void *context, int worker), void *context)
{
    worker workers[TTT_MAX_JOBS];
    int started = 1; /* this thread is worker 0 */
    for (; started < jobs && started < TTT_MAX_JOBS; started++) {
        workers[started] = (worker){.number = started, .work = work, .context = context};
        if (pthread_create(&workers[started].thread, NULL, run_worker, &workers[started]) != 0)
            break;
    }
    work(context, 0);
    for (int i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
}
