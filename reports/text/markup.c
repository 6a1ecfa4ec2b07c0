#include "reports/text/markup.h"

#include <stdlib.h>
#include <string.h>

void ttt_print_markup(ttt_output *out, const char *text)
{
    while (*text) {
        int plain = (int)strcspn(text, "&<>\"'");
        ttt_print(out, "%.*s", plain, text);
        text += plain;
        if (*text)
            ttt_print(out, "&#%d;", *text);
        text += *text != '\0';
    }
}

void ttt_print_markup_of(ttt_output *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = ttt_format_clean(true, format, arguments);
    va_end(arguments);
    out->out_of_memory |= !text;
    ttt_print_markup(out, text ? text : "");
    free(text);
}
