#include "bench/yardstick.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Games times cells: about a quarter of a second's worth. */
enum { CELLS_TO_PLAY = 36000000 };

ttt_status bench_yardstick_run(const char *path, const ttt_rules *rules, double *rate,
                               ttt_error *error)
{
    /* The path goes by way of the environment, so that the shell never reads it as code. */
    char command[128], line[256] = "";
    snprintf(command, sizeof command, "%s\"$TTT_YARDSTICK\" %d %d %d %d",
             strchr(path, '/') ? "" : "./", rules->rows, rules->columns, rules->k,
             CELLS_TO_PLAY / rules->cell_count);
    FILE *output = setenv("TTT_YARDSTICK", path, 1) == 0 ? popen(command, "r") : NULL;
    if (!output)
        return TTT_FAIL(error, TTT_FAILED, "could not start the yardstick '%s'", path);

    *rate = fgets(line, sizeof line, output) ? strtod(line, NULL) : 0;
    while (fgetc(output) != EOF)
        continue;
    if (pclose(output) != 0)
        return TTT_FAIL(error, TTT_FAILED, "the yardstick '%s' failed", path);
    if (!isfinite(*rate) || *rate <= 0)
        return TTT_FAIL(error, TTT_BAD_INPUT,
                        "the output of the yardstick '%s' must begin with its games a second",
                        path);
    return TTT_OK;
}
