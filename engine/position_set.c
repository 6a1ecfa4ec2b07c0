#include "engine/position_set.h"

#include <stdlib.h>

enum { FIRST_SLOT_COUNT = 64 };

/* The slot that holds the board, or else the free one where it belongs. */
static uint32_t *slot_of(const ttt_position_set *set, const ttt_board *board)
{
    for (size_t i = ttt_board_hash(board);; i++) {
        uint32_t *slot = &set->slots[i & (set->slot_count - 1)];
        if (!*slot || (set->entries[*slot - 1].mine == board->mine &&
                       set->entries[*slot - 1].theirs == board->theirs))
            return slot;
    }
}

/* Half the slots always stay free, so that searches are short. */
static bool grow(ttt_position_set *set)
{
    size_t slot_count = set->slot_count ? 2 * set->slot_count : FIRST_SLOT_COUNT;
    ttt_position_entry *entries = realloc(set->entries, slot_count / 2 * sizeof *entries);
    if (!entries)
        return false;
    set->entries = entries;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(set->slots);
    set->slots = slots;
    set->slot_count = slot_count;
    for (size_t i = 0; i < set->count; i++) {
        ttt_board board = ttt_position_set_board(set, i);
        size_t place = ttt_board_hash(&board);
        while (slots[place & (slot_count - 1)])
            place++;
        slots[place & (slot_count - 1)] = (uint32_t)i + 1;
    }
    return true;
}

ttt_position_entry *ttt_position_set_add(ttt_position_set *set, const ttt_board *board)
{
    if (2 * set->count == set->slot_count && !grow(set))
        return NULL;
    uint32_t *slot = slot_of(set, board);
    if (!*slot) {
        set->entries[set->count++] = (ttt_position_entry){board->mine, board->theirs, {0}};
        *slot = (uint32_t)set->count;
    }
    return &set->entries[*slot - 1];
}

ttt_position_entry *ttt_position_set_find(const ttt_position_set *set, const ttt_board *board)
{
    uint32_t found = set->count ? *slot_of(set, board) : 0;
    return found ? &set->entries[found - 1] : NULL;
}

void ttt_position_set_clear(ttt_position_set *set)
{
    free(set->entries);
    free(set->slots);
    *set = (ttt_position_set){.rules = set->rules};
}
