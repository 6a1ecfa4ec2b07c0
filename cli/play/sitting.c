#include "cli/play/sitting.h"

#include "arena/referee.h"
#include "cli/play/face.h"
#include "engine/words.h"
#include "players/registry.h"
#include "reports/text/unicode.h"

#include <inttypes.h>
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

static ttt_status ask_person(void *context, const ttt_board *board, int *cell, ttt_error *error)
{
    sitting *table = context;
    return table->face->ask_move(table, cell, error);
}

static bool solver_may_go_on(void *context, uint64_t nodes)
{
    const sitting *table = context;
    return !table->stop_solver;
}

ttt_status sitting_open(sitting *table, const settings *given, ttt_output *out, ttt_error *error)
{
    *table = (sitting){given, out, .host = {table, ask_person}, .series.best_of = given->best_of};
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

    table->solver = ttt_solver_create(
        &table->rules, &(ttt_solver_setup){.keep_going = solver_may_go_on, .context = table});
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
    ttt_player *players[] = {table->sides[0].player, table->sides[1].player, table->adviser};
    for (int i = 0; i < 3; i++)
        if (players[i] != table->left_thinking)
            ttt_player_destroy(players[i]);
    ttt_solver_destroy(table->solver);
    lineup_destroy(&table->named[0]);
    lineup_destroy(&table->named[1]);
}

bool sitting_name_player(sitting *table, int side, char *typed)
{
    char *name = table->sides[side].name;
    if (ttt_text_is_visible(typed))
        snprintf(name, TTT_NAME_SIZE, "%s", ttt_text_clean(typed, false));
    else
        snprintf(name, TTT_NAME_SIZE, "Player %d", side + 1);
    return !ttt_text_looks_same(name, table->sides[1 - side].name);
}

ttt_status sitting_set_best_of(sitting *table, const char *typed, ttt_error *error)
{
    uint64_t games = 1;
    if (*typed && ttt_number_parse(typed, "That", 1, MOST_BEST_OF, &games, error) != TTT_OK)
        return TTT_BAD_INPUT;
    table->series.best_of = (int)games;
    return TTT_OK;
}

int sitting_last_human_ply(const sitting *table)
{
    int ply = table->game.length - 1;
    while (ply >= 0 && !sitting_player_at(table, ply)->is_human)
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
    table->starter = table->series.starter;
    table->face->show_start(table);
    while (game->outcome == TTT_UNFINISHED) {
        const participant *mover = sitting_mover(table);
        ttt_status status = mover->is_human ? ttt_referee_turn(game, mover->player, &random, error)
                                            : table->face->await_computer(table, &random, error);
        if (status == TTT_TAKE_BACK) {
            ttt_game_rewind(game, sitting_last_human_ply(table));
            table->face->show_undo(table);
        } else if (status != TTT_OK) {
            return status;
        } else if (game->forfeited) {
            table->face->show_forfeit(table, error->message);
        } else {
            table->face->show_move(table);
        }
    }
    ttt_status saved = table->record ? record_game(table, error) : TTT_OK;
    table->games_played++;
    for (ttt_seat seat = TTT_FIRST; seat <= TTT_SECOND; seat++)
        ttt_player_end_game(sitting_player_at(table, (int)seat)->player, game, seat);
    table->face->show_result(table, ttt_series_add(&table->series, game->outcome));
    return saved == TTT_OK ? ttt_output_finish(table->out, error) : saved;
}

/* False if the players have had enough. */
static bool go_on_to_another_game(sitting *table)
{
    if (!ttt_series_is_over(&table->series))
        return !table->face->await_next_game || table->face->await_next_game(table);
    if (!table->face->ask_again(table))
        return false;
    /* Single games keep one running score, but each series starts from nothing. */
    if (table->series.best_of > 1)
        ttt_series_restart(&table->series);
    return true;
}

static void say_goodbye(const sitting *table)
{
    bool any_computer = !table->sides[0].is_human || !table->sides[1].is_human;
    if (any_computer && table->games_played > 0)
        ttt_print(table->out, "For the same computer moves again, add --seed %" PRIu64 "\n",
                  table->given->seed);
    ttt_print(table->out, "Thanks for playing!\n");
}

ttt_status sitting_play(sitting *table, ttt_error *error)
{
    const face *screen = table->given->plain ? NULL : screen_face_open(table);
    table->face = screen ? screen : &plain_face;

    ttt_status status = TTT_OK;
    for (bool playing = table->face->greet(table); playing;) {
        status = play_game(table, error);
        playing = status == TTT_OK && go_on_to_another_game(table);
    }
    if (table->face->leave)
        table->face->leave(table);
    if (status != TTT_OK && status != TTT_INTERRUPTED) /* to quit in mid-game is no error */
        return status;
    say_goodbye(table);
    return TTT_OK;
}
