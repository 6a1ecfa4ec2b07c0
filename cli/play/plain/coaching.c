/* What a teacher would add to a game: hints, the computer's reasons, and where it was lost. */
#include "cli/play/plain/dialogue.h"

#include "engine/search/exact.h"

void dialogue_show_hint(const sitting *play)
{
    ttt_cells best = ttt_player_candidates(play->adviser, &play->game.board);
    ttt_print(play->out, "%s\n", wording_hint(play, best).text);
}

void dialogue_show_reason(const sitting *play)
{
    int ply = play->game.length - 1;
    ttt_board before = ttt_game_board_at(&play->game, ply);
    char why[TTT_WHY_SIZE];
    if (ttt_player_explain(sitting_player_at(play, ply)->player, &before, play->game.moves[ply],
                           why))
        ttt_print_wrapped(play->out, "Why? Because %s.", why);
}

void dialogue_explain_values(const sitting *play)
{
    ttt_print_wrapped(play->out,
                      "Each empty cell shows what the player to move gets from it with best play, "
                      "and in how many moves, counting both sides'.%s%s",
                      ttt_needs_terse_verdicts(&play->rules) ? " " TTT_TERSE_VERDICT_KEY : "",
                      play->rules.cell_count > TTT_EXACT_QUICK_CELLS
                          ? " On a board this big, a cell shows only what can be proved in a "
                            "moment. Type hint for a good guess."
                          : "");
}

void dialogue_label_values(const sitting *play, ttt_grid *grid)
{
    ttt_solution solution;
    ttt_review_moves(play->solver, &play->game.board, &solution);
    for (ttt_cells left = solution.moves; left;) {
        int cell = ttt_cells_pop(&left);
        ttt_verdict verdict = solution.by_move[cell];
        if (ttt_verdict_at_least(verdict) == TTT_VALUE_LOSS &&
            ttt_verdict_at_most(verdict) == TTT_VALUE_WIN)
            continue;
        bool terse = ttt_needs_terse_verdicts(&play->rules);
        ttt_phrase value = (terse ? ttt_terse_verdict_phrase : ttt_verdict_phrase)(verdict);
        grid->labels[cell] =
            ttt_phrase_of("%s:%s%s", grid->labels[cell].text, terse ? "" : " ", value.text);
        grid->styles[cell] = verdict.value == solution.position.value ? TTT_BOLD : TTT_FAINT;
    }
}

void dialogue_show_turning_point(const sitting *play)
{
    if (!sitting_was_won_on_the_board(play))
        return;
    ttt_turning_point point = ttt_review_game(play->solver, &play->game);
    ttt_print_wrapped(play->out, "%s", wording_turning_point(play, point).text);
}
