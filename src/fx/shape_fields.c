/* Shapes that fill an area, cell by cell, as a shader would. */
#include "fx/shapes.h"

#include "fx/noise.h"
#include "fx/texture.h"

/* 0 in the middle of a box, and 1 on the ellipse that fills it. */
static float radius_in(Box box, Point at)
{
    return hypotf((at.x - box.centre.x) * 2 / fmaxf(box.width, 1),
                  (at.y - box.centre.y) * 2 / fmaxf(box.height, 1));
}

static Rect cells_around(const Sketch *sketch, float margin)
{
    Box box = sketch->box;
    return brush_clip(&sketch->brush, (Box){box.centre, box.width * margin, box.height * margin});
}

/* The cells of a shape that stands on its spot, or hangs from it. */
static Rect cells_above(const Sketch *sketch, float up)
{
    Box box = sketch->box;
    box.centre.y -= up * box.height / 2;
    return brush_clip(&sketch->brush, box);
}

static float scrolled(const Beat *beat)
{
    return (float)beat->pass->speed * beat->seconds;
}

void shape_cloud(const Sketch *sketch)
{
    const Beat *beat = &sketch->beat;
    float rough = (float)beat->pass->rough / 100, hollow = beat_percent(beat, beat->pass->hollow);
    Rect cells = cells_around(sketch, 1 + rough / 2);
    FOR_EACH_CELL(x, y, cells)
    {
        Point at = cell_centre(x, y);
        float billow = noise_smooth(beat->seed, (at.x - sketch->box.centre.x) / 4,
                                    (at.y * ROW_ASPECT + scrolled(beat)) / 4);
        float radius = radius_in(sketch->box, at) * (1 + (billow - 0.5f) * rough);
        float level = 1.15f * (1 - radius * radius);
        if (hollow > 0)
            level = fminf(level, (radius - hollow) * 4 + 1 - hollow);
        brush_dab(&sketch->brush, at, level * (1 - 0.4f * rough * billow));
    }
}

void shape_halo(const Sketch *sketch)
{
    Rect cells = cells_around(sketch, 1);
    FOR_EACH_CELL(x, y, cells)
    {
        float radius = radius_in(sketch->box, cell_centre(x, y));
        if (radius >= 1)
            continue;
        if (!sketch->beat.pass->behind)
            brush_glyph(&sketch->brush, cell_centre(x, y), ' ', 0.55f);
        brush_wash(&sketch->brush, cell_centre(x, y), 1 - 0.45f * radius);
    }
}

void shape_flames(const Sketch *sketch)
{
    const Beat *beat = &sketch->beat;
    Box box = sketch->box;
    float up = beat->pass->hang ? -1 : 1, rough = (float)beat->pass->rough / 100;
    Brush brush = sketch->brush;
    Rect cells = cells_above(sketch, up);
    FOR_EACH_CELL(x, y, cells)
    {
        Point at = cell_centre(x, y);
        float across = (at.x - box.centre.x) * 2 / fmaxf(box.width, 1);
        float rise = (box.centre.y - at.y) * up;
        float tongue =
            noise_smooth(beat->seed, at.x / 2.6f, (rise * ROW_ASPECT - scrolled(beat)) / 9);
        float top =
            (1 - powf(across, 4)) * (1 - rough * clamp_unit(1.7f * tongue - 0.3f)) * box.height;
        brush.hue = noise_smooth(beat->seed, (at.x + scrolled(beat)) / 16, 0);
        if (top > 0)
            brush_dab(&brush, at, (1 - (rise + 0.3f) / top) * fminf(1.1f, 0.4f + top / 4));
    }
}

void shape_ridges(const Sketch *sketch)
{
    const Beat *beat = &sketch->beat;
    Rect cells = cells_around(sketch, 1);
    FOR_EACH_CELL(x, y, cells)
    {
        Point at = cell_centre(x, y);
        float radius = radius_in(sketch->box, at);
        char glyph = radius < 1 ? texture_ridge(beat->seed, at, scrolled(beat)) : 0;
        if (glyph)
            brush_glyph(&sketch->brush, at, glyph, 1.2f - 0.7f * radius);
    }
}

void shape_portal(const Sketch *sketch)
{
    const Cue *cue = sketch->beat.cue;
    float time = (float)cue->time_ms / (float)cue->effect->duration;
    Rect cells = cells_around(sketch, 2);
    FOR_EACH_CELL(x, y, cells)
    {
        Point at = cell_centre(x, y);
        float depth = texture_portal(sketch->box, at, time);
        if (depth < 0)
            continue;
        float angle =
            atan2f((at.y - sketch->box.centre.y) * ROW_ASPECT, at.x - sketch->box.centre.x);
        float arm = sinf(2 * angle + 9 * radius_in(sketch->box, at) - 3 * TAU * time);
        if (depth < 0.13f)
            brush_dab(&sketch->brush, at, 1);
        else
            brush_glyph(&sketch->brush, at,
                        arm > 0.3f ? slope_glyph(-sinf(angle), cosf(angle) / ROW_ASPECT) : ' ',
                        0.3f);
    }
}

/* How far the water stands above its bed at a column. */
static float tide_height(const Sketch *sketch, float x)
{
    const Beat *beat = &sketch->beat;
    float ahead = (x - sketch->box.centre.x) * beat->cue->facing;
    float across = ahead * 2 / fmaxf(sketch->box.width, 1);
    float swell = 1 - powf(across, 8);
    if (beat->pass->crest)
        swell = across < 0.7f ? powf((across + 1) / 1.7f, 2) : 1 - powf((across - 0.7f) / 0.3f, 2);
    float ripple = sinf((ahead - scrolled(beat)) / 2.4f) * (float)beat->pass->rough / 100;
    return clamp_unit(swell) * (sketch->box.height + ripple);
}

void shape_tide(const Sketch *sketch)
{
    const Beat *beat = &sketch->beat;
    float bed = sketch->box.centre.y + 0.45f;
    Brush foam = sketch->brush;
    foam.glows = false;
    Rect cells = cells_above(sketch, 1);
    for (int x = cells.x; x < cells.x + cells.width; x++) {
        float left = (float)x, surface = bed - tide_height(sketch, left + 0.5f);
        for (int y = max_int(floor_int(surface) + 1, 0); y < cells.y + cells.height; y++) {
            Point at = cell_centre(x, y);
            float ripple = noise_smooth(beat->seed, (at.x - scrolled(beat) * beat->cue->facing) / 4,
                                        (float)y * 3);
            brush_glyph(&sketch->brush, at, ripple > 0.55f ? '~' : ' ',
                        at.y - surface < 1.6f ? 0.6f : 0.3f);
        }
        brush_stroke(&foam, (Point){left, bed - tide_height(sketch, left)},
                     (Point){left + 1, bed - tide_height(sketch, left + 1)}, 1);
    }
}
