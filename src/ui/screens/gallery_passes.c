#include "content/kinds/effect.h"
#include "fx/plotter.h"
#include "ui/screens/gallery.h"
#include "ui/widgets/draw.h"

enum { NAME_WIDTH = 9, MATERIAL_WIDTH = 11 };

typedef struct {
    Surface *surface;
    const Content *content;
    const Effect *effect;
    Rect bars;
    int time_ms;
} Chart;

static int column_of(const Chart *chart, int time_ms)
{
    return min_int(time_ms * chart->bars.width / chart->effect->duration, chart->bars.width - 1);
}

static void draw_pass(const Chart *chart, int y, const Pass *pass, const char *name)
{
    int end = pass->hold ? chart->effect->duration
                         : pass->time.high + pass->life + (pass->repeat - 1) * pass->every;
    bool is_running = chart->time_ms >= pass->time.low && chart->time_ms < end;
    int x = chart->bars.x - NAME_WIDTH - MATERIAL_WIDTH;
    draw_text(chart->surface, x, y, pen_of(is_running ? THEME_BRIGHT : THEME_DIM), name);
    draw_clipped(chart->surface, x + NAME_WIDTH, y, MATERIAL_WIDTH - 1, pen_of(THEME_DIM),
                 content_id(chart->content, KIND_MATERIAL, pass->material));
    Rgb color = tone_rgb(material_tone(material_of(chart->content, pass->material), 0.7f));
    for (int i = column_of(chart, pass->time.low); i <= column_of(chart, end - 1); i++)
        draw_text(chart->surface, chart->bars.x + i, y, pen_of(color), "─");
    draw_text(chart->surface, chart->bars.x + column_of(chart, chart->time_ms), y,
              pen_of(is_running ? THEME_BRIGHT : THEME_FAINT), is_running ? "┼" : "│");
}

void gallery_draw_passes(Surface *surface, Rect area, const Demo *demo, int frame)
{
    const Content *content = demo->stage.content;
    const Effect *effect = effect_of(content, demo->show.effect);
    int labels = NAME_WIDTH + MATERIAL_WIDTH, speed = demo->show.speed ? demo->show.speed : 100;
    Chart chart = {surface,
                   content,
                   effect,
                   {area.x + labels, area.y, area.width - labels, 0},
                   frame * demo_frame_ms(demo) * speed / 100};
    int y = area.y, bottom = area.y + area.height;
    for (int i = 0; i < effect->draws.count && y < bottom; i++)
        draw_pass(&chart, y++, &effect->draws.items[i], shape_name(effect->draws.items[i].verb));
    for (int i = 0; i < effect->alters.count && y < bottom; i++)
        draw_pass(&chart, y++, &effect->alters.items[i],
                  alteration_name(effect->alters.items[i].verb));
}
