/* Plain names for settings of the other strategies. docs/players.md has their measured order. */
#include "engine/solver/exact.h"
#include "players/strategy.h"

const ttt_strategy ttt_easy = {
    .name = "easy",
    .summary = "Takes a win when it sees one, but never blocks",
    .same_as = "rules:win",
    .is_level = true,
};

const ttt_strategy ttt_medium = {
    .name = "medium",
    .summary = "Wins and blocks, but plans nothing",
    .same_as = "win-then-block",
    .is_level = true,
};

const ttt_strategy ttt_hard = {
    .name = "hard",
    .summary = "Sets traps, but can still fall into yours",
    .same_as = "rules:win,block,fork,center",
    .is_level = true,
};

static const char *too_big_for_perfect_play(const ttt_rules *rules)
{
    if (rules->cell_count <= TTT_EXACT_QUICK_CELLS)
        return NULL;
    return "this board is too big for perfect play, which reaches 16 cells. It looks as far ahead "
           "as it can, and may be beaten";
}

const ttt_strategy ttt_perfect = {
    .name = "perfect",
    .summary = "Makes no mistake on a board of up to 16 cells",
    .same_as = "minimax",
    .is_level = true,
    .caveat = too_big_for_perfect_play,
};
