/* Everything here is measured from rendered samples. */
#include "music/deck.h"
#include "support/check.h"
#include "support/data.h"
#include "support/sound.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static Clip render(const char *lines, double seconds)
{
    Content *content = content_with(test_track(lines));
    Clip clip = clip_of_track(content, "test", seconds);
    content_free(content);
    return clip;
}

static Clip render_note(const char *instrument, const char *note)
{
    char lines[100];
    snprintf(lines, sizeof lines, "form: A\nchords: A | C |\nlead: A %s | %s:8 |", instrument,
             note);
    return render(lines, 1);
}

/* In thousandths of a hertz, from the first and last upward crossings of zero. */
static int64_t measured_pitch(Clip clip)
{
    double first = 0, last = 0;
    int cycles = -1;
    for (int i = FRAME_RATE / 10; i < clip.count; i++) {
        double before = clip.frames[i - 1].left, now = clip.frames[i].left;
        if (before < 0 && now >= 0) {
            last = i - now / (now - before);
            first = ++cycles ? first : last;
        }
    }
    return llround(1000.0 * cycles * FRAME_RATE / (last - first));
}

TEST(every_wave_is_in_tune_across_the_keyboard)
{
    static const char *const waves[] = {"sine", "triangle", "saw", "pulse"};
    static const struct {
        const char *note;
        int millihertz;
    } notes[] = {{"e2", 82407}, {"c4", 261626}, {"a4", 440000}, {"bb6", 1864655}};
    for (int i = 0; i < COUNT_OF(waves); i++) {
        Clip clip = render_note(waves[i], notes[i].note);
        assert_between(measured_pitch(clip), notes[i].millihertz - 20, notes[i].millihertz + 20);
        free(clip.frames);
    }
}

TEST(high_notes_do_not_alias)
{
    Clip clip = render_note("pulse", "a7");
    double fundamental = clip_amplitude(clip, 0.2, 0.4, 3520);
    assert_true(clip_amplitude(clip, 0.2, 0.4, 3 * 3520) > fundamental / 10);
    for (int harmonic = 7; harmonic <= 12; harmonic++)
        assert_true(clip_amplitude(clip, 0.2, 0.4, FRAME_RATE - harmonic * 3520) <
                    fundamental / 1e4);
    free(clip.frames);
}

/* The millisecond of each click, with ! after the loud ones. */
static void assert_clicks(const char *lines, double seconds, const char *expected)
{
    Clip clip = render(lines, seconds);
    Buffer heard = {0};
    for (int ms = 0; ms < seconds * 1000; ms++) {
        if (clip_peak(clip, ms / 1000.0, (ms + 1) / 1000.0) > 0.002) {
            bool is_loud = clip_peak(clip, ms / 1000.0, (ms + 10) / 1000.0) > 0.13;
            buffer_printf(&heard, "%d%s ", ms, is_loud ? "!" : "");
            ms += 40;
        }
    }
    assert_string_equal(buffer_text(&heard), expected);
    buffer_free(&heard);
    free(clip.frames);
}

TEST(beats_fall_at_the_tempo_and_bars_follow_the_metre)
{
    assert_clicks("tempo: 150\nmetre: 7/8\nkit: click\nform: A\nchords: A | C | 3/4 C |\n"
                  "drums: A | C:2 c:2 c:3 | C:2 c:2 c:2 |",
                  3.1, "0! 400 800 1400! 1800 2200 2600! 3000 ");
}

TEST(swing_delays_offbeats_but_not_triplets_or_an_odd_bar_line)
{
    assert_clicks("tempo: 100\nmetre: 5/8\nswing: 70\nkit: click\nform: A\nchords: A | C |\n"
                  "drums: A | C c c/c/c:2 c |",
                  1.6, "0! 420 600 800 1000 1200 1500! ");
}

/* How much the treble's attacks resemble themselves this many seconds later. */
static double self_likeness(Clip clip, double lag)
{
    enum { STEP = FRAME_RATE / 100, MAX_STEPS = 3000 };
    double rises[MAX_STEPS] = {0}, before = 0, likeness = 0;
    int steps = min_int(MAX_STEPS, clip.count / STEP - 1), shift = (int)lround(lag * 100);
    for (int step = 0; step < steps; step++) {
        double treble = 0;
        for (int i = step * STEP; i < (step + 1) * STEP; i++)
            treble += fabsf(clip.frames[i + 1].left - clip.frames[i].left);
        rises[step] = fmax(0, treble - before);
        before = treble;
        likeness += step >= shift ? rises[step] * rises[step - shift] : 0;
    }
    return likeness / (steps - shift);
}

TEST(the_battle_theme_is_heard_in_seven)
{
    const double quaver = 30.0 / 168;
    Clip clip = clip_of_track(builtin_content(), "battle", 25);
    for (int quavers = 3; quavers <= 12; quavers++)
        assert_true(quavers == 7 ||
                    self_likeness(clip, 7 * quaver) > self_likeness(clip, quavers * quaver));
    free(clip.frames);
}

TEST(the_opening_is_heard_in_fives_and_sixes)
{
    /* After two bars of introduction, the bass strikes F once a bar: 5, 5, 5 and then 6 beats. */
    static const int bar_starts[] = {5, 11, 16, 21};
    const double beat = 60.0 / 132;
    Clip clip = clip_of_track(builtin_content(), "opening", 12);
    char heard[32] = {0}, expected[32] = {0};
    for (int i = 1; i <= 23; i++) {
        double before = clip_amplitude(clip, i * beat - 0.1, i * beat, pitch_hertz(41));
        double after = clip_amplitude(clip, i * beat, i * beat + 0.1, pitch_hertz(41));
        heard[i - 1] = after > 3 * before ? '|' : '.';
        expected[i - 1] = '.';
    }
    for (int i = 0; i < COUNT_OF(bar_starts); i++)
        expected[bar_starts[i] - 1] = '|';
    assert_string_equal(heard, expected);
    free(clip.frames);
}

static bool stands_out(Clip clip, const Note *note)
{
    double from = (double)note->start / FRAME_RATE + 0.1, to = from + 0.1;
    double own = clip_amplitude(clip, from, to, pitch_hertz(note->pitch));
    return own > clip_amplitude(clip, from, to, pitch_hertz(note->pitch - 1)) &&
           own > clip_amplitude(clip, from, to, pitch_hertz(note->pitch + 1));
}

TEST(the_tune_of_every_track_is_heard_at_its_pitch_and_time)
{
    const Content *content = builtin_content();
    FOR_EACH_ID (id, content, KIND_TRACK) {
        Score *score = score_new(content, id);
        Clip clip = clip_of_track(content, content_id(content, KIND_TRACK, id), 9);
        int checked = 0;
        for (const Note *note = score->notes; note->start < 8 * FRAME_RATE; note++) {
            if (note->voice != VOICE_LEAD || note->length < FRAME_RATE / 5)
                continue;
            checked++;
            if (!stands_out(clip, note))
                fail_msg("%s: pitch %d at frame %d", score->track->name, note->pitch, note->start);
        }
        assert_between(checked, 3, 100);
        free(clip.frames);
        score_free(score);
    }
}

TEST(neither_notes_nor_the_loop_point_click)
{
    Clip clip = render("form: A\nchords: A | C |\nbass: A sine | a2 a2' . c3/e2/g2:2 f2:3 |", 4.5);
    double own_slope = clip_peak(clip, 0, 4.5) * 2 * M_PI * pitch_hertz(48) / FRAME_RATE;
    assert_true(clip_steepest(clip) < 1.5 * own_slope);
    free(clip.frames);
}

TEST(a_note_rings_on_over_the_loop_point)
{
    Clip clip = render("form: A\nchords: A | C |\nlead: A slow | .:6 a4:2 |\n"
                       "[instrument slow]\nlike: sine\nrelease: 1000",
                       4.5);
    assert_true(clip_peak(clip, 0, 1.4) < 1e-6);
    assert_true(clip_amplitude(clip, 2, 2.2, 440) > 0.08);
    for (int i = 2 * FRAME_RATE; i < 2.5 * FRAME_RATE; i++)
        assert_true(fabsf(clip.frames[i].left - clip.frames[i + 2 * FRAME_RATE].left) < 1e-3);
    free(clip.frames);
}

TEST(odd_but_legal_scores_give_finite_samples)
{
    static const char *const scores[] = {
        "form: A\nchords: A | C |",
        "tempo: 30\necho: 4\nmetre: 16/4\nform: A\nchords: A | C |\nlead: A sine | -:32 |",
        "tempo: 300\nswing: 75\nvolume: 200\nmetre: 2/8\nform: A-12 A+12\nchords: A | C7alt Cb/B# "
        "|\n"
        "lead: A wild 200% | c0/b8!/~b#8/cb0/x8/15 1_/w/w/y/</>! |\n"
        "comp: A wild | x/x/x/x/x/x y/y/y/y/y/y |\nbass: A tiny | w/w/w/w/w/w w/./-/w |\n"
        "[instrument wild]\nlevel: 200\ntranspose: 3600\nbend: 3600\nvibrato: 100\necho: 100\n"
        "release: 5000\nlayer: wild\n"
        "[instrument tiny]\nwave: noise\ntranspose: -3600\nbend: -3600\ngate: 10\nattack: 5000\n"
        "tone: 100\npluck: 95\nlayer: wild",
        "like: battle\ntempo: 300\nswing: 75",
    };
    for (int i = 0; i < COUNT_OF(scores); i++) {
        Clip clip = render(scores[i], 3);
        for (int frame = 0; frame < clip.count; frame++)
            assert_true(fabsf(clip.frames[frame].left) < 1000);
        free(clip.frames);
    }
}

/* Plays the rising `test` for 1.1 s, the low `other` for 0.4 s, and then `test` again. */
static Clip interrupted(const char *resume, bool rewind)
{
    enum { TENTH = FRAME_RATE / 10 };
    char lines[200];
    snprintf(lines, sizeof lines,
             "resume: %s\nform: A\nchords: A | C |\nlead: A sine | a4:4 e5:4 |\n"
             "[track other]\nform: A\nchords: A | C |\nlead: A sine | a3:8 |",
             resume);
    Content *content = content_with(test_track(lines));
    Clip clip = clip_of_track(content, "test", 2);
    Deck deck = {.content = content};
    for (int i = 0; i < 20; i++) {
        deck.choice.track = id_of(content, KIND_TRACK, i >= 11 && i < 15 ? "other" : "test");
        deck.choice.rewind = rewind && i == 15;
        deck_render(&deck, clip.frames + i * TENTH, TENTH);
    }
    deck_free(&deck);
    content_free(content);
    return clip;
}

TEST(a_change_of_track_is_quick_and_smooth)
{
    Clip clip = interrupted("no", false);
    assert_true(clip_amplitude(clip, 1.3, 1.5, 220) > 0.13);
    assert_true(clip_amplitude(clip, 1.3, 1.5, pitch_hertz(76)) < 0.001);
    assert_true(clip_amplitude(clip, 1.7, 2, 440) > 0.13);
    assert_true(clip_steepest(clip) < 0.02);
    free(clip.frames);
}

TEST(a_track_that_resumes_carries_on_unless_it_is_rewound)
{
    Clip resumed = interrupted("yes", false), rewound = interrupted("yes", true);
    assert_true(clip_amplitude(resumed, 1.7, 2, pitch_hertz(76)) > 0.13);
    assert_true(clip_amplitude(rewound, 1.7, 2, 440) > 0.13);
    free(resumed.frames);
    free(rewound.frames);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wave_is_in_tune_across_the_keyboard),
        cmocka_unit_test(high_notes_do_not_alias),
        cmocka_unit_test(beats_fall_at_the_tempo_and_bars_follow_the_metre),
        cmocka_unit_test(swing_delays_offbeats_but_not_triplets_or_an_odd_bar_line),
        cmocka_unit_test(the_battle_theme_is_heard_in_seven),
        cmocka_unit_test(the_opening_is_heard_in_fives_and_sixes),
        cmocka_unit_test(the_tune_of_every_track_is_heard_at_its_pitch_and_time),
        cmocka_unit_test(neither_notes_nor_the_loop_point_click),
        cmocka_unit_test(a_note_rings_on_over_the_loop_point),
        cmocka_unit_test(odd_but_legal_scores_give_finite_samples),
        cmocka_unit_test(a_change_of_track_is_quick_and_smooth),
        cmocka_unit_test(a_track_that_resumes_carries_on_unless_it_is_rewound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
