/* A terminal window for one test: a real pseudo-terminal, whose screen libvterm reads. A frame may
 * arrive in pieces, so what is expected on the screen is waited for. */
#ifndef TTT_TESTS_CLI_WINDOW_H
#define TTT_TESTS_CLI_WINDOW_H

#include "tests/cli/program.h"

#include <vterm.h>

/* Runs a shell script, in which $0 is the program. */
void window_open(int rows, int columns, const char *script);
void window_close(void); /* for a suite's .fini */

#define PLAY(arguments) window_open(24, 80, "exec \"$0\" play --seed 1 " arguments)

void window_type(const char *keys);
void window_press(VTermKey key);
void window_click(VTermPos place);
void window_resize(int rows, int columns);
void window_signal(int number);
void window_hang_up(void);

/* Its rows, each ended by a newline. */
const char *window_text(void);
VTermScreenCell window_cell(VTermPos place);

/* Where a text first stands. The row is -1 if it is nowhere. */
VTermPos window_find(const char *text);

/* Takes in some more output. It fails the test, showing the screen, if it has waited too long. */
void window_wait(const char *for_what);

#define AWAIT(condition) \
    while (!(condition)) \
    window_wait(#condition)

VTermPos await_text(const char *text);
void await_no_text(const char *text);

/* The exit status, or minus the signal that ended the program. */
int await_exit(void);

bool window_is_taken(void); /* the other screen, the mouse, and keys without Enter or echo */
bool window_is_as_it_was(void);
bool window_was_ever_taken(void);

#endif
