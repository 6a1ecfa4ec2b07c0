#include "cli/options.h"

#include "arena/contest/plan.h"
#include "arena/machine.h"
#include "engine/words.h"

#include <stdlib.h>
#include <string.h>

static ttt_status read_int(const char *text, const char *what, int least, int most, int *number,
                           ttt_error *error)
{
    uint64_t read = 0;
    ttt_status status = ttt_number_parse(text, what, (uint64_t)least, (uint64_t)most, &read, error);
    *number = (int)read;
    return status;
}

/* Reads a decimal number that ends at `stop`. The range test also turns away nan. */
static bool read_decimal(const char *text, char stop, double least, double most, double *number)
{
    char *end;
    *number = strtod(text, &end);
    return end != text && *end == stop && *number >= least && *number <= most;
}

static ttt_status read_seconds(const char *text, const char *what, double *seconds,
                               ttt_error *error)
{
    if (read_decimal(text, '\0', 0.001, 1e7, seconds))
        return TTT_OK;
    return TTT_FAIL(error, TTT_BAD_INPUT,
                    "%s must be a number of seconds from 0.001 to 10000000, such as 2.5, not "
                    "\"%.40s\"",
                    what, text);
}

static ttt_status read_board(const char *text, settings *given, ttt_error *error)
{
    ttt_rules rules;
    ttt_status status = ttt_size_parse(text, &given->rows, &given->columns, error);
    if (status != TTT_OK)
        return status;
    return ttt_rules_init(&rules, given->rows, given->columns, TTT_DEFAULT_K, false, error);
}

static ttt_status read_k(const char *text, settings *given, ttt_error *error)
{
    return read_int(text, "the line length", 2, TTT_MAX_CELLS, &given->k, error);
}

static ttt_status read_seed(const char *text, settings *given, ttt_error *error)
{
    given->has_seed = true;
    return ttt_number_parse(text, "--seed", 0, UINT64_MAX, &given->seed, error);
}

static ttt_status read_jobs(const char *text, settings *given, ttt_error *error)
{
    return read_int(text, "--jobs", 1, TTT_MAX_JOBS, &given->jobs, error);
}

static ttt_status read_format(const char *text, settings *given, ttt_error *error)
{
    static const char *const names[] = {"text", "json", "csv"};
    ttt_guess guess = {.typed = text};
    for (ttt_format format = TTT_TEXT; format <= TTT_CSV; format++) {
        given->format = format;
        if (ttt_same_word(text, names[format]))
            return TTT_OK;
        ttt_guess_offer(&guess, names[format]);
    }
    ttt_error_set(error, "--format must be text, json or csv, not \"%.40s\".", text);
    ttt_guess_suggest(&guess, "", error);
    return TTT_BAD_INPUT;
}

static ttt_status read_games(const char *text, settings *given, ttt_error *error)
{
    return ttt_number_parse(text, "--games", 1, TTT_MAX_GAMES, &given->games, error);
}

static ttt_status read_sprt(const char *text, settings *given, ttt_error *error)
{
    enum { MOST_ELO = 2000 };
    ttt_sprt *sprt = &given->sprt;
    given->has_sprt = true;
    if (read_decimal(text, ',', -MOST_ELO, MOST_ELO, &sprt->elo0) &&
        read_decimal(strchr(text, ',') + 1, '\0', -MOST_ELO, MOST_ELO, &sprt->elo1) &&
        sprt->elo0 < sprt->elo1)
        return TTT_OK;
    return TTT_FAIL(error, TTT_BAD_INPUT,
                    "--sprt takes two Elo leads from -%d to %d, the smaller first, as in --sprt "
                    "0,10, not \"%.40s\"",
                    MOST_ELO, MOST_ELO, text);
}

static ttt_status read_prior(const char *text, settings *given, ttt_error *error)
{
    if (read_decimal(text, '\0', 0, 0, &given->prior) ||
        read_decimal(text, '\0', 0.01, 1e6, &given->prior))
        return TTT_OK;
    return TTT_FAIL(error, TTT_BAD_INPUT,
                    "--prior must be 0, or a number of virtual draws from 0.01 to 1000000, not "
                    "\"%.40s\"",
                    text);
}

static ttt_status read_marks(const char *text, settings *given, ttt_error *error)
{
    return ttt_look_set_marks(&given->look, text, error);
}

static ttt_status read_best_of(const char *text, settings *given, ttt_error *error)
{
    return read_int(text, "--best-of", 1, MOST_BEST_OF, &given->best_of, error);
}

static ttt_status read_count_from(const char *text, settings *given, ttt_error *error)
{
    return read_int(text, "--count-from", 0, 1, &given->look.count_from, error);
}

static ttt_status read_mover(const char *text, settings *given, ttt_error *error)
{
    given->has_mover = true;
    given->mover = ttt_same_word(text, "X") ? TTT_X : TTT_O;
    if (ttt_same_word(text, ttt_mark_name(given->mover)))
        return TTT_OK;
    return TTT_FAIL(error, TTT_BAD_INPUT, "--to-move must be X or O, not \"%.40s\"", text);
}

static ttt_status read_time_limit(const char *text, settings *given, ttt_error *error)
{
    return read_seconds(text, "--time-limit", &given->time_limit, error);
}

static ttt_status read_record(const char *text, settings *given, ttt_error *error)
{
    given->record = text;
    return *text ? settings_check_path(text, error)
                 : TTT_FAIL(error, TTT_BAD_INPUT, "--record needs a file name, such as class.db");
}

static ttt_status read_shard(const char *text, settings *given, ttt_error *error)
{
    char copy[32], *count = copy;
    bool fits = snprintf(copy, sizeof copy, "%s", text) < (int)sizeof copy;
    const char *number = ttt_next_item(&count, '/');
    if (fits && count &&
        read_int(count, "", 1, TTT_MAX_SHARDS, &given->shard_count, error) == TTT_OK &&
        read_int(number, "", 1, given->shard_count, &given->shard, error) == TTT_OK)
        return TTT_OK;
    return TTT_FAIL(error, TTT_BAD_INPUT,
                    "--shard takes a part and a number of parts (at most %d), from 1/4 to 4/4 for "
                    "four parts, not \"%.40s\"",
                    TTT_MAX_SHARDS, text);
}

static ttt_status read_move_time(const char *text, settings *given, ttt_error *error)
{
    return read_seconds(text, "--move-time", &given->bot_limits.move_seconds, error);
}

static ttt_status read_start_time(const char *text, settings *given, ttt_error *error)
{
    return read_seconds(text, "--start-time", &given->bot_limits.start_seconds, error);
}

static ttt_status read_memory(const char *text, settings *given, ttt_error *error)
{
    uint64_t *megabytes = &given->bot_limits.memory_megabytes;
    ttt_status status =
        ttt_number_parse(text, "--memory, in megabytes,", 0, 999999, megabytes, error);
    given->solver_bytes = *megabytes && *megabytes < SIZE_MAX >> 20 ? *megabytes << 20 : SIZE_MAX;
    return status;
}

static ttt_status read_expect(const char *text, settings *given, ttt_error *error)
{
    given->expect = ttt_same_word(text, "flawless") ? EXPECT_FLAWLESS : EXPECT_UNBEATABLE;
    if (given->expect == EXPECT_FLAWLESS || ttt_same_word(text, "unbeatable"))
        return TTT_OK;
    return TTT_FAIL(error, TTT_BAD_INPUT, "--expect must be unbeatable or flawless, not \"%.40s\"",
                    text);
}

static ttt_status read_tries(const char *text, settings *given, ttt_error *error)
{
    return read_int(text, "--tries", 1, 10000, &given->tries, error);
}

static ttt_status read_report(const char *text, settings *given, ttt_error *error)
{
    given->report = text;
    return settings_check_path(text, error);
}

static ttt_status read_output(const char *text, settings *given, ttt_error *error)
{
    given->output = text;
    return settings_check_path(text, error);
}

static ttt_status read_player(const char *text, settings *given, ttt_error *error)
{
    given->player = text;
    return TTT_OK;
}

static ttt_status read_depth(const char *text, settings *given, ttt_error *error)
{
    return read_int(text, "--depth", 1, TTT_MAX_CELLS, &given->depth, error);
}

#define WITH_BOTS "play match tournament audit serve tree"
#define FLAG(field) .flag = offsetof(settings, field)

const option_entry option_table[] = {
    {"games", "N", "Games a pairing (as many as are quick to play)", "match tournament",
     read_games},
    {"no-swap", NULL, "The player named first starts every game", "match", FLAG(no_swap)},
    {"sprt", "ELO0,ELO1", "Stop once it is clear which lead is nearer the truth", "match",
     read_sprt},
    {"gauntlet", NULL, "The first player meets the others, who do not meet", "tournament",
     FLAG(gauntlet)},
    {"prior", "N", "Virtual draws a player, to keep ratings finite (1)", "tournament standings",
     read_prior},
    {"record", "FILE", "Keep every game in this file; a tournament resumes it", "tournament play",
     read_record},
    {"shard", "I/N", "Play only part I of N; `ttt standings` joins them", "tournament", read_shard},

    {"report", "FILE.html", "Also write a report with charts", "match tournament standings audit",
     read_report},

    {"expect", "WHAT", "Exit with 1 unless all are unbeatable, or flawless", "audit", read_expect},
    {"tries", "N", "How often to ask a player that uses chance", "audit", read_tries},

    {"marks", "A,B", "Two characters to use for X and O", "play", read_marks},
    {"best-of", "N", "Play a series, until one side has the majority", "play", read_best_of},
    {"count-from", "0|1", "The number of the first cell, row and column (0)", "play",
     read_count_from},

    {"hints", NULL, "Show what each empty cell is worth", "play", FLAG(hints)},
    {"plain", NULL, "Play line by line, which suits screen readers", "play", FLAG(plain)},

    {"player", "PLAYER", "Whose tree to draw (minimax)", "tree", read_player},
    {"second", NULL, "The player's opponent moves next", "tree", FLAG(second)},
    {"depth", "N", "Plies to draw (as many as can be read)", "tree", read_depth},
    {"output", "FILE", "Draw it in a .svg or .dot file", "tree", read_output, .letter = 'o'},

    {"to-move", "X|O", "Whose turn it is when the counts are equal (X)", "solve tree", read_mover},
    {"value-only", NULL, "Solve the position, but not each move", "solve", FLAG(value_only)},
    {"time-limit", "SECONDS", "Give up on a position after this long", "solve", read_time_limit},

    {"move-time", "SECONDS", "A bot's time for each move (30)", WITH_BOTS, read_move_time},
    {"start-time", "SECONDS", "A bot's time to start (20)", WITH_BOTS, read_start_time},
    {"memory", "MB", "Cap for a bot (2048) or the solver (1024); 0 for none", WITH_BOTS " solve",
     read_memory},
    {"no-cache", NULL, "For bots that learn: ask every time, and in order", WITH_BOTS,
     FLAG(bot_limits.no_cache)},

    {"board", "RxC", "Rows x columns, at most 64 cells (3x3)", NULL, read_board},
    {"in-a-row", "N", "Line length (the shorter side, but at most 5)", NULL, read_k, .letter = 'k'},
    {"misere", NULL, "Whoever completes a line loses", NULL, FLAG(misere)},
    {"seed", "N", "Makes a run repeatable (a fresh one)", NULL, read_seed},
    {"jobs", "N", "Threads to use (all cores)", NULL, read_jobs, .letter = 'j'},
    {"format", "text|json|csv", "The form of the results (text)", NULL, read_format},
    {"help", NULL, "Show this help", NULL, FLAG(help), .letter = 'h'},
    {0},
};

bool option_belongs_to(const option_entry *option, const char *command)
{
    if (!option->commands)
        return true;
    for (const char *word = option->commands; *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        if (length == strlen(command) && strncmp(word, command, length) == 0)
            return true;
        word += length;
    }
    return false;
}
