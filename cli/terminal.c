#include "cli/terminal.h"

#include "engine/words.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { USUAL_WIDTH = 100 };

bool terminal_is_smart(FILE *file)
{
    const char *kind = getenv("TERM");
    return isatty(fileno(file)) && kind && strcmp(kind, "dumb") != 0;
}

ttt_output terminal_output(FILE *file)
{
    const char *no_color = getenv("NO_COLOR");
    struct winsize size;
    bool sized = ioctl(fileno(file), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return (ttt_output){
        .file = file,
        .color = terminal_is_smart(file) && !(no_color && *no_color),
        .width = sized ? size.ws_col : USUAL_WIDTH,
    };
}

void terminal_complain(const char *message)
{
    ttt_output out = terminal_output(stderr);
    fflush(stdout);
    ttt_print(&out, "ttt: %s\n", message);
}

line_status terminal_read_line(char line[LINE_SIZE])
{
    static const char byte_order_mark[] = "\xef\xbb\xbf"; /* some editors start a file with it */
    size_t length = 0;
    bool too_long = false;
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n') {
        too_long = length == LINE_SIZE - 1;
        if (!too_long)
            line[length++] = (char)(byte ? byte : '?');
    }
    line[too_long ? 0 : length] = '\0';
    size_t skipped = strncmp(line, byte_order_mark, 3) == 0 ? 3 : 0;
    const char *trimmed = ttt_trim(line + skipped);
    memmove(line, trimmed, strlen(trimmed) + 1);
    if (byte == EOF && length == 0)
        return LINE_END_OF_INPUT;
    return too_long ? LINE_TOO_LONG : LINE_READ;
}
