/* Finds out what a player may do in one position. */
#ifndef TTT_ARENA_AUDIT_QUESTION_H
#define TTT_ARENA_AUDIT_QUESTION_H

#include "players/player.h"

typedef struct ttt_question {
    ttt_board board;
    uint64_t seed;
    int tries; /* the asking ends once so many answers in a row have brought nothing new */
} ttt_question;

typedef struct ttt_reply {
    ttt_cells moves;
    bool certain;  /* it can do nothing else here */
    bool skipped;  /* it was not asked */
    char *failure; /* why it failed to move, or NULL; the caller frees it */
} ttt_reply;

/* The tries that a position deserves. `in_own_play` is whether the player can get there. */
int ttt_usual_tries(const ttt_board *board, bool in_own_play);

ttt_status ttt_question_ask(const ttt_question *question, ttt_player *player, ttt_reply *reply,
                            ttt_error *error);

#endif
