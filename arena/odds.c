#include "arena/odds.h"

#include "arena/graph/policy_graph.h"
#include "arena/machine.h"
#include "arena/squad.h"

/* One pairing near the cap takes up to 300 MB, so more at once could pass 1 GB. */
enum { BIG_BOARD_CELLS = 13, MOST_BIG_BOARD_JOBS = 3 };

typedef struct job {
    const ttt_rules *rules;
    const ttt_roster *roster;
    const ttt_watch *watch;
    ttt_odds *table;
    ttt_squad squads[TTT_MAX_JOBS];
} job;

static ttt_status compute_pairing(void *context, int pairing, int worker, ttt_error *error)
{
    job *shared = context;
    ttt_squad *squad = &shared->squads[worker];
    ttt_odds *odds = &shared->table[pairing];
    ttt_graph_limits limits = {.positions = 300000, .nodes = 1e7};
    if (shared->rules->cell_count <= TTT_ODDS_SURE_CELLS)
        limits = (ttt_graph_limits){.positions = 12000000, .nodes = 1e10};
    ttt_player *players[2];
    ttt_graph graph;
    ttt_status status = ttt_squad_get_pair(squad, odds->first, odds->second, players, error);
    if (status == TTT_OK)
        status = ttt_graph_build(&graph, shared->rules, players, &limits, shared->watch, error);
    if (status == TTT_TOO_BIG || status == TTT_FORFEIT)
        return TTT_FAIL(error, TTT_TOO_BIG,
                        "exact odds for %s against %s are out of reach on this board: %s. "
                        "`ttt match` estimates them by playing games",
                        shared->roster->specs[odds->first].name,
                        shared->roster->specs[odds->second].name, error->message);
    if (status != TTT_OK)
        return status;

    for (int outcome = 0; outcome < TTT_OUTCOMES; outcome++)
        odds->chances[outcome] = graph.odds[outcome];
    odds->positions = graph.positions;
    odds->known = true;
    ttt_graph_destroy(&graph);
    return TTT_OK;
}

ttt_status ttt_odds_compute(const ttt_rules *rules, const ttt_roster *roster, int jobs,
                            const ttt_watch *watch, ttt_odds *table, ttt_error *error)
{
    for (int i = 0; i < roster->count; i++)
        if (!roster->specs[i].strategy->candidates)
            return TTT_FAIL(error, TTT_BAD_INPUT,
                            "%s has no exact odds, because its move may depend on more than the "
                            "board. `ttt match` estimates them by playing games",
                            roster->specs[i].name);

    job shared = {rules, roster, watch, table};
    int pairings = roster->count * roster->count;
    for (int i = 0; i < pairings; i++)
        table[i] = (ttt_odds){.first = i / roster->count, .second = i % roster->count};
    if (rules->cell_count >= BIG_BOARD_CELLS && jobs > MOST_BIG_BOARD_JOBS)
        jobs = MOST_BIG_BOARD_JOBS;
    for (int worker = 0; worker < jobs; worker++)
        shared.squads[worker] = (ttt_squad){roster, rules};
    ttt_status status = ttt_run_tasks(pairings, jobs, compute_pairing, &shared, watch, error);
    for (int worker = 0; worker < jobs; worker++)
        ttt_squad_destroy(&shared.squads[worker]);
    return status;
}
