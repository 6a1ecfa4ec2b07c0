/* Counts every position and every game that the rules allow. */
#ifndef TTT_ARENA_CENSUS_H
#define TTT_ARENA_CENSUS_H

#include "arena/watch.h"
#include "engine/board.h"

typedef struct ttt_census {
    uint64_t games, outcomes[TTT_OUTCOMES];
    uint64_t positions, final_positions;
    uint64_t distinct; /* positions, when turned and mirrored copies count as one */
} ttt_census;

ttt_status ttt_census_take(const ttt_rules *rules, const ttt_watch *watch, ttt_census *census,
                           ttt_error *error);

#endif
