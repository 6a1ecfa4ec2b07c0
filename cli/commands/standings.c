#include "cli/commands.h"

const command standings_command = {
    .name = "standings", .usage = "", .summary = "", .details = "", .examples = ""};
