#include "content/kinds/chord.h"

#include "base/nearest.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

/* clang-format off */
#define MAJOR      {0, 2, 4, 5, 7, 9, 11}
#define LYDIAN     {0, 2, 4, 6, 7, 9, 11}
#define DORIAN     {0, 2, 3, 5, 7, 9, 10}
#define MELODIC    {0, 2, 3, 5, 7, 9, 11}
#define MIXOLYDIAN {0, 2, 4, 5, 7, 9, 10}
#define ALTERED    {0, 1, 4, 6, 8, 8, 10}

static const Quality qualities[] = {
    {"",        {0, 4, 7, 0},   MAJOR},
    {"add9",    {0, 2, 4, 7},   MAJOR},
    {"6",       {0, 4, 7, 9},   MAJOR},
    {"69",      {2, 4, 7, 9},   MAJOR},
    {"maj7",    {0, 4, 7, 11},  MAJOR},
    {"maj9",    {2, 4, 7, 11},  MAJOR},
    {"maj7#11", {2, 4, 6, 11},  LYDIAN},
    {"aug",     {0, 4, 8, 0},   {0, 2, 4, 6, 8, 9, 11}},
    {"m",       {0, 3, 7, 0},   DORIAN},
    {"madd9",   {0, 2, 3, 7},   {0, 2, 3, 5, 7, 8, 10}},
    {"m6",      {0, 3, 7, 9},   MELODIC},
    {"m69",     {2, 3, 7, 9},   MELODIC},
    {"m7",      {0, 3, 7, 10},  DORIAN},
    {"m9",      {2, 3, 7, 10},  DORIAN},
    {"m11",     {3, 5, 7, 10},  DORIAN},
    {"mmaj7",   {0, 3, 7, 11},  MELODIC},
    {"m7b5",    {0, 3, 6, 10},  {0, 1, 3, 5, 6, 8, 10}},
    {"dim7",    {0, 3, 6, 9},   {0, 2, 3, 5, 6, 8, 9}},
    {"7",       {0, 4, 7, 10},  MIXOLYDIAN},
    {"9",       {2, 4, 7, 10},  MIXOLYDIAN},
    {"13",      {2, 4, 9, 10},  MIXOLYDIAN},
    {"7sus",    {0, 5, 7, 10},  {0, 2, 5, 5, 7, 9, 10}},
    {"9sus",    {2, 5, 7, 10},  {0, 2, 5, 5, 7, 9, 10}},
    {"7b9",     {1, 4, 7, 10},  {0, 1, 4, 5, 7, 8, 10}},
    {"7#9",     {3, 4, 7, 10},  {0, 3, 4, 6, 7, 9, 10}},
    {"7#11",    {2, 4, 6, 10},  {0, 2, 4, 6, 7, 9, 10}},
    {"7#5",     {0, 4, 8, 10},  ALTERED},
    {"7alt",    {3, 4, 8, 10},  ALTERED},
};
/* clang-format on */

int note_semitones(Span name)
{
    static const int naturals[SCALE_DEGREES] = {9, 11, 0, 2, 4, 5, 7};
    int accidental = name.length < 2 ? 0 : name.start[1] == '#' ? 1 : -1;
    return naturals[text_lower(name.start[0]) - 'a'] + accidental;
}

static const Quality *find_quality(const char *suffix, size_t length)
{
    for (int i = 0; i < COUNT_OF(qualities); i++) {
        if (strlen(qualities[i].suffix) == length && !memcmp(qualities[i].suffix, suffix, length))
            return &qualities[i];
    }
    return NULL;
}

bool chord_make(Chord *chord, Span root, Span suffix, Span bass)
{
    bass = bass.length ? bass : root;
    *chord = (Chord){find_quality(suffix.start, suffix.length), pitch_class(note_semitones(root)),
                     pitch_class(note_semitones(bass)),
                     root.start[root.length - 1] == '#' || bass.start[bass.length - 1] == '#'};
    return chord->quality;
}

const char *chord_nearest_suffix(Span suffix)
{
    char word[CHORD_NAME_SIZE];
    snprintf(word, sizeof word, "%.*s", (int)suffix.length, suffix.start);
    Nearest nearest = {.word = word};
    for (int i = 1; i < COUNT_OF(qualities); i++)
        nearest_offer(&nearest, qualities[i].suffix);
    return nearest.best ? nearest.best : "m7";
}

Chord chord_transposed(Chord chord, int semitones)
{
    return (Chord){chord.quality, pitch_class(chord.root + semitones),
                   pitch_class(chord.bass + semitones), chord.sharps};
}

void chord_name(Chord chord, char name[static CHORD_NAME_SIZE])
{
    static const char *const spellings[2][OCTAVE] = {
        {"C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"},
        {"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"}};
    const char *const *names = spellings[chord.sharps];
    bool has_bass = chord.bass != chord.root;
    snprintf(name, CHORD_NAME_SIZE, "%s%s%s%s", names[chord.root], chord.quality->suffix,
             has_bass ? "/" : "", has_bass ? names[chord.bass] : "");
}
