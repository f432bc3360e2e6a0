/* picture.h - how fine a picture this terminal and its link can take. */
#ifndef UI_WIDGETS_PICTURE_H
#define UI_WIDGETS_PICTURE_H

#include "fx/scenery.h"
#include "ui/app.h"

CanvasMode picture_mode(const App *app);

/* Where the terminal has no pixels, a doubled picture has the detail to be shown in these shades,
 * on a lean canvas. NULL where it has pixels, or the link is slow. */
const Shades *picture_shades(const App *app);

/* Sets the stage moving at rest, if anything on it does. Call it once the figures are in place. */
void stage_set_clock(Stage *stage, App *app);

/* As scenery_draw, on the app's surface. The last picture with no shows is kept, since few keys
 * change it. */
void picture_draw(App *app, const Scenery *scenery, const Stage *stage, const Show *shows,
                  int show_count);

/* Greys out a wizard who has fallen. */
void figure_lay_low(Figure *figure);

#endif
