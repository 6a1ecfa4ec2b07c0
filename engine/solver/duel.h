/* The solver asks a question that is easier than a position's value: can this side, the attacker,
 * force a line? A duel is what matters of a position for that question.
 *
 * A cell on no live line is left out. Playing there is as good as passing, and a pass never helps,
 * since an extra mark never hurts its owner. That is false in misère, which has no duels.
 */
#ifndef TTT_ENGINE_SOLVER_DUEL_H
#define TTT_ENGINE_SOLVER_DUEL_H

#include "engine/solver/lines.h"
#include "engine/solver/proof_table.h"

/* A duel's terms are the number of moves that the attacker has left, or one of these. */
enum {
    TTT_NO_HURRY = TTT_MAX_CELLS + 1,
    /* The defender gives up its own lines, and only blocks. If it can hold like that, then it can
     * hold in the real game. If it cannot, nothing is proved. */
    TTT_BLOCKADE,
};

typedef struct ttt_duel {
    int terms;
    ttt_cells empty;
    ttt_lines attack, defence; /* each side's lines */
} ttt_duel;

void ttt_duel_start(ttt_duel *duel, const ttt_rules *rules, ttt_cells attacker, ttt_cells defender,
                    int terms);

void ttt_duel_after_attack(ttt_duel *next, const ttt_duel *duel, int cell);
void ttt_duel_after_defence(ttt_duel *next, const ttt_duel *duel, int cell);
void ttt_duel_as_blockade(ttt_duel *blockade, const ttt_duel *duel);

static inline bool ttt_duel_is_hurried(const ttt_duel *duel)
{
    return duel->terms < TTT_NO_HURRY;
}

/* Two duels with one key are the same game, however their dead cells were filled. */
ttt_key ttt_duel_key(const ttt_duel *duel);

#endif
