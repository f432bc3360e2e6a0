/* painter.h - copies a Surface to ncurses in as few bytes as it can. A zeroed Painter is ready
 * once ncurses is. */
#ifndef TERM_PAINTER_H
#define TERM_PAINTER_H

#include "term/pairs.h"

typedef struct {
    Palette palette;
    Surface shown;
    short *shown_pairs; /* for each cell of it */
    Pairs pairs;
    int word_row, next_row; /* where the last paint left off: its words, and the rest */
    bool is_rough;          /* some cells have only nearly their colours */
} Painter;

/* What the link can afford. */
typedef struct {
    int bytes;
    int tolerance; /* how far out each channel of a colour may be left, until it is put right */
} Allowance;

typedef struct {
    int bytes;     /* about */
    bool is_whole; /* false if the allowance ran out, and there is more to paint */
} Painted;

/* Forgets what is on the screen, so that the next paint sends everything. */
void painter_reset(Painter *painter, Palette palette);
void painter_free(Painter *painter);

/* Puts the cells that changed on stdscr.
 * Requires: the surface is the size of the screen, and the last paint has been refreshed. */
Painted painter_paint(Painter *painter, const Surface *surface, Allowance allowance);

#endif
