/* gallery.h - every effect, on any sprite and in any style, looped or frame by frame. */
#ifndef UI_SCREENS_GALLERY_H
#define UI_SCREENS_GALLERY_H

#include "ui/app.h"

void gallery_open(App *app);

/* Starts on one effect. */
void gallery_open_at(App *app, Id effect);

#endif
