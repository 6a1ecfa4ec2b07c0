#include "arena/statistics/ratings.h"

#include "arena/statistics/cholesky.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The fit works in natural units, in which a lead of x wins 1 / (1 + e^-x) of the points. */
static const double ELO_PER_UNIT = 173.71779276130073; /* 400 / ln 10 */

typedef struct fit {
    const ttt_results *results;
    ttt_ratings *ratings;
    size_t n;
    int *opponents; /* how many each entrant met */
    double *strength, *step, *curvature;
} fit;

static void merge_groups(ttt_ratings *ratings, int a, int b)
{
    int keep = a < b ? a : b, drop = a < b ? b : a;
    for (int i = 0; keep != drop && i < ratings->count; i++)
        if (ratings->groups[i] >= drop)
            ratings->groups[i] = ratings->groups[i] == drop ? keep : ratings->groups[i] - 1;
    ratings->group_count -= keep != drop;
}

static void find_groups(fit *self)
{
    ttt_ratings *ratings = self->ratings;
    ratings->group_count = ratings->count;
    for (int i = 0; i < ratings->count; i++)
        ratings->groups[i] = i;
    for (int i = 0; i < self->results->pairing_count; i++) {
        const int *entrants = self->results->pairings[i].entrants;
        if (ttt_pairing_games(&self->results->pairings[i]) == 0)
            continue;
        self->opponents[entrants[0]]++;
        self->opponents[entrants[1]]++;
        merge_groups(ratings, ratings->groups[entrants[0]], ratings->groups[entrants[1]]);
    }
}

/* A pairing's part of one virtual game for each entrant. */
static double virtual_share(const fit *self, const ttt_pairing *pairing)
{
    return 0.5 / self->opponents[pairing->entrants[0]] +
           0.5 / self->opponents[pairing->entrants[1]];
}

/* Sets `step` to each entrant's points less those that the model expects, and `curvature` to how
 * fast that changes with the strengths. */
static void measure(fit *self)
{
    size_t n = self->n;
    memset(self->step, 0, n * sizeof *self->step);
    memset(self->curvature, 0, n * n * sizeof *self->curvature);
    for (int i = 0; i < self->results->pairing_count; i++) {
        const ttt_pairing *pairing = &self->results->pairings[i];
        if (ttt_pairing_games(pairing) == 0)
            continue;
        size_t a = (size_t)pairing->entrants[0], b = (size_t)pairing->entrants[1];
        double half_draws = self->ratings->prior * virtual_share(self, pairing) / 2;
        double won = ttt_score_points(ttt_pairing_score(pairing, 0)) + half_draws;
        double lost = ttt_score_points(ttt_pairing_score(pairing, 1)) + half_draws;
        double lead = self->strength[a] - self->strength[b];
        double p_win = 1 / (1 + exp(-lead)), p_loss = 1 / (1 + exp(lead));
        double surplus = won * p_loss - lost * p_win, weight = (won + lost) * p_win * p_loss;
        self->step[a] += surplus;
        self->step[b] -= surplus;
        self->curvature[a * n + a] += weight;
        self->curvature[b * n + b] += weight;
        self->curvature[a * n + b] -= weight;
        self->curvature[b * n + a] -= weight;
    }
    /* Raising a whole group changes no game, so pin each group's mean where it is: at 0. */
    for (size_t a = 0; a < n; a++)
        for (size_t b = 0; b < n; b++)
            self->curvature[a * n + b] += self->ratings->groups[a] == self->ratings->groups[b];
}

/* Newton's method. False if the strengths run off without end, as a perfect score with no prior
 * makes them do. Leaves `curvature` factored. */
static bool climb(fit *self)
{
    enum { MOST_STEPS = 200 };
    const double close_enough = 1e-7, flat = 1e-5;
    memset(self->strength, 0, self->n * sizeof *self->strength);
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        measure(self);
        ttt_cholesky_factor(self->curvature, self->n);
        for (size_t i = 0; self->ratings->prior == 0 && i < self->n; i++)
            if (self->curvature[i * self->n + i] < flat)
                return false;
        ttt_cholesky_solve(self->curvature, self->n, self->step);

        double longest = 0;
        for (size_t i = 0; i < self->n; i++)
            longest = fmax(longest, fabs(self->step[i]));
        for (size_t i = 0; i < self->n; i++)
            self->strength[i] += self->step[i] / fmax(longest, 1); /* long steps overshoot */
        if (longest < close_enough)
            return true;
    }
    return false;
}

/* Draws make points steadier than coin flips, so the spread is taken from the games themselves. A
 * virtual win and loss keep it above 0, and mere repeats count as the few games that they are. */
static double variance_of_points(const fit *self, const ttt_pairing *pairing)
{
    ttt_score score = ttt_pairing_evidence(pairing);
    if (ttt_score_games(score) == 0)
        return 0;
    double extra = virtual_share(self, pairing);
    double games = (double)ttt_score_games(score) + 2 * extra;
    double share = (ttt_score_points(score) + extra) / games;
    double variance = ((double)score.wins + extra) * pow(1 - share, 2) +
                      (double)score.draws * pow(0.5 - share, 2) +
                      ((double)score.losses + extra) * pow(share, 2);
    double played = (double)ttt_pairing_games(pairing);
    double repeats = played / (double)ttt_score_games(score);
    /* Repeats must not magnify the virtual games past what coin flips at the fitted odds give. */
    double lead = self->strength[pairing->entrants[0]] - self->strength[pairing->entrants[1]];
    double coin_flips = repeats * played / (2 + 2 * cosh(lead));
    bool is_one_sided = score.draws == 0 && (score.wins == 0 || score.losses == 0);
    if (is_one_sided)
        return fmax(variance, fmin(variance * repeats * repeats, coin_flips));
    return variance * repeats * repeats;
}

static void run_fit(fit *self)
{
    ttt_ratings *ratings = self->ratings;
    find_groups(self);
    if (!climb(self) && ratings->prior == 0) {
        ratings->prior = TTT_DEFAULT_PRIOR;
        climb(self);
    }
    for (size_t i = 0; i < self->n; i++) {
        ratings->elo[i] = self->strength[i] * ELO_PER_UNIT;
        double *row = &ratings->influence[i * self->n];
        row[i] = ELO_PER_UNIT;
        ttt_cholesky_solve(self->curvature, self->n, row);
    }
    for (int i = 0; i < self->results->pairing_count; i++)
        ratings->variances[i] = variance_of_points(self, &self->results->pairings[i]);
}

ttt_status ttt_ratings_fit(const ttt_results *results, double prior, ttt_ratings *ratings,
                           ttt_error *error)
{
    size_t n = (size_t)results->entrant_count;
    *ratings = (ttt_ratings){
        .count = results->entrant_count,
        .prior = prior,
        .groups = calloc(n, sizeof(int)),
        .elo = calloc(n, sizeof(double)),
        .results = results,
        .influence = calloc(n * n, sizeof(double)),
        .variances = calloc((size_t)results->pairing_count, sizeof(double)),
    };
    fit self = {results,
                ratings,
                n,
                calloc(n, sizeof(int)),
                calloc(n, sizeof(double)),
                calloc(n, sizeof(double)),
                calloc(n * n, sizeof(double))};
    bool allocated = ratings->groups && ratings->elo && ratings->influence && ratings->variances &&
                     self.opponents && self.strength && self.step && self.curvature;
    if (allocated)
        run_fit(&self);
    free(self.opponents);
    free(self.strength);
    free(self.step);
    free(self.curvature);
    return allocated ? TTT_OK : ttt_out_of_memory(error);
}

void ttt_ratings_destroy(ttt_ratings *ratings)
{
    free(ratings->groups);
    free(ratings->elo);
    free(ratings->influence);
    free(ratings->variances);
    *ratings = (ttt_ratings){0};
}

/* How far a point that goes from a pairing's side 1 to its side 0 moves an entrant's rating. */
static double shift(const ttt_ratings *ratings, int entrant, const ttt_pairing *pairing)
{
    const double *row = &ratings->influence[(size_t)entrant * (size_t)ratings->count];
    return row[pairing->entrants[0]] - row[pairing->entrants[1]];
}

/* Luck in each pairing is independent, so the variances that it causes add up. */
double ttt_ratings_gap_margin(const ttt_ratings *ratings, int entrant, int other)
{
    double variance = 0;
    for (int i = 0; i < ratings->results->pairing_count; i++) {
        const ttt_pairing *pairing = &ratings->results->pairings[i];
        double gap = shift(ratings, entrant, pairing);
        if (other != entrant)
            gap -= shift(ratings, other, pairing);
        variance += gap * gap * ratings->variances[i];
    }
    return TTT_Z95 * sqrt(variance);
}

double ttt_ratings_margin(const ttt_ratings *ratings, int entrant)
{
    return ttt_ratings_gap_margin(ratings, entrant, entrant);
}
