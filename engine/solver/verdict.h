/* What is known of one position, and how to learn more of it. */
#ifndef TTT_ENGINE_SOLVER_VERDICT_H
#define TTT_ENGINE_SOLVER_VERDICT_H

#include "engine/solver/solver.h"
#include "engine/value.h"

enum { TTT_NO_DISTANCE = -1 };

typedef struct ttt_verdict {
    ttt_value value; /* for the player to move */
    int plies;       /* to a forced win or loss, exactly; else TTT_NO_DISTANCE */
    /* What has been ruled out, even if the value is unknown. In plies, or TTT_EVER. */
    int no_win_within, no_loss_within;
} ttt_verdict;

/* All that is known without a search: everything of a finished game, and else nothing. */
ttt_verdict ttt_verdict_start(const ttt_board *board);

/* From the score of a search that went to the end of the game. */
ttt_verdict ttt_verdict_of_score(int score, const ttt_board *board);

/* Each spends about this many nodes at most, and none if there is nothing to find. */
void ttt_verdict_seek_value(ttt_verdict *verdict, ttt_solver *solver, const ttt_board *board,
                            uint64_t nodes);
void ttt_verdict_seek_distance(ttt_verdict *verdict, ttt_solver *solver, const ttt_board *board,
                               uint64_t nodes);

/* The worst and the best value that have not been ruled out. */
ttt_value ttt_verdict_at_least(ttt_verdict verdict);
ttt_value ttt_verdict_at_most(ttt_verdict verdict);

/* The verdict on a move, for the player who made it, from that on the position after it. */
ttt_verdict ttt_verdict_of_move(ttt_verdict after);

/* Records that the mover, or else its opponent, can never force a win. */
void ttt_verdict_rule_out(ttt_verdict *verdict, bool mover);

#endif
