/* A bot in C. Copy this file to my_bot.c, and make it play better. With ttt installed:
 *
 *     cc my_bot.c $(pkg-config --cflags --libs ttt) -o my_bot
 *     ttt audit ./my_bot
 *
 * Or at the top of ttt's source, once scripts/run has built it:
 *
 *     cc my_bot.c -Ibuild/include build/libttt.a -lm -o my_bot
 *     scripts/run audit ./my_bot
 */
#include <ttt.h>

/* Gives the set of cells that it likes best, and one of them is drawn at random.
 * ttt.h shows how sets work. You may printf here to see what is going on. */
static ttt_cells good_cells(void *self, const ttt_board *board)
{
    ttt_cells empty = ttt_board_empty_cells(board);

    ttt_cells winning = ttt_completing_cells(board->rules, board->mine, empty);
    if (winning)
        return winning;

    /* Your turn: what if board->theirs is one move away from a line? */

    return empty;
}

static const ttt_strategy mine = {
    .name = "starter",
    .candidates = good_cells,
};

int main(void)
{
    return ttt_serve_strategy(&mine);
}
