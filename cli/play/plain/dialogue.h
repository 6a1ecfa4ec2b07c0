/* The line-by-line face of a game, for pipes, dumb terminals and screen readers. */
#ifndef TTT_CLI_PLAY_PLAIN_DIALOGUE_H
#define TTT_CLI_PLAY_PLAIN_DIALOGUE_H

#include "cli/play/face.h"
#include "cli/play/wording.h"

/* In questions.c. */

bool dialogue_greet(sitting *play);
bool dialogue_ask_again(sitting *play);
ttt_status dialogue_ask_move(sitting *play, int *cell, ttt_error *error);

/* In announcements.c. */

void dialogue_show_help(const sitting *play);

/* In coaching.c. */

void dialogue_show_hint(const sitting *play);
void dialogue_show_reason(const sitting *play); /* of a computer's last move */
void dialogue_show_turning_point(const sitting *play);

/* For --hints: a key to the values, and each empty cell's value added to its label. */
void dialogue_explain_values(const sitting *play);
void dialogue_label_values(const sitting *play, ttt_grid *grid);

#endif
