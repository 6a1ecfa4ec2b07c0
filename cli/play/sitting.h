/* A sitting of `ttt play`: two players, and the games that they play until they stop. Player 0 is
 * always X. This is the game loop; what is said and asked is behind dialogue.h. */
#ifndef TTT_CLI_PLAY_SITTING_H
#define TTT_CLI_PLAY_SITTING_H

#include "arena/record/record.h"

#include "arena/series.h"
#include "cli/lineup.h"
#include "engine/solver/solver.h"
#include "players/player.h"

typedef struct participant {
    char name[TTT_NAME_SIZE]; /* empty until a person has been asked for it */
    bool is_human;
    ttt_spec spec;
    ttt_player *player;
} participant;

typedef struct sitting {
    const settings *given;
    ttt_output *out;
    ttt_rules rules;
    lineup named[2]; /* one for each player named; they own the bots */
    ttt_host host;
    participant sides[2];
    ttt_player *adviser; /* answers `hint` */
    ttt_solver *solver;  /* judges moves */
    ttt_series series;
    ttt_game game;
    uint64_t games_played;
    ttt_record *record; /* NULL without --record */
} sitting;

/* Close it whatever the status. */
ttt_status sitting_open(sitting *table, const settings *given, ttt_output *out, ttt_error *error);
void sitting_close(sitting *table);

ttt_status sitting_play(sitting *table, ttt_error *error);

/* Who makes a given move of the current game. */
static inline int sitting_side_at(const sitting *table, int ply)
{
    return (table->series.starter + ply) % 2;
}

/* The last move that a person made in this game, or -1. Undo goes back to just before it. */
int sitting_last_human_ply(const sitting *table);

#endif
