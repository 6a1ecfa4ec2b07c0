/* `ttt tree`, through the real program. tests/arena/test_tree.c checks the values in a tree. */
#include "tests/cli/folder.h"
#include "tests/cli/program.h"

#include <stdlib.h>

TestSuite(tree_command, .init = enter_folder, .fini = remove_folder, .timeout = 120);

#define POSITION "XO./.X./..O"

Test(tree_command, a_search_is_printed_with_its_cuts_and_counts)
{
    run done = TTT("tree", POSITION);
    cr_expect_eq(done.status, 0);
    EXPECT_HAS(done.out, "XO./.X./X.O");
    EXPECT_HAS(done.out, "cut");
    EXPECT_HAS(done.out, " 64 ");
    EXPECT_HAS(done.out, " 238");
}

Test(tree_command, a_bot_that_treats_the_corners_differently_is_not_folded)
{
    write_file("ann.py", "def make_move(board, mark):\n    return sum(board, []).index(' ')\n");
    run bot = TTT("tree", "--player", "ann.py", "--second", "--depth", "2");
    cr_expect_eq(bot.status, 0, "%s", bot.err);
    EXPECT_HAS(bot.out, "XO./.../...");
    EXPECT_HAS(bot.out, "O.X/.../...");
    EXPECT_HAS(bot.out, "O../.../..X");
    EXPECT_HAS(bot.out, "beaten");

    run symmetric = TTT("tree", "--player", "expert", "--second", "--depth", "2");
    EXPECT_HAS(symmetric.out, "X../.O./...");
    EXPECT_LACKS(symmetric.out, "..X/.O./...");
}

Test(tree_command, a_name_stays_text_in_dot_and_svg)
{
#define HOSTILE "<u>\"&是\\N>];=expert"
    cr_assert_eq(TTT("tree", POSITION, "--player", HOSTILE, "-o", "a.dot").status, 0);
    EXPECT_HAS(text_of_file("a.dot"), "digraph");
    EXPECT_LACKS(text_of_file("a.dot"), "<u>");

    run done = TTT("tree", POSITION, "--player", HOSTILE, "-o", "a.svg");
    cr_assert_eq(done.status, 0, "%s", done.err);
    EXPECT_HAS(text_of_file("a.svg"), "&lt;u&gt;&quot;&amp;是\\");
    EXPECT_HAS(text_of_file("a.svg"), "N&gt;];"); /* to Graphviz, \N is the node's name */
    EXPECT_HAS(text_of_file("a.svg"), "</svg>");
}

Test(tree_command, what_cannot_be_drawn_is_refused_with_advice)
{
    expect_refusal(TTT("tree", "--player", "random", "--depth", "9", "-o", "a.svg"), "--depth");
    expect_refusal(TTT("tree", "-o", "a.png"), ".svg or .dot");
    cr_expect_eq(files_here(), 0);
}

Test(tree_command, only_an_svg_needs_graphviz)
{
    write_file("a.svg", "old");
    setenv("PATH", folder_path(), 1);
    run done = TTT("tree", POSITION, "-o", "a.svg");
    cr_expect_eq(done.status, 1);
    EXPECT_HAS(done.err, "install graphviz");
    cr_expect_str_eq(text_of_file("a.svg"), "old");
    cr_expect_eq(TTT("tree", POSITION, "-o", "a.dot").status, 0);
}
