#include "engine/solver/lines.h"

void ttt_lines_of_board(ttt_lines *lines, const ttt_rules *rules)
{
    lines->count = 0;
    for (int d = 0; d < rules->direction_count; d++) {
        const ttt_direction *direction = &rules->directions[d];
        for (ttt_cells starts = direction->starts; starts;) {
            /* Slide one line along its row, column or diagonal for as far as it fits. */
            for (ttt_cells start = ttt_cells_lowest(starts); start & starts;
                 start <<= direction->step) {
                ttt_cells line = 0;
                for (int i = 0; i < rules->k; i++)
                    line |= start << (i * direction->step);
                lines->cells[lines->count++] = line;
                starts &= ~start;
            }
        }
    }
}

void ttt_lines_sift(ttt_lines *kept, const ttt_lines *lines, ttt_cells blocked, ttt_cells empty)
{
    int count = 0;
    for (int i = 0; i < lines->count; i++) {
        ttt_cells line = lines->cells[i];
        if (line & blocked || (count > 0 && !(kept->cells[count - 1] & empty & ~line)))
            continue;
        while (count > 0 && !(line & empty & ~kept->cells[count - 1]))
            count--;
        kept->cells[count++] = line;
    }
    kept->count = count;
}

void ttt_lines_drop_long(ttt_lines *lines, ttt_cells empty, int most_gaps)
{
    int count = 0;
    for (int i = 0; i < lines->count; i++)
        if (ttt_cells_count(lines->cells[i] & empty) <= most_gaps)
            lines->cells[count++] = lines->cells[i];
    lines->count = count;
}
