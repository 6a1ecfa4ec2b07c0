#include "tests/support/fixtures.h"

SUITE(random);

/* Draws that share a word are the likeliest to depend on each other. */
Test(random, neighbouring_draws_are_even_and_independent)
{
    enum { BOUND = 7, DRAWS = 20, GAMES = 49000 };
    static int pairs[DRAWS][BOUND * BOUND];
    for (uint64_t game = 0; game < GAMES; game++) {
        ttt_random random = ttt_random_for_game(5, game);
        uint32_t before = ttt_random_below(&random, BOUND);
        for (int draw = 0; draw < DRAWS; draw++) {
            uint32_t now = ttt_random_below(&random, BOUND);
            cr_assert_lt(now, BOUND);
            pairs[draw][before * BOUND + now]++;
            before = now;
        }
    }
    for (int draw = 0; draw < DRAWS; draw++)
        for (int pair = 0; pair < BOUND * BOUND; pair++)
            assert_near(pairs[draw][pair], 1000, 5 * sqrt(1000));
}

Test(random, games_and_seeds_do_not_repeat_each_other)
{
    cr_assert_neq(ttt_seed_for(1, 0), ttt_seed_for(0, 1));
    cr_assert_neq(ttt_seed_for(1, 7), ttt_seed_for(1, 7 + (UINT64_C(1) << 32)));
    cr_assert_neq(ttt_seed_for(1, 7), ttt_seed_for(1 + (UINT64_C(1) << 32), 7));
}
