/* deck.h - one stream of sound that fades from track to track, with sound effects over it. */
#ifndef MUSIC_DECK_H
#define MUSIC_DECK_H

#include "music/sound_mixer.h"

enum { CROSSFADE_FRAMES = FRAME_RATE / 5 };

typedef struct {
    Id track;    /* 0 for none */
    bool rewind; /* it starts from the top, even if it is playing or was interrupted */
} TrackChoice;

/* How far below full each is, in percent. */
typedef struct {
    int music, sounds;
} Softening;

/* Start with {.content = content}, whose PART_MUSIC is read. */
typedef struct {
    const Content *content;
    TrackChoice choice;  /* set it at any time, and before the first frame */
    Softening softening; /* likewise */
    SoundMixer sounds;   /* start them with deck_sound */
    Synth *playing, *leaving;
    Synth *paused; /* the last track with `resume` that another interrupted */
    int fade_left;
} Deck;

/* A newly chosen track starts at once while the old one fades. If one is fading still, it starts
 * when that has gone. */
void deck_render(Deck *deck, Frame *frames, int count);
void deck_sound(Deck *deck, Id sound);
void deck_free(Deck *deck);

#endif
