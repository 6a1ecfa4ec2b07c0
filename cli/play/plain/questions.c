#include "cli/play/plain/dialogue.h"

#include "cli/terminal.h"
#include "engine/words.h"

#include <unistd.h>

typedef enum answer { ANSWERED, TOO_LONG, LEFT } answer;

/* Reads the answer to the prompt just printed. "quit" and the end of input work at any prompt. */
static answer read_answer(const sitting *table, char line[LINE_SIZE])
{
    ttt_output_flush(table->out);
    if (table->out->write_errno != 0)
        return LEFT;
    line_status status = terminal_read_line(line);
    if (status == LINE_END_OF_INPUT || !isatty(STDIN_FILENO))
        ttt_print(table->out, "\n"); /* no terminal has echoed the Enter key */
    if (status == LINE_TOO_LONG) {
        ttt_print(table->out, "That line is too long: the limit is %d bytes.\n", LINE_SIZE - 1);
        return TOO_LONG;
    }
    bool quits = ttt_same_word(line, "quit") || ttt_same_word(line, "exit");
    return status == LINE_END_OF_INPUT || quits ? LEFT : ANSWERED;
}

static bool ask_name(sitting *table, int side)
{
    char line[LINE_SIZE];
    for (;;) {
        ttt_print(table->out, "Player %d (%s), what is your name? ", side + 1,
                  table->given->look.marks[side]);
        answer got = read_answer(table, line);
        if (got == LEFT)
            return false;
        if (got == TOO_LONG)
            continue;
        if (sitting_name_player(table, side, line))
            return true;
        ttt_print(table->out, "%s\n", wording_name_taken(table, side).text);
    }
}

static bool ask_best_of(sitting *table)
{
    char line[LINE_SIZE];
    for (;;) {
        ttt_print(table->out, "Best of how many games? [1] ");
        answer got = read_answer(table, line);
        /* Two computers need nobody at the keyboard. */
        if (got == LEFT && (*line || !table->series.computers_only))
            return false;
        if (got == TOO_LONG)
            continue;
        ttt_error error;
        if (sitting_set_best_of(table, line, &error) == TTT_OK)
            return true;
        ttt_print(table->out, "%s.\n", error.message);
    }
}

bool dialogue_greet(sitting *table)
{
    ttt_print_styled(table->out, TTT_BOLD, "Tic-tac-toe: %s\n",
                     ttt_rules_phrase(&table->rules).text);
    for (int side = 0; side < 2; side++)
        if (!*table->sides[side].name && !ask_name(table, side))
            return false;
    return table->series.best_of > 0 || ask_best_of(table);
}

bool dialogue_ask_again(sitting *table)
{
    char line[LINE_SIZE];
    for (;;) {
        ttt_print(table->out, "Play again? (y/n) ");
        if (read_answer(table, line) == LEFT || ttt_same_word(line, "n") ||
            ttt_same_word(line, "no"))
            return false;
        if (ttt_same_word(line, "y") || ttt_same_word(line, "yes"))
            return true;
        ttt_print(table->out, "Type y for yes or n for no.\n");
    }
}

static void explain_bad_move(const sitting *table, const char *line, ttt_error *error)
{
    static const char *const words[] = {"help", "hint", "undo", "quit"};
    ttt_guess guess = {.typed = line};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        ttt_guess_offer(&guess, words[i]);
    ttt_guess_suggest(&guess, "", error);
    ttt_print_wrapped(table->out, "%s", error->message);
}

ttt_status dialogue_ask_move(sitting *table, int *cell, ttt_error *error)
{
    const ttt_board *board = &table->game.board;
    const ttt_look *look = &table->given->look;
    int side = sitting_side_at(table, table->game.length);
    char line[LINE_SIZE];
    for (;;) {
        ttt_print(table->out, "%s (%s), your move: ", table->sides[side].name, look->marks[side]);
        answer got = read_answer(table, line);
        if (got == LEFT || ttt_same_word(line, "q"))
            return TTT_FAIL(error, TTT_INTERRUPTED, "the player left");
        if (got == TOO_LONG)
            continue;

        if (ttt_same_word(line, "help") || ttt_same_word(line, "?"))
            dialogue_show_help(table);
        else if (ttt_same_word(line, "hint"))
            dialogue_show_hint(table);
        else if (ttt_same_word(line, "undo") && sitting_last_human_ply(table) >= 0)
            return TTT_TAKE_BACK;
        else if (ttt_same_word(line, "undo"))
            ttt_print(table->out, "There is nothing to undo yet.\n");
        else if (ttt_move_parse(line, board, look->count_from, cell, error) == TTT_OK)
            return TTT_OK;
        else
            explain_bad_move(table, line, error);
    }
}
