#include "reports/text/grid.h"
#include "reports/text/unicode.h"
#include "tests/support/fixtures.h"

SUITE(text);

Test(text, a_character_is_as_wide_as_it_is_drawn)
{
    const char *const narrow[] = {"B", "é", "e\xcc\x81"};
    const char *const wide[] = {"是", "😍", "❤️", "👍🏽", "👨‍👩‍👧", "🇳🇿"};
    for (size_t i = 0; i < COUNT(narrow); i++)
        cr_assert(ttt_text_width(narrow[i]) == 1 &&
                  ttt_character_length(narrow[i]) == strlen(narrow[i]));
    for (size_t i = 0; i < COUNT(wide); i++)
        cr_assert(ttt_text_width(wide[i]) == 2 && ttt_character_length(wide[i]) == strlen(wide[i]),
                  "%s", wide[i]);
    cr_assert_eq(ttt_text_width("Ann 是👍🏽"), 8);
}

Test(text, control_codes_and_broken_bytes_are_cleaned)
{
    char text[] = "a\033[2J\tb\n\xff\xc2\x9b是\xe6\x98", lines[] = "a\r\nb";
    cr_assert_str_eq(ttt_text_clean(text, false), "a?[2J b ??是??");
    cr_assert_str_eq(ttt_text_clean(lines, true), "a?\nb");
}

Test(text, marks_are_two_different_visible_characters)
{
    ttt_look look;
    assert_ok(ttt_look_set_marks(&look, "❤️, 👍🏽", &last_error));
    cr_assert_str_eq(look.marks[TTT_X], "❤️");
    cr_assert_str_eq(look.marks[TTT_O], "👍🏽");
    const char *const bad[] = {"", "X", "X,", "XX,O", "X,O,Z", " ,O", "\033,O", "\xff,O"};
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_refused(ttt_look_set_marks(&look, bad[i], &last_error), TTT_BAD_INPUT, "visible");
    const char *const parts[] = {"X,🏽", "\u0903,O", "X,\u0d4e"}; /* they join their neighbours */
    for (size_t i = 0; i < COUNT(parts); i++)
        assert_refused(ttt_look_set_marks(&look, parts[i], &last_error), TTT_BAD_INPUT, "visible");
    assert_refused(ttt_look_set_marks(&look, "é,e\xcc\x81", &last_error), TTT_BAD_INPUT, "apart");
}

Test(text, numbers_read_well)
{
    cr_assert_str_eq(ttt_count_phrase(5000000007).text, "5,000,000,007");
    cr_assert_str_eq(ttt_counted_phrase(1, "game").text, "1 game");
    cr_assert_str_eq(ttt_amount_phrase(41.3e6).text, "41.3 million");
    cr_assert_str_eq(ttt_points_phrase((ttt_score){1200, 9, 0}).text, "1,204.5");
    cr_assert_str_eq(ttt_duration_phrase(0.00125).text, "1.25 ms");
}

Test(text, rounding_never_claims_certainty)
{
    cr_assert_str_eq(ttt_percent_phrase(0, 2).text, "0%");
    cr_assert_str_eq(ttt_percent_phrase(1e-9, 2).text, "<0.01%");
    cr_assert_str_eq(ttt_percent_phrase(1 - 1e-9, 2).text, ">99.99%");
    cr_assert_str_eq(ttt_percent_phrase(1, 2).text, "100%");
}

Test(text, elo_is_never_minus_zero_or_infinite)
{
    cr_assert_str_eq(ttt_elo_phrase(-0.0, 0).text, "0");
    cr_assert_str_eq(ttt_elo_phrase(-0.4, 0).text, "0");
    cr_assert_str_eq(ttt_elo_phrase(40.7, 0).text, "+41");
    cr_assert_str_eq(ttt_elo_interval_phrase((ttt_interval){570, INFINITY}, 0).text,
                     "+570 or more");
    cr_assert_str_eq(ttt_elo_interval_phrase((ttt_interval){-INFINITY, -9}, 0).text, "-9 or less");
    cr_assert_str_eq(ttt_elo_interval_phrase((ttt_interval){-INFINITY, INFINITY}, 0).text,
                     "unknown");
}
