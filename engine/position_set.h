/* A set of positions, numbered in the order that they were added, each with a value. */
#ifndef TTT_ENGINE_POSITION_SET_H
#define TTT_ENGINE_POSITION_SET_H

#include "engine/board.h"

#include <stddef.h>

typedef struct ttt_position_entry {
    ttt_cells mine, theirs;
    union { /* the value, which starts as zero */
        double chance;
        uint64_t number;
    };
} ttt_position_entry;

/* A set with nothing but `rules` filled in is an empty one. */
typedef struct ttt_position_set {
    const ttt_rules *rules;
    size_t count;
    ttt_position_entry *entries;
    uint32_t *slots; /* a hash table of entry numbers plus one; 0 is a free slot */
    size_t slot_count;
} ttt_position_set;

/* Finds the board's entry, or adds one. It is valid until the next call. NULL if out of memory. */
ttt_position_entry *ttt_position_set_add(ttt_position_set *set, const ttt_board *board);

/* NULL if the board is not in the set. */
ttt_position_entry *ttt_position_set_find(const ttt_position_set *set, const ttt_board *board);

/* Frees the memory, and leaves an empty set. */
void ttt_position_set_clear(ttt_position_set *set);

static inline ttt_board ttt_position_set_board(const ttt_position_set *set, size_t index)
{
    return (ttt_board){set->rules, set->entries[index].mine, set->entries[index].theirs};
}

#endif
