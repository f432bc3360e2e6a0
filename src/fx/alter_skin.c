/* Alterations that change how a figure's grains look, and leave them where they are. */
#include "fx/alter.h"

#include "fx/noise.h"
#include "fx/plotter.h"
#include "fx/texture.h"

#include <string.h>

#define CRUST_SPAN 4.4f

static float noise_on(const Grain *grain, uint64_t seed, float span)
{
    return noise_rough(seed, grain->home.x / span, grain->home.y / span);
}

/* Half the width of the finest line that stays joined up on this body. */
static float finest(const Body *body)
{
    return body->pixels ? 0.14f + 0.26f * body->pitch.x : 0.55f;
}

static void coat(Grain *grain, const ActivePass *active, char glyph, float level, float amount)
{
    if (amount > 0.5f)
        grain->glyph = glyph;
    grain_coat(grain, material_tone(active->material, level), amount,
               (float)active->material->shine / 100 * level * 0.7f);
}

static void coat_by_ramp(Grain *grain, const ActivePass *active, float level, float amount)
{
    coat(grain, active, ramp_glyph(active->glyphs, level), level, amount);
}

void alter_tint(Body *body, const ActivePass *active)
{
    Tone tone = material_tone(active->material, 0.6f);
    FOR_EACH_GRAIN (grain, body) {
        grain_tint(grain, tone, active->power * 0.9f);
        if (active->pass->glow)
            grain->glow = tone_add(grain->glow, tone_scale(tone, 0.2f * active->power));
    }
}

void alter_outline(Body *body, const ActivePass *active)
{
    /* Undoubled, a sprite is mostly edge. */
    float amount = clamp_unit(active->power) * (body->pixels && body->pitch.x > 0.5f ? 0.55f : 1);
    FOR_EACH_GRAIN (grain, body) {
        if (grain->is_rim)
            coat(grain, active, grain->glyph, 0.6f, amount);
    }
}

void alter_heat(Body *body, const ActivePass *active)
{
    FOR_EACH_GRAIN (grain, body) {
        float level = active->power * (1.5f - 1.75f * grain_radius(body, grain));
        char glyph = grain->glyph == ' ' ? ramp_glyph(active->glyphs, level) : grain->glyph;
        float shading = (tone_luma(grain->color) - 0.5f) * 0.3f;
        coat(grain, active, glyph, clamp_unit(level + shading),
             min_float(max_float(level, active->power / 3) * 2.5f, 0.92f));
    }
}

void alter_grey(Body *body, const ActivePass *active)
{
    FOR_EACH_GRAIN (grain, body) {
        float luma = tone_luma(grain->color) + tone_luma(grain->glow) / 4;
        grain_coat(grain, tone_grey(luma * 0.85f), active->power, 0);
        /* Its lights go out. */
        if (active->power > 0.6f && strchr("oO0@*", grain->glyph))
            grain->glyph = '-';
    }
}

void alter_fade(Body *body, const ActivePass *active)
{
    float grit = body->pixels ? 0 : 0.3f * parabola(clamp_unit(active->power));
    FOR_EACH_GRAIN (grain, body)
        grain->opacity *=
            clamp_unit(1 - active->power + (grain_luck(body, grain, active->seed) - 0.5f) * grit);
}

void alter_dissolve(Body *body, const ActivePass *active)
{
    const float rim = 0.07f;
    float cutoff = lerp(0.1f, 0.88f, active->power);
    FOR_EACH_GRAIN (grain, body) {
        float left = noise_on(grain, active->seed, 3.2f) - cutoff;
        if ((left < 0 && active->power > 0) || active->power >= 1)
            grain->opacity = 0;
        else if (left < rim && active->power > 0 && grain->glyph != ' ')
            coat_by_ramp(grain, active, 1 - left / rim / 2, 0.85f);
    }
}

/* Cells of charcoal, from the feet up, with the material burning in the seams. Only cells whose
 * centre lies on the figure crust over, so thin parts are spared. */
void alter_crust(Body *body, const ActivePass *active)
{
    FOR_EACH_GRAIN (grain, body) {
        Patch patch = noise_patch(active->seed, grain->home, patch_span(body, CRUST_SPAN));
        float late = 0.35f * (0.5f - patch.centre.y / body->box.height) + 0.35f * patch.value;
        float amount = clamp_unit((active->power - late) * 3.4f);
        if (!body_covers(body, patch.centre))
            continue;
        if (patch.edge < finest(body) * 0.85f) {
            coat(grain, active, slope_glyph(patch.along),
                 0.3f + 0.5f * noise_on(grain, active->seed, 5), amount);
        } else {
            grain_coat(grain,
                       tone_grey(0.03f + 0.2f * fraction(patch.value * 7) + 0.02f * patch.edge),
                       amount, 0);
            if (amount > 0.5f)
                grain->glyph = ramp_glyph("#%&@", patch.value);
        }
    }
}

/* Straight cracks run out from the middle, and each piece between them catches the light its own
 * way. */
void alter_crack(Body *body, const ActivePass *active)
{
    FOR_EACH_GRAIN (grain, body) {
        if (grain_radius(body, grain) >= active->power)
            continue;
        Patch patch = noise_patch(active->landing->seed, grain->home, patch_span(body, SHARD_SPAN));
        if (patch.edge < finest(body)) {
            coat(grain, active, slope_glyph(patch.along), 1, 1);
            continue;
        }
        grain->color = tone_scale(grain->color, 0.45f + 0.45f * patch.value);
        if (active->pass->glow)
            coat(grain, active, grain->glyph, 0.5f * patch.value, 0.4f);
    }
}

/* A band of values moves through still noise, so that sores open, spread and fall away. */
void alter_rot(Body *body, const ActivePass *active)
{
    float band = 0.2f * active->power + 0.001f, middle = lerp(0.1f, 0.9f, active->progress);
    FOR_EACH_GRAIN (grain, body) {
        float away = fabsf(noise_on(grain, active->landing->seed, 3.4f) - middle) / band;
        if (away < 1)
            coat_by_ramp(grain, active, away, 0.95f);
    }
}

/* A line across the middle, warped by noise, and coloured by the distance from it. */
void alter_scar(Body *body, const ActivePass *active)
{
    float slant = 0.5f * noise_white(active->seed, 1, 1) - 0.25f;
    float spread = (1 + body->box.height / 5) * active->power * active->landing->size + 0.001f;
    FOR_EACH_GRAIN (grain, body) {
        float warp = (noise_on(grain, active->seed, 2.6f) - 0.5f) * 4.5f;
        float away = fabsf(grain->home.y - 1 + grain->home.x * slant + warp) / spread;
        if (away < 1)
            coat_by_ramp(grain, active, 1 - away, (1 - away) * 8);
    }
}

void alter_crackle(Body *body, const ActivePass *active)
{
    FOR_EACH_GRAIN (grain, body) {
        if (noise_smooth(active->seed + 2, grain->home.x / 5,
                         grain->home.y / 5 + active->seconds * 6) >= active->power)
            continue;
        Ridge ridge = texture_ridge(active->seed, grain->home, active->seconds * 30);
        if (ridge.distance < finest(body))
            coat(grain, active, slope_glyph(ridge.along), 0.8f, 1);
    }
}

void alter_swallow(Body *body, const ActivePass *active)
{
    const Landing *landing = active->landing;
    Box box = active_extent(active, active_spot(active, SPOT_TARGET), active->progress);
    Portal portal = portal_at(box, (float)landing->time_ms / (float)landing->effect->duration);
    FOR_EACH_GRAIN (grain, body) {
        if (portal_depth(&portal, grain->at) * box.width / 2 < 1)
            grain->opacity = 0;
    }
}
