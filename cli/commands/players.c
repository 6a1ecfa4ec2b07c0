#include "cli/commands.h"
#include "reports/reports.h"

static ttt_status run(const settings *given, ttt_output *out, ttt_error *error)
{
    ttt_report_players(out);
    return TTT_OK;
}

const command players_command = {
    .name = "players",
    .usage = "[OPTIONS]",
    .summary = "List the strategies, their options and the rules of thumb",
    .details = "Any of them can stand wherever a command takes a PLAYER.",
    .examples = "ttt players\n"
                "ttt players --format json",
    .run = run,
};
