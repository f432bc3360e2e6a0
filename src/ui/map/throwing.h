/* throwing.h - aiming a token: which one, where, and what would come of it. */
#ifndef UI_MAP_THROWING_H
#define UI_MAP_THROWING_H

#include "ui/map/frame.h"
#include "view/look.h"

/* The best throw, or one at the party's feet if none is any use. Requires: the rack is not empty.
 */
Command throw_first(const Game *game, const Content *content);

/* The next or last target, useful ones first, whatever its element. */
Command throw_next(const Game *game, const Content *content, Command aimed, int by);

/* The same cell, with the rack's next element. */
Command throw_with_next_token(const Game *game, Command aimed);

/* Shades what it would change, and tells the same in the area. */
void throw_draw(const MapFrame *frame, Rect area, Command aimed);

#endif
