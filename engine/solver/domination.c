#include "engine/solver/domination.h"

#include "engine/solver/potential.h"

static void survey_lines(ttt_survey *survey, const ttt_lines *lines, ttt_cells empty,
                         int importance)
{
    for (int i = 0; i < lines->count; i++) {
        ttt_cells gaps = lines->cells[i] & empty;
        int weight = importance * ttt_line_weight(gaps);
        for (ttt_cells left = gaps; left;) {
            int cell = ttt_cells_pop(&left);
            survey->dominators[cell] &= gaps;
            survey->promise[cell] += weight;
        }
    }
}

void ttt_survey_cells(ttt_survey *survey, const ttt_duel *duel)
{
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++) {
        survey->dominators[cell] = duel->empty;
        survey->promise[cell] = 0;
    }
    survey_lines(survey, &duel->attack, duel->empty, 2);
    survey_lines(survey, &duel->defence, duel->empty, 1);

    survey->undominated = duel->empty;
    for (ttt_cells left = duel->empty; left;) {
        int cell = ttt_cells_pop(&left);
        if (survey->dominators[cell] & survey->undominated & ~ttt_cell(cell))
            survey->undominated &= ~ttt_cell(cell);
    }
}
