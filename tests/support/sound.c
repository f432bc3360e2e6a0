#include "support/sound.h"

#include "base/memory.h"
#include "music/wav.h"
#include "support/check.h"
#include "support/data.h"

#include <math.h>
#include <stdio.h>

const char *test_track(const char *lines)
{
    static char text[20000];
    snprintf(text, sizeof text,
             "[track test]\n%s\n"
             "[instrument sine]\nwave: sine\nsustain: 100\ngate: 100\nrelease: 10\ntone: 20000\n"
             "[instrument pulse]\nlike: sine\nwave: pulse\nduty: 25\n"
             "[instrument saw]\nlike: sine\nwave: saw\n"
             "[instrument triangle]\nlike: sine\nwave: triangle\n"
             "[instrument click]\nlike: sine\npitch: c7\nattack: 1\ndecay: 10\nsustain: 0\n",
             lines);
    return text;
}

static Clip clip_new(int count)
{
    return (Clip){memory_new((count + 1) * sizeof(Frame)), count};
}

Clip clip_of_track(const Content *content, const char *track, double seconds)
{
    Clip clip = clip_new((int)(seconds * FRAME_RATE));
    Synth *synth = synth_new(content, id_of(content, KIND_TRACK, track));
    synth_render(synth, clip.frames, clip.count);
    synth_free(synth);
    return clip;
}

static float sample_at(const char *bytes)
{
    return (float)(int16_t)((uint8_t)bytes[0] | (uint8_t)bytes[1] << 8) / INT16_MAX;
}

Clip clip_of_wav(const char *bytes, size_t length)
{
    assert_true(length >= WAV_HEADER_BYTES);
    assert_memory_equal(bytes, "RIFF", 4);
    Clip clip = clip_new((int)((length - WAV_HEADER_BYTES) / WAV_FRAME_BYTES));
    bytes += WAV_HEADER_BYTES;
    for (int i = 0; i < clip.count; i++, bytes += WAV_FRAME_BYTES)
        clip.frames[i] = (Frame){sample_at(bytes), sample_at(bytes + 2)};
    return clip;
}

double pitch_hertz(int pitch)
{
    return 440 * exp2((pitch - 69) / 12.0);
}

static double mono(Clip clip, int frame)
{
    return (clip.frames[frame].left + clip.frames[frame].right) / 2;
}

double clip_amplitude(Clip clip, double from, double to, double hertz)
{
    int first = (int)(from * FRAME_RATE), count = (int)(to * FRAME_RATE) - first;
    assert_between(first + count, 1, clip.count);
    double real = 0, imaginary = 0;
    for (int i = 0; i < count; i++) {
        double windowed = mono(clip, first + i) * (1 - cos(2 * M_PI * i / count));
        real += windowed * cos(2 * M_PI * hertz * i / FRAME_RATE);
        imaginary += windowed * sin(2 * M_PI * hertz * i / FRAME_RATE);
    }
    return 2 * hypot(real, imaginary) / count;
}

double clip_peak(Clip clip, double from, double to)
{
    double peak = 0;
    for (int i = (int)(from * FRAME_RATE); i < to * FRAME_RATE && i < clip.count; i++)
        peak = fmax(peak, fabs(mono(clip, i)));
    return peak;
}

double clip_steepest(Clip clip)
{
    double steepest = 0;
    for (int i = 1; i < clip.count; i++)
        steepest = fmax(steepest, fabs(mono(clip, i) - mono(clip, i - 1)));
    return steepest;
}
