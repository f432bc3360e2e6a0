#include "fx/plotter.h"

#include "base/memory.h"
#include "fx/noise.h"

#include <string.h>

enum { FRAME_MAX_PIXELS = 1000000, OVERPAINT_MARGIN = 70, FAINTEST_LETTER = 14, LEAN_LEVELS = 3 };

/* In glyphs, a thinner line is one cell thick and follows its slope. */
#define THINNEST_FILL 2.3f

static void forget_area(Plotter *plotter)
{
    plotter->left = plotter->staging->canvas->width;
    plotter->top = plotter->staging->canvas->height;
    plotter->right = plotter->bottom = 0;
}

Plotter plotter_new(const Staging *staging)
{
    size_t count = (size_t)staging->canvas->width * (size_t)staging->canvas->height + 1;
    Plotter plotter = {staging, memory_new(count * sizeof(Plot)), .work_left = FRAME_MAX_PIXELS};
    forget_area(&plotter);
    return plotter;
}

void plotter_free(Plotter *plotter)
{
    free(plotter->plots);
    plotter->plots = NULL;
}

Tone material_tone(const Material *material, float level)
{
    int last = material->colors.count - 1;
    if (last < 0)
        return tone_grey(1);
    float place = clamp_unit(level) * (float)last;
    int below = (int)place;
    return tone_mix(tone_of(material->colors.items[below]),
                    tone_of(material->colors.items[min_int(below + 1, last)]),
                    place - (float)below);
}

char ramp_glyph(const char *glyphs, float level)
{
    return glyphs[step_of(level, (int)strlen(glyphs))];
}

Rect plot_area(Plotter *plotter, Box box)
{
    const Canvas *canvas = plotter->staging->canvas;
    float scale = plotter->staging->scale;
    int left = max_int(floor_int((box.centre.x - box.width / 2) * scale), 0);
    int top = max_int(floor_int((box.centre.y - box.height / 2) * scale), 0);
    int right = min_int(floor_int((box.centre.x + box.width / 2) * scale) + 1, canvas->width);
    int bottom = min_int(floor_int(box_bottom(box) * scale) + 1, canvas->height);
    if (right <= left || bottom <= top || !plot_afford(plotter, (right - left) * (bottom - top)))
        return (Rect){0};
    plotter->left = min_int(plotter->left, left);
    plotter->top = min_int(plotter->top, top);
    plotter->right = max_int(plotter->right, right);
    plotter->bottom = max_int(plotter->bottom, bottom);
    return (Rect){left, top, right - left, bottom - top};
}

void plot_glyph(Plotter *plotter, int x, int y, float level, float opacity, char glyph)
{
    Plot *plot = &plotter->plots[y * plotter->staging->canvas->width + x];
    if (!plot->opacity || level * opacity > plot->level * plot->opacity)
        *plot = (Plot){level, max_float(opacity, plot->opacity), plotter->hue, glyph};
    else
        plot->opacity = max_float(opacity, plot->opacity);
}

static void plot_cell(Plotter *plotter, Point at, char glyph, float level)
{
    Rect area = plot_area(plotter, (Box){at, 0, 0});
    bool is_faint = level * plotter->power < 0.17f;
    if (area.width)
        plot_glyph(plotter, area.x, area.y, level, plotter->opacity,
                   (char)(plotter->is_stamped ? 0
                          : is_faint          ? '.'
                                              : glyph));
}

/* Follows the lines between rows, so that every glyph touches the next. */
static void plot_angular(Plotter *plotter, Point from, Point to, int column, float level)
{
    float slope = (to.y - from.y) / ROW_PIXELS / (to.x - from.x);
    float left = from.y / ROW_PIXELS + ((float)column - from.x) * slope;
    int enters = floor_int(left + 0.6f), leaves = floor_int(left + slope + 0.6f);
    int row = enters == leaves ? enters - 1 : min_int(enters, leaves);
    plot_cell(plotter, (Point){(float)column + 0.5f, (float)row * ROW_PIXELS + 1},
              (char)(enters == leaves  ? '_'
                     : leaves > enters ? '\\'
                                       : '/'),
              level);
}

/* Marks a cell wherever the line crosses the middle of a column or, if steep, of a row. */
static void plot_slope(Plotter *plotter, Point from, Point to, float level)
{
    const Canvas *canvas = plotter->staging->canvas;
    Point along = point_minus(to, from);
    bool is_steep = fabsf(along.y) > (plotter->is_angular ? 2.1f : 1.1f) * fabsf(along.x);
    float start = is_steep ? from.y / ROW_PIXELS : from.x;
    float length = is_steep ? along.y / ROW_PIXELS : along.x;
    int first = max_int((int)ceilf(min_float(start, start + length) - 0.5f), 0);
    int end = min_int((int)ceilf(max_float(start, start + length) - 0.5f),
                      is_steep ? canvas->height / 2 : canvas->width);
    char slope = slope_glyph(along);
    if (slope == '|' && plotter->upright)
        slope = plotter->upright;
    for (int i = first; i < end; i++) {
        Point at = point_lerp(from, to, ((float)i + 0.5f - start) / length);
        if (plotter->is_angular && !is_steep)
            plot_angular(plotter, from, to, i, level);
        else if (is_steep)
            plot_cell(plotter, at, slope, level);
        else
            plot_cell(plotter, at, ramp_glyph("''---.._", fraction(at.y / ROW_PIXELS)), level);
    }
}

static void plot_capsule(Plotter *plotter, Point from, Point to, float thick, float level)
{
    float scale = plotter->staging->scale, radius = max_float(thick, 0.45f + 0.5f / scale) / 2;
    float reach = radius + 0.4f / scale, falloff = clamp_unit(radius * scale - 0.45f) * 0.8f;
    Point along = point_minus(to, from);
    float span = max_float(point_dot(along, along), 1e-6f);
    Rect area = plot_area(plotter, (Box){point_lerp(from, to, 0.5f), fabsf(along.x) + 2 * reach,
                                         fabsf(along.y) + 2 * reach});
    FOR_EACH_XY (x, y, area) {
        Point offset = point_minus(plot_point(plotter, x, y), from);
        Point aside =
            point_minus(offset, point_scale(along, clamp_unit(point_dot(offset, along) / span)));
        float squared = point_dot(aside, aside);
        if (squared < reach * reach)
            plot_pixel(plotter, x, y, level * (1 - falloff * squared / (reach * reach)),
                       plotter->opacity * plot_edge(plotter, radius - sqrtf(squared)));
    }
}

void plot_line(Plotter *plotter, Point from, Point to, float thick, float level)
{
    if (staging_is_glyphs(plotter->staging) && thick < THINNEST_FILL)
        plot_slope(plotter, from, to, level);
    else
        plot_capsule(plotter, from, to, thick, level);
}

void plot_disc(Plotter *plotter, Point centre, float thick, float level)
{
    if (thick * plotter->staging->scale >= 1.5f) {
        plot_capsule(plotter, centre, centre, thick, level);
        return;
    }
    Rect area = plot_area(plotter, (Box){centre, 0, 0});
    if (area.width)
        plot_pixel(plotter, area.x, area.y, level, plotter->opacity);
}

void plot_letter(const Plotter *plotter, Point at, char glyph, float level)
{
    const Staging *staging = plotter->staging;
    canvas_write(staging->canvas, floor_int(at.x * staging->scale),
                 floor_int(at.y * staging->scale / ROW_PIXELS), glyph,
                 tone_rgb(material_tone(plotter->material, level)));
}

/* What is faint only colours the glyph that is there. Glyphs are thin, so none is dark. */
static void put_letter(const Plotter *plotter, int x, int y, Plot plot, Tone tone)
{
    Letter *letter = canvas_letter_at(plotter->staging->canvas, x, y);
    if (!staging_is_glyphs(plotter->staging)) {
        if (plot.opacity * (float)plotter->material->cover > 50)
            *letter = (Letter){0};
        return;
    }
    float level = plot.level * plot.opacity;
    int weight = (int)(max_float(level, plotter->is_solid ? plot.opacity / 2 : 0) * OPAQUE);
    if (plot.opacity < 0.4f || weight < FAINTEST_LETTER) {
        letter->weight |= 1;
        return;
    }
    Rgb color = tone_rgb(tone_scale(tone, max_float(0.55f / (tone_peak(tone) + 0.01f), 1)));
    bool is_same_shape =
        y % 2 && plotter->plots[(y - 1) * plotter->staging->canvas->width + x].opacity > 0.4f;
    if (weight + (is_same_shape ? 0 : OVERPAINT_MARGIN) < letter->weight) {
        letter->color = is_same_shape ? letter->color : rgb_mix(letter->color, color, 50);
        return;
    }
    *letter = (Letter){.glyph = plot.glyph ? plot.glyph : ramp_glyph(plotter->glyphs, level),
                       .color = color,
                       .attrs = plotter->is_angular && level > 0.9f ? ATTR_BOLD : 0,
                       .weight = (uint8_t)weight};
}

static void put_plot(const Plotter *plotter, int x, int y, Plot plot)
{
    const Material *material = plotter->material;
    Canvas *canvas = plotter->staging->canvas;
    if (plotter->rough > 0) {
        Point at = point_minus(plot_point(plotter, x, y), plotter->flow);
        float bite = plotter->rough * noise_rough(plotter->seed, at.x / 3.5f, at.y / 2.6f);
        plot.level -= bite * (1.45f - plot.level);
        plot.opacity *= clamp_unit(plot.level * 7);
    }
    /* Fire cools as it fades, and smoke only thins. */
    float shine = (float)material->shine / 100, power = plotter->power;
    plot.level = clamp_unit(plot.level * lerp(max_float(power, 1), 0.35f + 0.65f * power, shine));
    plot.opacity *= clamp_unit(power * (1 + shine / 2));
    if (canvas->mode == CANVAS_LEAN) {
        plot.level = roundf(plot.level * LEAN_LEVELS) / LEAN_LEVELS;
        plot.opacity = roundf(plot.opacity);
    }
    Tone tone = material->motley ? tone_scale(material_tone(material, plot.hue),
                                              min_float(0.35f + plot.level, 1))
                                 : material_tone(material, plot.level);
    float cover =
        plotter->is_solid || canvas->mode == CANVAS_LEAN ? 1 : (float)material->cover / 100;
    canvas_paint_near(canvas, x, y, tone_scale(tone, 1 - shine), plot.opacity * cover);
    canvas_glow(canvas, x, y, tone_scale(tone, plot.opacity * shine));
    put_letter(plotter, x, y, plot, tone);
}

void plot_finish(Plotter *plotter)
{
    int width = plotter->staging->canvas->width;
    Rect area = {plotter->left, plotter->top, plotter->right - plotter->left,
                 plotter->bottom - plotter->top};
    FOR_EACH_XY (x, y, area) {
        if (plotter->plots[y * width + x].opacity > 0)
            put_plot(plotter, x, y, plotter->plots[y * width + x]);
    }
    for (int y = area.y; y < area.y + area.height; y++)
        memset(&plotter->plots[y * width + area.x], 0, (size_t)area.width * sizeof(Plot));
    forget_area(plotter);
}
