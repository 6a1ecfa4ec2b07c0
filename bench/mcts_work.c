#include "bench/work.h"

#include "arena/referee.h"

/* Each call begins again at the start of a game. With `whole_games`, the player meets itself. */
static uint64_t make_moves(const bench_scene *scene, uint64_t count, bool whole_games)
{
    ttt_random random = ttt_random_for_game(1, 0);
    ttt_game game = {.outcome = TTT_DRAW};
    ttt_error error;
    uint64_t sum = 0;
    for (uint64_t move = 0; move < count; move++) {
        if (game.outcome != TTT_UNFINISHED || !whole_games)
            ttt_game_start(&game, &scene->rules);
        bench_require(ttt_referee_turn(&game, scene->players[game.length % 2], &random, &error),
                      &error);
        sum += game.board.theirs;
    }
    return sum;
}

uint64_t bench_moves_in_games(void *context, uint64_t count)
{
    return make_moves(context, count, true);
}

uint64_t bench_opening_moves(void *context, uint64_t count)
{
    return make_moves(context, count, false);
}
