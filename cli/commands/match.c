#include "cli/commands.h"
#include "cli/contest.h"
#include "reports/reports.h"

static ttt_status report(const settings *given, const contest *played, ttt_output *out,
                         ttt_error *error)
{
    ttt_report_match(out, &played->plan, &played->results, given->has_sprt ? &played->sprt : NULL);
    return TTT_OK;
}

static ttt_status run(const settings *given, ttt_output *out, ttt_error *error)
{
    return contest_run(given, 2, report, out, error);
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
