/* tone.h - one sounding note: a band-limited wave, a filter and an envelope. */
#ifndef MUSIC_TONE_H
#define MUSIC_TONE_H

#include "content/kinds/instrument.h"
#include "music/score.h"

/* Pitch, filter and loudness are worked out once for this many frames. */
enum { TONE_MAX_FRAMES = 64 };

/* One cycle of each wave, at several numbers of harmonics. Release with free(). */
typedef struct Wavetables Wavetables;
Wavetables *wavetables_new(void);

typedef struct {
    const Instrument *instrument;
    const Note *note;
    int age; /* in frames */
    uint32_t phase;
    float loudness, filtered, rumble;
} Tone;

Tone tone_start(const Instrument *instrument, const Note *note);

/* Writes the next frames, within about -1 to 1 at full level. Returns false once they have faded
 * to silence for good. Requires: 0 < count <= TONE_MAX_FRAMES. */
bool tone_render(Tone *tone, const Wavetables *tables, float *samples, int count);

#endif
