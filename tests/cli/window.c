#include "tests/cli/window.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <utf8proc.h>

enum { MOST_ROWS = 64, MOST_COLUMNS = 200, ROW_SIZE = MOST_COLUMNS * 8 };
enum { NAP_MILLISECONDS = 10, MOST_NAPS = 6000 };

/* Each test is a process of its own. */
static struct {
    VTerm *terminal;
    int ours, theirs; /* the two ends of the pseudo-terminal */
    pid_t pid;
    struct termios modes; /* at the start */
    bool other_screen, mouse, cursor_hidden, was_taken;
    int naps;
} window;

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    if (property == VTERM_PROP_ALTSCREEN)
        window.other_screen = value->boolean;
    else if (property == VTERM_PROP_CURSORVISIBLE)
        window.cursor_hidden = !value->boolean;
    window.was_taken |= window.other_screen;
    return true;
}

static void send_to_program(const char *bytes, size_t length, void *context)
{
    cr_assert_eq(write(window.ours, bytes, length), (ssize_t)length);
}

static _Noreturn void become_shell(const char *device, const char *script)
{
    setsid();
    int terminal = open(device, O_RDWR | O_CLOEXEC);
    ioctl(terminal, TIOCSCTTY, 0);
    for (int stream = 0; stream < 3; stream++)
        dup2(terminal, stream);
    /* Whoever started the tests may have been ignoring these. */
    const int signals[] = {SIGINT, SIGQUIT, SIGHUP, SIGTSTP};
    for (int i = 0; i < 4; i++)
        signal(signals[i], SIG_DFL);
    execl("/bin/sh", "sh", "-c", script, TTT_BINARY, (char *)NULL);
    _exit(127);
}

void window_open(int rows, int columns, const char *script)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    window_close();
    window.terminal = vterm_new(rows, columns);
    vterm_set_utf8(window.terminal, true);
    vterm_output_set_callback(window.terminal, send_to_program, NULL);
    VTermScreen *screen = vterm_obtain_screen(window.terminal);
    vterm_screen_set_callbacks(screen, &callbacks, NULL);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_reset(screen, true);

    window.ours = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    cr_assert(window.ours >= 0 && grantpt(window.ours) == 0 && unlockpt(window.ours) == 0);
    const char *device = ptsname(window.ours);
    window.theirs = open(device, O_RDWR | O_NOCTTY | O_CLOEXEC);
    cr_assert_eq(tcgetattr(window.theirs, &window.modes), 0);
    window_resize(rows, columns);

    setenv("TERM", "xterm-256color", true);
    setenv("LC_ALL", "C.UTF-8", true);
    unsetenv("NO_COLOR");
    window.pid = fork();
    cr_assert_geq(window.pid, 0);
    if (window.pid == 0)
        become_shell(device, script);
}

void window_close(void)
{
    if (!window.terminal)
        return;
    if (window.pid > 0) {
        kill(window.pid, SIGKILL);
        waitpid(window.pid, NULL, 0);
    }
    window_hang_up();
    close(window.theirs);
    vterm_free(window.terminal);
    memset(&window, 0, sizeof window);
}

void window_type(const char *keys)
{
    send_to_program(keys, strlen(keys), NULL);
}

void window_press(VTermKey key)
{
    vterm_keyboard_key(window.terminal, key, VTERM_MOD_NONE);
}

void window_click(VTermPos place)
{
    vterm_mouse_move(window.terminal, place.row, place.col, VTERM_MOD_NONE);
    vterm_mouse_button(window.terminal, 1, true, VTERM_MOD_NONE);
    vterm_mouse_button(window.terminal, 1, false, VTERM_MOD_NONE);
}

void window_resize(int rows, int columns)
{
    cr_assert(rows <= MOST_ROWS && columns <= MOST_COLUMNS);
    vterm_set_size(window.terminal, rows, columns);
    struct winsize size = {.ws_row = rows, .ws_col = columns};
    cr_assert_eq(ioctl(window.ours, TIOCSWINSZ, &size), 0);
}

void window_signal(int number)
{
    cr_assert_eq(kill(window.pid, number), 0);
}

void window_hang_up(void)
{
    if (window.ours >= 0)
        close(window.ours);
    window.ours = -1;
}

VTermScreenCell window_cell(VTermPos place)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(window.terminal), place, &cell);
    return cell;
}

/* Gives the row's length in bytes, and the column of each byte. */
static size_t read_row(int row, char *text, int columns[ROW_SIZE])
{
    int height, width;
    vterm_get_size(window.terminal, &height, &width);
    size_t length = 0;
    for (int column = 0; row < height && column < width;) {
        VTermScreenCell cell = window_cell((VTermPos){row, column});
        size_t start = length;
        if (cell.chars[0] == 0 || cell.chars[0] == UINT32_MAX)
            text[length++] = ' ';
        else
            for (int i = 0; i < 2 && cell.chars[i]; i++)
                length += utf8proc_encode_char(cell.chars[i], (utf8proc_uint8_t *)text + length);
        while (start < length)
            columns[start++] = column;
        column += cell.width > 1 ? 2 : 1;
    }
    text[length] = '\0';
    return length;
}

const char *window_text(void)
{
    static char text[MOST_ROWS * (ROW_SIZE + 1) + 1];
    int columns[ROW_SIZE];
    size_t length = 0;
    for (size_t row = 0, more; (more = read_row(row, text + length, columns)) > 0; row++) {
        length += more;
        text[length++] = '\n';
    }
    return text;
}

VTermPos window_find(const char *text)
{
    char line[ROW_SIZE + 1];
    int columns[ROW_SIZE];
    for (int row = 0; read_row(row, line, columns) > 0; row++)
        if (strstr(line, text))
            return (VTermPos){row, columns[strstr(line, text) - line]};
    return (VTermPos){-1, -1};
}

/* libvterm 0.1 reads only the first mode in a list, and the mouse's, 1000, comes last. */
static void note_mouse_mode(const char *bytes, size_t length)
{
    static char latest[6];
    for (size_t i = 0; i < length; i++) {
        memmove(latest, latest + 1, 4);
        latest[4] = bytes[i];
        if (strcmp(latest, "1000h") == 0 || strcmp(latest, "1000l") == 0)
            window.mouse = bytes[i] == 'h';
    }
}

/* libvterm garbles a character that comes in two pieces, so an unfinished one is held back. */
static void take_output(void)
{
    static char bytes[1 << 16];
    static size_t held;
    ssize_t got = read(window.ours, bytes + held, sizeof bytes - held);
    size_t length = held + (got > 0 ? (size_t)got : 0), whole = length;
    while (whole > 0 && (bytes[whole - 1] & 0xc0) == 0x80)
        whole--;
    if (whole > 0 && (size_t)utf8proc_utf8class[(uint8_t)bytes[whole - 1]] > length - whole + 1)
        whole--;
    else
        whole = length;
    note_mouse_mode(bytes, whole);
    vterm_input_write(window.terminal, bytes, whole);
    held = length - whole;
    memmove(bytes, bytes + whole, held);
}

void window_wait(const char *for_what)
{
    if (poll(&(struct pollfd){window.ours, POLLIN}, 1, NAP_MILLISECONDS) > 0)
        take_output();
    if (++window.naps > MOST_NAPS)
        cr_assert_fail("gave up waiting for %s on:\n%s", for_what, window_text());
}

VTermPos await_text(const char *text)
{
    while (window_find(text).row < 0)
        window_wait(text);
    return window_find(text);
}

void await_no_text(const char *text)
{
    while (window_find(text).row >= 0)
        window_wait("a text to go");
}

int await_exit(void)
{
    int status;
    AWAIT(waitpid(window.pid, &status, WNOHANG) == window.pid);
    window.pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static bool modes_are_unchanged(void)
{
    struct termios now;
    cr_assert_eq(tcgetattr(window.theirs, &now), 0);
    return now.c_lflag == window.modes.c_lflag && now.c_iflag == window.modes.c_iflag &&
           now.c_oflag == window.modes.c_oflag;
}

bool window_is_taken(void)
{
    return window.other_screen && window.mouse && window.cursor_hidden && !modes_are_unchanged();
}

bool window_is_as_it_was(void)
{
    return !window.other_screen && !window.mouse && !window.cursor_hidden && modes_are_unchanged();
}

bool window_was_ever_taken(void)
{
    return window.was_taken;
}
