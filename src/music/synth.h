/* synth.h - plays a track round and round. Notes and echoes ring on over the end, so there is no
 * seam. */
#ifndef MUSIC_SYNTH_H
#define MUSIC_SYNTH_H

#include "music/score.h"

/* Full scale is -1 to 1, which a loud score may pass. */
typedef struct {
    float left, right;
} Frame;

typedef struct Synth Synth;

/* Requires: PART_MUSIC is read, and track is not 0. */
Synth *synth_new(const Content *content, Id track);
void synth_free(Synth *synth);

const Score *synth_score(const Synth *synth);
void synth_render(Synth *synth, Frame *frames, int count);

#endif
