#include "arena/machine.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "reports/reports.h"

#include <math.h>
#include <string.h>

/* Kept from one position of a list to the next, since what it has learnt still holds. */
typedef struct solver {
    const settings *given;
    ttt_rules rules;
    ttt_exact *exact;
    progress bar;
    double deadline;
    bool in_a_list;
    uint64_t solved_count;
} solver;

static bool keep_going(void *context, uint64_t nodes)
{
    solver *self = context;
    ttt_watch_report(&self->bar.watch, nodes, 0);
    return !ttt_watch_stopped(&self->bar.watch) && ttt_clock() < self->deadline;
}

static ttt_status fit_rules_to(solver *self, const ttt_position *position, ttt_error *error)
{
    const settings *given = self->given;
    if (given->rows && (given->rows != position->rows || given->columns != position->columns))
        return TTT_FAIL(error, TTT_BAD_INPUT,
                        "the position is %dx%d, but --board says %dx%d. A position sets the size, "
                        "so leave --board out",
                        position->rows, position->columns, given->rows, given->columns);
    if (self->exact && self->rules.rows == position->rows &&
        self->rules.columns == position->columns)
        return TTT_OK;
    ttt_exact_destroy(self->exact);
    self->exact = NULL;
    ttt_status status = ttt_rules_init(&self->rules, position->rows, position->columns, given->k,
                                       given->misere, error);
    if (status != TTT_OK)
        return status;
    self->exact = ttt_exact_create(&self->rules);
    return self->exact ? TTT_OK : ttt_out_of_memory(error);
}

static ttt_status solve(solver *self, const ttt_position *position, ttt_output *out,
                        ttt_error *error)
{
    const settings *given = self->given;
    ttt_solved_position solved = {
        .position = *position,
        .mover = given->has_mover ? given->mover : ttt_position_mover(position),
        .in_a_list = self->in_a_list,
        .first_in_list = self->solved_count == 0,
    };
    ttt_status status = fit_rules_to(self, position, error);
    if (status != TTT_OK)
        return status;
    status = ttt_position_to_board(position, solved.mover, &self->rules, &solved.board, error);
    if (status != TTT_OK) {
        ttt_error unused;
        if (!given->has_mover &&
            ttt_position_to_board(position, TTT_O, &self->rules, &solved.board, &unused) == TTT_OK)
            ttt_error_append(error, ". If O began the game, add --to-move O");
        return status;
    }

    const ttt_watch *watch = progress_start(&self->bar, "positions");
    uint64_t nodes_before = ttt_exact_nodes(self->exact);
    self->deadline = given->time_limit > 0 ? self->bar.start + given->time_limit : INFINITY;
    ttt_exact_watch(self->exact, keep_going, self);
    ttt_solve(self->exact, &solved.board, !given->value_only, &solved.solution);
    progress_finish(&self->bar);
    solved.nodes = ttt_exact_nodes(self->exact) - nodes_before;
    solved.seconds = ttt_clock() - self->bar.start;

    ttt_report_solution(out, &solved);
    self->solved_count++;
    if (ttt_watch_stopped(watch))
        return TTT_FAIL(error, TTT_INTERRUPTED, "interrupted");
    return ttt_output_finish(out, error);
}

static ttt_status solve_text(solver *self, const char *text, ttt_output *out, ttt_error *error)
{
    ttt_position position;
    ttt_status status = ttt_position_parse(text, &position, error);
    return status == TTT_OK ? solve(self, &position, out, error) : status;
}

/* A bad line is reported, and the rest are still solved. */
static ttt_status solve_list(solver *self, ttt_output *out, ttt_error *error)
{
    char line[LINE_SIZE];
    uint64_t bad_lines = 0;
    line_status read;
    self->in_a_list = true;
    for (uint64_t number = 1; (read = terminal_read_line(line)) != LINE_END_OF_INPUT; number++) {
        ttt_status status = TTT_OK;
        if (read == LINE_TOO_LONG)
            status = TTT_FAIL(error, TTT_BAD_INPUT, "it is too long to be a position");
        else if (*line)
            status = solve_text(self, line, out, error);
        if (status == TTT_BAD_INPUT) {
            ttt_error_set(error, "line %s: %s", ttt_count_phrase(number).text, error->message);
            terminal_complain(error->message);
            bad_lines++;
        } else if (status != TTT_OK) {
            return status;
        }
    }
    if (bad_lines > 0)
        return TTT_FAIL(error, TTT_BAD_INPUT, "%s could not be solved",
                        ttt_counted_phrase(bad_lines, "line").text);
    return TTT_OK;
}

static ttt_status solve_empty_board(solver *self, ttt_output *out, ttt_error *error)
{
    ttt_rules rules;
    ttt_status status = settings_rules(self->given, &rules, error);
    return status == TTT_OK ? solve(self, &(ttt_position){rules.rows, rules.columns}, out, error)
                            : status;
}

static ttt_status run(const settings *given, ttt_output *out, ttt_error *error)
{
    solver self = {.given = given};
    ttt_status status;
    if (given->word_count == 0)
        status = solve_empty_board(&self, out, error);
    else if (strcmp(given->words[0], "-") == 0)
        status = solve_list(&self, out, error);
    else
        status = solve_text(&self, given->words[0], out, error);
    ttt_exact_destroy(self.exact);
    return status;
}

const command solve_command = {
    .name = "solve",
    .usage = "[POSITION] [OPTIONS]",
    .summary = "Show what each move is worth with best play",
    .details = "A position is its rows joined by /, with . for an empty cell; - reads one a line "
               "from standard input. Up to 16 empty cells are quick. With more, give a "
               "--time-limit or press Ctrl-C, and what is still open is shown as unknown.",
    .examples = "ttt solve X../.O./..X\n"
                "ttt solve --misere\n"
                "ttt solve --board 4x4 -k 3 --format json",
    .most_words = 1,
    .run = run,
};
