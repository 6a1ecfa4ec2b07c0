#include "tests/fuzz/harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

_Noreturn void property_broken(const char *property, const char *file, int line)
{
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, property);
    abort();
}

bool is_accepted(ttt_status status, ttt_error *error)
{
    REQUIRE(status == TTT_OK || status == TTT_BAD_INPUT || status == TTT_TOO_BIG);
    REQUIRE(status == TTT_OK || *error->message);
    *error->message = '\0';
    return status == TTT_OK;
}

ttt_rules rules_of(int rows, int columns, int k)
{
    ttt_rules rules;
    ttt_error error;
    REQUIRE(ttt_rules_init(&rules, rows, columns, k, false, &error) == TTT_OK);
    return rules;
}

bool is_utf8(const char *text)
{
    return utf8proc_decompose((const uint8_t *)text, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
}

/* libFuzzer calls this. The copy fits exactly, so that reading past its NUL is caught. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *input = calloc(size + 1, 1);
    REQUIRE(input);
    fuzz(memcpy(input, data, size), size);
    free(input);
    return 0;
}
