/* The figures that every form of a match's report gives. */
#include "reports/match/match.h"

#include <math.h>

const char *const ttt_result_names[3] = {"wins", "draws", "losses"};

bool ttt_match_has_learner(const ttt_results *results)
{
    return results->entrants[0].learns || results->entrants[1].learns;
}

ttt_seat_figures ttt_match_seat_figures(const ttt_results *results, ttt_seat seat)
{
    const ttt_pairing *pairing = &results->pairings[0];
    ttt_score score = ttt_pairing_seat_score(pairing, 0, seat);
    const ttt_outcome outcomes[3] = {ttt_win_for(seat), TTT_DRAW,
                                     ttt_win_for(ttt_other_seat(seat))};
    ttt_seat_figures figures = {ttt_score_games(score), {score.wins, score.draws, score.losses}};
    for (int i = 0; i < 3; i++) {
        figures.intervals[i] = ttt_pairing_only_repeats(pairing) && figures.games > 0
                                   ? ttt_share_interval(figures.counts[i] > 0, 1)
                                   : ttt_share_interval(figures.counts[i], figures.games);
        if (ttt_match_has_learner(results))
            figures.intervals[i] = (ttt_interval){NAN, NAN};
        figures.exact[i] = pairing->has_odds ? pairing->odds[seat][outcomes[i]] : NAN;
    }
    return figures;
}

ttt_game_lengths ttt_match_lengths(const ttt_results *results)
{
    ttt_game_lengths lengths = {0};
    bool any = false;
    for (int length = 0; length <= TTT_MAX_CELLS; length++) {
        uint64_t games = results->entrants[0].lengths[length];
        if (games == 0)
            continue;
        if (!any)
            lengths.shortest = length;
        any = true;
        lengths.longest = length;
        lengths.mean += length * (double)games / (double)results->games;
    }
    return lengths;
}
