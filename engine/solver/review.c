#include "engine/solver/review.h"

#include "engine/search/minimax.h"

/* A forced end that a shallow search finds is as real as one that a full search finds. */
static ttt_verdict glance_at(const ttt_board *board, int cell, uint64_t nodes)
{
    ttt_board next = ttt_board_after(board, cell);
    ttt_outcome outcome = ttt_board_outcome(&next);
    if (outcome != TTT_UNFINISHED)
        return ttt_verdict_of(-ttt_score_of_ending(&next, outcome), board);
    int depth = ttt_cells_count(ttt_board_empty_cells(&next));
    ttt_search search = {.prune = true, .node_limit = nodes};
    int score = -ttt_minimax_deepen(&search, &next, &depth).score;
    if (ttt_score_is_decisive(score))
        return ttt_verdict_of(score, board);
    return (ttt_verdict){TTT_VALUE_UNKNOWN, TTT_NO_DISTANCE};
}

void ttt_review_moves(ttt_exact *exact, const ttt_board *board, ttt_solution *solution)
{
    ttt_cells empty = ttt_board_empty_cells(board);
    int count = ttt_cells_count(empty);
    if (count <= TTT_EXACT_QUICK_CELLS) {
        ttt_solve(exact, board, true, solution);
        return;
    }
    *solution = (ttt_solution){{TTT_VALUE_LOSS, TTT_NO_DISTANCE}, empty};
    while (empty) {
        int cell = ttt_cells_pop(&empty);
        solution->by_move[cell] = glance_at(board, cell, TTT_USUAL_NODES / (uint64_t)count);
        ttt_value value = solution->by_move[cell].value;
        if (value != TTT_VALUE_LOSS && solution->position.value != TTT_VALUE_WIN)
            solution->position.value = value;
    }
}

ttt_turning_point ttt_review_game(ttt_exact *exact, const ttt_game *game)
{
    int loser = game->outcome == TTT_FIRST_WINS ? TTT_SECOND : TTT_FIRST;
    for (int ply = game->length - 1; ply >= 0; ply--) {
        if (ply % 2 != loser)
            continue;
        ttt_board board = ttt_game_board_at(game, ply);
        ttt_solution solution;
        ttt_review_moves(exact, &board, &solution);
        if (solution.position.value == TTT_VALUE_LOSS)
            continue;
        ttt_turning_point point = {ply, solution.position.value};
        for (ttt_cells left = solution.moves & ~ttt_cell(game->moves[ply]); left;) {
            int cell = ttt_cells_pop(&left);
            if (solution.by_move[cell].value == point.missed)
                point.better |= ttt_cell(cell);
        }
        /* If every other move loses too, the mistake came earlier. */
        if (point.better)
            return point;
    }
    return (ttt_turning_point){.ply = -1};
}
