/* changes.h - observations that hold only what changed since the last, for --agent. */
#ifndef RECORD_CHANGES_H
#define RECORD_CHANGES_H

#include "record/observation.h"

/* A member of the state, or of one of its parts, as a stretch of the text. */
typedef struct {
    const char *key;
    size_t start, end;
    int size; /* of a part: how many of the members after it are its own; otherwise -1 */
} OutlineMember;

typedef struct Outline {
    Buffer text; /* first, since facts hold one pointer for both */
    OutlineMember *items;
    int count, capacity;
    int part;                          /* the latest member of the state itself */
    Range ground;                      /* the members that observe_ground gave */
    const struct Outline *same_ground; /* an earlier outline to copy those from, or NULL */
} Outline;

/* Some members as they are now, and as they were the time before. */
typedef struct {
    Outline outlines[2];
    int latest;
} Tracked;

/* All that the party's facts come from. */
typedef struct {
    Party party;
    int life[PARTY_SIZE], mana[PARTY_SIZE];
    Way way;
    Phase phase;
} PartySource;

/* And all that the ground's do. */
typedef struct {
    uint64_t tiles_stamp; /* 0 off the map */
    Patches patches;
    CellSet seen;
} GroundSource;

/* What a reader has been told. A zeroed one has been told nothing. The party and the ground are
 * long and often as they were, so neither is looked at until its source changes. */
typedef struct {
    Tracked party, rest;
    PartySource party_source;
    GroundSource ground_source;
    Buffer uses; /* see observe_uses */
} Changes;

/* As observation_write. In full it is the same but for `seed`; otherwise it has no previews. */
void changes_write(Changes *changes, Buffer *out, const Game *game, const Content *content,
                   const Buffer *events, const char *refusal, bool in_full);
void changes_free(Changes *changes);

#endif
