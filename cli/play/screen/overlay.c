#include "cli/play/screen/overlay.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { MOST_PATCHES = 2048 };

/* ncurses tells a no-break space from a space, and so wipes a patch that is no longer wanted. */
static const wchar_t STAND_IN = 0xa0;

typedef struct patch {
    int y, x;
    glyph character;
} patch;

static patch patches[MOST_PATCHES];
static int patch_count;

void overlay_clear(void)
{
    patch_count = 0;
}

static bool is_simple(const glyph *character)
{
    wchar_t code;
    size_t length = strlen(character->text);
    return mbrtowc(&code, character->text, length, &(mbstate_t){0}) == length &&
           wcwidth(code) == character->width;
}

bool overlay_claim(int y, int x, const glyph *character)
{
    if (is_simple(character))
        return false;
    for (int i = 0; i < character->width; i++)
        mvaddnwstr(y, x + i, &STAND_IN, 1);
    if (patch_count < MOST_PATCHES)
        patches[patch_count++] = (patch){y, x, *character};
    return true;
}

static void switch_mode(const char *capability)
{
    if (tigetstr(capability))
        putp(tigetstr(capability));
}

static void go_to(int y, int x)
{
    putp(tiparm(tigetstr("cup"), y, x));
}

/* Writes what ncurses has in a cell, and gives its width. */
static int repeat_cell(int y, int x)
{
    cchar_t cell;
    wchar_t text[CCHARW_MAX + 1];
    attr_t attributes;
    short pair;
    if (mvwin_wch(newscr, y, x, &cell) != OK ||
        getcchar(&cell, text, &attributes, &pair, NULL) != OK)
        return 1;
    go_to(y, x);
    vid_puts(attributes, pair, NULL, putchar);
    printf("%ls", text);
    return wcwidth(*text) > 1 ? 2 : 1;
}

static void show_patch(const patch *each)
{
    /* A terminal may draw it narrower than we think, so the cells are blanked first. */
    for (int i = 0; i < each->character.width; i++)
        repeat_cell(each->y, each->x + i);
    go_to(each->y, each->x);
    fputs(each->character.text, stdout);

    /* Or it may draw each code point by itself, so what that would cover is mended. */
    int reach = each->x + 2 * (int)mbstowcs(NULL, each->character.text, 0);
    for (int x = each->x + each->character.width; x < reach && x < COLS;)
        x += repeat_cell(each->y, x);
}

void overlay_show(void)
{
    if (patch_count == 0)
        return;
    switch_mode("rmam"); /* nothing may wrap round to the next row */
    for (int i = 0; i < patch_count; i++)
        show_patch(&patches[i]);
    switch_mode("smam");

    /* Leave things as ncurses believes them to be. */
    vid_puts(A_NORMAL, 0, NULL, putchar);
    go_to(getcury(curscr), getcurx(curscr));
    fflush(stdout);
}
