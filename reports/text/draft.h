/* Text that is written in memory first, and then saved whole or handed to another program. */
#ifndef TTT_REPORTS_TEXT_DRAFT_H
#define TTT_REPORTS_TEXT_DRAFT_H

#include "reports/text/output.h"

typedef struct ttt_draft {
    ttt_output out; /* print to this */
    char *text;
    size_t size;
} ttt_draft;

/* A draft must stay where it is until it is closed. Close it whatever the status. */
ttt_status ttt_draft_open(ttt_draft *draft, ttt_error *error);
void ttt_draft_close(ttt_draft *draft);

/* Replaces the file whole or not at all. */
ttt_status ttt_draft_save(ttt_draft *draft, const char *path, ttt_error *error);

/* Says now what would stop a file from being saved, so that no long run is wasted. */
ttt_status ttt_check_can_save(const char *path, ttt_error *error);

/* Runs a program with the draft as its input, and adds the SVG that it prints to `result`. Gives
 * TTT_BAD_INPUT, and no other trouble does, if the program is not installed. */
ttt_status ttt_draft_to_svg(ttt_draft *draft, char *const argv[], ttt_draft *result,
                            ttt_error *error);

#endif
