/* cell_set.h - a bit for every cell of the largest map. */
#ifndef WORLD_CELL_SET_H
#define WORLD_CELL_SET_H

#include "world/map.h"

enum { CELL_SET_WORDS = (MAP_MAX_WIDTH + 63) / 64 };

/* Cell x of a row is bit x % 64 of word x / 64. */
typedef struct {
    uint64_t rows[MAP_MAX_HEIGHT][CELL_SET_WORDS];
} CellSet;

/* All three require a position within the largest map. */
static inline bool cells_hold(const CellSet *cells, Pos pos)
{
    return cells->rows[pos.y][pos.x >> 6] >> (pos.x & 63) & 1;
}

static inline void cells_add(CellSet *cells, Pos pos)
{
    cells->rows[pos.y][pos.x >> 6] |= UINT64_C(1) << (pos.x & 63);
}

static inline void cells_remove(CellSet *cells, Pos pos)
{
    cells->rows[pos.y][pos.x >> 6] &= ~(UINT64_C(1) << (pos.x & 63));
}

/* Removes every cell within `reach` moves of the middle. */
static inline void cells_remove_square(CellSet *cells, Pos middle, int reach)
{
    Pos last = {min_int(middle.x + reach, MAP_MAX_WIDTH - 1),
                min_int(middle.y + reach, MAP_MAX_HEIGHT - 1)};
    for (int y = max_int(0, middle.y - reach); y <= last.y; y++) {
        for (int x = max_int(0, middle.x - reach); x <= last.x; x++)
            cells_remove(cells, (Pos){x, y});
    }
}

/* Requires: bits != 0. */
static inline int lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

/* 64 bits of a line of words, from any bit. Requires: a word follows the one that holds it. */
static inline uint64_t bits_from(const uint64_t *line, int bit)
{
    const uint64_t *words = line + (bit >> 6);
    return words[0] >> (bit & 63) | words[1] << 1 << (63 - (bit & 63));
}

#endif
