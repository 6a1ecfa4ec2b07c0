/* A yardstick is an outside program whose speed serves as a unit, so that figures from different
 * computers can be compared. It is run as `PROGRAM ROWS COLUMNS K GAMES`, and its output begins
 * with its games a second. */
#ifndef TTT_BENCH_YARDSTICK_H
#define TTT_BENCH_YARDSTICK_H

#include "engine/rules.h"

ttt_status bench_yardstick_run(const char *path, const ttt_rules *rules, double *rate,
                               ttt_error *error);

#endif
