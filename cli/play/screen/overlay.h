/* Characters that ncurses would measure wrongly. It adds up code points, and so takes a heart for
 * one column and a thumb with a skin tone for four; terminals, too, disagree. So ncurses is given
 * blanks of the right width, and these are written over them, each at a stated column. */
#ifndef TTT_CLI_PLAY_SCREEN_OVERLAY_H
#define TTT_CLI_PLAY_SCREEN_OVERLAY_H

#include "reports/text/grid.h"

/* What a reader would call one character. */
typedef struct glyph {
    char text[TTT_MARK_SIZE];
    int width;
} glyph;

void overlay_clear(void);

/* False if ncurses can be trusted with it. Claim each row's characters from left to right. */
bool overlay_claim(int y, int x, const glyph *character);

/* Call it after each refresh. */
void overlay_show(void);

#endif
