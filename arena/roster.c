#include "arena/roster.h"

#include "arena/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool name_is_taken(const ttt_roster *roster, const char *name)
{
    for (int i = 0; i < roster->count; i++)
        if (strcmp(roster->specs[i].name, name) == 0)
            return true;
    return false;
}

static void make_name_unique(const ttt_roster *roster, char name[TTT_NAME_SIZE])
{
    enum { SUFFIX_SIZE = 16 };
    size_t length = strnlen(name, TTT_NAME_SIZE - SUFFIX_SIZE);
    for (int copy = 2; name_is_taken(roster, name); copy++)
        snprintf(name + length, SUFFIX_SIZE, " (%d)", copy);
}

ttt_status ttt_roster_add(ttt_roster *roster, const char *text, ttt_error *error)
{
    if (roster->count == TTT_MAX_ENTRANTS)
        return TTT_FAIL(error, TTT_TOO_BIG, "there are too many players: the limit is %d",
                        TTT_MAX_ENTRANTS);
    ttt_spec spec;
    ttt_status status = ttt_spec_parse(text, &spec, error);
    if (status != TTT_OK)
        return status;
    make_name_unique(roster, spec.name);

    ttt_spec *specs = realloc(roster->specs, ((size_t)roster->count + 1) * sizeof *specs);
    if (!specs)
        return ttt_out_of_memory(error);
    roster->specs = specs;
    roster->specs[roster->count++] = spec;
    return TTT_OK;
}

void ttt_roster_destroy(ttt_roster *roster)
{
    free(roster->specs);
    *roster = (ttt_roster){0};
}

static const ttt_host arena_host = {.clock = ttt_clock};

ttt_status ttt_squad_get(ttt_squad *squad, int entrant, ttt_player **player, ttt_error *error)
{
    if (!squad->players)
        squad->players = calloc((size_t)squad->roster->count, sizeof(ttt_player *));
    if (!squad->players)
        return ttt_out_of_memory(error);
    ttt_status status = TTT_OK;
    if (!squad->players[entrant])
        status = ttt_player_create(&squad->roster->specs[entrant], squad->rules, &arena_host,
                                   &squad->players[entrant], error);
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
    squad->players = NULL;
}

ttt_status ttt_roster_check(const ttt_roster *roster, const ttt_rules *rules, ttt_error *error)
{
    ttt_status status = TTT_OK;
    for (int i = 0; i < roster->count && status == TTT_OK; i++) {
        ttt_player *player;
        status = ttt_player_create(&roster->specs[i], rules, &arena_host, &player, error);
        ttt_player_destroy(player);
    }
    return status;
}
