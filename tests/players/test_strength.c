#include "engine/solver/solve.h"
#include "players/tactics.h"
#include "tests/support/fixtures.h"

SUITE(strength);

enum { NEVER = 100 };

/* The length of the shortest game that `seat` can lose, whichever candidates it is dealt. */
static int shortest_defeat(ttt_player *player, ttt_seat seat, const ttt_board *board)
{
    ttt_outcome outcome = ttt_board_outcome(board);
    if (outcome != TTT_UNFINISHED)
        return outcome == ttt_win_for(ttt_other_seat(seat)) ? ttt_board_plies(board) : NEVER;
    int shortest = NEVER;
    ttt_cells moves = ttt_board_mover(board) == seat ? ttt_player_candidates(player, board)
                                                     : ttt_board_empty_cells(board);
    while (moves) {
        ttt_board next = ttt_board_after(board, ttt_cells_pop(&moves));
        int length = shortest_defeat(player, seat, &next);
        shortest = length < shortest ? length : shortest;
    }
    return shortest;
}

static void assert_defeats(const char *name, ttt_rules rules, int as_first, int as_second)
{
    ttt_player *player = player_of(name, &rules);
    ttt_board start = ttt_board_start(&rules);
    cr_assert_eq(shortest_defeat(player, TTT_FIRST, &start), as_first, "%s as first", name);
    cr_assert_eq(shortest_defeat(player, TTT_SECOND, &start), as_second, "%s as second", name);
    ttt_player_destroy(player);
}

Test(strength, minimax_and_expert_never_lose)
{
    assert_defeats("minimax", rules_of(3, 3, 3), NEVER, NEVER);
    assert_defeats("minimax", misere_rules_of(3, 3, 3), NEVER, NEVER);
    assert_defeats("expert", rules_of(3, 3, 3), NEVER, NEVER);
}

Test(strength, shortest_defeats_of_the_simple_strategies)
{
    assert_defeats("random", rules_of(3, 3, 3), 6, 5);
    assert_defeats("block-then-win", rules_of(3, 3, 3), 8, 7);
    assert_defeats("win-then-block", rules_of(3, 3, 3), 8, 7);
}

static int positions_with_a_mistake(const char *name)
{
    ttt_rules rules = rules_of(3, 3, 3);
    ttt_position_set all = all_positions(&rules);
    ttt_player *player = player_of(name, &rules);
    ttt_exact *exact = ttt_exact_create(&rules);
    int unfinished = 0, mistakes = 0;
    for (size_t i = 0; i < all.count; i++) {
        ttt_board board = ttt_position_set_board(&all, i);
        if (ttt_board_outcome(&board) != TTT_UNFINISHED)
            continue;
        ttt_solution solution;
        ttt_solve(exact, &board, true, &solution);
        bool mistaken = false;
        for (ttt_cells left = ttt_player_candidates(player, &board); left;)
            mistaken |= solution.by_move[ttt_cells_pop(&left)].value < solution.position.value;
        mistakes += mistaken;
        unfinished++;
    }
    cr_assert_eq(unfinished, 4520);
    ttt_exact_destroy(exact);
    ttt_player_destroy(player);
    ttt_position_set_clear(&all);
    return mistakes;
}

Test(strength, positions_with_a_mistake)
{
    cr_assert_eq(positions_with_a_mistake("random"), 3191);
    cr_assert_eq(positions_with_a_mistake("block-then-win"), 1167);
    cr_assert_eq(positions_with_a_mistake("win-then-block"), 467);
    cr_assert_eq(positions_with_a_mistake("minimax"), 0);
}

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
