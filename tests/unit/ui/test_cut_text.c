/* In the smallest window, no screen of a whole run cuts its words short unless it gives them whole
 * somewhere else. What is left out altogether is the business of test_front_ends.c. */
#include "game/anvil.h"
#include "game/query.h"
#include "support/check.h"
#include "support/data.h"
#include "support/runs.h"
#include "support/seat.h"
#include "view/words.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#define ELLIPSIS "…"

enum { MOST_COMMANDS = 4000, MOST_ROWS = 12 };

static int screens_read;

/* The start of the word that ends at an ellipsis. */
static const char *stump_before(const char *screen, const char *cut)
{
    while (cut > screen && isalpha((unsigned char)cut[-1]))
        cut--;
    return cut;
}

static bool has_longer_word(const char *screen, const char *stump)
{
    for (const char *at = screen; (at = strstr(at, stump)); at++) {
        if (isalpha((unsigned char)at[strlen(stump)]))
            return true;
    }
    return false;
}

static bool is_in_inspector(App *app, const char *stump)
{
    bool is_there = false;
    screen_press(app, 'x');
    screen_press(app, INPUT_HOME);
    for (int row = 0; row < UNIT_COUNT && !is_there; row++) {
        is_there = has_longer_word(screen_text(app), stump);
        screen_press(app, INPUT_DOWN);
    }
    screen_press(app, INPUT_ESCAPE);
    return is_there;
}

/* Prose may end in the key that shows the rest. A name may be cut if it is whole on the same
 * screen, or in the inspector. */
static void read_screen(App *app)
{
    char *screen = strdup(screen_text(app));
    screens_read++;
    for (const char *cut = screen; (cut = strstr(cut, ELLIPSIS)); cut++) {
        const char *start = stump_before(screen, cut);
        Words stump = words_of("%.*s", (int)(cut - start), start);
        bool points_on = strncmp(cut, ELLIPSIS " [x] more", strlen(ELLIPSIS " [x] more")) == 0;
        bool is_name = isupper((unsigned char)*stump.text);
        if (!points_on &&
            !(is_name && (has_longer_word(screen, stump.text) ||
                          (strstr(screen, "Round ") && is_in_inspector(app, stump.text))))) {
            fputs(screen, stderr);
            fail_msg("\"%s\" is cut short", stump.text);
        }
    }
    free(screen);
}

static void press(App *app, int key)
{
    screen_press(app, key);
    read_screen(app);
}

/* Opens something, goes through its rows, and closes it. */
static void browse(App *app, int opener, int next, int rows)
{
    press(app, opener);
    while (rows-- > 0)
        press(app, next);
    screen_press(app, INPUT_ESCAPE);
}

/* A tome, a spell and a style, each by the turn's number, stopping short of giving the order. */
static void browse_orders(const Seat *seat, int turn)
{
    App *app = seat->app;
    int commands = seat->game->tally.commands;
    const int keys[] = {INPUT_DOWN, INPUT_UP,    '1' + turn % 2, INPUT_DOWN,         INPUT_DOWN,
                        INPUT_DOWN, INPUT_RIGHT, INPUT_ENTER,    '1' + turn / 5 % 5, INPUT_DOWN};
    for (int i = 0; i < COUNT_OF(keys) && seat->game->tally.commands == commands; i++)
        press(app, keys[i]);
}

static void read_state(const Seat *seat, int turn)
{
    App *app = seat->app;
    read_screen(app);
    if (seat->game->phase == PHASE_BATTLE) {
        if (turn % 3 == 0)
            browse(app, 'x', INPUT_DOWN, UNIT_COUNT);
        browse_orders(seat, turn);
    } else if (seat->game->phase == PHASE_MAP) {
        browse(app, 'x', '\t', 6);
        if (seat->game->world.rack[0])
            browse(app, 't', '\t', 3);
        if (turn % 8 == 0)
            browse(app, 'p', INPUT_DOWN, 2 * MOST_ROWS);
    } else if (seat->game->phase == PHASE_CHOICE) {
        if (anvil_offer(seat->game, app->content) >= 0 && choice_count(&seat->game->choice) == 1)
            press(app, INPUT_ENTER);
        for (int i = 0; i < MOST_ROWS; i++)
            press(app, i % 5 == 4 ? INPUT_RIGHT : INPUT_DOWN);
    }
}

/* The seat is shown each turn as if it had made it, so that it has the news and the last round. */
static void read_run(const char *seed, const char *start)
{
    Content *content = builtin_content();
    Session *session = run_begin(content, seed, start, NULL);
    Seat seat = seat_take(content, NULL);
    app_resize(seat.app, APP_MIN_WIDTH, APP_MIN_HEIGHT);
    for (int turn = 0; session->game.phase != PHASE_OVER && turn < MOST_COMMANDS; turn++) {
        run_play(session, 1);
        Phase phase = session->game.phase;
        if (phase == session->before.phase && turn % (phase == PHASE_MAP      ? 41
                                                      : phase == PHASE_BATTLE ? 17
                                                                              : 1))
            continue;
        seat_follow(&seat, session);
        read_state(&seat, turn);
    }
    seat_leave(&seat);
    session_end(session, NULL);
}

TEST(nothing_is_cut_short_at_80_columns)
{
    read_run("5", "town");
    read_run("6", "gut");
    assert_true(screens_read > 1500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_is_cut_short_at_80_columns)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
