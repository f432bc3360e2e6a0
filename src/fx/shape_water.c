/* Shapes that flow: a tide or a breaking wave, pillars on an orbit, and a whirlwind. */
#include "fx/shapes.h"

#include "fx/noise.h"

enum { TRAIL_STEPS = 16 };

#define CREST 0.45f

/* How far the water stands above its bed, from -1 behind it to 1 in front. */
static float tide_height(const Sketch *sketch, float across)
{
    const ActivePass *active = &sketch->active;
    float swell = 1 - powf(across, 6), beyond = (across - CREST) / (1 - CREST);
    if (active->pass->crest)
        swell = across < CREST ? powf(smooth_step(-1.1f, CREST, across), 1.5f)
                               : sqrtf(clamp_unit(1 - beyond * beyond));
    float ahead = across * sketch->box.width / 2, scroll = active_scroll(active);
    float ripple = sinf((ahead - scroll) / 2.4f) + 0.5f * sinf((ahead + scroll) / 1.3f);
    return clamp_unit(swell) * (sketch->box.height + ripple * (float)active->pass->rough / 100 *
                                                         min_float(sketch->box.height / 2, 1.5f));
}

/* How far a point lies outside the hollow that a breaking wave curls over. */
static float outside_curl(const Sketch *sketch, float across, float rise)
{
    float height = sketch->box.height;
    Point from_eye = {(across - 0.88f) / 0.46f, (rise / (height + 0.1f) - 0.3f) / 0.33f};
    return (point_length(from_eye) - 1) * 0.3f * height;
}

void shape_tide(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    Box box = sketch->box;
    float bed = box.centre.y + 0.5f, facing = active->landing->facing;
    Rect area =
        plot_area(sketch->plotter,
                  (Box){{box.centre.x, bed - box.height / 2 - 1}, box.width, box.height + 2});
    for (int x = area.x; x < area.x + area.width; x++) {
        float across = box_share(box, plot_point(sketch->plotter, x, 0)).x * facing;
        float height = tide_height(sketch, across);
        for (int y = area.y; y < area.y + area.height && height > 0.2f; y++) {
            Point at = plot_point(sketch->plotter, x, y);
            float depth = height - (bed - at.y), froth = 1;
            if (active->pass->crest) {
                depth = min_float(depth, outside_curl(sketch, across, bed - at.y) * 1.6f);
                froth += 3.5f * smooth_step(0, 0.9f, across) *
                         smooth_step(0.4f, 0.7f, (bed - at.y) / (box.height + 0.1f));
            }
            float streak = noise_smooth(active->seed, (at.x - active_scroll(active) * facing) / 5,
                                        depth / 1.3f);
            float level = 0.58f - min_float(depth * 0.05f, 0.4f) + 0.3f * (streak - 0.5f);
            bool is_foam = depth < froth * (0.4f + streak);
            if (depth > -1)
                plot_glyph(sketch->plotter, x, y, is_foam ? 1 : level,
                           plot_edge(sketch->plotter, depth), is_foam ? '~' : 0);
        }
    }
}

/* A twisting column of running liquid, taller and brighter on the near side. */
static void draw_pillar(const Sketch *sketch, Point foot, float nearness)
{
    const ActivePass *active = &sketch->active;
    float height = sketch->box.height * lerp(0.85f, 1, nearness) + 0.1f;
    float half = max_float(sketch_thick(sketch), 3) / 2 * lerp(0.8f, 1, nearness);
    Rect area =
        plot_area(sketch->plotter, (Box){{foot.x, foot.y - height / 2}, 2 * half + 3, height + 1});
    FOR_EACH_XY (x, y, area) {
        Point at = plot_point(sketch->plotter, x, y);
        float rise = foot.y - at.y, flow = rise / 1.6f - active->seconds * 26;
        float top = clamp_unit((height - rise) / half), wide = half * sqrtf(top * (2 - top));
        float aside = at.x - foot.x - 0.35f * sinf(flow / 2), across = aside / half;
        float band = sinf(flow + 2.2f * across);
        float level = 0.5f - 0.16f * across + 0.45f * smooth_step(0.3f, 0.9f, band) + (1 - top) / 2;
        if (top > 0)
            plot_pixel(sketch->plotter, x, y, level * lerp(0.5f, 1, nearness),
                       plot_edge(sketch->plotter, wide - fabsf(aside)));
    }
}

void shape_orbit(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    const Pass *pass = active->pass;
    Plotter *plotter = sketch->plotter;
    Box track = {sketch->box.centre, sketch->box.width, (float)pass->depth * ROW_PIXELS};
    float stride = radians(active_sweep(active, pass->span)) / TRAIL_STEPS;
    float thick = sketch_thick(sketch);
    plotter->is_stamped = false;
    for (int i = 0; i < pass->count; i++) {
        plotter->hue = (float)i / (float)pass->count;
        float angle = radians(active_sweep(active, pass->turn)) + TAU * plotter->hue;
        for (int step = stride ? TRAIL_STEPS : 0; step >= 0; step--) {
            float here = angle - stride * (float)step, fresh = 1 - (float)step / TRAIL_STEPS;
            Point at = sketch_rim(sketch, track, here, 1);
            if (!sketch_shows(sketch, here))
                continue;
            if (step)
                plot_line(plotter, at, sketch_rim(sketch, track, here + stride, 1),
                          pass->stand ? 0 : thick * fresh * 0.8f, 0.15f + 0.6f * fresh);
            else if (pass->stand)
                draw_pillar(sketch, at, 0.5f - sinf(here) / 2);
            else
                plot_disc(plotter, at, thick, 1);
        }
    }
}

/* Bands of wind run round a swaying cone, and sag toward the eye as a ring seen from above does. */
void shape_funnel(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    Box box = sketch->box;
    float spin = active_scroll(active), foot = box.centre.y + 0.5f;
    Rect area =
        plot_area(sketch->plotter,
                  (Box){{box.centre.x, foot - box.height / 2}, box.width * 1.5f + 2, box.height});
    FOR_EACH_XY (x, y, area) {
        Point at = plot_point(sketch->plotter, x, y);
        float rise = clamp_unit((foot - at.y) / (box.height + 0.1f));
        float radius = box.width / 2 * lerp(0.08f, 1, rise * sqrtf(rise)) + 0.6f;
        float aside = at.x - box.centre.x - sinf(rise * 4.5f - spin / 5) * box.width / 10;
        float across = aside / radius;
        if (fabsf(across) > 1.3f)
            continue;
        float sag = sqrtf(clamp_unit(1 - across * across)) * radius * 0.22f;
        float gust =
            noise_rough(active->seed, across * 0.9f - spin / 7, (at.y - sag + spin / 5) / 1.3f);
        float inside = (0.7f + 0.6f * gust - fabsf(across)) * radius;
        float opacity = plot_edge(sketch->plotter, inside) * clamp_unit(0.5f + gust);
        bool is_wall = inside < 1.3f && staging_is_glyphs(sketch->plotter->staging);
        if (opacity > 0)
            plot_glyph(sketch->plotter, x, y, is_wall ? 1 : 1.3f * gust - 0.1f - 0.22f * across,
                       opacity,
                       (char)(!is_wall     ? 0
                              : across < 0 ? '\\'
                                           : '/'));
    }
}
