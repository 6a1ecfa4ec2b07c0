/* Runs the real program as a user would, and keeps what it printed. */
#ifndef TTT_TESTS_CLI_PROGRAM_H
#define TTT_TESTS_CLI_PROGRAM_H

#include <criterion/criterion.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <sys/types.h>

/* The texts last until the test ends. */
typedef struct run {
    int status; /* the exit status, or minus the signal that ended it */
    const char *out, *err;
} run;

typedef struct running {
    pid_t pid;
    FILE *out, *err;
} running;

/* `arguments` ends with NULL. Output goes to `output_path` if that is not NULL. */
running program_start(const char *input, const char *output_path, const char *const *arguments);
run program_wait(running child);

/* Waits until the program has worked for so long, however busy the machine is. */
void program_let_work(running child, double cpu_seconds);

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define TYPING(input, ...) program_wait(program_start(input, NULL, ARGUMENTS(__VA_ARGS__)))
#define TTT(...) TYPING("", __VA_ARGS__)

/* A file that the program wrote. The text lasts until the test ends. */
const char *text_of_file(const char *path);

/* Parses text that must be JSON. The document lasts until the test ends. */
json_t *parsed(const char *text);
json_t *json_of(run done);
#define TTT_JSON(...) json_of(TTT(__VA_ARGS__, "--format", "json"))

/* The value at a path such as "standings/0/name", which must exist. */
json_t *json_at(json_t *document, const char *path);
double number_at(json_t *document, const char *path);
const char *text_at(json_t *document, const char *path);

int occurrences(const char *text, const char *part);

#define EXPECT_HAS(text, part) \
    cr_expect(strstr(text, part), "\"%s\" is missing from:\n%s", part, text)
#define EXPECT_LACKS(text, part) \
    cr_expect(!strstr(text, part), "\"%s\" should not be in:\n%s", part, text)

/* Bad input gets exit status 2, and a message with the given words. */
void expect_refusal(run done, const char *words);

#endif
