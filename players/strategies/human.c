/* A person. The host does the asking, so the same player serves any kind of screen. */
#include "players/host.h"
#include "players/strategy.h"

typedef struct human {
    const ttt_host *host;
} human;

static ttt_status create(void *self, const ttt_setup *setup, ttt_error *error)
{
    if (!setup->host->ask_person)
        return TTT_FAIL(error, TTT_BAD_INPUT,
                        "a human can only take part in `ttt play`. Try `ttt play human minimax`");
    ((human *)self)->host = setup->host;
    return TTT_OK;
}

static ttt_status ask(void *self, const ttt_turn *turn, int *cell, ttt_error *error)
{
    const ttt_host *host = ((human *)self)->host;
    return host->ask_person(host->context, turn->board, cell, error);
}

const ttt_strategy ttt_human = {
    .name = "human",
    .summary = "What you type; in `ttt play` only",
    .choose = ask,
    .state_size = sizeof(human),
    .create = create,
};
