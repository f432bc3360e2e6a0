/* glyph.h - which characters may go in a cell, the same in every locale. */
#ifndef UI_WIDGETS_GLYPH_H
#define UI_WIDGETS_GLYPH_H

#include "fx/surface.h"

/* The character if terminals agree on its width, 0 if it takes no room, and otherwise '?'. */
int glyph_safe(int character);

/* 0, 1 or 2, for what glyph_safe has returned. */
static inline int glyph_columns(int glyph)
{
    return (glyph != 0) + (glyph >= GLYPH_FIRST_WIDE);
}

/* The nearest ASCII character. Frames, bars, blocks, arrows and accented letters all have one. */
int glyph_ascii(int glyph);

#endif
