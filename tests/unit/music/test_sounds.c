#include "content/kinds/sound_effect.h"
#include "music/deck.h"
#include "support/check.h"
#include "support/data.h"
#include "support/sound.h"

#include <math.h>
#include <stdlib.h>

enum { CLIP_FRAMES = 3 * FRAME_RATE };

static Frame frames[CLIP_FRAMES];
static const Clip clip = {.frames = frames, .count = CLIP_FRAMES};

static const char *sound_for(EventKind kind, const char *subject, const char *detail,
                             const char *side)
{
    Happening happening = {.kind = kind};
    memcpy(happening.about[ABOUT_SUBJECT], subject, strlen(subject) + 1);
    memcpy(happening.about[ABOUT_DETAIL], detail, strlen(detail) + 1);
    memcpy(happening.about[ABOUT_SIDE], side, strlen(side) + 1);
    return content_id(builtin_content(), KIND_SOUND,
                      sound_effect_for(builtin_content(), &happening));
}

TEST(the_closest_trigger_wins)
{
    assert_string_equal(sound_for(EVENT_CAST, "icicle", "water", "enemy"), "cast-ice");
    assert_string_equal(sound_for(EVENT_CAST, "splash", "water", "enemy"), "cast-water");
    assert_string_equal(sound_for(EVENT_CAST, "from-a-mod", "none", "enemy"), "cast-plain");
    assert_string_equal(sound_for(EVENT_FELL, "", "", "wizard"), "wizard-falls");
    assert_string_equal(sound_for(EVENT_ROUND_BEGAN, "", "", ""), "");
}

TEST(every_sound_is_prompt_short_audible_and_unclipped)
{
    FOR_EACH_ID (id, builtin_content(), KIND_SOUND) {
        Deck deck = {.content = builtin_content()};
        deck_sound(&deck, id);
        deck_render(&deck, frames, CLIP_FRAMES);
        deck_free(&deck);
        assert_true(clip_peak(clip, 0, 0.1) > 0.01);
        assert_between(llround(100 * clip_peak(clip, 0, 2.5)), 5, 75);
        assert_true(clip_peak(clip, 2.5, 3) == 0);
    }
}

TEST(sounds_and_music_mix_each_at_its_own_volume_and_a_sound_is_not_doubled)
{
    Content *content = content_with(test_track("form: A\nchords: A | C |\nlead: A sine | a4:8 |\n"
                                               "[sound ping]\nplay: sine e6 at 200 for 900"));
    double music[3], sound[3];
    for (int i = 0; i < 3; i++) {
        Deck deck = {content,
                     {id_of(content, KIND_TRACK, "test"), false},
                     .softening = {i == 1 ? 50 : 0, i == 2 ? 50 : 0}};
        for (int times = 0; times <= i; times++)
            deck_sound(&deck, id_of(content, KIND_SOUND, "ping"));
        deck_render(&deck, frames, FRAME_RATE);
        deck_free(&deck);
        assert_true(clip_amplitude(clip, 0, 0.19, 1318.5) < 0.005);
        music[i] = clip_amplitude(clip, 0.5, 0.9, 440);
        sound[i] = clip_amplitude(clip, 0.5, 0.9, 1318.5);
    }
    assert_true(music[0] > 0.1 && sound[0] > 0.1);
    assert_between(llround(100 * music[1] / music[0]), 24, 26);
    assert_between(llround(100 * sound[1] / sound[0]), 99, 101);
    assert_between(llround(100 * music[2] / music[0]), 99, 101);
    assert_between(llround(100 * sound[2] / sound[0]), 24, 26);
    content_free(content);
}

TEST(a_faulty_trigger_is_named)
{
    assert_contains(faults_in("[sound a]\non: casts"), "did you mean 'cast'?");
    assert_contains(faults_in("[sound a]\non: cast embr"), "'cast' cannot be narrowed that way");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_closest_trigger_wins),
        cmocka_unit_test(every_sound_is_prompt_short_audible_and_unclipped),
        cmocka_unit_test(sounds_and_music_mix_each_at_its_own_volume_and_a_sound_is_not_doubled),
        cmocka_unit_test(a_faulty_trigger_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
