#include "cli/commands.h"
#include "cli/lineup.h"
#include "cli/progress.h"
#include "reports/reports.h"

#include <limits.h>
#include <stdlib.h>

static ttt_status compute(const lineup *field, int jobs, ttt_output *out, ttt_error *error)
{
    size_t count = (size_t)field->roster.count;
    ttt_odds *table = calloc(count * count, sizeof *table);
    if (!table)
        return ttt_out_of_memory(error);
    progress bar;
    ttt_status status = ttt_odds_compute(&field->rules, &field->roster, jobs,
                                         progress_start(&bar, "pairings"), table, error);
    progress_finish(&bar);
    if (status == TTT_OK || status == TTT_INTERRUPTED)
        ttt_report_odds(out, &field->rules, &field->roster, table);
    free(table);
    return status;
}

static ttt_status run(const settings *given, ttt_output *out, ttt_error *error)
{
    lineup field;
    ttt_status status = lineup_read(&field, given, STATELESS_BUILT_INS, error);
    if (status == TTT_OK)
        status = compute(&field, given->jobs, out, error);
    lineup_destroy(&field);
    return status;
}

const command odds_command = {
    .name = "odds",
    .usage = "[PLAYER...] [OPTIONS]",
    .summary = "Work out the exact chances of every pairing",
    .details = "Each player meets each, itself included, in both seats. Nothing is sampled. It "
               "reaches any board of up to 16 cells; beyond that, use `ttt match`.",
    .examples = "ttt odds\n"
                "ttt odds random block-then-win win-then-block\n"
                "ttt odds random --board 4x4",
    .most_words = INT_MAX,
    .run = run,
};
