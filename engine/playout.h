/* Random play to the end of a game. */
#ifndef TTT_ENGINE_PLAYOUT_H
#define TTT_ENGINE_PLAYOUT_H

#include "engine/board.h"
#include "engine/random.h"

/* Leaves the final position in `board`, which may be finished already. */
ttt_outcome ttt_playout(ttt_board *board, ttt_random *random);

#endif
