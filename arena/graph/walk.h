/* The fast path: games played move by move on a policy graph. They are the very games that the
 * referee would play with the same seed. */
#ifndef TTT_ARENA_GRAPH_WALK_H
#define TTT_ARENA_GRAPH_WALK_H

#include "arena/graph/policy_graph.h"

/* The games numbered first, first + stride, first + 2 * stride, ... */
typedef struct ttt_game_range {
    uint64_t first, stride, count;
} ttt_game_range;

/* Adds each game to the count of its ending. */
void ttt_graph_walk(const ttt_graph *graph, uint64_t seed, ttt_game_range games,
                    uint64_t endings[TTT_ENDINGS]);

#endif
