/* Times a piece of work. The build picks timer_google.cc if it can, and else timer_plain.c. */
#ifndef TTT_BENCH_TIMER_H
#define TTT_BENCH_TIMER_H

#include <stdint.h>

/* Does something `count` times. It returns a number that depends on all the work, so that the
 * compiler cannot skip any. */
typedef uint64_t bench_work(void *context, uint64_t count);

/* How many times a second, by two clocks. */
typedef struct bench_rate {
    double cpu; /* the time that all its threads spent running, which other programs hardly sway */
    double wall;
} bench_rate;

/* Tries ever larger counts until one takes at least `seconds`, and gives the rate of that one. */
bench_rate bench_measure(bench_work *work, void *context, double seconds);

const char *bench_timer_name(void);

#endif
