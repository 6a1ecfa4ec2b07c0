/* The top of a minimax search, with what alpha-beta did there. */
#ifndef TTT_ARENA_TREE_SEARCH_TREE_H
#define TTT_ARENA_TREE_SEARCH_TREE_H

#include "arena/tree/tree.h"
#include "players/spec.h"

/* Searches as the minimax player in `spec` would, and keeps the first `depth` plies. */
ttt_status ttt_search_tree_grow(ttt_tree *tree, const ttt_spec *spec, const ttt_board *board,
                                int depth, ttt_error *error);

/* Fills in the numbers of nodes with and without pruning, which can take a moment. */
void ttt_search_tree_count(ttt_tree *tree);

#endif
