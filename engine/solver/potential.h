/* The potential of Erdős and Selfridge. A line with n gaps weighs 1/2^n, so a complete one
 * weighs 1.
 *
 * If the attacker is to move and its lines weigh less than 1/2, the defence holds. The attacker's
 * move at most doubles the total, to less than 1. From then on the defender takes the cell with the
 * most weight through it, which removes at least as much as the attacker's next move can add.
 */
#ifndef TTT_ENGINE_SOLVER_POTENTIAL_H
#define TTT_ENGINE_SOLVER_POTENTIAL_H

#include "engine/solver/lines.h"

/* Weights are whole numbers, on a scale where 1 is this. They round up, which is the safe way. */
enum { TTT_WEIGHT_BITS = 12, TTT_FULL_WEIGHT = 1 << TTT_WEIGHT_BITS };

static inline int ttt_line_weight(ttt_cells gaps)
{
    int count = ttt_cells_count(gaps);
    return count < TTT_WEIGHT_BITS ? TTT_FULL_WEIGHT >> count : 1;
}

static inline int ttt_potential(const ttt_lines *lines, ttt_cells empty)
{
    int potential = 0;
    for (int i = 0; i < lines->count; i++)
        potential += ttt_line_weight(lines->cells[i] & empty);
    return potential;
}

static inline bool ttt_potential_is_harmless(int potential)
{
    return potential < TTT_FULL_WEIGHT / 2;
}

#endif
