#include "engine/solver/proof_table.h"

#include "engine/board.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 2, FIRST_BUCKETS = 256 };

/* 64 bytes, so a look-up is about one trip to memory. All zeros is an empty bucket. */
typedef struct bucket {
    ttt_cells sets[SLOTS][2], zones[SLOTS];
    uint8_t terms[SLOTS], fates[SLOTS];
    uint8_t efforts[SLOTS]; /* the logarithm of the nodes */
    atomic_bool locked;
    uint8_t unused[9];
} bucket;

struct ttt_proof_table {
    bucket *buckets;
    size_t count, most; /* the count is a power of two */
};

ttt_proof_table *ttt_proof_table_create(size_t most_bytes)
{
    ttt_proof_table *proofs = malloc(sizeof *proofs);
    bucket *buckets = calloc(FIRST_BUCKETS, sizeof *buckets);
    if (!proofs || !buckets) {
        free(proofs);
        free(buckets);
        return NULL;
    }
    *proofs = (ttt_proof_table){buckets, FIRST_BUCKETS, most_bytes / sizeof *buckets};
    return proofs;
}

void ttt_proof_table_destroy(ttt_proof_table *proofs)
{
    if (proofs)
        free(proofs->buckets);
    free(proofs);
}

uint64_t ttt_key_hash(const ttt_key *key)
{
    return ttt_board_hash(&(ttt_board){NULL, key->sets[0], key->sets[1]}) +
           (uint64_t)key->terms * UINT64_C(0x9e3779b97f4a7c15);
}

/* In a table twice the size, each entry belongs either where it is or in the new half. */
static void spread_into_new_half(ttt_proof_table *proofs)
{
    for (size_t i = 0; i < proofs->count; i++) {
        bucket *low = &proofs->buckets[i], *high = low + proofs->count;
        memcpy(high, low, sizeof *high);
        for (int slot = 0; slot < SLOTS; slot++) {
            ttt_key key = {{low->sets[slot][0], low->sets[slot][1]}, low->terms[slot]};
            bucket *wrong = ttt_key_hash(&key) & proofs->count ? low : high;
            wrong->fates[slot] = TTT_UNDECIDED;
            wrong->efforts[slot] = 0;
        }
    }
    proofs->count *= 2;
}

void ttt_proof_table_make_room(ttt_proof_table *proofs, uint64_t entries)
{
    while (proofs->count < entries && proofs->count <= proofs->most / 2) {
        bucket *larger = realloc(proofs->buckets, 2 * ttt_proof_table_bytes(proofs));
        if (!larger)
            return;
        proofs->buckets = larger;
        spread_into_new_half(proofs);
    }
}

void ttt_proof_table_forget(ttt_proof_table *proofs)
{
    proofs->count = FIRST_BUCKETS;
    memset(proofs->buckets, 0, ttt_proof_table_bytes(proofs));
}

size_t ttt_proof_table_bytes(const ttt_proof_table *proofs)
{
    return proofs->count * sizeof(bucket);
}

static bucket *lock(ttt_proof_table *proofs, const ttt_key *key)
{
    bucket *self = &proofs->buckets[ttt_key_hash(key) & (proofs->count - 1)];
    while (atomic_exchange_explicit(&self->locked, true, memory_order_acquire))
        continue; /* nobody holds it for more than a few instructions */
    return self;
}

static void unlock(bucket *self)
{
    atomic_store_explicit(&self->locked, false, memory_order_release);
}

/* -1 if it is not there. */
static int slot_of(const bucket *self, const ttt_key *key)
{
    for (int slot = 0; slot < SLOTS; slot++)
        if (self->sets[slot][0] == key->sets[0] && self->sets[slot][1] == key->sets[1] &&
            self->terms[slot] == key->terms && self->fates[slot] != TTT_UNDECIDED)
            return slot;
    return -1;
}

ttt_finding ttt_proof_table_recall(ttt_proof_table *proofs, const ttt_key *key)
{
    bucket *self = lock(proofs, key);
    int slot = slot_of(self, key);
    ttt_finding finding = {TTT_UNDECIDED};
    if (slot >= 0)
        finding = (ttt_finding){self->fates[slot], self->zones[slot]};
    unlock(self);
    return finding;
}

void ttt_proof_table_store(ttt_proof_table *proofs, const ttt_key *key, ttt_finding finding,
                           uint64_t nodes)
{
    bucket *self = lock(proofs, key);
    int slot = slot_of(self, key);
    if (slot < 0)
        slot = self->efforts[1] < self->efforts[0];
    self->sets[slot][0] = key->sets[0];
    self->sets[slot][1] = key->sets[1];
    self->terms[slot] = (uint8_t)key->terms;
    self->zones[slot] = finding.zone;
    self->fates[slot] = (uint8_t)finding.fate;
    self->efforts[slot] = (uint8_t)(64 - __builtin_clzll(nodes | 1));
    unlock(self);
}
