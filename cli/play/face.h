/* What the game loop needs from whatever shows the game: plain/ talks line by line, and screen/
 * fills the terminal. Hooks that give a bool give false if the user leaves, and those that give a
 * status give TTT_INTERRUPTED. */
#ifndef TTT_CLI_PLAY_FACE_H
#define TTT_CLI_PLAY_FACE_H

#include "cli/play/sitting.h"

struct face {
    /* Asks for the names and the length of the series, where the command line did not give them. */
    bool (*greet)(sitting *play);

    /* A legal move, or TTT_TAKE_BACK. */
    ttt_status (*ask_move)(sitting *play, int *cell, ttt_error *error);
    /* Has the referee take a computer's turn, which may be a long wait. */
    ttt_status (*await_computer)(sitting *play, ttt_random *random, ttt_error *error);

    void (*show_start)(sitting *play);
    void (*show_move)(sitting *play);
    void (*show_undo)(sitting *play);
    void (*show_forfeit)(sitting *play, const char *reason);
    void (*show_result)(sitting *play, int winner);

    bool (*await_next_game)(sitting *play); /* of a series; optional */
    bool (*ask_again)(sitting *play);

    /* The last call, however the sitting ended; optional. */
    void (*leave)(sitting *play);
};

extern const face plain_face;

/* Takes over the terminal until `leave`. NULL if there is none that can show the game. */
const face *screen_face_open(sitting *play);

#endif
