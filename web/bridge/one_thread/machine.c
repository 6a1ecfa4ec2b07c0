/* What arena/machine.c is to the native program: here there is one thread, and nothing is timed. */
#include "arena/machine.h"

#include "players/outside/bot.h"

/* A page can start no processes, so the arena's tests for an outside bot never find this. */
const ttt_strategy ttt_outside_bot = {0};

double ttt_clock(void)
{
    return 0;
}

double ttt_work_clock(void)
{
    return 0;
}

void ttt_run_workers(int jobs, void (*work)(void *context, int worker), void *context)
{
    work(context, 0);
}
