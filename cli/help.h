#ifndef TTT_CLI_HELP_H
#define TTT_CLI_HELP_H

#include "cli/commands.h"

void help_print_overview(ttt_output *out);
void help_print_command(ttt_output *out, const command *chosen);

#endif
