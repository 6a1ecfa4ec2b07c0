#include "arena/statistics/sprt.h"

bool ttt_sprt_update(ttt_sprt *sprt, ttt_score score)
{
    sprt->llr = ttt_score_surprise(score, ttt_share_of_elo(sprt->elo0)) -
                ttt_score_surprise(score, ttt_share_of_elo(sprt->elo1));
    if (sprt->llr >= TTT_SPRT_BOUND)
        sprt->decision = TTT_SPRT_ELO1;
    else
        sprt->decision = sprt->llr <= -TTT_SPRT_BOUND ? TTT_SPRT_ELO0 : TTT_SPRT_UNDECIDED;
    return sprt->decision != TTT_SPRT_UNDECIDED;
}
