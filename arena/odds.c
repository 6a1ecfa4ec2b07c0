#include "arena/odds.h"

#include "arena/graph/policy_graph.h"
#include "arena/machine.h"

#include <pthread.h>

/* One pairing near the cap takes up to 300 MB, so more at once could pass 1 GB. */
enum { BIG_BOARD_CELLS = 13, MOST_BIG_BOARD_JOBS = 3 };

typedef struct job {
    const ttt_rules *rules;
    const ttt_roster *roster;
    const ttt_watch *watch;
    ttt_odds *table;
    int total;

    pthread_mutex_t lock; /* guards the rest */
    int next, done;
    ttt_status status;
    ttt_error *error;
} job;

static ttt_status compute_pairing(const job *shared, ttt_squad *squad, ttt_odds *odds,
                                  ttt_error *error)
{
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

static void work(void *context, int worker)
{
    job *shared = context;
    ttt_squad squad = {shared->roster, shared->rules};
    pthread_mutex_lock(&shared->lock);
    while (shared->status == TTT_OK && shared->next < shared->total) {
        ttt_odds *odds = &shared->table[shared->next++];
        pthread_mutex_unlock(&shared->lock);
        ttt_error error;
        ttt_status status = compute_pairing(shared, &squad, odds, &error);
        pthread_mutex_lock(&shared->lock);
        if (status == TTT_OK) {
            ttt_watch_report(shared->watch, (uint64_t)++shared->done, (uint64_t)shared->total);
        } else if (shared->status == TTT_OK) {
            shared->status = status;
            *shared->error = error;
        }
    }
    pthread_mutex_unlock(&shared->lock);
    ttt_squad_destroy(&squad);
}

ttt_status ttt_odds_compute(const ttt_rules *rules, const ttt_roster *roster, int jobs,
                            const ttt_watch *watch, ttt_odds *table, ttt_error *error)
{
    for (int i = 0; i < roster->count; i++)
        if (!roster->specs[i].strategy->candidates)
            return TTT_FAIL(error, TTT_BAD_INPUT,
                            "%s has no exact odds, because its move depends on more than the "
                            "board. `ttt match` estimates them by playing games",
                            roster->specs[i].name);

    job shared = {rules,
                  roster,
                  watch,
                  table,
                  roster->count * roster->count,
                  PTHREAD_MUTEX_INITIALIZER,
                  .error = error};
    for (int i = 0; i < shared.total; i++)
        table[i] = (ttt_odds){.first = i / roster->count, .second = i % roster->count};
    if (rules->cell_count >= BIG_BOARD_CELLS && jobs > MOST_BIG_BOARD_JOBS)
        jobs = MOST_BIG_BOARD_JOBS;
    ttt_run_workers(jobs < shared.total ? jobs : shared.total, work, &shared);
    return shared.status;
}
