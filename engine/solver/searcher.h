/* One thread of a search, and what it shares with the others.
 *
 * All threads search the same position, and meet only in the table. To spread out, a thread puts
 * off a move that another is busy with. That changes the order of the moves, and never which are
 * tried.
 */
#ifndef TTT_ENGINE_SOLVER_SEARCHER_H
#define TTT_ENGINE_SOLVER_SEARCHER_H

#include "engine/solver/solver.h"
#include "engine/symmetry.h"

#include <stdatomic.h>

enum { TTT_BUSY_SIGNS = 4096 };

typedef struct ttt_solver_party {
    ttt_solver_setup setup;
    ttt_symmetries symmetries;
    ttt_proof_table *proofs;

    int size;            /* the threads at work on this question */
    uint64_t node_limit; /* for all of them together */
    _Atomic uint64_t nodes, stores;
    atomic_bool called_off; /* this question is answered, or out of nodes */
    bool stopped;           /* the caller has had enough */
    _Atomic uint64_t busy[TTT_BUSY_SIGNS];
} ttt_solver_party;

typedef struct ttt_searcher {
    ttt_solver_party *party;
    bool is_leader; /* the one that talks to the caller */
    bool gave_up;
    uint64_t nodes, reported_nodes, stores;
} ttt_searcher;

/* Adds its counts to the party's, and sees whether to go on. */
void ttt_searcher_report(ttt_searcher *searcher);

static inline void ttt_searcher_count_node(ttt_searcher *searcher)
{
    enum { NODES_BETWEEN_REPORTS = 128 };
    if (++searcher->nodes - searcher->reported_nodes == NODES_BETWEEN_REPORTS)
        ttt_searcher_report(searcher);
}

static inline bool ttt_searcher_uses(const ttt_searcher *searcher, ttt_shortcut shortcut)
{
    return !(searcher->party->setup.without & shortcut);
}

/* Stores a finding, unless it is undecided. Its search began when `nodes` were counted. */
void ttt_searcher_store(ttt_searcher *searcher, const ttt_key *key, ttt_finding finding,
                        uint64_t nodes);

/* Puts up a sign that this move is being searched. False if one is up already. */
bool ttt_searcher_claim(const ttt_searcher *searcher, const ttt_key *key, int cell);
void ttt_searcher_release(const ttt_searcher *searcher, const ttt_key *key, int cell);

#endif
