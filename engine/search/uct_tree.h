/* The tree that Monte Carlo search grows, laid out so that the UCT rule can weigh many moves at
 * once. The search itself is in players/strategies/mcts.c. */
#ifndef TTT_ENGINE_SEARCH_UCT_TREE_H
#define TTT_ENGINE_SEARCH_UCT_TREE_H

#include "engine/cells.h"

enum { TTT_BROOD = 8 };

typedef struct ttt_uct_move {
    struct ttt_brood *brood;
    int place;
} ttt_uct_move;

/* Up to eight moves from one position. If more have been tried, they are in the `next` brood. */
typedef struct ttt_brood {
    float share[TTT_BROOD];   /* of the points */
    float novelty[TTT_BROOD]; /* 1 / sqrt(visits) */
    uint32_t visits[TTT_BROOD];
    uint32_t halves[TTT_BROOD];         /* half points earned for the player who makes the move */
    struct ttt_brood *after[TTT_BROOD]; /* the position that the move leads to, or NULL */
    uint8_t cell[TTT_BROOD];
    bool ends_game[TTT_BROOD];
    struct ttt_brood *next;

    /* Only in a position's first brood. */
    struct ttt_brood *last;
    uint32_t count, playouts; /* of the moves tried, and through them */
    ttt_cells untried;
    ttt_uct_move favourite; /* the most promising, once all have been tried */
} ttt_brood;

typedef struct ttt_uct_tree {
    ttt_brood *broods; /* the root's is the first */
    uint32_t size;
    float *bonus, *novelty; /* by visits, so that the search takes no logarithms or roots */
} ttt_uct_tree;

/* Makes room for so many playouts. False if memory runs out; destroy the tree even then. */
bool ttt_uct_create(ttt_uct_tree *tree, uint32_t playouts, float curiosity);
void ttt_uct_destroy(ttt_uct_tree *tree);

/* Leaves only the root, with its moves untried. */
void ttt_uct_clear(ttt_uct_tree *tree, ttt_cells moves);

ttt_brood *ttt_uct_add_position(ttt_uct_tree *tree, ttt_cells moves);

ttt_uct_move ttt_uct_add_move(ttt_uct_tree *tree, ttt_brood *position, int cell);

/* The UCT rule weighs how well a move has done against how little it has been tried. It takes the
 * highest  share + curiosity * sqrt(log(visits of the position) / visits of the move). */
ttt_uct_move ttt_uct_most_promising(const ttt_uct_tree *tree, ttt_brood *position);

ttt_uct_move ttt_uct_most_tried(const ttt_uct_tree *tree);

static inline void ttt_uct_credit(const ttt_uct_tree *tree, ttt_uct_move move, uint32_t halves)
{
    uint32_t visits = ++move.brood->visits[move.place];
    move.brood->halves[move.place] += halves;
    move.brood->share[move.place] = (float)move.brood->halves[move.place] / (float)(2 * visits);
    move.brood->novelty[move.place] = tree->novelty[visits];
}

#endif
