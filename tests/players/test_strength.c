/* What the strategies play in chosen positions. tests/arena/test_audit.c covers all the others. */
#include "players/tactics.h"
#include "tests/support/fixtures.h"

SUITE(strength);

static ttt_cells candidates_of(const char *name, ttt_rules rules, const char *position)
{
    ttt_player *player = player_of(name, &rules);
    ttt_board board = board_of(&rules, position);
    ttt_cells cells = ttt_player_candidates(player, &board);
    ttt_player_destroy(player);
    return cells;
}

Test(strength, minimax_avoids_the_well_known_traps)
{
    const char *const names[] = {"minimax", "minimax:prune=off", "minimax:nodes=1M"};
    ttt_rules rules = rules_of(3, 3, 3);
    for (size_t i = 0; i < COUNT(names); i++) {
        cr_assert_eq(candidates_of(names[i], rules, "XXO/OX./O.."), CELLS(7, 8));
        cr_assert_eq(candidates_of(names[i], rules, "X../.O./..X"), CELLS(1, 3, 5, 7));
        cr_assert_eq(candidates_of(names[i], rules, ".../.OX/.X."), CELLS(2, 6, 8));
    }
}

Test(strength, minimax_wins_and_blocks_on_a_big_board)
{
    ttt_rules rules = rules_of(6, 6, 4);
    cr_assert_eq(candidates_of("minimax", rules, "XXX.../....../....../....../....../OOO..."),
                 CELLS(3));
    cr_assert_eq(candidates_of("minimax", rules, "XXX.../....../..OO../....../....../......"),
                 CELLS(3));
}

Test(strength, each_rule_gives_the_cells_that_it_names)
{
    ttt_rules rules = rules_of(3, 3, 3);
    cr_assert_eq(candidates_of("win-then-block", rules, "XX./OO./..."), CELLS(2));
    cr_assert_eq(candidates_of("block-then-win", rules, "XX./OO./..."), CELLS(5));
    cr_assert_eq(candidates_of("rules:fork", rules, "XO./.X./..O"), CELLS(3, 6));
    cr_assert_eq(candidates_of("rules:block-fork", rules, "X../.O./..X"), CELLS(1, 3, 5, 7));
    cr_assert_eq(candidates_of("rules:opposite-corner", rules, "..X/.../..."), CELLS(6));
    cr_assert_eq(candidates_of("rules:center,corner", rules, ".../.X./..."), CELLS(0, 2, 6, 8));
    cr_assert_eq(candidates_of("rules:side", rules, ".X./.../..."), CELLS(3, 5, 7));
    cr_assert_eq(candidates_of("rules:center", rules_of(3, 4, 3), "..../..../...."), CELLS(5, 6));
}
