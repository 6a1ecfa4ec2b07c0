/* Turns a command's arguments into settings. */
#ifndef TTT_CLI_ARGUMENTS_H
#define TTT_CLI_ARGUMENTS_H

#include "cli/commands.h"

/* `argv[0]` is the command's name. The words that are not options are gathered in `argv`. */
ttt_status arguments_parse(const command *chosen, int argc, char **argv, settings *given,
                           ttt_error *error);

#endif
