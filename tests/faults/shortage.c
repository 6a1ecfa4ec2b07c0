/* A library that the tests preload into ttt, to make it run short on purpose. It needs glibc.
 *
 *   FAIL_ALLOCATION=N        the Nth allocation fails
 *   FAIL_ALLOCATIONS_FROM=N  the Nth fails, and so do all after it
 *   FAIL_THREADS=1           no thread can be started
 *   COUNT_ALLOCATIONS=1      the last line of standard error is "allocations: N"
 */
#define _GNU_SOURCE /* NOLINT: the C library's own name, to ask for RTLD_NEXT */
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* NOLINTBEGIN: glibc's names, for its own allocator and for the functions that we replace. */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);

static atomic_long allocations;
static long failing, failing_from;

static long setting(const char *name)
{
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : 0;
}

__attribute__((constructor)) static void begin(void)
{
    allocations = 0;
    failing = setting("FAIL_ALLOCATION");
    failing_from = setting("FAIL_ALLOCATIONS_FROM");
    unsetenv("LD_PRELOAD"); /* bots and gnuplot are not on trial */
}

__attribute__((destructor)) static void end(void)
{
    if (setting("COUNT_ALLOCATIONS"))
        fprintf(stderr, "allocations: %ld\n", (long)allocations);
}

static bool next_one_fails(void)
{
    long number = ++allocations;
    bool fails = number == failing || (failing_from > 0 && number >= failing_from);
    if (fails)
        errno = ENOMEM;
    return fails;
}

void *malloc(size_t size)
{
    return next_one_fails() ? NULL : __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    return next_one_fails() ? NULL : __libc_calloc(count, size);
}

void *realloc(void *old, size_t size)
{
    return next_one_fails() ? NULL : __libc_realloc(old, size);
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*work)(void *),
                   void *argument)
{
    int (*real)(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
    *(void **)&real = dlsym(RTLD_NEXT, "pthread_create");
    return setting("FAIL_THREADS") ? EAGAIN : real(thread, attributes, work, argument);
}
/* NOLINTEND */
