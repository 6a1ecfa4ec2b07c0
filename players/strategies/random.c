/* The simplest strategy: it likes every empty cell equally. Copy this file to start your own. */
#include "players/strategy.h"

#include <stdio.h>

static ttt_cells any_empty_cell(void *self, const ttt_board *board)
{
    return ttt_board_empty_cells(board);
}

static void explain(void *self, const ttt_board *board, int cell, char why[TTT_WHY_SIZE])
{
    snprintf(why, TTT_WHY_SIZE, "it picks any empty cell");
}

const ttt_strategy ttt_random_mover = {
    .name = "random",
    .summary = "Any empty cell",
    .candidates = any_empty_cell,
    .explain = explain, /* optional */
};
