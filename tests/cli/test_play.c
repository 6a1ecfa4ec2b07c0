/* Whole games, typed into the real program. */
#include "tests/cli/program.h"

#include <stdlib.h>

TestSuite(play, .timeout = 60);

#define ANN_AND_BOB "play", "Ann=human", "Bob=human"
#define ONE_GAME ANN_AND_BOB, "--best-of", "1"
#define STARTER_WINS "0\n3\n1\n4\n2\n"
#define SECOND_WINS "0\n3\n1\n4\n8\n5\n"
#define TIE "0\n1\n2\n4\n3\n5\n7\n6\n8\n"

Test(play, asks_for_names_and_the_first_is_x)
{
    run done = TYPING("Ann\nBob\n\n" STARTER_WINS "n\n", "play");
    cr_expect_eq(done.status, 0);
    cr_expect_eq(occurrences(done.out, "what is your name?"), 2);
    EXPECT_HAS(done.out, "Best of how many games? [1]");
    EXPECT_HAS(done.out, "Ann is X, and Bob is O.");
    EXPECT_HAS(done.out, "Ann wins!\nScore: Ann 1, Bob 0, ties 0\nPlay again?");
}

Test(play, asks_nothing_that_the_command_line_gave)
{
    run done = TYPING(STARTER_WINS, ONE_GAME);
    EXPECT_LACKS(done.out, "name?");
    EXPECT_LACKS(done.out, "how many");
    EXPECT_HAS(done.out, "Ann wins!");
}

Test(play, asks_again_after_a_bad_name_or_length)
{
    run done = TYPING("Zoë\nZoë\nBob\033[2J\nthree\n0\n3\n", "play");
    EXPECT_HAS(done.out, "The other player is called Zoë");
    cr_expect_eq(occurrences(done.out, "must be a whole number"), 2);
    EXPECT_HAS(done.out, "Best of 3");
    EXPECT_LACKS(done.out, "\033");
}

Test(play, prints_the_board_after_every_move)
{
    run done = TYPING(STARTER_WINS, ONE_GAME);
    EXPECT_HAS(done.out, "  0 | 1 | 2\n ---+---+---\n  3 | 4 | 5\n ---+---+---\n  6 | 7 | 8\n");
    EXPECT_HAS(done.out, "  X | X | X\n ---+---+---\n  O | O | 5\n");
    cr_expect_eq(occurrences(done.out, "6 | 7 | 8"), 6);
}

Test(play, takes_a_row_and_a_column)
{
    EXPECT_HAS(TYPING("1 2\r\n0,0\r\n(2, 1)\r\n", ONE_GAME).out,
               "  O | 1 | 2\n ---+---+---\n  3 | 4 | X\n ---+---+---\n  6 | X | 8\n");
}

Test(play, counts_from_one)
{
    run done = TYPING("0\n9\n1 1\n9\n", ONE_GAME, "--count-from", "1");
    EXPECT_HAS(done.out, "the cells go from 1 to 9");
    EXPECT_HAS(done.out, "  O | 2 | 3\n ---+---+---\n  4 | 5 | 6\n ---+---+---\n  7 | 8 | X\n");
    EXPECT_HAS(done.out, "Cell 9 is already taken");
}

Test(play, bad_input_gets_a_reason_and_the_same_player)
{
    enum { MEGABYTE = 1 << 20 };
    char *input = calloc(1, MEGABYTE + 64);
    int length = snprintf(input, 64, "4\n4\n9\n-1\nabc\n\n");
    memset(input + length, '1', MEGABYTE);
    run done = TYPING(input, ONE_GAME);
    free(input);
    EXPECT_HAS(done.out, "Cell 4 is already taken");
    cr_expect_eq(occurrences(done.out, "off the board"), 2);
    cr_expect_eq(occurrences(done.out, "not a move"), 2);
    EXPECT_HAS(done.out, "too long");
    cr_expect_eq(occurrences(done.out, "Bob (O), your move"), 7);
    cr_expect_eq(occurrences(done.out, "Ann (X), your move"), 1);
}

Test(play, help_hint_undo_and_quit)
{
    run done = TYPING("undo\nhelp\n0\n3\n1\nhint\nundo\nQUIT\n2\n", ONE_GAME);
    cr_expect_eq(done.status, 0);
    EXPECT_HAS(done.out, "nothing to undo");
    EXPECT_HAS(done.out, "Whoever gets 3 in a row");
    EXPECT_HAS(done.out, "Hint: try 2.");
    EXPECT_HAS(done.out, "Back to before Ann's last move.\n\n  X | 1 | 2\n ---+---+---\n  O | 4");
    EXPECT_HAS(done.out, "your move: \nThanks for playing!");
}

Test(play, undo_takes_back_the_computers_reply_too)
{
    run done = TYPING("Ann\n\n0\nundo\n", "play", "minimax");
    EXPECT_HAS(done.out, "Ann is X, and Computer 1 (minimax) is O.");
    EXPECT_HAS(done.out, "Computer 1 (minimax) plays 4.");
    EXPECT_HAS(done.out, "last move.\n\n  0 | 1 | 2\n ---+---+---\n  3 | 4 | 5\n");
}

Test(play, a_full_board_is_a_tie_unless_the_last_move_wins)
{
    EXPECT_HAS(TYPING(TIE, ONE_GAME).out, "Tie game!\nScore: Ann 0, Bob 0, ties 1\nPlay again?");
    EXPECT_HAS(TYPING("0\n1\n3\n2\n5\n4\n7\n8\n6\n", ONE_GAME).out, "Ann wins!");
}

Test(play, the_starter_swaps_and_marks_stay)
{
    run done = TYPING(STARTER_WINS "maybe\ny\n" STARTER_WINS "n\n", ONE_GAME);
    EXPECT_HAS(done.out, "Type y for yes");
    EXPECT_HAS(done.out, "Game 2: Bob starts.");
    EXPECT_HAS(done.out, "  O | O | O\n");
    EXPECT_HAS(done.out, "Bob wins!\nScore: Ann 1, Bob 1, ties 0");
}

Test(play, a_series_stops_at_the_majority_and_ties_do_not_count)
{
    run done = TYPING(STARTER_WINS TIE TIE SECOND_WINS, ANN_AND_BOB, "--best-of", "3");
    EXPECT_HAS(done.out, "Score: Ann 2, Bob 0, ties 2\nAnn wins the series");
    EXPECT_LACKS(done.out, "Game 5");
    cr_expect_eq(occurrences(done.out, "Play again?"), 1);
}

Test(play, endless_ties_between_computers_draw_the_series)
{
    run done = TTT("play", "minimax", "expert", "--best-of", "3");
    cr_expect_eq(done.status, 0);
    EXPECT_HAS(done.out, "Computer 1 (minimax) is X, and Computer 2 (expert) is O.");
    EXPECT_HAS(done.out, "the series is drawn");
}

Test(play, the_end_of_input_ends_cleanly_at_every_prompt)
{
    const char whole[] = "Ann\nBob\n1\n" STARTER_WINS "y\n";
    for (int length = 0; length < (int)sizeof whole; length++) {
        char input[sizeof whole];
        snprintf(input, sizeof input, "%.*s", length, whole);
        run done = TYPING(input, "play");
        cr_expect_eq(done.status, 0);
        EXPECT_HAS(done.out, "Thanks for playing!");
    }
}

Test(play, wide_marks_stay_aligned)
{
    EXPECT_HAS(TYPING("0\n1\n", ONE_GAME, "--marks", "B,M").out, "  B | M | 2\n ---+");
    EXPECT_HAS(TYPING("0\n1\n", ONE_GAME, "--marks", "是,否").out, "  是 | 否 |  2\n ----+");
    EXPECT_HAS(TYPING("0\n1\n", ONE_GAME, "--marks", "❤️,👍🏽").out,
               "  ❤️ | 👍🏽 |  2\n ----+");
    EXPECT_HAS(TYPING("0\n1\n", ONE_GAME, "--marks", "x,😭").out, "   x | 😭 |  2\n ----+");
    expect_refusal(TTT("play", "--marks", "X,X"), "tell them apart");
    expect_refusal(TTT("play", "--marks", "AB,C"), "two visible characters");
}

Test(play, a_line_loses_in_misere)
{
    EXPECT_HAS(TYPING(STARTER_WINS, ONE_GAME, "--misere").out, "Bob wins!");
}
