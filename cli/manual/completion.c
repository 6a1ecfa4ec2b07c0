#include "cli/commands.h"
#include "cli/manual/manual.h"
#include "cli/options.h"
#include "players/registry.h"

#include <string.h>

static void print_players(ttt_output *out)
{
    ttt_print(out, "    local players='");
    for (const ttt_strategy *const *each = ttt_strategies; *each; each++)
        ttt_print(out, " %s", (*each)->name);
    ttt_print(out, "'\n");
}

static void print_words_of_commands(ttt_output *out)
{
    ttt_print(out, "    case ${COMP_WORDS[1]} in\n");
    for (const command *const *each = commands; *each; each++) {
        ttt_print(out, "    %s) words=%s options='", (*each)->name,
                  strstr((*each)->usage, "PLAYER") ? "$players" : "''");
        for (const option_entry *option = option_table; option->name; option++)
            if (option_belongs_to(option, (*each)->name))
                ttt_print(out, " --%s", option->name);
        ttt_print(out, "' ;;\n");
    }
    ttt_print(out, "    *) ((COMP_CWORD > 2)) || words='");
    for (const command *const *each = commands; *each; each++)
        ttt_print(out, " %s", (*each)->name);
    ttt_print(out, "' ;;\n    esac\n");
}

/* A value whose name is like text|json|csv lists its own choices. */
static void print_words_of_options(ttt_output *out)
{
    ttt_print(out, "    case ${COMP_WORDS[COMP_CWORD - 1]} in\n");
    for (const option_entry *option = option_table; option->name; option++) {
        if (!option->value)
            continue;
        ttt_print(out, "    --%s%s) words=", option->name,
                  option->letter ? ttt_phrase_of(" | -%c", option->letter).text : "");
        if (strcmp(option->value, "PLAYER") == 0)
            ttt_print(out, "$players ;;\n");
        else
            ttt_print(out, "'%s' ;;\n", strchr(option->value, '|') ? option->value : "");
    }
    ttt_print(out, "    esac\n");
}

void manual_print_bash_completion(ttt_output *out)
{
    ttt_print(out,
              "# Bash completion for ttt, written by `ttt --bash-completion`.\n"
              "_ttt() {\n"
              "    local typed=${COMP_WORDS[COMP_CWORD]} words='' options='--help --version'\n");
    print_players(out);
    print_words_of_commands(out);
    print_words_of_options(out);
    ttt_print(out,
              "    [[ $typed == -* ]] && words=$options\n"
              "    mapfile -t COMPREPLY < <(compgen -W \"${words//|/ }\" -- \"$typed\")\n"
              "    if [[ $words == \"$players\" ]]; then # a player may be a file too\n"
              "        mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -f -- \"$typed\")\n"
              "    fi\n"
              "}\n"
              "complete -o default -o filenames -F _ttt ttt\n");
}
