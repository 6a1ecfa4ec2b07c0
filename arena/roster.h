/* The players of a run, each under a name of its own. */
#ifndef TTT_ARENA_ROSTER_H
#define TTT_ARENA_ROSTER_H

#include "players/player.h"

enum { TTT_MAX_ENTRANTS = 1000 };

/* A roster of zeros is an empty one. */
typedef struct ttt_roster {
    int count;
    ttt_spec *specs;
} ttt_roster;

/* Adds a player as the user named it. A second "random" becomes "random (2)". */
ttt_status ttt_roster_add(ttt_roster *roster, const char *text, ttt_error *error);
void ttt_roster_destroy(ttt_roster *roster);

/* One thread's copies of a roster's players, each made when it is first wanted. */
typedef struct ttt_squad {
    const ttt_roster *roster;
    const ttt_rules *rules;
    ttt_player **players;
} ttt_squad;

ttt_status ttt_squad_get(ttt_squad *squad, int entrant, ttt_player **player, ttt_error *error);
ttt_status ttt_squad_get_pair(ttt_squad *squad, int first, int second, ttt_player *players[2],
                              ttt_error *error);
void ttt_squad_destroy(ttt_squad *squad);

/* Sets every player up once, so that a mistake in its settings shows before any game is played. */
ttt_status ttt_roster_check(const ttt_roster *roster, const ttt_rules *rules, ttt_error *error);

#endif
