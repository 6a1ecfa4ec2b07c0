#include "players/registry.h"
#include "tests/support/fixtures.h"

SUITE(spec);

Test(spec, a_label_and_options_are_told_apart)
{
    ttt_spec spec;
    assert_ok(ttt_spec_parse("shallow=minimax:depth=2,prune=off", &spec, &last_error));
    cr_assert(spec.labelled && spec.strategy == &ttt_minimax_player);
    cr_assert_str_eq(spec.name, "shallow");
    cr_assert(spec.values[0] == 2 && spec.values[1] == 0 && spec.values[2] == TTT_OFF);

    assert_ok(ttt_spec_parse("minimax:depth=2", &spec, &last_error));
    cr_assert_not(spec.labelled);
    cr_assert_str_eq(spec.name, "minimax:depth=2");
}

Test(spec, bad_players_get_the_reason)
{
    static char long_text[2 * TTT_SPEC_SIZE];
    memset(long_text, 'a', sizeof long_text - 1);
    const char *const cases[][2] = {
        {"minmax", "Did you mean \"minimax\"?"},
        {"", "no player called"},
        {"=random", "label"},
        {" \t\n=random", "label"},
        {long_text, "too long"},
        {"random:depth=2", "takes no options"},
        {"expert:win", "takes no options"},
        {"minimax:dpeth=2", "Did you mean \"depth\"?"},
        {"minimax:depth", "needs a value"},
        {"minimax:depth=0", "from 1 to 64"},
        {"minimax:prune=maybe", "on or off"},
        {"rules", "needs more"},
        {"rules:win,blok", "Did you mean \"block\"?"},
        {"rules:win,win", "twice"},
        {"rules:win,,block", "The rules are"},
        {"human", "ttt play"},
    };
    ttt_rules rules = rules_of(3, 3, 3);
    for (size_t i = 0; i < COUNT(cases); i++) {
        ttt_roster roster = {0};
        ttt_status status = ttt_roster_add(&roster, cases[i][0], &last_error);
        if (status == TTT_OK)
            status = ttt_roster_check(&roster, &rules, &(ttt_host){0}, &last_error);
        assert_refused(status, TTT_BAD_INPUT, cases[i][1]);
        ttt_roster_destroy(&roster);
    }
}

Test(spec, namesakes_are_numbered)
{
    ttt_roster roster = ROSTER("random", "random", "random");
    cr_assert_str_eq(roster.specs[1].name, "random (2)");
    cr_assert_str_eq(roster.specs[2].name, "random (3)");
    ttt_roster_destroy(&roster);
}

Test(spec, a_long_name_is_numbered_after_a_whole_character)
{
    char text[TTT_NAME_SIZE + 16] = "a";
    size_t length = 1;
    while (length < TTT_NAME_SIZE - 4)
        length += (size_t)snprintf(text + length, sizeof text - length, "é");
    snprintf(text + length, sizeof text - length, "=random");
    ttt_roster roster = ROSTER(text, text);
    cr_assert_not_null(strstr(roster.specs[1].name, "é (2)"));
    ttt_roster_destroy(&roster);
}
