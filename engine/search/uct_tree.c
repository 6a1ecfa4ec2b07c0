#include "engine/search/uct_tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#ifdef __SSE__
#include <xmmintrin.h>
#endif

bool ttt_uct_create(ttt_uct_tree *tree, uint32_t playouts, float curiosity)
{
    size_t count = (size_t)playouts + 1; /* a playout adds one brood at most */
    *tree = (ttt_uct_tree){
        .broods = calloc(count, sizeof *tree->broods),
        .bonus = calloc(count, sizeof *tree->bonus),
        .novelty = calloc(count, sizeof *tree->novelty),
    };
    if (!tree->broods || !tree->bonus || !tree->novelty)
        return false;
    for (uint32_t visits = 1; visits <= playouts; visits++) {
        tree->bonus[visits] = curiosity * sqrtf(logf((float)visits));
        tree->novelty[visits] = 1 / sqrtf((float)visits);
    }
    return true;
}

void ttt_uct_destroy(ttt_uct_tree *tree)
{
    free(tree->broods);
    free(tree->bonus);
    free(tree->novelty);
}

ttt_brood *ttt_uct_add_position(ttt_uct_tree *tree, ttt_cells moves)
{
    ttt_brood *brood = &tree->broods[tree->size++];
    for (int place = 0; place < TTT_BROOD; place++)
        brood->share[place] = brood->novelty[place] = 0;
    brood->next = NULL;
    brood->last = brood;
    brood->count = brood->playouts = 0;
    brood->untried = moves;
    return brood;
}

void ttt_uct_clear(ttt_uct_tree *tree, ttt_cells moves)
{
    tree->size = 0;
    ttt_uct_add_position(tree, moves);
}

ttt_uct_move ttt_uct_add_move(ttt_uct_tree *tree, ttt_brood *position, int cell)
{
    int place = (int)(position->count % TTT_BROOD);
    if (place == 0 && position->count > 0) {
        position->last->next = ttt_uct_add_position(tree, 0);
        position->last = position->last->next;
    }
    position->count++;
    position->untried &= ~ttt_cell(cell);

    ttt_brood *brood = position->last;
    brood->cell[place] = (uint8_t)cell;
    brood->visits[place] = brood->halves[place] = 0;
    brood->after[place] = NULL;
    return (ttt_uct_move){brood, place};
}

/* Four numbers in one register, on any processor that has such registers. */
typedef float floats __attribute__((vector_size(16)));
typedef int32_t ints __attribute__((vector_size(16)));

static inline floats higher(floats a, floats b)
{
#ifdef __SSE__
    return _mm_max_ps(a, b);
#else
    floats high;
    for (int i = 0; i < 4; i++)
        high[i] = a[i] > b[i] ? a[i] : b[i];
    return high;
#endif
}

/* The promise of four moves. The last six bits of each make way for a label, so that the highest
 * promise tells whose it is, and finding it takes no branch. */
static inline floats promises(const ttt_brood *brood, int place, float bonus, ints labels)
{
    floats share, novelty;
    memcpy(&share, &brood->share[place], sizeof share);
    memcpy(&novelty, &brood->novelty[place], sizeof novelty);
    floats curious = bonus * novelty;
    /* The 1 keeps empty places clear of the tiny numbers on which processors are slow. */
    return (floats)(((ints)(1 + share + curious) & -TTT_MAX_CELLS) | labels);
}

ttt_uct_move ttt_uct_most_promising(const ttt_uct_tree *tree, ttt_brood *position)
{
    float bonus = tree->bonus[position->playouts];
    ttt_brood *broods[TTT_MAX_CELLS / TTT_BROOD];
    broods[0] = position;
    ints labels = {63, 62, 61, 60}; /* counting down, so that an empty place loses a tie */
    floats best = {0};
    for (int i = 0;; i++, labels -= TTT_BROOD) {
        best = higher(best, higher(promises(broods[i], 0, bonus, labels),
                                   promises(broods[i], 4, bonus, labels - 4)));
        if (!broods[i]->next)
            break;
        broods[i + 1] = broods[i]->next;
    }
    best = higher(best, (floats){best[2], best[3], best[0], best[1]});
    best = higher(best, (floats){best[1], best[0], best[3], best[2]});
    uint32_t chosen = 63 - (uint32_t)((ints)best)[0] % TTT_MAX_CELLS;
    return (ttt_uct_move){broods[chosen / TTT_BROOD], (int)(chosen % TTT_BROOD)};
}

static uint64_t rank(ttt_uct_move move)
{
    return (uint64_t)move.brood->visits[move.place] << 32 | move.brood->halves[move.place];
}

ttt_uct_move ttt_uct_most_tried(const ttt_uct_tree *tree)
{
    ttt_uct_move best = {tree->broods, 0}, move = best;
    for (uint32_t i = 1; i < tree->broods->count; i++) {
        if (++move.place == TTT_BROOD)
            move = (ttt_uct_move){move.brood->next, 0};
        if (rank(move) > rank(best))
            best = move;
    }
    return best;
}
