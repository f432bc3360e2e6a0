/* title_art.h - the game's name over the mountain at night, from the title-* sprites. */
#ifndef UI_SCREENS_TITLE_ART_H
#define UI_SCREENS_TITLE_ART_H

#include "ui/app.h"

/* Fills the surface with sky, and draws the rest in `stage`, which is 80x24. */
void title_art_draw(App *app, Surface *surface, Rect stage);

#endif
