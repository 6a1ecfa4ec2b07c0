#include "cli/commands.h"

const command serve_command = {
    .name = "serve", .usage = "", .summary = "", .details = "", .examples = ""};
