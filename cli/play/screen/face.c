/* Turns what the game loop reports into changes to the scene. */
#include "cli/play/face.h"

#include "cli/play/screen/screen.h"

#include <math.h>

static const double USUAL_SECONDS_A_MOVE = 1, MOVES_BETWEEN_GAMES = 3;

/* Forgets whatever was about the position before. */
static scene *new_position(sitting *table)
{
    screen *self = table->face_state;
    scene *view = &self->view;
    errand_drop(&self->task, table);
    self->is_stale = true;
    view->values.moves = view->suggested = 0;
    view->losing_move = NO_CELL;
    view->typed[0] = '\0';
    view->notice = view->story = (sentence){""};
    return view;
}

static sentence caveats(const sitting *table)
{
    for (int side = 0; side < 2; side++) {
        const ttt_spec *spec = &table->sides[side].spec;
        if (spec->caveat && spec->caveat(&table->rules))
            return sentence_of("%s: %s.", spec->name, spec->caveat(&table->rules));
    }
    return (sentence){""};
}

static void show_start(sitting *table)
{
    const ttt_series *series = &table->series;
    scene *view = new_position(table);
    view->phase = PLAYING;
    view->game_number = series->wins[0] + series->wins[1] + series->ties + 1;
    view->cursor = table->rules.rows / 2 * table->rules.columns + table->rules.columns / 2;
    bool opens_a_series = view->game_number == 1 && series->best_of > 1;
    view->story = sentence_of("%s starts. %s", sitting_mover(table)->name,
                              (opens_a_series ? wording_series_goal : wording_goal)(table).text);
    if (table->games_played == 0)
        view->notice = caveats(table);
}

static void show_move(sitting *table)
{
    const screen *self = table->face_state;
    scene *view = new_position(table);
    int ply = table->game.length - 1, cell = table->game.moves[ply];
    const participant *who = sitting_player_at(table, ply);
    view->story = sentence_of("%s plays %d.", who->name, sitting_number_of(table, cell));
    if (!who->is_human && *self->task.why)
        view->story = sentence_of("%s\nWhy? Because %s.", view->story.text, self->task.why);
    if (who->is_human || table->series.computers_only ||
        layout_scrolls(&view->layout, &table->rules))
        view->cursor = cell;
    if (table->games_played == 0 && ply == 0) /* a computer that starts leaves no time to read */
        view->notice = caveats(table);
}

static void show_undo(sitting *table)
{
    new_position(table)->story = wording_undo(table);
}

static void show_forfeit(sitting *table, const char *reason)
{
    screen *self = table->face_state;
    self->last_forfeit = new_position(table)->story = wording_forfeit(table, reason);
}

static void show_result(sitting *table, int winner)
{
    screen *self = table->face_state;
    scene *view = &self->view;
    sentence series = wording_series_result(table), misere = wording_misere_loss(table, winner);
    view->headline = *series.text ? series : wording_result(table, winner);
    view->headline_ink = winner == TTT_NOBODY ? INK_STRONG : INK_X + winner;
    if (*misere.text)
        view->story = misere;
    if (sitting_was_won_on_the_board(table))
        screen_start_errand(self, REVIEW_GAME);
}

static bool await_next_game(sitting *table)
{
    screen *self = table->face_state;
    self->view.phase = BETWEEN_GAMES;
    if (table->series.computers_only) {
        bool stays = screen_linger(self, MOVES_BETWEEN_GAMES);
        self->stepping = false;
        return stays;
    }
    for (;;) {
        int key = screen_next_key(self);
        if (key == PRESSED_QUIT || key == PRESSED_ENTER || key == ' ' || key == 'y')
            return key != PRESSED_QUIT;
    }
}

static bool ask_again(sitting *table)
{
    screen *self = table->face_state;
    self->view.phase = ASKING_AGAIN;
    for (;;) {
        int key = screen_next_key(self);
        if (key == PRESSED_QUIT || key == 'n' || key == 'y')
            return key == 'y';
    }
}

/* The game vanishes with its screen, so what is worth keeping is said again. */
static void leave(sitting *table)
{
    screen *self = table->face_state;
    table->ending_signal = tty_give_back();
    errand_drop(&self->task, table);
    if (table->games_played == 0)
        return;
    sentence series = wording_series_result(table);
    if (*self->last_forfeit.text)
        ttt_print(table->out, "%s\n", self->last_forfeit.text);
    ttt_print(table->out, "%s\n", wording_score(table).text);
    if (*series.text)
        ttt_print_styled(table->out, TTT_BOLD, "%s\n", series.text);
}

static const face screen_face = {
    .greet = screen_greet,
    .ask_move = screen_ask_move,
    .await_computer = screen_await_computer,
    .show_start = show_start,
    .show_move = show_move,
    .show_undo = show_undo,
    .show_forfeit = show_forfeit,
    .show_result = show_result,
    .await_next_game = await_next_game,
    .ask_again = ask_again,
    .leave = leave,
};

const face *screen_face_open(sitting *table)
{
    static screen self; /* an errand that cannot be stopped uses it until the program exits */
    if (!tty_take())
        return NULL;
    canvas_open(table->out->color);
    self.table = table;
    self.view = (scene){table, GREETING, .shows_values = table->given->hints};
    self.is_stale = true;
    self.seconds_a_move = USUAL_SECONDS_A_MOVE;
    self.digit_played_at = -INFINITY;
    table->face_state = &self;
    return &screen_face;
}
