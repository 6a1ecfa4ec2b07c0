#include "arena/statistics/elo.h"

#include <math.h>
#include <stdbool.h>

enum { BISECTIONS = 100 };

ttt_interval ttt_share_interval(uint64_t count, uint64_t total)
{
    if (total == 0)
        return (ttt_interval){0, 1};
    double n = (double)total, share = (double)count / n, z2 = TTT_Z95 * TTT_Z95;
    double middle = (n * share + z2 / 2) / (n + z2);
    double margin = TTT_Z95 * sqrt(n * share * (1 - share) + z2 / 4) / (n + z2);
    return (ttt_interval){count == 0 ? 0 : middle - margin, count == total ? 1 : middle + margin};
}

double ttt_share_of_elo(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

double ttt_elo_of_share(double share)
{
    if (share <= 0 || share >= 1)
        return share <= 0 ? -INFINITY : INFINITY;
    return 400 * log10(share / (1 - share));
}

/* The likeliest chances that give `share` are the observed ones, each divided by
 * 1 + tilt * (points - share). Bisection finds the tilt. */
double ttt_score_surprise(ttt_score score, double share)
{
    const double never_seen = 0.001; /* an outcome that has not happened yet still can */
    const double excess[3] = {1 - share, 0.5 - share, -share};
    const double counts[3] = {fmax((double)score.wins, never_seen),
                              fmax((double)score.draws, never_seen),
                              fmax((double)score.losses, never_seen)};
    double low = -1 / (1 - share), high = 1 / share, surprise = 0;
    for (int step = 0; step < BISECTIONS; step++) {
        double tilt = (low + high) / 2, slope = 0, height = 0;
        for (int i = 0; i < 3; i++) {
            slope += counts[i] * excess[i] / (1 + tilt * excess[i]);
            height += counts[i] * log1p(tilt * excess[i]);
        }
        surprise = height > surprise ? height : surprise; /* the tilt that we want is the peak */
        *(slope > 0 ? &low : &high) = tilt;
    }
    return surprise;
}

/* The share, between the observed one and `end`, at which the score becomes 20 times less likely.
 * For a perfect score this is the "rule of three": 3 losses in n games cannot be ruled out. */
static double likelihood_bound(ttt_score score, double observed, double end)
{
    if (observed == end)
        return end;
    double inside = observed, outside = end;
    for (int step = 0; step < BISECTIONS / 2; step++) {
        double share = (inside + outside) / 2;
        *(ttt_score_surprise(score, share) < log(20) ? &inside : &outside) = share;
    }
    return inside;
}

/* The normal approximation needs some games that did not end in the commonest way. */
static bool is_lopsided(ttt_score score)
{
    enum { ENOUGH_OTHER_GAMES = 10 };
    uint64_t most = score.wins > score.losses ? score.wins : score.losses;
    most = score.draws > most ? score.draws : most;
    return ttt_score_games(score) - most < ENOUGH_OTHER_GAMES;
}

/* Takes each decisive game as the toss of a coin whose bias might be anything, and gives the chance
 * that the coin favours wins. One of the two counts must be small. */
static double superiority_by_coin(ttt_score score)
{
    if (score.wins <= score.losses)
        return score.wins == score.losses
                   ? 0.5
                   : 1 - superiority_by_coin((ttt_score){score.losses, 0, score.wins});
    double tosses = (double)(score.wins + score.losses) + 1, term = pow(0.5, tosses), doubt = 0;
    for (uint64_t i = 0; i <= score.losses; i++) {
        doubt += term;
        term *= (tosses - (double)i) / (double)(i + 1);
    }
    return 1 - doubt;
}

ttt_elo ttt_elo_estimate(ttt_score score)
{
    double n = (double)ttt_score_games(score);
    if (n == 0)
        return (ttt_elo){0, {-INFINITY, INFINITY}, 0.5};
    double share = ttt_score_points(score) / n;
    double variance =
        ((double)score.wins * pow(1 - share, 2) + (double)score.draws * pow(0.5 - share, 2) +
         (double)score.losses * pow(share, 2)) /
        n;
    double error = sqrt(variance / n);

    ttt_interval shares = {share - TTT_Z95 * error, share + TTT_Z95 * error};
    if (is_lopsided(score))
        shares =
            (ttt_interval){likelihood_bound(score, share, 0), likelihood_bound(score, share, 1)};
    /* A perfect score would be infinitely many Elo, so it gets one virtual draw. */
    bool perfect = share == 0 || share == 1;
    return (ttt_elo){
        .estimate = ttt_elo_of_share(perfect ? (n * share + 0.5) / (n + 1) : share),
        .interval = {ttt_elo_of_share(shares.low), ttt_elo_of_share(shares.high)},
        .superiority = is_lopsided(score) ? superiority_by_coin(score)
                                          : erfc((0.5 - share) / error / sqrt(2)) / 2,
    };
}
