#include "fx/clouds.h"

#include "fx/noise.h"

enum { SKY_SEED = 7, CLOUD_COLUMNS = 19, CLOUD_ROWS = 7 };

int cloud_light(Pos cell, Relief relief, int time_ms)
{
    if (relief.shaded)
        return CLOUD_SHADE;
    int step = time_ms / CLOUD_STEP_MS;
    /* The sun stands to the south-east. An upright face takes the shadow that falls at its foot. */
    float rise = (float)relief.height, upright = (float)relief.slope / 100;
    float x = (float)cell.x + 2 * rise + 0.7f * (float)step;
    float y = (float)cell.y + (0.5f + upright) * rise + upright + 0.08f * (float)step;
    float cover = noise_rough(SKY_SEED, x / CLOUD_COLUMNS, y / CLOUD_ROWS);
    return cover > 0.59f ? CLOUD_SHADE : cover > 0.53f ? CLOUD_EDGE : CLOUD_SUN;
}
