#include "content/kinds/notation.h"

#include "base/text.h"
#include "content/reader/reader.h"

#include <stdio.h>
#include <string.h>

enum { MAX_DEGREE = 15, MAX_LEVEL = 200 };

/* Reads one word of a bar into sounds, and returns how many. */
typedef int WordReader(Reader *reader, char *word, Bar *bar, Sound *sounds);

#define NUMBER "\\+?\\d{1,9}+"
#define PITCH "([a-g][#b]?)(\\+?0*[0-8])"
#define MARKS "([!?']*)"

/* The pattern, if all of its expression matches at the start of the text. */
static const Pattern *match(Reader *reader, const char *expression, Span text)
{
    Pattern *pattern = reader_pattern(reader, expression);
    return pattern_match(pattern, text.start, text.length) ? pattern : NULL;
}

static Span whole(const char *text)
{
    return (Span){text, strlen(text)};
}

static bool has_group(const Pattern *pattern, int group)
{
    return pattern_group(pattern, group).length;
}

static bool is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}

static Block place_of(const Reader *reader)
{
    return (Block){.source = reader->source, .line = reader->line};
}

/* Requires: this group and the next are those of PITCH. */
static int pitch_at(const Pattern *pattern, int group)
{
    return (pattern_int(pattern, group + 1) + 1) * OCTAVE +
           note_semitones(pattern_group(pattern, group));
}

static int marks_at(const Pattern *pattern, int group)
{
    static const char signs[] = "!?'"; /* in the order of their bits */
    Span text = pattern_group(pattern, group);
    int marks = 0;
    for (size_t i = 0; i < text.length; i++)
        marks |= 1 << (strchr(signs, text.start[i]) - signs);
    return marks;
}

/* Puts a group in *quavers if it took part; false when that is no length. */
static bool length_at(const Pattern *pattern, int group, int *quavers)
{
    if (!has_group(pattern, group))
        return true;
    *quavers = pattern_int(pattern, group);
    return *quavers >= 1 && *quavers <= BAR_MAX_QUAVERS;
}

void notation_read_pitch(Reader *reader, const char *text, void *value)
{
    const Pattern *pitch = match(reader, "(?-i)" PITCH "\\z", whole(text));
    if (pitch)
        *(int *)value = pitch_at(pitch, 1);
    else
        reader_fault(reader, "'%s' is not a pitch; write one from c0 to b8, such as f#3", text);
}

void notation_read_metre(Reader *reader, const char *text, void *value)
{
    const Pattern *metre = match(reader, "0*(1[0-6]|[1-9])/ *0*([48])\\z", whole(text));
    if (metre)
        *(Metre *)value = (Metre){.beats = pattern_int(metre, 1), .unit = pattern_int(metre, 2)};
    else
        reader_fault(reader, "'%s' is not a metre; write 1 to 16 beats over 4 or 8, such as 7/8",
                     text);
}

void notation_read_form_entry(Reader *reader, const char *text, void *value)
{
    const Pattern *entry = match(reader, "(?-i)[A-Z]([-+]0*(?:1[0-2]|\\d))?\\z", whole(text));
    if (entry)
        *(FormEntry *)value = (FormEntry){.place = place_of(reader),
                                          .section = text[0] - 'A',
                                          .transpose = pattern_int(entry, 1)};
    else
        reader_fault(reader,
                     "'%s' is not a section; write a capital letter, with up to 12 semitones to "
                     "move it by, such as B+2",
                     text);
}

static int read_chord_word(Reader *reader, char *word, Bar *bar, Sound *sound)
{
    if (text_is_digit(*word)) {
        notation_read_metre(reader, word, &bar->metre);
        return 0;
    }
    enum { ROOT = 1, KIND, BASS, AFTER, LENGTH };
    const Pattern *chord =
        match(reader, "(?-i)([A-G][#b]?+)([^/:]*)(?:/([A-G][#b]?))?(:(?:(" NUMBER ")\\z|.*))?\\z",
              whole(word));
    *sound = (Sound){.type = SOUND_CHANGE, .shares = 1};
    Span kind = chord ? pattern_group(chord, KIND) : whole("");
    if (!chord ||
        !chord_make(&sound->chord, pattern_group(chord, ROOT), kind, pattern_group(chord, BASS)))
        reader_fault(reader, "'%s' is not a chord; write a capital root and a kind, such as C%s",
                     word, chord_nearest_suffix(kind));
    else if (has_group(chord, AFTER) != has_group(chord, LENGTH) ||
             !length_at(chord, LENGTH, &sound->quavers))
        reader_fault(reader, "'%s' has a bad length; put 1 to %d quavers after the colon", word,
                     BAR_MAX_QUAVERS);
    else
        bar->quavers += sound->quavers;
    return 1;
}

/* Reads what is left of a sound without its scoop and marks. */
typedef bool BodyReader(Reader *reader, Span body, Sound *sound);

static bool read_pitched(Reader *reader, Span body, Sound *sound)
{
    enum { BELOW = 1, ABOVE, WALK, NEXT, CHORD, TONE, DEGREE, LOWER, NAME };
    const Pattern *note =
        match(reader,
              "(?-i)(?:(<)|(>)|(w)|(y)|(x)0*([1-8])?|\\+?0*(1[0-5]|[1-9])(_)?|" PITCH ")\\z", body);
    if (!note)
        return false;
    if (has_group(note, BELOW) || has_group(note, ABOVE)) {
        sound->type = SOUND_APPROACH;
        sound->value = has_group(note, ABOVE) ? 1 : -1;
    } else if (has_group(note, CHORD)) {
        sound->type = has_group(note, TONE) ? SOUND_CHORD_TONE : SOUND_CHORD;
        sound->value = max_int(0, pattern_int(note, TONE) - 1);
    } else if (has_group(note, DEGREE)) {
        sound->type = SOUND_DEGREE;
        sound->value = pattern_int(note, DEGREE) - 1 - (has_group(note, LOWER) ? SCALE_DEGREES : 0);
    } else if (has_group(note, NAME)) {
        sound->type = SOUND_PITCH;
        sound->value = pitch_at(note, NAME);
    } else {
        sound->type = has_group(note, WALK) ? SOUND_WALK : SOUND_NEXT_CHORD;
    }
    return true;
}

static bool read_struck(Reader *reader, Span body, Sound *sound)
{
    if (!match(reader, "[a-z]+\\z", body))
        return false;
    sound->type = SOUND_DRUMS;
    for (size_t i = 0; i < body.length; i++) {
        int bit = 1 << (text_lower(body.start[i]) - 'a');
        sound->value |= bit;
        sound->accents |= is_capital(body.start[i]) ? bit : 0;
    }
    return true;
}

/* A word is sounds between slashes, then its length, then marks for them all. Returns 0 for a
 * malformed one. */
static int read_shares(Reader *reader, const char *word, Bar *bar, Sound *sounds,
                       BodyReader *read_body)
{
    enum { REST = 1, TIE, SCOOP, BODY, OWN_MARKS, SLASH };
    int count = 0;
    for (bool has_more = true; has_more; count++) {
        const Pattern *share =
            match(reader, "(?:(\\.)|(-)|(~)?([^/:!?']+)" MARKS ")(/)?", whole(word));
        if (!share || count == WORD_MAX_SOUNDS)
            return 0;
        Sound *sound = &sounds[count];
        *sound = (Sound){.start = bar->quavers, .share = count};
        sound->marks = marks_at(share, OWN_MARKS) | (has_group(share, SCOOP) ? MARK_SCOOP : 0);
        if (has_group(share, TIE))
            sound->type = SOUND_TIE;
        else if (!has_group(share, REST) && !read_body(reader, pattern_group(share, BODY), sound))
            return 0;
        has_more = has_group(share, SLASH);
        word += pattern_group(share, 0).length;
    }
    const Pattern *ending = match(reader, "(?::(" NUMBER "))?" MARKS "\\z", whole(word));
    int quavers = 1;
    if (!ending || !length_at(ending, 1, &quavers))
        return 0;
    for (int i = 0; i < count; i++) {
        sounds[i].quavers = quavers;
        sounds[i].shares = count;
        sounds[i].marks |= marks_at(ending, 2);
    }
    bar->quavers += quavers;
    return count;
}

static int read_note_word(Reader *reader, char *word, Bar *bar, Sound *sounds)
{
    int count = read_shares(reader, word, bar, sounds, read_pitched);
    if (!count)
        reader_fault(reader,
                     "'%s' is not a note; write a pitch such as f#4, a degree from 1 to %d, or one "
                     "of x y w < > . - (up to %d between slashes), then a length from :1 to :%d",
                     word, MAX_DEGREE, WORD_MAX_SOUNDS, BAR_MAX_QUAVERS);
    return count;
}

static int read_drum_word(Reader *reader, char *word, Bar *bar, Sound *sounds)
{
    int count = read_shares(reader, word, bar, sounds, read_struck);
    if (!count)
        reader_fault(reader,
                     "'%s' is not a drum stroke; write the first letters of drums in the kit, or "
                     "a dot (up to %d between slashes), then a length from :1 to :%d",
                     word, WORD_MAX_SOUNDS, BAR_MAX_QUAVERS);
    return count;
}

static void read_staff_heading(Reader *reader, char *text, Staff *staff)
{
    const Key instrument = {.name = "instrument", .type = VALUE_REF, .kind = KIND_INSTRUMENT};
    const Key level = {.name = "level", .type = VALUE_NUMBER, .max = MAX_LEVEL};
    for (char *word; *(word = word_cut(&text));) {
        if (is_capital(word[0]) && !word[1])
            staff->sections |= 1 << (word[0] - 'A');
        else if (word[strlen(word) - 1] == '%')
            value_read(reader, &level, word, &staff->level);
        else
            value_read(reader, &instrument, word, &staff->instrument);
    }
}

static int count_of_any(const char *text, const char *characters)
{
    int count = 0;
    for (; (text = strpbrk(text, characters)); text++)
        count++;
    return count;
}

static void read_staff(Reader *reader, const char *text, Staff *staff, WordReader *read_word)
{
    *staff = (Staff){.place = place_of(reader), .level = -1};
    char copy[DATA_MAX_LINE + 1];
    snprintf(copy, sizeof copy, "%s", text);
    char *rest = copy, *heading = strsep(&rest, "|");
    if (rest)
        read_staff_heading(reader, heading, staff);
    if (!staff->sections) {
        reader_fault(reader, "this line names no section; start it like 'A | ...'");
        return;
    }
    /* Every sound follows one of these characters, so there is room for them all. */
    Arena *arena = &reader_content(reader)->arena;
    Sound *sounds = arena_new(arena, count_of_any(text, " ,|/") * sizeof *sounds);
    Bar *bars = arena_new(arena, count_of_any(text, "|") * sizeof *bars);
    staff->bars.items = bars;
    while (rest && *rest) {
        Bar *bar = &bars[staff->bars.count++];
        bar->sounds.items = sounds;
        for (char *words = strsep(&rest, "|"), *word; *(word = word_cut(&words));)
            bar->sounds.count += read_word(reader, word, bar, sounds + bar->sounds.count);
        sounds += bar->sounds.count;
    }
}

void notation_read_chords(Reader *reader, const char *text, void *value)
{
    read_staff(reader, text, value, read_chord_word);
}

void notation_read_notes(Reader *reader, const char *text, void *value)
{
    read_staff(reader, text, value, read_note_word);
}

void notation_read_drums(Reader *reader, const char *text, void *value)
{
    read_staff(reader, text, value, read_drum_word);
}
