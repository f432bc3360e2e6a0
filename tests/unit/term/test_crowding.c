#include "support/check.h"
#include "term/crowding.h"

TEST(a_timer_s_jitter_costs_no_frames)
{
    Crowding crowding = {0};
    for (Millis now = 0; now < 1000; now += APP_FRAME_MS) {
        crowding_note_frame(&crowding, (double)(now % 3), now);
        assert_int_equal(crowding.rest_until, now);
    }
}

TEST(a_long_wait_thins_the_frames_but_never_stops_them_and_is_soon_forgotten)
{
    Crowding crowding = {0};
    crowding_note_frame(&crowding, 1e12, 0);
    assert_between(crowding.rest_until, 100, 200);
    Millis now = 0;
    while (crowding.rest_ms > APP_FRAME_MS) {
        now = crowding.rest_until;
        crowding_note_frame(&crowding, 0, now);
    }
    assert_between(now, 500, 1500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_timer_s_jitter_costs_no_frames),
        cmocka_unit_test(a_long_wait_thins_the_frames_but_never_stops_them_and_is_soon_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
