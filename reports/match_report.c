/* The result of a match, from the side of the player named first. */
#include "reports/forfeit_report.h"
#include "reports/reports.h"
#include "reports/run_summary.h"
#include "reports/text/phrases.h"
#include "reports/text/table.h"

#include <math.h>

/* The wins, draws and losses in one seat. */
typedef struct seat_figures {
    uint64_t games;
    uint64_t counts[3];
    ttt_interval intervals[3];
    double exact[3]; /* NAN where the odds are not known */
} seat_figures;

static const char *const RESULT_NAMES[3] = {"wins", "draws", "losses"};

/* Every interval here assumes that games are independent, and a learner's are not. */
static bool has_learner(const ttt_results *results)
{
    return results->entrants[0].learns || results->entrants[1].learns;
}

static seat_figures figures_for(const ttt_results *results, ttt_seat seat)
{
    const ttt_pairing *pairing = &results->pairings[0];
    ttt_score score = ttt_pairing_seat_score(pairing, 0, seat);
    const ttt_outcome outcomes[3] = {ttt_win_for(seat), TTT_DRAW,
                                     ttt_win_for(ttt_other_seat(seat))};
    seat_figures figures = {ttt_score_games(score), {score.wins, score.draws, score.losses}};
    for (int i = 0; i < 3; i++) {
        figures.intervals[i] = ttt_pairing_only_repeats(pairing) && figures.games > 0
                                   ? ttt_share_interval(figures.counts[i] > 0, 1)
                                   : ttt_share_interval(figures.counts[i], figures.games);
        if (has_learner(results))
            figures.intervals[i] = (ttt_interval){NAN, NAN};
        figures.exact[i] = pairing->has_odds ? pairing->odds[seat][outcomes[i]] : NAN;
    }
    return figures;
}

typedef struct game_lengths {
    int shortest, longest;
    double mean;
} game_lengths;

static game_lengths lengths_of(const ttt_results *results)
{
    game_lengths lengths = {0};
    bool any = false;
    for (int length = 0; length <= TTT_MAX_CELLS; length++) {
        uint64_t games = results->entrants[0].lengths[length];
        if (games == 0)
            continue;
        if (!any)
            lengths.shortest = length;
        any = true;
        lengths.longest = length;
        lengths.mean += length * (double)games / (double)results->games;
    }
    return lengths;
}

static void add_seat_rows(ttt_table *table, const ttt_results *results, ttt_seat seat)
{
    const ttt_pairing *pairing = &results->pairings[0];
    seat_figures figures = figures_for(results, seat);
    if (figures.games == 0)
        return;
    ttt_interval widest = ttt_share_interval(figures.games / 2, figures.games);
    int decimals = ttt_decimals_for((ttt_interval){100 * widest.low, 100 * widest.high});
    decimals = decimals < 2 ? 2 : decimals;
    for (int i = 0; i < 3; i++) {
        double share = (double)figures.counts[i] / (double)figures.games;
        ttt_table_word(table, "%s", i ? "" : seat == TTT_FIRST ? "as first" : "as second");
        ttt_table_word(table, "%s", RESULT_NAMES[i]);
        ttt_table_figure(table, "%s", ttt_count_phrase(figures.counts[i]).text);
        ttt_table_figure(table, "%s", ttt_percent_phrase(share, decimals).text);
        if (!has_learner(results))
            ttt_table_figure(table, "%s to %s",
                             ttt_percent_phrase(figures.intervals[i].low, decimals).text,
                             ttt_percent_phrase(figures.intervals[i].high, decimals).text);
        if (pairing->has_odds)
            ttt_table_figure(table, "%s", ttt_percent_phrase(figures.exact[i], decimals).text);
        ttt_table_end_row(table);
    }
}

static void print_seats(ttt_output *out, const ttt_results *results)
{
    const ttt_pairing *pairing = &results->pairings[0];
    ttt_table table = {0};
    ttt_table_word(&table, "%s", results->entrants[0].name);
    ttt_table_headings(&table,
                       has_learner(results) ? "|>Games|>Share" : "|>Games|>Share|>95% interval");
    if (pairing->has_odds)
        ttt_table_headings(&table, ">Exact odds");
    ttt_table_end_row(&table);
    add_seat_rows(&table, results, TTT_FIRST);
    add_seat_rows(&table, results, TTT_SECOND);
    ttt_table_print(&table, out, 0);
}

static void print_strength(ttt_output *out, const ttt_results *results)
{
    const ttt_pairing *pairing = &results->pairings[0];
    const char *name = results->entrants[0].name;
    ttt_score score = ttt_pairing_score(pairing, 0), evidence = ttt_pairing_evidence(pairing);
    ttt_elo elo = ttt_elo_estimate(evidence);
    int decimals = ttt_decimals_for(elo.interval);

    ttt_print(out, "\nScore: %s to %s (%s of the points go to %s)\n", ttt_points_phrase(score).text,
              ttt_points_phrase(ttt_pairing_score(pairing, 1)).text,
              ttt_percent_phrase(ttt_score_points(score) / (double)results->games, 2).text, name);
    if (has_learner(results)) {
        ttt_print_wrapped(
            out,
            "Elo difference: %s on average. There are no intervals, because a player learns, and "
            "so each game depends on those before. --report draws its curve.",
            ttt_elo_phrase(elo.estimate, 0).text);
        return;
    }
    if (isinf(elo.interval.low) || isinf(elo.interval.high))
        ttt_print(out, "Elo difference: %s (95%% sure; a perfect score sets only one bound)\n",
                  ttt_elo_interval_phrase(elo.interval, decimals).text);
    else
        ttt_print(out, "Elo difference: %s (95%% interval %s)\n",
                  ttt_elo_phrase(elo.estimate, decimals).text,
                  ttt_elo_interval_phrase(elo.interval, decimals).text);
    /* Games alone never give certainty, however the arithmetic rounds. */
    double superiority = fmin(fmax(elo.superiority, 1e-9), 1 - 1e-9);
    ttt_print(out, "Likelihood of superiority: %s (that %s is the stronger)\n",
              ttt_percent_phrase(superiority, 2).text, name);
    if (ttt_tally_games(&pairing->begun_by[1]) == 0)
        ttt_print_wrapped(out, "But %s always went first, so this measures the seat too.", name);
    if (ttt_pairing_only_repeats(pairing))
        ttt_print_wrapped(
            out,
            "There %s only %s, played again and again, because neither player varies. "
            "Repeats add no certainty, so the intervals leave them out.",
            ttt_score_games(evidence) == 1 ? "was" : "were",
            ttt_counted_phrase(ttt_score_games(evidence), "distinct game").text);
}

static void print_sprt(ttt_output *out, const ttt_sprt *sprt)
{
    ttt_print(out, "SPRT: ");
    if (sprt->decision == TTT_SPRT_UNDECIDED)
        ttt_print(out, "undecided between %g and %g Elo; allow more --games", sprt->elo0,
                  sprt->elo1);
    else if (sprt->decision == TTT_SPRT_ELO1)
        ttt_print(out, "decided for a lead of %g Elo or more, against %g", sprt->elo1, sprt->elo0);
    else
        ttt_print(out, "decided for a lead of %g Elo or less, against %g", sprt->elo0, sprt->elo1);
    ttt_print(out, " (LLR %s, bounds ±%.2f)\n", ttt_elo_phrase(sprt->llr, 2).text, TTT_SPRT_BOUND);
}

static void print_costs(ttt_output *out, const ttt_results *results)
{
    ttt_table table = {0};
    ttt_table_headings(&table, "Player|>Time a move|>Nodes a move|>Forfeits");
    ttt_table_end_row(&table);
    for (int side = 0; side < 2; side++) {
        const ttt_entrant *entrant = &results->entrants[side];
        ttt_table_word(&table, "%s", entrant->name);
        ttt_table_figure(&table, "%s",
                         ttt_duration_phrase(ttt_seconds_a_move(&entrant->cost)).text);
        ttt_table_figure(&table, "%s", ttt_amount_phrase(ttt_nodes_a_move(&entrant->cost)).text);
        ttt_table_figure(&table, "%s",
                         ttt_count_phrase(ttt_pairing_forfeits(&results->pairings[0], side)).text);
        ttt_table_end_row(&table);
    }
    ttt_print(out, "\n");
    ttt_table_print(&table, out, 0);
}

static void print_text(ttt_output *out, const ttt_plan *plan, const ttt_results *results,
                       const ttt_sprt *sprt)
{
    ttt_print_styled(out, TTT_BOLD, "%s against %s on %s\n", results->entrants[0].name,
                     results->entrants[1].name, ttt_rules_phrase(plan->rules).text);
    if (results->games > 0) {
        game_lengths lengths = lengths_of(results);
        ttt_print(out, "\n");
        print_seats(out, results);
        print_strength(out, results);
        if (sprt)
            print_sprt(out, sprt);
        ttt_print(out, "Game length: %.2f moves on average, from %d to %d\n", lengths.mean,
                  lengths.shortest, lengths.longest);
        print_costs(out, results);
        for (int side = 0; side < 2; side++)
            ttt_print_forfeits(out, &results->entrants[side],
                               ttt_pairing_forfeits(&results->pairings[0], side));
    }
    bool stateless =
        plan->roster->specs[0].strategy->candidates && plan->roster->specs[1].strategy->candidates;
    if (stateless && !results->pairings[0].has_odds &&
        plan->rules->cell_count <= TTT_ODDS_SURE_CELLS)
        ttt_print(out, "\nExact odds take longer on this board: `ttt odds` works them out.\n");
    ttt_run_print_footer(out, plan, results);
}

static json_t *seat_json(ttt_output *out, const ttt_results *results, ttt_seat seat)
{
    const ttt_pairing *pairing = &results->pairings[0];
    seat_figures figures = figures_for(results, seat);
    json_t *object = ttt_json_score(ttt_pairing_seat_score(pairing, 0, seat));
    for (int i = 0; i < 3; i++) {
        const char *name = RESULT_NAMES[i];
        ttt_json_set(out, object, ttt_phrase_of("%s_low", name).text,
                     ttt_json_number(figures.intervals[i].low));
        ttt_json_set(out, object, ttt_phrase_of("%s_high", name).text,
                     ttt_json_number(figures.intervals[i].high));
        ttt_json_set(out, object, ttt_phrase_of("%s_exact", name).text,
                     ttt_json_number(figures.exact[i]));
    }
    return object;
}

static json_t *player_json(ttt_output *out, const ttt_entrant *entrant)
{
    return json_pack("{so so so so}", "name", ttt_json_text(entrant->name), "seconds_per_move",
                     ttt_json_number(ttt_seconds_a_move(&entrant->cost)), "nodes_per_move",
                     ttt_json_number(ttt_nodes_a_move(&entrant->cost)), "forfeit_reasons",
                     ttt_forfeits_json(out, entrant));
}

static json_t *elo_json(const ttt_results *results)
{
    ttt_elo elo = ttt_elo_estimate(ttt_pairing_evidence(&results->pairings[0]));
    if (has_learner(results))
        elo = (ttt_elo){elo.estimate, {NAN, NAN}, NAN};
    return json_pack("{so so so so}", "elo", ttt_json_number(elo.estimate), "elo_low",
                     ttt_json_number(elo.interval.low), "elo_high",
                     ttt_json_number(elo.interval.high), "los", ttt_json_number(elo.superiority));
}

static void print_json(ttt_output *out, const ttt_plan *plan, const ttt_results *results,
                       const ttt_sprt *sprt)
{
    static const char *const decisions[] = {NULL, "elo0", "elo1"};
    const ttt_pairing *pairing = &results->pairings[0];
    game_lengths lengths = lengths_of(results);
    json_t *document = ttt_run_json(plan, results);
    ttt_json_set(out, document, "players",
                 json_pack("[oo]", player_json(out, &results->entrants[0]),
                           player_json(out, &results->entrants[1])));
    ttt_json_set(out, document, "as_first", seat_json(out, results, TTT_FIRST));
    ttt_json_set(out, document, "as_second", seat_json(out, results, TTT_SECOND));
    ttt_json_set(out, document, "forfeits",
                 json_pack("[oo]", ttt_json_count(ttt_pairing_forfeits(pairing, 0)),
                           ttt_json_count(ttt_pairing_forfeits(pairing, 1))));
    out->out_of_memory |= json_object_update_new(document, elo_json(results)) != 0;
    ttt_json_set(out, document, "distinct_games",
                 ttt_pairing_only_repeats(pairing)
                     ? ttt_json_count(ttt_score_games(ttt_pairing_evidence(pairing)))
                     : json_null());
    ttt_json_set(out, document, "length",
                 json_pack("{sf si si}", "mean", lengths.mean, "shortest", lengths.shortest,
                           "longest", lengths.longest));
    if (sprt)
        ttt_json_set(out, document, "sprt",
                     json_pack("{sf sf so so}", "elo0", sprt->elo0, "elo1", sprt->elo1, "llr",
                               ttt_json_number(sprt->llr), "accepted",
                               ttt_json_text(decisions[sprt->decision])));
    ttt_print_json(out, document, false);
}

/* A row for each seat. The Elo is the whole match's, and stands in both. */
static void print_csv(ttt_output *out, const ttt_plan *plan, const ttt_results *results)
{
    const ttt_pairing *pairing = &results->pairings[0];
    json_t *rows = json_array();
    for (ttt_seat seat = TTT_FIRST; seat <= TTT_SECOND; seat++) {
        json_t *row = json_pack("{so so ss so}", "player", ttt_json_text(results->entrants[0].name),
                                "opponent", ttt_json_text(results->entrants[1].name), "seat",
                                seat == TTT_FIRST ? "first" : "second", "games",
                                ttt_json_count(ttt_tally_games(&pairing->begun_by[seat])));
        out->out_of_memory |= json_object_update_new(row, seat_json(out, results, seat)) != 0;
        out->out_of_memory |= json_object_update_new(row, elo_json(results)) != 0;
        ttt_json_set(out, row, "seed", ttt_json_seed(plan->seed));
        ttt_json_append(out, rows, row);
    }
    ttt_print_csv(out, rows, true);
    json_decref(rows);
}

void ttt_report_match(ttt_output *out, const ttt_plan *plan, const ttt_results *results,
                      const ttt_sprt *sprt)
{
    if (out->format == TTT_TEXT)
        print_text(out, plan, results, sprt);
    else if (out->format == TTT_JSON)
        print_json(out, plan, results, sprt);
    else
        print_csv(out, plan, results);
}
