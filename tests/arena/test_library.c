/* What <ttt.h> offers, seen through that header alone. It is promised for good, so nothing in this
 * file may ever need changing. */
#include <ttt.h>

#include <criterion/criterion.h>
#include <string.h>

static ttt_rules rules;
static ttt_error error;

static void set_up(void)
{
    cr_assert_eq(ttt_rules_init(&rules, 3, 3, TTT_DEFAULT_K, false, &error), TTT_OK);
}

TestSuite(library, .init = set_up, .timeout = 300);

Test(library, reads_writes_and_solves_a_position)
{
    ttt_board board;
    ttt_value value;
    char text[TTT_BOARD_TEXT_SIZE];
    cr_assert_eq(ttt_board_parse("x-o/---/--x", &rules, &board, &error), TTT_OK);
    ttt_board_format(&board, text);
    cr_expect_str_eq(text, "X.O/.../..X");
    cr_expect_eq(ttt_board_mover(&board), TTT_SECOND);
    cr_expect_eq(ttt_tactic_block(&board), ttt_cell(4));
    cr_assert_eq(ttt_board_solve(&board, 0, &value, &error), TTT_OK);
    cr_expect_str_eq(ttt_value_name(value), "loss");

    const char *const bad[] = {"X./..", "O../.../...", "XXX/.../...", "?"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        cr_expect_eq(ttt_board_parse(bad[i], &rules, &board, &error), TTT_BAD_INPUT, "%s", bad[i]);
}

Test(library, a_proof_past_the_limit_is_unknown)
{
    ttt_value value;
    cr_assert_eq(ttt_rules_init(&rules, 8, 8, 5, false, &error), TTT_OK);
    ttt_board board = ttt_board_start(&rules);
    cr_assert_eq(ttt_board_solve(&board, 1000, &value, &error), TTT_OK);
    cr_expect_eq(value, TTT_VALUE_UNKNOWN);
}

static ttt_game game_against(const ttt_strategy *strategy, const char *name, uint64_t seed)
{
    ttt_player *first, *second;
    ttt_game game;
    cr_assert_eq(ttt_player_open_strategy(strategy, &rules, &first, &error), TTT_OK);
    cr_assert_eq(ttt_player_open(name, &rules, &second, &error), TTT_OK);
    ttt_game_start(&game, &rules);
    cr_assert_eq(ttt_game_play_out(&game, first, second, seed, &error), TTT_OK);
    ttt_player_close(first);
    ttt_player_close(second);
    return game;
}

static ttt_status any_cell(void *self, const ttt_turn *turn, int *cell, ttt_error *trouble)
{
    *cell = ttt_turn_draw_cell(turn, ttt_board_empty_cells(turn->board));
    return TTT_OK;
}

static ttt_status off_the_board(void *self, const ttt_turn *turn, int *cell, ttt_error *trouble)
{
    *cell = 9 + (int)ttt_turn_draw(turn, 3);
    return TTT_OK;
}

Test(library, a_seed_replays_a_game)
{
    const ttt_strategy mine = {.name = "mine", .choose = any_cell};
    ttt_cells openings = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        ttt_game game = game_against(&mine, "expert", seed),
                 again = game_against(&mine, "expert", seed);
        cr_assert(game.outcome == TTT_DRAW || game.outcome == TTT_SECOND_WINS);
        cr_assert(game.length == again.length &&
                  !memcmp(game.moves, again.moves, (size_t)game.length));
        openings |= ttt_cell(game.moves[0]);
    }
    cr_expect_eq(openings, rules.all);
}

Test(library, an_illegal_move_is_a_forfeit_with_a_reason)
{
    ttt_game game = game_against(&(ttt_strategy){.choose = off_the_board}, "minimax:depth=2", 1);
    cr_expect(game.forfeited && game.outcome == TTT_SECOND_WINS);
    cr_expect(strstr(error.message, "off the board"));
}

Test(library, a_player_that_cannot_move_is_refused)
{
    ttt_player *player;
    cr_expect_eq(ttt_player_open("minimaz", &rules, &player, &error), TTT_BAD_INPUT);
    cr_expect(!player && strstr(error.message, "minimax"));
    cr_expect_eq(ttt_player_open("human", &rules, &player, &error), TTT_BAD_INPUT);
    cr_expect_eq(ttt_player_open_strategy(&(ttt_strategy){0}, &rules, &player, &error),
                 TTT_BAD_INPUT);
    ttt_player_close(player);
}

static int times_destroyed;

static void note_destruction(void *self)
{
    times_destroyed++;
}

Test(library, a_strategy_without_state_is_destroyed_too)
{
    game_against(&(ttt_strategy){.choose = any_cell, .destroy = note_destruction}, "random", 1);
    cr_expect_eq(times_destroyed, 1);
}

Test(library, too_many_options_are_refused)
{
    ttt_option options[TTT_MAX_OPTIONS + 2] = {0};
    const ttt_strategy mine = {
        .choose = any_cell, .state_size = sizeof(uint64_t), .options = options};
    for (int i = 0; i < TTT_MAX_OPTIONS; i++)
        options[i].name = "depth";
    game_against(&mine, "random", 1);

    ttt_player *player;
    options[TTT_MAX_OPTIONS].name = "width";
    cr_expect_eq(ttt_player_open_strategy(&mine, &rules, &player, &error), TTT_TOO_BIG);
}
