#include "ui/widgets/showcase.h"

#include "content/kinds/zone.h"
#include "fx/backdrop.h"
#include "fx/demo.h"
#include "ui/widgets/picture.h"

enum { REST_MS = 900, FIGURE_GAP = 4 };

/* When nothing may move, it shows the moment of impact. */
static void draw_effect(App *app, const Content *content, Rect area, const Exhibit *exhibit)
{
    DemoChoices choices = {exhibit->effect, exhibit->style, .zone = exhibit->zone};
    Demo demo = demo_of(content, area, picture_mode(app), &choices);
    int step = demo_frame_ms(&demo), last = demo_frame_count(&demo) - 1;
    int frame = show_impact(content, &demo.show, 0) / step;
    Millis age = app->now - app->input_at;
    if (app->settings.anim != ANIM_OFF && !app->lean && age < APP_AMBIENT_MS) {
        int loop = last * step + REST_MS, time = (int)(age % loop);
        frame = time / step;
        app_wake_at(app, app->now + (frame < last ? step - time % step : loop - time));
    }
    demo_draw(&app->surface, &demo, min_int(frame, last));
}

/* In a row, and at twice the size if there is room. Returns the scale. */
static int line_up(Stage *stage, const Exhibit *exhibit, Rect area, CanvasMode mode, int ground)
{
    Pos size = {-FIGURE_GAP, 0};
    for (; stage->count < PARTY_SIZE && exhibit->sprites[stage->count]; stage->count++) {
        Pos own = sprite_size(stage->content, exhibit->sprites[stage->count], mode, 1);
        size = (Pos){size.x + own.x + FIGURE_GAP, max_int(size.y, own.y)};
    }
    int scale = mode != CANVAS_GLYPHS && 2 * size.y <= ground && 2 * size.x <= area.width ? 2 : 1;
    for (int i = 0, x = (area.width - scale * size.x) / 2; i < stage->count; i++) {
        int width = sprite_size(stage->content, exhibit->sprites[i], mode, scale).x;
        stage->figures[i] = (Figure){exhibit->sprites[i], .feet = {x + width / 2, ground}};
        x += width + scale * FIGURE_GAP;
    }
    return scale;
}

static void draw_figures(App *app, const Content *content, Rect area, const Exhibit *exhibit)
{
    CanvasMode mode = picture_mode(app);
    Stage stage = {.content = content};
    int ground = area.height - 1;
    int scale = line_up(&stage, exhibit, area, mode, ground);
    stage_set_clock(&stage, app);
    Canvas canvas = canvas_new(area.width, area.height, mode, scale);
    backdrop_draw(&canvas, content, zone_of(content, exhibit->zone)->backdrop, 2 * ground,
                  stage.clock_ms);
    stage_draw(&canvas, &stage, NULL, 0);
    canvas_show(&canvas, &app->surface, (Pos){area.x, area.y});
    canvas_free(&canvas);
}

void showcase_draw(App *app, const Content *content, Rect area, const Exhibit *exhibit)
{
    (exhibit->effect ? draw_effect : draw_figures)(app, content, area, exhibit);
}
