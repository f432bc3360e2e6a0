/* score.h - a track played out: every note, chord and bar at its time, counted in frames. */
#ifndef MUSIC_SCORE_H
#define MUSIC_SCORE_H

#include "content/kinds/track.h"
#include "music/voicing.h"

enum { FRAME_RATE = 44100 };

typedef struct {
    int start, length;
    int pitch;
    int strength; /* percent */
    bool scoop;
    Voice voice;
    Id instrument;
} Note;

typedef struct {
    int start;
    Chord chord;
    Voicing voicing;
} Change;

typedef struct {
    int start;
    Metre metre;
    int section;
} Measure;

/* Each list is in order of time, and there is a change and a measure at frame 0. */
typedef struct {
    const Track *track;
    int length;
    Note *notes;
    Change *changes;
    Measure *measures;
    int note_count, change_count, measure_count;
} Score;

/* Requires: PART_MUSIC is read, and track is not 0. */
Score *score_new(const Content *content, Id track);
void score_free(Score *score);

/* The last to start at or before the frame. Requires: frame >= 0. */
const Change *score_change_at(const Score *score, int frame);
const Measure *score_measure_at(const Score *score, int frame);

#endif
