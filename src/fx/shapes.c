#include "fx/shapes.h"

#include "fx/noise.h"

enum { NARROWEST_STAGE = 80 };

#define SHAPE_HANDLER(constant, name) [constant] = shape_##name,
static void (*const handlers[])(const Sketch *) = {SHAPES(SHAPE_HANDLER)};

/* Lengths across the stage itself are given for the narrowest stage, and grow with it. */
static float stretch_at(const Beat *beat, Spot spot)
{
    return spot >= SPOT_STAGE ? fmaxf((float)beat->cue->stage->area.width / NARROWEST_STAGE, 1) : 1;
}

Box sketch_box(const Sketch *sketch, float progress)
{
    const Beat *beat = &sketch->beat;
    const Pass *pass = beat->pass;
    Box box = beat_extent(beat, beat_spot(beat, pass->at), progress);
    float stretch = stretch_at(beat, pass->at);
    box.width *= pass->fit ? 1 : stretch;
    box.centre.x += sweep_at(pass->x, progress) * beat->cue->facing * stretch + sketch->nudge.x;
    box.centre.y += sweep_at(pass->y, progress) + sketch->nudge.y;
    float travel = sweep_at(pass->travel, progress) / 100;
    box.centre = point_lerp(sketch->from, box.centre, travel);
    box.centre.y -= (float)pass->arc * parabola(travel);
    return box;
}

Point sketch_rim(const Sketch *sketch, Box box, float angle, float radius)
{
    return (Point){box.centre.x + cosf(angle) * radius * box.width / 2 * sketch->beat.cue->facing,
                   box.centre.y - sinf(angle) * radius * box.height / 2};
}

Brush sketch_brush(const Sketch *sketch, bool is_behind)
{
    Brush brush = sketch->brush;
    brush.layer = is_behind ? &sketch->layers->back : &sketch->layers->front;
    return brush;
}

static Point nudge_of(const Beat *beat, int repeat)
{
    const Pass *pass = beat->pass;
    float across = (noise_white(beat->seed, 1, 0) - 0.5f) * (float)pass->scatter;
    float down = (noise_white(beat->seed, 2, 0) - 0.5f) * (float)pass->scatter_y;
    across += (float)(repeat * pass->shift) * beat->cue->facing;
    return (Point){across * stretch_at(beat, pass->at), roundf(down)};
}

static bool is_casters(Spot spot)
{
    return spot >= SPOT_CASTER && spot <= SPOT_PERCH;
}

static void draw_repeat(Layers *layers, const Cue *cue, const Pass *pass, int target, int repeat)
{
    Sketch sketch = {.layers = layers};
    const Beat *beat = &sketch.beat;
    if (!layers->shapes_left || !beat_start(&sketch.beat, cue, pass, target, repeat, pass->life))
        return;
    layers->shapes_left--;
    sketch.brush = (Brush){.layer = pass->behind ? &layers->back : &layers->front,
                           .material = beat->material,
                           .glyphs = beat->glyphs,
                           .power = beat->power,
                           .hue = (float)repeat / (float)pass->repeat + 0.01f,
                           .glows = pass->glow,
                           .is_angular = pass->jag > 0,
                           .is_stamped = *pass->glyphs};
    sketch.nudge = nudge_of(beat, repeat);
    sketch.from = beat_spot(beat, pass->from).centre;
    sketch.from.x += (float)pass->from_x * cue->facing * stretch_at(beat, pass->from);
    sketch.from.y += (float)pass->from_y;
    if (!is_casters(pass->from)) {
        sketch.from.x += sketch.nudge.x;
        sketch.from.y += sketch.nudge.y;
    }
    sketch.box = sketch_box(&sketch, beat->progress);
    handlers[pass->verb](&sketch);
}

void shapes_draw(Layers *layers, const Cue *cue)
{
    FOR_EACH (pass, cue->effect->draws) {
        bool is_for_each = pass->at < SPOT_CASTER || pass->from < SPOT_CASTER;
        for (unsigned left = cue->targets; left; left = is_for_each ? left & (left - 1) : 0) {
            for (int repeat = 0; repeat < pass->repeat; repeat++)
                draw_repeat(layers, cue, pass, __builtin_ctz(left), repeat);
        }
    }
}
