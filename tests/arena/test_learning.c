/* MENACE, and the curve that follows a learner. */
#include "arena/referee.h"
#include "arena/results/curve.h"
#include "tests/support/fixtures.h"

SUITE(learning);

static int losses_as_first(ttt_player *players[2], const ttt_rules *rules, int from, int games)
{
    int losses = 0;
    for (int number = from; number < from + games; number++) {
        ttt_random random = ttt_random_for_game(1, (uint64_t)number);
        ttt_game game;
        ttt_game_start(&game, rules);
        assert_ok(ttt_referee_play(&game, players, &random, &unwatched, &last_error));
        losses += game.outcome == TTT_SECOND_WINS;
    }
    return losses;
}

Test(learning, menace_learns_to_hold_the_expert_to_a_draw)
{
    ttt_rules rules = rules_of(3, 3, 3);
    ttt_player *players[2] = {player_of("menace", &rules), player_of("expert", &rules)};
    cr_expect_gt(losses_as_first(players, &rules, 0, 50), 20);
    losses_as_first(players, &rules, 50, 2000);
    cr_expect_lt(losses_as_first(players, &rules, 2050, 50), 5);
    ttt_player_destroy(players[0]);
    ttt_player_destroy(players[1]);
}

Test(learning, a_curve_starts_with_two_rounds_a_stretch)
{
    ttt_curve curve = {0};
    for (uint64_t round = 0; round < 64; round++)
        ttt_curve_add(&curve, round, (ttt_score){.wins = round});
    cr_expect_eq(curve.doublings, 0);
    assert_score(curve.stretches[0], 0 + 1, 0, 0);
    assert_score(curve.stretches[31], 62 + 63, 0, 0);
}

Test(learning, a_long_curve_keeps_every_round_in_any_order)
{
    ttt_curve curves[2] = {0};
    for (uint64_t round = 0; round < 1000; round++) {
        ttt_curve_add(&curves[0], round, (ttt_score){.wins = 1});
        ttt_curve_add(&curves[1], 999 - round, (ttt_score){.wins = 1});
    }
    for (int c = 0; c < 2; c++) {
        cr_expect_eq(curves[c].doublings, 4);
        for (int i = 0; i < TTT_CURVE_STRETCHES; i++)
            assert_score(curves[c].stretches[i], i < 31 ? 32 : 1000 - 31 * 32, 0, 0);
    }
}
