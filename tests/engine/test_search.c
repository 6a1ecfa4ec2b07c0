#include "engine/search/minimax.h"
#include "engine/solver/solve.h"
#include "tests/support/fixtures.h"

SUITE(search);

static ttt_best_moves textbook_moves(const ttt_board *board, int depth, bool prune, uint64_t *nodes)
{
    ttt_search search = {.prune = prune, .node_limit = UINT64_MAX};
    ttt_best_moves best = ttt_minimax_moves(&search, board, depth, 0);
    *nodes += search.nodes;
    return best;
}

static void assert_same_moves(ttt_best_moves a, ttt_best_moves b)
{
    cr_assert_eq(a.score, b.score);
    cr_assert_eq(a.cells, b.cells);
}

Test(search, pruned_unpruned_and_exact_agree_on_every_3x3_position)
{
    const ttt_rules variants[] = {rules_of(3, 3, 3), misere_rules_of(3, 3, 3)};
    for (size_t v = 0; v < COUNT(variants); v++) {
        ttt_position_set all = all_positions(&variants[v]);
        ttt_exact *exact = ttt_exact_create(&variants[v]);
        uint64_t pruned = 0, unpruned = 0;
        for (size_t i = 0; i < all.count; i++) {
            ttt_board board = ttt_position_set_board(&all, i);
            if (ttt_board_outcome(&board) != TTT_UNFINISHED)
                continue;
            ttt_best_moves truth = textbook_moves(&board, 9, false, &unpruned);
            assert_same_moves(textbook_moves(&board, 9, true, &pruned), truth);
            assert_same_moves(ttt_exact_moves(exact, &board), truth);
            if (i == 0)
                cr_assert_eq(unpruned, 549946, "the whole tree of the empty board");
        }
        cr_assert_lt(pruned, unpruned / 2);
        ttt_exact_destroy(exact);
        ttt_position_set_clear(&all);
    }
}

Test(search, pruning_changes_nothing_at_a_fixed_depth)
{
    const ttt_rules variants[] = {rules_of(4, 4, 3), misere_rules_of(4, 5, 3), rules_of(5, 5, 4)};
    ttt_random random = ttt_random_for_game(3, 0);
    uint64_t nodes = 0;
    for (int i = 0; i < 90; i++) {
        ttt_board board = random_unfinished_board(&variants[i % 3], i % 14, &random);
        assert_same_moves(textbook_moves(&board, 3, true, &nodes),
                          textbook_moves(&board, 3, false, &nodes));
    }
}

Test(search, the_exact_solver_agrees_with_minimax_on_bigger_boards)
{
    const ttt_rules variants[] = {rules_of(3, 4, 3), misere_rules_of(3, 4, 3), rules_of(4, 4, 4),
                                  misere_rules_of(4, 4, 3), rules_of(2, 7, 3)};
    ttt_random random = ttt_random_for_game(4, 0);
    uint64_t nodes = 0;
    for (size_t v = 0; v < COUNT(variants); v++) {
        const ttt_rules *rules = &variants[v];
        ttt_exact *exact = ttt_exact_create(rules);
        for (int compared = 0; compared < 40;) {
            ttt_board board = random_unfinished_board(rules, rules->cell_count - 9, &random);
            if (ttt_board_plies(&board) < rules->cell_count - 9)
                continue;
            assert_same_moves(ttt_exact_moves(exact, &board),
                              textbook_moves(&board, 9, true, &nodes));
            compared++;
        }
        ttt_exact_destroy(exact);
    }
}

Test(search, deepening_keeps_to_its_budget_and_to_a_finished_depth)
{
    ttt_rules rules = rules_of(8, 8, 5);
    ttt_board board = ttt_board_start(&rules);
    ttt_search search = {.prune = true, .node_limit = 20000};
    int depth = 64;
    ttt_best_moves best = ttt_minimax_deepen(&search, &board, &depth);
    cr_assert_leq(search.nodes, search.node_limit + TTT_MAX_CELLS);
    cr_assert(depth >= 2 && depth < 64);
    assert_same_moves(best, textbook_moves(&board, depth, true, &search.nodes));
}

static ttt_solution solution_of(const ttt_board *board, bool each_move)
{
    ttt_exact *exact = ttt_exact_create(board->rules);
    ttt_solution solution;
    ttt_solve(exact, board, each_move, &solution);
    ttt_exact_destroy(exact);
    return solution;
}

static ttt_solution solution_of_empty(ttt_rules rules)
{
    ttt_board board = ttt_board_start(&rules);
    return solution_of(&board, true);
}

Test(search, values_of_empty_boards)
{
    cr_assert_eq(solution_of_empty(rules_of(3, 3, 3)).position.value, TTT_VALUE_DRAW);
    cr_assert_eq(solution_of_empty(rules_of(4, 4, 3)).position.value, TTT_VALUE_WIN);
    cr_assert_eq(solution_of_empty(rules_of(4, 4, 4)).position.value, TTT_VALUE_DRAW);
    ttt_verdict three_by_four = solution_of_empty(rules_of(3, 4, 3)).position;
    cr_assert(three_by_four.value == TTT_VALUE_WIN && three_by_four.plies == 7);

    ttt_solution misere = solution_of_empty(misere_rules_of(3, 3, 3));
    for (int cell = 0; cell < 9; cell++)
        cr_assert_eq(misere.by_move[cell].value, cell == 4 ? TTT_VALUE_DRAW : TTT_VALUE_LOSS);
}

Test(search, a_distance_counts_the_move_itself)
{
    ttt_rules rules = rules_of(3, 3, 3);
    ttt_board board = board_of(&rules, "XX./OO./...");
    ttt_solution solution = solution_of(&board, true);
    cr_assert(solution.by_move[2].value == TTT_VALUE_WIN && solution.by_move[2].plies == 1);
    cr_assert(solution.by_move[8].value == TTT_VALUE_LOSS && solution.by_move[8].plies == 2);

    board = ttt_board_after(&board, 2);
    solution = solution_of(&board, true);
    cr_assert(solution.position.value == TTT_VALUE_LOSS && solution.position.plies == 0);
    cr_assert_eq(solution.moves, 0);
}

static bool never(void *context, uint64_t nodes)
{
    return false;
}

Test(search, a_stopped_solver_says_unknown_and_can_go_on)
{
    ttt_rules rules = rules_of(4, 4, 4);
    ttt_board board = ttt_board_start(&rules);
    ttt_exact *exact = ttt_exact_create(&rules);
    ttt_solution solution;
    ttt_exact_watch(exact, never, NULL);
    ttt_solve(exact, &board, true, &solution);
    cr_assert_eq(solution.position.value, TTT_VALUE_UNKNOWN);
    ttt_exact_watch(exact, NULL, NULL);
    ttt_solve(exact, &board, true, &solution);
    cr_assert_eq(solution.position.value, TTT_VALUE_DRAW);
    ttt_exact_destroy(exact);
}

Test(search, midgames_of_up_to_20_cells)
{
    FILE *table = open_table("midgames.tsv");
    char k[2], variant[16], text[TTT_POSITION_SIZE], value[16];
    int solved = 0;
    while (fscanf(table, "%1s %15s %127s %15s", k, variant, text, value) == 4) {
        ttt_position position;
        assert_ok(ttt_position_parse(text, &position, &last_error));
        if (position.rows * position.columns > 20)
            continue;
        ttt_rules rules = (strcmp(variant, "misere") == 0 ? misere_rules_of : rules_of)(
            position.rows, position.columns, k[0] - '0');
        ttt_board board = board_of(&rules, text);
        cr_assert_str_eq(ttt_value_name(solution_of(&board, false).position.value), value, "%s",
                         text);
        solved++;
    }
    fclose(table);
    cr_assert_eq(solved, 56);
}
