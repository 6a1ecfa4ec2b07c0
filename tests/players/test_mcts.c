/* Single moves of MCTS. Its matches are in tests/cli/test_strength.c. */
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

Test(mcts, focuses_on_a_big_board_but_never_in_misere)
{
    const char *threat = "XXX../...../...../...../OO...";
    ttt_rules rules[] = {rules_of(5, 5, 4), rules_of(5, 5, 4), misere_rules_of(5, 5, 4)};
    const char *names[] = {"mcts:playouts=1", "mcts:playouts=1,focus=off",
                           "mcts:playouts=1,focus=on"};
    for (size_t i = 0; i < COUNT(names); i++) {
        ttt_player *player = player_of(names[i], &rules[i]);
        ttt_board board = board_of(&rules[i], threat);
        ttt_random random = ttt_random_for_game(1, 0);
        ttt_cells played = 0;
        for (int cell, tries = 0; tries < 500; tries++) {
            assert_ok(ttt_player_move(player, &(ttt_turn){&board, &random}, &cell, &last_error));
            played |= ttt_cell(cell);
        }
        cr_assert_eq(played, i == 0 ? CELLS(3) : ttt_board_empty_cells(&board), "%s", names[i]);
        ttt_player_destroy(player);
    }
}
