#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/seat.h"
#include "ui/play/play.h"
#include "view/theme.h"

static Content *content;
static Store *store;
static App *app;
static Play *play;

static void open_run(Store *saves)
{
    Error error;
    Setup setup = {seed_from_number(3), .start = id_of(content, KIND_START, "mouth")};
    app = app_new(content);
    app->settings.anim = ANIM_OFF;
    app->store = saves;
    play =
        play_open(app, session_begin(content, &setup, &(SessionOptions){.store = saves}, &error));
    /* Whoever came by would cut short a row of keys. */
    memset(play->session->game.world.actors, 0, sizeof play->session->game.world.actors);
}

static int start_all(void **state)
{
    (void)state;
    Error error;
    content = content_with(
        "[message floor-entered-mouth-1]\ntext: Down again.\nhint: Try [explore] now.\n"
        "[message cache-sighted]\ntext: Gold.\n[message vault-sighted-kindling]\ntext: A prize.\n"
        "[message lantern-off]\ntext: Dark.\nhint: Mind the dark.\n"
        "[message firelight-placed]\ntext: Lit.\nhint: Mind the flame.\n"
        "[message lantern-on]\ntext: Light.\nhint: Hide again with [lightsoff].\n");
    store = store_open(scratch_folder(), STORE_PLAY, &error);
    return !store;
}

static int finish_all(void **state)
{
    (void)state;
    store_close(store);
    content_free(content);
    return 0;
}

static void begin_battle(void)
{
    Session *session = play->session;
    session->before = session->game;
    session->events.count = 0;
    game_stage_battle(&session->game, content, 1, &session->events);
    play_turn(play);
}

static bool takes(int key, Millis after)
{
    app->now += after;
    screen_press(app, key);
    return !play->deaf_until;
}

TEST(a_hint_shows_the_real_key_once_and_does_not_block_play)
{
    open_run(store);
    assert_contains(screen_text(app), "Try [o] now.");
    screen_type(app, ".");
    assert_int_equal(play->game->tally.commands, 1);
    assert_contains(screen_text(app), "Try [o] now.");
    app->now += 5000;
    screen_type(app, ".");
    assert_null(strstr(screen_text(app), "Try [o] now."));
    screen_type(app, "m");
    assert_contains(screen_text(app), "Try [o] now.");
    app_free(app);

    open_run(store);
    assert_null(strstr(screen_text(app), "Try [o] now."));
    app_free(app);
}

TEST(a_hint_comes_at_once_and_goes_with_its_moment)
{
    store_forget_hints(store);
    open_run(store);
    assert_contains(screen_text(app), "Try [o] now.");
    screen_type(app, "d");
    assert_contains(screen_text(app), "Mind the dark.");
    screen_type(app, "......");
    assert_contains(screen_text(app), "Mind the dark.");
    screen_type(app, ".");
    assert_null(strstr(screen_text(app), "Mind the dark."));
    screen_type(app, "ff");
    assert_contains(screen_text(app), "Mind the flame.");
    begin_battle();
    assert_null(strstr(screen_text(app), "Mind the flame."));
    app_free(app);
}

TEST(no_hint_names_a_key_that_would_not_work)
{
    store_forget_hints(store);
    open_run(store);
    screen_type(app, "d");
    screen_type(app, "........");
    assert_non_null(events_find(&play->session->events, EVENT_LANTERN_ON));
    assert_contains(screen_text(app), "Light.");
    assert_null(strstr(screen_text(app), "Hide again"));
    assert_true(store_take_hint(store, "lantern-on"));
    app_free(app);
}

TEST(a_flood_of_finds_leaves_the_dangers_to_be_read)
{
    Content *builtin = builtin_content();
    Seat seat = seat_take(builtin, NULL);
    EventList events = {0};
    events_add(&events,
               (Event){EVENT_STALKER_SIGHTED, .subject = id_of(builtin, KIND_STALKER, "fire")});
    for (int i = 0; i < 4; i++)
        events_add(&events,
                   (Event){i % 2 ? EVENT_CACHE_SIGHTED : EVENT_SPAWNER_SIGHTED, .subject = i % 2});
    log_clear(&seat.play->log);
    log_add_events(&seat.play->log, seat.game, builtin, &events);
    assert_contains(screen_text(seat.app), "The Fire flickers");
    assert_null(strstr(screen_text(seat.app), "gapes"));
    screen_press(seat.app, 'm');
    assert_contains(screen_text(seat.app), "gapes");
    events_free(&events);
    seat_leave(&seat);
}

TEST(a_floor_s_arrival_is_read_however_much_else_is_new)
{
    open_run(NULL);
    for (int i = 0; i < 9; i++)
        play_say(play, THEME_TEXT, "Here is a long piece of news, the one that has the number %d.",
                 i);
    assert_contains(screen_text(app), "Down again.");
    assert_contains(screen_text(app), "number 8.");
    assert_contains(screen_text(app), "more in messages");
    app_free(app);
}

TEST(escape_leaves_the_look_cursor_though_a_hint_was_up)
{
    store_forget_hints(store);
    open_run(store);
    assert_contains(screen_text(app), "Try [o] now.");
    screen_type(app, "x\033");
    assert_null(strstr(screen_text(app), "next thing"));
    app_free(app);
}

TEST(a_new_battle_ignores_the_movement_key_until_it_has_paused)
{
    open_run(NULL);
    takes('2', 0);
    begin_battle();
    assert_true(app->drop_input);
    assert_false(takes('2', 500));
    for (int i = 0; i < 100; i++)
        assert_false(takes('2', 40));
    assert_int_equal(play->shown, PHASE_BATTLE);
    assert_true(takes('2', 300));
    app_free(app);
}

TEST(another_key_is_taken_at_once)
{
    open_run(NULL);
    takes('2', 0);
    begin_battle();
    assert_true(takes('1', 10));
    app_free(app);
}

TEST(a_refusal_is_told_and_counted_when_repeated)
{
    open_run(NULL);
    assert_false(play_submit(play, (Command){.kind = COMMAND_FLEE}));
    assert_false(play_submit(play, (Command){.kind = COMMAND_FLEE}));
    assert_contains(screen_text(app), ". (x2)");
    app_free(app);
}

TEST(news_that_does_not_fit_is_counted)
{
    open_run(NULL);
    log_age(&play->log);
    for (int i = 0; i < 5; i++)
        play_say(play, THEME_TEXT, "%d%049d", i, 0);
    assert_contains(screen_text(app), "00 (1 more in messages)");
    app_free(app);
}

TEST(news_alone_leaves_out_the_past)
{
    open_run(NULL);
    log_age(&play->log);
    play_say(play, THEME_TEXT, "Zap.");
    Surface surface = {0};
    surface_resize(&surface, 78, 1);
    log_draw_news(&play->log, &surface, (Rect){0, 0, 78, 1});
    assert_int_equal(surface_at(&surface, 0, 0)->glyph, 'Z');
    surface_free(&surface);
    app_free(app);
}

TEST(the_history_keeps_the_latest_lines)
{
    open_run(NULL);
    for (int i = 1; i <= LOG_LINES + 50; i++)
        play_say(play, 0xffffff, "line %d.", i);
    screen_type(app, "m");
    assert_contains(screen_text(app), "Line 350.");
    screen_press(app, INPUT_HOME);
    assert_contains(screen_text(app), "─╮\n│ Line 51.");
    app_free(app);
}

TEST(the_menu_leaves_a_throw_away_run)
{
    open_run(NULL);
    screen_press(app, INPUT_ESCAPE);
    assert_contains(screen_text(app), "7 Leave");
    screen_type(app, "7");
    app_frame(app);
    assert_null(app->top);
    app_free(app);
}

TEST(a_read_only_run_takes_no_commands)
{
    open_run(NULL);
    play->read_only = true;
    screen_type(app, ".oS");
    assert_non_null(app->top);
    assert_int_equal(play->game->tally.commands, 0);
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_shows_the_real_key_once_and_does_not_block_play),
        cmocka_unit_test(a_hint_comes_at_once_and_goes_with_its_moment),
        cmocka_unit_test(no_hint_names_a_key_that_would_not_work),
        cmocka_unit_test(a_flood_of_finds_leaves_the_dangers_to_be_read),
        cmocka_unit_test(a_floor_s_arrival_is_read_however_much_else_is_new),
        cmocka_unit_test(escape_leaves_the_look_cursor_though_a_hint_was_up),
        cmocka_unit_test(a_new_battle_ignores_the_movement_key_until_it_has_paused),
        cmocka_unit_test(another_key_is_taken_at_once),
        cmocka_unit_test(a_refusal_is_told_and_counted_when_repeated),
        cmocka_unit_test(news_that_does_not_fit_is_counted),
        cmocka_unit_test(news_alone_leaves_out_the_past),
        cmocka_unit_test(the_history_keeps_the_latest_lines),
        cmocka_unit_test(the_menu_leaves_a_throw_away_run),
        cmocka_unit_test(a_read_only_run_takes_no_commands),
    };
    return cmocka_run_group_tests(tests, start_all, finish_all);
}
