#include "arena/contest/schedule.h"

#include <criterion/criterion.h>

enum { MOST = 12 };

static void expect_each_pairing_once(const ttt_schedule *schedule, int band)
{
    int entrants[MOST * MOST][2], met[MOST * MOST] = {0};
    for (int a = 0; a < (schedule->gauntlet ? 1 : schedule->entrants); a++)
        for (int b = a + 1; b < schedule->entrants; b++) {
            entrants[ttt_schedule_pairing_of(schedule, a, b)][0] = a;
            entrants[ttt_schedule_pairing_of(schedule, a, b)][1] = b;
        }
    int visit = 0;
    do {
        for (int i = visit; i >= 0; i = ttt_schedule_next_in_visit(schedule, band, entrants[i])) {
            cr_assert_eq(++met[i], 1);
            cr_assert_eq(entrants[i][1], entrants[visit][1], "a visit has one guest");
        }
        visit = ttt_schedule_next_visit(schedule, band, entrants[visit]);
    } while (visit != 0);
    for (int i = 0; i < ttt_schedule_pairings(schedule); i++)
        cr_assert_eq(met[i], 1, "%d entrants in bands of %d", schedule->entrants, band);
}

Test(schedule, the_order_of_play_has_every_pairing_once)
{
    for (int entrants = 2; entrants <= MOST; entrants++)
        for (int band = 1; band <= MOST + 1; band++) {
            expect_each_pairing_once(&(ttt_schedule){entrants, .gauntlet = false}, band);
            expect_each_pairing_once(&(ttt_schedule){entrants, .gauntlet = true}, band);
        }
}
