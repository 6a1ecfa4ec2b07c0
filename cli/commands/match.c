#include "arena/contest/contest.h"
#include "cli/commands.h"
#include "cli/lineup.h"
#include "cli/progress.h"
#include "reports/reports.h"

static ttt_status play(const settings *given, const ttt_plan *plan, ttt_output *out,
                       ttt_error *error)
{
    ttt_sprt test = given->sprt, *sprt = given->has_sprt ? &test : NULL;
    ttt_results results;
    progress bar;
    ttt_status status =
        ttt_contest_play_until_decided(plan, sprt, progress_start(&bar, "games"), &results, error);
    progress_finish(&bar);
    if (status == TTT_OK || status == TTT_INTERRUPTED)
        ttt_report_match(out, plan, &results, sprt);
    ttt_results_destroy(&results);
    return status;
}

static ttt_status run(const settings *given, ttt_output *out, ttt_error *error)
{
    lineup field;
    ttt_plan plan;
    ttt_status status = lineup_read(&field, given, error);
    if (status == TTT_OK)
        status = lineup_plan(&field, given, &plan, error);
    if (status == TTT_OK)
        status = play(given, &plan, out, error);
    lineup_destroy(&field);
    return status;
}

const command match_command = {
    .name = "match",
    .usage = "PLAYER PLAYER [OPTIONS]",
    .summary = "Play many games between two players, with statistics",
    .details = "They take turns to start, and the figures are those of the player named first. "
               "Ctrl-C prints what has been played so far.",
    .examples = "ttt match minimax random\n"
                "ttt match win-then-block block-then-win --games 100M\n"
                "ttt match expert minimax:depth=2 --board 5x5 -k 4 --sprt 0,10",
    .least_words = 2,
    .most_words = 2,
    .run = run,
};
