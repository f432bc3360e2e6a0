/* flood.h - breadth-first search over a grid that is still being built or checked. */
#ifndef BASE_FLOOD_H
#define BASE_FLOOD_H

#include "base/common.h"

enum { FLOOD_OPEN = 0xfffe, FLOOD_SHUT = 0xffff };

typedef enum { FLOOD_STRAIGHT = 4, FLOOD_DIAGONAL = 8 } FloodMoves;

/* Cells are numbered y * width + x. Gives each FLOOD_OPEN cell that `from` leads to its distance,
 * lists those cells in `order`, nearest first, and returns how many there are.
 * Requires: every cell on the grid's edge is FLOOD_SHUT and `from` is not one of them; `order` has
 * room for the whole grid. */
int flood(uint16_t *steps, uint16_t *order, int width, int from, FloodMoves moves);

#endif
