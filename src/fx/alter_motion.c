/* Alterations that move a figure as a whole, bend it or double it. */
#include "fx/alter.h"

#include "fx/brush.h"
#include "fx/noise.h"

/* The pass's x and y, grown by the show's size and faded by the pass's power. */
static Point swing_of(const Beat *beat)
{
    float scale = beat->cue->size * beat->power;
    return (Point){beat_sweep(beat, beat->pass->x) * scale * beat->cue->facing,
                   beat_sweep(beat, beat->pass->y) * scale};
}

void alter_flinch(Body *body, const Beat *beat)
{
    body_flinch(body, material_color(beat->material, 0.6f), beat->time_ms,
                beat->cue->facing * beat->power * beat->cue->size *
                    fminf(1, 2 - 2 * beat->progress));
}

/* `travel` carries the caster to its target's face, and a target to the caster's hand. */
void alter_move(Body *body, const Beat *beat)
{
    const Pass *pass = beat->pass;
    Point hand = beat_spot(beat, SPOT_HAND).centre, face = beat_spot(beat, SPOT_FACE).centre;
    float drop = beat_spot(beat, SPOT_FEET).centre.y - beat_spot(beat, SPOT_HEEL).centre.y;
    float travel = beat_percent(beat, pass->travel) * (pass->on_caster ? 1.0f : -1.0f);
    body_shift(body, beat_sweep(beat, pass->x) * beat->cue->facing + (face.x - hand.x) * travel,
               beat_sweep(beat, pass->y) + drop * travel -
                   (float)pass->arc * parabola(beat->progress));
}

void alter_shake(Body *body, const Beat *beat)
{
    Point swing = swing_of(beat);
    int jolt = beat->time_ms / (2 * FX_FRAME_MS) + beat->target;
    body_shift(body, jolt % 2 ? swing.x : -swing.x, jolt % 3 ? 0 : -swing.y);
}

/* Adds a copy of the first `count` motes beneath all the rest. */
static void add_image(Body *body, int count, Point offset, Rgb color, float opacity)
{
    if (body->count + count > BODY_MAX_MOTES)
        return;
    for (int i = body->count - 1; i >= 0; i--)
        body->motes[i + count] = body->motes[i];
    body->count += count;
    for (int i = 0; i < count; i++) {
        Mote *mote = &body->motes[i];
        *mote = body->motes[body->count - count + i];
        mote->at = (Point){mote->at.x + roundf(offset.x), mote->at.y + roundf(offset.y)};
        mote->color = color;
        mote->opacity *= opacity;
    }
}

/* Hops from side to side, until it is too quick for the eye and stands on both sides at once. */
void alter_hop(Body *body, const Beat *beat)
{
    Point swing = swing_of(beat);
    float hops = beat->progress * (float)beat->pass->count;
    if (beat->progress < 0.6f) {
        body_shift(body, swing.x * sinf(hops * TAU / 2),
                   -swing.y * fabsf(cosf(hops * TAU / 2)) * fminf(hops, 1));
        return;
    }
    body_shift(body, swing.x, 0);
    add_image(body, body->count, (Point){-2 * swing.x, 0}, material_color(beat->material, 0.6f), 1);
}

void alter_scale(Body *body, const Beat *beat)
{
    const float flat = 0.3f, largest = 4;
    Point scale = {beat_percent(beat, beat->pass->width), beat_percent(beat, beat->pass->height)};
    Point foot = {body->box.centre.x, body->box.centre.y + body->box.height / 2};
    body->stretch = (Point){fminf(body->stretch.x * scale.x, largest),
                            fminf(body->stretch.y * scale.y, largest)};
    FOR_EACH_MOTE(mote, body)
    {
        mote->at.x = lerp(foot.x, mote->at.x, scale.x);
        mote->at.y = fminf(lerp(foot.y, mote->at.y, scale.y), foot.y - 0.5f);
        if (scale.y < flat && mote->glyph != ' ')
            mote->glyph =
                ramp_glyph(scale.y < flat / 2 ? "_" : "_.-o", 1 - mote_radius(body, mote));
    }
}

void alter_warp(Body *body, const Beat *beat)
{
    Point swing = swing_of(beat);
    float phase = TAU * beat->progress * (float)beat->pass->count;
    FOR_EACH_MOTE(mote, body)
    {
        mote->at.x += swing.x * sinf((float)mote->home.y * 1.1f + phase);
        mote->at.y += swing.y * sinf((float)mote->home.x * 0.5f + phase);
    }
}

void alter_echo(Body *body, const Beat *beat)
{
    Point swing = swing_of(beat);
    int count = body->count;
    for (int i = 1; i <= beat->pass->count; i++) {
        float faint = (float)i / (float)(beat->pass->count + 1);
        add_image(body, count, (Point){swing.x * (float)i, swing.y * (float)i},
                  material_color(beat->material, 0.7f), 0.9f - 0.75f * faint);
    }
}

static bool covers_point(const Body *body, Point at)
{
    return sprite_covers(body->sprite, floor_int(at.x - body->box.centre.x + body->box.width / 2),
                         floor_int(at.y - body->box.centre.y + body->box.height / 2));
}

/* A light image that ripples and a dark one that frays; true colours show where they overlap. */
void alter_split(Body *body, const Beat *beat)
{
    float apart = roundf(beat->power * (body->box.width / 2 + 1.5f) * beat->cue->size);
    if (apart < 1)
        return;
    float side = beat->cue->facing * apart;
    FOR_EACH_MOTE(mote, body)
    {
        Mote dark = *mote;
        float fray = noise_white(beat->seed, mote->home.x, mote->home.y);
        dark.at.x -= side;
        dark.color = material_color(beat->material, 0);
        if (dark.glyph != ' ')
            dark.glyph = fray < 0.5f * beat->power ? '%' : '#';
        dark.at.y -= fray < 0.2f * beat->power ? 1.0f : 0;
        if (!covers_point(body, (Point){mote->at.x - 2 * side, mote->at.y}))
            body_add(body, dark);
        if (!covers_point(body, (Point){mote->at.x + 2 * side, mote->at.y})) {
            mote->color = material_color(beat->material, 1);
            mote->at.x += beat->power * sinf((float)mote->home.y * 1.3f + beat->seconds * 20);
        }
        mote->at.x += side;
    }
}
