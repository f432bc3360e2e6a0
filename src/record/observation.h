/* observation.h - all that the player can perceive, and nothing more, as JSON for bots. Its names
 * are a stable interface: see spellweld-script(5). */
#ifndef RECORD_OBSERVATION_H
#define RECORD_OBSERVATION_H

#include "view/fact.h"

/* Adds the perceived events of one turn to a list that has no brackets yet. `game` is the state
 * after them. */
void observe_events(Buffer *list, const Game *game, const Content *content,
                    const EventList *events);

/* The whole line. `refusal` is NULL when the last line was accepted. */
void observation_write(Buffer *out, const Game *game, const Content *content, const Buffer *events,
                       const char *refusal);

/* Appends each command that would be accepted and would change the game, one a line. */
void legal_write(Buffer *out, const Game *game, const Content *content);

/* Facts that are written out as they are added. */
Facts facts_as_json(Buffer *out, const Game *game, const Content *content);

/* The parts of an observation, for its own files. */
void observe_map(Facts *facts);
void observe_battle(Facts *facts);
void observe_unit_word(Buffer *out, const char *key, const Game *game, const Content *content,
                       int unit);

/* A block's id, or null. */
void observe_id(Buffer *out, const char *key, const Content *content, Kind kind, Id id);

#endif
