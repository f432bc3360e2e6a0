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

/* For the files of record/ alone. */

/* Facts that are written out as they are added, by observe_fact. */
Facts facts_as_json(Buffer *out, const Game *game, const Content *content);
void observe_fact(const Facts *facts, const Fact *fact);

/* The members of an observation, in the order that they come. */
void observe_verdict(Facts *facts, const char *refusal);
void observe_party(Facts *facts);
void observe_state(Facts *facts, void (*ground)(Facts *facts));
void observe_map(Facts *facts, void (*ground)(Facts *facts));
void observe_battle(Facts *facts);

/* The map's tiles and their legend: the usual `ground`. */
void observe_ground(Facts *facts);

/* The events, unless they are NULL, and what is legal; it closes the line. `uses` is NULL, or what
 * observe_uses left for the same party and phase. */
void observe_ending(Buffer *out, const Game *game, const Content *content, const Buffer *events,
                    const Buffer *uses);
void observe_uses(Buffer *uses, const Game *game, const Content *content);

#endif
