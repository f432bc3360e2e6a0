/* The pacer against a model of a link: a queue that drains at a rate, and then a delay. */
#include "base/rng.h"
#include "support/check.h"
#include "term/pacer.h"

#include <math.h>

typedef struct {
    int bytes_a_second, round_trip, jitter;
} Wire;

static Pacer pacer;
static Millis now, answers[1 << 16];
static double drained_at;
static int asked, answered;

typedef struct {
    int worst_queue_ms, bytes, frames, changes_of_speed;
} Traffic;

static void ask(Wire wire, Rng *rng)
{
    Millis leaves = drained_at > (double)now ? (Millis)drained_at : now;
    answers[asked++] = leaves + wire.round_trip + rng_below(rng, wire.jitter + 1);
    pacer_asked(&pacer, now);
}

/* Offers thirty frames a second, as the game does. */
static Traffic play(Wire wire, int frame_bytes, int ms)
{
    Traffic traffic = {0};
    Rng rng = rng_stream(1, "jitter", (int)now);
    if (!asked)
        ask(wire, &rng);
    int left = 0;
    for (Millis end = now + ms, frame_at = now; now < end; now++) {
        LinkSpeed speed = pacer.speed;
        for (; answered < asked && answers[answered] <= now; answered++)
            pacer_answered(&pacer, now);
        traffic.changes_of_speed += speed != pacer.speed;
        if (now < pacer_clear_at(&pacer, now) || (!left && now < frame_at))
            continue;
        if (!left) {
            left = frame_bytes;
            frame_at = now + APP_FRAME_MS;
            traffic.frames++;
        }
        int bytes = min_int(left, pacer_portion(&pacer));
        left -= bytes;
        traffic.bytes += bytes;
        drained_at = fmax(drained_at, (double)now) + bytes * 1000.0 / wire.bytes_a_second;
        traffic.worst_queue_ms = max_int(traffic.worst_queue_ms, (int)(drained_at - (double)now));
        if (pacer_sent(&pacer, bytes, now))
            ask(wire, &rng);
    }
    return traffic;
}

static void connect_afresh(void)
{
    pacer = (Pacer){0};
    now = asked = answered = 0;
    drained_at = 0;
}

TEST(any_link_is_kept_busy_with_a_short_queue)
{
    static const struct {
        int bytes_a_second, frame_bytes;
        LinkSpeed speed;
    } cases[] = {
        {7000, 5000, LINK_SLOW}, {125000, 22000, LINK_MIDDLING}, {2500000, 130000, LINK_FAST}};
    static const int round_trips[] = {0, 40, 300, 1300};
    for (int i = 0; i < COUNT_OF(cases) * COUNT_OF(round_trips); i++) {
        int which = i % COUNT_OF(cases);
        Wire wire = {cases[which].bytes_a_second, round_trips[i / COUNT_OF(cases)], 5};
        connect_afresh();
        play(wire, 100, 2000);
        play(wire, cases[which].frame_bytes, 30000);
        Traffic traffic = play(wire, cases[which].frame_bytes, 10000);
        assert_int_equal(pacer.speed, cases[which].speed);
        assert_between(traffic.worst_queue_ms, 0, 150);
        assert_between(traffic.bytes, wire.bytes_a_second * 7LL, wire.bytes_a_second * 11LL);
        assert_int_equal(traffic.changes_of_speed, 0);
    }
}

TEST(a_fast_link_gets_every_frame_in_spite_of_distance_and_jitter)
{
    connect_afresh();
    Wire wire = {12500000, 150, 30};
    assert_int_equal(play(wire, 600, 5000).changes_of_speed, 0);
    Traffic traffic = play(wire, 75000, 10000);
    assert_int_equal(traffic.changes_of_speed, 0);
    assert_between(traffic.frames, 280, 305);
}

TEST(a_far_terminal_is_never_flooded_even_by_its_first_frames)
{
    static const int rates[] = {7000, 125000, 2500000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        connect_afresh();
        pacer.speed = LINK_MIDDLING;
        assert_between(play((Wire){rates[i], 40, 5}, 40000, 5000).worst_queue_ms, 0, 450);
        assert_int_equal(pacer.speed, LINK_SLOW - i);
    }
}

TEST(small_frames_that_keep_up_do_not_make_a_slow_link_seem_fast)
{
    Wire wire = {7000, 40, 2};
    for (int bytes = 60; bytes <= 220; bytes += 40) {
        connect_afresh();
        pacer.speed = LINK_MIDDLING;
        play(wire, 3000, 4000);
        assert_int_equal(play(wire, bytes, 30000).changes_of_speed, 0);
        assert_between(play(wire, 3000, 2000).worst_queue_ms, 0, 200);
    }
}

TEST(one_hiccup_does_not_make_a_link_slow)
{
    connect_afresh();
    Wire wire = {2500000, 20, 2};
    play(wire, 3000, 2000);
    drained_at += 1500;
    assert_int_equal(play(wire, 3000, 5000).changes_of_speed, 0);
}

TEST(the_speed_follows_a_link_that_changes)
{
    connect_afresh();
    play((Wire){2500000, 20, 2}, 3000, 2000);
    play((Wire){7000, 20, 2}, 3000, 4000);
    assert_int_equal(pacer.speed, LINK_SLOW);
    play((Wire){2500000, 20, 2}, 3000, 4000);
    assert_int_not_equal(pacer.speed, LINK_SLOW);
    play((Wire){2500000, 20, 2}, 22000, 4000);
    assert_int_equal(pacer.speed, LINK_FAST);
}

TEST(a_terminal_that_stops_answering_is_not_waited_for_long)
{
    connect_afresh();
    play((Wire){2500000, 20, 2}, 3000, 2000);
    Wire deaf = {2500000, 1 << 30, 0};
    assert_between(play(deaf, 3000, 2000).frames, 1, 8);
    play(deaf, 3000, 10000);
    assert_between(play(deaf, 3000, 1000).frames, 29, 31);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_link_is_kept_busy_with_a_short_queue),
        cmocka_unit_test(a_fast_link_gets_every_frame_in_spite_of_distance_and_jitter),
        cmocka_unit_test(a_far_terminal_is_never_flooded_even_by_its_first_frames),
        cmocka_unit_test(small_frames_that_keep_up_do_not_make_a_slow_link_seem_fast),
        cmocka_unit_test(one_hiccup_does_not_make_a_link_slow),
        cmocka_unit_test(the_speed_follows_a_link_that_changes),
        cmocka_unit_test(a_terminal_that_stops_answering_is_not_waited_for_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
