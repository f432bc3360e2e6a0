/* seed_tag.h - the run's seed, at the right of a row. */
#ifndef UI_WIDGETS_SEED_TAG_H
#define UI_WIDGETS_SEED_TAG_H

#include "fx/surface.h"
#include "game/game.h"

/* Returns the column where it starts. */
int seed_tag_draw(Surface *surface, Rect row, const Game *game);

#endif
