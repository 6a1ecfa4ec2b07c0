/* Where a report goes, and in what form. All text passes through here, and comes out clean. */
#ifndef TTT_REPORTS_OUTPUT_H
#define TTT_REPORTS_OUTPUT_H

#include "engine/status.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum ttt_format { TTT_TEXT, TTT_JSON, TTT_CSV } ttt_format;

typedef enum ttt_style { TTT_PLAIN, TTT_BOLD, TTT_FAINT, TTT_BLUE, TTT_ORANGE } ttt_style;

typedef struct ttt_output {
    FILE *file;
    ttt_format format;
    bool color;
    int width;          /* in columns, for wrapping sentences and splitting wide tables */
    bool out_of_memory; /* stays set, so that a report need only be checked once, at its end */
} ttt_output;

/* Like printf, but users' text cannot smuggle control codes through it. */
void ttt_print(ttt_output *out, const char *format, ...) TTT_PRINTF(2);
void ttt_print_styled(ttt_output *out, ttt_style style, const char *format, ...) TTT_PRINTF(3);

/* Prints a paragraph, wrapped to the width, and a newline. */
void ttt_print_wrapped(ttt_output *out, const char *format, ...) TTT_PRINTF(2);

/* Formats into clean text that the caller frees. NULL if out of memory. */
char *ttt_format_clean(bool keep_newlines, const char *format, va_list arguments);

/* Flushes, and tells of anything that went wrong since the output was opened. */
ttt_status ttt_output_finish(ttt_output *out, ttt_error *error);

#endif
