/* Which move to try first. The order decides how long a proof takes, and never what is proved. */
#ifndef TTT_ENGINE_SOLVER_ORDERING_H
#define TTT_ENGINE_SOLVER_ORDERING_H

#include "engine/solver/domination.h"

/* The cell with the highest of these scores. */
int ttt_highest_cell(const int scores[TTT_MAX_CELLS], ttt_cells cells);

/* Adds to each cell's promise a share of that of the cells on its attacking lines: an attack is
 * stronger where the moves to follow are strong too. */
void ttt_promise_follow_ups(ttt_survey *survey, const ttt_duel *duel);

#endif
