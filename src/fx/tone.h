/* tone.h - a colour that light can be added to: 0 to 1 in each channel, and more when it glares. */
#ifndef FX_TONE_H
#define FX_TONE_H

#include "base/color.h"

typedef struct {
    float red, green, blue;
} Tone;

static inline Tone tone_of(Rgb color)
{
    const float unit = 1.0f / 255;
    return (Tone){(float)rgb_red(color) * unit, (float)rgb_green(color) * unit,
                  (float)rgb_blue(color) * unit};
}

static inline Tone tone_grey(float level)
{
    return (Tone){level, level, level};
}

static inline Tone tone_scale(Tone tone, float by)
{
    return (Tone){tone.red * by, tone.green * by, tone.blue * by};
}

static inline Tone tone_add(Tone a, Tone b)
{
    return (Tone){a.red + b.red, a.green + b.green, a.blue + b.blue};
}

/* `from` at 0 and `to` at 1. */
static inline Tone tone_mix(Tone from, Tone to, float t)
{
    return (Tone){from.red + (to.red - from.red) * t, from.green + (to.green - from.green) * t,
                  from.blue + (to.blue - from.blue) * t};
}

static inline float tone_luma(Tone tone)
{
    return 0.3f * tone.red + 0.59f * tone.green + 0.11f * tone.blue;
}

/* Its strongest channel. */
static inline float tone_peak(Tone tone)
{
    float peak = tone.red > tone.green ? tone.red : tone.green;
    return peak > tone.blue ? peak : tone.blue;
}

/* What is too bright for one channel spills into the others, so that glare turns white. */
static inline Rgb tone_rgb(Tone tone)
{
    float peak = tone_peak(tone), spill = peak > 1 ? (peak < 5 ? peak - 1 : 4) * 0.3f : 0;
    return rgb((int)((tone.red + spill) * 255 + 0.5f), (int)((tone.green + spill) * 255 + 0.5f),
               (int)((tone.blue + spill) * 255 + 0.5f));
}

#endif
