/* The league table of some results. */
#ifndef TTT_ARENA_RESULTS_STANDINGS_H
#define TTT_ARENA_RESULTS_STANDINGS_H

#include "arena/results/results.h"

typedef struct ttt_standing {
    int entrant;
    int rank; /* from 1 in each group; equal ratings share one */
    int group;
    ttt_score score;
    uint64_t forfeits;
    double elo;
    ttt_interval interval; /* 95%; infinite if all its games involved a learner */
    bool close_to_next;    /* luck could explain its lead over the row below */
} ttt_standing;

typedef struct ttt_standings {
    int count, group_count;
    double prior;
    ttt_standing *rows; /* by group, and best first */
    ttt_score *between; /* see ttt_standings_between */
} ttt_standings;

/* Destroy the standings whatever the status. */
ttt_status ttt_standings_compute(const ttt_results *results, double prior, ttt_standings *standings,
                                 ttt_error *error);
void ttt_standings_destroy(ttt_standings *standings);

/* The score of one row's entrant against another's. */
ttt_score ttt_standings_between(const ttt_standings *standings, int row, int other_row);

#endif
