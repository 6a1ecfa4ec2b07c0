/* The line-by-line face of a game: everything that `ttt play` says and asks. */
#ifndef TTT_CLI_PLAY_DIALOGUE_H
#define TTT_CLI_PLAY_DIALOGUE_H

#include "cli/play/sitting.h"

/* In questions.c. Those that give a bool give false if the user leaves. */

/* Asks for the names and the length of the series, where the command line did not give them. */
bool dialogue_greet(sitting *table);
bool dialogue_ask_again(sitting *table);

/* The host's `ask_person`. Its context is the sitting. */
ttt_status dialogue_ask_move(void *context, const ttt_board *board, int *cell, ttt_error *error);

/* In announcements.c. */

void dialogue_show_start(const sitting *table);
void dialogue_show_move(const sitting *table);
void dialogue_show_undo(const sitting *table);
void dialogue_show_forfeit(const sitting *table, const char *reason);
void dialogue_show_result(const sitting *table, int winner);
void dialogue_show_help(const sitting *table);

void dialogue_show_goodbye(const sitting *table);

/* In coaching.c. */

void dialogue_show_hint(const sitting *table);
void dialogue_show_reason(const sitting *table); /* of a computer's last move */
void dialogue_show_turning_point(const sitting *table);

/* For --hints: a key to the values, and each empty cell's value added to its label. */
void dialogue_explain_values(const sitting *table);
void dialogue_label_values(const sitting *table, ttt_grid *grid);

#endif
