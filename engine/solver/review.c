#include "engine/solver/review.h"

#include "engine/search/exact.h"

uint64_t ttt_nodes_in_a_second(const ttt_rules *rules)
{
    /* A node has more lines to pair on a larger board, and more cells to pair them with. */
    return UINT64_C(800000000) / (uint64_t)(rules->cell_count * rules->cell_count);
}

void ttt_review_moves(ttt_solver *solver, const ttt_board *board, ttt_solution *solution)
{
    bool is_quick = ttt_cells_count(ttt_board_empty_cells(board)) <= TTT_EXACT_QUICK_CELLS;
    uint64_t nodes = is_quick ? TTT_ANY_NODES : ttt_nodes_in_a_second(board->rules) / 2;
    ttt_solve(solver, board, (ttt_effort){true, nodes, nodes / 4}, solution);
}

ttt_turning_point ttt_review_game(ttt_solver *solver, const ttt_game *game)
{
    int loser = game->outcome == TTT_FIRST_WINS ? TTT_SECOND : TTT_FIRST;
    for (int ply = game->length - 1; ply >= 0; ply--) {
        if (ply % 2 != loser)
            continue;
        ttt_board board = ttt_game_board_at(game, ply);
        ttt_solution solution;
        ttt_review_moves(solver, &board, &solution);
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
