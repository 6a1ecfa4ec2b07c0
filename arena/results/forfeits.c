#include "arena/results/forfeits.h"

#include <stdio.h>
#include <string.h>

/* The next character of the first line that is no digit, or 0 at its end. */
static int next_letter(const char **text)
{
    *text += strspn(*text, "0123456789");
    return **text && **text != '\n' ? (unsigned char)*(*text)++ : 0;
}

static int compare_kinds(const char *a, const char *b)
{
    for (;;) {
        int from_a = next_letter(&a), from_b = next_letter(&b);
        if (from_a != from_b || from_a == 0)
            return from_a - from_b;
    }
}

static void offer_example(ttt_forfeit *kind, const ttt_game *game, const char *reason)
{
    if (kind->count > 0 && game->length > kind->plies)
        return;
    char text[TTT_POSITION_SIZE];
    ttt_position position = ttt_position_of(&game->board, TTT_X);
    ttt_position_format(&position, text);
    if (kind->count > 0 && game->length == kind->plies) {
        int order = strcmp(text, kind->position);
        if (order > 0 || (order == 0 && strcmp(reason, kind->reason) >= 0))
            return;
    }
    kind->plies = game->length;
    snprintf(kind->position, sizeof kind->position, "%s", text);
    snprintf(kind->reason, sizeof kind->reason, "%s", reason);
}

void ttt_forfeits_add(ttt_forfeits *list, const ttt_game *game, const char *reason)
{
    int place = 0;
    while (place < list->count && compare_kinds(list->kinds[place].reason, reason) < 0)
        place++;
    if (place == TTT_MOST_REASONS)
        return;
    ttt_forfeit *kind = &list->kinds[place];
    if (place == list->count || compare_kinds(kind->reason, reason) != 0) {
        list->count += list->count < TTT_MOST_REASONS;
        memmove(kind + 1, kind, (size_t)(list->count - 1 - place) * sizeof *kind);
        kind->count = 0;
    }
    offer_example(kind, game, reason);
    kind->count++;
}
