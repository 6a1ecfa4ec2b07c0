#include "arena/contest/contest.h"
#include "arena/referee.h"
#include "tests/support/fixtures.h"

SUITE(referee);

static int scripted_cell;
static ttt_status scripted_status;

static ttt_status follow_script(void *self, const ttt_turn *turn, int *cell, ttt_error *error)
{
    *cell = scripted_cell;
    return TTT_FAIL(error, scripted_status, "as scripted");
}

static ttt_cells no_cell(void *self, const ttt_board *board)
{
    return 0;
}

static ttt_cells their_cells(void *self, const ttt_board *board)
{
    return board->theirs;
}

static ttt_status wipe_the_board(void *self, const ttt_turn *turn, int *cell, ttt_error *error)
{
    ((ttt_board *)turn->board)->theirs = 0;
    *cell = 4;
    return TTT_OK;
}

/* Lets the strategy answer a first move in the centre. */
static ttt_status reply_with(const ttt_strategy *strategy, ttt_game *game)
{
    static ttt_rules rules;
    rules = rules_of(3, 3, 3);
    ttt_game_start(game, &rules);
    ttt_game_play(game, 4);
    ttt_host host = {0};
    ttt_player *player;
    assert_ok(
        ttt_player_create(&(ttt_spec){.strategy = strategy}, &rules, &host, &player, &last_error));
    ttt_random random = ttt_random_for_game(1, 0);
    ttt_status status = ttt_referee_turn(game, player, &random, &last_error);
    ttt_player_destroy(player);
    cr_assert(game->length == 1 && game->board.theirs == CELLS(4), "the board has changed");
    return status;
}

static void assert_forfeits(ttt_strategy strategy, const char *reason)
{
    ttt_game game;
    assert_ok(reply_with(&strategy, &game));
    cr_assert(game.forfeited && game.outcome == TTT_FIRST_WINS);
    assert_contains(last_error.message, reason);
}

Test(referee, an_illegal_move_forfeits)
{
    const int cells[] = {4, -1, 9, 64, 1000};
    for (size_t i = 0; i < COUNT(cells); i++) {
        scripted_cell = cells[i];
        assert_forfeits((ttt_strategy){.choose = follow_script}, i ? "off the board" : "taken");
    }
    assert_forfeits((ttt_strategy){.candidates = no_cell}, "no cell");
    assert_forfeits((ttt_strategy){.candidates = their_cells}, "taken");
}

Test(referee, a_player_cannot_change_the_board)
{
    assert_forfeits((ttt_strategy){.choose = wipe_the_board}, "taken");
}

Test(referee, other_trouble_is_passed_on_and_loses_no_game)
{
    ttt_game game;
    scripted_status = TTT_FAILED;
    assert_refused(reply_with(&(ttt_strategy){.choose = follow_script}, &game), TTT_FAILED,
                   "as scripted");
    cr_assert_eq(game.outcome, TTT_UNFINISHED);
}

Test(referee, a_cheat_is_kept_off_the_fast_path_and_loses_every_game)
{
    ttt_rules rules = rules_of(3, 3, 3);
    ttt_roster roster = ROSTER("random", "random");
    roster.specs[1].strategy = &(ttt_strategy){.candidates = their_cells};
    ttt_plan plan = {&rules, &roster, .games = 101, .jobs = 2};
    ttt_results results;
    assert_ok(ttt_contest_play(&plan, &unwatched, &results, &last_error));
    assert_score(ttt_pairing_score(results.pairings, 0), 101, 0, 0);
    cr_assert_eq(ttt_pairing_forfeits(results.pairings, 0), 0);
    cr_assert_eq(ttt_pairing_forfeits(results.pairings, 1), 101);
    cr_assert_not(results.pairings->has_odds);
    ttt_results_destroy(&results);
    ttt_roster_destroy(&roster);
}
