/* cell_set.h - a bit for every cell of the largest map. */
#ifndef WORLD_CELL_SET_H
#define WORLD_CELL_SET_H

#include "world/map.h"

enum { CELL_SET_WORDS = (MAP_MAX_WIDTH + 63) / 64 };

/* Cell x of a row is bit x % 64 of word x / 64. */
typedef struct {
    uint64_t rows[MAP_MAX_HEIGHT][CELL_SET_WORDS];
} CellSet;

/* All four require a position within the largest map. */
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

static inline void cells_set(CellSet *cells, Pos pos, bool holds)
{
    (holds ? cells_add : cells_remove)(cells, pos);
}

/* Takes one set out of another, in the first `height` rows. */
static inline void cells_subtract(CellSet *cells, const CellSet *other, int height)
{
    for (int y = 0; y < height; y++) {
        for (int word = 0; word < CELL_SET_WORDS; word++)
            cells->rows[y][word] &= ~other->rows[y][word];
    }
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

/* The first cell of a set from this one on, in reading order; its y is `height` if there is none.
 */
static inline Pos cells_next(const CellSet *cells, Pos from, int height)
{
    for (; from.y < height; from = (Pos){0, from.y + 1}) {
        for (; from.x < MAP_MAX_WIDTH; from.x = (from.x | 63) + 1) {
            uint64_t bits = cells->rows[from.y][from.x >> 6] >> (from.x & 63);
            if (bits)
                return (Pos){from.x + lowest_bit(bits), from.y};
        }
    }
    return from;
}

#define FOR_EACH_CELL(cell, cells, height)                                       \
    for (Pos cell = cells_next(cells, (Pos){0, 0}, height); (cell).y < (height); \
         (cell) = cells_next(cells, (Pos){(cell).x + 1, (cell).y}, height))

/* 64 bits of a line of words, from any bit. Requires: a word follows the one that holds it. */
static inline uint64_t bits_from(const uint64_t *line, int bit)
{
    const uint64_t *words = line + (bit >> 6);
    return words[0] >> (bit & 63) | words[1] << 1 << (63 - (bit & 63));
}

#endif
