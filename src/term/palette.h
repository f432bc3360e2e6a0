/* palette.h - the best that a terminal of each depth can do for a cell's colours. */
#ifndef TERM_PALETTE_H
#define TERM_PALETTE_H

#include "fx/surface.h"
#include "ui/settings.h"

typedef struct {
    ColorDepth depth; /* not DEPTH_AUTO */
    bool colorblind;
    bool can_dim; /* faint text works together with colour */
    int paper;    /* the colour number behind plain cells, or COLOR_DEFAULT */
} Palette;

enum { ATTR_FAINT = 16 };

/* Colour numbers as ncurses takes them: COLOR_DEFAULT, an index below 256, or else 0xRRGGBB. */
typedef struct {
    int fg, bg, attrs;
} Shade;

Shade palette_shade(const Palette *palette, Cell cell);

/* The number of a true black, which unlike ANSI black is the same in every theme. */
int palette_black(ColorDepth depth);

/* Whether the game reads well straight on a terminal's own background. */
bool palette_suits(Rgb paper);

#endif
