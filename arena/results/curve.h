/* A learner's score, round by round, in a fixed amount of memory. */
#ifndef TTT_ARENA_RESULTS_CURVE_H
#define TTT_ARENA_RESULTS_CURVE_H

#include "arena/statistics/elo.h"

enum { TTT_CURVE_STRETCHES = 32 };

/* A curve of zeros is an empty one. */
typedef struct ttt_curve {
    int doublings; /* each stretch is 2, 4, 8... rounds long, so both seats count equally in it */
    ttt_score stretches[TTT_CURVE_STRETCHES];
} ttt_curve;

/* Rounds may come in any order. */
void ttt_curve_add(ttt_curve *curve, uint64_t round, ttt_score score);

#endif
