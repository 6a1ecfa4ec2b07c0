/* What the fast paths are asked to play, and how they count the results. */
#ifndef TTT_ENGINE_ENDINGS_H
#define TTT_ENGINE_ENDINGS_H

#include "engine/board.h"

/* The games numbered first, first + stride, first + 2 * stride, ... */
typedef struct ttt_game_range {
    uint64_t first, stride, count;
} ttt_game_range;

/* An ending is a game's length and its outcome, as one number. */
enum { TTT_ENDINGS = (TTT_MAX_CELLS + 1) * TTT_OUTCOMES };

static inline int ttt_ending(int length, ttt_outcome outcome)
{
    return length * TTT_OUTCOMES + (int)outcome;
}

#endif
