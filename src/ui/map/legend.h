/* legend.h - names for the signs on the map, under the mountain and while hints are on. */
#ifndef UI_MAP_LEGEND_H
#define UI_MAP_LEGEND_H

#include "ui/map/frame.h"

/* The things that matter and the known ground in the window. It uses only blank cells outside
 * `taken`. */
void legend_draw(const MapFrame *frame, Rect taken);

/* The ground alone, for a panel that names the things already. */
void legend_draw_ground(const MapFrame *frame, Rect area);

#endif
