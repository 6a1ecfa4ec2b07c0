/* Results for programs and spreadsheets. A report builds JSON; its rows also serve as the CSV. */
#ifndef TTT_REPORTS_TEXT_DATA_H
#define TTT_REPORTS_TEXT_DATA_H

#include "arena/statistics/elo.h"
#include "engine/rules.h"
#include "reports/text/output.h"

#include <jansson.h>

json_t *ttt_json_text(const char *text); /* cleaned; null for NULL */
json_t *ttt_json_count(uint64_t count);
json_t *ttt_json_number(double number); /* null if it is not finite */
json_t *ttt_json_seed(uint64_t seed);   /* a string, since JSON readers round big numbers */
json_t *ttt_json_rules(const ttt_rules *rules);
json_t *ttt_json_score(ttt_score score);

/* These two take over `value`, and note in `out` if memory ran out while it was being made. */
void ttt_json_set(ttt_output *out, json_t *object, const char *key, json_t *value);
void ttt_json_append(ttt_output *out, json_t *array, json_t *value);

/* Prints a document, and releases it. */
void ttt_print_json(ttt_output *out, json_t *document, bool one_line);

/* Prints an array of flat objects that all have the same keys. */
void ttt_print_csv(ttt_output *out, json_t *rows, bool with_heading);

/* Prints the document as JSON, or its array `rows_key` as CSV, and releases it. */
void ttt_print_data(ttt_output *out, json_t *document, const char *rows_key);

#endif
