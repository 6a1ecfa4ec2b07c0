/* The built-in strategies, by name. */
#ifndef TTT_PLAYERS_REGISTRY_H
#define TTT_PLAYERS_REGISTRY_H

#include "players/strategy.h"

#define STRATEGY(variable) extern const ttt_strategy variable;
#include "players/strategy_list.h"
#undef STRATEGY

/* Ends with NULL. */
extern const ttt_strategy *const ttt_strategies[];

ttt_status ttt_strategy_find(const char *name, const ttt_strategy **strategy, ttt_error *error);

#endif
