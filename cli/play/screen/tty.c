#include "cli/play/screen/tty.h"

#include "cli/terminal.h"

#include <curses.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <term.h>
#include <unistd.h>

enum { ESCAPE_MILLISECONDS = 50, CTRL_D = 4, CTRL_L = 12, SIGNAL_COUNT = 5 };

static const int signals[SIGNAL_COUNT] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
static struct sigaction former_actions[SIGNAL_COUNT];
static volatile sig_atomic_t ending_signal, wants_to_suspend;
static bool hung_up;

/* Almost nothing is safe in a handler, so tty_read does the work. */
static void note_signal(int number)
{
    if (number == SIGTSTP)
        wants_to_suspend = true;
    else
        ending_signal = number;
}

static void catch_signals(void)
{
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(signals[i], NULL, &former_actions[i]);
        if (former_actions[i].sa_handler != SIG_IGN)
            sigaction(signals[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
}

static void release_signals(void)
{
    for (int i = 0; i < SIGNAL_COUNT; i++)
        sigaction(signals[i], &former_actions[i], NULL);
}

static bool can_fill_the_screen(void)
{
    int problem;
    if (!isatty(STDIN_FILENO) || !terminal_is_smart(stdout) ||
        setupterm(NULL, STDOUT_FILENO, &problem) != OK)
        return false;
    bool can = cursor_address != NULL;
    del_curterm(cur_term);
    return can;
}

bool tty_take(void)
{
    if (!can_fill_the_screen())
        return false;
    setlocale(LC_CTYPE, "");
    catch_signals();  /* first, or ncurses would put in handlers of its own */
    use_tioctl(true); /* believe the window, and not a stale LINES or COLUMNS */
    if (!newterm(NULL, stdout, stdin)) {
        release_signals();
        return false;
    }
    cbreak();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    typeahead(-1); /* finish every frame, even if keys are waiting */
    set_escdelay(ESCAPE_MILLISECONDS);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, NULL);
    mouseinterval(0);
    curs_set(0);
    return true;
}

static void let_go(void)
{
    /* A terminal with only one screen, such as Linux's console, would go on showing the game. */
    erase();
    refresh();
    endwin();
    flushinp(); /* or the end of a click on "quit" would be typed into the shell */
}

int tty_give_back(void)
{
    if (!isendwin())
        let_go();
    release_signals();
    return ending_signal;
}

/* Gives the terminal back, and takes it again after `fg`. */
static void suspend(void)
{
    wants_to_suspend = false;
    let_go();
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = note_signal}, NULL);
    if (ending_signal)
        return;
    doupdate();
    keypad(stdscr, true); /* which doupdate does not turn back on */
}

void tty_wait(double seconds)
{
    struct pollfd keyboard = {STDIN_FILENO, POLLIN};
    poll(&keyboard, 1, (int)(1000 * seconds));
    hung_up |= (keyboard.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
}

/* A press and its release may come as one key. */
static keypress read_mouse(void)
{
    keypress click = {PRESSED_NOTHING};
    for (MEVENT event; getmouse(&event) == OK;)
        if (event.bstate & BUTTON1_PRESSED)
            click = (keypress){PRESSED_MOUSE, event.y, event.x};
    return click;
}

static int key_for(int code)
{
    switch (code) {
    case KEY_UP:
        return PRESSED_UP;
    case KEY_DOWN:
        return PRESSED_DOWN;
    case KEY_LEFT:
        return PRESSED_LEFT;
    case KEY_RIGHT:
        return PRESSED_RIGHT;
    case KEY_ENTER:
        return PRESSED_ENTER;
    case KEY_BACKSPACE:
    case '\b':
        return PRESSED_BACKSPACE;
    case KEY_RESIZE:
    case CTRL_L:
        clearok(curscr, true);
        return PRESSED_REDRAW;
    case CTRL_D:
        return PRESSED_QUIT;
    default:
        return code > 0 && code < PRESSED_NOTHING ? code : PRESSED_NOTHING;
    }
}

keypress tty_read(double seconds)
{
    int code = getch();
    if (code == ERR) {
        tty_wait(seconds);
        code = getch();
    }
    if (wants_to_suspend) {
        suspend();
        code = KEY_RESIZE;
    }
    if (ending_signal || hung_up)
        return (keypress){PRESSED_QUIT};
    return code == KEY_MOUSE ? read_mouse() : (keypress){key_for(code)};
}
