/* fov.h - which cells are in line of sight of a point: symmetric shadowcasting, a row at a time. */
#ifndef WORLD_FOV_H
#define WORLD_FOV_H

#include "world/cell_set.h"

enum { FOV_MAX_RADIUS = 31, FOV_SIDE = 2 * FOV_MAX_RADIUS + 1 };

/* The cells that light crosses, by row and by column, with a margin of FOV_MAX_RADIUS bits. */
typedef struct {
    int width, height;
    uint64_t rows[MAP_MAX_HEIGHT][(MAP_MAX_WIDTH + 63) / 64 + 1];
    uint64_t columns[MAP_MAX_WIDTH][(MAP_MAX_HEIGHT + 63) / 64 + 1];
} Clearance;

/* The cells around an eye. The eye is bit FOV_MAX_RADIUS of row FOV_MAX_RADIUS, and only the rows
 * within the radius mean anything. */
typedef struct {
    Pos eye;
    int radius;
    uint64_t rows[FOV_SIDE];
} View;

/* These require cells within the width and height. */
void clearance_add_run(Clearance *clear, int y, Range xs);
void clearance_add(Clearance *clear, Pos cell);
void clearance_remove(Clearance *clear, Pos cell);

/* The row of cells around `middle`, laid out as in a View. Requires: middle is on the map. */
static inline uint64_t clearance_row(const Clearance *clear, Pos middle)
{
    return bits_from(clear->rows[middle.y], middle.x);
}

static inline bool clearance_holds(const Clearance *clear, Pos cell)
{
    return clearance_row(clear, cell) >> FOV_MAX_RADIUS & 1;
}

/* Sight and light reach a little past the radius on the diagonals, which rounds the circle. */
static inline bool within_radius(Pos a, Pos b, int radius)
{
    return pos_distance_squared(a, b) <= radius * (radius + 1);
}

/* Replaces *view with the cells in line of sight of the eye and within the radius.
 * Requires: the eye is on the map; 0 <= radius <= FOV_MAX_RADIUS.
 * Ensures:  the eye is seen; nothing off the map is; sight between clear cells is mutual. */
void fov_compute(const Clearance *clear, Pos eye, int radius, View *view);

/* Every cell within the radius, as if there were no walls and no edge. */
void view_fill(View *view, Pos eye, int radius);

/* The same, but only the cells on the map. */
void view_fill_map(const Clearance *clear, Pos eye, int radius, View *view);

/* Any position may be asked about. */
static inline bool view_holds(const View *view, Pos cell)
{
    return pos_distance(view->eye, cell) <= view->radius &&
           view->rows[cell.y - view->eye.y + FOV_MAX_RADIUS] >>
                   (cell.x - view->eye.x + FOV_MAX_RADIUS) &
               1;
}

/* The first cell of a view from this one on, in reading order, or one below its last row. */
static inline Pos view_next(const View *view, Pos from)
{
    int left = view->eye.x - view->radius;
    uint64_t square = ~(~UINT64_C(0) << (2 * view->radius + 1));
    for (; from.y <= view->eye.y + view->radius; from = (Pos){left, from.y + 1}) {
        uint64_t row = view->rows[from.y - view->eye.y + FOV_MAX_RADIUS];
        uint64_t bits = (row >> (FOV_MAX_RADIUS - view->radius) & square) >> (from.x - left);
        if (bits)
            return (Pos){from.x + lowest_bit(bits), from.y};
    }
    return from;
}

#define FOR_EACH_IN_VIEW(cell, view)                                                       \
    for (Pos cell = view_next(                                                             \
             view, (Pos){(view)->eye.x - (view)->radius, (view)->eye.y - (view)->radius}); \
         (cell).y <= (view)->eye.y + (view)->radius;                                       \
         (cell) = view_next(view, (Pos){(cell).x + 1, (cell).y}))

/* Takes out what `other` holds; and tells whether there is any such cell. */
void view_remove(View *view, const View *other);
bool view_meets(const View *view, const View *other);

/* Takes out what `other` does not hold. Requires: they have one eye. */
void view_keep(View *view, const View *other);

/* The row of a set around `middle`, laid out as in a View. Requires: middle is on the map. */
static inline uint64_t cells_row(const CellSet *cells, Pos middle)
{
    const uint64_t *row = cells->rows[middle.y];
    int left = middle.x - FOV_MAX_RADIUS;
    return left < 0 ? row[0] << -left : bits_from(row, left);
}

/* These require a view that holds nothing off the map. Adding returns whether any cell was new. */
bool cells_hold_view(const CellSet *cells, const View *view);
bool cells_add_view(CellSet *cells, const View *view);
void cells_remove_view(CellSet *cells, const View *view);

#endif
