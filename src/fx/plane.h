/* plane.h - arithmetic for pictures. Pixel (x, y) covers x to x + 1 and y to y + 1. */
#ifndef FX_PLANE_H
#define FX_PLANE_H

#include "base/common.h"

#include <math.h>

#define TAU 6.2831853f

/* A row of cells is this many pixels tall, and a column is one wide. */
#define ROW_PIXELS 2.0f

typedef struct {
    float x, y;
} Point;

typedef struct {
    Point centre;
    float width, height;
} Box;

/* These three are here because the C library's own are calls, made for every pixel. */
static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

static inline int floor_int(float value)
{
    int whole = (int)value;
    return whole - (value < (float)whole);
}

static inline float clamp_unit(float value)
{
    return min_float(max_float(value, 0), 1);
}

static inline float lerp(float from, float to, float t)
{
    return from + (to - from) * t;
}

/* 0 up to `from`, 1 beyond `to`, and a gentle curve between. */
static inline float smooth_step(float from, float to, float value)
{
    float t = clamp_unit((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

static inline float fraction(float value)
{
    return value - (float)floor_int(value);
}

static inline float radians(float degrees)
{
    return degrees * TAU / 360;
}

/* Which of `count` equal steps from 0 to 1 holds a level. */
static inline int step_of(float level, int count)
{
    return clamp_int(floor_int(level * (float)count), 0, count - 1);
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_minus(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_scale(Point point, float by)
{
    return (Point){point.x * by, point.y * by};
}

static inline Point point_lerp(Point from, Point to, float t)
{
    return (Point){lerp(from.x, to.x, t), lerp(from.y, to.y, t)};
}

static inline float point_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float point_length(Point point)
{
    return sqrtf(point_dot(point, point));
}

static inline float point_distance(Point a, Point b)
{
    return point_length(point_minus(a, b));
}

/* One long, at an angle in radians from the right through up. */
static inline Point heading_of(float angle)
{
    return (Point){cosf(angle), -sinf(angle)};
}

/* Turns a point about the origin by the angle of a heading. */
static inline Point point_turned(Point point, Point heading)
{
    return (Point){point.x * heading.x - point.y * heading.y,
                   point.x * heading.y + point.y * heading.x};
}

/* Where a point lies in a box: from -1 to 1 each way inside it. */
static inline Point box_share(Box box, Point at)
{
    return (Point){(at.x - box.centre.x) * 2 / max_float(box.width, 0.5f),
                   (at.y - box.centre.y) * 2 / max_float(box.height, 0.5f)};
}

static inline Box box_scaled(Box box, float by)
{
    return (Box){box.centre, box.width * by, box.height * by};
}

static inline float box_bottom(Box box)
{
    return box.centre.y + box.height / 2;
}

/* The height, from 0 to 1 and back, of something thrown. */
static inline float parabola(float t)
{
    return 4 * t * (1 - t);
}

/* The glyph that best follows a direction. */
static inline char slope_glyph(Point along)
{
    if (fabsf(along.y) < 0.6f * fabsf(along.x))
        return '-';
    if (fabsf(along.x) < 0.25f * fabsf(along.y))
        return '|';
    return along.x * along.y > 0 ? '\\' : '/';
}

#endif
