/* The value of a position and of each of its moves, when both sides play their best. */
#ifndef TTT_ENGINE_SOLVER_SOLVE_H
#define TTT_ENGINE_SOLVER_SOLVE_H

#include "engine/solver/verdict.h"

typedef struct ttt_solution {
    ttt_verdict position;
    ttt_cells moves;                    /* the moves that were asked about */
    ttt_verdict by_move[TTT_MAX_CELLS]; /* each counts the move itself as a ply */
} ttt_solution;

typedef struct ttt_effort {
    bool each_move;
    /* Who wins is a much easier question than how soon, so the two have their own budgets. */
    uint64_t value_nodes, distance_nodes;
} ttt_effort;

#define TTT_ANY_NODES (UINT64_MAX / 4)

/* Whatever is still open when the nodes run out, or the solver is stopped, stays unknown. */
void ttt_solve(ttt_solver *solver, const ttt_board *board, ttt_effort effort,
               ttt_solution *solution);

#endif
