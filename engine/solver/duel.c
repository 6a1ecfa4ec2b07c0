#include "engine/solver/duel.h"

#include <string.h>

/* The attacker has no time to fill a longer line, and the game ends before the defender could. */
static void drop_what_is_out_of_reach(ttt_duel *duel)
{
    if (ttt_duel_is_hurried(duel)) {
        ttt_lines_drop_long(&duel->attack, duel->empty, duel->terms);
        ttt_lines_drop_long(&duel->defence, duel->empty, duel->terms);
    }
    duel->empty &= ttt_lines_cover(&duel->attack) | ttt_lines_cover(&duel->defence);
}

static void add_marks(ttt_duel *next, const ttt_duel *duel, ttt_cells attacker, ttt_cells defender,
                      int terms)
{
    next->terms = terms;
    next->empty = duel->empty & ~(attacker | defender);
    ttt_lines_sift(&next->attack, &duel->attack, defender, next->empty);
    ttt_lines_sift(&next->defence, &duel->defence, attacker, next->empty);
    drop_what_is_out_of_reach(next);
}

void ttt_duel_start(ttt_duel *duel, const ttt_rules *rules, ttt_cells attacker, ttt_cells defender,
                    int terms)
{
    ttt_duel bare = {.empty = rules->all};
    ttt_lines_of_board(&bare.attack, rules);
    bare.defence = bare.attack;
    add_marks(duel, &bare, attacker, defender, terms);
}

void ttt_duel_after_attack(ttt_duel *next, const ttt_duel *duel, int cell)
{
    add_marks(next, duel, ttt_cell(cell), 0, duel->terms - ttt_duel_is_hurried(duel));
}

void ttt_duel_after_defence(ttt_duel *next, const ttt_duel *duel, int cell)
{
    add_marks(next, duel, 0, ttt_cell(cell), duel->terms);
}

void ttt_duel_as_blockade(ttt_duel *blockade, const ttt_duel *duel)
{
    blockade->terms = TTT_BLOCKADE;
    blockade->empty = duel->empty & ttt_lines_cover(&duel->attack);
    blockade->attack.count = duel->attack.count;
    memcpy(blockade->attack.cells, duel->attack.cells,
           (size_t)duel->attack.count * sizeof(ttt_cells));
    blockade->defence.count = 0;
}

ttt_key ttt_duel_key(const ttt_duel *duel)
{
    /* A cell in both sets is empty, in one set is that side's mark, and in neither is dead. */
    return (ttt_key){{ttt_lines_cover(&duel->attack) | duel->empty,
                      ttt_lines_cover(&duel->defence) | duel->empty},
                     duel->terms};
}
