/* Alterations that take a figure apart. `power` says how far it has gone. */
#include "fx/alter.h"

#include "fx/noise.h"
#include "fx/plotter.h"

#define DOT_PITCH 3.0f

enum { HEAD = 1, PIECES = PIXELS_MAX_PARTS + 1 };

/* Each column sags by its own amount, less toward the ground, where it spreads. */
void alter_melt(Body *body, const ActivePass *active)
{
    float ground = box_bottom(body->box) - body->pitch.y / 2;
    float power = active->power * active->landing->size;
    FOR_EACH_GRAIN (grain, body) {
        /* Broad shoulders between narrow runs look liquid, where the reverse would look like
         * spikes. */
        float trough = 1 - fabsf(2 * noise_smooth(active->seed, grain->home.x / 1.7f, 0) - 1);
        float edge = fabsf(grain->home.x) * 2 / body->box.width;
        float run = 0.26f + 0.24f * trough * trough * trough + 0.25f * edge * edge;
        float above = max_float(ground - grain->at.y, 0), sag = clamp_unit(power * run) * above;
        grain->at.y += sag;
        grain->at.x +=
            grain->home.x * min_float(power, 1) * 0.5f * smooth_step(3.5f, 0, above - sag);
        /* The top of each run leaves a streak behind it. */
        if (sag > 3 && !body_covers(body, (Point){grain->home.x, grain->home.y - body->pitch.y})) {
            Grain streak = *grain;
            streak.at.y -= body->pitch.y;
            streak.glyph = '|';
            streak.opacity *= 0.6f;
            body_add(body, streak);
        }
    }
    if (body->pixels)
        body->stretch.x = max_float(body->stretch.x, 1 + min_float(power, 1) * 0.4f);
}

/* A line falls through the figure; the further above it a grain is, the further it has drifted. */
void alter_lift(Body *body, const ActivePass *active)
{
    const float fade = 11;
    float line = active->power * (body->box.height + fade) - body->box.height / 2;
    FOR_EACH_GRAIN (grain, body) {
        float above = line - grain->home.y, luck = grain_luck(body, grain, active->seed);
        if (above <= 0)
            continue;
        if (above < body->pitch.y) {
            grain_coat(grain, material_tone(active->material, 1), 0.9f, 0.7f);
            grain->glyph = grain->glyph == ' ' ? '-' : '=';
            continue;
        }
        grain->at.x += above * (luck * 0.9f - 0.45f - 0.55f * active->landing->facing);
        grain->at.y -= above * (0.25f + fraction(luck * 9) * 0.75f);
        grain_coat(grain, material_tone(active->material, 0.6f), above / 5, 0.4f);
        grain->opacity *= clamp_unit(1.15f - above / fade * (1.15f + fraction(luck * 31)));
    }
}

/* A grid of dots, smallest in the middle, that noise carries apart. */
void alter_dots(Body *body, const ActivePass *active)
{
    float power = active->power, pitch = body->pixels ? DOT_PITCH : 2;
    FOR_EACH_GRAIN (grain, body) {
        Point dot = {((float)floor_int(grain->home.x / pitch) + 0.5f) * pitch,
                     ((float)floor_int(grain->home.y / pitch) + 0.5f) * pitch};
        float level = 1.05f - power * lerp(1.25f, 0.85f, grain_radius(body, grain));
        float radius = pitch * lerp(0.75f, 0.43f, clamp_unit(power * 6)) * sqrtf(clamp_unit(level));
        bool is_shown = body->pixels ? point_distance(dot, grain->home) < radius
                                     : level > 0 && grain->home.x < dot.x;
        grain->glyph = ramp_glyph(active->glyphs, level);
        grain_coat(grain, material_tone(active->material, level), power * 4, 0);
        grain->opacity = is_shown ? grain->opacity : 0;
        Point drift = {noise_smooth(active->seed, dot.x / 8, dot.y / 8) * 14 - 7 + dot.x * 0.8f,
                       noise_smooth(active->seed + 1, dot.x / 8, dot.y / 8) * 9 - 6 + dot.y * 0.3f};
        grain->at = point_add(
            grain->at, staging_snap(body->staging, point_scale(drift, power), !body->pixels));
    }
}

/* Throws and tumbles the piece that a grain is part of, given the middle of that piece. */
static void fling(Body *body, Grain *grain, const ActivePass *active, Point piece, float luck)
{
    float t = active->power, force = lerp(0.75f, 1.25f, luck) * active->landing->size;
    Point middle = point_add(point_add(body->box.centre, body->moved), piece);
    Point away = box_share(body->box, point_add(body->box.centre, piece));
    Point thrown = {away.x * 19 * force * t * (2 - t), (away.y * 9 - 24) * force * t + 34 * t * t};
    thrown.y = min_float(thrown.y, body->staging->ground - 1 - middle.y);
    grain_turn(body, grain, middle, heading_of((luck - 0.5f - away.x) * 4 * t));
    grain->at = point_add(grain->at, staging_snap(body->staging, thrown, !body->pixels));
}

/* The middle of each part. */
static void find_parts(const Body *body, Point middles[static PIECES])
{
    float counts[PIECES] = {0};
    FOR_EACH_GRAIN (grain, body) {
        counts[grain->part]++;
        middles[grain->part] =
            point_lerp(middles[grain->part], grain->home, 1 / counts[grain->part]);
    }
}

/* Into its own parts or, with too few, into five: the middle and the four corners. */
void alter_burst(Body *body, const ActivePass *active)
{
    if (!body->pixels || body->pixels->parts.count < 3) {
        FOR_EACH_GRAIN (grain, body) {
            bool is_middle = fabsf(grain->home.x) < body->box.width / 5;
            grain->part =
                (uint8_t)(is_middle ? 0 : 1 + (grain->home.x > 0) + 2 * (grain->home.y > 0));
        }
    }
    Point middles[PIECES] = {0};
    find_parts(body, middles);
    FOR_EACH_GRAIN (grain, body)
        fling(body, grain, active, middles[grain->part], noise_white(active->seed, grain->part, 0));
}

void alter_shatter(Body *body, const ActivePass *active)
{
    FOR_EACH_GRAIN (grain, body) {
        Patch patch = noise_patch(active->landing->seed, grain->home, patch_span(body, SHARD_SPAN));
        fling(body, grain, active, patch.centre, patch.value);
    }
}

/* The head, or else the top third, rolls forward, drops to the toe and, once there, is gone. */
void alter_behead(Body *body, const ActivePass *active)
{
    if (!body->pixels || !body->pixels->parts.count) {
        FOR_EACH_GRAIN (grain, body)
            grain->part = grain_depth(body, grain) < 0.36f ? HEAD : 0;
    }
    Point middles[PIECES] = {0};
    find_parts(body, middles);
    Point head = point_add(body->box.centre, middles[HEAD]);
    float t = clamp_unit(active->power * 1.15f), facing = active->landing->facing;
    Point rolled = {(facing * (body->box.width / 2 + 4) - middles[HEAD].x) * t,
                    (body->staging->ground - 2.5f - head.y) * t * t - 4 * parabola(t)};
    rolled = staging_snap(body->staging, rolled, !body->pixels);
    FOR_EACH_GRAIN (grain, body) {
        if (grain->part != HEAD)
            continue;
        grain_turn(body, grain, head, heading_of(-facing * t * TAU / 4));
        grain->at = point_add(grain->at, rolled);
        grain->opacity = active->power < 1 ? grain->opacity : 0;
    }
}
