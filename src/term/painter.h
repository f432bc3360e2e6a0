/* painter.h - copies a Surface to ncurses in as few bytes as it can. A zeroed Painter is ready
 * once ncurses is. */
#ifndef TERM_PAINTER_H
#define TERM_PAINTER_H

#include "term/palette.h"

typedef struct {
    Rgb fg, bg;
    uint16_t cell_attrs;
    short pair;
    uint8_t attrs; /* of the Shade */
    bool used;
} Brush;

enum { PAINTER_BRUSHES = 512 };

typedef struct {
    Palette palette;
    Surface shown;
    int pairs;
    bool out_of_pairs;
    Brush brushes[PAINTER_BRUSHES]; /* a cache, by the hash of a cell's colours */
} Painter;

/* Forgets what is on the screen, so that the next paint sends everything. */
void painter_reset(Painter *painter, Palette palette);
void painter_free(Painter *painter);

/* Puts the cells that changed on stdscr, and returns about how many bytes they will take.
 * Requires: the surface is the size of the screen. */
int painter_paint(Painter *painter, const Surface *surface);

#endif
