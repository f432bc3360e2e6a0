#include "music/walk.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A line keeps to RANGE pitches, from a little under `lowest`. */
enum { REACH_BELOW = 2, RANGE = 20, LOOK_AHEAD = 4, FORBIDDEN = 100 };

int chord_degree(Chord chord, int lowest, int steps)
{
    int degree = (steps + SCALE_DEGREES) % SCALE_DEGREES;
    int octaves = (steps - degree) / SCALE_DEGREES;
    int pitch = degree ? pitch_from(lowest, chord.root) + chord.quality->scale[degree]
                       : pitch_from(lowest, chord.bass);
    return pitch + octaves * OCTAVE;
}

/* From 1 for the root; 0 for a pitch outside the scale. A doubled note counts as the later. */
static int degree_of(Chord chord, int pitch)
{
    int degree = SCALE_DEGREES;
    while (degree && chord.quality->scale[degree - 1] != pitch_class(pitch - chord.root))
        degree--;
    return degree;
}

/* Chord tones belong on strong beats, and only the last note may leave the scale. */
static int note_cost(const Walk *walk, int pitch, int notes_left)
{
    int degree = degree_of(walk->chord, pitch);
    int repetition = pitch == walk->goal || pitch == chord_degree(walk->chord, walk->lowest, 0);
    if (degree % 2)
        return (degree == SCALE_DEGREES ? 2 : 0) + 4 * repetition;
    if (!walk->is_quick)
        return FORBIDDEN;
    if (degree)
        return (notes_left % 2 ? 1 : 3) + 4 * repetition;
    bool spoils_minor_third = degree_of(walk->chord, pitch - 1) == 3;
    return notes_left > 1 ? FORBIDDEN : spoils_minor_third ? 6 : 1;
}

/* Both tables are by the size of the step, in semitones. */
static int step_cost(int step, bool is_arrival)
{
    static const int within[] = {FORBIDDEN, 0, 0, 1, 1, 2, 4, 2, 6, 6, 8, 8, 4};
    static const int arriving[] = {12, 0, 2, 6, 6, 3, 9, 3, 12, 12, 12, 12, 12};
    return abs(step) > OCTAVE ? abs(step) : (is_arrival ? arriving : within)[abs(step)];
}

/* The place in the range that is cheapest to go on to; *cost is the whole price of that way. */
static int cheapest_step(const int onward[static RANGE], int from, int *cost)
{
    int best = 0;
    *cost = INT_MAX;
    for (int to = 0; to < RANGE; to++) {
        int total = step_cost(to - from, false) + onward[to];
        if (total < *cost) {
            *cost = total;
            best = to;
        }
    }
    return best;
}

/* Works back from the goal, keeping the cost of the best way on from each pitch. */
int walk_on(const Walk *walk, int from, int notes_left)
{
    int bottom = walk->lowest - REACH_BELOW, onward[RANGE], cost;
    for (int at = 0; at < RANGE; at++)
        onward[at] = note_cost(walk, bottom + at, 1) + step_cost(walk->goal - bottom - at, true);
    for (int left = 2; left <= min_int(notes_left, LOOK_AHEAD); left++) {
        int earlier[RANGE];
        for (int at = 0; at < RANGE; at++) {
            cheapest_step(onward, at, &cost);
            earlier[at] = note_cost(walk, bottom + at, left) + cost;
        }
        memcpy(onward, earlier, sizeof onward);
    }
    return bottom + cheapest_step(onward, from - bottom, &cost);
}
