#include "content/kinds/track.h"
#include "support/check.h"
#include "support/data.h"
#include "support/sound.h"

#include <stdio.h>

/* The lines start at line 4 of the file. */
static const char *faults_after_chords(const char *lines)
{
    Buffer text = {0};
    buffer_printf(&text, "form: A\nchords: A | C | G7 |\n%s", lines);
    const char *faults = faults_in(test_track(buffer_text(&text)));
    buffer_free(&text);
    return faults;
}

TEST(a_score_may_use_every_sign)
{
    assert_string_equal(
        faults_after_chords("kit: click\n"
                            "lead: A sine 80% | ~c#5:2! db5' e5?/f5/g5:2 - . b8|c0:8\n"
                            "comp: A sine | x:2 x1 x8 y:4 |\n"
                            "bass: A sine | 1 15 5_ w < > .:2 |\n"
                            "drums: A | c C c/c c?:2 .:3 |"),
        "");
}

TEST(a_bar_that_does_not_add_up_is_found_on_its_line)
{
    assert_contains(faults_after_chords("lead: A sine | c5:8 |\nlead: A | c5:4 d5:3 |"),
                    "test.txt:5: bar 1 of this line lasts 7 quavers, but 4/4 takes 8");
    assert_contains(faults_after_chords("chords: A | 5/4 C | C |\nbass: A sine | 1:8 |"),
                    "test.txt:5: bar 1 of this line lasts 8 quavers, but 5/4 takes 10");
    assert_contains(faults_after_chords("chords: A | C | C F G |"),
                    "test.txt:4: the chords in bar 2 of this line do not fill its 8 quavers");
}

TEST(each_mistake_is_named)
{
    static const char *const cases[][2] = {
        {"lead: A sine | h5:8 |", ":4: 'h5:8' is not a note"},
        {"lead: A sine | c9:8 |", ":4: 'c9:8' is not a note"},
        {"lead: A sine | c5:0 |", ":4: 'c5:0' is not a note"},
        {"lead: A sine | c5:99999999999999999999 |", "is not a note"},
        {"lead: A sine | 1/1/1/1/1/1/1:8 |", "is not a note"},
        {"lead: A sine | c5/ |", "is not a note"},
        {"lead: A sine | 1:8 | 1:8 | 1:8 |", ":4: this voice has 3 bars in section A, which has 2"},
        {"lead: A sine | | |", ":4: bar 1 of this line lasts 0 quavers"},
        {"lead: A flutte | c5:8 |", ":4: there is no instrument 'flutte'; did you mean 'flute'?"},
        {"lead: A | c5:8 |", ":4: this voice has no instrument yet"},
        {"lead: A sine 900% | c5:8 |", ":4: 'level' cannot be '900%'"},
        {"lead: c5:8", ":4: this line names no section"},
        {"lead:", ":4: this line names no section"},
        {"drums: A | k:8 |", ":4: no drum in the kit starts with 'k'"},
        {"drums: A | 5:8 |", ":4: '5:8' is not a drum stroke"},
        {"chords: A | Cmaj8 |", ":4: 'Cmaj8' is not a chord; write a capital root and a kind, "
                                "such as Cmaj7"},
        {"chords: A | C/H |", ":4: 'C/H' is not a chord"},
        {"chords: A | C:x |", ":4: 'C:x' has a bad length"},
        {"chords: A | C:9 |", "do not fill"},
        {"chords: A | 3/4 |", "do not fill"},
        {"chords: A | 7/5 C |", ":4: '7/5' is not a metre"},
        {"metre: 0/4", ":4: '0/4' is not a metre"},
        {"form: B", ":4: section B has no chords"},
        {"form: A+13", ":4: 'A+13' is not a section"},
        {"form: a", ":4: 'a' is not a section"},
        {"tempo: 0", ":4: 'tempo' cannot be '0'"},
        {"tempo: 30\nmetre: 16/4\nform: A A A A A A A A A",
         ":1: this track lasts over 600 seconds"},
        {"[instrument odd]\npitch: high", ":5: 'high' is not a pitch"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(faults_after_chords(cases[i][0]), cases[i][1]);
}

TEST(a_section_holds_a_limited_number_of_bars)
{
    Buffer chords = {0}, lead = {0};
    buffer_add(&chords, "chords: A |");
    buffer_add(&lead, "lead: A sine |");
    for (int i = 0; i < 2 * SECTION_MAX_BARS; i++) {
        buffer_add(&chords, "C|");
        buffer_add(&lead, "1:8|");
    }
    assert_contains(faults_after_chords(buffer_text(&chords)), "section A has too many chords");
    assert_contains(faults_after_chords(buffer_text(&lead)), "this voice has at least 65 bars");
    buffer_free(&chords);
    buffer_free(&lead);
}

TEST(a_chord_keeps_its_spelling)
{
    static const char *const symbols[] = {"C", "F#m7b5", "Abm6", "Bb6/F", "D/F#", "Ebmaj7#11"};
    for (int i = 0; i < COUNT_OF(symbols); i++) {
        char lines[64], name[CHORD_NAME_SIZE];
        snprintf(lines, sizeof lines, "form: A\nchords: A | %s |\n", symbols[i]);
        Content *content = content_with(test_track(lines));
        const Track *track = track_of(content, content->tables[KIND_TRACK].count);
        chord_name(track->chords.items[0].bars.items[0].sounds.items[0].chord, name);
        content_free(content);
        assert_string_equal(name, symbols[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_may_use_every_sign),
        cmocka_unit_test(a_bar_that_does_not_add_up_is_found_on_its_line),
        cmocka_unit_test(each_mistake_is_named),
        cmocka_unit_test(a_section_holds_a_limited_number_of_bars),
        cmocka_unit_test(a_chord_keeps_its_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
