/* Slow work, done on another thread so that the screen stays alive. The thread touches nothing but
 * its errand and the player or solver in it, and nobody else touches those until it is done. */
#ifndef TTT_CLI_PLAY_SCREEN_ERRAND_H
#define TTT_CLI_PLAY_SCREEN_ERRAND_H

#include "cli/play/sitting.h"
#include "engine/solver/review.h"

#include <pthread.h>

typedef enum errand_kind { NO_ERRAND, TAKE_TURN, FIND_HINT, VALUE_MOVES, REVIEW_GAME } errand_kind;

typedef struct errand {
    errand_kind kind;
    pthread_t thread;
    bool has_thread;
    atomic_bool done;

    ttt_player *player;
    ttt_solver *solver;
    ttt_game game;     /* a copy, in which TAKE_TURN makes its move */
    ttt_random random; /* set it before TAKE_TURN */

    /* What each kind brings back. */
    ttt_status status;
    ttt_error error;
    char why[TTT_WHY_SIZE];
    ttt_cells hint;
    ttt_solution values;
    ttt_turning_point turning_point;
} errand;

/* One runs at a time, so this first drops any that is running. */
void errand_start(errand *task, errand_kind kind, sitting *play);

/* The kind that has just been finished, whose results may now be read; else NO_ERRAND. */
errand_kind errand_collect(errand *task);

/* Stops the errand, and forgets it. A built-in strategy cannot be stopped, and is left thinking
 * until the program exits: drop TAKE_TURN and FIND_HINT only to leave. */
void errand_drop(errand *task, sitting *play);

#endif
