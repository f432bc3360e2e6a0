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

/* Sets those bits of a line of words. */
static inline void row_add_run(uint64_t *row, Range run)
{
    for (int x = run.low; x <= run.high; x = (x | 63) + 1)
        row[x >> 6] |=
            ~UINT64_C(0) << (x & 63) & ~UINT64_C(0) >> clamp_int((x | 63) - run.high, 0, 63);
}

/* These add one set to another, or take it out, in the first `height` rows. */
static inline void cells_join(CellSet *cells, const CellSet *other, int height)
{
    for (int y = 0; y < height; y++) {
        for (int word = 0; word < CELL_SET_WORDS; word++)
            cells->rows[y][word] |= other->rows[y][word];
    }
}

static inline void cells_subtract(CellSet *cells, const CellSet *other, int height)
{
    for (int y = 0; y < height; y++) {
        for (int word = 0; word < CELL_SET_WORDS; word++)
            cells->rows[y][word] &= ~other->rows[y][word];
    }
}

/* Removes those of its cells that are on the largest map. */
static inline void cells_remove_area(CellSet *cells, Rect area)
{
    uint64_t row[CELL_SET_WORDS] = {0};
    row_add_run(row, (Range){max_int(area.x, 0), min_int(area.x + area.width, MAP_MAX_WIDTH) - 1});
    for (int y = max_int(area.y, 0); y < min_int(area.y + area.height, MAP_MAX_HEIGHT); y++) {
        for (int word = 0; word < CELL_SET_WORDS; word++)
            cells->rows[y][word] &= ~row[word];
    }
}

/* Removes every cell within `reach` moves of the middle. */
static inline void cells_remove_square(CellSet *cells, Pos middle, int reach)
{
    cells_remove_area(cells, rect_inset((Rect){middle.x, middle.y, 1, 1}, -reach, -reach));
}

/* Requires: bits != 0. */
static inline int lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

/* The first run of a row's cells from column x on, or one that starts at MAP_MAX_WIDTH. */
static inline Range row_next_run(const uint64_t row[CELL_SET_WORDS], int x)
{
    while (x < MAP_MAX_WIDTH && !(row[x >> 6] >> (x & 63)))
        x = (x | 63) + 1;
    int low = x = x < MAP_MAX_WIDTH ? x + lowest_bit(row[x >> 6] >> (x & 63)) : x;
    while (x < MAP_MAX_WIDTH && !(~row[x >> 6] >> (x & 63)))
        x = (x | 63) + 1;
    x += x < MAP_MAX_WIDTH ? lowest_bit(~row[x >> 6] >> (x & 63)) : 0;
    return (Range){min_int(low, MAP_MAX_WIDTH), min_int(x, MAP_MAX_WIDTH) - 1};
}

/* Those that start before column `width`. */
#define FOR_EACH_RUN(run, row, width)                           \
    for (Range run = row_next_run(row, 0); (run).low < (width); \
         (run) = row_next_run(row, (run).high + 1))

/* The first cell of a set from this one on, in reading order; its y is `height` if there is none.
 */
static inline Pos cells_next(const CellSet *cells, Pos from, int height)
{
    if (from.y >= height)
        return from;
    uint64_t bits = cells->rows[from.y][from.x >> 6] >> (from.x & 63);
    if (bits)
        return (Pos){from.x + lowest_bit(bits), from.y};
    for (int y = from.y, word = (from.x >> 6) + 1; y < height; y++, word = 0) {
        for (; word < CELL_SET_WORDS; word++) {
            if (cells->rows[y][word])
                return (Pos){64 * word + lowest_bit(cells->rows[y][word]), y};
        }
    }
    return (Pos){0, height};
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
