/* speaker.h - sound on this machine. A process of its own makes the samples and pipes them to a
 * player, so the game never waits for sound and is never woken by it. The player is the shell
 * command in $SPELLWELD_PLAYER, or else the first well-known one that is installed. */
#ifndef MUSIC_SPEAKER_H
#define MUSIC_SPEAKER_H

#include "content/kinds/sound_effect.h"
#include "music/deck.h"

typedef enum { SPEAKER_OFF, SPEAKER_ON, SPEAKER_BROKEN } SpeakerState;

/* A zeroed Speaker is off. */
typedef struct {
    SpeakerState state;
    int socket;
    Id track;
    Softening softening;
    bool rewind; /* set it to have the next track that is asked for start from the top */
} Speaker;

/* Says what should be playing, which may be no track; call it as often as is handy. Returns NULL,
 * or a message the first time that the player is found missing or dead; it is not tried again until
 * the speaker has been stopped. */
const char *speaker_play(Speaker *speaker, Content *content, Id track, Softening softening);

/* Plays the sound for this, if there is one and the speaker is on and keeping up. */
void speaker_sound(const Speaker *speaker, const Happening *happening);
void speaker_stop(Speaker *speaker);

/* Whether there is a player to try. */
bool speaker_has_player(void);

#endif
