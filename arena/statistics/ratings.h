/* Ratings fitted to all the games at once: the Bradley-Terry model, with a draw as half a win. */
#ifndef TTT_ARENA_STATISTICS_RATINGS_H
#define TTT_ARENA_STATISTICS_RATINGS_H

#include "arena/results/results.h"

/* Virtual draws for each entrant, spread over its opponents. They keep a perfect score finite. */
#define TTT_DEFAULT_PRIOR 1.0

typedef struct ttt_ratings {
    int count;
    double prior;    /* the one used, which is the default if 0 would give no finite answer */
    int group_count; /* of entrants linked by games; ratings compare only within a group */
    int *groups;
    double *elo; /* the mean of each group is 0 */

    const ttt_results *results;
    double *influence; /* count x count: how far one entrant's extra point moves another's rating */
    double *variances; /* of the points in each pairing */
} ttt_ratings;

/* The results must outlive the ratings. Destroy them whatever the status. */
ttt_status ttt_ratings_fit(const ttt_results *results, double prior, ttt_ratings *ratings,
                           ttt_error *error);
void ttt_ratings_destroy(ttt_ratings *ratings);

/* Half the width of the 95% interval of a rating, and of the gap between two. */
double ttt_ratings_margin(const ttt_ratings *ratings, int entrant);
double ttt_ratings_gap_margin(const ttt_ratings *ratings, int entrant, int other);

#endif
