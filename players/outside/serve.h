/* The bot's side of ST3P: any player can answer an arena. See examples/starter.c. */
#ifndef TTT_PLAYERS_OUTSIDE_SERVE_H
#define TTT_PLAYERS_OUTSIDE_SERVE_H

#include "players/spec.h"

#include <stdio.h>

/* All that a bot's main needs: `return ttt_serve_strategy(&mine);`. From then on, whatever the
 * program prints goes to standard error, so a printf cannot spoil an answer. */
int ttt_serve_strategy(const ttt_strategy *strategy);

typedef struct ttt_service {
    FILE *requests, *answers;
    FILE *remarks;                /* why a request got no answer */
    const char *author, *version; /* for `identify` */
    uint64_t seed;
} ttt_service;

/* Answers until `quit` or the end of the requests. A bad request gets a remark. A player that fails
 * to move ends the service, so that the arena need not wait for its clock to run out. */
ttt_status ttt_serve(const ttt_spec *spec, const ttt_service *service, ttt_error *error);

#endif
