#include "engine/solver/searcher.h"

#include "engine/random.h"

void ttt_searcher_report(ttt_searcher *searcher)
{
    ttt_solver_party *party = searcher->party;
    party->nodes += searcher->nodes - searcher->reported_nodes;
    uint64_t total = party->nodes;
    party->stores += searcher->stores;
    searcher->reported_nodes = searcher->nodes;
    searcher->stores = 0;

    if (searcher->is_leader && party->setup.keep_going)
        party->stopped |= !party->setup.keep_going(party->setup.context, total);
    if (total >= party->node_limit || (searcher->is_leader && party->stopped))
        party->called_off = true;
    searcher->gave_up = party->called_off;
}

void ttt_searcher_store(ttt_searcher *searcher, const ttt_key *key, ttt_finding finding,
                        uint64_t nodes)
{
    if (finding.fate == TTT_UNDECIDED)
        return;
    ttt_proof_table_store(searcher->party->proofs, key, finding, searcher->nodes - nodes);
    searcher->stores++;
}

static uint64_t sign_for(const ttt_key *key, int cell)
{
    return ttt_scramble(ttt_key_hash(key) + (uint64_t)cell);
}

bool ttt_searcher_claim(const ttt_searcher *searcher, const ttt_key *key, int cell)
{
    if (searcher->party->size == 1)
        return true;
    uint64_t sign = sign_for(key, cell);
    return atomic_exchange(&searcher->party->busy[sign % TTT_BUSY_SIGNS], sign) != sign;
}

void ttt_searcher_release(const ttt_searcher *searcher, const ttt_key *key, int cell)
{
    if (searcher->party->size == 1)
        return;
    uint64_t sign = sign_for(key, cell);
    atomic_compare_exchange_strong(&searcher->party->busy[sign % TTT_BUSY_SIGNS], &sign, 0);
}
