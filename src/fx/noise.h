/* noise.h - cosmetic randomness: pure functions of a seed and a place, each from 0 to 1. */
#ifndef FX_NOISE_H
#define FX_NOISE_H

#include "fx/plane.h"

/* Unrelated from one pair of numbers to the next. */
float noise_white(uint64_t seed, int a, int b);

/* Smooth, with features about one unit across. */
float noise_smooth(uint64_t seed, float x, float y);

/* Smooth noise with finer detail laid over it. */
float noise_rough(uint64_t seed, float x, float y);

/* The Voronoi cell that holds a point, among cells about `span` across. */
typedef struct {
    Point centre;
    float value; /* the same throughout the cell */
    float edge;  /* how far the point is from the nearest edge */
    Point along; /* the direction of that edge */
} Patch;

Patch noise_patch(uint64_t seed, Point at, float span);

#endif
