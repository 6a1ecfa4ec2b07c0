/* Single moves of MCTS. Its matches are in tests/cli/strength_test.c. */
#include "players/player.h"
#include "tests/support/fixtures.h"

SUITE(mcts);

static void expect_move(ttt_rules rules, const char *position, ttt_cells expected)
{
    ttt_player *player = player_of("mcts", &rules);
    ttt_board board = board_of(&rules, position);
    for (uint64_t seed = 0; seed < 20; seed++) {
        ttt_random random = ttt_random_for_game(seed, 0);
        int cell;
        assert_ok(ttt_player_move(player, &(ttt_turn){&board, &random}, &cell, &last_error));
        cr_expect(ttt_cells_has(expected, cell), "it played %d in %s", cell, position);
    }
    ttt_player_destroy(player);
}

Test(mcts, takes_a_win_from_either_seat)
{
    expect_move(rules_of(3, 3, 3), "XX./OO./...", CELLS(2));
    expect_move(rules_of(3, 3, 3), "XX./OO./..X", CELLS(5));
    expect_move(rules_of(5, 5, 4), "XXX../...../...../...../OOO..", CELLS(3));
}

Test(mcts, blocks)
{
    expect_move(rules_of(3, 3, 3), "XX./.O./...", CELLS(2));
}

Test(mcts, leaves_a_line_open_in_misere)
{
    expect_move(misere_rules_of(3, 3, 3), "XX./OO./...", CELLS(5, 6, 7, 8));
}
