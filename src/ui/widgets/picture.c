#include "ui/widgets/picture.h"

#include "view/theme.h"

enum { FALLEN_PERCENT = 75 };

CanvasMode picture_mode(const App *app)
{
    if (!app_has_pixels(app))
        return CANVAS_GLYPHS;
    return app->lean ? CANVAS_LEAN : app->depth == DEPTH_TRUE ? CANVAS_FULL : CANVAS_COARSE;
}

const int *picture_shades(const App *app)
{
    static const int blocks[SHADE_COUNT] = {U'░', U'▒', U'▒', U'▓', U'█'};
    static const int letters[SHADE_COUNT] = {'=', '*', '%', '#', '@'};
    if (app_has_pixels(app) || app->lean)
        return NULL;
    return app_is_ascii(app) ? letters : blocks;
}

void stage_set_clock(Stage *stage, App *app)
{
    CanvasMode mode = picture_mode(app);
    int period = FX_REST_FRAME_MS * (mode == CANVAS_GLYPHS ? 2 : 1);
    if (!app->lean && stage_is_lively(stage, mode))
        stage->clock_ms = (int)(app_ambient(app, period) % INT32_MAX);
}

void figure_lay_low(Figure *figure)
{
    figure->is_posed = true;
    figure->pose = POSE_FALL;
    figure->tint = THEME_FAINT;
    figure->tint_percent = FALLEN_PERCENT;
}
