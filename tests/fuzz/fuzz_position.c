/* Board sizes and positions. */
#include "engine/notation.h"
#include "tests/fuzz/harness.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static ttt_error error;

static void check_size(const char *text)
{
    int rows, columns;
    ttt_rules rules;
    if (!is_accepted(ttt_size_parse(text, &rows, &columns, &error), &error) ||
        !is_accepted(ttt_rules_init(&rules, rows, columns, TTT_DEFAULT_K, false, &error), &error))
        return;
    char *rest;
    REQUIRE(rows == strtol(text, &rest, 10));
    REQUIRE(columns == (*rest ? strtol(rest + strcspn(rest, "0123456789"), NULL, 10) : rows));
    REQUIRE(rows * columns <= TTT_MAX_CELLS && ttt_cells_count(rules.all) == rows * columns);
}

static void check_written_back(const ttt_position *position, const char *text)
{
    char written[TTT_POSITION_SIZE];
    ttt_position_format(position, written);
    REQUIRE(strlen(written) == strlen(text));
    for (size_t i = 0; text[i]; i++)
        REQUIRE(written[i] == (strchr("_-", text[i]) ? '.' : toupper(text[i])));
}

/* Takes the moves back one by one. No board before the last may have a line. */
static bool a_game_reaches(const ttt_rules *rules, ttt_cells mine, ttt_cells theirs)
{
    if (!theirs)
        return !mine;
    for (ttt_cells left = theirs; left;) {
        ttt_cells before = theirs & ~ttt_cell(ttt_cells_pop(&left));
        if (!ttt_has_line(rules, before) && !ttt_has_line(rules, mine))
            return a_game_reaches(rules, before, mine);
    }
    return false;
}

static void check_board(const ttt_position *position, ttt_mark mover, int k)
{
    ttt_rules rules;
    ttt_board board;
    if (!is_accepted(ttt_rules_init(&rules, position->rows, position->columns, k, false, &error),
                     &error))
        return;
    ttt_cells mine = position->marks[mover], theirs = position->marks[ttt_other_mark(mover)];
    bool accepted =
        is_accepted(ttt_position_to_board(position, mover, &rules, &board, &error), &error);
    REQUIRE(accepted == a_game_reaches(&rules, mine, theirs));
    REQUIRE(!accepted || (board.mine == mine && board.theirs == theirs));
    REQUIRE(!(mine & theirs) && !((mine | theirs) & ~rules.all));
}

void fuzz(char *input, size_t size)
{
    check_size(input);
    ttt_position position;
    if (!is_accepted(ttt_position_parse(input, &position, &error), &error))
        return;
    check_written_back(&position, input);
    for (ttt_mark mover = TTT_X; mover <= TTT_O; mover++) {
        check_board(&position, mover, TTT_DEFAULT_K);
        check_board(&position, mover, 3);
    }
}
