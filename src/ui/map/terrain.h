/* terrain.h - the tiles of a floor, as they look by lamplight, by daylight and in memory. */
#ifndef UI_MAP_TERRAIN_H
#define UI_MAP_TERRAIN_H

#include "ui/map/lighting.h"

void terrain_draw(const MapFrame *frame, const Lighting *lighting);

#endif
