/* The help in other forms. Like --help, they are written from the commands and the option table. */
#ifndef TTT_CLI_MANUAL_MANUAL_H
#define TTT_CLI_MANUAL_MANUAL_H

#include "reports/text/output.h"

void manual_print_man_page(ttt_output *out);
void manual_print_bash_completion(ttt_output *out);

#endif
