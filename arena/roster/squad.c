#include "arena/roster/squad.h"

#include "arena/machine.h"

#include <stdlib.h>
#include <string.h>

/* A search's time may be counted many times over, so a wait for a core must stay out of it. But
 * that clock is too slow to read for a simple strategy, and does not see a bot's process. */
static const ttt_host *host_for(const ttt_spec *spec)
{
    static const ttt_host by_the_wall = {.clock = ttt_clock}, by_work = {.clock = ttt_work_clock};
    return spec->strategy->nodes && !ttt_spec_bot(spec) ? &by_work : &by_the_wall;
}

/* Processes and file descriptors are limits of the whole program, so this count is too. */
static atomic_int running_bots;

static void move_to_front(ttt_squad *squad, int entrant)
{
    int place = 0;
    while (place < squad->bot_count && squad->bots[place] != entrant)
        place++;
    bool is_new = place == squad->bot_count;
    bool is_full = running_bots >= TTT_MOST_RUNNING_BOTS || place == squad->bot_share;
    if (is_new && place >= 2 && is_full) {
        ttt_player **oldest = &squad->players[squad->bots[--place]];
        ttt_player_destroy(*oldest);
        *oldest = NULL;
    } else if (is_new) {
        squad->bot_count++;
        running_bots++;
    }
    memmove(squad->bots + 1, squad->bots, (size_t)place * sizeof *squad->bots);
    squad->bots[0] = entrant;
}

ttt_status ttt_squad_get(ttt_squad *squad, int entrant, ttt_player **player, ttt_error *error)
{
    const ttt_spec *spec = &squad->roster->specs[entrant];
    if (!squad->players)
        squad->players = calloc((size_t)squad->roster->count, sizeof(ttt_player *));
    if (!squad->players)
        return ttt_out_of_memory(error);
    if (ttt_spec_bot(spec))
        move_to_front(squad, entrant);
    ttt_status status = TTT_OK;
    if (!squad->players[entrant])
        status =
            ttt_player_create(spec, squad->rules, host_for(spec), &squad->players[entrant], error);
    *player = squad->players[entrant];
    return status;
}

ttt_status ttt_squad_get_pair(ttt_squad *squad, int first, int second, ttt_player *players[2],
                              ttt_error *error)
{
    ttt_status status = ttt_squad_get(squad, first, &players[0], error);
    return status == TTT_OK ? ttt_squad_get(squad, second, &players[1], error) : status;
}

void ttt_squad_destroy(ttt_squad *squad)
{
    for (int i = 0; squad->players && i < squad->roster->count; i++)
        ttt_player_destroy(squad->players[i]);
    free(squad->players);
    running_bots -= squad->bot_count;
    *squad = (ttt_squad){squad->roster, squad->rules};
}
