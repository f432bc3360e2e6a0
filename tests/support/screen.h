/* screen.h - drives an App by hand, with no terminal. */
#ifndef SUPPORT_SCREEN_H
#define SUPPORT_SCREEN_H

#include "ui/app.h"

/* Draws a frame and returns it as text, valid until the next call. */
const char *screen_text(App *app);

/* Sends a key after drawing a frame, as the terminal would. The clock does not move. */
void screen_press(App *app, int key);
void screen_type(App *app, const char *keys);

#endif
