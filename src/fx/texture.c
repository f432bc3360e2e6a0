#include "fx/texture.h"

#include "fx/noise.h"

static float ridge_height(uint64_t seed, float x, float y, float offset)
{
    const float span = 3.8f;
    return noise_smooth(seed, (x + offset) / span, y / span) +
           noise_smooth(seed + 1, (x - offset) / span, (y + offset / 2) / span) - 1;
}

Ridge texture_ridge(uint64_t seed, Point at, float offset)
{
    const float step = 0.5f;
    float here = ridge_height(seed, at.x, at.y, offset);
    Point rise = {ridge_height(seed, at.x + step, at.y, offset) - here,
                  ridge_height(seed, at.x, at.y + step, offset) - here};
    return (Ridge){fabsf(here) * step / (point_length(rise) + 0.005f), {-rise.y, rise.x}};
}

Portal portal_at(Box box, float time)
{
    Portal portal = {.box = box};
    float closed = clamp_unit(time * 1.9f);
    for (int i = 0; i < PORTAL_DISCS; i++) {
        float away = i % 2 ? lerp(0.9f, 1.17f, closed) : lerp(1.8f, 0.86f, closed);
        portal.discs[i] = point_scale(heading_of(TAU * ((float)i / PORTAL_DISCS + time)), away);
    }
    return portal;
}

float portal_depth(const Portal *portal, Point at)
{
    if (portal->box.width < 1 || portal->box.height < 1)
        return -1;
    Point share = box_share(portal->box, at);
    float depth = 1 - point_length(share);
    for (int i = 0; i < PORTAL_DISCS; i++) {
        float disc = 0.27f - point_distance(share, portal->discs[i]);
        depth = i % 2 ? min_float(depth, -disc) : max_float(depth, disc);
    }
    return depth;
}
