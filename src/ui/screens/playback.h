/* playback.h - a recording shown through the play screen's own views, from its outcomes alone. */
#ifndef UI_SCREENS_PLAYBACK_H
#define UI_SCREENS_PLAYBACK_H

#include "record/recording.h"
#include "ui/play/play.h"

typedef struct {
    Recording *recording;
    Session session;
    Play *play;
    AnimSpeed anim;         /* the fullest to show; the player's setting may allow less */
    bool frozen;            /* even an animation stands still */
    Millis clock, clock_at; /* the views' own time, and the app's when it was read */
} Playback;

/* Takes the recording over, even on failure, and starts at a turn that has been read. */
bool playback_start(Playback *playback, App *app, Recording *recording, int turn, Error *error);
void playback_free(Playback *playback);

static inline int playback_turn(const Playback *playback)
{
    return playback->recording->reader->number;
}

void playback_update(Playback *playback);
void playback_draw(Playback *playback, Surface *surface);

/* One turn on, animated. Requires: recording_has_next. */
bool playback_step(Playback *playback, Error *error);

/* Straight to a turn that has been read, with the messages that led up to it. */
bool playback_jump(Playback *playback, int turn, Error *error);

#endif
