/* cell_set.h - a bit for every cell of the largest map. */
#ifndef WORLD_CELL_SET_H
#define WORLD_CELL_SET_H

#include "world/map.h"

enum { CELL_SET_WORDS = (MAP_MAX_WIDTH + 63) / 64 };

/* Cell x of a row is bit x % 64 of word x / 64. */
typedef struct {
    uint64_t rows[MAP_MAX_HEIGHT][CELL_SET_WORDS];
} CellSet;

/* Both require a position within the largest map. */
static inline bool cells_hold(const CellSet *cells, Pos pos)
{
    return cells->rows[pos.y][pos.x >> 6] >> (pos.x & 63) & 1;
}

static inline void cells_add(CellSet *cells, Pos pos)
{
    cells->rows[pos.y][pos.x >> 6] |= UINT64_C(1) << (pos.x & 63);
}

#endif
