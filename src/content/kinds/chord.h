/* chord.h - chord symbols such as Bbm9/F, and the notes that they stand for. */
#ifndef CONTENT_KINDS_CHORD_H
#define CONTENT_KINDS_CHORD_H

#include "content/reader/pattern.h"

/* A pitch counts semitones as MIDI does; its class is its place in the octave, from C. */
enum { OCTAVE = 12, MIDDLE_C = 60, SCALE_DEGREES = 7, CHORD_TONES = 4, CHORD_NAME_SIZE = 16 };

/* Both lists are in semitones above the root. */
typedef struct {
    const char *suffix;
    int tones[CHORD_TONES]; /* what a comping hand plays; rich chords leave the root to the bass */
    int scale[SCALE_DEGREES]; /* what a line may run through */
} Quality;

typedef struct {
    const Quality *quality;
    int root, bass; /* pitch classes */
    bool sharps;    /* it is spelled with sharps, not flats */
} Chord;

static inline int pitch_class(int pitch)
{
    return (pitch % OCTAVE + OCTAVE) % OCTAVE;
}

/* The first pitch of a class at or above `lowest`. */
static inline int pitch_from(int lowest, int wanted_class)
{
    return lowest + pitch_class(wanted_class - lowest);
}

/* Above C, so -1 for C flat. Requires: a letter from A to G in either case, and perhaps # or b. */
int note_semitones(Span name);

/* False for an unknown suffix. The bass may be empty. */
bool chord_make(Chord *chord, Span root, Span suffix, Span bass);

/* The suffix that a mistyped one most likely meant, or else a common one. */
const char *chord_nearest_suffix(Span suffix);

Chord chord_transposed(Chord chord, int semitones);
void chord_name(Chord chord, char name[static CHORD_NAME_SIZE]);

#endif
