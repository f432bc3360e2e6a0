/* summary.h - a run in one line of JSON, and the `expect` lines that test it. */
#ifndef RECORD_SUMMARY_H
#define RECORD_SUMMARY_H

#include "game/game.h"

typedef struct {
    const Game *game;
    const Content *content;
    int rules;     /* the version that the last turn was played under */
    bool verified; /* every turn was played under this program's rules and data */
} Summary;

/* Adds the members to an object that is open. */
void summary_write_members(Buffer *out, const Summary *summary);

/* The whole line. */
void summary_write(Buffer *out, const Summary *summary);

/* Tests `KEY OP VALUE`: STATUS_FAILED when it is false, and STATUS_USAGE when it is malformed. */
bool summary_expect(const Summary *summary, const char *claim, Error *error);

#endif
