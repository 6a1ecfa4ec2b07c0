/* What `match` and `tournament` both do: from the command line to the results. */
#ifndef TTT_CLI_CONTEST_H
#define TTT_CLI_CONTEST_H

#include "arena/contest/plan.h"
#include "cli/settings.h"

typedef struct contest {
    ttt_plan plan;
    ttt_sprt sprt; /* if the settings ask for one */
    ttt_results results;
} contest;

typedef ttt_status contest_printer(const settings *given, const contest *played, ttt_output *out,
                                   ttt_error *error);

/* Plays the games and calls `report`, after Ctrl-C too. */
ttt_status contest_run(const settings *given, int most_players, contest_printer *report,
                       ttt_output *out, ttt_error *error);

#endif
