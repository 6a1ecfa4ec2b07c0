/* Random play from a position to the end of the game. */
#ifndef TTT_ENGINE_PLAYOUT_H
#define TTT_ENGINE_PLAYOUT_H

#include "engine/board.h"
#include "engine/processor.h"
#include "engine/random.h"

/* What the playouts of one set of rules have in common. */
typedef struct ttt_playouts {
    bool with_avx2;
    ttt_cells starts[4];   /* by direction */
    uint64_t shifts[3][4]; /* that grow runs of 1 mark to 2, 4 and 8, but no further than k */
} ttt_playouts;

ttt_playouts ttt_playouts_for(const ttt_rules *rules, ttt_processor processor);

typedef struct ttt_playout_end {
    int moves; /* 0 if the game was over already */
    bool line; /* the last mark made one; otherwise the board is full */
} ttt_playout_end;

ttt_playout_end ttt_playout(const ttt_playouts *playouts, const ttt_board *board,
                            ttt_random *random);

#endif
