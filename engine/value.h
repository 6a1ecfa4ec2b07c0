/* What a position is worth to the player to move, when both sides play their best. */
#ifndef TTT_ENGINE_VALUE_H
#define TTT_ENGINE_VALUE_H

typedef enum ttt_value {
    TTT_VALUE_UNKNOWN,
    TTT_VALUE_LOSS,
    TTT_VALUE_DRAW,
    TTT_VALUE_WIN
} ttt_value;

/* "unknown", "loss", "draw" or "win". */
static inline const char *ttt_value_name(ttt_value value)
{
    static const char *const names[] = {"unknown", "loss", "draw", "win"};
    return names[value];
}

#endif
