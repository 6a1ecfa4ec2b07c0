/* Users' text inside HTML, SVG or a Graphviz label. */
#ifndef TTT_REPORTS_TEXT_MARKUP_H
#define TTT_REPORTS_TEXT_MARKUP_H

#include "reports/text/output.h"

/* Prints text so that it stays text, between tags or in a quoted attribute. */
void ttt_print_markup(ttt_output *out, const char *text);

/* The same for the result of a printf. The format is escaped too, so it can hold no tags. */
void ttt_print_markup_of(ttt_output *out, const char *format, ...) TTT_PRINTF(2);

#endif
