#include "fx/noise.h"

#include "base/hash.h"

#include <math.h>

float noise_white(uint64_t seed, int a, int b)
{
    return (float)(hash_number(hash_number(seed, a), b) >> 40) / (1 << 24);
}

static float blend(float from, float to, float t)
{
    return from + (to - from) * t * t * (3 - 2 * t);
}

float noise_smooth(uint64_t seed, float x, float y)
{
    int left = (int)floorf(x), top = (int)floorf(y);
    float across = x - (float)left, down = y - (float)top;
    return blend(
        blend(noise_white(seed, left, top), noise_white(seed, left + 1, top), across),
        blend(noise_white(seed, left, top + 1), noise_white(seed, left + 1, top + 1), across),
        down);
}

float noise_rough(uint64_t seed, float x, float y)
{
    return 0.72f * noise_smooth(seed, x, y) + 0.28f * noise_smooth(seed + 1, x * 2.7f, y * 2.7f);
}

Shard noise_shard(uint64_t seed, float x, float y)
{
    Shard nearest = {0};
    float least = INFINITY;
    for (int i = 0; i < 9; i++) {
        int column = (int)floorf(x) + i % 3 - 1, row = (int)floorf(y) + i / 3 - 1;
        Shard shard = {(float)column + 0.1f + 0.8f * noise_white(seed, column, row),
                       (float)row + 0.1f + 0.8f * noise_white(seed + 1, column, row),
                       noise_white(seed + 2, column, row)};
        float distance = hypotf(shard.x - x, shard.y - y);
        if (distance < least) {
            least = distance;
            nearest = shard;
        }
    }
    return nearest;
}
