/* What has been proved so far, shared by all the threads of a search. An entry holds its whole key,
 * so two positions are never confused, and forgetting one only costs time. */
#ifndef TTT_ENGINE_SOLVER_PROOF_TABLE_H
#define TTT_ENGINE_SOLVER_PROOF_TABLE_H

#include "engine/cells.h"

#include <stddef.h>

typedef struct ttt_key {
    ttt_cells sets[2];
    int terms; /* from 0 to 255: which question was asked */
} ttt_key;

/* Whether the attacker can force a win. */
typedef enum ttt_fate { TTT_UNDECIDED, TTT_DEFENCE_HOLDS, TTT_ATTACK_WINS } ttt_fate;

typedef struct ttt_finding {
    ttt_fate fate;
    ttt_cells zone; /* the empty cells that the finding relies on: see zone.h */
} ttt_finding;

typedef struct ttt_proof_table ttt_proof_table;

/* It starts small. NULL if there is no memory. */
ttt_proof_table *ttt_proof_table_create(size_t most_bytes);
void ttt_proof_table_destroy(ttt_proof_table *proofs);

/* No search may be running during these two. Growth stops at the cap, or when memory runs out. */
void ttt_proof_table_make_room(ttt_proof_table *proofs, uint64_t entries);
void ttt_proof_table_forget(ttt_proof_table *proofs);

size_t ttt_proof_table_bytes(const ttt_proof_table *proofs);

ttt_finding ttt_proof_table_recall(ttt_proof_table *proofs, const ttt_key *key);

/* When room is short, the findings that took the most nodes are kept. */
void ttt_proof_table_store(ttt_proof_table *proofs, const ttt_key *key, ttt_finding finding,
                           uint64_t nodes);

uint64_t ttt_key_hash(const ttt_key *key);

#endif
