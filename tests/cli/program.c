#include "tests/cli/program.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

/* Each test is a process of its own. What is kept here stays reachable, and so is no leak. */
static json_t *keep(json_t *value)
{
    static json_t *kept;
    if (!kept)
        kept = json_array();
    cr_assert_eq(json_array_append_new(kept, value), 0);
    return value;
}

running program_start(const char *input, const char *output_path, const char *const *arguments)
{
    const char *argv[512] = {TTT_BINARY};
    for (int i = 0; arguments[i]; i++)
        argv[i + 1] = arguments[i];
    FILE *in = tmpfile();
    running child = {.out = tmpfile(), .err = tmpfile()};
    cr_assert(in && child.out && child.err);
    fputs(input, in);
    rewind(in);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(in), 0);
    posix_spawn_file_actions_adddup2(&actions, fileno(child.out), 1);
    posix_spawn_file_actions_adddup2(&actions, fileno(child.err), 2);
    if (output_path)
        posix_spawn_file_actions_addopen(&actions, 1, output_path, O_WRONLY, 0);
    cr_assert_eq(posix_spawn(&child.pid, argv[0], &actions, NULL, (char **)argv, environ), 0);
    posix_spawn_file_actions_destroy(&actions);
    fclose(in);
    return child;
}

static const char *read_and_close(FILE *file)
{
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    char *text = malloc(size + 1);
    rewind(file);
    cr_assert_eq(fread(text, 1, size, file), size);
    json_t *string = json_stringn(text, size);
    cr_assert(string, "the program printed broken UTF-8");
    free(text);
    fclose(file);
    return json_string_value(keep(string));
}

const char *text_of_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    cr_assert(file, "%s was not written", path);
    return read_and_close(file);
}

run program_wait(running child)
{
    int status;
    cr_assert_eq(waitpid(child.pid, &status, 0), child.pid);
    return (run){WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
                 read_and_close(child.out), read_and_close(child.err)};
}

void program_let_work(running child, double cpu_seconds)
{
    clockid_t clock;
    struct timespec used = {0};
    cr_assert_eq(clock_getcpuclockid(child.pid, &clock), 0);
    while ((double)used.tv_sec + (double)used.tv_nsec / 1e9 < cpu_seconds) {
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
        cr_assert_eq(clock_gettime(clock, &used), 0);
    }
}

json_t *parsed(const char *text)
{
    json_error_t error;
    json_t *document = json_loads(text, JSON_DISABLE_EOF_CHECK, &error);
    cr_assert(document, "%s in:\n%s", error.text, text);
    return keep(document);
}

json_t *json_of(run done)
{
    cr_assert_eq(done.status, 0, "exit status %d: %s", done.status, done.err);
    return parsed(done.out);
}

json_t *json_at(json_t *document, const char *path)
{
    for (const char *step = path; *step; step += strspn(step, "/")) {
        char key[64];
        snprintf(key, sizeof key, "%.*s", (int)strcspn(step, "/"), step);
        document = json_is_array(document) ? json_array_get(document, strtoul(key, NULL, 10))
                                           : json_object_get(document, key);
        cr_assert(document, "there is no %s", path);
        step += strlen(key);
    }
    return document;
}

double number_at(json_t *document, const char *path)
{
    cr_assert(json_is_number(json_at(document, path)), "%s is not a number", path);
    return json_number_value(json_at(document, path));
}

const char *text_at(json_t *document, const char *path)
{
    cr_assert(json_is_string(json_at(document, path)), "%s is not text", path);
    return json_string_value(json_at(document, path));
}

int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part))
        count++;
    return count;
}

void expect_refusal(run done, const char *words)
{
    cr_expect_eq(done.status, 2, "exit status %d, for \"%s\"", done.status, words);
    EXPECT_HAS(done.err, words);
}
