/* The players of a run, each under a name of its own. */
#ifndef TTT_ARENA_ROSTER_ROSTER_H
#define TTT_ARENA_ROSTER_ROSTER_H

#include "arena/watch.h"
#include "players/outside/bot.h"
#include "players/player.h"

enum { TTT_MAX_ENTRANTS = 1000 };

/* A roster of zeros is an empty one. It owns the bots of its specs. */
typedef struct ttt_roster {
    int count;
    ttt_spec *specs;
    const ttt_bot_limits *bot_limits; /* for the bots added from now on; NULL for the usual ones */
} ttt_roster;

/* Adds a player as the user named it, or all those in a folder. A second "random" becomes
 * "random (2)". */
ttt_status ttt_roster_add(ttt_roster *roster, const char *text, ttt_error *error);
void ttt_roster_remove(ttt_roster *roster, int entrant);
void ttt_roster_destroy(ttt_roster *roster);

bool ttt_roster_has_bots(const ttt_roster *roster);

/* Sets every player up once, so that a mistake in its settings shows before any game is played. */
ttt_status ttt_roster_check(const ttt_roster *roster, const ttt_rules *rules, const ttt_host *host,
                            ttt_error *error);

/* Loads every Python bot once, which fills in its `shape` or makes it `unusable`. */
ttt_status ttt_roster_inspect(const ttt_roster *roster, const ttt_rules *rules, int jobs,
                              const ttt_watch *watch, ttt_error *error);

#endif
