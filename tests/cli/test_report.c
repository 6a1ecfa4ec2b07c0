/* --report, through the real program. */
#include "tests/cli/folder.h"
#include "tests/cli/program.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

TestSuite(report, .init = enter_folder, .fini = remove_folder, .timeout = 300);

#define FEW_GAMES "--games", "200", "--seed", "1"
#define REPORT(...) page_of(TTT(__VA_ARGS__, "--report", "a.html"))

/* Every page must be whole, and must need no other file. */
static const char *page_of(run done)
{
    cr_assert_eq(done.status, 0, "%s", done.err);
    const char *page = text_of_file("a.html");
    cr_expect(strstr(page, "<!DOCTYPE html>") == page && strstr(page, "</html>"));
    cr_expect_eq(occurrences(page, "href="),
                 occurrences(page, "href=\"#") + occurrences(page, "href='#") +
                     occurrences(page, "href=\"data:") + occurrences(page, "href='data:"));
    cr_expect_eq(occurrences(page, "src="), occurrences(page, "src=\"data:"));
    cr_expect_eq(occurrences(page, "url("), occurrences(page, "url(#"));
    EXPECT_LACKS(page, "<script");
    EXPECT_LACKS(page, "@import");
    return page;
}

static int charts_in(const char *page)
{
    return occurrences(page, "<svg") + occurrences(page, "data:image/svg");
}

Test(report, of_a_match_has_charts_and_the_exact_odds)
{
    run done = TTT("match", "win-then-block", "random", FEW_GAMES, "--report", "a.html");
    EXPECT_LACKS(done.err, "gnuplot");
    const char *page = page_of(done);
    EXPECT_HAS(page, "Findings");
    EXPECT_HAS(page, "going first");
    EXPECT_HAS(page, "exact");
    cr_expect_geq(charts_in(page), 4);
    cr_expect_geq(occurrences(page, "<table"), 4);
}

Test(report, of_a_tournament_has_costs_and_a_learners_curve)
{
    run done = TTT("tournament", "minimax", "menace", "random", FEW_GAMES, "--report", "a.html");
    EXPECT_LACKS(done.err, "gnuplot");
    const char *page = page_of(done);
    EXPECT_HAS(page, "Who beats whom?");
    EXPECT_HAS(page, "alpha-beta");
    EXPECT_HAS(page, "Can a machine learn?");
}

Test(report, of_standings_comes_from_the_record)
{
    TTT("tournament", "Ann=hard", "Bob=easy", "random", FEW_GAMES, "--record", "a.db");
    const char *page = REPORT("standings", "a.db");
    EXPECT_HAS(page, "Ann");
    EXPECT_HAS(page, "600 games");
    cr_expect_gt(charts_in(page), 0);
}

Test(report, of_an_audit_counts_the_mistakes)
{
    const char *page = REPORT("audit", "win-then-block", "expert");
    EXPECT_HAS(page, "467");
    EXPECT_HAS(page, "expert");
}

Test(report, names_stay_text)
{
    run done = TTT("tournament", "<script>&=easy", "`touch made`=medium", "\"Zoë' 是_{x}\\=hard",
                   FEW_GAMES, "--report", "a.html");
    EXPECT_LACKS(done.err, "gnuplot");
    const char *page = page_of(done);
    EXPECT_HAS(page, "&#60;script&#62;&#38;");
    EXPECT_HAS(page, "`touch made`");
    EXPECT_HAS(page, "是_{x}");
    cr_expect_eq(files_here(), 1);
}

Test(report, without_gnuplot_the_tables_are_still_written)
{
    int tables = occurrences(REPORT("match", "easy", "random", FEW_GAMES), "<table");
    setenv("PATH", folder_path(), 1);
    run done = TTT("match", "easy", "random", FEW_GAMES, "--report", "a.html");
    EXPECT_HAS(done.err, "install gnuplot");
    const char *page = page_of(done);
    cr_expect_eq(charts_in(page), 0);
    cr_expect_eq(occurrences(page, "<table"), tables);
}

Test(report, an_old_file_survives_a_failed_write)
{
    write_file("a.html", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2000, usual.rlim_max});
    run full = TTT("audit", "expert", "--report", "a.html");
    setrlimit(RLIMIT_FSIZE, &usual);
    cr_expect_eq(full.status, 1);
    EXPECT_HAS(full.err, "a.html could not be written");
    cr_expect_str_eq(text_of_file("a.html"), "old");
    cr_expect_eq(files_here(), 1);
}

Test(report, a_bad_path_is_refused_before_any_game)
{
    expect_refusal(TTT("match", "easy", "hard", "--report", "ann.py"), ".html");
    run done = TTT("match", "easy", "hard", "--report", "missing/a.html");
    expect_refusal(done, "cannot be written");
    cr_expect_str_empty(done.out);
}
