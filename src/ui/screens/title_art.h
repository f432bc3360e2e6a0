/* title_art.h - the game's name over the mountain at dusk, in pixels or in letters. */
#ifndef UI_SCREENS_TITLE_ART_H
#define UI_SCREENS_TITLE_ART_H

#include "ui/app.h"

/* Fills the screen, with a caption on its last row, and returns the place that it kept clear for a
 * menu. So that the program starts at once, the first frame leaves the pixels to the next. */
Rect title_art_draw(App *app, int menu_rows, const char *caption, bool is_first);

#endif
