/* Every built-in strategy, in the order that `ttt players` shows them. To add one, add its line.
 * There is no include guard, because registry.c reads this list twice. */
STRATEGY(ttt_human)
STRATEGY(ttt_random_mover)
STRATEGY(ttt_block_then_win)
STRATEGY(ttt_win_then_block)
STRATEGY(ttt_rule_list)
STRATEGY(ttt_expert)
STRATEGY(ttt_minimax_player)
