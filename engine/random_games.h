/* Whole games of random against random, hundreds side by side. They are the very games that the
 * referee would play with the same seed. */
#ifndef TTT_ENGINE_RANDOM_GAMES_H
#define TTT_ENGINE_RANDOM_GAMES_H

#include "engine/endings.h"
#include "engine/processor.h"

/* Fewer games than this take just as long. */
enum { TTT_SIDE_BY_SIDE = 256 };

typedef struct ttt_game_counts {
    uint64_t endings[TTT_ENDINGS];
    uint64_t openings[TTT_MAX_CELLS];
} ttt_game_counts;

/* Adds each game to `counts`. */
void ttt_random_games(const ttt_rules *rules, ttt_processor processor, uint64_t seed,
                      ttt_game_range games, ttt_game_counts *counts);

#endif
