/* plane.h - arithmetic for effects. Cell (x, y) covers x to x + 1 and y to y + 1. */
#ifndef FX_PLANE_H
#define FX_PLANE_H

#include "base/common.h"

#include <math.h>

#define TAU 6.2831853f

/* A row is about as tall as this many columns are wide. */
#define ROW_ASPECT 2.0f

typedef struct {
    float x, y;
} Point;

typedef struct {
    Point centre;
    float width, height;
} Box;

static inline float clamp_unit(float value)
{
    return fminf(fmaxf(value, 0), 1);
}

static inline float lerp(float from, float to, float t)
{
    return from + (to - from) * t;
}

static inline float fraction(float value)
{
    return value - floorf(value);
}

static inline float radians(float degrees)
{
    return degrees * TAU / 360;
}

static inline int floor_int(float value)
{
    return (int)floorf(value);
}

/* Which of `count` equal steps from 0 to 1 holds a level. */
static inline int step_of(float level, int count)
{
    return clamp_int(floor_int(level * (float)count), 0, count - 1);
}

static inline Point point_lerp(Point from, Point to, float t)
{
    return (Point){lerp(from.x, to.x, t), lerp(from.y, to.y, t)};
}

/* In columns, as it looks. */
static inline float point_distance(Point a, Point b)
{
    return hypotf(a.x - b.x, (a.y - b.y) * ROW_ASPECT);
}

static inline Point cell_centre(int x, int y)
{
    return (Point){(float)x + 0.5f, (float)y + 0.5f};
}

/* The height, from 0 to 1 and back, of something thrown. */
static inline float parabola(float t)
{
    return 4 * t * (1 - t);
}

/* The glyph that best follows a direction given in cells. */
static inline char slope_glyph(float dx, float dy)
{
    if (fabsf(dy) < 0.3f * fabsf(dx))
        return '-';
    if (fabsf(dx) < 0.45f * fabsf(dy))
        return '|';
    return dx * dy > 0 ? '\\' : '/';
}

#endif
