/* A run of games of one pairing, played by one thread: on the fast path, or before the referee. */
#ifndef TTT_ARENA_CONTEST_BATCH_H
#define TTT_ARENA_CONTEST_BATCH_H

#include "arena/contest/plan.h"
#include "arena/graph/policy_graph.h"

typedef struct ttt_batch {
    int pairing;
    uint64_t seed;       /* the pairing's */
    uint64_t first, end; /* the games numbered from `first` up to, but not including, `end` */
    int entrants[2];     /* by side */
    bool both_random;    /* and nobody needs the moves */

    /* Hears of each game that is forfeited, and with a record, of every game. May be NULL. */
    ttt_played_found *listener;
    void *context;

    /* Filled in by playing. The arrays of two are by side. */
    ttt_tally begun_by[2];
    ttt_cost cost[2];
    uint64_t lengths[TTT_MAX_CELLS + 1];
    double openings[2][TTT_MAX_CELLS];
} ttt_batch;

/* Random against random needs no graph, on any board, but pays only for many games at once. */
bool ttt_batch_suits_random_games(const ttt_batch *batch);
void ttt_batch_random_games(ttt_batch *batch, const ttt_plan *plan);

/* `graphs` is indexed by the side that begins. */
void ttt_batch_walk(ttt_batch *batch, const ttt_plan *plan, const ttt_graph graphs[2]);

/* `players` is indexed by side. Games that ended before an interruption stay counted. */
ttt_status ttt_batch_referee(ttt_batch *batch, const ttt_plan *plan, ttt_player *const players[2],
                             const ttt_watch *watch, ttt_error *error);

void ttt_batch_add_to(const ttt_batch *batch, ttt_results *results);

#endif
