#include "fx/texture.h"

#include "fx/noise.h"

enum { PORTAL_DISCS = 10 };

static float ridge_height(uint64_t seed, float x, float y, float offset)
{
    const float span = 5;
    y *= ROW_ASPECT;
    return noise_smooth(seed, (x + offset) / span, y / span) +
           noise_smooth(seed + 1, (x - offset) / span, (y + offset / 2) / span) - 1;
}

char texture_ridge(uint64_t seed, Point at, float offset)
{
    float left = ridge_height(seed, at.x - 0.5f, at.y, offset);
    float right = ridge_height(seed, at.x + 0.5f, at.y, offset);
    float above = ridge_height(seed, at.x, at.y - 0.5f, offset);
    float below = ridge_height(seed, at.x, at.y + 0.5f, offset);
    char glyph = slope_glyph(above - below, right - left);
    if (glyph == '-')
        return above * below < 0 ? glyph : 0;
    return left * right < 0 ? glyph : 0;
}

Patch texture_patch(uint64_t seed, Point at, float span)
{
    Shard shard = noise_shard(seed, at.x / span, at.y * ROW_ASPECT / span);
    return (Patch){{shard.x * span, shard.y * span / ROW_ASPECT}, shard.value};
}

/* The edge between two patches is square to the line between their centres. */
static char edge_glyph(Patch a, Patch b)
{
    if (a.value == b.value)
        return 0;
    return slope_glyph((a.centre.y - b.centre.y) * ROW_ASPECT,
                       (b.centre.x - a.centre.x) / ROW_ASPECT);
}

char texture_seam(uint64_t seed, Point at, float span)
{
    Patch here = texture_patch(seed, at, span);
    char beside = edge_glyph(here, texture_patch(seed, (Point){at.x + 1, at.y}, span));
    if (beside && beside != '-')
        return beside;
    return edge_glyph(here, texture_patch(seed, (Point){at.x, at.y + 1}, span)) == '-' ? '_' : 0;
}

float texture_portal(Box box, Point at, float time)
{
    if (box.width < 1 || box.height < 0.5f)
        return -1;
    float u = (at.x - box.centre.x) * 2 / box.width, v = (at.y - box.centre.y) * 2 / box.height;
    float depth = 1 - hypotf(u, v), orbit = lerp(1.7f, 0.82f, clamp_unit(time * 2));
    for (int i = 0; i < PORTAL_DISCS; i++) {
        bool bites = i % 2;
        float angle = TAU * ((float)i / PORTAL_DISCS + time * 0.5f),
              away = bites ? lerp(1, 1.2f, clamp_unit(time * 2)) : orbit;
        float disc = 0.26f - hypotf(u - away * cosf(angle), v - away * sinf(angle));
        depth = bites ? fminf(depth, -disc) : fmaxf(depth, disc);
    }
    return depth;
}
