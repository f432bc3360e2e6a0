#include "fx/shapes.h"

#include "fx/noise.h"

enum { NARROWEST_STAGE = 80 };

#define SHAPE_HANDLER(constant, name, arguments) [constant] = shape_##name,
static void (*const handlers[])(const Sketch *) = {SHAPES(SHAPE_HANDLER)};

/* Lengths across the stage itself are given for the narrowest stage, and grow with it. */
static float stretch_at(const ActivePass *active, Spot spot)
{
    return spot >= SPOT_STAGE ? max_float(active->landing->staging->width / NARROWEST_STAGE, 1) : 1;
}

Box sketch_box(const Sketch *sketch, float progress)
{
    const ActivePass *active = &sketch->active;
    const Pass *pass = active->pass;
    Box box = active_extent(active, active_spot(active, pass->at), progress);
    float stretch = stretch_at(active, pass->at);
    box.width *= pass->fit ? 1 : stretch;
    box.centre.x += sweep_at(pass->x, progress) * active->landing->facing * stretch;
    box.centre.y += sweep_at(pass->y, progress) * ROW_PIXELS;
    float travel = sweep_at(pass->travel, progress) / 100;
    box.centre = point_lerp(sketch->from, point_add(box.centre, sketch->nudge), travel);
    box.centre.y -= (float)pass->arc * ROW_PIXELS * parabola(travel);
    return box;
}

Point sketch_rim(const Sketch *sketch, Box box, float angle, float radius)
{
    Point out = point_scale(heading_of(angle), radius / 2);
    return (Point){box.centre.x + out.x * box.width * sketch->active.landing->facing,
                   box.centre.y + out.y * box.height};
}

static bool goes_around(const Pass *pass)
{
    return pass->around || pass->verb == SHAPE_ORBIT;
}

bool sketch_shows(const Sketch *sketch, float angle)
{
    return !goes_around(sketch->active.pass) || (sinf(angle) > 0) == sketch->is_behind;
}

float sketch_thick(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    return active_sweep(active, active->pass->thick) * active->landing->size;
}

static Point nudge_of(const ActivePass *active, int repeat)
{
    const Pass *pass = active->pass;
    float across = (noise_white(active->seed, 1, 0) - 0.5f) * (float)pass->scatter;
    float down = (noise_white(active->seed, 2, 0) - 0.5f) * (float)pass->scatter_y;
    across += (float)(repeat * pass->shift) * active->landing->facing;
    return (Point){across * stretch_at(active, pass->at), roundf(down) * ROW_PIXELS};
}

static bool is_casters(Spot spot)
{
    return spot >= SPOT_CASTER && spot <= SPOT_PERCH;
}

static void load_plotter(Plotter *plotter, const ActivePass *active, int repeat)
{
    const Pass *pass = active->pass;
    plotter->material = active->material;
    plotter->glyphs = active->glyphs;
    plotter->power = active->power;
    plotter->opacity = 1;
    plotter->hue = (float)repeat / (float)max_int(pass->repeat - 1, 1);
    plotter->rough = 0;
    plotter->seed = active->seed;
    plotter->is_solid = pass->glow;
    plotter->is_stamped = *pass->glyphs;
    plotter->is_angular = pass->jag > 0;
    plotter->upright = 0;
}

static void draw_repeat(ShapeLayer *layer, const Landing *landing, const Pass *pass, int target,
                        int repeat)
{
    Sketch sketch = {.plotter = layer->plotter, .is_behind = layer->is_behind};
    const ActivePass *active = &sketch.active;
    if (!layer->shapes_left ||
        !pass_activate(&sketch.active, landing, pass, target, repeat, pass->life))
        return;
    layer->shapes_left--;
    load_plotter(layer->plotter, active, repeat);
    sketch.nudge = nudge_of(active, repeat);
    sketch.from = active_spot(active, pass->from).centre;
    sketch.from.x += (float)pass->from_x * landing->facing * stretch_at(active, pass->from);
    sketch.from.y += (float)pass->from_y * ROW_PIXELS;
    if (!is_casters(pass->from))
        sketch.from = point_add(sketch.from, sketch.nudge);
    sketch.box = sketch_box(&sketch, active->progress);
    handlers[pass->verb](&sketch);
    plot_finish(layer->plotter);
}

static void draw_landing(ShapeLayer *layer, const Landing *landing)
{
    FOR_EACH (pass, landing->effect->draws) {
        if (pass->behind != layer->is_behind && !goes_around(pass))
            continue;
        bool is_for_each = pass->at < SPOT_CASTER || pass->from < SPOT_CASTER;
        for (unsigned left = landing->targets; left; left = is_for_each ? left & (left - 1) : 0) {
            for (int repeat = 0; repeat < pass->repeat; repeat++)
                draw_repeat(layer, landing, pass, __builtin_ctz(left), repeat);
        }
    }
}

void shapes_draw(ShapeLayer *layer, const Playing *playing)
{
    for (int i = 0; i < playing->count; i++)
        draw_landing(layer, &playing->landings[i]);
}
