#include "music/wav.h"

#include "base/memory.h"
#include "music/sound_mixer.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CHUNK_FRAMES = 4096, LAST_FADE_FRAMES = FRAME_RATE / 25 };

#define LIMIT_KNEE 0.75F
#define LIMIT_ROOM 0.22F

static bool write_all(int fd, const char *bytes, size_t length)
{
    while (length) {
        ssize_t written = write(fd, bytes, length);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            bytes += written;
            length -= written;
        }
    }
    return true;
}

static char *put_number(char *bytes, uint32_t number, int size)
{
    for (int i = 0; i < size; i++)
        *bytes++ = (char)(number >> 8 * i);
    return bytes;
}

bool wav_write_header(int fd, int frame_count)
{
    /* Players take the largest size for a stream of unknown length; aplay believes any other. */
    bool is_endless = frame_count == WAV_ENDLESS;
    uint32_t size = is_endless ? UINT32_MAX : (uint32_t)frame_count * WAV_FRAME_BYTES;
    char header[WAV_HEADER_BYTES], *next = header;
    next = put_number(stpcpy(next, "RIFF"), is_endless ? size : size + WAV_HEADER_BYTES - 8, 4);
    next = put_number(stpcpy(next, "WAVEfmt "), 16, 4);
    next = put_number(next, 1, 2); /* plain samples */
    next = put_number(next, 2, 2); /* channels */
    next = put_number(next, FRAME_RATE, 4);
    next = put_number(next, FRAME_RATE * WAV_FRAME_BYTES, 4);
    next = put_number(next, WAV_FRAME_BYTES, 2);
    next = put_number(next, 16, 2); /* bits */
    put_number(stpcpy(next, "data"), size, 4);
    return write_all(fd, header, sizeof header);
}

static uint32_t quantised(float sample)
{
    float over = fabsf(sample) - LIMIT_KNEE;
    if (over > 0)
        sample = copysignf(LIMIT_KNEE + LIMIT_ROOM * over / (over + LIMIT_ROOM), sample);
    return (uint32_t)(int32_t)(sample * INT16_MAX);
}

bool wav_write_frames(int fd, const Frame *frames, int count)
{
    for (int done = 0; done < count;) {
        char bytes[CHUNK_FRAMES * WAV_FRAME_BYTES], *next = bytes;
        for (int end = min_int(count, done + CHUNK_FRAMES); done < end; done++) {
            next = put_number(next, quantised(frames[done].left), 2);
            next = put_number(next, quantised(frames[done].right), 2);
        }
        if (!write_all(fd, bytes, next - bytes))
            return false;
    }
    return true;
}

/* What still rings at the end of a file would click if it were simply cut off. */
static void fade_last_frames(Frame *frames, int count, int frames_left)
{
    for (int i = max_int(0, frames_left - LAST_FADE_FRAMES); i < count; i++) {
        float gain = (float)(frames_left - 1 - i) / LAST_FADE_FRAMES;
        frames[i] = (Frame){frames[i].left * gain, frames[i].right * gain};
    }
}

bool wav_write_track(int fd, const Content *content, Id track, bool endless)
{
    Synth *synth = synth_new(content, track);
    int frames_left = synth_score(synth)->length;
    bool ok = wav_write_header(fd, endless ? WAV_ENDLESS : frames_left);
    while (ok && frames_left) {
        Frame frames[CHUNK_FRAMES];
        int count = min_int(frames_left, CHUNK_FRAMES);
        synth_render(synth, frames, count);
        if (!endless) {
            fade_last_frames(frames, count, frames_left);
            frames_left -= count;
        }
        ok = wav_write_frames(fd, frames, count);
    }
    int cause = errno;
    synth_free(synth);
    errno = cause;
    return ok;
}

bool wav_write_sound(int fd, const Content *content, Id sound)
{
    SoundMixer mixer = {.content = content};
    sound_mixer_start(&mixer, sound);
    Frame *frames = NULL;
    int count = 0;
    do {
        frames = memory_resize(frames, (count + CHUNK_FRAMES) * sizeof *frames);
        memset(frames + count, 0, CHUNK_FRAMES * sizeof *frames);
        count += CHUNK_FRAMES;
    } while (sound_mixer_add(&mixer, frames + count - CHUNK_FRAMES, CHUNK_FRAMES, 1));
    bool ok = wav_write_header(fd, count) && wav_write_frames(fd, frames, count);
    int cause = errno;
    sound_mixer_free(&mixer);
    free(frames);
    errno = cause;
    return ok;
}
