/* The result of a tournament: the league table and the crosstable. */
#include "reports/phrases.h"
#include "reports/reports.h"
#include "reports/run_summary.h"
#include "reports/table.h"

#include <inttypes.h>

typedef struct league {
    const ttt_results *results;
    const ttt_standings *standings;
} league;

static const char *name_at(const league *self, int row)
{
    return self->results->entrants[self->standings->rows[row].entrant].name;
}

static void print_league_table(ttt_output *out, const league *self)
{
    const ttt_standings *standings = self->standings;
    bool any_forfeits = false;
    int decimals = 0;
    for (int i = 0; i < standings->count; i++) {
        int needed = ttt_decimals_for(standings->rows[i].interval);
        decimals = needed > decimals ? needed : decimals;
        any_forfeits |= standings->rows[i].forfeits > 0;
    }

    ttt_table table = {0};
    ttt_table_headings(&table, ">#|Player|>Games|>Wins|>Draws|>Losses|>Points|>Elo|>95% interval");
    if (any_forfeits)
        ttt_table_headings(&table, ">Forfeits");
    if (standings->group_count > 1)
        ttt_table_headings(&table, ">Group");
    ttt_table_end_row(&table);
    for (int i = 0; i < standings->count; i++) {
        const ttt_standing *row = &standings->rows[i];
        ttt_table_figure(&table, "%d", row->rank);
        ttt_table_word(&table, "%s", name_at(self, i));
        ttt_table_figure(&table, "%s", ttt_count_phrase(ttt_score_games(row->score)).text);
        ttt_table_figure(&table, "%s", ttt_count_phrase(row->score.wins).text);
        ttt_table_figure(&table, "%s", ttt_count_phrase(row->score.draws).text);
        ttt_table_figure(&table, "%s", ttt_count_phrase(row->score.losses).text);
        ttt_table_figure(&table, "%s", ttt_points_phrase(row->score).text);
        ttt_table_figure(&table, "%s", ttt_elo_phrase(row->elo, decimals).text);
        ttt_table_figure(&table, "%s", ttt_elo_interval_phrase(row->interval, decimals).text);
        if (any_forfeits)
            ttt_table_figure(&table, "%s", ttt_count_phrase(row->forfeits).text);
        if (standings->group_count > 1)
            ttt_table_figure(&table, "%d", row->group + 1);
        ttt_table_end_row(&table);
    }
    ttt_table_print(&table, out, 0);
}

/* Columns are headed by a letter, as in a spreadsheet, since names are wide and ranks can tie. */
static ttt_phrase letter_of(int row)
{
    return ttt_phrase_of("%s%c", row < 26 ? "" : letter_of(row / 26 - 1).text, 'A' + row % 26);
}

static void print_crosstable(ttt_output *out, const league *self)
{
    int count = self->standings->count;
    ttt_table table = {0};
    ttt_table_headings(&table, "|Wins-draws-losses");
    for (int column = 0; column < count; column++)
        ttt_table_figure(&table, "against %s", letter_of(column).text);
    ttt_table_end_row(&table);
    for (int row = 0; row < count; row++) {
        ttt_table_word(&table, "%s", letter_of(row).text);
        ttt_table_word(&table, "%s", name_at(self, row));
        for (int column = 0; column < count; column++) {
            ttt_score score = ttt_standings_between(self->standings, row, column);
            if (ttt_score_games(score) == 0)
                ttt_table_figure(&table, ".");
            else
                ttt_table_figure(&table, "%" PRIu64 "-%" PRIu64 "-%" PRIu64, score.wins,
                                 score.draws, score.losses);
        }
        ttt_table_end_row(&table);
    }
    ttt_table_print(&table, out, 2);
}

static void print_close_calls(ttt_output *out, const league *self)
{
    const ttt_standing *rows = self->standings->rows;
    for (int first = 0, last = 0; first < self->standings->count; first = ++last) {
        while (rows[last].close_to_next)
            last++;
        if (last == first + 1)
            ttt_print_wrapped(out, "These games cannot tell %s and %s apart.", name_at(self, first),
                              name_at(self, last));
        else if (last > first)
            ttt_print_wrapped(out, "From %s down to %s, these games cannot tell neighbours apart.",
                              name_at(self, first), name_at(self, last));
    }
}

static void print_text(ttt_output *out, const ttt_plan *plan, const league *self)
{
    ttt_print_styled(
        out, TTT_BOLD, "%s on %s: %s a pairing\n\n", plan->gauntlet ? "Gauntlet" : "Round robin",
        ttt_rules_phrase(plan->rules).text, ttt_counted_phrase(plan->games, "game").text);
    print_league_table(out, self);
    ttt_print(out, "\n");
    print_crosstable(out, self);
    ttt_print(out, "\n");
    ttt_print_wrapped(
        out,
        "A draw is half a point. Elo is fitted to all games at once, around a mean of "
        "0, with %g virtual draw%s a player to keep a perfect score finite.",
        self->standings->prior, self->standings->prior == 1 ? "" : "s");
    print_close_calls(out, self);
    ttt_run_print_footer(out, plan, self->results);
}

static json_t *row_json(const league *self, int index)
{
    const ttt_standing *row = &self->standings->rows[index];
    return json_pack("{si so so so so so so sf so so so si}", "rank", row->rank, "name",
                     ttt_json_text(name_at(self, index)), "games",
                     ttt_json_count(ttt_score_games(row->score)), "wins",
                     ttt_json_count(row->score.wins), "draws", ttt_json_count(row->score.draws),
                     "losses", ttt_json_count(row->score.losses), "forfeits",
                     ttt_json_count(row->forfeits), "points", ttt_score_points(row->score), "elo",
                     ttt_json_number(row->elo), "elo_low", ttt_json_number(row->interval.low),
                     "elo_high", ttt_json_number(row->interval.high), "group", row->group + 1);
}

static json_t *pairing_json(const ttt_results *results, const ttt_pairing *pairing)
{
    return json_pack("{so so so so}", "player",
                     ttt_json_text(results->entrants[pairing->entrants[0]].name), "opponent",
                     ttt_json_text(results->entrants[pairing->entrants[1]].name), "as_first",
                     ttt_json_score(ttt_pairing_seat_score(pairing, 0, TTT_FIRST)), "as_second",
                     ttt_json_score(ttt_pairing_seat_score(pairing, 0, TTT_SECOND)));
}

static void print_data(ttt_output *out, const ttt_plan *plan, const league *self)
{
    json_t *document = ttt_run_json(plan, self->results);
    json_t *rows = json_array(), *pairings = json_array();
    for (int i = 0; i < self->standings->count; i++)
        ttt_json_append(out, rows, row_json(self, i));
    for (int i = 0; out->format == TTT_JSON && i < self->results->pairing_count; i++)
        ttt_json_append(out, pairings, pairing_json(self->results, &self->results->pairings[i]));
    ttt_json_set(out, document, "prior", ttt_json_number(self->standings->prior));
    ttt_json_set(out, document, "standings", rows);
    ttt_json_set(out, document, "pairings", pairings);
    ttt_print_data(out, document, "standings");
}

void ttt_report_standings(ttt_output *out, const ttt_plan *plan, const ttt_results *results,
                          const ttt_standings *standings)
{
    league self = {results, standings};
    if (out->format == TTT_TEXT)
        print_text(out, plan, &self);
    else
        print_data(out, plan, &self);
}
