#include "arena/contest/contest.h"

#include "arena/contest/batch.h"
#include "arena/machine.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* Batches double in size until they take this long: long enough to make locking cheap, and short
 * enough for the threads to finish together and for Ctrl-C to be prompt. */
static const double BATCH_SECONDS = 0.005;

/* A graph past these limits would take longer to build than most matches take to play. A tiny
 * board always fits. A larger one seldom does, so the attempt is kept short. */
static ttt_graph_limits fast_path_limits(const ttt_rules *rules)
{
    bool tiny = rules->cell_count <= TTT_TINY_BOARD_CELLS;
    return (ttt_graph_limits){tiny ? 250000 : 20000, tiny ? 1e9 : 1e7, .walkable = true};
}

/* How far a pairing has got. */
typedef struct fixture {
    enum { UNTRIED, BUILDING, FAST_PATH, REFEREE } path;
    ttt_graph *graphs; /* on the fast path: two, by the side that begins */
    uint64_t next_game, batch_size;
} fixture;

typedef struct contest {
    const ttt_plan *plan;
    const ttt_watch *watch;
    ttt_squad squads[TTT_MAX_JOBS];
    uint64_t goal; /* every pairing is to be played up to this many games */

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t graph_built;
    fixture *fixtures;
    int turn; /* pairings take turns, so that an interrupted tournament is still balanced */
    ttt_results *results;
    ttt_status status;
    ttt_error *error;
} contest;

static void note_failure(contest *self, ttt_status status, const ttt_error *error)
{
    if (status != TTT_OK && self->status == TTT_OK) {
        self->status = status;
        *self->error = *error;
    }
}

static ttt_status build_graphs(const contest *self, ttt_player *const players[2],
                               ttt_graph **graphs, ttt_error *error)
{
    ttt_graph_limits limits = fast_path_limits(self->plan->rules);
    *graphs = calloc(2, sizeof **graphs);
    ttt_status status = *graphs ? TTT_OK : ttt_out_of_memory(error);
    for (int side = 0; side < 2 && status == TTT_OK; side++) {
        ttt_player *const seats[2] = {players[side], players[1 - side]};
        status = ttt_graph_build(&(*graphs)[side], self->plan->rules, seats, &limits, self->watch,
                                 error);
    }
    return status;
}

static void drop_graphs(ttt_graph **graphs)
{
    for (int side = 0; *graphs && side < 2; side++)
        ttt_graph_destroy(&(*graphs)[side]);
    free(*graphs);
    *graphs = NULL;
}

/* Puts a pairing on the fast path if it can go there. Called with the lock held. */
static void choose_path(contest *self, int index, ttt_squad *squad)
{
    fixture *state = &self->fixtures[index];
    ttt_pairing *pairing = &self->results->pairings[index];
    state->path = BUILDING;
    pthread_mutex_unlock(&self->lock);

    ttt_error error;
    ttt_player *players[2];
    ttt_graph *graphs = NULL;
    ttt_status status =
        ttt_squad_get_pair(squad, pairing->entrants[0], pairing->entrants[1], players, &error);
    if (status == TTT_OK)
        status = build_graphs(self, players, &graphs, &error);
    if (status != TTT_OK)
        drop_graphs(&graphs);

    pthread_mutex_lock(&self->lock);
    state->graphs = graphs;
    state->path = graphs ? FAST_PATH : REFEREE;
    pairing->has_odds = graphs != NULL;
    for (int side = 0; graphs && side < 2; side++)
        memcpy(pairing->odds[side], graphs[side].odds, sizeof pairing->odds[side]);
    if (status != TTT_TOO_BIG && status != TTT_FORFEIT) /* the referee can cope with those */
        note_failure(self, status, &error);
    pthread_cond_broadcast(&self->graph_built);
}

static ttt_status play_batch(const contest *self, const ttt_graph *graphs, ttt_squad *squad,
                             ttt_batch *batch, ttt_error *error)
{
    if (ttt_watch_stopped(self->watch))
        return TTT_FAIL(error, TTT_INTERRUPTED, "interrupted");
    if (graphs) {
        ttt_batch_walk(batch, self->plan, graphs);
        return TTT_OK;
    }
    const int *entrants = self->results->pairings[batch->pairing].entrants;
    ttt_player *players[2];
    ttt_status status = ttt_squad_get_pair(squad, entrants[0], entrants[1], players, error);
    return status == TTT_OK ? ttt_batch_referee(batch, self->plan, players, self->watch, error)
                            : status;
}

/* Plays a pairing's next batch. Called with the lock held. */
static void advance(contest *self, int index, ttt_squad *squad)
{
    fixture *state = &self->fixtures[index];
    uint64_t size = state->batch_size, left = self->goal - state->next_game;
    ttt_batch batch = {
        .pairing = index,
        .seed = ttt_seed_for(self->plan->seed, (uint64_t)index),
        .first = state->next_game,
        .end = state->next_game + (size < left ? size : left),
    };
    state->next_game = batch.end;
    pthread_mutex_unlock(&self->lock);

    ttt_error error;
    double start = ttt_clock();
    ttt_status status = play_batch(self, state->graphs, squad, &batch, &error);
    bool was_quick = ttt_clock() - start < BATCH_SECONDS;

    pthread_mutex_lock(&self->lock);
    if (was_quick && size <= left)
        state->batch_size = 2 * size;
    ttt_batch_add_to(&batch, self->results);
    note_failure(self, status, &error);
    ttt_watch_report(self->watch, self->results->games,
                     self->plan->games * (uint64_t)self->results->pairing_count);
}

/* The next pairing that has games left, or -1. Called with the lock held. */
static int next_pairing(contest *self)
{
    int count = self->results->pairing_count;
    while (self->status == TTT_OK) {
        bool worth_waiting = false;
        for (int tried = 0; tried < count; tried++) {
            int index = self->turn;
            self->turn = (index + 1) % count;
            if (self->fixtures[index].path == BUILDING)
                worth_waiting = true;
            else if (self->fixtures[index].next_game < self->goal)
                return index;
        }
        if (!worth_waiting)
            break;
        pthread_cond_wait(&self->graph_built, &self->lock);
    }
    return -1;
}

static void work(void *context, int worker)
{
    contest *self = context;
    pthread_mutex_lock(&self->lock);
    for (int index = next_pairing(self); index >= 0; index = next_pairing(self)) {
        if (self->fixtures[index].path == UNTRIED)
            choose_path(self, index, &self->squads[worker]);
        else
            advance(self, index, &self->squads[worker]);
    }
    pthread_mutex_unlock(&self->lock);
}

static ttt_status set_up(contest *self)
{
    const ttt_plan *plan = self->plan;
    ttt_status status = ttt_plan_results(plan, self->results, self->error);
    if (status != TTT_OK)
        return status;
    self->fixtures = calloc((size_t)self->results->pairing_count, sizeof *self->fixtures);
    if (!self->fixtures)
        return ttt_out_of_memory(self->error);
    for (int i = 0; i < self->results->pairing_count; i++) {
        const int *entrants = self->results->pairings[i].entrants;
        bool stateless = plan->roster->specs[entrants[0]].strategy->candidates &&
                         plan->roster->specs[entrants[1]].strategy->candidates;
        self->fixtures[i].path = stateless && !plan->referee_only ? UNTRIED : REFEREE;
        self->fixtures[i].batch_size = 1;
    }
    for (int worker = 0; worker < plan->jobs; worker++)
        self->squads[worker] = (ttt_squad){plan->roster, plan->rules};
    return TTT_OK;
}

static void tear_down(contest *self)
{
    for (int i = 0; self->fixtures && i < self->results->pairing_count; i++)
        drop_graphs(&self->fixtures[i].graphs);
    free(self->fixtures);
    for (int worker = 0; worker < self->plan->jobs; worker++)
        ttt_squad_destroy(&self->squads[worker]);
}

/* The test is looked at after fixed numbers of games, about 5% apart and with both seats played
 * equally often. So it stops at the same game on any number of threads. */
static uint64_t next_look(uint64_t games)
{
    enum { SMALLEST_STEP = 4 };
    uint64_t step = games / 40 * 2;
    return games + (step > SMALLEST_STEP ? step : SMALLEST_STEP);
}

ttt_status ttt_contest_play_until_decided(const ttt_plan *plan, ttt_sprt *sprt,
                                          const ttt_watch *watch, ttt_results *results,
                                          ttt_error *error)
{
    double start = ttt_clock();
    contest self = {plan,
                    watch,
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .graph_built = PTHREAD_COND_INITIALIZER,
                    .results = results,
                    .error = error};
    self.status = set_up(&self);
    while (self.status == TTT_OK && self.goal < plan->games) {
        self.goal = sprt && next_look(self.goal) < plan->games ? next_look(self.goal) : plan->games;
        ttt_run_workers(plan->jobs, work, &self);
        if (sprt && ttt_sprt_update(sprt, ttt_pairing_evidence(&results->pairings[0])))
            break;
    }
    tear_down(&self);
    results->seconds = ttt_clock() - start;
    results->interrupted = self.status == TTT_INTERRUPTED;
    return self.status;
}

ttt_status ttt_contest_play(const ttt_plan *plan, const ttt_watch *watch, ttt_results *results,
                            ttt_error *error)
{
    return ttt_contest_play_until_decided(plan, NULL, watch, results, error);
}
