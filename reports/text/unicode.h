/* Users' text on a terminal: what counts as one character, how wide it is, and what is safe. */
#ifndef TTT_REPORTS_TEXT_UNICODE_H
#define TTT_REPORTS_TEXT_UNICODE_H

#include <stdbool.h>
#include <stddef.h>

/* The length in bytes of the first thing that a reader would call one character. */
size_t ttt_character_length(const char *text);

/* The number of terminal columns that a line of clean text takes. */
int ttt_text_width(const char *text);

/* Replaces control codes and broken UTF-8 by question marks, in place. Tabs become spaces. */
char *ttt_text_clean(char *text, bool keep_newlines);

/* False for text that shows nothing, such as a space or a lone accent. */
bool ttt_text_is_visible(const char *text);

/* True if a reader would see no difference, however the accents are encoded. */
bool ttt_text_looks_same(const char *a, const char *b);

#endif
