#include "support/check.h"
#include "support/data.h"
#include "support/sound.h"
#include "ui/screens/jukebox.h"

static const char *screen_of(App *app)
{
    static Buffer text;
    buffer_truncate(&text, 0);
    surface_write_text(app_frame(app), &text);
    return buffer_text(&text);
}

static App *open_jukebox(Content *content)
{
    App *app = app_new(content);
    jukebox_open(app);
    return app;
}

static void press(App *app, int key)
{
    app_input(app, (Input){.key = key});
}

static const char *wanted_track(const App *app)
{
    return content_id(app->content, KIND_TRACK, app->top->type->track(app->top, app));
}

TEST(it_lists_every_track_and_plays_the_one_selected)
{
    App *app = open_jukebox(builtin_content());
    FOR_EACH_ID (id, app->content, KIND_TRACK)
        assert_contains(screen_of(app), content_name(app->content, KIND_TRACK, id));
    assert_string_equal(wanted_track(app), "opening");
    press(app, INPUT_DOWN);
    assert_string_equal(wanted_track(app), "gladstein");
    press(app, INPUT_ESCAPE);
    assert_null(app->top);
    app_free(app);
}

TEST(the_roll_follows_the_chords_and_the_metre)
{
    Content *content = content_with(
        test_track("form: A\nchords: A | Ebm9 | C | C | C | 7/8 F#7alt |\nabout: Five bars."));
    App *app = open_jukebox(content);
    press(app, INPUT_END);
    assert_contains(screen_of(app), "Ebm9");
    assert_contains(screen_of(app), "4/4 at 120");
    app->now += 8100;
    assert_contains(screen_of(app), "F#7alt");
    assert_contains(screen_of(app), "7/8 at 120");
    assert_contains(screen_of(app), "0:08");
    app_free(app);
    content_free(content);
}

TEST(it_keeps_moving_only_while_there_is_sound)
{
    App *app = open_jukebox(builtin_content());
    app->now += APP_AMBIENT_MS + 1;
    assert_contains(screen_of(app), "turn the sound on");
    assert_true(app->wake == NEVER);
    press(app, INPUT_ENTER);
    app->now += APP_AMBIENT_MS + 1;
    assert_contains(screen_of(app), "turn the sound off");
    assert_between(app->wake - app->now, 1, 500);
    app_free(app);
}

TEST(a_guest_is_told_how_to_listen_and_cannot_start_a_player)
{
    App *app = open_jukebox(builtin_content());
    app->hosted = true;
    press(app, INPUT_ENTER);
    assert_false(app->settings.music);
    assert_contains(screen_of(app), "spellweld music opening | aplay");
    app_free(app);
}

TEST(long_bars_and_extreme_notes_stay_in_the_frame)
{
    Content *content = content_with(test_track(
        "tempo: 300\nmetre: 16/4\nform: A A-12\nchords: A | C |\nlead: A sine | c0:16 b8:16 |"));
    App *app = open_jukebox(content);
    press(app, INPUT_END);
    for (; app->now < 7000; app->now += 250) {
        const Surface *surface = app_frame(app);
        for (int y = 1; y < surface->height - 2; y++)
            assert_int_equal(surface_at(surface, surface->width - 1, y)->glyph, U'│');
    }
    app_free(app);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_lists_every_track_and_plays_the_one_selected),
        cmocka_unit_test(the_roll_follows_the_chords_and_the_metre),
        cmocka_unit_test(it_keeps_moving_only_while_there_is_sound),
        cmocka_unit_test(a_guest_is_told_how_to_listen_and_cannot_start_a_player),
        cmocka_unit_test(long_bars_and_extreme_notes_stay_in_the_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
