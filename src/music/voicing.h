/* voicing.h - how a comping hand spreads a chord. */
#ifndef MUSIC_VOICING_H
#define MUSIC_VOICING_H

#include "content/kinds/chord.h"

typedef struct {
    int pitches[CHORD_TONES]; /* rising */
} Voicing;

/* The spread of the chord around middle C that moves the hand least from `before`, which is
 * zeroed for the first chord. `tune` has a bit for each pitch class that the melody dwells on; a
 * colouring tone a semitone under one of them gives way to a plain one. */
Voicing voicing_after(Voicing before, Chord chord, int tune);

#endif
