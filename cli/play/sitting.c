#include "cli/play/sitting.h"

#include "arena/referee.h"
#include "cli/play/dialogue.h"
#include "players/registry.h"
#include "reports/unicode.h"

#include <string.h>

static ttt_status read_specs(sitting *table, ttt_spec specs[2], ttt_error *error)
{
    const settings *given = table->given;
    for (int side = 0; side < 2; side++) {
        lineup *named = &table->named[side];
        *named = (lineup){table->rules, .host = table->host};
        ttt_status status = lineup_read_one(
            named, given, side < given->word_count ? given->words[side] : "human", error);
        if (status != TTT_OK)
            return status;
        specs[side] = named->roster.specs[0];
    }
    /* Against a lone computer, the person is X. */
    if (given->word_count == 1 && specs[0].strategy != &ttt_human) {
        ttt_spec computer = specs[0];
        specs[0] = specs[1];
        specs[1] = computer;
    }
    return TTT_OK;
}

static void name_players(sitting *table, const ttt_spec specs[2])
{
    int computers = 0;
    for (int side = 0; side < 2; side++) {
        participant *who = &table->sides[side];
        who->spec = specs[side];
        who->is_human = specs[side].strategy == &ttt_human;
        computers += !who->is_human;
        if (specs[side].labelled)
            snprintf(who->name, sizeof who->name, "%s", specs[side].name);
        else if (!who->is_human)
            snprintf(who->name, sizeof who->name, "Computer %d (%s)", computers, specs[side].name);
        ttt_text_clean(who->name, false);
    }
    table->series.computers_only = computers == 2;
}

ttt_status sitting_open(sitting *table, const settings *given, ttt_output *out, ttt_error *error)
{
    *table = (sitting){given, out, .host = {table, dialogue_ask_move}};
    ttt_spec specs[2], adviser;
    ttt_status status = settings_rules(given, &table->rules, error);
    if (status == TTT_OK)
        status = read_specs(table, specs, error);
    for (int side = 0; side < 2 && status == TTT_OK; side++)
        status = ttt_player_create(&specs[side], &table->rules, &table->host,
                                   &table->sides[side].player, error);
    if (status == TTT_OK)
        status = ttt_spec_parse("perfect", &adviser, error);
    if (status == TTT_OK)
        status = ttt_player_create(&adviser, &table->rules, &table->host, &table->adviser, error);
    if (status != TTT_OK)
        return status;

    table->solver = ttt_solver_create(&table->rules, &(ttt_solver_setup){0});
    if (!table->solver)
        return ttt_out_of_memory(error);

    name_players(table, specs);
    if (*table->sides[0].name && ttt_text_looks_same(table->sides[0].name, table->sides[1].name))
        return TTT_FAIL(error, TTT_BAD_INPUT,
                        "both players are called %s. Give them different labels", specs[0].name);
    return given->record ? ttt_record_open(given->record, &table->record, error) : TTT_OK;
}

void sitting_close(sitting *table)
{
    ttt_record_close(table->record);
    ttt_player_destroy(table->sides[0].player);
    ttt_player_destroy(table->sides[1].player);
    ttt_player_destroy(table->adviser);
    ttt_solver_destroy(table->solver);
    lineup_destroy(&table->named[0]);
    lineup_destroy(&table->named[1]);
}

int sitting_last_human_ply(const sitting *table)
{
    int ply = table->game.length - 1;
    while (ply >= 0 && !table->sides[sitting_side_at(table, ply)].is_human)
        ply--;
    return ply;
}

/* A computer is recorded as it is in a tournament, so that `ttt standings` knows it again. */
static ttt_status begin_record(const sitting *table, ttt_error *error)
{
    ttt_spec specs[2] = {table->sides[0].spec, table->sides[1].spec};
    for (int side = 0; side < 2; side++)
        if (table->sides[side].is_human)
            memcpy(specs[side].name, table->sides[side].name, TTT_NAME_SIZE);
    if (strcmp(specs[0].name, specs[1].name) == 0)
        snprintf(specs[1].name, TTT_NAME_SIZE, "%.240s (2)", table->sides[1].spec.name);
    ttt_plan plan = {&table->rules, &(ttt_roster){2, specs}, .seed = table->given->seed};
    return ttt_record_begin_sitting(table->record, &plan, error);
}

/* After a forfeit, `error` comes in holding the reason. */
static ttt_status record_game(const sitting *table, ttt_error *error)
{
    ttt_played played = {
        .number = table->games_played,
        .entrants = {sitting_side_at(table, 0), sitting_side_at(table, 1)},
        .game = table->game,
        .forfeit = table->game.forfeited ? error->message : NULL,
    };
    ttt_status status = table->games_played == 0 ? begin_record(table, error) : TTT_OK;
    if (status == TTT_OK)
        status = ttt_record_keep(table->record, &played, error);
    return status == TTT_OK ? ttt_record_save(table->record, error) : status;
}

static ttt_status play_game(sitting *table, ttt_error *error)
{
    ttt_game *game = &table->game;
    ttt_random random = ttt_random_for_game(table->given->seed, table->games_played);
    ttt_game_start(game, &table->rules);
    dialogue_show_start(table);
    while (game->outcome == TTT_UNFINISHED) {
        ttt_player *player = table->sides[sitting_side_at(table, game->length)].player;
        ttt_status status = ttt_referee_turn(game, player, &random, error);
        if (status == TTT_TAKE_BACK) {
            ttt_game_rewind(game, sitting_last_human_ply(table));
            dialogue_show_undo(table);
        } else if (status != TTT_OK) {
            return status;
        } else if (game->forfeited) {
            dialogue_show_forfeit(table, error->message);
        } else {
            dialogue_show_move(table);
        }
    }
    ttt_status saved = table->record ? record_game(table, error) : TTT_OK;
    table->games_played++;
    for (ttt_seat seat = TTT_FIRST; seat <= TTT_SECOND; seat++)
        ttt_player_end_game(table->sides[sitting_side_at(table, (int)seat)].player, game, seat);
    dialogue_show_turning_point(table);
    dialogue_show_result(table, ttt_series_add(&table->series, game->outcome));
    return saved == TTT_OK ? ttt_output_finish(table->out, error) : saved;
}

ttt_status sitting_play(sitting *table, ttt_error *error)
{
    bool playing = dialogue_greet(table);
    while (playing) {
        ttt_status status = play_game(table, error);
        if (status == TTT_INTERRUPTED) /* someone typed quit, which is no error */
            break;
        if (status != TTT_OK)
            return status;
        if (ttt_series_is_over(&table->series)) {
            playing = dialogue_ask_again(table);
            /* Single games keep one running score, but each series starts from nothing. */
            if (table->series.best_of > 1)
                ttt_series_restart(&table->series);
        }
    }
    dialogue_show_goodbye(table);
    return TTT_OK;
}
