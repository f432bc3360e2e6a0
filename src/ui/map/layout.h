/* layout.h - where the parts of the map screen go, and which part of the floor shows. */
#ifndef UI_MAP_LAYOUT_H
#define UI_MAP_LAYOUT_H

#include "world/map.h"

/* A zeroed layout has its camera at the top left. */
typedef struct {
    Rect map, log;
    Rect side;    /* no width when there is no room */
    Rect wizards; /* one row, like the next */
    Rect keys;
    Pos camera; /* the cell in the map area's top left corner; negative centres a small floor */
} MapLayout;

/* The camera stays still until the focus nears an edge, and then jumps: scrolling would repaint
 * the whole window at every step. */
void layout_update(MapLayout *layout, int width, int height, const Map *map, Pos focus);

static inline Pos layout_to_screen(const MapLayout *layout, Pos cell)
{
    return (Pos){cell.x - layout->camera.x + layout->map.x,
                 cell.y - layout->camera.y + layout->map.y};
}

static inline Pos layout_to_cell(const MapLayout *layout, Pos screen)
{
    return (Pos){screen.x + layout->camera.x - layout->map.x,
                 screen.y + layout->camera.y - layout->map.y};
}

#endif
