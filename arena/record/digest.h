/* Short numbers that change when a text or a player does. They catch slips, not forgery. */
#ifndef TTT_ARENA_RECORD_DIGEST_H
#define TTT_ARENA_RECORD_DIGEST_H

#include "players/spec.h"

/* Mixes `text` into the digest so far. */
uint64_t ttt_digest_text(uint64_t digest, const char *text);

/* 0 unless it is an ordinary file that can be read. */
uint64_t ttt_digest_file(const char *path);

/* Of a bot's file or its folder's Python files, wherever they lie. Of any other player's text. */
ttt_status ttt_digest_player(const ttt_spec *spec, uint64_t *digest, ttt_error *error);

#endif
