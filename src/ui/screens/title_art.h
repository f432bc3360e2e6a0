/* title_art.h - the game's name over the mountain at dusk, in pixels or in letters. */
#ifndef UI_SCREENS_TITLE_ART_H
#define UI_SCREENS_TITLE_ART_H

#include "ui/app.h"

/* The place for a menu of so many rows. */
Rect title_art_menu(const App *app, int rows);

/* Fills the screen, keeping that place clear, with a caption on the last row. */
void title_art_draw(App *app, Rect menu, const char *caption);

#endif
