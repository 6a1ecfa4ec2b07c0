/* A bot in C. Copy this file to my_bot.c at the top of the project, and make it play better.
 * Once scripts/run has built the library, build your bot and try it:
 *
 *     cc -I. my_bot.c build/libttt_players.a build/libttt_engine.a -o my_bot
 *     scripts/run audit ./my_bot
 */
#include "players/outside/serve.h"

/* Gives the set of cells that it likes best, and one of them is drawn at random.
 * engine/cells.h shows how sets work. You may printf here to see what is going on. */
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
