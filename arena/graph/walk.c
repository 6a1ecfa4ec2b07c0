#include "arena/graph/walk.h"

/* A game is a chain of look-ups, each waiting for the one before. With several games in flight, the
 * processor works on the others meanwhile. Four fit in its registers. */
enum { IN_FLIGHT = 4 };

static void walk_one(const ttt_graph *graph, ttt_random random, uint64_t endings[TTT_ENDINGS])
{
    ttt_link at = graph->start;
    while (ttt_link_first(at) >= TTT_ENDINGS)
        at = graph->moves[ttt_link_first(at) + ttt_random_below(&random, ttt_link_count(at))];
    endings[ttt_link_first(at)]++;
}

/* True if no game can use up its first random word, which spares the walk from checking. */
static bool one_word_is_enough(const ttt_graph *graph)
{
    uint64_t spent = 1;
    for (int ply = 0; ply < graph->longest_game && spent <= TTT_RANDOM_WORD_LIMIT; ply++)
        spent *= (uint64_t)(graph->cell_count - ply);
    return spent <= TTT_RANDOM_WORD_LIMIT;
}

static void walk_together(const ttt_graph *graph, uint64_t seed, ttt_game_range games,
                          uint64_t endings[TTT_ENDINGS])
{
    const ttt_link *moves = graph->moves;
    for (uint64_t done = 0; done < games.count; done += IN_FLIGHT) {
        ttt_link at[IN_FLIGHT];
        uint64_t fraction[IN_FLIGHT];
        for (int i = 0; i < IN_FLIGHT; i++) {
            at[i] = graph->start;
            fraction[i] = ttt_seed_for(seed, games.first + (done + (uint64_t)i) * games.stride);
        }
        for (int ply = 0; ply < graph->longest_game; ply++)
            for (int i = 0; i < IN_FLIGHT; i++)
                at[i] = moves[ttt_link_first(at[i]) +
                              ttt_fraction_draw(&fraction[i], ttt_link_count(at[i]))];
        for (int i = 0; i < IN_FLIGHT; i++)
            endings[ttt_link_first(at[i])]++;
    }
}

void ttt_graph_walk(const ttt_graph *graph, uint64_t seed, ttt_game_range games,
                    uint64_t endings[TTT_ENDINGS])
{
    uint64_t together = one_word_is_enough(graph) ? games.count - games.count % IN_FLIGHT : 0;
    walk_together(graph, seed, (ttt_game_range){games.first, games.stride, together}, endings);
    for (uint64_t i = together; i < games.count; i++)
        walk_one(graph, ttt_random_for_game(seed, games.first + i * games.stride), endings);
}
