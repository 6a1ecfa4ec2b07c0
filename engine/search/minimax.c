#include "engine/search/minimax.h"

#include "engine/search/evaluate.h"

/* What is good for me is as bad for you, so one function serves both players: my score is the best
 * of your scores, negated. I am already sure of `alpha`, and you can hold me to `beta`. */
int ttt_minimax(ttt_search *search, const ttt_board *board, int depth, int alpha, int beta)
{
    search->nodes++;
    ttt_outcome outcome = ttt_board_outcome(board);
    if (outcome != TTT_UNFINISHED)
        return ttt_score_of_ending(board, outcome);
    if (depth == 0)
        return ttt_evaluate(board);

    int best = -TTT_INFINITY;
    for (int i = 0; i < board->rules->cell_count && !ttt_search_gave_up(search); i++) {
        int cell = board->rules->promising[i];
        if (!ttt_board_can_play(board, cell))
            continue;
        ttt_board next = ttt_board_after(board, cell);
        int score = -ttt_minimax(search, &next, depth - 1, -beta, -alpha);
        if (score > best)
            best = score;
        if (score > alpha)
            alpha = score;
        if (search->prune && alpha >= beta)
            break; /* you would never let me get here, so my other moves do not matter */
    }
    return best;
}

uint64_t ttt_minimax_count(const ttt_board *board, int depth, bool prune, uint64_t most)
{
    ttt_search search = {prune, most};
    ttt_minimax(&search, board, depth, -TTT_INFINITY, TTT_INFINITY);
    return ttt_search_gave_up(&search) ? 0 : search.nodes;
}

static void try_moves(ttt_search *search, const ttt_board *board, int depth, ttt_cells moves,
                      ttt_best_moves *best)
{
    for (int i = 0; i < board->rules->cell_count; i++) {
        int cell = board->rules->promising[i];
        if (!ttt_cells_has(moves, cell))
            continue;
        /* One below the best so far, so that a move that ties with it gets an exact score. */
        int alpha = best->cells ? best->score - 1 : -TTT_INFINITY;
        ttt_board next = ttt_board_after(board, cell);
        ttt_best_moves_offer(best, cell,
                             -ttt_minimax(search, &next, depth - 1, -TTT_INFINITY, -alpha));
    }
}

ttt_best_moves ttt_minimax_moves(ttt_search *search, const ttt_board *board, int depth,
                                 ttt_cells try_first)
{
    ttt_best_moves best = {0};
    search->nodes++;
    try_moves(search, board, depth, try_first, &best);
    try_moves(search, board, depth, ttt_board_empty_cells(board) & ~try_first, &best);
    return best;
}

ttt_best_moves ttt_minimax_deepen(ttt_search *search, const ttt_board *board, int *depth)
{
    /* One ply deep looks at every move whatever the limit, so there is always an answer. */
    ttt_best_moves best = ttt_minimax_moves(search, board, 1, 0);
    int reached = 1;
    while (reached < *depth && !ttt_score_is_decisive(best.score)) {
        ttt_best_moves deeper = ttt_minimax_moves(search, board, reached + 1, best.cells);
        if (ttt_search_gave_up(search))
            break;
        best = deeper;
        reached++;
    }
    *depth = reached;
    return best;
}
