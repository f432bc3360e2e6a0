#include "fx/noise.h"

#include "base/hash.h"

static uint64_t bits_at(uint64_t seed, int a, int b)
{
    return hash_scramble(seed * UINT64_C(0xd1342543de82ef95) +
                         (uint64_t)a * UINT64_C(0x9e3779b97f4a7c15) +
                         (uint64_t)b * UINT64_C(0xc2b2ae3d27d4eb4f) + 1);
}

/* One of three numbers in a hash. */
static float share_of(uint64_t bits, int which)
{
    return (float)(int)(bits >> 20 * which & 0xfffff) / (1 << 20);
}

float noise_white(uint64_t seed, int a, int b)
{
    return share_of(bits_at(seed, a, b), 0);
}

float noise_smooth(uint64_t seed, float x, float y)
{
    int left = floor_int(x), top = floor_int(y);
    float across = smooth_step(0, 1, x - (float)left), down = smooth_step(0, 1, y - (float)top);
    return lerp(
        lerp(noise_white(seed, left, top), noise_white(seed, left + 1, top), across),
        lerp(noise_white(seed, left, top + 1), noise_white(seed, left + 1, top + 1), across), down);
}

float noise_rough(uint64_t seed, float x, float y)
{
    return 0.72f * noise_smooth(seed, x, y) + 0.28f * noise_smooth(seed + 1, x * 2.7f, y * 2.7f);
}

Patch noise_patch(uint64_t seed, Point at, float span)
{
    Point centres[2] = {0};
    float distances[2] = {INFINITY, INFINITY}, value = 0;
    for (int i = 0; i < 9; i++) {
        int column = floor_int(at.x / span) + i % 3 - 1, row = floor_int(at.y / span) + i / 3 - 1;
        uint64_t bits = bits_at(seed, column, row);
        Point centre = {((float)column + 0.15f + 0.7f * share_of(bits, 0)) * span,
                        ((float)row + 0.15f + 0.7f * share_of(bits, 1)) * span};
        Point away = point_minus(centre, at);
        float distance = point_dot(away, away);
        if (distance < distances[0]) {
            centres[1] = centres[0];
            distances[1] = distances[0];
            centres[0] = centre;
            distances[0] = distance;
            value = share_of(bits, 2);
        } else if (distance < distances[1]) {
            centres[1] = centre;
            distances[1] = distance;
        }
    }
    Point between = point_minus(centres[1], centres[0]);
    return (Patch){centres[0],
                   value,
                   (distances[1] - distances[0]) / (2 * point_length(between)),
                   {-between.y, between.x}};
}
