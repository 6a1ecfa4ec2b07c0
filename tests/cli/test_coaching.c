/* Hints, the computer's reasons and the turning point, in games typed into the real program. */
#include "tests/cli/program.h"

TestSuite(coaching, .timeout = 120);

#define ONE_GAME "play", "Ann=human", "Bob=human", "--best-of", "1"
#define FORK "0\n4\n8\n2\n6\n3\n7\n"

Test(coaching, hints_give_each_cells_value_for_the_player_to_move)
{
    const char *text = TYPING("0\n3\n1\n4\n", ONE_GAME, "--hints").out;
    EXPECT_HAS(text, "0: draw | 1: draw | 2: draw");
    EXPECT_HAS(text, "2: win in 1");
    EXPECT_HAS(text, "8: loss in 2");
    EXPECT_HAS(TYPING("0\n3\n1\n4\n", ONE_GAME, "--hints", "--misere").out, "2: loss in 1");
    EXPECT_LACKS(TYPING("0\n", ONE_GAME).out, "draw");
}

Test(coaching, hints_follow_an_undo)
{
    const char *text = TYPING("0\nundo\n", ONE_GAME, "--hints").out;
    cr_expect_eq(occurrences(text, "0: draw | 1: draw | 2: draw"), 2);
}

Test(coaching, hints_on_a_wide_board_are_short_and_explained)
{
    const char *text =
        TYPING("0\n20\n1\n21\n2\n", ONE_GAME, "--hints", "--board", "5", "-k", "4").out;
    EXPECT_HAS(text, "W3");
    EXPECT_HAS(text, "24:L2");
}

Test(coaching, every_strategy_says_why)
{
    const char *const reasons[][2] = {
        {"random", "any empty cell"},
        {"easy", "none of its rules"},
        {"hard", "rule \"center\""},
        {"perfect", "proved that neither side can force a win"},
        {"minimax:depth=2", "2 moves ahead"},
        {"mcts", "1,000 trial games"},
        {"menace", "4 of the 36"},
    };
    for (size_t i = 0; i < sizeof reasons / sizeof *reasons; i++) {
        run done = TTT("play", reasons[i][0], "Ann=human", "--best-of", "1");
        cr_expect_eq(occurrences(done.out, "Why?"), 1);
        EXPECT_HAS(done.out, reasons[i][1]);
    }
}

Test(coaching, minimax_tells_a_win_from_a_promise_of_one)
{
    run done = TYPING("0\n1\n3\n", "play", "Ann=human", "minimax", "--best-of", "1");
    EXPECT_HAS(done.out, "can force is a draw");
    EXPECT_HAS(done.out, "wins at once");
}

Test(coaching, the_losing_move_is_pointed_out)
{
    EXPECT_HAS(TYPING(FORK, ONE_GAME).out,
               "Bob lost the game at move 4, by playing 2. Playing 1, 3, 5 or 7 would have held");
    EXPECT_HAS(TYPING("1\n4\n2\n5\n9\n6\n", ONE_GAME, "--count-from", "1").out,
               "Ann lost the game at move 5, by playing 9. Playing 3 would have won.");
    EXPECT_HAS(TYPING("0\n1\n2\n", ONE_GAME, "--board", "2").out, "No move of Bob's is to blame");
    EXPECT_LACKS(TYPING("0\n1\n2\n4\n3\n5\n7\n6\n8\n", ONE_GAME).out, "lost the game");
}

Test(coaching, on_a_big_board_the_verdict_is_hedged)
{
    const char *text =
        TYPING("0\n56\n1\n58\n2\n60\n3\n62\n4\n", ONE_GAME, "--board", "8", "-k", "5").out;
    EXPECT_HAS(text, "As far as a quick search can see, Bob lost the game at move 8");
    EXPECT_HAS(text, "with 4.");
}

Test(coaching, perfect_says_where_it_is_not)
{
    EXPECT_HAS(TTT("play", "perfect", "--board", "5").err, "too big for perfect play");
    cr_expect_str_empty(TTT("play", "perfect", "--board", "4").err);
}
