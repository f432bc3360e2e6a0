#include "fx/clouds.h"

#include "fx/noise.h"

enum { SKY_SEED = 7, CLOUD_COLUMNS = 19, CLOUD_ROWS = 7 };

int cloud_light(float x, float y, Relief relief, int time_ms)
{
    if (relief.shaded)
        return CLOUD_SHADE;
    float seconds = (float)time_ms / 1000;
    /* The sun stands to the south-east. An upright face takes the shadow that falls at its foot. */
    float rise = (float)relief.height, upright = (float)relief.slope / 100;
    x += 2 * rise + 1.5f * seconds;
    y += (0.5f + upright) * rise + upright + 0.18f * seconds;
    float cover = noise_rough(SKY_SEED, x / CLOUD_COLUMNS, y / CLOUD_ROWS);
    int depth = clamp_int((int)((cover - 0.545f) * 900), 0, 100);
    return CLOUD_SUN - (CLOUD_SUN - CLOUD_SHADE) * depth / 100;
}
