/* clouds.h - the shadows of clouds, drifting over a sunlit map. */
#ifndef FX_CLOUDS_H
#define FX_CLOUDS_H

#include "base/geometry.h"

/* The clouds move one step this often, so drawing more often shows nothing new. */
enum { CLOUD_STEP_MS = 500 };

/* The only levels of light there are, in percent. */
enum { CLOUD_SUN = 100, CLOUD_EDGE = 78, CLOUD_SHADE = 58 };

typedef struct {
    int height;  /* above the street, in rows */
    int slope;   /* percent: 0 for level ground, 100 for an upright face */
    bool shaded; /* in the still shadow of something, such as a tree */
} Relief;

/* The light on a map cell. A shadow reaches high things early, and climbs steep ones in a sheet. */
int cloud_light(Pos cell, Relief relief, int time_ms);

#endif
