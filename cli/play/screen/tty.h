/* Borrowing the terminal: taking it, reading keys and clicks, and giving it back as it was. */
#ifndef TTT_CLI_PLAY_SCREEN_TTY_H
#define TTT_CLI_PLAY_SCREEN_TTY_H

#include <stdbool.h>

/* A key is a byte of text, or one of these. */
enum {
    PRESSED_ENTER = '\n',
    PRESSED_ESCAPE = 27,
    PRESSED_BACKSPACE = 127,
    PRESSED_NOTHING = 256,
    PRESSED_UP,
    PRESSED_DOWN,
    PRESSED_LEFT,
    PRESSED_RIGHT,
    PRESSED_MOUSE,
    PRESSED_REDRAW, /* the window was resized, or is ours again after Ctrl-Z */
    PRESSED_QUIT,   /* a signal, Ctrl-D, or the terminal has gone */
};

typedef struct keypress {
    int key;
    int y, x; /* of the mouse */
} keypress;

/* False, with nothing changed, for a pipe or a terminal that cannot move its cursor. */
bool tty_take(void);

/* Gives the signal that asked the program to end meanwhile, or 0. */
int tty_give_back(void);

/* Waits for a key, but leaves it unread. A signal ends the wait too. */
void tty_wait(double seconds);

keypress tty_read(double seconds);

#endif
