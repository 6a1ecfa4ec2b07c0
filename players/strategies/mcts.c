/* Monte Carlo tree search. It knows nothing of the game but the rules: it plays many random games,
 * and grows a tree towards the moves that did well in them. */
#include "engine/phrase.h"
#include "engine/playout.h"
#include "players/strategy.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_PLAYOUTS = 1000 };

static const float CURIOSITY = 1; /* how much a seldom tried move is favoured */

typedef struct node {
    struct node *parent, *first_child, *next_sibling;
    ttt_cells untried;
    int cell;        /* the move that led here */
    uint32_t visits; /* playouts that went through here */
    uint32_t halves; /* half points that they earned for the player who made that move */
    float share;     /* of the points */
    float novelty;   /* 1 / sqrt(visits) */
} node;

typedef struct mcts {
    uint64_t playouts; /* the option */
    node *tree;        /* each playout adds one node at most */
    size_t tree_size;
    const node *chosen;
    uint64_t positions;
} mcts;

static node *add_node(mcts *player, node *parent, int cell, const ttt_board *board)
{
    node *added = &player->tree[player->tree_size++];
    bool over = ttt_board_outcome(board) != TTT_UNFINISHED;
    *added = (node){parent, .untried = over ? 0 : ttt_board_empty_cells(board), .cell = cell};
    if (parent) {
        parent->untried &= ~ttt_cell(cell);
        added->next_sibling = parent->first_child;
        parent->first_child = added;
    }
    return added;
}

/* The UCT rule: weigh how well a move has done against how little it has been tried. */
static node *most_promising_child(const node *parent)
{
    float bonus = CURIOSITY * sqrtf(logf((float)parent->visits)), best_promise = -1;
    node *best = parent->first_child;
    for (node *child = parent->first_child; child; child = child->next_sibling) {
        float promise = child->share + bonus * child->novelty;
        if (promise > best_promise) {
            best = child;
            best_promise = promise;
        }
    }
    return best;
}

static void play_once(mcts *player, ttt_board board, ttt_random *random)
{
    int plies_before = ttt_board_plies(&board);

    /* 1. Select: go down the tree to a position with a move that has not been tried. */
    node *at = player->tree;
    while (!at->untried && at->first_child) {
        at = most_promising_child(at);
        board = ttt_board_after(&board, at->cell);
    }
    /* 2. Expand: try one. */
    if (at->untried) {
        int cell = ttt_random_cell(random, at->untried);
        board = ttt_board_after(&board, cell);
        at = add_node(player, at, cell, &board);
    }
    /* 3. Simulate: finish the game at random. */
    ttt_outcome good = ttt_win_for(ttt_other_seat(ttt_board_mover(&board)));
    ttt_outcome outcome = ttt_playout(&board, random);
    player->positions += (uint64_t)(ttt_board_plies(&board) - plies_before);

    /* 4. Back up: credit every move on the way, each to the player who made it. */
    for (uint32_t halves = outcome == TTT_DRAW ? 1 : outcome == good ? 2 : 0; at; at = at->parent) {
        at->visits++;
        at->halves += halves;
        at->share = (float)at->halves / (float)(2 * at->visits);
        at->novelty = 1 / sqrtf((float)at->visits);
        halves = 2 - halves;
    }
}

static ttt_status choose(void *self, const ttt_turn *turn, int *cell, ttt_error *error)
{
    mcts *player = self;
    player->tree_size = 0;
    const node *root = add_node(player, NULL, -1, turn->board);
    for (uint64_t i = 0; i < player->playouts; i++)
        play_once(player, *turn->board, turn->random);

    /* The move tried most is a steadier choice than the one with the best share. */
    const node *best = root->first_child;
    for (const node *child = best; child; child = child->next_sibling)
        if (child->visits > best->visits ||
            (child->visits == best->visits && child->halves > best->halves))
            best = child;
    player->chosen = best;
    *cell = best->cell;
    return TTT_OK;
}

static ttt_status create(void *self, const ttt_setup *setup, ttt_error *error)
{
    mcts *player = self;
    if (!player->playouts)
        player->playouts = DEFAULT_PLAYOUTS;
    player->tree = malloc((player->playouts + 1) * sizeof *player->tree);
    return player->tree ? TTT_OK : ttt_out_of_memory(error);
}

static void destroy(void *self)
{
    free(((mcts *)self)->tree);
}

static uint64_t nodes(const void *self)
{
    return ((const mcts *)self)->positions;
}

static void explain(void *self, const ttt_board *board, int cell, char why[TTT_WHY_SIZE])
{
    const mcts *player = self;
    snprintf(why, TTT_WHY_SIZE,
             "it began %s of its %s trial games there, and took %.0f%% of the points in them",
             ttt_count_phrase(player->chosen->visits).text, ttt_count_phrase(player->playouts).text,
             100.0 * player->chosen->share);
}

static const ttt_option options[] = {
    {"playouts", "Random games for each move (1,000)", offsetof(mcts, playouts), .least = 1,
     .most = 10000000},
    {0},
};

const ttt_strategy ttt_mcts = {
    .name = "mcts",
    .summary = "Monte Carlo tree search: what did best in random games",
    .choose = choose,
    .state_size = sizeof(mcts),
    .options = options,
    .create = create,
    .destroy = destroy,
    .nodes = nodes,
    .explain = explain,
};
