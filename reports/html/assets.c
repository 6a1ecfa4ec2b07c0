#include "reports/html/assets.h"

#include <string.h>

const char *ttt_asset(const char *name)
{
    /* CMake writes this file. It defines `assets`: a name and a text for each, and then NULL. */
#include "report_assets.inc"
    for (int i = 0; assets[i]; i += 2)
        if (strcmp(assets[i], name) == 0)
            return assets[i + 1];
    return "";
}
