/* What the program around a strategy does for it, since a strategy does no input or output. */
#ifndef TTT_PLAYERS_HOST_H
#define TTT_PLAYERS_HOST_H

#include "engine/board.h"

typedef struct ttt_host {
    void *context;
    ttt_status (*ask_person)(void *context, const ttt_board *board, int *cell, ttt_error *error);
    double (*clock)(void); /* seconds; without it, moves are not timed */
} ttt_host;

#endif
