/* sound.h - ears for tests: measurements of rendered samples. Times are in seconds. */
#ifndef SUPPORT_SOUND_H
#define SUPPORT_SOUND_H

#include "music/synth.h"

/* Release the frames with free(). */
typedef struct {
    Frame *frames;
    int count;
} Clip;

/* A mod that adds the track `test`, with these lines, and a plain, dry instrument for each wave:
 * `sine`, `pulse`, `saw`, `triangle`, and the drum `click`. Valid until the next call. */
const char *test_track(const char *lines);

Clip clip_of_track(const Content *content, const char *track, double seconds);

/* The samples after a WAV header. */
Clip clip_of_wav(const char *bytes, size_t length);

double pitch_hertz(int pitch);

/* The amplitude of one frequency over a stretch of time, which must lie within the clip. */
double clip_amplitude(Clip clip, double from, double to, double hertz);
double clip_peak(Clip clip, double from, double to);

/* The greatest change from one sample to the next. */
double clip_steepest(Clip clip);

#endif
