#include "music/synth.h"

#include "base/memory.h"
#include "music/tone.h"

#include <stdlib.h>
#include <string.h>

/* With this many sounding, further notes are left out: cutting one short would click. */
enum { MAX_TONES = 64 };

#define MASTER_GAIN 0.28F
#define ECHO_FEEDBACK 0.38F
#define ECHO_BRIGHTNESS 0.3F
#define ECHO_FLOOR 1e-12F /* keeps a dying echo out of the slow, denormal numbers */

typedef struct {
    Tone tone;
    float left, right, echo;
} Channel;

/* One stretch of the mix, in rows that the compiler can add several frames at a time. */
typedef struct {
    float left[TONE_MAX_FRAMES], right[TONE_MAX_FRAMES], echo[TONE_MAX_FRAMES];
} Mix;

struct Synth {
    const Content *content;
    Score *score;
    Wavetables *tables;
    int position, next_note;
    Channel channels[MAX_TONES];
    int channel_count;
    Frame *echoes;
    int echo_length, echo_position;
    float echo_dulled;
};

Synth *synth_new(const Content *content, Id track)
{
    Synth *synth = memory_new(sizeof *synth);
    synth->content = content;
    synth->score = score_new(content, track);
    synth->tables = wavetables_new();
    synth->echo_length = synth->score->track->echo * FRAME_RATE * 30 / synth->score->track->tempo;
    synth->echoes = memory_new(synth->echo_length * sizeof(Frame));
    return synth;
}

void synth_free(Synth *synth)
{
    if (!synth)
        return;
    score_free(synth->score);
    free(synth->tables);
    free(synth->echoes);
    free(synth);
}

const Score *synth_score(const Synth *synth)
{
    return synth->score;
}

static void start_tone(Synth *synth, const Instrument *instrument, const Note *note)
{
    static const float pans[VOICE_COUNT] = {
        [VOICE_LEAD] = 0.08F, [VOICE_SECOND] = -0.4F, [VOICE_COMP] = -0.25F, [VOICE_ARP] = 0.45F};
    if (synth->channel_count == MAX_TONES)
        return;
    float gain = MASTER_GAIN * 1e-6F *
                 (float)(instrument->level * note->strength * synth->score->track->volume);
    synth->channels[synth->channel_count++] =
        (Channel){tone_start(instrument, note), gain * (1 - pans[note->voice]),
                  gain * (1 + pans[note->voice]), gain * (float)instrument->echo / 100};
}

/* Starts the notes that are due, and returns the frames until the next one or the end. */
static int start_notes(Synth *synth)
{
    const Score *score = synth->score;
    if (synth->position == score->length)
        synth->position = synth->next_note = 0;
    for (; synth->next_note < score->note_count; synth->next_note++) {
        const Note *note = &score->notes[synth->next_note];
        if (note->start > synth->position)
            return note->start - synth->position;
        const Instrument *instrument = instrument_of(synth->content, note->instrument);
        start_tone(synth, instrument, note);
        if (instrument->layer)
            start_tone(synth, instrument_of(synth->content, instrument->layer), note);
    }
    return score->length - synth->position;
}

static void mix_tones(Synth *synth, Mix *mix, int count)
{
    float samples[TONE_MAX_FRAMES] = {0};
    for (int i = synth->channel_count - 1; i >= 0; i--) {
        Channel *channel = &synth->channels[i];
        bool lasts = tone_render(&channel->tone, synth->tables, samples, count);
        const float left = channel->left, right = channel->right, echo = channel->echo;
        for (int frame = 0; frame < TONE_MAX_FRAMES; frame++) {
            mix->left[frame] += samples[frame] * left;
            mix->right[frame] += samples[frame] * right;
            mix->echo[frame] += samples[frame] * echo;
        }
        if (!lasts)
            *channel = synth->channels[--synth->channel_count];
    }
}

/* The echo answers from the left and then from the right, duller each time. */
static void add_echo(Synth *synth, const Mix *mix, Frame *frames, int count)
{
    float dulled = synth->echo_dulled;
    for (int i = 0; i < count; i++) {
        Frame *slot = &synth->echoes[synth->echo_position];
        Frame heard = *slot;
        frames[i] = (Frame){mix->left[i] + heard.left, mix->right[i] + heard.right};
        float sent = mix->echo[i] + heard.right * ECHO_FEEDBACK + ECHO_FLOOR;
        dulled = dulled * (1 - ECHO_BRIGHTNESS) + sent * ECHO_BRIGHTNESS;
        *slot = (Frame){dulled, heard.left * ECHO_FEEDBACK};
        if (++synth->echo_position == synth->echo_length)
            synth->echo_position = 0;
    }
    synth->echo_dulled = dulled;
}

void synth_render(Synth *synth, Frame *frames, int count)
{
    while (count > 0) {
        int stretch = min_int(min_int(count, TONE_MAX_FRAMES), start_notes(synth));
        Mix mix;
        memset(&mix, 0, sizeof mix);
        mix_tones(synth, &mix, stretch);
        add_echo(synth, &mix, frames, stretch);
        synth->position += stretch;
        frames += stretch;
        count -= stretch;
    }
}
