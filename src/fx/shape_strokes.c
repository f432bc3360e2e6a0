/* Shapes made of strokes: bolts, beams and tendrils; rings and polygons; rays and spirals. */
#include "fx/shapes.h"

#include "fx/noise.h"

enum { FLICKER_MS = 80, KNOT_COLUMNS = 4, WAVE_COLUMNS = 26, RING_STEPS = 72, RAY_STEPS = 24 };

/* Lightning is as fierce as its material gets; other strokes keep to its middle colour. */
static float stroke_level(const Pass *pass)
{
    return pass->jag ? 1 : 0.65f;
}

typedef struct {
    Point from, to;
    float length; /* in columns */
    float jag, wave, arc, phase;
    uint64_t seed;
} Path;

/* Jagged things take a new form a few frames apart. */
static uint64_t flicker_seed(const Beat *beat)
{
    return beat->seed + 16 * (uint64_t)(beat->time_ms / FLICKER_MS);
}

/* Knots fall on alternate sides, which is what makes a line look like lightning. */
static float knot_offset(uint64_t seed, int knot)
{
    return (knot % 2 ? 1.0f : -1.0f) * (noise_white(seed, knot, 0) * 1.2f - 0.2f);
}

static Point path_at(const Path *path, float t)
{
    float along = t * path->length, knots = along / KNOT_COLUMNS;
    float jag = lerp(knot_offset(path->seed, (int)knots), knot_offset(path->seed, (int)knots + 1),
                     fraction(knots));
    float wave = sinf(TAU * (along / WAVE_COLUMNS + path->phase));
    float pinned = clamp_unit(fminf(along, path->length - along) / KNOT_COLUMNS);
    float aside = (path->jag * jag + path->wave * wave) * pinned / path->length;
    Point at = point_lerp(path->from, path->to, t);
    at.x -= (path->to.y - path->from.y) * ROW_ASPECT * aside;
    at.y += (path->to.x - path->from.x) / ROW_ASPECT * aside - path->arc * parabola(t);
    return at;
}

/* One slice of a thick line, across its main direction. */
static void fill_across(const Sketch *sketch, const Brush *brush, const Path *path, float t)
{
    const Beat *beat = &sketch->beat;
    const Pass *pass = beat->pass;
    float thick = beat_sweep(beat, pass->thick) * beat->cue->size * (pass->taper ? 0.15f + t : 1);
    bool is_upright = fabsf(path->to.x - path->from.x) < 0.6f * path->length;
    Point at = path_at(path, t);
    Rect cells =
        brush_clip(brush, (Box){at, is_upright ? thick : 0, is_upright ? 0 : thick / ROW_ASPECT});
    float flow = (t * path->length - (float)pass->speed * beat->seconds) / 4;
    FOR_EACH_CELL(x, y, cells)
    {
        Point cell = cell_centre(x, y);
        float aside = is_upright ? cell.x - at.x : (cell.y - at.y) * ROW_ASPECT;
        float grain = noise_smooth(beat->seed, flow, aside / 2) * (float)pass->rough / 100;
        float edge = fabsf(aside) * 2 / (thick + 1);
        brush_dab(brush, cell, (1 - edge * edge) * fminf(1, 0.4f + thick / 4) - 0.8f * grain);
    }
}

static void trace(const Sketch *sketch, const Brush *brush, const Path *path, float start,
                  float end)
{
    const Beat *beat = &sketch->beat;
    bool is_thick = beat_sweep(beat, beat->pass->thick) >= 1;
    int steps = (int)ceilf(path->length * 1.5f);
    for (int i = (int)(start * (float)steps); i < (int)(end * (float)steps); i++) {
        float t = (float)i / (float)steps;
        if (is_thick)
            fill_across(sketch, brush, path, t);
        else
            brush_stroke(brush, path_at(path, t), path_at(path, (float)(i + 1) / (float)steps),
                         stroke_level(beat->pass));
    }
}

static void draw_fork(const Brush *brush, const Path *path, int fork, float start, float end)
{
    float t = lerp(0.15f, 0.85f, noise_white(path->seed, fork, 1));
    if (t < start || t > end)
        return;
    float heading = atan2f((path->to.y - path->from.y) * ROW_ASPECT, path->to.x - path->from.x);
    Point at = path_at(path, t);
    for (int i = 0; i < 3; i++) {
        float angle = heading + (fork % 2 ? 1.0f : -1.0f) * (i % 2 ? 0.3f : 1.1f);
        float length = lerp(2, 4.5f, noise_white(path->seed, fork, 2 + i));
        Point next = {at.x + cosf(angle) * length, at.y + sinf(angle) * length / ROW_ASPECT};
        brush_stroke(brush, at, next, 0.65f - 0.15f * (float)i);
        at = next;
    }
}

void shape_line(const Sketch *sketch)
{
    const Beat *beat = &sketch->beat;
    const Pass *pass = beat->pass;
    float start = beat_percent(beat, pass->tail), end = beat_percent(beat, pass->reach);
    Brush brush = sketch->brush;
    for (int strand = pass->count - 1; strand >= 0; strand--) {
        /* Behind a bolt, its other strands are a faint afterglow. */
        brush.power = beat->power * (strand && pass->jag ? 0.32f : 1);
        brush.hue = ((float)strand + 0.5f) / (float)pass->count;
        Path path = {.from = sketch->from,
                     .to = sketch->box.centre,
                     .jag = (float)pass->jag * beat->cue->size,
                     .wave = (float)pass->wave * beat->cue->size,
                     .arc = (float)pass->arc,
                     .phase = brush.hue - (float)pass->speed * beat->seconds / WAVE_COLUMNS,
                     .seed = flicker_seed(beat) + (uint64_t)strand};
        path.to.x += (brush.hue - 0.5f) * sketch->box.width;
        path.to.y += (brush.hue - 0.5f) * sketch->box.height;
        path.length = fmaxf(point_distance(path.from, path.to), 1);
        for (int fork = 0; fork < (int)((float)pass->forks * beat->cue->size); fork++)
            draw_fork(&brush, &path, fork, start, end);
        trace(sketch, &brush, &path, start, end);
    }
}

/* With `around`, the far half of a flat figure goes behind. */
static Brush brush_at_angle(const Sketch *sketch, float angle)
{
    return sketch->beat.pass->around ? sketch_brush(sketch, sinf(angle) > 0) : sketch->brush;
}

void shape_ring(const Sketch *sketch)
{
    const Beat *beat = &sketch->beat;
    const Pass *pass = beat->pass;
    int steps = pass->sides ? pass->sides : RING_STEPS;
    float turn = radians(beat_sweep(beat, pass->turn));
    float stride = radians(beat_sweep(beat, pass->span)) / (float)steps;
    for (int i = 0; i < steps; i++) {
        if (i * 2 * pass->dashes / steps % 2)
            continue;
        float angle = turn + stride * (float)i;
        Point from = sketch_rim(sketch, sketch->box, angle, 1);
        Point to = sketch_rim(sketch, sketch->box, angle + stride, 1);
        Brush brush = brush_at_angle(sketch, angle);
        if (!pass->sides)
            brush.upright = from.x < sketch->box.centre.x ? '(' : ')';
        brush_stroke(&brush, from, to, stroke_level(pass));
    }
}

void shape_rays(const Sketch *sketch)
{
    const Beat *beat = &sketch->beat;
    const Pass *pass = beat->pass;
    float stride = radians(beat_sweep(beat, pass->span)) / (float)pass->count;
    float inner = beat_percent(beat, pass->hollow), twist = radians((float)pass->twist);
    for (int ray = 0; ray < pass->count; ray++) {
        float angle = radians(beat_sweep(beat, pass->turn)) + stride * (float)ray;
        float length = 1 - noise_white(beat->seed, ray, 1) * (float)pass->rough / 100;
        Point from = sketch_rim(sketch, sketch->box, angle + twist * inner, inner * length);
        int steps = RAY_STEPS * (1 + abs(pass->twist) / 180);
        for (int i = 1; i <= steps; i++) {
            float along = (float)i / (float)steps, radius = lerp(inner, 1, along);
            Point to = sketch_rim(sketch, sketch->box, angle + twist * radius, radius * length);
            Brush brush = brush_at_angle(sketch, angle + twist * radius);
            brush.hue = ((float)ray + 0.5f) / (float)pass->count;
            brush_stroke(&brush, from, to, 1 - 0.5f * along);
            from = to;
        }
    }
}
