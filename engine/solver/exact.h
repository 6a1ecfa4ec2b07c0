/* Exact scores: alpha-beta to the end of the game, with a table of the positions already seen. */
#ifndef TTT_ENGINE_SOLVER_EXACT_H
#define TTT_ENGINE_SOLVER_EXACT_H

#include "engine/search/score.h"

/* With this many empty cells or fewer, an exact search takes well under a second. */
enum { TTT_EXACT_QUICK_CELLS = 16 };

typedef struct ttt_exact ttt_exact;

/* Asked every few thousand nodes. Once it says false, the search gives up. */
typedef bool ttt_keep_going(void *context, uint64_t nodes);

/* NULL if there is no memory. The rules must outlive it. */
ttt_exact *ttt_exact_create(const ttt_rules *rules);
void ttt_exact_destroy(ttt_exact *exact);

/* Sets who is asked, and lets a search that gave up go on. */
void ttt_exact_watch(ttt_exact *exact, ttt_keep_going *keep_going, void *context);

/* The score of any board, finished or not, within bounds as for ttt_minimax. It means nothing if
 * the search gave up. */
int ttt_exact_score(ttt_exact *exact, const ttt_board *board, int alpha, int beta);

ttt_best_moves ttt_exact_moves(ttt_exact *exact, const ttt_board *board);

bool ttt_exact_gave_up(const ttt_exact *exact);
uint64_t ttt_exact_nodes(const ttt_exact *exact);

#endif
