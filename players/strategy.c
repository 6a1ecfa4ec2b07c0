#include "players/strategy.h"

#include "engine/random.h"

uint32_t ttt_turn_draw(const ttt_turn *turn, uint32_t bound)
{
    return ttt_random_below(turn->random, bound);
}

int ttt_turn_draw_cell(const ttt_turn *turn, ttt_cells cells)
{
    return ttt_random_cell(turn->random, cells);
}
