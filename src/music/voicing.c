#include "music/voicing.h"

#include <limits.h>
#include <stdlib.h>

enum { HAND_LOWEST = 50, HAND_CENTRE = 61, HAND_TOP = CHORD_TONES - 1 };

static int plainer_tone(const Quality *quality, int tone)
{
    enum { ROOT = 0, NINTH = 2, SHARP_NINTH = 3, SHARP_ELEVENTH = 6, FIFTH = 7, SIXTH = 9 };
    enum { MAJOR_THIRD = 4, MAJOR_SEVENTH = 11 };
    if (tone == NINTH || (tone == SHARP_NINTH && quality->scale[2] == MAJOR_THIRD))
        return ROOT;
    if ((tone == SHARP_ELEVENTH || tone == SIXTH) && quality->scale[4] == FIFTH)
        return FIFTH;
    return tone == MAJOR_SEVENTH && quality->scale[2] == MAJOR_THIRD ? SIXTH : tone;
}

/* Stacks pitch classes as closely as they go, from one of them up. */
static Voicing close_voicing(const int classes[static CHORD_TONES], int bottom)
{
    Voicing voicing = {{bottom}};
    for (int i = 1; i < CHORD_TONES; i++) {
        voicing.pitches[i] = INT_MAX;
        for (int tone = 0; tone < CHORD_TONES; tone++)
            voicing.pitches[i] =
                min_int(voicing.pitches[i], pitch_from(voicing.pitches[i - 1] + 1, classes[tone]));
    }
    return voicing;
}

static int awkwardness(Voicing voicing, Voicing before)
{
    const int *pitches = voicing.pitches;
    int movement = 0, offset = 0;
    for (int i = 0; i < CHORD_TONES; i++) {
        movement += before.pitches[i] ? abs(pitches[i] - before.pitches[i]) : 0;
        offset += pitches[i] - HAND_CENTRE;
    }
    /* A semitone grates at the top of a chord and muddies the bottom. */
    bool grates = pitches[HAND_TOP] - pitches[HAND_TOP - 1] == 1;
    bool muddies = pitches[1] - pitches[0] == 1;
    return movement + offset * offset / 16 + (grates ? 40 : 0) + (muddies ? 10 : 0);
}

Voicing voicing_after(Voicing before, Chord chord, int tune)
{
    int classes[CHORD_TONES];
    for (int i = 0; i < CHORD_TONES; i++) {
        int tone = chord.quality->tones[i];
        bool rubs = tune >> pitch_class(chord.root + tone + 1) & 1;
        classes[i] = chord.root + (rubs ? plainer_tone(chord.quality, tone) : tone);
    }
    Voicing best = {{0}};
    int least = INT_MAX;
    for (int tone = 0; tone < CHORD_TONES; tone++) {
        Voicing voicing = close_voicing(classes, pitch_from(HAND_LOWEST, classes[tone]));
        int cost = awkwardness(voicing, before);
        if (cost < least) {
            least = cost;
            best = voicing;
        }
    }
    return best;
}
