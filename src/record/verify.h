/* verify.h - plays a recording's commands again and compares the results with its outcomes. Turns
 * that were made under other rules are taken from their outcomes alone. */
#ifndef RECORD_VERIFY_H
#define RECORD_VERIFY_H

#include "record/recording.h"

typedef struct {
    Recording *recording;
    Setup setup;
    bool simulating;  /* the present turn was made under our rules */
    bool parses;      /* some turn was not written as we would write it */
    int trusted;      /* how many turns were not */
    Game game;        /* while simulating; otherwise see verifier_game */
    EventList events; /* while simulating */
    Buffer ours, theirs;
} Verifier;

/* `setup` holds what flags gave, which must agree with the header. Requires: no turn has been
 * read. NULL on failure. */
Verifier *verifier_new(Recording *recording, const Setup *setup, Error *error);
void verifier_free(Verifier *verifier);

/* A difference fails with STATUS_FAILED, its line, the field and both values.
 * Requires: recording_has_next. */
bool verifier_next(Verifier *verifier, Error *error);

/* Makes `game` the game after the present turn. */
bool verifier_game(Verifier *verifier, Error *error);

#endif
