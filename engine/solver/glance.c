#include "engine/solver/glance.h"

#include "engine/solver/cell_pairs.h"
#include "engine/solver/potential.h"
#include "engine/solver/threat_chain.h"
#include "engine/solver/zone.h"

/* A cell lacking from a pairing counts for this much potential. Found by trial. */
enum { SHORTFALL_WEIGHT = TTT_FULL_WEIGHT / 10 };

static ttt_glance settled(ttt_fate fate, ttt_cells zone)
{
    return (ttt_glance){{fate, zone}};
}

ttt_glance ttt_glance_at(ttt_searcher *searcher, const ttt_duel *duel)
{
    ttt_searcher_count_node(searcher);
    if (duel->attack.count == 0)
        return settled(TTT_DEFENCE_HOLDS, 0);
    ttt_cells wins = ttt_lines_threats(&duel->attack, duel->empty);
    if (wins)
        return settled(TTT_ATTACK_WINS, ttt_cells_lowest(wins));

    ttt_cells threats = ttt_lines_threats(&duel->defence, duel->empty);
    if (ttt_cells_several(threats) && ttt_searcher_uses(searcher, TTT_FORCED_MOVES))
        return settled(TTT_DEFENCE_HOLDS, ttt_zone_guard(duel, ttt_cells_lowest_two(threats), 2));

    if (ttt_searcher_uses(searcher, TTT_THREAT_CHAINS)) {
        ttt_threat_chain chain = ttt_threat_chain_find(duel);
        if (chain.cells)
            return settled(TTT_ATTACK_WINS, chain.cells);
    }

    ttt_cell_pairs pairing = ttt_pair_up(&duel->attack, duel->empty);
    if (pairing.shortfall == 0 && ttt_searcher_uses(searcher, TTT_CELL_PAIRS))
        return settled(TTT_DEFENCE_HOLDS, pairing.paired);

    int potential = ttt_potential(&duel->attack, duel->empty);
    if (ttt_potential_is_harmless(potential) && ttt_searcher_uses(searcher, TTT_POTENTIAL))
        return settled(TTT_DEFENCE_HOLDS, duel->empty & ttt_lines_cover(&duel->attack));

    ttt_key key = ttt_duel_key(duel);
    return (ttt_glance){ttt_proof_table_recall(searcher->party->proofs, &key),
                        potential + SHORTFALL_WEIGHT * pairing.shortfall -
                            ttt_potential(&duel->defence, duel->empty) / 2};
}
