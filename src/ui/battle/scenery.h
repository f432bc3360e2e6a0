/* scenery.h - what every screen with figures on a stage shares. */
#ifndef UI_BATTLE_SCENERY_H
#define UI_BATTLE_SCENERY_H

#include "fx/stage.h"
#include "game/game.h"
#include "ui/app.h"

/* Where a stage goes on the screen, and how it is drawn. */
typedef struct {
    Rect area;      /* above the ground */
    int floor_rows; /* below it */
    CanvasMode mode;
    int scale;
    Id vista;   /* in place of the zone's backdrop, or 0 */
    int age_ms; /* of the vista */
} StagePlace;

/* Draws the zone's backdrop, and the stage and its shows before it. In glyphs the backdrop keeps
 * clear of the figures, so that they stand out, and of the first `top` rows. */
void scenery_draw(App *app, const Game *game, StagePlace place, int top, Stage *stage,
                  const Show *shows, int show_count);

/* Greys out a wizard who has fallen. */
void figure_lay_low(Figure *figure);

/* The run's seed, at the right of a row. Returns the column where it starts. */
int seed_draw(Surface *surface, Rect row, const Game *game);

#endif
