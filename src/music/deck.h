/* deck.h - one stream of sound that fades from track to track. */
#ifndef MUSIC_DECK_H
#define MUSIC_DECK_H

#include "music/synth.h"

enum { CROSSFADE_FRAMES = FRAME_RATE / 5 };

/* Start with {.content = content}, whose PART_MUSIC is read. */
typedef struct {
    const Content *content;
    Id wanted; /* set it at any time; 0 is silence */
    Id track;
    Synth *playing, *leaving;
    int fade_left;
} Deck;

/* A newly wanted track starts at once from its beginning, while the old one fades. If one is
 * fading still, it starts when that has gone. */
void deck_render(Deck *deck, Frame *frames, int count);
void deck_free(Deck *deck);

#endif
