#include "fx/lettering.h"
#include "support/check.h"
#include "support/data.h"
#include "support/seat.h"
#include "ui/party/codex.h"
#include "ui/screens/new_run.h"
#include "ui/screens/run_list.h"
#include "ui/screens/title.h"
#include "ui/widgets/company.h"

static const Pos sizes[] = {{80, 24}, {120, 36}, {160, 45}};

/* The share of a new frame's cells that are pixels. */
static int percent_pictured(App *app)
{
    const Surface *surface = app_frame(app);
    int count = 0;
    for (int i = 0; i < surface->width * surface->height; i++)
        count += (surface->cells[i].attrs & ATTR_PICTURE) != 0;
    return 100 * count / (surface->width * surface->height);
}

static int brightness_at(App *app, Millis now)
{
    app->now = now;
    const Surface *surface = app_frame(app);
    int sum = 0;
    for (int i = 0; i < surface->width * surface->height; i++)
        sum += surface->cells[i].attrs & ATTR_PICTURE ? rgb_luma(surface->cells[i].bg) : 0;
    return sum;
}

static void do_nothing(void *context)
{
    (void)context;
}

TEST(the_title_shows_its_menu_first_and_then_fills_the_window)
{
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        App *app = app_new(builtin_content());
        app->settings.anim = ANIM_OFF;
        app_resize(app, sizes[i].x, sizes[i].y);
        app->settle = do_nothing;
        title_open(app);
        assert_int_equal(percent_pictured(app), 0);
        assert_true(app->wake <= app->now + APP_FRAME_MS);
        assert_contains(screen_text(app), "New run");
        app_settle(app);
        assert_true(percent_pictured(app) > 75);
        assert_true(app->wake == NEVER);
        assert_contains(screen_text(app), "New run");
        app_free(app);
    }
}

TEST(a_title_that_a_mod_draws_in_letters_is_shown)
{
    Content *content =
        content_with("[sprite title-name-1]\nink: a #ffffff\nart: \"\"\"\nORCHARD\n\"\"\"\n");
    App *app = app_new(content);
    title_open(app);
    assert_contains(screen_text(app), "ORCHARD");
    app_free(app);
    content_free(content);
}

TEST(a_larger_window_gives_its_room_to_the_picture)
{
    static const int least_percent[] = {25, 45, 55};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Seat seat = seat_take(builtin_content(), NULL);
        app_resize(seat.app, sizes[i].x, sizes[i].y);
        seat_open_scene(&seat, "pedlar");
        assert_true(percent_pictured(seat.app) >= least_percent[i]);
        new_run_open(seat.app);
        assert_true(percent_pictured(seat.app) >= least_percent[i]);
        seat_leave(&seat);
    }
}

/* Of the window's rows, the share that hold something other than frames. */
static int percent_filled(App *app)
{
    const Surface *surface = app_frame(app);
    int count = 0;
    for (int y = 0; y < surface->height; y++) {
        int marks = 0;
        for (int x = 0; x < surface->width; x++) {
            const Cell *cell = surface_at(surface, x, y);
            marks += cell->attrs & ATTR_PICTURE || (cell->glyph != ' ' && cell->glyph != U'│');
        }
        count += marks > 0;
    }
    return 100 * count / surface->height;
}

TEST(no_window_is_left_half_empty_at_any_depth)
{
    static const ColorDepth depths[] = {DEPTH_NONE, DEPTH_16, DEPTH_TRUE};
    static const char *const scenes[] = {"pedlar", "level", "anvil"};
    for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(depths); i++) {
        for (int scene = 0; scene < COUNT_OF(scenes); scene++) {
            Seat seat = seat_take(builtin_content(), NULL);
            app_resize(seat.app, sizes[i / COUNT_OF(depths)].x, sizes[i / COUNT_OF(depths)].y);
            seat.app->depth = depths[i % COUNT_OF(depths)];
            seat_open_scene(&seat, scenes[scene]);
            assert_between(percent_filled(seat.app), 70, 100);
            (scene ? scores_open : new_run_open)(seat.app);
            assert_between(percent_filled(seat.app), 70, 100);
            seat_leave(&seat);
        }
    }
}

TEST(the_smallest_codex_shows_each_spell_being_cast)
{
    App *app = app_new(builtin_content());
    codex_open(app, app->content);
    for (int i = 0; i < 20; i++) {
        assert_true(percent_pictured(app) >= 10);
        screen_press(app, INPUT_DOWN);
    }
    app_free(app);
}

TEST(a_large_window_lists_the_moves_of_the_enemies)
{
    for (int i = 1; i < COUNT_OF(sizes); i++) {
        Seat seat = seat_take(builtin_content(), NULL);
        app_resize(seat.app, sizes[i].x, sizes[i].y);
        seat_fight(&seat, "patrol");
        assert_contains(screen_text(seat.app), "Cleave: ");
        assert_contains(screen_text(seat.app), "Grave Touch: ");
        seat_leave(&seat);
    }
}

TEST(a_scene_shows_everybody_whole_or_nobody)
{
    Content *content = builtin_content();
    FOR_EACH_ID (id, content, KIND_SCENE) {
        const Scene *scene = scene_of(content, id);
        if (!scene->says.count)
            continue;
        Seat seat = seat_take(content, NULL);
        seat_open_scene(&seat, scene->block.id);
        const Surface *surface = app_frame(seat.app);
        Company company = company_of_scene(content, scene);
        int rows = 0;
        for (int y = 0; y < surface->height; y++)
            rows += (surface_at(surface, 0, y)->attrs & ATTR_PICTURE) != 0;
        if (rows && seat.game->phase == PHASE_CHOICE)
            assert_between(rows, company_rows(seat.app, content, &company), APP_MIN_HEIGHT);
        seat_leave(&seat);
    }
}

TEST(every_weld_has_its_name_lettered_and_other_text_is_left_as_text)
{
    const Content *content = builtin_content();
    FOR_EACH_ID (id, content, KIND_SPELL) {
        const Spell *spell = spell_of(content, id);
        assert_true(!spell->weld.count || banner_fits(content, spell->ability.name, APP_MIN_WIDTH));
    }
    assert_true(banner_fits(content, "0123456789+-! abcdefghijklmnopqrstuvwxyz", 200));
    assert_false(banner_fits(content, "Caught in the dark!", APP_MIN_WIDTH / 2));
    assert_false(banner_fits(content, "Fée", APP_MIN_WIDTH));
}

TEST(a_kept_picture_is_never_stale)
{
    Seat seat = seat_take(builtin_content(), NULL);
    app_resize(seat.app, 120, 36);
    seat_fight(&seat, "camp");
    for (const char *key = "1111111c1c1ccc"; *key; key++) {
        screen_press(seat.app, *key);
        int kept = brightness_at(seat.app, 0);
        free(seat.app->picture);
        seat.app->picture = NULL;
        assert_int_equal(brightness_at(seat.app, 0), kept);
    }
    seat_leave(&seat);
}

TEST(dawn_comes_unless_animation_is_off_when_it_is_there_at_once)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_open_scene(&seat, "lullaby");
    int at_once = brightness_at(seat.app, 0);
    seat.app->settings.anim = ANIM_FULL;
    int night = brightness_at(seat.app, 0);
    assert_true(seat.app->wake <= APP_FRAME_MS);
    assert_true(at_once > night * 3 / 2);
    assert_true(brightness_at(seat.app, 10000) > night * 3 / 2);
    brightness_at(seat.app, APP_AMBIENT_MS + 1);
    assert_true(seat.app->wake == NEVER);
    seat_leave(&seat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_shows_its_menu_first_and_then_fills_the_window),
        cmocka_unit_test(a_title_that_a_mod_draws_in_letters_is_shown),
        cmocka_unit_test(a_larger_window_gives_its_room_to_the_picture),
        cmocka_unit_test(no_window_is_left_half_empty_at_any_depth),
        cmocka_unit_test(the_smallest_codex_shows_each_spell_being_cast),
        cmocka_unit_test(a_large_window_lists_the_moves_of_the_enemies),
        cmocka_unit_test(a_scene_shows_everybody_whole_or_nobody),
        cmocka_unit_test(every_weld_has_its_name_lettered_and_other_text_is_left_as_text),
        cmocka_unit_test(a_kept_picture_is_never_stale),
        cmocka_unit_test(dawn_comes_unless_animation_is_off_when_it_is_there_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
