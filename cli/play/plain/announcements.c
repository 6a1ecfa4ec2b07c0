#include "cli/play/plain/dialogue.h"

#include "arena/referee.h"

static void show_board(const sitting *table)
{
    ttt_position position = ttt_position_of(&table->game.board, table->starter ? TTT_O : TTT_X);
    ttt_grid grid;
    ttt_grid_init(&grid, &position, &table->given->look);
    if (table->given->hints && table->game.outcome == TTT_UNFINISHED &&
        (table->series.computers_only || sitting_mover(table)->is_human))
        dialogue_label_values(table, &grid);
    ttt_print(table->out, "\n");
    ttt_grid_print(&grid, table->out);
    ttt_print(table->out, "\n");
    ttt_output_flush(table->out); /* a computer may think for a while now */
}

static void show_start(sitting *table)
{
    const ttt_series *series = &table->series;
    int played = series->wins[0] + series->wins[1] + series->ties;
    if (table->games_played == 0) {
        ttt_print(table->out, "\n%s is %s, and %s is %s.\n", table->sides[0].name,
                  table->given->look.marks[0], table->sides[1].name, table->given->look.marks[1]);
        if (!series->computers_only)
            ttt_print(table->out, "Type a cell's number to move, or help, hint, undo or quit.\n");
    }
    if (table->games_played == 0 && table->given->hints)
        dialogue_explain_values(table);
    if (played == 0 && series->best_of > 1)
        ttt_print(table->out, "%s\n", wording_series_goal(table).text);
    ttt_print_styled(table->out, TTT_BOLD, "\nGame %d: %s starts.\n", played + 1,
                     sitting_mover(table)->name);
    show_board(table);
}

static ttt_status await_computer(sitting *table, ttt_random *random, ttt_error *error)
{
    return ttt_referee_turn(&table->game, sitting_mover(table)->player, random, error);
}

static void show_move(sitting *table)
{
    int ply = table->game.length - 1;
    const participant *who = sitting_player_at(table, ply);
    if (!who->is_human) {
        ttt_print(table->out, "%s plays %d.\n", who->name,
                  sitting_number_of(table, table->game.moves[ply]));
        dialogue_show_reason(table);
    }
    show_board(table);
}

static void show_undo(sitting *table)
{
    ttt_print(table->out, "%s\n", wording_undo(table).text);
    show_board(table);
}

static void show_forfeit(sitting *table, const char *reason)
{
    ttt_print(table->out, "%s\n", wording_forfeit(table, reason).text);
}

static void show_result(sitting *table, int winner)
{
    sentence misere = wording_misere_loss(table, winner), series = wording_series_result(table);
    dialogue_show_turning_point(table);
    if (*misere.text)
        ttt_print(table->out, "%s\n", misere.text);
    ttt_print_styled(table->out, TTT_BOLD, "%s\n", wording_result(table, winner).text);
    ttt_print(table->out, "%s\n", wording_score(table).text);
    if (*series.text)
        ttt_print_styled(table->out, TTT_BOLD, "%s\n", series.text);
}

void dialogue_show_help(const sitting *table)
{
    int first = sitting_number_of(table, 0);
    int last_column = sitting_number_of(table, table->rules.columns - 1);
    ttt_print_wrapped(table->out, "%s", wording_goal(table).text);
    ttt_print(table->out,
              "  %-6d Play the cell with that number\n"
              "  %d %-4d The same cell as a row and a column, both counted from %d\n"
              "  hint   Ask for a good move\n"
              "  undo   Take back the last move that a person made\n"
              "  quit   Stop playing\n",
              last_column, first, last_column, first);
}

const face plain_face = {
    .greet = dialogue_greet,
    .ask_move = dialogue_ask_move,
    .await_computer = await_computer,
    .show_start = show_start,
    .show_move = show_move,
    .show_undo = show_undo,
    .show_forfeit = show_forfeit,
    .show_result = show_result,
    .ask_again = dialogue_ask_again,
};
