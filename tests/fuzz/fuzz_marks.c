/* The marks of --marks, and the cleaning of any text for a terminal. */
#include "reports/text/grid.h"
#include "reports/text/unicode.h"
#include "tests/fuzz/harness.h"

#include <stdlib.h>
#include <string.h>

static bool is_clean(const char *text)
{
    char *copy = strdup(text);
    REQUIRE(copy);
    bool unchanged = strcmp(ttt_text_clean(copy, false), text) == 0;
    free(copy);
    return unchanged;
}

/* A mark stands between spaces in a grid. One that clung to them would push its row out of line. */
static void check_mark(const char *mark)
{
    int width = ttt_text_width(mark);
    REQUIRE(ttt_character_length(mark) == strlen(mark) && is_clean(mark));
    REQUIRE(width == 1 || width == 2);
    REQUIRE(ttt_text_width(ttt_phrase_of(" %s ", mark).text) == width + 2);
}

static void check_marks(const char *text)
{
    static ttt_error error;
    ttt_look look = TTT_USUAL_LOOK, swapped = TTT_USUAL_LOOK;
    if (!is_accepted(ttt_look_set_marks(&look, text, &error), &error))
        return;
    const char *x = look.marks[TTT_X], *o = look.marks[TTT_O];
    check_mark(x);
    check_mark(o);
    REQUIRE(strcmp(x, o) != 0);

    char reversed[2 * TTT_MARK_SIZE];
    snprintf(reversed, sizeof reversed, "%s,%s", o, x);
    REQUIRE(ttt_look_set_marks(&swapped, reversed, &error) == TTT_OK);
    REQUIRE(strcmp(swapped.marks[TTT_X], o) == 0 && strcmp(swapped.marks[TTT_O], x) == 0);
}

void fuzz(char *input, size_t size)
{
    check_marks(input);
    ttt_text_clean(input, false);
    REQUIRE(is_utf8(input) && is_clean(input));
    for (const char *letter = input; *letter; letter++)
        REQUIRE((unsigned char)*letter >= ' ' && *letter != '\x7f');
}
