/* Runs every benchmark and prints the table. docs/performance.md explains the columns. */
#include "bench/work.h"
#include "bench/yardstick.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 5, MOST_ROWS = 16 };

static const double SECONDS = 0.1, CONTEST_SECONDS = 0.5;

typedef struct row {
    const char *name;
    bench_work *work;
    const char *players[2];
} row;

/* Ways to do one job on a square board. The first row is the array baseline. */
typedef struct group {
    const char *title;
    int side;
    bool counts_games;
    row rows[MOST_ROWS];
} group;

static const group GROUPS[] = {
    {"Line tests", 3, .rows = {{"array", bench_array_lines}, {"bitboard", bench_bitboard_lines}}},
    {"Line tests", 8, .rows = {{"array", bench_array_lines}, {"bitboard", bench_bitboard_lines}}},
    {"Walks of the whole game tree", 3,
     .rows = {{"array", bench_array_tree}, {"bitboard", bench_bitboard_tree}}},
    {"Alpha-beta searches of the empty board", 3,
     .rows = {{"array", bench_array_alpha_beta}, {"bitboard", bench_bitboard_alpha_beta}}},
    {"Games", 3, .counts_games = true,
     .rows =
         {
             {"array: random v random", bench_array_games},
             {"referee", bench_referee_games, {"random", "random"}},
             {"referee", bench_referee_games, {"minimax", "minimax"}},
             {"graph walk", bench_graph_games, {"random", "random"}},
             {"graph walk", bench_graph_games, {"block-then-win", "win-then-block"}},
             {"graph walk", bench_graph_games, {"expert", "random"}},
             {"graph walk", bench_graph_games, {"minimax", "random"}},
             {"graph walk", bench_graph_games, {"minimax", "minimax"}},
             {"contest, 1 thread", bench_contest_on_one_thread, {"minimax", "random"}},
             {"contest, 2 threads", bench_contest_on_two_threads, {"minimax", "random"}},
         }},
    {"Games", 8, .counts_games = true,
     .rows =
         {
             {"array: random v random", bench_array_games},
             {"referee", bench_referee_games, {"random", "random"}},
             {"referee", bench_referee_games, {"win-then-block", "win-then-block"}},
             {"contest, 1 thread", bench_contest_on_one_thread, {"random", "random"}},
             {"contest, 2 threads", bench_contest_on_two_threads, {"random", "random"}},
         }},
};

/* One row's rates, by round. */
typedef struct samples {
    double cpu[ROUNDS], wall[ROUNDS];
} samples;

void bench_require(ttt_status status, const ttt_error *error)
{
    if (status == TTT_OK)
        return;
    fprintf(stderr, "ttt_bench: %s\n", error->message);
    exit(status == TTT_BAD_INPUT ? 2 : 1);
}

static bench_rate measure_row(const row *self, const ttt_rules *rules)
{
    static bench_scene scene;
    scene = (bench_scene){.rules = *rules};
    bench_sample_positions(&scene);
    if (self->players[0])
        bench_seat_players(&scene, self->players, self->work == bench_graph_games);

    /* A contest's time includes setting it up, which would swamp a short run. */
    bool is_contest =
        self->work == bench_contest_on_one_thread || self->work == bench_contest_on_two_threads;
    bench_rate rate = bench_measure(self->work, &scene, is_contest ? CONTEST_SECONDS : SECONDS);
    if (self->players[0])
        bench_dismiss_players(&scene);
    return rate;
}

static double median(const double values[ROUNDS])
{
    double sorted[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        int at = i;
        for (; at > 0 && sorted[at - 1] > values[i]; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = values[i];
    }
    return sorted[ROUNDS / 2];
}

static void print_rate(double rate)
{
    if (rate >= 1e6)
        printf(" %9.2fM", rate / 1e6);
    else if (rate >= 1e3)
        printf(" %9.2fk", rate / 1e3);
    else
        printf(" %10.1f", rate);
}

/* `yardstick` is its games a second, or 0 if there is none. */
static void print_group(const group *self, const ttt_rules *rules, const samples rates[],
                        double yardstick)
{
    char label[128];
    snprintf(label, sizeof label, "%s, %dx%d, k=%d", self->title, rules->rows, rules->columns,
             rules->k);
    printf("\n%-50s %10s %10s %8s%s\n", label, "/CPU s", "/wall s", "arrays",
           yardstick > 0 ? " yardsticks" : "");

    for (int i = 0; i < MOST_ROWS && self->rows[i].work; i++) {
        const row *line = &self->rows[i];
        double rate = median(rates[i].cpu);
        if (line->players[0])
            snprintf(label, sizeof label, "%s: %s v %s", line->name, line->players[0],
                     line->players[1]);
        printf("  %-48s", line->players[0] ? label : line->name);
        print_rate(rate);
        print_rate(median(rates[i].wall));
        printf(" %8.2f", rate / median(rates[0].cpu));
        if (yardstick > 0)
            printf(" %10.2f", rate / yardstick);
        putchar('\n');
        if (line->work == bench_contest_on_two_threads) /* the row above has one thread */
            printf("  two threads give %.2f times one, by the wall clock\n",
                   median(rates[i].wall) / median(rates[i - 1].wall));
    }
    if (yardstick > 0) {
        printf("  %-48s", "yardstick");
        print_rate(yardstick);
        putchar('\n');
    }
    fflush(stdout);
}

/* The rows take turns, so that a busy moment costs each of them one sample at most. */
static void run_group(const group *self, const char *yardstick)
{
    ttt_rules rules;
    ttt_error error;
    bench_require(ttt_rules_init(&rules, self->side, self->side, TTT_DEFAULT_K, false, &error),
                  &error);

    samples rates[MOST_ROWS] = {0};
    double yardstick_rates[ROUNDS] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        if (yardstick && self->counts_games)
            bench_require(bench_yardstick_run(yardstick, &rules, &yardstick_rates[round], &error),
                          &error);
        for (int i = 0; i < MOST_ROWS && self->rows[i].work; i++) {
            bench_rate rate = measure_row(&self->rows[i], &rules);
            rates[i].cpu[round] = rate.cpu;
            rates[i].wall[round] = rate.wall;
        }
    }
    print_group(self, &rules, rates, median(yardstick_rates));
}

int main(int argc, char **argv)
{
    if (argc > 2) {
        fputs("usage: ttt_bench [YARDSTICK_PROGRAM]\n", stderr);
        return 2;
    }
    printf("Medians of %d rounds, timed with %s.\n", ROUNDS, bench_timer_name());
    for (size_t i = 0; i < sizeof GROUPS / sizeof *GROUPS; i++)
        run_group(&GROUPS[i], argc == 2 ? argv[1] : NULL);
    return 0;
}
