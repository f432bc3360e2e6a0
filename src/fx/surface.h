/* surface.h - a grid of coloured glyphs: the whole screen, or a part that is kept. */
#ifndef FX_SURFACE_H
#define FX_SURFACE_H

#include "base/buffer.h"
#include "base/color.h"
#include "base/geometry.h"
#include "base/text.h"

/* The terminal's own ink or paper. Screens are designed for light ink on dark paper. */
enum { COLOR_DEFAULT = -1 };
enum { ATTR_BOLD = 1, ATTR_REVERSE = 2, ATTR_UNDERLINE = 4 };
enum { ATTR_PICTURE = 32 }; /* is two pixels, so that text written over it needs darker paper */
enum { ATTR_INDEXED = 8 };  /* is shown in 256 colours even where there are more */

/* A character from GLYPH_FIRST_WIDE up takes two cells, and the second holds GLYPH_RIGHT_HALF. Only
 * text has them. Draw over either half freely: the app blanks the other. */
enum { GLYPH_RIGHT_HALF = 0x110000 };

typedef struct {
    int glyph; /* a Unicode character */
    Rgb fg, bg;
    int attrs;
} Cell;

typedef struct {
    int width, height;
    Cell *cells;
} Surface;

/* Starts, or starts again at another size, with every cell blank. Requires: *surface is zeroed or
 * was started before. */
void surface_resize(Surface *surface, int width, int height);
void surface_free(Surface *surface);

/* Spaces in the default colours. */
void surface_clear(Surface *surface);

/* Blanks what is left of any wide character that has lost a half. */
void surface_mend(Surface *surface);

/* NULL outside the surface. */
static inline Cell *surface_at(const Surface *surface, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < surface->width && y < surface->height;
    return inside ? &surface->cells[y * surface->width + x] : NULL;
}

/* Does nothing outside the surface. */
static inline void surface_put(Surface *surface, int x, int y, Cell cell)
{
    Cell *target = surface_at(surface, x, y);
    if (target)
        *target = cell;
}

static inline Cell cell_of(int glyph, Rgb fg)
{
    return (Cell){glyph, fg, COLOR_DEFAULT, 0};
}

/* Appends its glyphs, a line a row, without the spaces that end them. */
void surface_write_text(const Surface *surface, Buffer *out);

#endif
