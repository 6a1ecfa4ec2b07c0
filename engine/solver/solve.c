#include "engine/solver/solve.h"

ttt_verdict ttt_verdict_of(int score, const ttt_board *board)
{
    if (score == 0)
        return (ttt_verdict){TTT_VALUE_DRAW, TTT_NO_DISTANCE};
    return (ttt_verdict){score > 0 ? TTT_VALUE_WIN : TTT_VALUE_LOSS, ttt_score_plies(score, board)};
}

/* Judges `target` for the mover of `board`. It is that board (sign 1) or one move on (sign -1).
 * Who wins is a much easier question than how soon, so the distance is optional. */
static void judge(ttt_exact *exact, const ttt_board *board, const ttt_board *target, int sign,
                  bool with_distance, ttt_verdict *verdict)
{
    if (ttt_exact_gave_up(exact) || verdict->value == TTT_VALUE_DRAW)
        return;
    int window = with_distance ? TTT_INFINITY : 1;
    int score = sign * ttt_exact_score(exact, target, -window, window);
    if (ttt_exact_gave_up(exact))
        return;
    *verdict = ttt_verdict_of(score, board);
    if (!with_distance)
        verdict->plies = TTT_NO_DISTANCE;
}

static void judge_moves(ttt_exact *exact, const ttt_board *board, bool with_distance,
                        ttt_solution *solution)
{
    for (ttt_cells left = solution->moves; left;) {
        int cell = ttt_cells_pop(&left);
        ttt_board next = ttt_board_after(board, cell);
        judge(exact, board, &next, -1, with_distance, &solution->by_move[cell]);
    }
}

void ttt_solve(ttt_exact *exact, const ttt_board *board, bool each_move, ttt_solution *solution)
{
    const ttt_verdict unknown = {TTT_VALUE_UNKNOWN, TTT_NO_DISTANCE};
    ttt_cells empty = ttt_board_outcome(board) == TTT_UNFINISHED ? ttt_board_empty_cells(board) : 0;
    solution->position = unknown;
    solution->moves = each_move ? empty : 0;
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++)
        solution->by_move[cell] = unknown;

    /* Values before distances, so that a search that runs out of time has the most to show. */
    judge(exact, board, board, 1, false, &solution->position);
    judge_moves(exact, board, false, solution);
    if (each_move || ttt_cells_count(empty) <= TTT_EXACT_QUICK_CELLS)
        judge(exact, board, board, 1, true, &solution->position);
    judge_moves(exact, board, true, solution);
}

const char *ttt_value_name(ttt_value value)
{
    static const char *const names[] = {"unknown", "loss", "draw", "win"};
    return names[value];
}
