/* Alterations that change how a figure's cells look, and leave them where they are. */
#include "fx/alter.h"

#include "fx/brush.h"
#include "fx/noise.h"
#include "fx/texture.h"

#include <string.h>

enum { CRUST_SPAN = 4, CRACK_SPAN = 6 };

static float noise_on(const Mote *mote, uint64_t seed, float span)
{
    return noise_rough(seed, mote_home(mote).x / span, mote_home(mote).y * ROW_ASPECT / span);
}

static void coat(Mote *mote, const Beat *beat, char glyph, float level)
{
    mote->glyph = glyph;
    mote->color = material_color(beat->material, level);
    if (beat->pass->glow)
        mote->glow = material_glow(beat->material, level);
}

void alter_tint(Body *body, const Beat *beat)
{
    FOR_EACH_MOTE(mote, body)
    {
        mote_tint(mote, material_color(beat->material, 0.6f), beat->power);
        if (beat->pass->glow)
            mote->glow = material_glow(beat->material, beat->power * 0.45f);
    }
}

void alter_heat(Body *body, const Beat *beat)
{
    FOR_EACH_MOTE(mote, body)
    {
        float level = beat->power * (1.35f - 1.25f * mote_radius(body, mote));
        if (level > 0.15f)
            coat(mote, beat, mote->glyph == ' ' ? ramp_glyph(beat->glyphs, level) : mote->glyph,
                 level);
    }
}

void alter_grey(Body *body, const Beat *beat)
{
    FOR_EACH_MOTE(mote, body)
    {
        int luma = rgb_luma(mote->color) * 3 / 4;
        mote_tint(mote, rgb(luma, luma, luma), beat->power);
        /* Its lights go out. */
        if (beat->power > 0.6f && strchr("oO0@*", mote->glyph))
            mote->glyph = '-';
    }
}

void alter_fade(Body *body, const Beat *beat)
{
    FOR_EACH_MOTE(mote, body)
    {
        float grain = noise_white(beat->seed, mote->home.x, mote->home.y) - 0.5f;
        mote->opacity *=
            clamp_unit(1 - beat->power + grain * 0.3f * parabola(clamp_unit(beat->power)));
    }
}

void alter_dissolve(Body *body, const Beat *beat)
{
    const float rim = 0.12f;
    float cutoff = lerp(0.05f, 0.95f, beat->power);
    FOR_EACH_MOTE(mote, body)
    {
        float left = noise_on(mote, beat->seed, 4) - cutoff;
        if (left < 0 || beat->power >= 1)
            mote->opacity = 0;
        else if (left < rim && beat->power > 0 && mote->glyph != ' ')
            coat(mote, beat, ramp_glyph(beat->glyphs, left / rim), 1 - left / rim / 2);
    }
}

/* Only patches whose centre lies on the figure crust over, so thin parts are spared. */
void alter_crust(Body *body, const Beat *beat)
{
    FOR_EACH_MOTE(mote, body)
    {
        Patch patch = texture_patch(beat->seed, mote_home(mote), CRUST_SPAN);
        bool is_on =
            sprite_covers(body->sprite, floor_int(patch.centre.x), floor_int(patch.centre.y));
        if (!is_on || fraction(patch.value * 7) >= beat->power)
            continue;
        char seam = texture_seam(beat->seed, mote_home(mote), CRUST_SPAN);
        coat(mote, beat, ramp_glyph(beat->glyphs, patch.value), patch.value * 0.7f);
        if (seam && seam != '_')
            coat(mote, beat, seam, 1);
    }
}

void alter_crack(Body *body, const Beat *beat)
{
    FOR_EACH_MOTE(mote, body)
    {
        char seam = texture_seam(beat->seed, mote_home(mote), CRACK_SPAN);
        if (mote_radius(body, mote) >= beat->power)
            continue;
        if (seam)
            coat(mote, beat, seam, 1);
        else
            mote->color = rgb_scale(mote->color, 75);
        if (beat->pass->glow)
            mote->glow = material_glow(
                beat->material, texture_patch(beat->seed, mote_home(mote), CRACK_SPAN).value);
    }
}

/* A band of values moves through still noise, so that sores open, spread and fall away. */
void alter_rot(Body *body, const Beat *beat)
{
    float band = 0.2f * beat->power;
    float middle = lerp(0.05f, 1, beat->progress);
    FOR_EACH_MOTE(mote, body)
    {
        float away = fabsf(noise_on(mote, beat->seed, 4) - middle);
        if (away < band)
            coat(mote, beat, ramp_glyph(beat->glyphs, 1 - away / band), 1 - away / band);
    }
}

/* A line across the middle, warped by noise, and coloured by the distance from it. */
void alter_scar(Body *body, const Beat *beat)
{
    float slant = noise_white(beat->seed, 1, 1) - 0.5f;
    float spread = (0.6f + body->box.height / 4) * beat->power * beat->cue->size;
    FOR_EACH_MOTE(mote, body)
    {
        Point offset = mote_offset(body, mote);
        float warp = (noise_on(mote, beat->seed, 3) - 0.5f) * 3;
        float away = fabsf(offset.y + offset.x * slant * 0.7f + warp);
        if (away < spread)
            coat(mote, beat, ramp_glyph(beat->glyphs, 1 - away / spread), 1 - away / spread);
    }
}

void alter_crackle(Body *body, const Beat *beat)
{
    FOR_EACH_MOTE(mote, body)
    {
        char glyph = texture_ridge(beat->seed, mote_home(mote), beat->seconds * 30);
        if (glyph && noise_on(mote, beat->seed + 2, 5) < beat->power)
            coat(mote, beat, glyph, 0.7f);
    }
}

void alter_swallow(Body *body, const Beat *beat)
{
    Box portal = beat_extent(beat, beat_spot(beat, SPOT_TARGET), beat->progress);
    float time = (float)beat->cue->time_ms / (float)beat->cue->effect->duration;
    FOR_EACH_MOTE(mote, body)
    {
        if (texture_portal(portal, mote->at, time) < 0.15f)
            mote->opacity = 0;
    }
}
