#include "arena/audit/atlas.h"

#include <stdlib.h>

/* A score is kept in one byte: a win is ENDS plus the game's length, and a loss is minus that. */
enum { UNSEEN, DRAWN, ENDS };

static int8_t packed(int score)
{
    int ending = ENDS + TTT_WIN - abs(score);
    return (int8_t)(score == 0 ? DRAWN : score > 0 ? ending : -ending);
}

int ttt_atlas_score(const ttt_atlas *atlas, const ttt_board *board)
{
    int byte = (int)atlas->scores[ttt_atlas_key(atlas, board)];
    int win = ttt_score_of_win(abs(byte) - ENDS);
    return byte == DRAWN ? 0 : byte > 0 ? win : -win;
}

int ttt_atlas_move_score(const ttt_atlas *atlas, const ttt_board *board, int cell)
{
    ttt_board next = ttt_board_after(board, cell);
    return -ttt_atlas_score(atlas, &next);
}

ttt_best_moves ttt_atlas_best_moves(const ttt_atlas *atlas, const ttt_board *board)
{
    ttt_best_moves best = {0};
    for (ttt_cells left = ttt_board_empty_cells(board); left;) {
        int cell = ttt_cells_pop(&left);
        ttt_best_moves_offer(&best, cell, ttt_atlas_move_score(atlas, board, cell));
    }
    return best;
}

/* Scores a finished board, and lists an unfinished one. False if out of memory. */
static bool discover(ttt_atlas *atlas, const ttt_board *board)
{
    int8_t *score = &atlas->scores[ttt_atlas_key(atlas, board)];
    if (*score != UNSEEN)
        return true;
    ttt_outcome outcome = ttt_board_outcome(board);
    if (outcome != TTT_UNFINISHED) {
        *score = packed(ttt_score_of_ending(board, outcome));
        return true;
    }
    if (atlas->count == atlas->capacity) {
        size_t capacity = 2 * atlas->capacity + 1024;
        ttt_small_board *boards = realloc(atlas->unfinished, capacity * sizeof *boards);
        if (!boards)
            return false;
        atlas->unfinished = boards;
        atlas->capacity = capacity;
    }
    atlas->unfinished[atlas->count++] =
        (ttt_small_board){(uint16_t)board->mine, (uint16_t)board->theirs};
    *score = DRAWN; /* until it is scored */
    return true;
}

static ttt_status list_positions(ttt_atlas *atlas, const ttt_watch *watch, ttt_error *error)
{
    ttt_board start = ttt_board_start(atlas->rules);
    if (!discover(atlas, &start))
        return ttt_out_of_memory(error);
    for (int ply = 0; ply < atlas->rules->cell_count; ply++) {
        if (ttt_watch_stopped(watch))
            return TTT_FAIL(error, TTT_INTERRUPTED, "interrupted");
        atlas->ply_start[ply + 1] = atlas->count;
        for (size_t i = atlas->ply_start[ply]; i < atlas->ply_start[ply + 1]; i++) {
            ttt_board board = ttt_atlas_board(atlas, i);
            for (ttt_cells left = ttt_board_empty_cells(&board); left;) {
                ttt_board next = ttt_board_after(&board, ttt_cells_pop(&left));
                if (!discover(atlas, &next))
                    return ttt_out_of_memory(error);
            }
        }
    }
    return TTT_OK;
}

/* From the fullest boards back, so that every move leads to a board that has its score already. */
static ttt_status score_positions(ttt_atlas *atlas, const ttt_watch *watch, ttt_error *error)
{
    for (size_t i = atlas->count; i-- > 0;) {
        if (ttt_watch_stopped(watch))
            return TTT_FAIL(error, TTT_INTERRUPTED, "interrupted");
        ttt_board board = ttt_atlas_board(atlas, i);
        atlas->scores[ttt_atlas_key(atlas, &board)] =
            packed(ttt_atlas_best_moves(atlas, &board).score);
    }
    return TTT_OK;
}

ttt_status ttt_atlas_build(ttt_atlas *atlas, const ttt_rules *rules, const ttt_watch *watch,
                           ttt_error *error)
{
    *atlas = (ttt_atlas){.rules = rules};
    if (rules->cell_count > TTT_ATLAS_MOST_CELLS)
        return TTT_FAIL(error, TTT_TOO_BIG,
                        "%dx%d is too big to audit, since an audit visits every position. Try a "
                        "board of %d cells or fewer, or measure the player with `ttt match`",
                        rules->rows, rules->columns, TTT_ATLAS_MOST_CELLS);

    atlas->in_base_3 = calloc((size_t)rules->all + 1, sizeof *atlas->in_base_3);
    if (!atlas->in_base_3)
        return ttt_out_of_memory(error);
    for (ttt_cells set = 1; set <= rules->all; set++)
        atlas->in_base_3[set] = 3 * atlas->in_base_3[set >> 1] + (uint32_t)(set & 1);
    atlas->key_count = 2 * (size_t)atlas->in_base_3[rules->all] + 1;
    atlas->scores = calloc(atlas->key_count, sizeof *atlas->scores);
    if (!atlas->scores)
        return ttt_out_of_memory(error);

    ttt_status status = list_positions(atlas, watch, error);
    return status == TTT_OK ? score_positions(atlas, watch, error) : status;
}

void ttt_atlas_destroy(ttt_atlas *atlas)
{
    free(atlas->unfinished);
    free(atlas->in_base_3);
    free(atlas->scores);
    *atlas = (ttt_atlas){0};
}
