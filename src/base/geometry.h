/* geometry.h - cells and the eight directions. x grows to the east and y to the south. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include "base/common.h"

#include <stdlib.h>

typedef struct {
    int x, y;
} Pos;

typedef struct {
    int x, y, width, height;
} Rect;

typedef enum { DIR_N, DIR_NE, DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW, DIR_COUNT } Dir;

static inline bool pos_equal(Pos a, Pos b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Pos pos_step(Pos from, Dir dir)
{
    static const Pos steps[DIR_COUNT] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                         {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return (Pos){from.x + steps[dir].x, from.y + steps[dir].y};
}

/* In moves: a diagonal counts as one. */
static inline int pos_distance(Pos a, Pos b)
{
    return max_int(abs(a.x - b.x), abs(a.y - b.y));
}

static inline int pos_distance_squared(Pos a, Pos b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

#define FOR_EACH_XY(column, row, rect)                              \
    for (int row = (rect).y; row < (rect).y + (rect).height; row++) \
        for (int column = (rect).x; column < (rect).x + (rect).width; column++)

static inline Rect rect_inset(Rect rect, int x, int y)
{
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

static inline bool rect_holds(Rect rect, Pos pos)
{
    return pos.x >= rect.x && pos.y >= rect.y && pos.x < rect.x + rect.width &&
           pos.y < rect.y + rect.height;
}

#endif
