/* One game: its moves so far, and how it stands. */
#ifndef TTT_ENGINE_GAME_H
#define TTT_ENGINE_GAME_H

#include "engine/board.h"

typedef struct ttt_game {
    ttt_board board;
    ttt_outcome outcome;
    bool forfeited; /* the player to move failed to, and lost by it */
    int length;
    uint8_t moves[TTT_MAX_CELLS];
} ttt_game;

void ttt_game_start(ttt_game *game, const ttt_rules *rules);

/* Plays an empty cell in an unfinished game. */
void ttt_game_play(ttt_game *game, int cell);

/* Ends the game as a loss for the player to move. */
void ttt_game_forfeit(ttt_game *game);

/* Goes back to the position after `plies` moves. */
void ttt_game_rewind(ttt_game *game, int plies);

ttt_board ttt_game_board_at(const ttt_game *game, int plies);

#endif
