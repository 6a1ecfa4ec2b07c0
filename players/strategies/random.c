/* The simplest strategy: it likes every empty cell equally. Copy this file to start your own. */
#include "players/strategy.h"

static ttt_cells any_empty_cell(void *self, const ttt_board *board)
{
    return ttt_board_empty_cells(board);
}

const ttt_strategy ttt_random_mover = {
    .name = "random",
    .summary = "Any empty cell",
    .candidates = any_empty_cell,
};
