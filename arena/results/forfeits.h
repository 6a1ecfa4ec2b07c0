/* Why an entrant forfeited: a short list of reasons, each with a count and an example. */
#ifndef TTT_ARENA_RESULTS_FORFEITS_H
#define TTT_ARENA_RESULTS_FORFEITS_H

#include "engine/game.h"
#include "engine/notation.h"

enum { TTT_MOST_REASONS = 6 };

typedef struct ttt_forfeit {
    uint64_t count;
    /* The example, which is the one that came earliest in its game. */
    char reason[TTT_MESSAGE_SIZE];
    char position[TTT_POSITION_SIZE]; /* X began */
    int plies;
} ttt_forfeit;

typedef struct ttt_forfeits {
    int count;
    ttt_forfeit kinds[TTT_MOST_REASONS];
} ttt_forfeits;

/* Reasons are of one kind if their first lines differ only in numbers. The list keeps the kinds
 * that sort first, so that neither it nor its counts depend on the order of the games. */
void ttt_forfeits_add(ttt_forfeits *list, const ttt_game *game, const char *reason);

#endif
