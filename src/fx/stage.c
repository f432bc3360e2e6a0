#include "fx/stage.h"

#include "fx/alter.h"
#include "fx/familiar.h"
#include "fx/lettering.h"
#include "fx/shapes.h"

enum { FLINCH_MS = 200, LAYER_MAX_SHAPES = 160 };
enum { BREATH_MS = 1600, BLINK_EVERY_MS = 4300, BLINK_MS = 200 };

#define SUNLIT_LUMA 0.35f

/* Targets are drawn over casters, and casters over those who only look on. */
typedef enum { ROLE_ONLOOKER, ROLE_CASTER, ROLE_TARGET, ROLE_COUNT } Role;

/* Everything that is under way in one frame. */
typedef struct {
    Staging staging;
    int count;
    Playing playing[SHOW_MAX_EFFECTS * STAGE_MAX_SHOWS];
    float dim; /* how much of the light has gone */
} StageFrame;

static Role role_of(const StageFrame *frame, int figure)
{
    Role role = ROLE_ONLOOKER;
    for (const Playing *playing = frame->playing; playing < frame->playing + frame->count;
         playing++) {
        for (int i = 0; i < playing->count; i++) {
            if (playing->landings[i].targets >> figure & 1)
                return ROLE_TARGET;
        }
        role = playing->landings->caster == figure ? ROLE_CASTER : role;
    }
    return role;
}

static bool is_flashing(const Figure *figure)
{
    return figure->flash_ms > 0 && figure->flash_ms < FLINCH_MS;
}

/* Each figure breathes and blinks in its own time. */
static Pose idle_pose(const Staging *staging, int index)
{
    unsigned clock = (unsigned)staging->stage->clock_ms + (unsigned)index * 500;
    if (staging->canvas->mode == CANVAS_LEAN || !staging->stage->clock_ms)
        return POSE_REST;
    if (clock % BREATH_MS >= BREATH_MS / 2)
        return POSE_BREATHE;
    return (clock + (unsigned)index * 900) % BLINK_EVERY_MS < BLINK_MS ? POSE_BLINK : POSE_REST;
}

static Pose pose_of(const StageFrame *frame, int index)
{
    const Figure *figure = &frame->staging.stage->figures[index];
    if (figure->is_posed && figure->pose == POSE_FALL)
        return POSE_FALL;
    Pose pose = is_flashing(figure) ? POSE_FLINCH
                : figure->is_posed  ? figure->pose
                                    : idle_pose(&frame->staging, index);
    for (int i = 0; i < frame->count; i++)
        pose = alter_pose_of(index, &frame->playing[i], pose);
    return pose;
}

static void draw_figure(const StageFrame *frame, int index, Role role)
{
    const Staging *staging = &frame->staging;
    const Figure *figure = &staging->stage->figures[index];
    Body body = body_of_figure(staging, index, pose_of(frame, index));
    bool is_dimmed = role == ROLE_ONLOOKER && staging->canvas->mode > CANVAS_LEAN;
    /* In 256 colours a little darkness only changes hues. */
    float least = staging->canvas->mode == CANVAS_FULL ? 0 : LEAST_DIM_PERCENT / 100.0f;
    float light = is_dimmed ? 1 - 0.85f * clamp_unit(frame->dim - least) : 1;
    FOR_EACH_GRAIN (grain, &body) {
        grain_tint(grain, tone_of(figure->tint), (float)figure->tint_percent / 100);
        grain->color = tone_scale(grain->color, light);
        grain->glow = tone_scale(grain->glow, light);
    }
    for (int i = 0; i < FIGURE_MAX_MARKS; i++) {
        if (figure->marks[i]) {
            Playing mark = mark_playing(staging, index, figure->marks[i]);
            alter_figure(&body, index, &mark);
        }
    }
    for (int i = 0; i < frame->count; i++)
        alter_figure(&body, index, &frame->playing[i]);
    if (is_flashing(figure))
        body_flinch(&body, (Tone){1, 0.37f, 0.37f}, figure->flash_ms, figure->faces_left ? 1 : -1);
    body_paint_shadow(&body);
    body_paint(&body);
    body_free(&body);
}

static void draw_figures(const StageFrame *frame)
{
    const Stage *stage = frame->staging.stage;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        for (int i = 0; i < stage->count; i++) {
            if (!stage->figures[i].hidden && role_of(frame, i) == role)
                draw_figure(frame, i, role);
        }
    }
    for (int i = 0; i < stage->count; i++) {
        const Figure *figure = &stage->figures[i];
        if (figure->familiar && !figure->hidden)
            familiar_draw(&frame->staging, i, figure->familiar);
    }
}

static void draw_layer(const StageFrame *frame, Plotter *plotter, bool is_behind)
{
    const Stage *stage = frame->staging.stage;
    ShapeLayer layer = {plotter, is_behind, LAYER_MAX_SHAPES};
    for (int i = 0; i < stage->count; i++) {
        const Figure *figure = &stage->figures[i];
        for (int slot = 0; slot < FIGURE_MAX_MARKS && !figure->hidden; slot++) {
            if (figure->marks[slot]) {
                Playing mark = mark_playing(&frame->staging, i, figure->marks[slot]);
                shapes_draw(&layer, &mark);
            }
        }
    }
    for (int i = 0; i < frame->count; i++)
        shapes_draw(&layer, &frame->playing[i]);
}

/* The brighter the place, the further it is dimmed, for light does not show against the sun. */
static void dim_backdrop(const StageFrame *frame)
{
    Canvas *canvas = frame->staging.canvas;
    int count = canvas->width * canvas->height;
    float luma = 0, beyond = clamp_unit(frame->dim - LEAST_DIM_PERCENT / 100.0f);
    for (int i = 0; i < count; i++)
        luma += tone_luma(canvas->pixels[i].paint) / (float)count;
    /* In 256 colours, what is dark already has nothing to spare. */
    float share = luma > SUNLIT_LUMA ? 1.5f : canvas->mode == CANVAS_FULL ? 1 : 0;
    float steady = share * (float)frame->staging.stage->dim_percent / 100;
    canvas_dim(canvas, (1 - steady) * (1 - beyond));
}

static void quake(Canvas *canvas, const Landing *landing)
{
    Range time = landing->effect ? landing->effect->quake : (Range){0};
    if (landing->time_ms < time.low || landing->time_ms >= time.high)
        return;
    int jolt = (landing->time_ms - time.low) / FX_FRAME_MS;
    float left = (float)(time.high - landing->time_ms) / (float)(time.high - time.low);
    int size = (int)ceilf(left * (float)canvas->scale);
    canvas_shift(canvas, jolt % 2 ? -size : size, jolt % 3 ? 0 : size);
}

void stage_draw(Canvas *canvas, const Stage *stage, const Show *shows, int show_count)
{
    StageFrame frame = {.staging = staging_of(canvas, stage)};
    for (int i = 0; i < min_int(show_count, STAGE_MAX_SHOWS); i++)
        frame.count += show_playing(&frame.staging, &shows[i], &frame.playing[frame.count]);
    for (int i = 0; i < frame.count; i++)
        frame.dim = max_float(frame.dim, playing_dim(&frame.playing[i]));
    /* Dimming the backdrop, or shaking it, changes every cell. */
    bool is_rich = canvas->mode > CANVAS_LEAN;
    if (is_rich && (frame.dim > 0 || stage->dim_percent))
        dim_backdrop(&frame);
    Plotter plotter = plotter_new(&frame.staging);
    draw_layer(&frame, &plotter, true);
    draw_figures(&frame);
    draw_layer(&frame, &plotter, false);
    plotter_free(&plotter);
    for (int i = 0; is_rich && i < frame.count; i++)
        quake(canvas, frame.playing[i].landings);
    for (int i = 0; i < stage->numeral_count; i++)
        numeral_draw(&frame.staging, &stage->numerals[i]);
    if (stage->banner.text && (is_rich || canvas->shades))
        banner_draw(&frame.staging, &stage->banner);
}

bool stage_is_lively(const Stage *stage, CanvasMode mode)
{
    for (const Figure *figure = stage->figures; figure < stage->figures + stage->count; figure++) {
        if (!figure->hidden &&
            (mode > CANVAS_LEAN || sprite_is_lively(sprite_of(stage->content, figure->sprite)) ||
             figure->marks[0] || figure->familiar))
            return true;
    }
    return false;
}
