#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/sound.h"

#include <math.h>
#include <stdlib.h>

/* A figure from sox's `stats`, times a hundred. */
static int64_t figure(const char *report, const char *label)
{
    assert_contains(report, label);
    return llround(100 * strtod(strstr(report, label) + strlen(label), NULL));
}

static void write_mod(const char *lines)
{
    shell("mkdir -p mod");
    scratch_write("mod/test.txt", test_track(lines));
}

TEST(sox_finds_every_track_long_enough_and_at_a_sane_level)
{
    const Content *content = builtin_content();
    FOR_EACH_ID (id, content, KIND_TRACK) {
        const Result *result = shell("spellweld music %s | sox -t wav - -n stats",
                                     content_id(content, KIND_TRACK, id));
        assert_int_equal(result->status, 0);
        assert_null(strstr(result->err, "WARN"));
        assert_between(figure(result->err, "Length s"), 4500, 12000);
        assert_between(figure(result->err, "Pk lev dB"), -900, -50);
        assert_between(figure(result->err, "RMS lev dB"), -2200, -1600);
        assert_between(figure(result->err, "DC offset"), 0, 0);
    }
}

TEST(a_file_is_exactly_one_time_round_and_starts_and_ends_at_rest)
{
    write_mod("form: A\nchords: A | C |\nlead: A sine | a4:8 |");
    const Result *result = shell("spellweld music TEST --data mod");
    Clip clip = clip_of_wav(result->out, result->out_length);
    assert_int_equal(clip.count, 2 * FRAME_RATE);
    assert_true(clip_amplitude(clip, 1, 1.5, 440) > 0.13);
    assert_true(fabsf(clip.frames[0].left) + fabsf(clip.frames[clip.count - 1].left) < 1e-3);
    free(clip.frames);
}

TEST(the_loudest_score_does_not_clip)
{
    write_mod("volume: 200\nform: A\nchords: A | C |\ncomp: A saw 200% | x:8! |");
    const Result *result = shell("spellweld music test --data mod");
    Clip clip = clip_of_wav(result->out, result->out_length);
    assert_between(llround(100 * clip_peak(clip, 0, 2)), 90, 97);
    free(clip.frames);
}

TEST(a_loop_goes_on_until_the_listener_leaves_and_then_ends_quietly)
{
    write_mod("form: A\nchords: A | C |\nlead: A sine | a4:8 |");
    const Result *result =
        shell("(spellweld music test --data mod --loop; echo status $? >&2) | head -c 1000000");
    assert_string_equal(result->err, "status 0\n");
    Clip clip = clip_of_wav(result->out, result->out_length);
    assert_true(clip_amplitude(clip, 5, 5.5, 440) > 0.13);
    free(clip.frames);
}

TEST(an_endless_stream_gives_no_length_for_a_player_to_stop_at)
{
    const Result *result = shell("spellweld music --loop | head -c 44");
    assert_memory_equal(result->out + 4, "\xff\xff\xff\xff", 4);
    assert_memory_equal(result->out + 36, "data\xff\xff\xff\xff", 8);
}

TEST(an_unknown_track_is_bad_usage)
{
    const Result *result = shell("spellweld music batle");
    assert_int_equal(result->status, 2);
    assert_int_equal(result->out_length, 0);
    assert_contains(result->err, "there is no track 'batle'; did you mean 'battle'?");
}

TEST(a_failed_write_is_reported)
{
    const Result *result = shell("ulimit -f 10; spellweld music battle > battle.wav");
    assert_int_equal(result->status, 3);
    assert_contains(result->err, "the music is incomplete");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sox_finds_every_track_long_enough_and_at_a_sane_level),
        cmocka_unit_test(a_file_is_exactly_one_time_round_and_starts_and_ends_at_rest),
        cmocka_unit_test(the_loudest_score_does_not_clip),
        cmocka_unit_test(a_loop_goes_on_until_the_listener_leaves_and_then_ends_quietly),
        cmocka_unit_test(an_endless_stream_gives_no_length_for_a_player_to_stop_at),
        cmocka_unit_test(an_unknown_track_is_bad_usage),
        cmocka_unit_test(a_failed_write_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
