#include "arena/contest/contest.h"
#include "cli/commands.h"
#include "cli/lineup.h"
#include "cli/progress.h"
#include "reports/reports.h"

#include <limits.h>

static ttt_status play(const settings *given, const ttt_plan *plan, ttt_output *out,
                       ttt_error *error)
{
    ttt_results results;
    progress bar;
    ttt_status status = ttt_contest_play(plan, progress_start(&bar, "games"), &results, error);
    progress_finish(&bar);
    if (status == TTT_OK || status == TTT_INTERRUPTED) {
        ttt_standings standings;
        if (ttt_standings_compute(&results, given->prior, &standings, error) == TTT_OK)
            ttt_report_standings(out, plan, &results, &standings);
        else
            status = TTT_FAILED;
        ttt_standings_destroy(&standings);
    }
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

const command tournament_command = {
    .name = "tournament",
    .usage = "[PLAYER...] [OPTIONS]",
    .summary = "Let every player meet every other, and rank them",
    .details = "With no players named, the built-in strategies play. Ctrl-C prints the standings "
               "so far.",
    .examples = "ttt tournament\n"
                "ttt tournament random shallow=minimax:depth=2 rules:win,center --board 4x4\n"
                "ttt tournament --games 1M --format csv",
    .most_words = INT_MAX,
    .run = run,
};
