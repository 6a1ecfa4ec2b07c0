/* The attacker's turn: one attack that wins is enough, and otherwise all must be answered. */
#include "engine/solver/proof.h"

#include "engine/solver/glance.h"
#include "engine/solver/lone_pairs.h"
#include "engine/solver/mirrors.h"
#include "engine/solver/ordering.h"
#include "engine/solver/zone.h"

static ttt_finding try_attack(ttt_searcher *searcher, const ttt_duel *duel, int cell)
{
    ttt_duel next;
    ttt_duel_after_attack(&next, duel, cell);
    ttt_finding finding = ttt_prove_defence(searcher, &next);
    if (finding.fate == TTT_ATTACK_WINS)
        finding.zone |= ttt_cell(cell);
    else if (ttt_duel_is_hurried(duel) || !ttt_searcher_uses(searcher, TTT_ZONES))
        finding.zone = duel->empty & ~ttt_cell(cell);
    return finding;
}

static ttt_finding try_all_attacks(ttt_searcher *searcher, const ttt_duel *duel, const ttt_key *key)
{
    ttt_survey survey;
    ttt_cells sensible = ttt_order_moves(searcher, duel, &survey);
    ttt_mirrors mirrors = {0};
    if (ttt_searcher_uses(searcher, TTT_SYMMETRY))
        mirrors = ttt_mirrors_of(&searcher->party->symmetries, key->sets);

    ttt_cells unanswered = duel->empty, zone = 0, put_off = 0;
    for (ttt_cells left; (left = unanswered & sensible);) {
        bool may_put_off = unanswered != duel->empty && left & ~put_off;
        int cell = ttt_highest_cell(survey.promise, may_put_off ? left & ~put_off : left);
        if (!ttt_searcher_claim(searcher, key, cell) && may_put_off) {
            put_off |= ttt_cell(cell);
            continue;
        }
        ttt_finding finding = try_attack(searcher, duel, cell);
        ttt_searcher_release(searcher, key, cell);
        if (finding.fate != TTT_DEFENCE_HOLDS)
            return finding;
        unanswered &= ~ttt_mirrors_spread(&mirrors, duel->empty & ~finding.zone);
        zone |= ttt_mirrors_spread(&mirrors, finding.zone);
    }
    return (ttt_finding){TTT_DEFENCE_HOLDS, ttt_zone_add_dominators(&survey, zone, unanswered)};
}

/* Any other move would lose at once. */
static ttt_finding block(ttt_searcher *searcher, const ttt_duel *duel, ttt_cells threat)
{
    ttt_finding finding = try_attack(searcher, duel, ttt_cells_first(threat));
    finding.zone = ttt_zone_guard(duel, finding.zone | threat, 2);
    return finding;
}

/* A blockade is a far smaller game than the real one, so it is worth trying first. */
static ttt_finding try_blockade(ttt_searcher *searcher, const ttt_duel *duel)
{
    ttt_duel blockade;
    ttt_duel_as_blockade(&blockade, duel);
    ttt_cells paired =
        ttt_searcher_uses(searcher, TTT_LONE_PAIRS) ? ttt_remove_lone_pairs(&blockade) : 0;
    ttt_finding finding = ttt_prove_attack(searcher, &blockade);
    finding.zone |= paired;
    return finding;
}

ttt_finding ttt_prove_open_attack(ttt_searcher *searcher, const ttt_duel *duel)
{
    if (searcher->gave_up)
        return (ttt_finding){TTT_UNDECIDED};
    ttt_cells threat = 0;
    if (ttt_searcher_uses(searcher, TTT_FORCED_MOVES))
        threat = ttt_lines_threats(&duel->defence, duel->empty);

    uint64_t nodes = searcher->nodes;
    ttt_key key = ttt_duel_key(duel);
    ttt_finding finding = {TTT_ATTACK_WINS};
    if (!threat && duel->terms == TTT_NO_HURRY && ttt_searcher_uses(searcher, TTT_BLOCKADES))
        finding = try_blockade(searcher, duel);
    if (finding.fate == TTT_ATTACK_WINS)
        finding = threat ? block(searcher, duel, threat) : try_all_attacks(searcher, duel, &key);
    ttt_searcher_store(searcher, &key, finding, nodes);
    return finding;
}

ttt_finding ttt_prove_attack(ttt_searcher *searcher, const ttt_duel *duel)
{
    ttt_finding finding = ttt_glance_at(searcher, duel).finding;
    return finding.fate == TTT_UNDECIDED ? ttt_prove_open_attack(searcher, duel) : finding;
}
