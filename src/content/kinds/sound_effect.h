/* sound_effect.h - a few notes that are played when something happens. */
#ifndef CONTENT_KINDS_SOUND_EFFECT_H
#define CONTENT_KINDS_SOUND_EFFECT_H

#include "base/event.h"
#include "content/content.h"

enum { SOUND_EFFECT_MAX_MS = 3000 };

typedef struct {
    EventKind kind;
    const char *word; /* "" for every event of the kind */
} SoundTrigger;

/* Times are in milliseconds. */
typedef struct {
    Id instrument;
    int pitch, start, length;
    int level; /* percent */
} SoundNote;

typedef struct {
    Block block;
    LIST(SoundTrigger) triggers;
    LIST(SoundNote) notes;
    int volume; /* percent */
} SoundEffect;

CONTENT_GETTER(sound_effect_of, SoundEffect, KIND_SOUND)

/* What a SoundTrigger's word may be, from the most telling to the least. */
enum { ABOUT_SUBJECT, ABOUT_EFFECT, ABOUT_DETAIL, ABOUT_SIDE, ABOUT_COUNT };

/* An event by name alone, since a run's data need not be the speaker's. */
typedef struct {
    EventKind kind;
    char about[ABOUT_COUNT][ID_MAX_LENGTH + 1];
} Happening;

/* The sound whose trigger fits best, the last defined of equals, or 0. Requires: PART_MUSIC. */
Id sound_effect_for(const Content *content, const Happening *happening);

#endif
