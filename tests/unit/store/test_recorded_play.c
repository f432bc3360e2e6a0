/* Runs played through the real screens by mashing keys; `make test-recorded` sets RUNS to 200. */
#include "base/rng.h"
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/runs.h"
#include "support/screen.h"
#include "ui/play/play.h"

enum { USUAL_RUNS = 3, INPUTS_A_RUN = 1200 };

static void mash(App *app, Rng *rng)
{
    static const char onward[] = "ooo>>\r\r\r\rccccA1123w";
    static const char aside[] = "hjklyubnHJKL.<xdffgripmC?F45\t\033\033\033\033";
    int roll = rng_below(rng, 100);
    int x = rng_below(rng, app->surface.width), y = rng_below(rng, app->surface.height);
    /* Most keys cut an animation short; some wait for it. */
    app->now += roll % 8 ? rng_below(rng, 400) : 5000;
    if (roll == 0)
        app_resize(app, 60 + x % 100, 18 + y % 40);
    else if (roll == 1)
        app_resize(app, APP_MIN_WIDTH + x % 2 * 40, APP_MIN_HEIGHT + y % 2 * 16);
    else if (roll == 2)
        app->settings.anim = x % 3;
    else if (roll < 6)
        app_input(app, (Input){INPUT_CLICK, .pos = {x, y}});
    else if (roll < 30)
        app_input(app, (Input){.key = aside[rng_below(rng, sizeof aside - 1)]});
    else
        app_input(app, (Input){.key = onward[rng_below(rng, sizeof onward - 1)]});
    if (app->surface.width < APP_MIN_WIDTH || app->surface.height < APP_MIN_HEIGHT) {
        app_frame(app);
        app_resize(app, APP_MIN_WIDTH, APP_MIN_HEIGHT);
    }
    if (app->top)
        app_frame(app);
}

/* Returns how many commands were given. */
static int play_and_verify(Store *store, int number)
{
    static const char *const starts[] = {"town", "mouth", "gut", "mouth", "bowels"};
    Rng rng = rng_stream(number, "keys", 0);
    SessionOptions options = {store, .record_path = scratch_path("run.swr")};
    Session *session = run_begin(builtin_content(), seed_from_number(number).text,
                                 starts[number % COUNT_OF(starts)], &options);
    RunId run = session->run;
    App *app = app_new(builtin_content());
    app->store = store;
    play_open(app, session);
    for (int i = 0; i < INPUTS_A_RUN && session->game.phase != PHASE_OVER; i++) {
        mash(app, &rng);
        /* The run is resumed halfway, and whenever the keys find their way out. */
        if (app->top && (i != INPUTS_A_RUN / 2 || session->game.phase == PHASE_OVER))
            continue;
        app_free(app);
        app = app_new(builtin_content());
        app->store = store;
        Error error;
        session = session_resume(builtin_content(), run, &options, &error);
        assert_non_null(session);
        play_open(app, session);
    }
    const Result *replayed = shell("spellweld --replay run.swr");
    assert_string_equal(replayed->err, "");
    assert_contains(replayed->out, "\"verified\":true");
    assert_contains(replayed->out, hash_member(run_hash(session)));
    int commands = session->game.tally.commands;
    app_free(app);
    return commands;
}

TEST(runs_recorded_through_the_screens_verify)
{
    const char *wanted = getenv("RUNS");
    int runs = wanted ? (int)strtol(wanted, NULL, 10) : USUAL_RUNS, commands = 0;
    Store *store = scratch_store("mashed", STORE_PLAY);
    for (int number = 0; number < runs; number++)
        commands += play_and_verify(store, number);
    print_message("%d runs, %d commands\n", runs, commands);
    assert_true(commands > 50 * runs);
    store_close(store);
}

TEST(a_full_disk_is_told_on_screen_and_play_goes_on_afterwards)
{
    Store *store = scratch_store("full", STORE_PLAY);
    Session *session =
        run_begin(builtin_content(), "1", "mouth", &(SessionOptions){.store = store});
    App *app = app_new(builtin_content());
    app->settings.no_hints = true;
    play_open(app, session);
    files_limit(1);
    screen_press(app, '.');
    files_limit(0);
    assert_contains(screen_text(app), "Could not save");
    assert_int_equal(session->game.world.turn, 0);
    screen_type(app, "\r.");
    assert_int_equal(session->game.world.turn, 1);
    app_free(app);
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_recorded_through_the_screens_verify),
        cmocka_unit_test(a_full_disk_is_told_on_screen_and_play_goes_on_afterwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
