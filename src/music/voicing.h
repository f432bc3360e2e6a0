/* voicing.h - chooses the notes that a score leaves to the players: how a chord is spread, and
 * where a bass line walks. */
#ifndef MUSIC_VOICING_H
#define MUSIC_VOICING_H

#include "content/chord.h"

typedef struct {
    int pitches[CHORD_TONES]; /* rising */
} Voicing;

/* The spread of the chord around middle C that moves the hand least from `before`, which is
 * zeroed for the first chord. `tune` has a bit for each pitch class that the melody dwells on; a
 * colouring tone a semitone under one of them gives way to a plain one. */
Voicing voicing_after(Voicing before, Chord chord, int tune);

/* The pitch `steps` along the chord's scale, whose root lies in the octave from `lowest`. Whole
 * octaves of steps give the bass note of a slash chord. */
int chord_degree(Chord chord, int lowest, int steps);

/* The note after `from` in a line that walks through a chord and lands on `goal` after
 * `notes_left` notes, this one included. Only a quick line may leave the chord to get there. */
int walk_towards(Chord chord, int lowest, int from, int goal, int notes_left, bool is_quick);

#endif
