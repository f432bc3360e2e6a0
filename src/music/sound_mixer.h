/* sound_mixer.h - plays sound effects, over whatever else is sounding. */
#ifndef MUSIC_SOUND_MIXER_H
#define MUSIC_SOUND_MIXER_H

#include "music/synth.h"
#include "music/tone.h"

enum { MIXER_MOST_TONES = 64 };

typedef struct {
    Id sound;  /* 0 while the slot is free */
    Note note; /* its start is on the mixer's clock */
    Tone tone;
    float gain;
    int asked_at; /* when its sound was started */
} MixedTone;

/* Start with {.content = content}, whose PART_MUSIC is read, and do not move it. */
typedef struct {
    const Content *content;
    Wavetables *tables;
    MixedTone tones[MIXER_MOST_TONES];
    int clock; /* frames since it was last silent */
} SoundMixer;

/* A sound that has only just been started is not doubled, as when one blow hits five. */
void sound_mixer_start(SoundMixer *mixer, Id sound);

/* Adds to the frames. False once there is nothing left to play. */
bool sound_mixer_add(SoundMixer *mixer, Frame *frames, int count, float gain);
void sound_mixer_free(SoundMixer *mixer);

#endif
