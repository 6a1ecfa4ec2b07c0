/* What the fuzzing harnesses share. Each fuzz_NAME.c is one program, and starts from the files in
 * seeds/NAME. Run them with scripts/fuzz. */
#ifndef TTT_TESTS_FUZZ_HARNESS_H
#define TTT_TESTS_FUZZ_HARNESS_H

#include "engine/board.h"

#include <stddef.h>

/* Each harness defines this. The input has a NUL after its `size` bytes, and may be changed. */
void fuzz(char *input, size_t size);

/* Unlike assert, it is there in every kind of build. */
#define REQUIRE(property) ((property) ? (void)0 : property_broken(#property, __FILE__, __LINE__))
_Noreturn void property_broken(const char *property, const char *file, int line);

/* True for TTT_OK. Any other status must blame the input, and come with a message. The message is
 * then wiped, so that it cannot pass for the next one. */
bool is_accepted(ttt_status status, ttt_error *error);

ttt_rules rules_of(int rows, int columns, int k);
bool is_utf8(const char *text);

#endif
