/* picture.h - how fine a picture this terminal and its link can take. */
#ifndef UI_WIDGETS_PICTURE_H
#define UI_WIDGETS_PICTURE_H

#include "fx/canvas.h"
#include "ui/app.h"

static inline CanvasMode picture_mode(const App *app)
{
    if (!app_has_pixels(app))
        return CANVAS_GLYPHS;
    return app->lean ? CANVAS_LEAN : app->depth == DEPTH_TRUE ? CANVAS_FULL : CANVAS_COARSE;
}

#endif
