/* Pairing strategies. Suppose that empty cells can be put in pairs, none in two pairs, so that each
 * of the attacker's lines contains a pair. Then the defence holds: whenever the attacker takes one
 * cell of a pair, the defender takes the other, and no line is ever filled.
 */
#ifndef TTT_ENGINE_SOLVER_CELL_PAIRS_H
#define TTT_ENGINE_SOLVER_CELL_PAIRS_H

#include "engine/solver/lines.h"

typedef struct ttt_cell_pairs {
    int shortfall;    /* how many cells were lacking; 0 is a proof, and few is a good sign */
    ttt_cells paired; /* the cells used */
} ttt_cell_pairs;

/* Every line must have two gaps or more. This may miss a pairing, but never makes one up. */
ttt_cell_pairs ttt_pair_up(const ttt_lines *lines, ttt_cells empty);

#endif
