#include "cli/play/dialogue.h"

#include <inttypes.h>

static const char *name_at(const sitting *table, int ply)
{
    return table->sides[sitting_side_at(table, ply)].name;
}

static int shown_number(const sitting *table, int cell)
{
    return cell + table->given->look.count_from;
}

static void show_board(const sitting *table)
{
    ttt_position position =
        ttt_position_of(&table->game.board, table->series.starter ? TTT_O : TTT_X);
    ttt_grid grid;
    ttt_grid_init(&grid, &position, &table->given->look);
    if (table->given->hints && table->game.outcome == TTT_UNFINISHED &&
        (table->series.computers_only ||
         table->sides[sitting_side_at(table, table->game.length)].is_human))
        dialogue_label_values(table, &grid);
    ttt_print(table->out, "\n");
    ttt_grid_print(&grid, table->out);
    ttt_print(table->out, "\n");
    fflush(table->out->file); /* a computer may think for a while now */
}

void dialogue_show_start(const sitting *table)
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
        ttt_print(table->out, "Best of %d: the first to win %d games takes it.\n", series->best_of,
                  ttt_series_wins_needed(series));
    ttt_print_styled(table->out, TTT_BOLD, "\nGame %d: %s starts.\n", played + 1,
                     name_at(table, 0));
    show_board(table);
}

void dialogue_show_move(const sitting *table)
{
    int ply = table->game.length - 1;
    if (!table->sides[sitting_side_at(table, ply)].is_human) {
        ttt_print(table->out, "%s plays %d.\n", name_at(table, ply),
                  shown_number(table, table->game.moves[ply]));
        dialogue_show_reason(table);
    }
    show_board(table);
}

void dialogue_show_undo(const sitting *table)
{
    ttt_print(table->out, "Back to before %s's last move.\n", name_at(table, table->game.length));
    show_board(table);
}

void dialogue_show_forfeit(const sitting *table, const char *reason)
{
    ttt_print(table->out, "%s forfeits: %s\n", name_at(table, table->game.length), reason);
}

void dialogue_show_result(const sitting *table, int winner)
{
    ttt_output *out = table->out;
    const ttt_series *series = &table->series;
    if (winner != TTT_NOBODY && table->rules.misere && !table->game.forfeited)
        ttt_print(out, "%s completed a line, which loses in misère.\n",
                  table->sides[1 - winner].name);
    if (winner == TTT_NOBODY)
        ttt_print_styled(out, TTT_BOLD, "Tie game!\n");
    else
        ttt_print_styled(out, TTT_BOLD, "%s wins!\n", table->sides[winner].name);
    ttt_print(out, "Score: %s %d, %s %d, ties %d\n", table->sides[0].name, series->wins[0],
              table->sides[1].name, series->wins[1], series->ties);

    if (series->best_of == 1 || !ttt_series_is_over(series))
        return;
    if (ttt_series_winner(series) == TTT_NOBODY)
        ttt_print_styled(out, TTT_BOLD, "After %d ties in a row, the series is drawn.\n",
                         series->ties_in_a_row);
    else
        ttt_print_styled(out, TTT_BOLD, "%s wins the series!\n", table->sides[winner].name);
}

void dialogue_show_help(const sitting *table)
{
    int first = shown_number(table, 0), last_column = shown_number(table, table->rules.columns - 1);
    ttt_print_wrapped(table->out, "Whoever gets %d in a row, across, down or diagonally, %s.",
                      table->rules.k, table->rules.misere ? "loses" : "wins");
    ttt_print(table->out,
              "  %-6d Play the cell with that number\n"
              "  %d %-4d The same cell as a row and a column, both counted from %d\n"
              "  hint   Ask for a good move\n"
              "  undo   Take back the last move that a person made\n"
              "  quit   Stop playing\n",
              last_column, first, last_column, first);
}

void dialogue_show_goodbye(const sitting *table)
{
    bool any_computer = !table->sides[0].is_human || !table->sides[1].is_human;
    if (any_computer && table->games_played > 0)
        ttt_print(table->out, "For the same computer moves again, add --seed %" PRIu64 "\n",
                  table->given->seed);
    ttt_print(table->out, "Thanks for playing!\n");
}
