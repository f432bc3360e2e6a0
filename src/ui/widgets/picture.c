#include "ui/widgets/picture.h"

#include "base/memory.h"
#include "view/theme.h"

#include <string.h>

enum { FALLEN_PERCENT = 75 };

CanvasMode picture_mode(const App *app)
{
    if (!app_has_pixels(app))
        return CANVAS_GLYPHS;
    return app->lean ? CANVAS_LEAN : app->depth == DEPTH_TRUE ? CANVAS_FULL : CANVAS_COARSE;
}

const Shades *picture_shades(const App *app)
{
    static const Shades blocks = {{U'░', U'▒', U'▒', U'▓', U'█'}, {U'·', U'░', U'▒'}};
    static const Shades letters = {{'=', '*', '%', '#', '@'}, {'.', ':', '+'}};
    if (app_has_pixels(app) || app->lean)
        return NULL;
    return app_is_ascii(app) ? &letters : &blocks;
}

void stage_set_clock(Stage *stage, App *app)
{
    CanvasMode mode = picture_mode(app);
    int period = FX_REST_FRAME_MS * (mode == CANVAS_GLYPHS ? 2 : 1);
    if (!app->lean && stage_is_lively(stage, mode))
        stage->clock_ms = (int)(app_ambient(app, period) % INT32_MAX);
}

/* Compared as bytes, so at worst padding costs a needless drawing. */
typedef struct {
    Scenery scenery;
    Stage stage;
} Subject;

struct KeptPicture {
    char subject[sizeof(Subject)];
    Cell cells[];
};

void picture_draw(App *app, const Scenery *scenery, const Stage *stage, const Show *shows,
                  int show_count)
{
    Rect area = scenery->area;
    area.height += scenery->floor_rows;
    if (show_count || area.width <= 0 || area.height <= 0) {
        scenery_draw(&app->surface, scenery, stage, shows, show_count);
        return;
    }
    Subject subject = {*scenery, *stage};
    subject.scenery.area.x = subject.scenery.area.y = 0;
    if (!app->picture ||
        memcmp(app->picture->subject, (const char *)&subject, sizeof subject) != 0) {
        app->picture = memory_resize(app->picture, sizeof *app->picture +
                                                       sizeof(Cell) * area.width * area.height);
        memcpy(app->picture->subject, &subject, sizeof subject);
        Surface kept = {area.width, area.height, app->picture->cells};
        surface_clear(&kept);
        scenery_draw(&kept, &subject.scenery, stage, NULL, 0);
    }
    const Cell *cell = app->picture->cells;
    FOR_EACH_XY (x, y, area)
        surface_put(&app->surface, x, y, *cell++);
}

void figure_lay_low(Figure *figure)
{
    figure->is_posed = true;
    figure->pose = POSE_FALL;
    figure->tint = THEME_FAINT;
    figure->tint_percent = FALLEN_PERCENT;
}
