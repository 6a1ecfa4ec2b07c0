/* What a search thinks of a board, for the player to move: more is better, and 0 is a draw. */
#ifndef TTT_ENGINE_SEARCH_SCORE_H
#define TTT_ENGINE_SEARCH_SCORE_H

#include "engine/board.h"

/* A win scores TTT_WIN less the length of the game, so a quick win beats a slow one, and a slow
 * loss beats a quick one. A guess about an unfinished game stays within TTT_BEST_GUESS. */
enum { TTT_BEST_GUESS = 900000, TTT_WIN = 1000000, TTT_INFINITY = TTT_WIN + 1 };

static inline int ttt_score_of_win(int game_length)
{
    return TTT_WIN - game_length;
}

/* True for a forced win or loss. */
static inline bool ttt_score_is_decisive(int score)
{
    return score > TTT_BEST_GUESS || score < -TTT_BEST_GUESS;
}

/* How many plies from this board a decisive score ends the game. */
static inline int ttt_score_plies(int score, const ttt_board *board)
{
    return TTT_WIN - (score < 0 ? -score : score) - ttt_board_plies(board);
}

static inline int ttt_score_of_ending(const ttt_board *board, ttt_outcome outcome)
{
    if (outcome == TTT_DRAW)
        return 0;
    int win = ttt_score_of_win(ttt_board_plies(board));
    return outcome == ttt_win_for(ttt_board_mover(board)) ? win : -win;
}

/* The best of the moves seen so far. */
typedef struct ttt_best_moves {
    ttt_cells cells;
    int score;
} ttt_best_moves;

static inline void ttt_best_moves_offer(ttt_best_moves *best, int cell, int score)
{
    if (!best->cells || score > best->score)
        *best = (ttt_best_moves){ttt_cell(cell), score};
    else if (score == best->score)
        best->cells |= ttt_cell(cell);
}

#endif
