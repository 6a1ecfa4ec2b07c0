/* What the files of a match's report share. All is seen from the side of the player named first. */
#ifndef TTT_REPORTS_MATCH_MATCH_H
#define TTT_REPORTS_MATCH_MATCH_H

#include "arena/contest/plan.h"
#include "arena/statistics/sprt.h"
#include "reports/text/output.h"

/* The wins, draws and losses in one seat. */
typedef struct ttt_seat_figures {
    uint64_t games;
    uint64_t counts[3];
    ttt_interval intervals[3];
    double exact[3]; /* NAN where the odds are not known */
} ttt_seat_figures;

extern const char *const ttt_result_names[3];

typedef struct ttt_game_lengths {
    int shortest, longest;
    double mean;
} ttt_game_lengths;

/* In figures.c. */
ttt_seat_figures ttt_match_seat_figures(const ttt_results *results, ttt_seat seat);
ttt_game_lengths ttt_match_lengths(const ttt_results *results);

/* Intervals assume that games are independent, and a learner's are not. */
bool ttt_match_has_learner(const ttt_results *results);

/* In data.c. `sprt` may be NULL. */
void ttt_match_print_json(ttt_output *out, const ttt_plan *plan, const ttt_results *results,
                          const ttt_sprt *sprt);
void ttt_match_print_csv(ttt_output *out, const ttt_plan *plan, const ttt_results *results);

#endif
