#include "engine/playout.h"

ttt_outcome ttt_playout(ttt_board *board, ttt_random *random)
{
    /* A list, since drawing from it is quicker than finding the nth cell of a set. */
    uint8_t empty[TTT_MAX_CELLS];
    uint32_t count = 0;
    for (ttt_cells left = ttt_board_empty_cells(board); left;)
        empty[count++] = (uint8_t)ttt_cells_pop(&left);

    while (count > 0 && !ttt_has_line(board->rules, board->theirs)) {
        uint32_t drawn = ttt_random_below(random, count);
        *board = ttt_board_after(board, empty[drawn]);
        empty[drawn] = empty[--count];
    }
    return ttt_board_outcome(board);
}
