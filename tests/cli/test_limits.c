/* The edges of docs/limits.md: the last value that is taken, and the first that is refused. */
#include "tests/cli/folder.h"
#include "tests/cli/program.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

TestSuite(limits, .init = enter_folder, .fini = remove_folder, .timeout = 120);

/* `start`, filled up with `filler` so that with `end` it has `size` bytes. Valid until the next. */
static const char *padded(const char *start, char filler, const char *end, size_t size)
{
    static char text[10000001];
    memset(text, filler, size);
    memcpy(text, start, strnlen(start, size));
    snprintf(text + size - strlen(end), strlen(end) + 1, "%s", end);
    return text;
}

Test(limits, each_option_is_taken_up_to_its_limit)
{
    static const struct {
        const char *command, *option, *last, *too_much, *named;
    } edges[] = {
        {"match", "--board", "1x64", "1x65", "64"},
        {"match", "--seed", "18446744073709551615", "18446744073709551616", "551615"},
        {"match", "--jobs", "256", "257", "256"},
        {"match", "--games", "1e13", "10000000000001", "10000000000000"},
        {"match", "--sprt", "-2000,2000", "0,2000.1", "2000"},
        {"match", "--move-time", "1e7", "10000001", "10000000"},
        {"match", "--start-time", "0.001", "0.0009", "0.001"},
        {"match", "--memory", "999999", "1M", "999999"},
        {"tournament", "--prior", "1e6", "1000001", "1000000"},
        {"tournament", "--shard", "10000/10000", "1/10001", "10000"},
        {"tournament", "--shard", "1/2", "1/2                              0", "10000"},
        {"audit", "--tries", "10000", "10001", "10000"},
        {"play", "--best-of", "9999", "10000", "9999"},
        {"tree", "--depth", "64", "65", "64"},
        {"solve", "--time-limit", "1e7", "inf", "10000000"},
    };
    for (size_t i = 0; i < sizeof edges / sizeof *edges; i++) {
        cr_expect_eq(TTT(edges[i].command, edges[i].option, edges[i].last, "--help").status, 0,
                     "%s %s", edges[i].option, edges[i].last);
        expect_refusal(TTT(edges[i].command, edges[i].option, edges[i].too_much, "--help"),
                       edges[i].named);
    }
    expect_refusal(TTT("odds", "mcts:playouts=10000001"), "10000000");
}

Test(limits, a_label_and_a_player)
{
    cr_expect_eq(TTT("odds", padded("", 'a', "=random", 255 + 7)).status, 0);
    expect_refusal(TTT("odds", padded("", 'a', "=random", 256 + 7)), "255");
    cr_expect_eq(TTT("odds", padded("a=rules:", ' ', "win", 4095)).status, 0);
    expect_refusal(TTT("odds", padded("a=rules:", ' ', "win", 4096)), "4095");
}

Test(limits, a_path)
{
    cr_expect_eq(TTT("tree", "-o", padded(".", '/', "a.dot", 1000)).status, 0);
    expect_refusal(TTT("tree", "-o", padded(".", '/', "a.dot", 1001)), "1000 bytes");
    expect_refusal(TTT("tournament", "--record", padded("", 'a', "", 1001)), "1000 bytes");
    expect_refusal(TTT("tournament", "--report", padded("", 'a', "", 1001)), "1000 bytes");
    expect_refusal(TTT("standings", padded("", 'a', "", 1001)), "1000 bytes");
}

Test(limits, a_path_that_cannot_be_written_is_refused_before_any_work)
{
    expect_refusal(TTT("tournament", "--games", "1e13", "--report", "no/a.html"), "no/a.html");
    expect_refusal(TTT("tournament", "--games", "1e13", "--record", "no/a.db"), "no/a.db");
    expect_refusal(TTT("tree", "-o", "no/a.dot"), "no/a.dot");
}

Test(limits, a_line_of_input)
{
    cr_expect_eq(TYPING(padded("X../.../...", ' ', "", 255), "solve", "-").status, 0);
    expect_refusal(TYPING(padded("X../.../...", ' ', "", 256), "solve", "-"), "255 bytes");
    expect_refusal(TYPING(padded("", 'x', "", 10000000), "solve", "-"), "no line break");
    expect_refusal(TYPING(padded("", 'x', "", 10000000), "play"), "no line break");
}

static void write_gauntlet_sheet(int players)
{
    FILE *file = fopen("a.csv", "w");
    cr_assert(file);
    fputs("first,second,winner\n", file);
    for (int i = 1; i < players; i++)
        fprintf(file, "host,guest %d,draw\n", i);
    fclose(file);
}

Test(limits, the_players_of_a_sheet_or_a_folder)
{
    write_gauntlet_sheet(1000);
    cr_expect_eq(json_array_size(json_at(TTT_JSON("standings", "a.csv"), "standings")), 1000);
    write_gauntlet_sheet(1001);
    expect_refusal(TTT("standings", "a.csv"), "the limit is 1000");

    cr_assert_eq(mkdir("class", 0700), 0);
    for (int i = 0; i < 1001; i++) {
        char path[32];
        snprintf(path, sizeof path, "class/%d.py", i);
        write_file(path, "");
    }
    expect_refusal(TTT("tournament", "class"), "the limit is 1000");
}

Test(limits, a_huge_sheet_is_not_read_through)
{
    write_file("a.csv", "");
    cr_assert_eq(truncate("a.csv", (off_t)1 << 40), 0); /* all holes, so it takes no room */
    expect_refusal(TTT("standings", "a.csv"), "64 MB");
}

#define TWELVE                                                                                 \
    "random", "random", "random", "random", "expert", "expert", "expert", "expert", "minimax", \
        "win-then-block", "block-then-win", "rules:center"

/* A large field lets its graphs go as it plays, and a record needs the referee. */
Test(limits, a_large_field_plays_the_same_games_on_either_path)
{
    json_t *walked = TTT_JSON("tournament", TWELVE, "--games", "200", "--seed", "1", "--jobs", "3");
    json_t *refereed =
        TTT_JSON("tournament", TWELVE, "--games", "200", "--seed", "1", "--record", "a.db");
    cr_expect_eq(number_at(walked, "games"), 66 * 200);
    cr_expect(json_equal(json_at(walked, "pairings"), json_at(refereed, "pairings")));
    cr_expect_str_eq(text_at(walked, "pairings/2/opponent"), "random (4)");
}
