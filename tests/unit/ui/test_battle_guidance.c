#include "support/check.h"
#include "support/data.h"
#include "support/sparring.h"

static void assert_suggests(const Seat *seat, const char *tip, const char *order)
{
    assert_contains(screen_text(seat->app), tip);
    assert_contains(seat_row(seat, "[c]"), order);
}

TEST(a_lesson_offers_each_answer_once_and_then_a_weld)
{
    Seat seat = sparring_seat("class");
    assert_suggests(&seat, "Brute is winding up. Cast in the fast style", "fast Bolt → Brute");
    screen_type(seat.app, "\r\r\r\r");
    assert_suggests(&seat, "Mind the big one.", "normal Bolt");
    screen_type(seat.app, "cc");
    assert_contains(screen_text(seat.app), "is interrupted");
    assert_contains(screen_text(seat.app), "Weld them into");
    screen_type(seat.app, "c");
    assert_int_equal(seat.game->battle.units[0].order.kind, ORDER_WELD);
    seat_leave(&seat);
}

TEST(a_lesson_puts_a_reaction_before_a_style)
{
    Seat seat = sparring_seat("drill");
    assert_suggests(&seat, "Sponge is wet. Hit that with lightning", "normal Bolt → Sponge");
    screen_type(seat.app, "c");
    assert_suggests(&seat, "Turtle has a guard.", "powerful Bolt → Turtle");
    seat_leave(&seat);
}

TEST(the_first_bout_teaches_three_styles_and_leaves_no_habit)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "first-bout");
    assert_suggests(&seat, "Pip dodges.", "accurate");
    Buffer seen = {0};
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        buffer_add(&seen, seat_row(&seat, "[c]"));
        screen_type(seat.app, "c");
    }
    assert_contains(buffer_text(&seen), "breaks guard!");
    assert_contains(buffer_text(&seen), "interrupts!");
    buffer_free(&seen);
    seat_fight(&seat, "grumble");
    assert_contains(seat_row(&seat, "[c]"), "normal");
    seat_leave(&seat);
}

static void skip_to_round(const Seat *seat, int round)
{
    seat->game->battle.round = round - 1;
    screen_type(seat->app, "ggg");
}

TEST(a_deadline_is_told_from_the_first_round_to_the_end_screen)
{
    Seat seat = sparring_seat("ogre");
    assert_contains(screen_text(seat.app), "Round 1 of 9");
    assert_contains(screen_text(seat.app), "Win by round 9, or End All wipes out the party.");
    skip_to_round(&seat, 7);
    assert_contains(screen_text(seat.app), "3 rounds left!");
    skip_to_round(&seat, 9);
    assert_contains(screen_text(seat.app), "Last round!");
    screen_type(seat.app, "ggg");
    assert_contains(screen_text(seat.app), "Time ran out in round 9, with Ogre on 400 life.");
    seat_leave(&seat);
}

TEST(a_crowd_goes_by_short_names)
{
    Seat seat = sparring_seat("crowd");
    assert_contains(seat_row(&seat, "Round 1"), "1 Crow › 2 Crow");
    screen_type(seat.app, "ccc");
    assert_contains(screen_text(seat.app), "Ann's Bolt: ");
    assert_contains(screen_text(seat.app), "Crow 4's Poke");
    seat_leave(&seat);
}

TEST(a_poor_chance_and_a_needless_heal_are_spelled_out)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "first-bout");
    assert_contains(seat_row(&seat, "Pyrolysis"), "% to hit");
    seat_leave(&seat);
    seat = sparring_seat("pair");
    assert_contains(seat_row(&seat, "Salve"), "nothing to heal");
    seat_leave(&seat);
}

TEST(a_defeat_offers_the_difficulty_that_forgives_it)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "hush");
    while (seat.game->phase == PHASE_BATTLE)
        screen_type(seat.app, "g");
    assert_contains(screen_text(seat.app), "3 Go again, gentler (Story)");
    seat_leave(&seat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_offers_each_answer_once_and_then_a_weld),
        cmocka_unit_test(a_lesson_puts_a_reaction_before_a_style),
        cmocka_unit_test(the_first_bout_teaches_three_styles_and_leaves_no_habit),
        cmocka_unit_test(a_deadline_is_told_from_the_first_round_to_the_end_screen),
        cmocka_unit_test(a_crowd_goes_by_short_names),
        cmocka_unit_test(a_poor_chance_and_a_needless_heal_are_spelled_out),
        cmocka_unit_test(a_defeat_offers_the_difficulty_that_forgives_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
