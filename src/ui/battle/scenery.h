/* scenery.h - what every screen with figures on a stage shares. */
#ifndef UI_BATTLE_SCENERY_H
#define UI_BATTLE_SCENERY_H

#include "fx/surface.h"
#include "game/game.h"

/* The run's seed, at the right of a row. Returns the column where it starts. */
int seed_draw(Surface *surface, Rect row, const Game *game);

#endif
