#include "content/kinds/notation.h"

#include "base/text.h"
#include "content/reader/reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEGREE = 15, MAX_LEVEL = 200 };

/* Reads one word of a bar into sounds, and returns how many. */
typedef int WordReader(Reader *reader, char *word, Bar *bar, Sound *sounds);

/* Steps past a number if it lies from low to high. */
static bool read_number(const char **text, int low, int high, int *number)
{
    char *end;
    long value = strtol(*text, &end, 10);
    if (end == *text || value < low || value > high)
        return false;
    *text = end;
    *number = (int)value;
    return true;
}

static bool skip(const char **text, char c)
{
    bool found = **text == c;
    *text += found;
    return found;
}

static bool is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}

static Block place_of(const Reader *reader)
{
    return (Block){.source = reader->source, .line = reader->line};
}

static bool read_pitch(const char **text, int *pitch)
{
    int semitones, octave;
    if (!note_name_read(text, 'a', &semitones) || !read_number(text, 0, 8, &octave))
        return false;
    *pitch = (octave + 1) * OCTAVE + semitones;
    return true;
}

void notation_read_pitch(Reader *reader, const char *text, void *value)
{
    const char *rest = text;
    if (!read_pitch(&rest, value) || *rest)
        reader_fault(reader, "'%s' is not a pitch; write one from c0 to b8, such as f#3", text);
}

void notation_read_metre(Reader *reader, const char *text, void *value)
{
    const char *rest = text;
    Metre metre;
    if (read_number(&rest, 1, 16, &metre.beats) && skip(&rest, '/') &&
        read_number(&rest, 4, 8, &metre.unit) && metre.unit % 4 == 0 && !*rest)
        *(Metre *)value = metre;
    else
        reader_fault(reader, "'%s' is not a metre; write 1 to 16 beats over 4 or 8, such as 7/8",
                     text);
}

void notation_read_form_entry(Reader *reader, const char *text, void *value)
{
    FormEntry *entry = value;
    *entry = (FormEntry){.place = place_of(reader), .section = text[0] - 'A'};
    const char *rest = text + 1;
    if (*rest == '+' || *rest == '-')
        read_number(&rest, -OCTAVE, OCTAVE, &entry->transpose);
    if (!is_capital(text[0]) || *rest)
        reader_fault(reader,
                     "'%s' is not a section; write a capital letter, with up to 12 semitones to "
                     "move it by, such as B+2",
                     text);
}

/* Steps past ":3"; 0 when there is no valid length here. */
static int read_length(const char **text)
{
    const char *rest = *text;
    int quavers = 0;
    if (skip(&rest, ':') && read_number(&rest, 1, BAR_MAX_QUAVERS, &quavers))
        *text = rest;
    return quavers;
}

static int read_marks(const char **text)
{
    static const char signs[] = "!?'"; /* in the order of their bits */
    int marks = 0;
    for (; **text && strchr(signs, **text); ++*text)
        marks |= 1 << (strchr(signs, **text) - signs);
    return marks;
}

static int read_chord_word(Reader *reader, char *word, Bar *bar, Sound *sound)
{
    if (*word >= '0' && *word <= '9') {
        notation_read_metre(reader, word, &bar->metre);
        return 0;
    }
    char *colon = word + strcspn(word, ":");
    const char *rest = colon;
    *sound = (Sound){.type = SOUND_CHANGE, .quavers = read_length(&rest), .shares = 1};
    if (*rest)
        reader_fault(reader, "'%s' has a bad length; put 1 to %d quavers after the colon", word,
                     BAR_MAX_QUAVERS);
    *colon = '\0';
    bar->quavers += sound->quavers;
    if (!chord_parse(&sound->chord, word))
        reader_fault(reader, "'%s' is not a chord; write a capital root and a kind, such as C%s",
                     word, chord_nearest_suffix(word));
    return 1;
}

static bool read_pitched(const char **text, Sound *sound)
{
    static const struct {
        char sign;
        SoundType type;
        int value;
    } signs[] = {{'<', SOUND_APPROACH, -1},
                 {'>', SOUND_APPROACH, 1},
                 {'w', SOUND_WALK, 0},
                 {'y', SOUND_NEXT_CHORD, 0}};
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (skip(text, signs[i].sign)) {
            sound->type = signs[i].type;
            sound->value = signs[i].value;
            return true;
        }
    }
    int number = 1;
    if (skip(text, 'x')) {
        bool is_one = read_number(text, 1, 2 * CHORD_TONES, &number);
        sound->type = is_one ? SOUND_CHORD_TONE : SOUND_CHORD;
        sound->value = number - 1;
        return true;
    }
    if (read_number(text, 1, MAX_DEGREE, &number)) {
        sound->type = SOUND_DEGREE;
        sound->value = number - 1 - (skip(text, '_') ? SCALE_DEGREES : 0);
        return true;
    }
    sound->type = SOUND_PITCH;
    return read_pitch(text, &sound->value);
}

static bool read_struck(const char **text, Sound *sound)
{
    sound->type = SOUND_DRUMS;
    for (; text_lower(**text) >= 'a' && text_lower(**text) <= 'z'; ++*text) {
        int bit = 1 << (text_lower(**text) - 'a');
        sound->value |= bit;
        sound->accents |= is_capital(**text) ? bit : 0;
    }
    return sound->value;
}

typedef bool SoundReader(const char **text, Sound *sound);

static bool read_sound(const char **text, SoundReader *read_body, Sound *sound)
{
    if (skip(text, '.'))
        return true;
    sound->type = SOUND_TIE;
    if (skip(text, '-'))
        return true;
    sound->marks = skip(text, '~') ? MARK_SCOOP : 0;
    if (!read_body(text, sound))
        return false;
    sound->marks |= read_marks(text);
    return true;
}

/* A word is sounds between slashes, then its length, then marks for them all. Returns 0 for a
 * malformed one. */
static int read_shares(const char *word, Bar *bar, Sound *sounds, SoundReader *read_body)
{
    int count = 0;
    do {
        sounds[count] = (Sound){.start = bar->quavers, .share = count};
        if (!read_sound(&word, read_body, &sounds[count++]))
            return 0;
    } while (count < WORD_MAX_SOUNDS && skip(&word, '/'));
    int quavers = max_int(1, read_length(&word)), marks = read_marks(&word);
    for (int i = 0; i < count; i++) {
        sounds[i].quavers = quavers;
        sounds[i].shares = count;
        sounds[i].marks |= marks;
    }
    bar->quavers += quavers;
    return *word ? 0 : count;
}

static int read_note_word(Reader *reader, char *word, Bar *bar, Sound *sounds)
{
    int count = read_shares(word, bar, sounds, read_pitched);
    if (!count)
        reader_fault(reader,
                     "'%s' is not a note; write a pitch such as f#4, a degree from 1 to %d, or one "
                     "of x y w < > . - (up to %d between slashes), then a length from :1 to :%d",
                     word, MAX_DEGREE, WORD_MAX_SOUNDS, BAR_MAX_QUAVERS);
    return count;
}

static int read_drum_word(Reader *reader, char *word, Bar *bar, Sound *sounds)
{
    int count = read_shares(word, bar, sounds, read_struck);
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
