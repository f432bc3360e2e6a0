/* script.h - runs one line of a script against a session: counts, `explore`, `travel` and `auto`
 * become single steps here. */
#ifndef STORE_SCRIPT_H
#define STORE_SCRIPT_H

#include "game/travel.h"
#include "record/summary.h"
#include "store/session.h"

enum { SCRIPT_MAX_COUNT = 1000000, AUTO_MAX_COMMANDS = 100000 };

typedef struct {
    Session *session;
    void (*turn)(void *context, const Session *session); /* after each step; may be NULL */
    void *context;
    /* For a player who is told of each step, or NULL. Journeys then go on past what they will deal
     * with themselves, and leave here why they stopped. */
    Journey *journey;
    bool can_ask; /* that player, so an attack stops before it loses an opening */
} Script;

/* Takes a line from line_take, whose text it may change. The error has no place in it, and its
 * status says what went wrong: STATUS_USAGE, a malformed line; STATUS_FAILED, a refusal or a false
 * `expect`; STATUS_SYSTEM, a step that could not be saved. Only the last can follow a change. */
bool script_run_line(const Script *script, Line *line, Error *error);

/* Of a run played in this session. */
Summary script_summary(const Session *session);

#endif
