/* pairs.h - ncurses' colour pairs, handed out for a cell's colours and taken back without a
 * repaint. A zeroed Pairs is ready for pairs_start. */
#ifndef TERM_PAIRS_H
#define TERM_PAIRS_H

#include "term/palette.h"

/* How ncurses is to draw a cell. */
typedef struct {
    short pair;
    uint8_t attrs; /* of the Shade */
} Rendition;

typedef struct {
    int fg, bg;
} PairColors;

typedef struct {
    Rgb fg, bg;
    uint8_t attrs; /* of the cell, with a bit for being in use */
    Rendition rendition;
} KnownCell;

enum { PAIRS_KNOWN_CELLS = 1024 };

typedef struct {
    int limit;                          /* pairs are numbered from 1 to below this */
    int free;                           /* how many are undefined */
    int next;                           /* where to look for one */
    int free_when_kept;                 /* at the last pairs_keep */
    PairColors *colors;                 /* by number */
    short *numbers;                     /* a hash table, by colours */
    int slots;                          /* its size, a power of two */
    KnownCell known[PAIRS_KNOWN_CELLS]; /* a cache, which saves asking the palette */
} Pairs;

/* Forgets every pair, and makes room for a screen of this many cells. */
void pairs_start(Pairs *pairs, int cells);
void pairs_free(Pairs *pairs);

Rendition pairs_rendition(Pairs *pairs, const Palette *palette, Cell cell);

/* Between frames: if the next could run out, takes back every pair but these, one for each cell. */
void pairs_keep(Pairs *pairs, const short *shown, int cells);

#endif
