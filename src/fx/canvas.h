/* canvas.h - a picture of two square pixels to a cell. Paint is lit by whatever glows near it, and
 * one canvas reduces to half blocks or to glyphs, whichever the terminal can show. */
#ifndef FX_CANVAS_H
#define FX_CANVAS_H

#include "fx/surface.h"
#include "fx/tone.h"

typedef enum {
    CANVAS_GLYPHS, /* letters and glow alone, in ASCII, over what the surface holds */
    CANVAS_LEAN,   /* pixels, but light stays where it is made, so that few cells change */
    CANVAS_COARSE, /* pixels and light, in few colours */
    CANVAS_FULL,
} CanvasMode;

typedef struct {
    Tone paint; /* as it looks with no light but the place's own */
    Tone glow;  /* light that it gives off */
    Tone light; /* light that falls on it, besides that of glows */
    float near; /* 0 to 1: there is little air before it, so little haze and bloom */
} Pixel;

enum { OPAQUE = 255 }; /* the greatest weight of a letter */

/* What a cell shows as a glyph. */
typedef struct {
    int glyph; /* 0 for none */
    Rgb color;
    uint16_t attrs;
    uint8_t weight; /* a letter that is much lighter does not replace it */
    bool is_text;   /* it shows among pixels too */
    uint8_t dots;   /* braille, which shows only among pixels */
    Rgb dot_color;
} Letter;

enum { SHADE_COUNT = 5, FAR_SHADE_COUNT = 3 };

/* Glyphs that stand for pixels, from dark to light: for figures and lights, and for a backdrop. */
typedef struct {
    int near[SHADE_COUNT], far[FAR_SHADE_COUNT];
} Shades;

typedef struct {
    int width, height; /* in pixels */
    int scale;         /* canvas pixels to a pixel of a sprite */
    CanvasMode mode;
    const Shades *shades; /* NULL unless it is to be shown in them */
    Pixel *pixels;
    Letter *letters; /* one for each cell */
} Canvas;

/* All black. A size is in cells. */
Canvas canvas_new(int columns, int rows, CanvasMode mode, int scale);
void canvas_free(Canvas *canvas);

/* NULL outside the canvas, where all the drawing below does nothing. */
static inline Pixel *canvas_at(const Canvas *canvas, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < canvas->width && y < canvas->height;
    return inside ? &canvas->pixels[y * canvas->width + x] : NULL;
}

/* Of the cell that holds a pixel. */
static inline Letter *canvas_letter_at(const Canvas *canvas, int x, int y)
{
    return canvas_at(canvas, x, y) ? &canvas->letters[y / 2 * canvas->width + x] : NULL;
}

/* Covers a pixel, its glow included, by an opacity from 0 to 1. */
static inline void canvas_paint(Canvas *canvas, int x, int y, Tone tone, float opacity)
{
    Pixel *pixel = canvas_at(canvas, x, y);
    if (pixel) {
        pixel->paint = tone_mix(pixel->paint, tone, opacity);
        pixel->glow = tone_scale(pixel->glow, 1 - opacity);
    }
}

/* Paints something in the foreground, whose darks stay dark in any light. */
static inline void canvas_paint_near(Canvas *canvas, int x, int y, Tone tone, float opacity)
{
    Pixel *pixel = canvas_at(canvas, x, y);
    canvas_paint(canvas, x, y, tone, opacity);
    if (pixel)
        pixel->near += (1 - pixel->near) * opacity;
}

/* Makes a pixel shine. It blooms, and lights the paint for some way around. */
static inline void canvas_glow(Canvas *canvas, int x, int y, Tone tone)
{
    Pixel *pixel = canvas_at(canvas, x, y);
    if (pixel)
        pixel->glow = tone_add(pixel->glow, tone);
}

/* Lights the paint in an ellipse with these radii, most in the middle, from no visible source. */
void canvas_lamp(Canvas *canvas, float x, float y, float across, float down, Tone tone);

/* Darkens all that has been drawn so far: 1 leaves it as it is. */
void canvas_dim(Canvas *canvas, float level);

/* Moves all the pixels, repeating those at the edges. */
void canvas_shift(Canvas *canvas, int right, int down);

/* Puts a glyph in a cell, to be seen in every mode. */
void canvas_write(Canvas *canvas, int column, int row, int glyph, Rgb color);

/* A braille dot, a quarter the size of a pixel. It is left out where it would blur a sharp edge. */
void canvas_dot(Canvas *canvas, float x, float y, Rgb color);

/* Spreads the light, and puts the cells on a surface with their top left corner at `at`. */
void canvas_show(const Canvas *canvas, Surface *surface, Pos at);

#endif
