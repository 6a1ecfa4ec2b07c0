/* When the full-screen game takes the terminal, and how it gives it back. */
#include "tests/cli/folder.h"
#include "tests/cli/window.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void clean_up(void)
{
    window_close();
    remove_folder();
}

TestSuite(screen_leaving, .init = enter_folder, .fini = clean_up, .timeout = 120);

#define ONE_GAME "Ann=human Bob=human --best-of 1 "

/* A shell bot that runs the given text when it is asked to move. */
static void write_bot(const char *on_move)
{
    char script[512];
    snprintf(script, sizeof script,
             "#!/bin/sh\n"
             "while read -r word rest; do case $word in\n"
             "  st3p) echo \"st3p $rest ok\";;\n"
             "  quit) exit;;\n"
             "  move) %s;;\n"
             "esac; done\n",
             on_move);
    write_file("bot", script);
    cr_assert_eq(chmod("bot", 0755), 0);
}

static void win_a_game(void)
{
    await_text("your move");
    AWAIT(window_is_taken());
    window_type("03142");
    await_text("Play again?");
}

Test(screen_leaving, the_game_is_plain_where_it_cannot_or_should_not_fill_the_screen)
{
    static const char *const scripts[] = {
        "\"$0\" play " ONE_GAME "--plain",         "TERM=dumb \"$0\" play " ONE_GAME,
        "TERM=no-such-kind \"$0\" play " ONE_GAME, "unset TERM; \"$0\" play " ONE_GAME,
        "\"$0\" play " ONE_GAME "| cat",           "head -n 1 | \"$0\" play " ONE_GAME,
    };
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++) {
        window_open(24, 80, scripts[i]);
        await_text("Ann (X), your move:");
        window_type("quit\n");
        await_text("Thanks for playing!");
        cr_expect_eq(await_exit(), 0);
        cr_expect(!window_was_ever_taken(), "%s", scripts[i]);
    }
}

Test(screen_leaving, every_way_out_restores_the_terminal_and_leaves_the_score)
{
    static const struct {
        const char *key;
        int signal, status;
    } ways[] = {{"q", 0, 0},
                {"n", 0, 0},
                {"\004", 0, 0},
                {"\003", 0, -SIGINT},
                {"", SIGTERM, -SIGTERM},
                {"", SIGHUP, -SIGHUP}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        PLAY(ONE_GAME);
        win_a_game();
        window_type(ways[i].key);
        if (ways[i].signal)
            window_signal(ways[i].signal);
        cr_expect_eq(await_exit(), ways[i].status);
        await_text("Score: Ann 1, Bob 0, ties 0");
        cr_expect(window_is_as_it_was());
    }
}

Test(screen_leaving, a_terminal_with_one_screen_is_wiped)
{
    window_open(24, 80, "TERM=vt100 exec \"$0\" play " ONE_GAME);
    await_text("q quit");
    window_type("q");
    cr_expect_eq(await_exit(), 0);
    await_text("Thanks for playing!");
    EXPECT_LACKS(window_text(), "q quit");
}

Test(screen_leaving, an_error_is_told_on_the_ordinary_screen)
{
    /* The first run makes the record, which is spoilt while the second is playing. */
    cr_assert_eq(TYPING("0\n3\n1\n4\n2\n", "play", "Ann=human", "Bob=human", "--best-of", "1",
                        "--record", "games.db")
                     .status,
                 0);
    PLAY(ONE_GAME "--record games.db");
    await_text("your move");
    sqlite3 *record;
    cr_assert_eq(sqlite3_open("games.db", &record), SQLITE_OK);
    cr_assert_eq(sqlite3_exec(record, "DROP TABLE games", NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(record);
    window_type("03142");
    cr_expect_neq(await_exit(), 0);
    await_text("ttt: ");
    cr_expect(window_was_ever_taken() && window_is_as_it_was());
}

Test(screen_leaving, ctrl_z_gives_the_terminal_back_until_fg)
{
    window_open(24, 80, "set -m; \"$0\" play " ONE_GAME "; echo In the shell; read -r line; fg");
    await_text("your move");
    window_type("4");
    await_text("Ann plays 4.");
    window_type("\032");
    await_text("In the shell");
    cr_expect(window_is_as_it_was());
    window_resize(30, 100);
    window_type("\n");
    AWAIT(window_is_taken() && window_find("q quit").row == 29);
    window_press(VTERM_KEY_UP);
    window_press(VTERM_KEY_ENTER);
    await_text("Bob plays 1.");
    window_type("q");
    cr_expect_eq(await_exit(), 0);
    AWAIT(window_is_as_it_was());
}

Test(screen_leaving, ends_when_the_terminal_goes_even_without_a_signal)
{
    window_open(24, 80, "trap '' HUP; exec \"$0\" play " ONE_GAME);
    await_text("your move");
    window_hang_up();
    cr_expect_eq(await_exit(), 1); /* its goodbye could not be written */
}

Test(screen_leaving, resizes_and_quits_while_a_strategy_thinks_for_ever)
{
    PLAY("minimax:depth=20,nodes=1000G Ann=human --best-of 1 --board 8");
    await_text("X is thinking.");
    window_resize(30, 100);
    AWAIT(window_find("q quit").row == 29);
    window_type("q");
    cr_expect_eq(await_exit(), 0);
    AWAIT(window_is_as_it_was());
}

Test(screen_leaving, a_move_does_not_wait_for_the_values)
{
    PLAY(ONE_GAME "--board 8 --hints");
    await_text("your move");
    window_type("27\r28\r");
    await_text("Bob plays 28.");
    window_type("q");
    cr_expect_eq(await_exit(), 0);
}

Test(screen_leaving, a_bot_that_is_thinking_does_not_outlive_the_game)
{
    write_bot("echo $$ >new; mv new pid; exec sleep 1000");
    for (const char *key = "q\003"; *key; key++) {
        PLAY("./bot Ann=human --best-of 1 --move-time 1000");
        AWAIT(access("pid", F_OK) == 0);
        pid_t bot = (pid_t)strtol(text_of_file("pid"), NULL, 10);
        cr_assert(kill(bot, 0) == 0 && unlink("pid") == 0);
        window_type((char[]){*key, '\0'});
        cr_expect_eq(await_exit(), *key == 'q' ? 0 : -SIGINT);
        cr_expect_neq(kill(bot, 0), 0);
    }
}

Test(screen_leaving, a_forfeit_is_explained_and_recorded)
{
    write_bot("echo 'out of ideas' >&2; exit 3");
    PLAY("Bot=./bot Ann=human --best-of 1 --record games.db");
    await_text("Ann wins!");
    await_text("forfeits:");
    window_type("n");
    cr_expect_eq(await_exit(), 0);
    AWAIT(window_is_as_it_was());
    await_text("out of ideas");
    json_t *standings = TTT_JSON("standings", "games.db");
    cr_expect_str_eq(text_at(standings, "standings/0/name"), "Ann");
    cr_expect_eq(number_at(standings, "standings/1/forfeits"), 1);
}
