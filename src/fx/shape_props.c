/* Shapes that are things: an effect's own pictures, crystals, and a familiar arriving. */
#include "fx/shapes.h"

#include "fx/body.h"
#include "fx/familiar.h"
#include "fx/noise.h"

#include <string.h>

enum { GLYPH_WORK = 8 };

static char mirrored(char glyph)
{
    static const char pairs[] = "/\\()<>[]{}`'";
    const char *found = strchr(pairs, glyph);
    return found ? pairs[(found - pairs) ^ 1] : glyph;
}

/* Art is shaded by its own glyphs: fill is darker than outline, and sparkles are brightest. */
static float glyph_level(char glyph)
{
    return strchr("*@", glyph) ? 1 : strchr(":;%#", glyph) ? 0.45f : 0.7f;
}

static void draw_art(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    const Pass *pass = active->pass;
    int number = pass->big && active->landing->size > 1
                     ? pass->big
                     : (int)lroundf(active_sweep(active, pass->art));
    const Picture *art = &active->landing->effect->props.items[number - 1];
    const Staging *staging = sketch->plotter->staging;
    if (!plot_afford(sketch->plotter, art->width * art->height * GLYPH_WORK))
        return;
    bool is_mirrored = active->landing->facing < 0;
    int rows = (int)lroundf((float)art->height * active_percent(active, pass->reach));
    Point centre = point_scale(sketch->box.centre, staging->scale);
    int left = floor_int(centre.x - (float)(art->width - 1) / 2);
    int top = floor_int(centre.y / ROW_PIXELS) - (pass->stand ? rows - 1 : art->height / 2);
    /* A low stage may have no room above a head. */
    if (pass->at == SPOT_HEAD || pass->at == SPOT_CROWN)
        top = max_int(top, 0);
    FOR_EACH_XY (x, y, ((Rect){0, 0, art->width, rows})) {
        int column = is_mirrored ? art->width - 1 - x : x;
        char glyph = picture_at(art, column, y);
        bool is_solid = glyph != ' ' || (pass->glow && picture_covers(art, column, y));
        if (!is_solid || noise_white(active->seed, x, y) >= active->power)
            continue;
        Tone tone =
            material_tone(active->material, glyph_level(glyph) * max_float(active->power, 1));
        for (int half = 0; half < 2; half++)
            canvas_paint(staging->canvas, left + x, 2 * (top + y) + half, tone_scale(tone, 0.2f),
                         0.8f);
        canvas_write(staging->canvas, left + x, top + y, is_mirrored ? mirrored(glyph) : glyph,
                     tone_rgb(tone));
    }
}

/* Each canvas pixel looks up its place in the picture, so that turning leaves no holes. */
static void draw_pixels(const Sketch *sketch, const Pixels *pixels)
{
    const ActivePass *active = &sketch->active;
    const Pass *pass = active->pass;
    const Staging *staging = sketch->plotter->staging;
    float zoom = max_float(active_percent(active, pass->zoom) * active->landing->size, 0.05f);
    Point extent = {(float)pixels->width, (float)pixels->height};
    Point pivot = {extent.x / 2, pass->stand ? extent.y : extent.y / 2};
    Point corner = point_minus(sketch->box.centre, pivot);
    Point centre = point_add(staging_snap(staging, corner, false), pivot);
    Point back = heading_of(-radians(active_sweep(active, pass->turn)));
    float across = active->landing->facing * (pass->flip ? -1.0f : 1.0f);
    float reach = 2 * point_length(pivot) * zoom, opacity = clamp_unit(active->power);
    Rect area = plot_area(sketch->plotter, (Box){centre, reach, reach});
    FOR_EACH_XY (x, y, area) {
        Point offset =
            point_scale(point_minus(plot_point(sketch->plotter, x, y), centre), 1 / zoom);
        Point at = point_add(point_turned((Point){offset.x * across, offset.y}, back), pivot);
        const Paint *paint = pixels_paint_at(pixels, POSE_REST, floor_int(at.x), floor_int(at.y));
        if (!paint || at.y >= extent.y * active_percent(active, pass->reach))
            continue;
        Tone tone = tone_of(paint->color);
        canvas_paint_near(staging->canvas, x, y, paint->glow ? (Tone){0} : tone, opacity);
        canvas_glow(staging->canvas, x, y, tone_scale(tone, paint->glow ? opacity : 0));
        if (opacity > 0.5f)
            *canvas_letter_at(staging->canvas, x, y) =
                (Letter){.glyph = ramp_glyph(":+*%#@", tone_peak(tone)),
                         .color = paint->color,
                         .weight = OPAQUE};
    }
}

void shape_prop(const Sketch *sketch)
{
    const Landing *landing = sketch->active.landing;
    Id pixels = sketch->active.pass->pixels;
    if (pixels && !(staging_is_glyphs(landing->staging) && landing->effect->props.count))
        draw_pixels(sketch, pixels_of(landing->staging->content, pixels));
    else
        draw_art(sketch);
}

/* A crystal from `base`, widest a share of the way to its point, with a lit face and a dark one. */
static void draw_shard(const Sketch *sketch, Point base, Point along, float thick, float widest)
{
    float length = max_float(point_length(along), 0.1f);
    Point heading = point_scale(along, 1 / length), side = {-heading.y, heading.x};
    if (side.x + side.y < 0)
        side = point_scale(side, -1);
    Rect area = plot_area(sketch->plotter, (Box){point_add(base, point_scale(along, 0.5f)),
                                                 fabsf(along.x) + thick, fabsf(along.y) + thick});
    FOR_EACH_XY (x, y, area) {
        Point at = plot_point(sketch->plotter, x, y), offset = point_minus(at, base);
        float t = point_dot(offset, heading) / length, aside = point_dot(offset, side);
        if (t < 0 || t > 1 || (sketch->active.pass->stand && at.y > base.y + 1))
            continue;
        float half = thick / 2 *
                     (t < widest ? lerp(widest < 0.5f ? 0.1f : 0.7f, 1, t / widest)
                                 : (1 - t) / (1 - widest));
        float across = aside / (half + 0.01f);
        float level = across < -0.5f ? 0.7f : across < 0.05f ? 0.95f : across < 0.6f ? 0.45f : 0.2f;
        float opacity = plot_edge(sketch->plotter, half - fabsf(aside));
        bool is_rim = half - fabsf(aside) < 1;
        if (opacity > 0)
            plot_glyph(sketch->plotter, x, y, t < widest ? level * 0.8f : level, opacity,
                       is_rim ? slope_glyph(point_minus(heading, point_scale(side, across * 0.3f)))
                              : 0);
    }
}

/* One flies point first; those that stand are a row, tallest in the middle and leaning outward. */
void shape_shards(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    const Pass *pass = active->pass;
    float length = active_sweep(active, pass->length) * active->landing->size;
    for (int i = 0; i < pass->count; i++) {
        /* From the ends inward, so that the tallest is in front. */
        int place = i % 2 ? pass->count - 1 - i / 2 : i / 2;
        float across = ((float)place + 0.5f) / (float)pass->count - 0.5f;
        float luck = noise_white(active->landing->seed, place, active->target);
        float angle = radians(active_sweep(active, pass->turn) - (float)pass->spread * across);
        Point heading = heading_of(angle + (pass->stand ? TAU / 4 : 0));
        heading.x *= active->landing->facing;
        float share = pass->count > 1 ? (1 - 2.2f * across * across) * lerp(0.7f, 1, luck) : 1;
        Point along = point_scale(heading, length * share), base = sketch->box.centre;
        base.x += across * sketch->box.width * active->landing->facing;
        base.y += across * sketch->box.height;
        draw_shard(sketch, pass->stand ? base : point_minus(base, point_scale(along, 0.5f)), along,
                   sketch_thick(sketch), pass->stand ? 0.55f : 0.22f);
        plot_finish(sketch->plotter);
    }
}

/* A ring of its own images closes in on the familiar, which is left where it will go on flying. */
void shape_familiar(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    const Landing *landing = active->landing;
    Id sprite = landing->effect->familiar;
    Point extent = point_scale(staging_extent(landing->staging, sprite), landing->staging->scale);
    if (!plot_afford(sketch->plotter,
                     (int)(extent.x * extent.y) * active->pass->count * GLYPH_WORK))
        return;
    if (active->progress >= 1 && active->pass->hold) {
        familiar_draw(landing->staging, landing->caster, sprite);
        return;
    }
    for (int i = active->pass->count - 1; i >= 0; i--) {
        float share = (float)i / (float)active->pass->count;
        float angle = radians(active_sweep(active, active->pass->turn)) + TAU * share;
        Body body = body_around(landing->staging, sprite, POSE_REST,
                                sketch_rim(sketch, sketch->box, angle, 1));
        FOR_EACH_GRAIN (grain, &body) {
            grain_tint(grain, material_tone(active->material, 0.6f), 0.4f * share);
            grain->opacity = clamp_unit(active->power) * (1 - 0.3f * share);
        }
        body_paint(&body);
        body_free(&body);
    }
}
