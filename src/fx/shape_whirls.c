/* Shapes that turn about an upright axis, and so have a near side and a far one. */
#include "fx/shapes.h"

enum { TRAIL_STEPS = 16 };

/* A column of running liquid, taller and brighter on the near side. */
static void draw_pillar(const Sketch *sketch, const Brush *brush, Point foot, float nearness)
{
    float height = sketch->box.height * lerp(0.8f, 1, nearness), level = lerp(0.4f, 1, nearness);
    int rows = min_int((int)height, brush->layer->height);
    for (int row = 0; row < rows; row++) {
        bool is_swelling = (row - sketch->beat.time_ms / 80) % 2;
        float y = foot.y - (float)row;
        brush_glyph(brush, (Point){foot.x - 1, y}, is_swelling ? '(' : ')', level);
        brush_dab(brush, (Point){foot.x, y}, level);
        brush_glyph(brush, (Point){foot.x + 1, y}, is_swelling ? ')' : '(', level);
    }
    brush_glyph(brush, (Point){foot.x, foot.y - (float)rows}, 'o', level);
}

void shape_orbit(const Sketch *sketch)
{
    const Beat *beat = &sketch->beat;
    const Pass *pass = beat->pass;
    Box track = {sketch->box.centre, sketch->box.width, (float)pass->depth};
    float stride = radians(beat_sweep(beat, pass->span)) / TRAIL_STEPS;
    for (int i = 0; i < pass->count; i++) {
        float share = (float)i / (float)pass->count;
        float angle = radians(beat_sweep(beat, pass->turn)) + TAU * share;
        for (int step = TRAIL_STEPS; step >= 0; step--) {
            float here = angle - stride * (float)step;
            Point at = sketch_rim(sketch, track, here, 1);
            Brush brush = sketch_brush(sketch, sinf(here) > 0);
            brush.hue = share + 0.01f;
            brush.is_stamped = false;
            if (step)
                brush_stroke(&brush, at, sketch_rim(sketch, track, here + stride, 1),
                             0.7f - 0.4f * (float)step / TRAIL_STEPS);
            else if (pass->stand)
                draw_pillar(sketch, &brush, at, 0.5f - sinf(here) / 2);
            else
                brush_dab(&brush, at, 1);
        }
    }
}

/* One row of a whirlwind: gusts that run across its near side, between two walls. */
static void draw_funnel_row(const Sketch *sketch, int y, float rise)
{
    const Beat *beat = &sketch->beat;
    float spin = (float)beat->pass->speed * beat->seconds;
    float radius = sketch->box.width / 2 * lerp(0.08f, 1, powf(rise, 1.5f)) + 0.6f;
    float sway = sinf(rise * 4.5f - spin / 5) * sketch->box.width / 11;
    Point middle = {sketch->box.centre.x + sway, (float)y + 0.5f};
    Rect cells = brush_clip(&sketch->brush, (Box){middle, 2 * radius, 0});
    FOR_EACH_CELL(x, row, cells)
    {
        Point at = cell_centre(x, row);
        float around = asinf(fmaxf(fminf((at.x - middle.x) / radius, 1), -1));
        float gust = fraction(around / 2.2f - spin / 12 + (float)y * 0.37f);
        brush_glyph(&sketch->brush, at, ramp_glyph(beat->glyphs, gust), gust > 0.6f ? 0.7f : 0.45f);
    }
    brush_glyph(&sketch->brush, (Point){middle.x - radius, middle.y}, rise > 0.8f ? '(' : '\\', 1);
    brush_glyph(&sketch->brush, (Point){middle.x + radius, middle.y}, rise > 0.8f ? ')' : '/', 1);
}

void shape_funnel(const Sketch *sketch)
{
    int foot = min_int(floor_int(sketch->box.centre.y), sketch->brush.layer->height - 1);
    int rows = min_int((int)sketch->box.height, foot + 1);
    for (int row = 0; row < rows; row++)
        draw_funnel_row(sketch, foot - row, (float)row / (float)max_int(rows - 1, 1));
}
