#include "arena/results/curve.h"

static void halve_the_detail(ttt_curve *curve)
{
    ttt_curve coarser = {curve->doublings + 1};
    for (int i = 0; i < TTT_CURVE_STRETCHES; i++)
        coarser.stretches[i / 2] = ttt_score_sum(coarser.stretches[i / 2], curve->stretches[i]);
    *curve = coarser;
}

void ttt_curve_add(ttt_curve *curve, uint64_t round, ttt_score score)
{
    while (round / 2 >> curve->doublings >= TTT_CURVE_STRETCHES)
        halve_the_detail(curve);
    ttt_score *stretch = &curve->stretches[round / 2 >> curve->doublings];
    *stretch = ttt_score_sum(*stretch, score);
}
