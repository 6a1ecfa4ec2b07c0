/* The bitboards against a plain array, which shares none of their tricks. */
#include "engine/game.h"
#include "engine/symmetry.h"
#include "tests/support/fixtures.h"

SUITE(board);

enum { EMPTY = -1 };

typedef struct plain_board {
    const ttt_rules *rules;
    int cells[TTT_MAX_CELLS]; /* a seat, or EMPTY */
    int plies;
} plain_board;

static plain_board plain_start(const ttt_rules *rules)
{
    plain_board plain = {rules};
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++)
        plain.cells[cell] = EMPTY;
    return plain;
}

static int run_from(const plain_board *plain, int cell, int down, int across, int seat)
{
    int rows = plain->rules->rows, columns = plain->rules->columns, run = 0;
    for (int row = cell / columns + down, column = cell % columns + across;
         row >= 0 && row < rows && column >= 0 && column < columns &&
         plain->cells[row * columns + column] == seat;
         row += down, column += across)
        run++;
    return run;
}

/* Of the cells that hold `content`, those where a mark of `seat` is, or would be, in a line. */
static ttt_cells plain_lines(const plain_board *plain, int seat, int content)
{
    static const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    ttt_cells found = 0;
    for (int cell = 0; cell < plain->rules->cell_count; cell++)
        for (int d = 0; d < 4 && plain->cells[cell] == content; d++)
            if (1 + run_from(plain, cell, steps[d][0], steps[d][1], seat) +
                    run_from(plain, cell, -steps[d][0], -steps[d][1], seat) >=
                plain->rules->k)
                found |= ttt_cell(cell);
    return found;
}

static ttt_outcome plain_outcome(const plain_board *plain)
{
    if (plain_lines(plain, 0, 0))
        return plain->rules->misere ? TTT_SECOND_WINS : TTT_FIRST_WINS;
    if (plain_lines(plain, 1, 1))
        return plain->rules->misere ? TTT_FIRST_WINS : TTT_SECOND_WINS;
    return plain->plies == plain->rules->cell_count ? TTT_DRAW : TTT_UNFINISHED;
}

static void assert_agree(const ttt_game *game, const plain_board *plain)
{
    const ttt_board *board = &game->board;
    cr_assert_eq(game->outcome, plain_outcome(plain));
    cr_assert_eq(ttt_board_outcome(board), game->outcome);
    cr_assert_eq(ttt_board_plies(board), plain->plies);
    for (int cell = 0; cell < plain->rules->cell_count; cell++)
        cr_assert_eq(ttt_board_can_play(board, cell), plain->cells[cell] == EMPTY);
    for (ttt_seat seat = TTT_FIRST; seat <= TTT_SECOND; seat++) {
        ttt_cells marks = ttt_board_marks(board, seat);
        cr_assert_eq(ttt_line_cells(board->rules, marks), plain_lines(plain, (int)seat, (int)seat));
        cr_assert_eq(ttt_completing_cells(board->rules, marks, ttt_board_empty_cells(board)),
                     plain_lines(plain, (int)seat, EMPTY));
    }
}

static void play_both(ttt_game *game, plain_board *plain, int cell)
{
    ttt_game_play(game, cell);
    plain->cells[cell] = plain->plies++ % 2;
}

static void compare_tree(const ttt_game *game, const plain_board *plain, ttt_position_set *seen)
{
    if (ttt_position_set_add(seen, &game->board)->number++)
        return;
    assert_agree(game, plain);
    for (int cell = 0; cell < 9 && game->outcome == TTT_UNFINISHED; cell++)
        if (plain->cells[cell] == EMPTY) {
            ttt_game next = *game;
            plain_board plain_next = *plain;
            play_both(&next, &plain_next, cell);
            compare_tree(&next, &plain_next, seen);
        }
}

Test(board, agrees_with_an_array_on_all_5478_positions)
{
    const ttt_rules variants[] = {rules_of(3, 3, 3), misere_rules_of(3, 3, 3)};
    for (size_t i = 0; i < COUNT(variants); i++) {
        ttt_game game;
        ttt_game_start(&game, &variants[i]);
        plain_board plain = plain_start(&variants[i]);
        ttt_position_set seen = {.rules = &variants[i]};
        compare_tree(&game, &plain, &seen);
        cr_assert_eq(seen.count, 5478);
        ttt_position_set_clear(&seen);
    }
}

static void compare_random_game(const ttt_rules *rules, ttt_random *random)
{
    ttt_game game;
    ttt_game_start(&game, rules);
    plain_board plain = plain_start(rules);
    while (game.outcome == TTT_UNFINISHED) {
        play_both(&game, &plain, ttt_random_cell(random, ttt_board_empty_cells(&game.board)));
        assert_agree(&game, &plain);
    }
}

Test(board, agrees_with_an_array_in_random_games_of_every_shape)
{
    ttt_random random = ttt_random_for_game(1, 0);
    for (int rows = 1; rows <= TTT_MAX_CELLS; rows++)
        for (int columns = 1; rows * columns <= TTT_MAX_CELLS; columns++)
            for (int k = 2; k <= rows || k <= columns; k++) {
                ttt_rules normal = rules_of(rows, columns, k);
                ttt_rules misere = misere_rules_of(rows, columns, k);
                compare_random_game(&normal, &random);
                for (int game = 0; k <= 8 && game < 3; game++) /* longer lines hardly happen */
                    compare_random_game(&misere, &random);
            }
}

/* Turns the board a quarter at a time, after mirroring it or not. */
static ttt_cells plain_image(const ttt_rules *rules, ttt_cells set, bool mirror, int quarters)
{
    ttt_cells image = 0;
    while (set) {
        int cell = ttt_cells_pop(&set), rows = rules->rows, columns = rules->columns;
        int row = cell / columns, column = mirror ? columns - 1 - cell % columns : cell % columns;
        for (int turn = 0; turn < quarters; turn++) {
            int old_row = row, old_rows = rows;
            row = column;
            column = old_rows - 1 - old_row;
            rows = columns;
            columns = old_rows;
        }
        image |= ttt_cell(row * columns + column);
    }
    return image;
}

static void compare_symmetries(const ttt_symmetries *symmetries, const ttt_board *board)
{
    const ttt_rules *rules = board->rules;
    ttt_board canonical = ttt_symmetry_canonical(symmetries, board);
    ttt_position_set images = {.rules = rules};
    for (int mirror = 0; mirror < 2; mirror++)
        for (int turn = 0; turn < 4; turn += rules->rows == rules->columns ? 1 : 2) {
            ttt_board image = {rules, plain_image(rules, board->mine, mirror, turn),
                               plain_image(rules, board->theirs, mirror, turn)};
            ttt_position_set_add(&images, &image);
            image = ttt_symmetry_canonical(symmetries, &image);
            cr_assert(image.mine == canonical.mine && image.theirs == canonical.theirs);
        }
    cr_assert_not_null(ttt_position_set_find(&images, &canonical));
    cr_assert_eq((size_t)ttt_symmetry_images(symmetries, board), images.count);
    ttt_position_set_clear(&images);
}

Test(board, symmetries_are_the_turns_and_mirrors_of_every_shape)
{
    static ttt_symmetries symmetries;
    ttt_random random = ttt_random_for_game(2, 0);
    for (int rows = 1; rows <= TTT_MAX_CELLS; rows++)
        for (int columns = rows == 1 ? 2 : 1; rows * columns <= TTT_MAX_CELLS; columns++) {
            ttt_rules rules = rules_of(rows, columns, rows > columns ? rows : columns);
            ttt_symmetries_init(&symmetries, &rules);
            for (int plies = 0; plies < 12; plies++) {
                ttt_board board = random_unfinished_board(&rules, plies, &random);
                compare_symmetries(&symmetries, &board);
            }
        }
}

Test(board, lines_do_not_wrap_round_a_row)
{
    ttt_rules rules = rules_of(3, 3, 3);
    cr_assert_not(ttt_has_line(&rules, CELLS(1, 2, 3)));
    cr_assert_not(ttt_has_line(&rules, CELLS(2, 3, 4)));
    cr_assert_not(ttt_has_line(&rules, CELLS(1, 3, 5)));
}

Test(board, the_last_move_can_win_or_tie)
{
    ttt_rules rules = rules_of(3, 3, 3);
    const struct {
        const char *position;
        int cell;
        ttt_outcome outcome;
    } cases[] = {{"XOO/XOX/.XO", 6, TTT_FIRST_WINS},
                 {"OOX/.X./...", 6, TTT_FIRST_WINS},
                 {"XOX/XOO/OX.", 8, TTT_DRAW}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        ttt_board board = board_of(&rules, cases[i].position);
        board = ttt_board_after(&board, cases[i].cell);
        cr_assert_eq(ttt_board_outcome(&board), cases[i].outcome, "%s", cases[i].position);
    }
}

Test(board, rewinding_reopens_a_forfeited_game)
{
    ttt_rules rules = rules_of(3, 3, 3);
    ttt_game game;
    ttt_game_start(&game, &rules);
    ttt_game_play(&game, 4);
    ttt_game_play(&game, 0);
    ttt_game_forfeit(&game);
    cr_assert_eq(game.outcome, TTT_SECOND_WINS);
    ttt_game_rewind(&game, 1);
    cr_assert(game.outcome == TTT_UNFINISHED && !game.forfeited && game.length == 1);
    cr_assert(game.board.mine == 0 && game.board.theirs == CELLS(4));
}

Test(board, the_default_line_is_the_shorter_side_up_to_five)
{
    cr_assert_eq(rules_of(3, 4, TTT_DEFAULT_K).k, 3);
    cr_assert_eq(rules_of(8, 8, TTT_DEFAULT_K).k, 5);
    cr_assert_eq(rules_of(1, 9, TTT_DEFAULT_K).k, 2);
}

Test(board, impossible_rules_are_refused)
{
    const struct {
        int rows, columns, k;
        const char *reason;
    } cases[] = {{0, 3, 2, "no room"},          {1, 1, 0, "no room"},     {5, 13, 3, "64 cells"},
                 {65536, 65536, 3, "64 cells"}, {3, 4, 5, "from 2 to 4"}, {3, 3, 1, "from 2 to 3"}};
    ttt_rules rules;
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_refused(
            ttt_rules_init(&rules, cases[i].rows, cases[i].columns, cases[i].k, false, &last_error),
            TTT_BAD_INPUT, cases[i].reason);
}
