#include "ui/widgets/picture.h"

CanvasMode picture_mode(const App *app)
{
    if (!app_has_pixels(app))
        return CANVAS_GLYPHS;
    return app->lean ? CANVAS_LEAN : app->depth == DEPTH_TRUE ? CANVAS_FULL : CANVAS_COARSE;
}

void stage_set_clock(Stage *stage, App *app)
{
    CanvasMode mode = picture_mode(app);
    int period = FX_REST_FRAME_MS * (mode == CANVAS_GLYPHS ? 2 : 1);
    if (!app->lean && stage_is_lively(stage, mode))
        stage->clock_ms = (int)(app_ambient(app, period) % INT32_MAX);
}

void portrait_draw(App *app, const Content *content, Rect area, Id sprite)
{
    CanvasMode mode = picture_mode(app);
    if (sprite_size(content, sprite, mode, 1).y > area.height)
        mode = CANVAS_GLYPHS;
    Stage stage = {content, .count = 1, .figures = {{sprite, {area.width / 2, area.height}}}};
    stage_set_clock(&stage, app);
    Canvas canvas = canvas_new(area.width, area.height, mode, 1);
    canvas.is_see_through = true;
    stage_draw(&canvas, &stage, NULL, 0);
    canvas_show(&canvas, &app->surface, (Pos){area.x, area.y});
    canvas_free(&canvas);
}
