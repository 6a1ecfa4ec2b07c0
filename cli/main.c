/* Finds the command, runs it, and turns its status into an exit status. */
#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/manual/manual.h"
#include "cli/report.h"
#include "cli/terminal.h"

#include <string.h>

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2, EXIT_INTERRUPTED = 130 };

static bool is_help(const char *word)
{
    return strcmp(word, "help") == 0 || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static bool print_about_itself(const char *word, ttt_output *out)
{
    if (strcmp(word, "--version") == 0)
        ttt_print(out, "ttt %s\n", TTT_VERSION);
    else if (strcmp(word, "--man-page") == 0)
        manual_print_man_page(out);
    else if (strcmp(word, "--bash-completion") == 0)
        manual_print_bash_completion(out);
    else
        return false;
    return true;
}

static ttt_status run(int argc, char **argv, ttt_output *out, ttt_error *error)
{
    if (argc < 2 || (argc == 2 && is_help(argv[1]))) {
        help_print_overview(out);
        return TTT_OK;
    }
    if (print_about_itself(argv[1], out))
        return TTT_OK;

    const command *chosen;
    settings given = settings_default();
    given.help = is_help(argv[1]);
    ttt_status status = command_find(argv[given.help ? 2 : 1], &chosen, error);
    if (status == TTT_OK && !given.help)
        status = arguments_parse(chosen, argc - 1, argv + 1, &given, error);
    if (status != TTT_OK)
        return status;
    if (given.help) {
        help_print_command(out, chosen);
        return TTT_OK;
    }
    out->format = given.format;
    status = report_check(&given, error);
    return status == TTT_OK ? chosen->run(&given, out, error) : status;
}

int main(int argc, char **argv)
{
    terminal_prepare();
    ttt_error error;
    ttt_output out = terminal_output(stdout);
    ttt_status status = run(argc, argv, &out, &error);
    if (status == TTT_OK)
        status = ttt_output_finish(&out, &error);
    if (status == TTT_OK)
        return EXIT_DONE;

    terminal_complain(error.message);
    if (status == TTT_INTERRUPTED)
        return EXIT_INTERRUPTED;
    return status == TTT_BAD_INPUT || status == TTT_TOO_BIG ? EXIT_BAD_INPUT : EXIT_FAILED;
}
