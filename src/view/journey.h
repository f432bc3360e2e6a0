/* journey.h - why a journey stopped short, and what to do about it. */
#ifndef VIEW_JOURNEY_H
#define VIEW_JOURNEY_H

#include "base/buffer.h"
#include "content/kinds/vault.h"
#include "game/travel.h"

/* Appends sentences that name what is in the way and, in square brackets as hints do, the actions
 * that would help just now. Requires: the halt has a note. */
void journey_explain(Buffer *out, const Game *game, const Content *content, const Journey *journey);

/* The same for whatever is after the party or about to hurt it; nothing if there is no help. */
void chase_advise(Buffer *out, const Game *game, const Content *content);

/* The vault whose prize a journey could find no way to, or NULL. */
const Vault *journey_shut_vault(const Game *game, const Content *content, const Journey *journey);

/* The throw that either would name just now; its token is ELEMENT_NONE if they would name none. */
Command journey_throw(const Game *game, const Content *content, const Journey *journey);

#endif
