#include "cli/commands.h"

const command audit_command = {
    .name = "audit", .usage = "", .summary = "", .details = "", .examples = ""};
