/* terrain.h - the tiles of a floor, as they look by lamplight, by daylight and in memory. */
#ifndef UI_MAP_TERRAIN_H
#define UI_MAP_TERRAIN_H

#include "ui/map/lighting.h"

/* The tiles as they were last drawn, since a step changes only those in sight. Zeroed, it is empty.
 */
typedef struct {
    Surface cells;   /* of the map's area */
    uint64_t view;   /* a hash of all that every tile's look depends on */
    uint16_t *marks; /* for each tile of the window, of what its own does */
} Terrain;

void terrain_draw(Terrain *terrain, const MapFrame *frame, const Lighting *lighting);
void terrain_free(Terrain *terrain);

#endif
