/* walk.h - single lines through a chord: its degrees, and a walking bass. */
#ifndef MUSIC_WALK_H
#define MUSIC_WALK_H

#include "content/kinds/chord.h"

/* The pitch `steps` along the chord's scale, whose root lies in the octave from `lowest`. Whole
 * octaves of steps give the bass note of a slash chord. Requires: steps >= -SCALE_DEGREES. */
int chord_degree(Chord chord, int lowest, int steps);

typedef struct {
    Chord chord;
    int lowest;    /* as above */
    int goal;      /* the first note under the next chord */
    bool is_quick; /* only a quick line may stray from the chord on its way */
} Walk;

/* The note after `from` on the smoothest way to the goal, with `notes_left` to play before it. */
int walk_on(const Walk *walk, int from, int notes_left);

#endif
