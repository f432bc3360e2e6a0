/* picture.h - how fine a picture this terminal and its link can take. */
#ifndef UI_WIDGETS_PICTURE_H
#define UI_WIDGETS_PICTURE_H

#include "fx/stage.h"
#include "ui/app.h"

CanvasMode picture_mode(const App *app);

/* Sets the stage moving at rest, if anything on it does. Call it once the figures are in place. */
void stage_set_clock(Stage *stage, App *app);

/* One sprite, standing at the foot of an area; in glyphs if its pixels are too tall for that. */
void portrait_draw(App *app, const Content *content, Rect area, Id sprite);

#endif
