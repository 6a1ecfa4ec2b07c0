/* match, tournament, odds and count, through the real program. */
#include "tests/cli/program.h"

#include <signal.h>

TestSuite(arena_commands, .timeout = 120);

Test(arena_commands, a_match_counts_each_seat)
{
    json_t *match =
        TTT_JSON("match", "minimax", "random", "--games", "1001", "--seed", "18446744073709551615");
    cr_expect_eq(number_at(match, "games"), 1001);
    cr_expect_str_eq(text_at(match, "seed"), "18446744073709551615");
    cr_expect_eq(number_at(match, "as_first/wins") + number_at(match, "as_first/draws"), 501);
    cr_expect_eq(number_at(match, "as_second/wins") + number_at(match, "as_second/draws"), 500);
    cr_expect_float_eq(number_at(match, "as_second/wins_exact"), 2645.0 / 3402, 1e-12);
    cr_expect_eq(number_at(match, "forfeits/1"), 0);
    cr_expect_gt(number_at(match, "players/0/nodes_per_move"), 100);
}

Test(arena_commands, no_swap_keeps_the_starter)
{
    json_t *match = TTT_JSON("match", "expert", "minimax", "--games", "50", "--no-swap");
    cr_expect_eq(number_at(match, "as_first/draws"), 50);
    cr_expect_eq(number_at(match, "as_second/draws"), 0);
}

Test(arena_commands, one_seed_gives_one_result_for_any_jobs)
{
    const char *boards[] = {"3x3", "6x6"};
    for (int i = 0; i < 2; i++) {
#define WITH_JOBS(jobs)                                                                   \
    TTT("tournament", "random", "block-then-win", "win-then-block", "--board", boards[i], \
        "--games", "777", "--seed", "5", "--format", "csv", "--jobs", jobs)
        run one = WITH_JOBS("1");
        cr_expect_eq(occurrences(one.out, "\n"), 4);
        cr_expect_str_eq(one.out, WITH_JOBS("7").out);
    }
}

Test(arena_commands, lopsided_scores_never_print_nan_or_inf)
{
    const char *outputs[] = {
        TTT("match", "minimax", "minimax").out,
        TTT("match", "minimax", "random", "--board", "3x4", "--no-swap", "--games", "100").out,
        TTT("match", "random", "random", "--games", "1").out,
        TTT("tournament", "minimax", "expert").out,
    };
    for (int i = 0; i < 4; i++) {
        EXPECT_HAS(outputs[i], "Elo");
        EXPECT_LACKS(outputs[i], "nan");
        EXPECT_LACKS(outputs[i], "inf");
        EXPECT_LACKS(outputs[i], "-0 to");
        EXPECT_LACKS(outputs[i], " 0 to 0");
    }
    EXPECT_HAS(outputs[1], "or more");
}

Test(arena_commands, sprt_stops_once_decided)
{
    json_t *match = TTT_JSON("match", "minimax", "random", "--sprt", "0,10", "--seed", "1");
    cr_expect_str_eq(text_at(match, "sprt/accepted"), "elo1");
    cr_expect_lt(number_at(match, "games"), 200);
    EXPECT_HAS(TTT("match", "minimax", "expert", "--sprt", "0,10").out, "0 Elo or less");
    EXPECT_HAS(TTT("match", "minimax", "expert", "--sprt", "0,10", "--games", "8").out,
               "undecided");
}

static json_t *row_of(json_t *standings, const char *name)
{
    for (size_t n = 0; n < json_array_size(standings); n++)
        if (strcmp(text_at(json_array_get(standings, n), "name"), name) == 0)
            return json_array_get(standings, n);
    cr_assert_fail("%s is not in the standings", name);
    return NULL;
}

/* It looks players up by name, since a newly added strategy may finish first or last. */
Test(arena_commands, a_tournament_ranks_the_built_in_strategies)
{
    json_t *rows = json_at(TTT_JSON("tournament", "--seed", "1"), "standings");
    cr_assert_geq(json_array_size(rows), 5);
    cr_expect_eq(number_at(row_of(rows, "minimax"), "losses"), 0);
    const char *best_first[] = {"minimax", "win-then-block", "random"};
    for (int n = 0; n < 2; n++)
        cr_expect_lt(number_at(row_of(rows, best_first[n]), "rank"),
                     number_at(row_of(rows, best_first[n + 1]), "rank"));
    cr_expect_lt(number_at(rows, "0/elo_low"), number_at(rows, "0/elo"));
    EXPECT_HAS(TTT("tournament", "expert", "minimax", "--games", "6").out, "0-6-0");
}

Test(arena_commands, a_gauntlet_pairs_only_the_first_player)
{
    json_t *gauntlet = TTT_JSON("tournament", "minimax", "random", "random", "--gauntlet");
    cr_expect_eq(json_array_size(json_at(gauntlet, "pairings")), 2);
    cr_expect_str_eq(text_at(gauntlet, "pairings/1/opponent"), "random (2)");
}

Test(arena_commands, ctrl_c_prints_what_was_played)
{
    running child = program_start(
        "", NULL, ARGUMENTS("match", "random", "random", "--games", "1e13", "--format", "json"));
    program_let_work(child, 0.5);
    kill(child.pid, SIGINT);
    run done = program_wait(child);
    cr_expect_eq(done.status, 130);
    cr_expect_gt(number_at(parsed(done.out), "games"), 0);
    cr_expect(json_is_true(json_at(parsed(done.out), "interrupted")));
}

Test(arena_commands, odds_are_exact_or_refused)
{
    json_t *pairings = json_at(TTT_JSON("odds", "random", "minimax"), "pairings");
    cr_expect_eq(json_array_size(pairings), 4);
    cr_expect_float_eq(number_at(pairings, "0/first_wins"), 737.0 / 1260, 1e-12);
    cr_expect_eq(number_at(pairings, "3/draw"), 1);
    expect_refusal(TTT("odds", "random", "--board", "8x8"), "ttt match");
    expect_refusal(TTT("odds", "minimax", "--board", "6x6"), "ttt match");
}

Test(arena_commands, count_gives_the_known_figures)
{
    cr_expect_str_eq(TTT("count", "--format", "csv").out,
                     "games,first_wins,draws,second_wins,positions,final,distinct\n"
                     "255168,131184,46080,77904,5478,958,765\n");
    expect_refusal(TTT("count", "--board", "8"), "too big");
}

Test(arena_commands, names_stay_text)
{
    EXPECT_HAS(TTT("odds", "@SUM(1,\"2\")=random", "--format", "csv").out,
               "\"'@SUM(1,\"\"2\"\")\"");
    EXPECT_LACKS(TTT("match", "\033[31m\xff=random", "random").out, "\033");
    cr_expect_str_eq(text_at(TTT_JSON("odds", "是\xff=random"), "pairings/0/first"), "是?");
}
