/* Everything that can settle a duel without a search, cheapest first. */
#ifndef TTT_ENGINE_SOLVER_GLANCE_H
#define TTT_ENGINE_SOLVER_GLANCE_H

#include "engine/solver/duel.h"
#include "engine/solver/searcher.h"

typedef struct ttt_glance {
    ttt_finding finding;
    int danger; /* if it is undecided: a guess at how hard the defence will be */
} ttt_glance;

/* The attacker is to move. */
ttt_glance ttt_glance_at(ttt_searcher *searcher, const ttt_duel *duel);

#endif
