#include "music/score.h"
#include "support/check.h"
#include "support/data.h"
#include "support/sound.h"

#include <stdlib.h>

enum { QUAVER = FRAME_RATE / 4 }; /* at the default tempo */

static Content *content;
static Score *score;

static int put_away(void **state __attribute__((unused)))
{
    score_free(score);
    content_free(content);
    return 0;
}

static void arrange(const char *lines)
{
    put_away(NULL);
    content = content_with(test_track(lines));
    score = score_new(content, id_of(content, KIND_TRACK, "test"));
}

static const char *pitches_of(Voice voice)
{
    static Buffer text;
    buffer_truncate(&text, 0);
    for (int i = 0; i < score->note_count; i++) {
        if (score->notes[i].voice == voice)
            buffer_printf(&text, "%s%d", text.length ? " " : "", score->notes[i].pitch);
    }
    return buffer_text(&text);
}

TEST(a_tie_carries_a_note_over_the_bar_line_but_not_over_a_rest)
{
    arrange("form: A\nchords: A | C | C |\nlead: A sine | - .:5 c5:2 | -:3 . -:4 |");
    assert_int_equal(score->note_count, 1);
    assert_int_equal(score->notes[0].start, 6 * QUAVER);
    assert_int_equal(score->notes[0].length, 5 * QUAVER);
}

TEST(the_form_repeats_and_transposes_sections)
{
    arrange("form: A B A+2\nchords: A | C |\nchords: B | 3/4 F |\nlead: A sine | e5:8 |\n"
            "bass: A sine | 1:8 |\nbass: B | 1:6 |");
    assert_int_equal(score->length, 22 * QUAVER);
    assert_string_equal(pitches_of(VOICE_LEAD), "76 78");
    assert_string_equal(pitches_of(VOICE_BASS), "36 41 38");
    assert_int_equal(score_measure_at(score, 14 * QUAVER - 1)->metre.beats, 3);
    assert_int_equal(score_change_at(score, 14 * QUAVER)->chord.root, 2);
}

TEST(a_pattern_of_degrees_follows_the_chords)
{
    arrange("form: A\nchords: A | Dm7b5 | Cmaj7/G |\nbass: A sine | 1 3 5 7 8 5_ < > |");
    assert_string_equal(pitches_of(VOICE_BASS), "38 41 44 48 50 32 42 44 43 40 43 47 55 31 37 39");
}

TEST(a_walking_bass_lands_on_each_root_by_step)
{
    arrange("form: A\nchords: A | Dm7 | G7 | Cmaj7 | Cmaj7 |\nbass: A sine | w:2 w:2 w:2 w:2 |");
    static const int roots[] = {38, 43, 36, 36};
    for (int bar = 0; bar < 4; bar++) {
        assert_int_equal(score->notes[4 * bar].pitch, roots[bar]);
        assert_between(abs(score->notes[4 * bar + 3].pitch - roots[(bar + 1) % 4]), 1, 2);
    }
    for (int i = 1; i < score->note_count; i++)
        assert_between(abs(score->notes[i].pitch - score->notes[i - 1].pitch), 1, 7);
}

TEST(a_held_chord_moves_little_at_each_change)
{
    arrange("form: A\nchords: A | Dm9:3 G13:3 Cmaj9 |\ncomp: A sine | x:8 |");
    assert_int_equal(score->note_count, 3 * CHORD_TONES);
    for (int i = CHORD_TONES; i < score->note_count; i++) {
        assert_int_equal(score->notes[i].start, i / CHORD_TONES * 3 * QUAVER);
        assert_between(score->notes[i].pitch - score->notes[i - CHORD_TONES].pitch, -3, 3);
    }
}

static bool comp_plays(int wanted_class)
{
    bool plays = false;
    for (int i = 0; i < CHORD_TONES; i++)
        plays |= pitch_class(score->changes[0].voicing.pitches[i]) == wanted_class;
    return plays;
}

TEST(a_ninth_gives_way_to_a_tune_a_semitone_above_it)
{
    arrange("form: A\nchords: A | Cm9 |\nlead: A sine | g5:8 |");
    assert_true(comp_plays(2));
    arrange("form: A\nchords: A | Cm9 |\nlead: A sine | eb5:8 |");
    assert_false(comp_plays(2));
}

TEST(an_instrument_and_a_level_hold_until_the_next_are_named)
{
    arrange("form: C B A\nchords: A B C | C |\n"
            "lead: A sine 50% | c5:8 |\nlead: B saw | c5:8! |\nlead: C 80% | c5:8' |");
    assert_int_equal(score->notes[0].instrument, id_of(content, KIND_INSTRUMENT, "saw"));
    assert_int_equal(score->notes[0].strength, 80);
    assert_between(score->notes[0].length, 3 * QUAVER, 4 * QUAVER);
    assert_int_equal(score->notes[1].strength, 68);
    assert_int_equal(score->notes[2].strength, 50);
}

TEST(every_track_lasts_and_has_a_tune_a_bass_line_and_changes)
{
    const Content *builtin = builtin_content();
    assert_between(builtin->tables[KIND_TRACK].count, 15, KIND_MAX_BLOCKS);
    FOR_EACH_ID (id, builtin, KIND_TRACK) {
        Score *played = score_new(builtin, id);
        int counts[VOICE_COUNT] = {0};
        for (int i = 0; i < played->note_count; i++)
            counts[played->notes[i].voice]++;
        assert_between(played->length / FRAME_RATE, 45, 120);
        assert_between(counts[VOICE_LEAD], 50, 1000);
        assert_between(counts[VOICE_BASS], 24, 1000);
        assert_between(played->change_count, 20, 200);
        score_free(played);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tie_carries_a_note_over_the_bar_line_but_not_over_a_rest),
        cmocka_unit_test(the_form_repeats_and_transposes_sections),
        cmocka_unit_test(a_pattern_of_degrees_follows_the_chords),
        cmocka_unit_test(a_walking_bass_lands_on_each_root_by_step),
        cmocka_unit_test(a_held_chord_moves_little_at_each_change),
        cmocka_unit_test(a_ninth_gives_way_to_a_tune_a_semitone_above_it),
        cmocka_unit_test(an_instrument_and_a_level_hold_until_the_next_are_named),
        cmocka_unit_test(every_track_lasts_and_has_a_tune_a_bass_line_and_changes),
    };
    return cmocka_run_group_tests(tests, NULL, put_away);
}
