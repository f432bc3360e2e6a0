#include "fx/familiar.h"

#include "fx/cue.h"

#include <string.h>

/* Every flight repeats within this time, which keeps the clock small enough for a float. */
enum { CYCLE_MS = 24000, TRAIL_LENGTH = 2 };

/* From the top of the wizard's back: forward in columns, down in rows. */
static Point flight_offset(Flight flight, float seconds)
{
    switch (flight) {
    case FLIGHT_SWOOP: /* a figure of eight over the hat */
        return (Point){3.5f + 4 * sinf(TAU * seconds / 4), -1.2f + 0.7f * sinf(TAU * seconds / 2)};
    case FLIGHT_DRIFT: /* a slow loop that never quite retraces itself */
        return (Point){8 + 2 * sinf(TAU * seconds / 6), -0.4f + 1.1f * sinf(TAU * seconds / 4.8f)};
    default: /* side to side at the shoulder */
        return (Point){-1.5f + 1.8f * sinf(TAU * seconds / 2.4f), 0};
    }
}

Point familiar_perch(const Stage *stage, int owner, Id sprite, int ago_ms)
{
    const Sprite *familiar = sprite_of(stage->content, sprite);
    float facing = stage->figures[owner].faces_left ? -1 : 1;
    Point offset =
        flight_offset(familiar->flight, (float)(stage->clock_ms % CYCLE_MS - ago_ms) / 1000);
    Box box = figure_box(stage, owner);
    float x = box.centre.x + (offset.x - box.width / 2) * facing;
    float half_width = (float)familiar->art.width / 2;
    return (Point){
        fminf(fmaxf(x, half_width), (float)stage->area.width - half_width),
        fmaxf(box.centre.y - box.height / 2 + offset.y, (float)familiar->art.height / 2)};
}

static void beat_wings(Body *body, int clock_ms)
{
    if (clock_ms / (2 * FX_REST_FRAME_MS) % 2 == 0)
        return;
    FOR_EACH_MOTE(mote, body)
    {
        if (mote->home.y == 0 && strchr("/\\^WV", mote->glyph))
            mote->glyph = '_';
    }
}

static void tilt(Body *body, float speed)
{
    FOR_EACH_MOTE(mote, body)
    {
        if (mote->home.y == 0 && fabsf(speed) > 0.3f)
            mote->at.x += copysignf(1, speed);
    }
}

static void shed_trail(Body *body, const Stage *stage, int owner, Id sprite)
{
    for (int i = 1; i <= TRAIL_LENGTH; i++) {
        Point at = familiar_perch(stage, owner, sprite, 2 * i * FX_REST_FRAME_MS);
        at.y += body->box.height / 2 + (float)i - 0.5f;
        body_add(body, mote_of(at, i == 1 ? 'o' : '.', body->sprite->inks.items->color));
    }
}

void familiar_body(Body *body, const Stage *stage, int owner, Id sprite)
{
    Point at = familiar_perch(stage, owner, sprite, 0);
    body_start(body, sprite_of(stage->content, sprite), at, stage->clock_ms);
    if (body->sprite->flight == FLIGHT_SWOOP)
        beat_wings(body, stage->clock_ms);
    else if (body->sprite->flight == FLIGHT_DRIFT)
        tilt(body, at.x - familiar_perch(stage, owner, sprite, FX_REST_FRAME_MS).x);
    else
        shed_trail(body, stage, owner, sprite);
}
