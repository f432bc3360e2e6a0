#include "fx/brush.h"

#include <string.h>

#define FAINTEST 0.04f

enum { OVERPAINT_MARGIN = 70 };

Rgb material_color(const Material *material, float level)
{
    int count = material->colors.count;
    return count ? material->colors.items[step_of(level, count)] : rgb(255, 255, 255);
}

Rgb material_glow(const Material *material, float level)
{
    int index =
        step_of(level, material->colors.count) - material->colors.count + material->glows.count;
    return material->glows.count && index >= 0 ? material->glows.items[index] : COLOR_DEFAULT;
}

char ramp_glyph(const char *glyphs, float level)
{
    return glyphs[step_of(level, (int)strlen(glyphs))];
}

static Cell *cell_under(const Brush *brush, Point at)
{
    return surface_at(brush->layer, floor_int(at.x), floor_int(at.y));
}

void brush_glyph(const Brush *brush, Point at, char glyph, float level)
{
    level = clamp_unit(level * brush->power);
    Cell *cell = cell_under(brush, at);
    int opacity = (int)(level * OPAQUE);
    if (!cell || level < FAINTEST || (!brush->covers && opacity + OVERPAINT_MARGIN < cell->opacity))
        return;
    float shade = brush->material->motley ? brush->hue : level;
    Rgb glow = brush->glows ? material_glow(brush->material, shade) : COLOR_DEFAULT;
    *cell = (Cell){glyph, material_color(brush->material, shade),
                   glow == COLOR_DEFAULT ? cell->bg : glow,
                   brush->is_angular && level > 0.9f ? ATTR_BOLD : 0, (uint16_t)opacity};
}

void brush_dab(const Brush *brush, Point at, float level)
{
    char glyph = ramp_glyph(brush->glyphs, level * brush->power);
    bool is_high_dot = glyph == '.' && fraction(at.y) < 0.35f;
    brush_glyph(brush, at, is_high_dot ? '\'' : glyph, level);
}

static void stroke_cell(const Brush *brush, Point at, char glyph, float level)
{
    if (brush->is_stamped)
        brush_dab(brush, at, level);
    else
        brush_glyph(brush, at, level * brush->power < 0.17f ? '.' : glyph, level);
}

/* Follows the lines between rows, so that every glyph touches the next. */
static void stroke_angular(const Brush *brush, Point from, Point to, int column, float level)
{
    float slope = (to.y - from.y) / (to.x - from.x),
          left = from.y + ((float)column - from.x) * slope;
    int enters = floor_int(left + 0.6f), leaves = floor_int(left + slope + 0.6f);
    if (enters == leaves)
        stroke_cell(brush, cell_centre(column, enters - 1), '_', level);
    else
        stroke_cell(brush, cell_centre(column, min_int(enters, leaves)),
                    leaves > enters ? '\\' : '/', level);
}

/* A stroke marks a cell wherever it crosses the middle of a column or, if steep, of a row. */
void brush_stroke(const Brush *brush, Point from, Point to, float level)
{
    float dx = to.x - from.x, dy = to.y - from.y;
    bool is_steep = fabsf(dy) > (brush->is_angular ? 1.05f : 0.55f) * fabsf(dx);
    float start = is_steep ? from.y : from.x, length = is_steep ? dy : dx;
    int first = max_int((int)ceilf(fminf(start, start + length) - 0.5f), 0);
    int end = min_int((int)ceilf(fmaxf(start, start + length) - 0.5f),
                      is_steep ? brush->layer->height : brush->layer->width);
    char slope = slope_glyph(dx, dy);
    if (slope == '|' && brush->upright)
        slope = brush->upright;
    for (int i = first; i < end; i++) {
        Point at = point_lerp(from, to, ((float)i + 0.5f - start) / length);
        if (brush->is_angular && !is_steep)
            stroke_angular(brush, from, to, i, level);
        else
            stroke_cell(brush, at, is_steep ? slope : ramp_glyph("''---.._", fraction(at.y)),
                        level);
    }
}

void brush_wash(const Brush *brush, Point at, float level)
{
    Cell *cell = cell_under(brush, at);
    Rgb glow = material_glow(brush->material, level * brush->power);
    if (cell && glow != COLOR_DEFAULT)
        cell->bg = glow;
}

Rect brush_clip(const Brush *brush, Box box)
{
    int left = max_int(floor_int(box.centre.x - box.width / 2), 0);
    int top = max_int(floor_int(box.centre.y - box.height / 2), 0);
    int right = min_int(floor_int(box.centre.x + box.width / 2) + 1, brush->layer->width);
    int bottom = min_int(floor_int(box.centre.y + box.height / 2) + 1, brush->layer->height);
    return (Rect){left, top, right - left, bottom - top};
}
