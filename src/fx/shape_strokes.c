/* Shapes made of lines: bolts, beams, tendrils and comets; rings and polygons; rays and spirals. */
#include "fx/shapes.h"

#include "fx/noise.h"

enum { FLICKER_MS = 80, KNOT_LENGTH = 4, WAVE_LENGTH = 26 };
enum { RING_STEPS = 48, RAY_STEPS = 12, COMET_STEPS = 14, MOST_LINE_STEPS = 200 };

typedef struct {
    Point from, to;
    float length;
    float jag, wave, arc, phase;
    uint64_t seed;
} Path;

/* Lightning and thick things are as fierce as their material gets; others keep to its middle. */
static float line_level(const Pass *pass, float thick)
{
    return pass->jag ? 1 : lerp(0.68f, 1, clamp_unit(thick / 2 - 0.5f));
}

/* Knots fall on alternate sides, which is what makes a line look like lightning. */
static float knot_offset(uint64_t seed, int knot)
{
    return (knot % 2 ? 1.0f : -1.0f) * (noise_white(seed, knot, 0) * 0.9f + 0.05f) +
           noise_smooth(seed, (float)knot / 3, 9) - 0.5f;
}

static Point path_at(const Path *path, float t)
{
    float along = t * path->length, knots = along / KNOT_LENGTH;
    float jag = lerp(knot_offset(path->seed, (int)knots), knot_offset(path->seed, (int)knots + 1),
                     fraction(knots));
    float wave = sinf(TAU * (along / WAVE_LENGTH + path->phase));
    float pinned = clamp_unit(min_float(along, path->length - along) / KNOT_LENGTH);
    float aside = (path->jag * jag + path->wave * wave) * pinned / path->length;
    Point at = point_lerp(path->from, path->to, t);
    at.x -= (path->to.y - path->from.y) * aside;
    at.y += (path->to.x - path->from.x) * aside - path->arc * parabola(t);
    return at;
}

/* A fine bolt wears a faint sheath in its material's first colours. */
static void plot_bolt(Plotter *plotter, Point from, Point to, float thick, float level)
{
    if (plotter->is_angular && level > 0.8f && !staging_is_glyphs(plotter->staging)) {
        plotter->opacity = 0.4f;
        plot_line(plotter, from, to, thick + 1.9f, 0.42f);
        plotter->opacity = 1;
    }
    plot_line(plotter, from, to, thick, level);
}

static void trace(const Sketch *sketch, const Path *path, float start, float end, float strength)
{
    const Pass *pass = sketch->active.pass;
    float thick = strength < 1 ? 0 : sketch_thick(sketch);
    float stride = pass->jag ? KNOT_LENGTH / 2.0f : max_float(1.5f, thick / 4);
    stride = max_float(stride / path->length, 1.0f / MOST_LINE_STEPS);
    for (int i = (int)(start / stride); (float)i * stride < end; i++) {
        float t = max_float((float)i * stride, start),
              next = min_float((float)(i + 1) * stride, end);
        float here = thick * (pass->taper ? 0.15f + t : 1);
        if (t < next)
            plot_bolt(sketch->plotter, path_at(path, t), path_at(path, next), here,
                      line_level(pass, thick) * strength);
    }
}

static void draw_fork(Plotter *plotter, const Path *path, int fork, float start, float end)
{
    float t = lerp(0.15f, 0.85f, noise_white(path->seed, fork, 1));
    if (t < start || t > end)
        return;
    float heading = atan2f(path->from.y - path->to.y, path->to.x - path->from.x);
    Point at = path_at(path, t);
    for (int i = 0; i < 3; i++) {
        float angle = heading + (fork % 2 ? 1.0f : -1.0f) * (i % 2 ? 0.2f : 1);
        float length = lerp(2, 4.5f, noise_white(path->seed, fork, 2 + i));
        Point next = point_add(at, point_scale(heading_of(angle), length));
        plot_line(plotter, at, next, 0, 0.65f - 0.2f * (float)i);
        at = next;
    }
}

/* Frays the whole shape with noise that runs along a direction. */
static void fray(const Sketch *sketch, Point along)
{
    sketch->plotter->rough = (float)sketch->active.pass->rough / 100;
    sketch->plotter->flow =
        point_scale(along, active_scroll(&sketch->active) / max_float(point_length(along), 1));
}

void shape_line(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    const Pass *pass = active->pass;
    float start = active_percent(active, pass->tail), end = active_percent(active, pass->reach);
    float size = active->landing->size;
    fray(sketch, point_minus(sketch->box.centre, sketch->from));
    for (int strand = pass->count - 1; strand >= 0; strand--) {
        float share = ((float)strand + 0.5f) / (float)pass->count;
        if (pass->count > 1)
            sketch->plotter->hue = (float)strand / (float)(pass->count - 1);
        Path path = {.from = sketch->from,
                     .to = sketch->box.centre,
                     .jag = (float)pass->jag * size,
                     .wave = (float)pass->wave * size,
                     .arc = (float)pass->arc * ROW_PIXELS,
                     .phase = share - active_scroll(active) / WAVE_LENGTH,
                     .seed =
                         active->seed + (uint64_t)(16 * (active->time_ms / FLICKER_MS) + strand)};
        path.to.x += (share - 0.5f) * sketch->box.width;
        path.to.y += (share - 0.5f) * sketch->box.height;
        path.length = max_float(point_distance(path.from, path.to), 1);
        /* Behind a bolt, its other strands are a faint afterglow. */
        bool is_afterglow = strand && pass->jag;
        for (int fork = 0; !is_afterglow && fork < (int)((float)pass->forks * size); fork++)
            draw_fork(sketch->plotter, &path, fork, start, end);
        trace(sketch, &path, start, end, is_afterglow ? 0.2f : 1);
    }
}

/* A head, and a tail that thins away along the path that it came by. */
void shape_comet(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    float tail = min_float(active_percent(active, active->pass->tail), active->progress);
    Point at = sketch->box.centre;
    for (int i = 0; i < COMET_STEPS; i++) {
        float old = (float)(i + 1) / COMET_STEPS;
        Point before = sketch_box(sketch, active->progress - tail * old).centre;
        plot_line(sketch->plotter, at, before, sketch_thick(sketch) * (1 - 0.85f * old) * 0.9f,
                  0.85f - 0.6f * old);
        at = before;
    }
    plot_disc(sketch->plotter, sketch->box.centre, sketch_thick(sketch), 1.15f);
    fray(sketch, point_minus(at, sketch->box.centre));
}

void shape_ring(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    const Pass *pass = active->pass;
    int steps = pass->sides ? pass->sides : pass->dashes ? 2 * RING_STEPS : RING_STEPS;
    float turn = radians(active_sweep(active, pass->turn)), thick = sketch_thick(sketch);
    float stride = radians(active_sweep(active, pass->span)) / (float)steps;
    fray(sketch, (Point){0, -1});
    for (int i = 0; i < steps; i++) {
        float angle = turn + stride * (float)i, share = ((float)i + 0.5f) / (float)steps;
        if (i * 2 * pass->dashes / steps % 2 || !sketch_shows(sketch, angle + stride / 2))
            continue;
        Point from = sketch_rim(sketch, sketch->box, angle, 1);
        if (!pass->sides)
            sketch->plotter->upright = from.x < sketch->box.centre.x ? '(' : ')';
        float swell = pass->taper ? parabola(share * share) : 1;
        sketch->plotter->hue = parabola(share);
        plot_line(sketch->plotter, from, sketch_rim(sketch, sketch->box, angle + stride, 1),
                  thick * swell, line_level(pass, thick) * lerp(0.4f, 1, swell));
    }
}

void shape_rays(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    const Pass *pass = active->pass;
    float stride = radians(active_sweep(active, pass->span)) / (float)pass->count;
    float inner = active_percent(active, pass->hollow), twist = radians((float)pass->twist);
    int steps = RAY_STEPS * (1 + abs(pass->twist) / 90);
    for (int ray = 0; ray < pass->count; ray++) {
        float angle = radians(active_sweep(active, pass->turn)) + stride * (float)ray;
        float length = 1 - noise_white(active->seed, ray, 1) * (float)pass->rough / 100;
        Point from = sketch_rim(sketch, sketch->box, angle + twist * inner, inner * length);
        sketch->plotter->hue = ((float)ray + 0.5f) / (float)pass->count;
        for (int i = 1; i <= steps; i++) {
            float along = (float)i / (float)steps, radius = lerp(inner, 1, along);
            Point to = sketch_rim(sketch, sketch->box, angle + twist * radius, radius * length);
            sketch->plotter->opacity = pass->soft ? 0.8f * (1 - along * along) + 0.05f : 1;
            if (sketch_shows(sketch, angle + twist * radius))
                plot_line(sketch->plotter, from, to,
                          sketch_thick(sketch) * (pass->soft ? 0.4f + along : 1 - along),
                          1 - 0.5f * along);
            from = to;
        }
    }
}
