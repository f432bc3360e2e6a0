/* Alterations that take a figure apart. `power` says how far it has gone. */
#include "fx/alter.h"

#include "fx/brush.h"
#include "fx/noise.h"
#include "fx/texture.h"

enum { SHARD_SPAN = 6 };

static float bottom_row(const Body *body)
{
    return body->box.centre.y + body->box.height / 2 - 0.5f;
}

/* Each column sags by its own amount, less toward the ground, and leaves a streak behind. */
void alter_melt(Body *body, const Beat *beat)
{
    FOR_EACH_MOTE(mote, body)
    {
        float run = lerp(mote->home.x / 2 % 2 ? 0.55f : 0.15f, 1,
                         noise_white(beat->seed, mote->home.x, 0) / 2);
        float above = fmaxf(bottom_row(body) - mote->at.y, 0);
        float sag = clamp_unit(beat->power * beat->cue->size * run) * above;
        mote->at.y += sag;
        if (sag > 1.5f && !sprite_covers(body->sprite, mote->home.x, mote->home.y - 1))
            body_add(body, mote_of((Point){mote->at.x, mote->at.y - 1}, sag > 2.5f ? '|' : '.',
                                   mote->color));
    }
}

/* A line falls through the figure; the further above it a cell is, the further it has drifted. */
void alter_lift(Body *body, const Beat *beat)
{
    const float fade_rows = 4.5f;
    float line = beat->power * (body->box.height + fade_rows);
    FOR_EACH_MOTE(mote, body)
    {
        float above = line - (float)mote->home.y;
        if (above <= 0)
            continue;
        if (above < 1) {
            mote->color = material_color(beat->material, 1);
            mote->glyph = mote->glyph == ' ' ? '-' : '=';
            continue;
        }
        float luck = noise_white(beat->seed, mote->home.x, mote->home.y), gone = above - 1;
        mote->at.x += gone * (luck * 2.4f - 1.2f - 0.7f * beat->cue->facing);
        mote->at.y -= gone * (0.4f + fraction(luck * 9) * 0.6f);
        mote->color = material_color(beat->material, 0.6f);
        mote->opacity *= 1 - above / fade_rows;
    }
}

/* A grid of dots, smallest in the middle, that noise carries apart. */
void alter_dots(Body *body, const Beat *beat)
{
    FOR_EACH_MOTE(mote, body)
    {
        Point offset = mote_offset(body, mote);
        float level = 1.1f - beat->power * lerp(1.9f, 1.1f, mote_radius(body, mote));
        mote->glyph = ramp_glyph(beat->glyphs, level);
        mote->color = material_color(beat->material, level);
        mote->opacity = level > 0 && (mote->home.x + mote->home.y) % 2 == 0 ? mote->opacity : 0;
        float across = noise_smooth(beat->seed, offset.x / 6, offset.y / 3) - 0.5f;
        float down = noise_smooth(beat->seed + 1, offset.x / 6, offset.y / 3) - 0.6f;
        mote->at.x += beat->power * (across * 14 + offset.x * 0.8f);
        mote->at.y += beat->power * (down * 5 + offset.y * 0.3f);
    }
}

/* Throws the piece that a mote is part of, given where that piece lay, from -1 to 1 each way. */
static void fling(Mote *mote, const Beat *beat, Point piece, float luck)
{
    float t = beat->power, force = lerp(0.75f, 1.25f, luck) * beat->cue->size;
    mote->at.x += roundf(piece.x * 13 * force * t * (2 - t));
    mote->at.y += roundf((piece.y * 4.5f - 5.5f) * force * t + 8 * t * t);
}

/* Five parts: the middle and the four corners. */
void alter_burst(Body *body, const Beat *beat)
{
    FOR_EACH_MOTE(mote, body)
    {
        Point offset = mote_offset(body, mote);
        Point piece = {copysignf(1, offset.x), offset.y < 0 ? -1 : 0.6f};
        if (fabsf(offset.x) < body->box.width / 5)
            piece = (Point){0, -0.6f};
        fling(mote, beat, piece, noise_white(beat->seed, (int)piece.x, floor_int(piece.y)));
    }
}

void alter_shatter(Body *body, const Beat *beat)
{
    FOR_EACH_MOTE(mote, body)
    {
        Patch patch = texture_patch(beat->seed, mote_home(mote), SHARD_SPAN);
        Point piece = {patch.centre.x * 2 / body->box.width - 1,
                       patch.centre.y * 2 / body->box.height - 1};
        fling(mote, beat, piece, patch.value);
    }
}

/* The top third rolls forward, drops to the figure's toe and, once there, is gone. */
void alter_behead(Body *body, const Beat *beat)
{
    int rows = max_int((int)lroundf(body->box.height / 3), 1);
    float t = clamp_unit(beat->power * 1.2f), fall = clamp_unit((t - 0.35f) / 0.65f);
    FOR_EACH_MOTE(mote, body)
    {
        if (mote->home.y >= rows)
            continue;
        mote->at.x += roundf(beat->cue->facing * (body->box.width / 2 + 4) * t);
        mote->at.y += roundf((body->box.height - (float)rows) * fall * fall);
        mote->opacity = beat->power < 1 ? mote->opacity : 0;
    }
}
