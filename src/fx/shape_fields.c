/* Shapes that fill an area, pixel by pixel, as a shader would. */
#include "fx/shapes.h"

#include "fx/noise.h"
#include "fx/texture.h"

static float roughness(const ActivePass *active)
{
    return (float)active->pass->rough / 100;
}

static float least_radius(Box box)
{
    return min_float(box.width, box.height) / 2;
}

/* The pixels of a shape that stands on its spot, or hangs from it. */
static Rect area_above(const Sketch *sketch, float up)
{
    Box box = sketch->box;
    box.centre.y -= up * (box.height / 2 - 0.5f);
    box.width += 4;
    box.height += 1;
    return plot_area(sketch->plotter, box);
}

/* What shines is fiercest in its heart, and what does not is lit from above. */
void shape_cloud(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    Box box = sketch->box;
    float rough = roughness(active), hollow = active_percent(active, active->pass->hollow);
    float shine = (float)active->material->shine / 100, size = least_radius(box);
    float span = min_float(2 + size * 0.3f, 6);
    Rect area = plot_area(sketch->plotter, box_scaled(box, 1 + rough / 2));
    FOR_EACH_XY (x, y, area) {
        Point at = plot_point(sketch->plotter, x, y), share = box_share(box, at);
        Point place = {(at.x - box.centre.x) / span, (at.y + active_scroll(active)) / span};
        float billow = rough ? noise_rough(active->seed, place.x, place.y) : 0.5f;
        float radius = point_length(share) * (1 + (0.5f - billow) * rough * 1.3f);
        float inside = hollow ? min_float(1 - radius, (radius - hollow) * 1.5f) : 1 - radius;
        if (inside < -0.3f)
            continue;
        float heart = sqrtf(clamp_unit(inside * 1.25f)) * (1 + rough * (billow - 0.65f));
        float lit = 0.5f - 0.3f * share.y;
        if (rough && shine < 1)
            lit += rough * 1.5f *
                   (noise_rough(active->seed, place.x + 0.15f, place.y + 0.35f) - billow);
        plot_pixel(sketch->plotter, x, y, lerp(lit, heart, shine),
                   plot_edge(sketch->plotter, inside * size));
    }
}

void shape_halo(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    const Material *material = active->material;
    const Staging *staging = sketch->plotter->staging;
    Box box = sketch->box;
    Tone tone = material->glows.count ? tone_of(material->glows.items[material->glows.count - 1])
                                      : material_tone(material, 0.45f);
    Rect area = plot_area(sketch->plotter, box);
    if (staging->canvas->mode == CANVAS_LEAN && sketch->is_behind)
        return;
    FOR_EACH_XY (x, y, area) {
        Point share = box_share(box, plot_point(sketch->plotter, x, y));
        float inside = clamp_unit(1 - point_dot(share, share));
        Pixel *pixel = canvas_at(staging->canvas, x, y);
        pixel->light =
            tone_add(pixel->light, tone_scale(tone, 2.5f * active->power * inside * inside));
        if (sketch->is_behind || inside <= 0)
            continue;
        canvas_paint(staging->canvas, x, y, tone, clamp_unit(inside * 4 * active->power));
        *canvas_letter_at(staging->canvas, x, y) = (Letter){.glyph = ' ', .weight = 1};
    }
}

void shape_flames(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    Box box = sketch->box;
    float up = active->pass->hang ? -1 : 1, rough = roughness(active);
    float scroll = active_scroll(active);
    Rect area = area_above(sketch, up);
    FOR_EACH_XY (x, y, area) {
        Point at = plot_point(sketch->plotter, x, y);
        float rise = (box.centre.y - at.y) * up + 0.5f, high = rise / max_float(box.height, 0.5f);
        if (high < 0 || high > 1)
            continue;
        at.x += (noise_smooth(active->seed + 2, at.x / 7, (rise - scroll) / 4) - 0.5f) * 5 * high *
                rough;
        float across = box_share(box, at).x, squared = across * across;
        float tongue = noise_rough(active->seed, at.x / 1.9f, (rise - scroll) / 11);
        float reach = (1 - squared * squared * squared) * (1 - 0.3f * squared) *
                      (1 - rough * 1.05f * smooth_step(0.25f, 0.7f, tongue));
        float heat = reach - high;
        sketch->plotter->hue = noise_smooth(active->seed, (at.x + scroll) / 16, 0);
        plot_pixel(sketch->plotter, x, y, 0.2f + heat * 1.1f, clamp_unit(heat * 14));
    }
}

/* The noise is bent as if it lay on a ball. */
void shape_ridges(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    Box box = sketch->box;
    Rect area = plot_area(sketch->plotter, box);
    float half = 0.2f + 0.2f / sketch->plotter->staging->scale;
    FOR_EACH_XY (x, y, area) {
        Point at = plot_point(sketch->plotter, x, y);
        float radius = point_length(box_share(box, at));
        if (radius >= 1)
            continue;
        Point bent = point_scale(point_minus(at, box.centre), 0.8f + 0.3f * radius * radius);
        Ridge ridge = texture_ridge(active->seed, bent, active_scroll(active));
        float opacity = plot_edge(sketch->plotter, half - ridge.distance);
        if (opacity > 0)
            plot_glyph(sketch->plotter, x, y, 1.15f - 0.6f * radius, opacity,
                       slope_glyph(ridge.along));
    }
}

/* Two arms that wind in to the middle, from 0 between them to 1 along them. */
static float spiral_at(Point share, float arms, float winding, float turn)
{
    float radius = point_length(share);
    return 0.5f + 0.5f * sinf(arms * (atan2f(share.y, share.x) + turn) + winding * sqrtf(radius));
}

void shape_portal(const Sketch *sketch)
{
    const Landing *landing = sketch->active.landing;
    float time = (float)landing->time_ms / (float)landing->effect->duration;
    float size = least_radius(sketch->box);
    Portal portal = portal_at(sketch->box, time);
    Rect area = plot_area(sketch->plotter, box_scaled(sketch->box, 2.2f));
    FOR_EACH_XY (x, y, area) {
        Point at = plot_point(sketch->plotter, x, y), share = box_share(sketch->box, at);
        float depth = portal_depth(&portal, at) * size;
        if (depth < -1)
            continue;
        float arm = spiral_at(share, 3, 11, 2.5f * TAU * time);
        float swirl = arm * arm * (0.15f + 0.4f * point_length(share));
        plot_pixel(sketch->plotter, x, y, lerp(0.95f, swirl, smooth_step(0.5f, 1.7f, depth)),
                   plot_edge(sketch->plotter, depth));
    }
}

/* A whirlpool, or with no rough a galaxy: foaming arms round a dark eye. */
void shape_whirl(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    const Pass *pass = active->pass;
    Box box = sketch->box;
    float turn = radians(active_sweep(active, pass->turn)), rough = roughness(active);
    Point spin = heading_of(-turn);
    Rect area = plot_area(sketch->plotter, box);
    FOR_EACH_XY (x, y, area) {
        Point at = plot_point(sketch->plotter, x, y), share = box_share(box, at);
        float radius = point_length(share);
        if (radius >= 1 || !sketch_shows(sketch, share.y < 0 ? 1.0f : -1.0f))
            continue;
        Point turned = point_turned(share, spin);
        float foam = (noise_rough(active->seed, turned.x * 5, turned.y * 5) - 0.5f) * rough;
        float arm = clamp_unit(spiral_at(share, (float)pass->count, 16, turn) + foam);
        float level = (0.25f + 0.75f * arm * arm * arm) * smooth_step(0.02f, 0.45f, radius);
        plot_pixel(sketch->plotter, x, y, level,
                   clamp_unit((0.8f + 0.2f * arm - radius) * least_radius(box)));
    }
}

/* A sheet of light with a sharp, folded hem, and rays that thin away above it. */
void shape_curtain(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    Box box = sketch->box;
    float scroll = active_scroll(active), wave = (float)active->pass->wave;
    Box reach = {
        {box.centre.x, box.centre.y - box.height / 2}, box.width, box.height + 3 * wave + 2};
    Rect area = plot_area(sketch->plotter, reach);
    for (int x = area.x; x < area.x + area.width; x++) {
        Point foot = plot_point(sketch->plotter, x, 0);
        float phase = (foot.x + scroll) / 9 + TAU * noise_white(active->seed, 0, 1);
        float hem = box.centre.y + wave * (sinf(phase) + 0.4f * sinf(2.3f * phase - scroll / 3));
        float ray = noise_rough(active->seed, (foot.x - scroll) / 2.2f, active->seconds * 2);
        float across = box_share(box, foot).x, strength = clamp_unit(3 - 3 * across * across);
        for (int y = area.y; y < area.y + area.height; y++) {
            float rise = hem - plot_point(sketch->plotter, x, y).y;
            float high = clamp_unit(rise / (box.height * (0.45f + 0.55f * ray) + 0.1f));
            plot_pixel(sketch->plotter, x, y, 1 - high,
                       strength * clamp_unit(rise + 0.5f) * (1 - high * high) *
                           (0.4f + 0.6f * ray));
        }
    }
}

/* A ball lit from the upper left. The more hollow, the more it is only a rim and a glint. */
void shape_orb(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    Box box = sketch->box;
    float hollow = active_percent(active, active->pass->hollow), size = least_radius(box);
    Rect area = plot_area(sketch->plotter, (Box){box.centre, box.width + 1, box.height + 1});
    FOR_EACH_XY (x, y, area) {
        Point share = box_share(box, plot_point(sketch->plotter, x, y));
        float radius = point_length(share), depth = (1 - radius) * size;
        float lit = point_distance(share, (Point){-0.42f, -0.48f});
        float glint = 1 - smooth_step(0.1f, 0.22f + 0.6f / (size + 1), lit);
        float rim = 1 - smooth_step(0.6f, 1.2f + size / 5, depth);
        float level = lerp(0.8f - 0.45f * lit, 0.3f + 0.4f * rim, hollow);
        sketch->plotter->hue =
            0.5f + 0.5f * sinf(2 * atan2f(share.y, share.x) + 3 * radius + 6 * active->seconds);
        plot_pixel(sketch->plotter, x, y, lerp(level, 1, glint),
                   plot_edge(sketch->plotter, depth) * lerp(1, max_float(rim, glint), hollow));
    }
}
