/* The fast path: games played move by move on a policy graph. They are the very games that the
 * referee would play with the same seed. */
#ifndef TTT_ARENA_GRAPH_WALK_H
#define TTT_ARENA_GRAPH_WALK_H

#include "arena/graph/policy_graph.h"
#include "engine/processor.h"

/* Adds each game to the count of its ending. */
void ttt_graph_walk(const ttt_graph *graph, ttt_processor processor, uint64_t seed,
                    ttt_game_range games, uint64_t endings[TTT_ENDINGS]);

#endif
