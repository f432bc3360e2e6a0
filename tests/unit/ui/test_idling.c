/* Left alone, every screen comes to rest and asks for no more frames. */
#include "support/check.h"
#include "support/data.h"
#include "support/runs.h"
#include "support/screen.h"
#include "ui/play/play.h"
#include "ui/screens/title.h"

static void expect_rest(App *app)
{
    app_frame(app);
    app->now = app->input_at + APP_AMBIENT_MS + 1;
    for (int i = 0; i < 3; i++, app->now += APP_AMBIENT_MS) /* a round or the ending may play on */
        app_frame(app);
    if (app->wake != NEVER)
        fail_msg("this never rests:\n%s", screen_text(app));
}

TEST(the_title_and_all_that_it_opens)
{
    static const char *const ways[] = {"",   "1",  "2",    "3",  "4", "5", "61",
                                       "62", "63", "63\r", "64", "7", "8", "9"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        App *app = app_new(builtin_content());
        title_open(app);
        screen_type(app, ways[i]);
        expect_rest(app);
        app_free(app);
    }
}

TEST(every_phase_of_a_run)
{
    Session *session = run_begin(builtin_content(), "1", "bowels", NULL);
    App *app = app_new(builtin_content());
    Play *play = play_open(app, session);
    int phases_seen = 0;
    for (Phase last = PHASE_OVER; !(phases_seen >> PHASE_OVER);) {
        if (session->game.phase != last) {
            last = session->game.phase;
            phases_seen |= 1 << last;
            play_jump(play);
            app->input_at = app->now;
            expect_rest(app);
        }
        run_play(session, 1);
    }
    assert_int_equal(phases_seen, (2 << PHASE_OVER) - 1);
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_and_all_that_it_opens),
        cmocka_unit_test(every_phase_of_a_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
