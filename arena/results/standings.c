#include "arena/results/standings.h"

#include "arena/statistics/ratings.h"

#include <math.h>
#include <stdlib.h>

/* Ratings are rounded to a millionth, so that those equal but for rounding errors become equal. */
static double tidy(double elo)
{
    return round(elo * 1e6) / 1e6 + 0.0; /* adding 0 turns -0 into 0 */
}

static int compare_rows(const void *left, const void *right)
{
    const ttt_standing *a = left, *b = right;
    if (a->group != b->group)
        return a->group - b->group;
    if (a->elo != b->elo)
        return a->elo > b->elo ? -1 : 1;
    return a->entrant - b->entrant;
}

static void add_up_scores(const ttt_results *results, ttt_standings *standings)
{
    for (int i = 0; i < results->pairing_count; i++)
        for (int side = 0; side < 2; side++) {
            const ttt_pairing *pairing = &results->pairings[i];
            int entrant = pairing->entrants[side], opponent = pairing->entrants[1 - side];
            ttt_score score = ttt_pairing_score(pairing, side);
            ttt_standing *row = &standings->rows[entrant];
            row->score = ttt_score_sum(row->score, score);
            row->forfeits += ttt_pairing_forfeits(pairing, side);
            standings->between[entrant * standings->count + opponent] = score;
        }
}

/* A perfect score leaves a rating vague, but it may still show who is the stronger of two. */
static bool has_clearly_beaten(const ttt_results *results, int winner, int loser)
{
    for (int i = 0; i < results->pairing_count; i++) {
        const int *entrants = results->pairings[i].entrants;
        if (entrants[0] == winner && entrants[1] == loser)
            return ttt_elo_estimate(ttt_pairing_evidence(&results->pairings[i])).interval.low > 0;
        if (entrants[0] == loser && entrants[1] == winner)
            return ttt_elo_estimate(ttt_pairing_evidence(&results->pairings[i])).interval.high < 0;
    }
    return false;
}

/* A learner's games depend on one another, whichever side they are counted for. */
static bool has_independent_games(const ttt_results *results, int entrant)
{
    for (int i = 0; i < results->pairing_count; i++) {
        const ttt_pairing *pairing = &results->pairings[i];
        const int *sides = pairing->entrants;
        if ((sides[0] == entrant || sides[1] == entrant) &&
            ttt_score_games(ttt_pairing_score(pairing, 0)) > 0 &&
            !results->entrants[sides[0]].learns && !results->entrants[sides[1]].learns)
            return true;
    }
    return false;
}

static void rank(const ttt_ratings *ratings, ttt_standings *standings)
{
    ttt_standing *rows = standings->rows;
    for (int i = 0; i < standings->count; i++) {
        bool has_interval = has_independent_games(ratings->results, i);
        double margin = has_interval ? ttt_ratings_margin(ratings, i) : INFINITY;
        rows[i].entrant = i;
        rows[i].group = ratings->groups[i];
        rows[i].elo = tidy(ratings->elo[i]);
        rows[i].interval = (ttt_interval){rows[i].elo - margin, rows[i].elo + margin};
    }
    qsort(rows, (size_t)standings->count, sizeof *rows, compare_rows);

    for (int i = 0, group_start = 0; i < standings->count; i++) {
        if (rows[i].group != rows[group_start].group)
            group_start = i;
        rows[i].rank = i - group_start + 1;
        if (i == group_start)
            continue;
        ttt_standing *above = &rows[i - 1];
        if (above->elo == rows[i].elo)
            rows[i].rank = above->rank;
        above->close_to_next =
            isfinite(above->interval.low) && isfinite(rows[i].interval.low) &&
            above->elo - rows[i].elo <
                ttt_ratings_gap_margin(ratings, above->entrant, rows[i].entrant) &&
            !has_clearly_beaten(ratings->results, above->entrant, rows[i].entrant);
    }
}

ttt_status ttt_standings_compute(const ttt_results *results, double prior, ttt_standings *standings,
                                 ttt_error *error)
{
    size_t count = (size_t)results->entrant_count;
    *standings = (ttt_standings){
        .count = results->entrant_count,
        .rows = calloc(count, sizeof *standings->rows),
        .between = calloc(count * count, sizeof *standings->between),
    };
    if (!standings->rows || !standings->between)
        return ttt_out_of_memory(error);

    ttt_ratings ratings;
    ttt_status status = ttt_ratings_fit(results, prior, &ratings, error);
    if (status == TTT_OK) {
        standings->group_count = ratings.group_count;
        standings->prior = ratings.prior;
        add_up_scores(results, standings);
        rank(&ratings, standings);
    }
    ttt_ratings_destroy(&ratings);
    return status;
}

void ttt_standings_destroy(ttt_standings *standings)
{
    free(standings->rows);
    free(standings->between);
    *standings = (ttt_standings){0};
}

ttt_score ttt_standings_between(const ttt_standings *standings, int row, int other_row)
{
    const ttt_standing *rows = standings->rows;
    return standings->between[rows[row].entrant * standings->count + rows[other_row].entrant];
}
