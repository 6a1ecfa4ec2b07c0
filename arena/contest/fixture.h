/* How far one pairing of a contest has got, and the way in which it is played. */
#ifndef TTT_ARENA_CONTEST_FIXTURE_H
#define TTT_ARENA_CONTEST_FIXTURE_H

#include "arena/contest/plan.h"
#include "arena/graph/policy_graph.h"

typedef enum ttt_path {
    TTT_UNTRIED, /* it may yet go on the fast path */
    TTT_BUILDING,
    TTT_FAST_PATH,
    TTT_REFEREE,
    TTT_IN_ORDER, /* a player learns, so one worker plays these games, one by one */
} ttt_path;

typedef struct ttt_fixture {
    ttt_path path;
    bool in_one_go;    /* since to keep its bots or its graphs waiting would cost too much */
    int workers;       /* that are playing its games now */
    bool both_random;  /* and nobody needs the moves */
    ttt_graph *graphs; /* on the fast path: two, by the side that begins */
    uint64_t batch_size;
    ttt_span left;      /* the games that no worker has taken yet */
    ttt_spans recalled; /* the games that the record already has */
} ttt_fixture;

ttt_fixture ttt_fixture_for(const ttt_plan *plan, int pairing, const int entrants[2]);
void ttt_fixture_destroy(ttt_fixture *fixture);

/* A worker has played a batch. After the last, the graphs are let go. */
void ttt_fixture_leave(ttt_fixture *fixture);

/* The next games that need playing, of those numbered below `goal`. It may be empty. */
ttt_span ttt_fixture_next_games(const ttt_fixture *fixture, uint64_t goal);

/* `players` is indexed by side. On failure, there are no graphs. */
ttt_status ttt_fixture_build_graphs(ttt_fixture *fixture, const ttt_rules *rules,
                                    ttt_player *const players[2], const ttt_watch *watch,
                                    ttt_error *error);

#endif
