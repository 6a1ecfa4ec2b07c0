/* A strategy that is set up and ready to move. A player belongs to one thread. */
#ifndef TTT_PLAYERS_PLAYER_H
#define TTT_PLAYERS_PLAYER_H

#include "engine/random.h"
#include "players/host.h"
#include "players/spec.h"

/* The work behind some moves. They are fractions where moves are weighted by their odds. */
typedef struct ttt_cost {
    double moves, nodes;
    double timed_moves, seconds; /* quick strategies are timed now and then, to keep them quick */
} ttt_cost;

void ttt_cost_add(ttt_cost *total, const ttt_cost *part, double weight);

typedef struct ttt_player ttt_player;

/* The rules and the host must outlive the player. */
ttt_status ttt_player_create(const ttt_spec *spec, const ttt_rules *rules, const ttt_host *host,
                             ttt_player **player, ttt_error *error);
void ttt_player_destroy(ttt_player *player);

/* Asks any kind of player for its move. The referee checks it. */
ttt_status ttt_player_move(ttt_player *player, const ttt_turn *turn, int *cell, ttt_error *error);

/* A stateless player is one that answers with a set of candidates. */
bool ttt_player_is_stateless(const ttt_player *player);
ttt_cells ttt_player_candidates(ttt_player *player, const ttt_board *board);

/* For the other kind: true if its last move depended on the board alone. */
bool ttt_player_was_repeatable(const ttt_player *player);

void ttt_player_end_game(ttt_player *player, const ttt_game *game, ttt_seat seat);

/* Why it has just played that cell. False if it cannot say. */
bool ttt_player_explain(ttt_player *player, const ttt_board *board, int cell,
                        char why[TTT_WHY_SIZE]);

/* The work done since this was last called. */
ttt_cost ttt_player_take_cost(ttt_player *player);

#endif
