/* Plain names for three lists of rules. With perfect.c they are the levels of docs/players.md. */
#include "players/strategy.h"

const ttt_strategy ttt_easy = {
    .name = "easy",
    .summary = "Takes a win when it sees one, but does not look out for yours",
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
