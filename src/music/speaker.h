/* speaker.h - sound on this machine. A process of its own makes the samples and pipes them to a
 * player, so the game never waits for sound and is never woken by it. The player is the shell
 * command in $SPELLWELD_PLAYER, or else the first well-known one that is installed. */
#ifndef MUSIC_SPEAKER_H
#define MUSIC_SPEAKER_H

#include "content/content.h"

typedef enum { SPEAKER_OFF, SPEAKER_ON, SPEAKER_BROKEN } SpeakerState;

/* A zeroed Speaker is off. */
typedef struct {
    SpeakerState state;
    int socket;
    Id track;
    bool rewind; /* set it to have the next track that is asked for start from the top */
} Speaker;

/* Says what should be playing; call it as often as is handy. Track 0 stops the speaker. Returns
 * NULL, or a message the first time that the player is found missing or dead; it is not tried
 * again until the speaker has been stopped. */
const char *speaker_play(Speaker *speaker, Content *content, Id track);
void speaker_stop(Speaker *speaker);

#endif
