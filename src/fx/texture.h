/* texture.h - patterns that both shapes and figures wear. */
#ifndef FX_TEXTURE_H
#define FX_TEXTURE_H

#include "fx/plane.h"

/* Lightning: the line where two noises, scrolled `offset` opposite ways, meet at half height. */
typedef struct {
    float distance;
    Point along;
} Ridge;

Ridge texture_ridge(uint64_t seed, Point at, float offset);

/* How deep a point lies in a portal that fills a box: 0 on its rim, 1 in the middle, and below 0
 * outside. Discs orbit it, adding and biting, and close in as `time` goes from 0 to 1. */
enum { PORTAL_DISCS = 10 };

typedef struct {
    Box box;
    Point discs[PORTAL_DISCS];
} Portal;

Portal portal_at(Box box, float time);
float portal_depth(const Portal *portal, Point at);

#endif
