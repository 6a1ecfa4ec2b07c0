/* The page's menus are made from these lists, so a new strategy or rule appears by itself. */
#include "players/registry.h"
#include "players/tactic_names.h"
#include "web/bridge/bridge.h"
#include "web/bridge/json.h"

static void write_name(const char *name, const char *summary)
{
    json_begin_object(NULL);
    json_text("name", name);
    json_text("summary", summary);
    json_end_object();
}

static void write_strategy(const ttt_strategy *strategy)
{
    json_begin_object(NULL);
    json_text("name", strategy->name);
    json_text("summary", strategy->summary);
    json_text("argument", strategy->argument);
    json_flag("isLevel", strategy->is_level);
    json_flag("takesRules", strategy == &ttt_rule_list);
    json_begin_list("options");
    for (const ttt_option *option = strategy->options; option && option->name; option++) {
        json_begin_object(NULL);
        json_text("name", option->name);
        json_text("summary", option->help);
        json_flag("isSwitch", option->is_switch);
        json_end_object();
    }
    json_end_list();
    json_end_object();
}

ttt_status catalogue_list(const char *const *words, ttt_error *error)
{
    json_begin_list("strategies");
    for (const ttt_strategy *const *strategy = ttt_strategies; *strategy; strategy++)
        if (*strategy != &ttt_human)
            write_strategy(*strategy);
    json_end_list();

    json_begin_list("rules");
    for (int i = 0; i < TTT_TACTIC_COUNT; i++)
        write_name(ttt_tactics[i].name, ttt_tactics[i].summary);
    json_end_list();
    return TTT_OK;
}
