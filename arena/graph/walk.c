#include "arena/graph/walk.h"

/* A game is a chain of look-ups, each waiting for the one before. With several games in flight, the
 * processor works on the others meanwhile. Fewer than 8 leave it idle; past 12 there is no gain. */
enum { IN_FLIGHT = 10 };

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

/* Plays one move. The index is as wide as a pointer, which saves an instruction. */
static inline ttt_link step(const ttt_link *moves, ttt_link at, uint64_t *fraction)
{
    return moves[(size_t)ttt_link_first(at) + ttt_fraction_draw(fraction, ttt_link_count(at))];
}

static void walk_together(const ttt_graph *graph, uint64_t seed, ttt_game_range games,
                          uint64_t endings[TTT_ENDINGS])
{
    const ttt_link *moves = graph->moves, start = graph->start;
    const int plies = graph->longest_game;
    uint64_t number = games.first;
    for (uint64_t done = 0; done < games.count; done += IN_FLIGHT) {
        ttt_link at[IN_FLIGHT];
        uint64_t fraction[IN_FLIGHT];
        for (int i = 0; i < IN_FLIGHT; i++, number += games.stride) {
            fraction[i] = ttt_seed_for(seed, number);
            at[i] = step(moves, start, &fraction[i]);
        }
        for (int ply = 1; ply < plies; ply++)
            for (int i = 0; i < IN_FLIGHT; i++)
                at[i] = step(moves, at[i], &fraction[i]);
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
