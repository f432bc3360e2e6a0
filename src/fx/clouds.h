/* clouds.h - the shadows of clouds, drifting over a sunlit map. */
#ifndef FX_CLOUDS_H
#define FX_CLOUDS_H

#include "base/geometry.h"

/* The most and least light, in percent. */
enum { CLOUD_SUN = 100, CLOUD_SHADE = 58 };

typedef struct {
    int height;  /* above the street, in rows */
    int slope;   /* percent: 0 for level ground, 100 for an upright face */
    bool shaded; /* in the still shadow of something, such as a tree */
} Relief;

/* The light at a place, given in cells of the floor. A shadow has a soft edge, reaches high things
 * early, and climbs steep ones in a sheet. */
int cloud_light(float x, float y, Relief relief, int time_ms);

#endif
