#include "fx/familiar.h"

#include "fx/body.h"
#include "fx/noise.h"

#include <string.h>

/* Every flight repeats within this time, which keeps the clock small enough for a float. */
enum { CYCLE_MS = 24000, WING_MS = 200, TRAIL_LENGTH = 7, TRAIL_GAP_MS = 100 };

#define KNEE_AHEAD 5.0f

/* From the top of the wizard's head: forward, and down. */
static Point flight_offset(Flight flight, float seconds)
{
    switch (flight) {
    case FLIGHT_SWOOP: /* a figure of eight over the hat */
        return (Point){-3 + 4 * sinf(TAU * seconds / 4), -4.5f + 1.3f * sinf(TAU * seconds / 2)};
    case FLIGHT_DRIFT: /* a slow loop that never quite retraces itself */
        return (Point){-4 + 3 * sinf(TAU * seconds / 6), -4 + 1.8f * sinf(TAU * seconds / 4.8f)};
    default: /* side to side */
        return (Point){-4 + 3 * sinf(TAU * seconds / 2.4f), -4};
    }
}

Point familiar_perch(const Staging *staging, int owner, Id sprite, int ago_ms)
{
    const Stage *stage = staging->stage;
    float facing = stage->figures[owner].faces_left ? -1 : 1;
    Point offset = flight_offset(sprite_of(stage->content, sprite)->flight,
                                 (float)(stage->clock_ms % CYCLE_MS - ago_ms) / 1000);
    Box box = staging->boxes[owner];
    Point half = point_scale(staging_extent(staging, sprite), 0.5f);
    float highest = 2 * (float)stage->clear_rows / staging->scale + half.y;
    /* With no room overhead, it keeps to its wizard's knees rather than hide the face. */
    if (box.centre.y - box.height / 2 < highest - half.y / 2)
        offset = (Point){offset.x / 2 + KNEE_AHEAD, box.height - half.y};
    return (Point){
        min_float(max_float(box.centre.x + offset.x * facing, half.x), staging->width - half.x),
        max_float(box.centre.y - box.height / 2 + offset.y, highest)};
}

static bool is_in_top_row(const Body *body, const Grain *grain)
{
    return grain->home.y < body->pitch.y - body->box.height / 2;
}

static void fold_wings(Body *body)
{
    FOR_EACH_GRAIN (grain, body) {
        if (is_in_top_row(body, grain) && strchr("/\\^WV", grain->glyph))
            grain->glyph = '_';
    }
}

static void tilt(Body *body, float speed)
{
    FOR_EACH_GRAIN (grain, body) {
        if (body->pixels)
            grain->at.x -= grain->home.y * speed * 0.12f;
        else if (is_in_top_row(body, grain) && fabsf(speed) > 1.5f)
            grain->at.x += copysignf(body->pitch.x, speed);
    }
}

/* Motes that it let fall a moment ago. */
static void shed_trail(Body *body, int owner, Id sprite)
{
    const Staging *staging = body->staging;
    int clock_ms = staging->stage->clock_ms;
    Tone tone = tone_of(body->sprite->inks.items->color);
    for (int i = 0; i < TRAIL_LENGTH; i += body->pixels ? 1 : 3) {
        int ago_ms = clock_ms % TRAIL_GAP_MS + i * TRAIL_GAP_MS;
        float old = (float)ago_ms / (TRAIL_LENGTH * TRAIL_GAP_MS);
        Point at = familiar_perch(staging, owner, sprite, ago_ms);
        at.x += 3 * noise_white(1, clock_ms / TRAIL_GAP_MS - i, owner) - 1.5f;
        at.y += body->box.height / 2 + 4 * old;
        body_add(body, (Grain){.at = at, .glow = tone, .opacity = 1 - old, .glyph = 'o'});
    }
}

void familiar_draw(const Staging *staging, int owner, Id sprite)
{
    Flight flight = sprite_of(staging->content, sprite)->flight;
    Point at = familiar_perch(staging, owner, sprite, 0);
    bool is_beating = flight != FLIGHT_DRIFT && staging->stage->clock_ms / WING_MS % 2;
    Body body = body_around(staging, sprite, is_beating ? POSE_BREATHE : POSE_REST, at);
    if (flight == FLIGHT_DRIFT)
        tilt(&body, (at.x - familiar_perch(staging, owner, sprite, 100).x) * 10);
    else if (flight != FLIGHT_HOVER && is_beating)
        fold_wings(&body);
    /* A dark edge sets it off from the wizard behind it. */
    for (int i = 0; body.pixels && i < 3; i++)
        body_add_image(&body, (Image){{(float)i - 1, i == 1}, .tint = 1, .opacity = 0.65f});
    body_paint(&body);
    if (flight == FLIGHT_HOVER) {
        body.count = body.image_count = 0;
        shed_trail(&body, owner, sprite);
        body_paint(&body);
    }
    body_free(&body);
}
