/* The minimax player decides how far to look. The search itself is in engine/search/minimax.c. */
#include "engine/search/minimax.h"
#include "engine/solver/exact.h"
#include "players/strategy.h"

enum {
    DEFAULT_NODES = 1000000,
    TEXTBOOK_CELLS = 9, /* so few that even unpruned minimax ends within the default nodes */
};

typedef struct minimax {
    uint64_t depth, node_limit, prune; /* the options */
    ttt_exact *exact;
    uint64_t nodes;
} minimax;

/* Up to 4x4, a search that remembers positions can still see to the end. Any option asks for the
 * textbook search, so that what the option does can be measured. */
static ttt_status create(void *self, const ttt_setup *setup, ttt_error *error)
{
    minimax *player = self;
    int cells = setup->rules->cell_count;
    bool has_options = player->depth || player->node_limit || player->prune;
    if (has_options || cells <= TEXTBOOK_CELLS || cells > TTT_EXACT_QUICK_CELLS)
        return TTT_OK;
    player->exact = ttt_exact_create(setup->rules);
    return player->exact ? TTT_OK : ttt_out_of_memory(error);
}

static void destroy(void *self)
{
    ttt_exact_destroy(((minimax *)self)->exact);
}

static ttt_cells best_moves(void *self, const ttt_board *board)
{
    minimax *player = self;
    if (player->exact)
        return ttt_exact_moves(player->exact, board).cells;

    ttt_search search = {
        .prune = player->prune != TTT_OFF,
        .node_limit = player->node_limit ? player->node_limit : DEFAULT_NODES,
    };
    int empty = ttt_cells_count(ttt_board_empty_cells(board));
    int depth = player->depth && (int)player->depth < empty ? (int)player->depth : empty;
    bool sure_to_finish = empty <= TEXTBOOK_CELLS && !player->node_limit;
    ttt_best_moves best = sure_to_finish ? ttt_minimax_moves(&search, board, depth, 0)
                                         : ttt_minimax_deepen(&search, board, &depth);
    player->nodes += search.nodes;
    return best.cells;
}

static uint64_t nodes(const void *self)
{
    const minimax *player = self;
    return player->exact ? ttt_exact_nodes(player->exact) : player->nodes;
}

static const ttt_option options[] = {
    {"depth", "Look at most this many plies ahead", offsetof(minimax, depth), .least = 1,
     .most = TTT_MAX_CELLS},
    {"nodes", "Look at about this many positions a move (1,000,000)", offsetof(minimax, node_limit),
     .least = 1, .most = UINT64_C(1000000000000)},
    {"prune", "Skip what alpha-beta shows cannot matter (on)", offsetof(minimax, prune),
     .is_switch = true},
    {0},
};

const ttt_strategy ttt_minimax_player = {
    .name = "minimax",
    .summary = "Alpha-beta: the quickest win, else a draw, else the slowest loss",
    .candidates = best_moves,
    .state_size = sizeof(minimax),
    .options = options,
    .create = create,
    .destroy = destroy,
    .nodes = nodes,
};
