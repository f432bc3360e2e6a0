#include "bot/bot.h"
#include "record/state.h"
#include "support/check.h"
#include "support/data.h"
#include "support/sparring.h"
#include "ui/battle/timeline.h"

enum { TICK_MS = 40, PATIENCE_MS = 60000 };

static Seat animated(const char *pack)
{
    Seat seat = sparring_seat(pack);
    app_frame(seat.app);
    seat.app->settings.anim = ANIM_FULL;
    return seat;
}

/* Lets the animation run; true if any frame held the text. */
static bool watch_for(const Seat *seat, const char *text)
{
    bool seen = false;
    for (Millis end = seat->app->now + PATIENCE_MS; play_is_busy(seat->play);) {
        assert_true(seat->app->now < end);
        seen |= strstr(screen_text(seat->app), text) != NULL;
        seat->app->now += TICK_MS;
    }
    return seen;
}

static Timeline last_timeline(const Seat *seat)
{
    Timeline timeline = {0};
    const Session *session = seat->play->session;
    timeline_open(&timeline, session);
    return timeline;
}

TEST(a_round_starts_from_the_state_before_it)
{
    Seat seat = animated("pair");
    screen_type(seat.app, "cgg");
    assert_int_equal(seat.game->battle.units[FIRST_ENEMY].life, 380);
    assert_contains(screen_text(seat.app), "Round 1");
    assert_null(strstr(screen_text(seat.app), "380"));
    assert_true(watch_for(&seat, "Ann casts Bolt"));
    assert_contains(screen_text(seat.app), "Round 2");
    assert_contains(screen_text(seat.app), "380");
    seat_leave(&seat);
}

TEST(watching_skipping_and_no_animation_reach_the_same_game)
{
    uint64_t hashes[3];
    for (int way = 0; way < COUNT_OF(hashes); way++) {
        Seat seat = way ? animated("pair") : sparring_seat("pair");
        for (int round = 0; round < 3; round++) {
            screen_type(seat.app, round ? "r" : "115212cc");
            seat.app->now += 500;
            if (way == 1)
                watch_for(&seat, "");
            if (way == 2)
                screen_type(seat.app, " ");
            assert_false(play_is_busy(seat.play));
        }
        assert_int_equal(seat.game->battle.round, 4);
        hashes[way] = state_hash(seat.game, sparring_content());
        assert_int_equal(hashes[way], hashes[0]);
        seat_leave(&seat);
    }
}

TEST(an_order_typed_during_an_animation_is_not_lost)
{
    Seat seat = animated("pair");
    screen_type(seat.app, "rg");
    assert_false(play_is_busy(seat.play));
    assert_int_equal(seat.game->battle.units[0].order.kind, ORDER_GUARD);
    seat_leave(&seat);
}

TEST(a_round_that_was_not_watched_can_still_be_read)
{
    Seat seat = sparring_seat("pair");
    screen_type(seat.app, "1211cg");
    assert_contains(screen_text(seat.app), "Ann's Douse: Dummy is wet");
    assert_contains(seat_row(&seat, "Bob's Bolt: Dummy"), "Arc!");
    assert_contains(seat_row(&seat, "Bob's Bolt: Dummy"), "takes ");
    assert_contains(screen_text(seat.app), "Dummy's Poke: Ann takes 10");
    assert_contains(screen_text(seat.app), "Cy guards");
    seat_leave(&seat);
}

TEST(the_style_shapes_the_show_and_each_landing_has_its_moment)
{
    Seat seat = sparring_seat("pair");
    screen_type(seat.app, "1151gg");
    Timeline timeline = last_timeline(&seat);
    int hits = 0, last = 0;
    for (const TimedEvent *entry = timeline.entries; entry < timeline.entries + timeline.count;
         entry++) {
        if (entry->event.kind == EVENT_CAST)
            assert_int_equal(entry->show.landings, 3);
        if (entry->event.kind == EVENT_DAMAGED && entry->event.target == FIRST_ENEMY) {
            assert_true(entry->at > last);
            last = entry->at;
            hits++;
        }
    }
    assert_int_equal(hits, 3);
    timeline_free(&timeline);
    seat_leave(&seat);
}

TEST(a_boss_cries_out_and_a_victory_is_shown_before_the_map)
{
    Seat seat = animated("tyrant");
    screen_type(seat.app, "r");
    assert_true(watch_for(&seat, "Now I am cross!"));
    screen_type(seat.app, "r");
    assert_int_equal(seat.game->phase, PHASE_MAP);
    seat.app->depth = DEPTH_16; /* where a banner is text */
    assert_true(watch_for(&seat, "VICTORY!"));
    app_frame(seat.app);
    assert_int_equal(seat.play->shown, PHASE_MAP);
    seat_leave(&seat);
}

TEST(escape_puts_the_card_of_a_victory_away_and_opens_nothing)
{
    Seat seat = animated("tyrant");
    seat.app->settings.anim = ANIM_OFF;
    seat.app->settings.no_hints = true;
    while (seat.game->phase == PHASE_BATTLE)
        screen_type(seat.app, "r");
    seat.app->now += 1000;
    seat_find(&seat, "You beat");
    const Screen *top = seat.app->top;
    screen_type(seat.app, "\033");
    assert_ptr_equal(seat.app->top, top);
    assert_null(strstr(screen_text(seat.app), "You beat"));
    seat_leave(&seat);
}

static void assert_timeline_ends_as_the_battle_does(const Seat *seat)
{
    Timeline timeline = last_timeline(seat);
    Battle shown;
    timeline_battle_at(&timeline, timeline.duration, &shown);
    const Battle *battle = &seat->game->battle;
    assert_memory_equal(shown.rack, battle->rack, sizeof shown.rack);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        assert_int_equal(shown.units[unit].life, battle->units[unit].life);
        assert_int_equal(shown.units[unit].enemy, battle->units[unit].enemy);
        assert_memory_equal(shown.units[unit].conditions, battle->units[unit].conditions,
                            sizeof shown.units[unit].conditions);
    }
    timeline_free(&timeline);
}

/* Every pack in the game, at a size that changes from round to round. */
TEST(every_pack_is_drawn_and_its_timelines_agree_with_the_rules)
{
    static const Pos sizes[] = {{80, 24}, {120, 40}, {81, 60}, {200, 25}};
    Content *content = builtin_content();
    FOR_EACH_ID (pack, content, KIND_PACK) {
        Seat seat = seat_take(content, NULL);
        seat.app->settings.anim = ANIM_FULL;
        seat_fight(&seat, content_id(content, KIND_PACK, pack));
        for (int step = 0; step < 18 && seat.game->phase == PHASE_BATTLE; step++) {
            Pos size = sizes[(pack + step) % COUNT_OF(sizes)];
            app_resize(seat.app, size.x, size.y);
            for (app_frame(seat.app); play_is_busy(seat.play); seat.app->now += 700)
                app_frame(seat.app);
            assert_contains(screen_text(seat.app), ": choose");
            assert_true(
                play_submit(seat.play, bot_choose((Bot){BOT_RANDOM, 0}, seat.game, content)));
            if (timeline_wanted(&seat.play->session->events) && seat.game->phase == PHASE_BATTLE)
                assert_timeline_ends_as_the_battle_does(&seat);
        }
        seat_leave(&seat);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_starts_from_the_state_before_it),
        cmocka_unit_test(watching_skipping_and_no_animation_reach_the_same_game),
        cmocka_unit_test(an_order_typed_during_an_animation_is_not_lost),
        cmocka_unit_test(a_round_that_was_not_watched_can_still_be_read),
        cmocka_unit_test(the_style_shapes_the_show_and_each_landing_has_its_moment),
        cmocka_unit_test(escape_puts_the_card_of_a_victory_away_and_opens_nothing),
        cmocka_unit_test(a_boss_cries_out_and_a_victory_is_shown_before_the_map),
        cmocka_unit_test(every_pack_is_drawn_and_its_timelines_agree_with_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
