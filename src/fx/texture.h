/* texture.h - patterns that both shapes and figures wear. */
#ifndef FX_TEXTURE_H
#define FX_TEXTURE_H

#include "fx/plane.h"

/* Lightning: the line where two noises, scrolled `offset` columns opposite ways, meet at half
 * height. Returns the glyph that follows it through a cell, or 0. */
char texture_ridge(uint64_t seed, Point at, float offset);

/* The Voronoi cell, about `span` columns across, that holds a point. Its centre is in cells. */
typedef struct {
    Point centre;
    float value;
} Patch;

Patch texture_patch(uint64_t seed, Point at, float span);

/* The glyph of the straight edge between such patches that runs through a cell, or 0. */
char texture_seam(uint64_t seed, Point at, float span);

/* How deep a point lies in a portal that fills a box: 0 on its rim, 1 in the middle, and below 0
 * outside. Discs orbit it, adding and biting, and close in as the effect's time goes from 0 to 1.
 */
float texture_portal(Box box, Point at, float time);

#endif
