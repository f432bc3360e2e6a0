/* opening.h - what the player is told of how a fight would open, before it is too late. */
#ifndef VIEW_OPENING_H
#define VIEW_OPENING_H

#include "base/buffer.h"
#include "game/game.h"
#include "view/words.h"

/* Appends sentences: a known pack's life, what an attack on it would get, and what the dark adds.
 */
void opening_describe(Buffer *out, const Game *game, const Content *content, int pack);

/* What would better an attack on it, with the action in square brackets; or nothing. */
Words opening_remedy(const Game *game, const Content *content, int pack);

/* A sentence, if going dark or using an item would let a pack reach the party; or nothing. */
Words opening_warning(const Game *game, const Content *content, Command command);

#endif
