#include "music/sound_mixer.h"

#include "content/kinds/sound_effect.h"

#include <stdlib.h>

enum { SAME_MOMENT_MS = 60 };

#define SOUND_GAIN 0.34F

static int frames_in(int ms)
{
    return ms * FRAME_RATE / 1000;
}

/* With every slot taken the note is left out, since cutting another short would click. */
static void start_tone(SoundMixer *mixer, Id sound, const SoundNote *played, Id instrument_id)
{
    MixedTone *slot = mixer->tones, *end = mixer->tones + MIXER_MOST_TONES;
    while (slot < end && slot->sound)
        slot++;
    if (slot == end)
        return;
    const Instrument *instrument = instrument_of(mixer->content, instrument_id);
    int level = instrument->level * played->level * sound_effect_of(mixer->content, sound)->volume;
    *slot = (MixedTone){sound,
                        {mixer->clock + frames_in(played->start), frames_in(played->length),
                         .pitch = played->pitch},
                        .gain = SOUND_GAIN * 1e-6F * (float)level,
                        .asked_at = mixer->clock};
    slot->tone = tone_start(instrument, &slot->note);
}

void sound_mixer_start(SoundMixer *mixer, Id sound)
{
    for (const MixedTone *slot = mixer->tones; slot < mixer->tones + MIXER_MOST_TONES; slot++) {
        if (slot->sound == sound && mixer->clock - slot->asked_at < frames_in(SAME_MOMENT_MS))
            return;
    }
    if (!mixer->tables)
        mixer->tables = wavetables_new();
    const SoundEffect *effect = sound_effect_of(mixer->content, sound);
    for (int i = 0; i < effect->notes.count; i++) {
        const SoundNote *note = &effect->notes.items[i];
        Id layer = instrument_of(mixer->content, note->instrument)->layer;
        start_tone(mixer, sound, note, note->instrument);
        if (layer)
            start_tone(mixer, sound, note, layer);
    }
}

static void add_tone(const SoundMixer *mixer, MixedTone *slot, Frame *frames, int count, float gain)
{
    for (int done = max_int(slot->note.start - mixer->clock, 0); slot->sound && done < count;) {
        float samples[TONE_MAX_FRAMES];
        int stretch = min_int(count - done, TONE_MAX_FRAMES);
        if (!tone_render(&slot->tone, mixer->tables, samples, stretch))
            slot->sound = 0;
        for (int i = 0; i < stretch; i++, done++) {
            frames[done].left += samples[i] * slot->gain * gain;
            frames[done].right += samples[i] * slot->gain * gain;
        }
    }
}

bool sound_mixer_add(SoundMixer *mixer, Frame *frames, int count, float gain)
{
    bool goes_on = false;
    for (MixedTone *slot = mixer->tones; slot < mixer->tones + MIXER_MOST_TONES; slot++) {
        add_tone(mixer, slot, frames, count, gain);
        goes_on |= slot->sound != 0;
    }
    mixer->clock = goes_on ? mixer->clock + count : 0;
    return goes_on;
}

void sound_mixer_free(SoundMixer *mixer)
{
    free(mixer->tables);
}
