#include "players/tactic_names.h"

#include "players/tactics.h"

const ttt_tactic ttt_tactics[TTT_TACTIC_COUNT] = {
    {"win", "Complete a line", ttt_tactic_win},
    {"block", "Stop the opponent from completing a line", ttt_tactic_block},
    {"fork", "Make two threats at once", ttt_tactic_fork},
    {"block-fork", "Leave the opponent no fork", ttt_tactic_block_fork},
    {"center", "Take the middle of the board", ttt_tactic_center},
    {"opposite-corner", "Take the corner across from the opponent's", ttt_tactic_opposite_corner},
    {"corner", "Take a corner", ttt_tactic_corner},
    {"side", "Take a cell on the edge that is not a corner", ttt_tactic_side},
};
