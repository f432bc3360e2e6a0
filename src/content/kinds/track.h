/* track.h - a piece of music as it is written: lettered sections, each with its chords and the
 * bars of each voice, and a form that puts them in order. Lengths are in quavers. */
#ifndef CONTENT_KINDS_TRACK_H
#define CONTENT_KINDS_TRACK_H

#include "content/content.h"
#include "content/kinds/chord.h"

enum {
    SECTION_COUNT = 26,
    SECTION_MAX_BARS = 64,
    BAR_MAX_QUAVERS = 32,
    WORD_MAX_SOUNDS = 6,
    FORM_MAX_ENTRIES = 64,
    TRACK_MAX_SECONDS = 600,
    KIT_MAX_DRUMS = 8,
    DRUM_LETTERS = 26,
};

typedef enum {
    VOICE_LEAD,
    VOICE_SECOND,
    VOICE_COMP,
    VOICE_ARP,
    VOICE_BASS,
    VOICE_DRUMS,
    VOICE_COUNT
} Voice;

typedef enum {
    SOUND_REST,
    SOUND_TIE,
    SOUND_PITCH,      /* value: the pitch */
    SOUND_DEGREE,     /* value: scale steps above the chord's root */
    SOUND_APPROACH,   /* value: semitones from the next chord's bass note */
    SOUND_WALK,       /* the next note of a walking line */
    SOUND_CHORD,      /* struck again at each change that it is held through */
    SOUND_NEXT_CHORD, /* played early */
    SOUND_CHORD_TONE, /* value: which note of the voicing, from 0 at the bottom */
    SOUND_DRUMS,      /* value: a bit for each letter; `accents` likewise */
    SOUND_CHANGE,     /* on a line of chords: `chord` starts here */
} SoundType;

enum { MARK_ACCENT = 1, MARK_SOFT = 2, MARK_SHORT = 4, MARK_SCOOP = 8 };

/* One of the `shares` sounds that divide a word's quavers evenly between them. */
typedef struct {
    SoundType type;
    int value, accents, marks;
    Chord chord;
    int start, quavers; /* of the word, within its bar */
    int share, shares;
} Sound;

typedef struct {
    int beats, unit;
} Metre;

typedef struct {
    LIST(Sound) sounds;
    int quavers; /* as written */
    Metre metre; /* on a line of chords, when it changes here */
} Bar;

/* One line of a score: "A B flute 80% | bar | bar". */
typedef struct {
    Block place;
    int sections;  /* a bit for each letter */
    Id instrument; /* 0 when not given */
    int level;     /* -1 when not given */
    LIST(Bar) bars;
} Staff;

typedef LIST(Staff) StaffList;

typedef struct {
    Block place;
    int section, transpose;
} FormEntry;

typedef struct {
    Block block;
    const char *name, *about;
    int tempo; /* crotchets a minute */
    Metre metre;
    int swing;   /* percent of a crotchet that its first quaver takes */
    int volume;  /* percent */
    int echo;    /* quavers between echoes */
    bool resume; /* it carries on after an interruption, rather than starting again */
    IdList kit;
    LIST(FormEntry) form;
    StaffList chords, voices[VOICE_COUNT];
} Track;

CONTENT_GETTER(track_of, Track, KIND_TRACK)

/* A bar with all that earlier lines and bars settled for it. */
typedef struct {
    const Bar *bar;
    const Staff *staff;
    Id instrument;
    int level;
    Metre metre; /* meaningful for chords */
} PlacedBar;

/* What one voice, or the chords, has for one section. A voice with fewer bars than the chords
 * repeats them. */
typedef struct {
    int count; /* may pass SECTION_MAX_BARS only in a track with faults */
    PlacedBar bars[SECTION_MAX_BARS];
} Passage;

void track_passage(const Track *track, const StaffList *staves, int section, Passage *passage);

static inline int metre_quavers(Metre metre)
{
    return metre.beats * 8 / metre.unit;
}

/* The quavers of a chord with no length of its own: such chords share what is left of the bar.
 * 0 when the bar does not add up. */
int bar_shared_quavers(const Bar *bar, Metre metre);

/* The first instrument of the kit whose id starts with that letter (0 for a), or 0. */
Id track_drum(const Content *content, const Track *track, int letter);

/* What plays when no run does; a mod may make it 0. */
Id title_track(Content *content);

#endif
