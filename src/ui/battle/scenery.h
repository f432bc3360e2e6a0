/* scenery.h - what every screen with figures on a stage shares. */
#ifndef UI_BATTLE_SCENERY_H
#define UI_BATTLE_SCENERY_H

#include "fx/stage.h"
#include "game/game.h"
#include "ui/app.h"

/* Fills the stage's area, and lays the ground on the row below it. It keeps clear of the figures,
 * so that they stand out with no colour too, and of the first `top` rows. */
void scenery_draw(Surface *surface, const Stage *stage, const Game *game, int top);

/* Sets the stage moving at rest, if anything on it does. Call it once the figures are in place. */
void stage_set_clock(Stage *stage, App *app);

/* Greys out a wizard who has fallen. */
void figure_lay_low(Figure *figure);

/* The run's seed, at the right of a row. Returns the column where it starts. */
int seed_draw(Surface *surface, Rect row, const Game *game);

#endif
