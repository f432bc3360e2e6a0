/* glyph.h - which characters may go in a cell, the same in every locale. */
#ifndef UI_WIDGETS_GLYPH_H
#define UI_WIDGETS_GLYPH_H

/* The character if every terminal gives it one column, 0 if it takes none, and otherwise '?'. */
int glyph_safe(int character);

/* The nearest ASCII character. Frames, bars, blocks, arrows and accented letters all have one. */
int glyph_ascii(int glyph);

#endif
