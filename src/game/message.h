/* message.h - events put into words, from the [message] blocks.
 *
 * An event takes the first of these ids that exists: EVENT-SUBJECT-DETAIL, EVENT-SUBJECT,
 * EVENT-DETAIL, EVENT. Its text may hold {actor}, {target}, {subject}, {object}, {amount}, {extra}
 * and {detail}, {text} for what the subject itself has to tell, and {cure} for the party's own. */
#ifndef GAME_MESSAGE_H
#define GAME_MESSAGE_H

#include "game/game.h"

/* 0 for an event that goes unsaid or unseen. */
Id message_for(const Content *content, const Event *event);

/* Appends a message's text or hint, filled in and with a capital. `game` is the state after the
 * command that caused the event. */
void message_write(Buffer *out, const Game *game, const Content *content, const Event *event,
                   const char *text);

/* What follows a name that owns something: "'s", or after an s only the apostrophe. */
const char *possessive_of(const char *name);

/* A wizard's name, or an enemy's, with its number when another has the same name. */
void unit_write_name(Buffer *out, const FightView *fight, int unit);

#endif
