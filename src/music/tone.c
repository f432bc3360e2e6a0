#include "music/tone.h"

#include "base/hash.h"
#include "base/memory.h"

#include <math.h>
#include <string.h>

enum { TABLE_BITS = 11, TABLE_SIZE = 1 << TABLE_BITS, FRACTION_BITS = 32 - TABLE_BITS };
enum { HIGHEST_HERTZ = 20000, SCOOP_CENTS = -100, SCOOP_MS = 110 };
enum { VIBRATO_DELAY_MS = 180, VIBRATO_RISE_MS = 350 };

#define TURN 6.2831853F
#define FULL_PHASE 4294967296.0F
#define VIBRATO_HERTZ 5.4F
#define INAUDIBLE 0.0005F

static const int harmonic_counts[] = {0, 1, 2, 3, 4, 6, 8, 11, 16, 22, 32, 45, 64, 90, 128};
enum { TABLE_COUNT = COUNT_OF(harmonic_counts) };

/* The first sample comes again at the end, for interpolation. */
typedef float Cycle[TABLE_SIZE + 1];

struct Wavetables {
    Cycle sine, saw[TABLE_COUNT], triangle[TABLE_COUNT];
};

static void add_harmonic(float *cycle, const float *sine, int harmonic, float amount)
{
    for (int i = 0; i <= TABLE_SIZE; i++)
        cycle[i] += amount * sine[i * harmonic % TABLE_SIZE];
}

Wavetables *wavetables_new(void)
{
    Wavetables *tables = memory_new(sizeof *tables);
    for (int i = 0; i < TABLE_SIZE; i++)
        tables->sine[i] = sinf(TURN * (float)i / TABLE_SIZE);
    for (int i = 1; i < TABLE_COUNT; i++) {
        memcpy(tables->saw[i], tables->saw[i - 1], sizeof(Cycle));
        memcpy(tables->triangle[i], tables->triangle[i - 1], sizeof(Cycle));
        for (int n = harmonic_counts[i - 1] + 1; n <= harmonic_counts[i]; n++) {
            add_harmonic(tables->saw[i], tables->sine, n, 0.6F / (float)n);
            if (n % 2)
                add_harmonic(tables->triangle[i], tables->sine, n,
                             (n % 4 == 1 ? 0.9F : -0.9F) / (float)(n * n));
        }
    }
    return tables;
}

/* The richest cycle that has nothing too high to sample; for a note beyond hearing, silence. */
static const float *cycle_for(const Wavetables *tables, Wave wave, float hertz)
{
    int i = TABLE_COUNT - 1;
    while ((float)harmonic_counts[i] * hertz > HIGHEST_HERTZ)
        i--;
    if (wave == WAVE_SINE && i)
        return tables->sine;
    return wave == WAVE_TRIANGLE ? tables->triangle[i] : tables->saw[i];
}

static inline float cycle_at(const float *cycle, uint32_t phase)
{
    const float *pair = cycle + (phase >> FRACTION_BITS);
    float fraction = (float)(int)(phase & ((1U << FRACTION_BITS) - 1)) / (1 << FRACTION_BITS);
    return pair[0] + (pair[1] - pair[0]) * fraction;
}

static float percent(int value)
{
    return (float)value / 100;
}

static float milliseconds(int frames)
{
    return (float)frames * (1000.0F / FRAME_RATE);
}

/* Falls from 1, and has all but died away after `span`. */
static float dying(float time, int span)
{
    return time > 4 * (float)span ? 0 : expf(-3 * time / (float)span);
}

static float rising(float time, int span)
{
    return time <= 0 ? 0 : time >= (float)span ? 1 : time / (float)span;
}

static float hertz_at(const Tone *tone, float time)
{
    const Instrument *instrument = tone->instrument;
    float cents = (float)((tone->note->pitch - 69) * 100 + instrument->transpose);
    if (instrument->bend)
        cents += (float)instrument->bend * dying(time, instrument->bend_time);
    if (tone->note->scoop)
        cents += SCOOP_CENTS * (1 - rising(time, SCOOP_MS));
    if (instrument->vibrato)
        cents += (float)instrument->vibrato * rising(time - VIBRATO_DELAY_MS, VIBRATO_RISE_MS) *
                 sinf(time * (TURN * VIBRATO_HERTZ / 1000));
    return 440 * exp2f(cents / 1200);
}

/* How far a one-pole filter moves towards its input in a frame. */
static float filter_rate(float hertz)
{
    return 1 - expf(-TURN * fminf(hertz, HIGHEST_HERTZ) / FRAME_RATE);
}

static void make_noise(Tone *tone, float hertz, float *samples, int count)
{
    float rate = filter_rate(hertz), rumble = tone->rumble;
    uint32_t state = tone->phase;
    for (int i = 0; i < count; i++) {
        state = state * 1664525 + 1013904223;
        float white = (float)(int)(state >> 8) / (1 << 23) - 1;
        rumble += (white - rumble) * rate;
        samples[i] = 2 * (white - rumble);
    }
    tone->phase = state;
    tone->rumble = rumble;
}

static void make_wave(Tone *tone, const Wavetables *tables, float hertz, float *samples, int count)
{
    const float *cycle = cycle_for(tables, tone->instrument->wave, hertz);
    uint32_t step = (uint32_t)(fminf(hertz, HIGHEST_HERTZ) * (FULL_PHASE / FRAME_RATE));
    uint32_t phase = tone->phase;
    if (tone->instrument->wave == WAVE_PULSE) {
        /* A saw less a delayed copy of itself is a pulse with no offset from zero. */
        uint32_t width = (uint32_t)(percent(tone->instrument->duty) * FULL_PHASE);
        for (int i = 0; i < count; i++, phase += step)
            samples[i] = 0.7F * (cycle_at(cycle, phase) - cycle_at(cycle, phase - width));
    } else {
        for (int i = 0; i < count; i++, phase += step)
            samples[i] = cycle_at(cycle, phase);
    }
    tone->phase = phase;
}

Tone tone_start(const Instrument *instrument, const Note *note)
{
    /* Noise differs from stroke to stroke, but not from one time round to the next. */
    uint32_t seed = (uint32_t)hash_number(note->start, note->pitch);
    return (Tone){instrument, note, .phase = instrument->wave == WAVE_NOISE ? seed : 0};
}

bool tone_render(Tone *tone, const Wavetables *tables, float *samples, int count)
{
    const Instrument *instrument = tone->instrument;
    tone->age += count;
    float time = milliseconds(tone->age);
    if (instrument->wave == WAVE_NOISE)
        make_noise(tone, hertz_at(tone, time), samples, count);
    else
        make_wave(tone, tables, hertz_at(tone, time), samples, count);

    float decayed = 1 - dying(fmaxf(0, time - (float)instrument->attack), instrument->decay);
    float left = 1 - rising(milliseconds(tone->age - tone->note->length), instrument->release);
    float fading = (1 - decayed * percent(100 - instrument->sustain)) * left * left;
    float loudness = fading < INAUDIBLE ? 0 : fading * rising(time, instrument->attack);
    float rate = filter_rate((float)instrument->tone * (1 - decayed * percent(instrument->pluck)));

    float filtered = tone->filtered, gain = tone->loudness,
          slope = (loudness - gain) / (float)count;
    for (int i = 0; i < count; i++) {
        filtered = filtered * (1 - rate) + samples[i] * rate;
        gain += slope;
        samples[i] = filtered * gain;
    }
    tone->filtered = filtered;
    tone->loudness = loudness;
    return loudness > 0;
}
