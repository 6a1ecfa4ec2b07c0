/* The value of a position and of each of its moves, when both sides play their best. */
#ifndef TTT_ENGINE_SOLVER_SOLVE_H
#define TTT_ENGINE_SOLVER_SOLVE_H

#include "engine/solver/exact.h"

typedef enum ttt_value {
    TTT_VALUE_UNKNOWN,
    TTT_VALUE_LOSS,
    TTT_VALUE_DRAW,
    TTT_VALUE_WIN
} ttt_value;

enum { TTT_NO_DISTANCE = -1 };

typedef struct ttt_verdict {
    ttt_value value; /* for the player to move */
    int plies;       /* to a forced win or loss, exactly; else TTT_NO_DISTANCE */
} ttt_verdict;

typedef struct ttt_solution {
    ttt_verdict position;
    ttt_cells moves;                    /* the moves that were asked about */
    ttt_verdict by_move[TTT_MAX_CELLS]; /* each counts the move itself as a ply */
} ttt_solution;

/* Whatever is still open when the search gives up stays unknown. */
void ttt_solve(ttt_exact *exact, const ttt_board *board, bool each_move, ttt_solution *solution);

/* The verdict of an exact score. */
ttt_verdict ttt_verdict_of(int score, const ttt_board *board);

const char *ttt_value_name(ttt_value value);

#endif
