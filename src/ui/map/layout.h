/* layout.h - where the parts of the map screen go, and which part of the floor shows. */
#ifndef UI_MAP_LAYOUT_H
#define UI_MAP_LAYOUT_H

#include "world/map.h"

/* A zeroed layout will centre its camera on the first focus. */
typedef struct {
    Rect map, log;
    Rect side;    /* no width when there is no room, like the next three */
    Rect bag;     /* a box for their belongings, which otherwise share the side */
    Rect party;   /* their picture */
    Rect dock;    /* the box round the log */
    Rect wizards; /* one row, like the next */
    Rect keys;
    Pos tile;   /* the columns and rows of one cell of the floor */
    Pos window; /* how many such cells the map area holds */
    Pos camera; /* the cell in the map area's top left corner; negative centres a small floor */
} MapLayout;

/* The camera stays still until the focus nears an edge, and then jumps: scrolling would repaint
 * the whole window at every step. A drawn floor is a picture, so it keeps its proportions where the
 * window allows. */
void layout_update(MapLayout *layout, int width, int height, const Map *map, bool is_drawn,
                   Pos focus);

/* Where a cell's glyph goes: the bottom left corner of its tile. */
static inline Pos layout_to_screen(const MapLayout *layout, Pos cell)
{
    return (Pos){(cell.x - layout->camera.x) * layout->tile.x + layout->map.x,
                 (cell.y - layout->camera.y + 1) * layout->tile.y - 1 + layout->map.y};
}

/* Requires: the place is in the map area. */
static inline Pos layout_to_cell(const MapLayout *layout, Pos screen)
{
    return (Pos){(screen.x - layout->map.x) / layout->tile.x + layout->camera.x,
                 (screen.y - layout->map.y) / layout->tile.y + layout->camera.y};
}

#endif
