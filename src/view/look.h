/* look.h - what looking at a cell tells the player. */
#ifndef VIEW_LOOK_H
#define VIEW_LOOK_H

#include "game/map_query.h"

/* Appends what looking at a cell tells: a short name, and sentences about it. Any position may be
 * asked about. */
void map_look(Buffer *name, Buffer *about, const Game *game, const Content *content, Pos cell);

#endif
