/* brush.h - paints a material on a layer. A level runs from 0, nothing, to 1, the fiercest, and
 * picks both glyph and colour, so that shapes read without colour too. */
#ifndef FX_BRUSH_H
#define FX_BRUSH_H

#include "content/kinds/material.h"
#include "fx/plane.h"
#include "fx/surface.h"

typedef struct {
    Surface *layer;
    const Material *material;
    const char *glyphs;
    float power;     /* scales every level */
    float hue;       /* 0 to 1: which colour of a motley material */
    bool glows;      /* fierce cells get a background */
    bool is_stamped; /* strokes use the glyph ramp, and do not follow their slope */
    bool is_angular; /* strokes are joined up from _, / and \ alone, as lightning is */
    bool covers;     /* paints over anything, however fierce */
    char upright;    /* the glyph of an upright stroke, if not '|' */
} Brush;

/* White for the blank material. */
Rgb material_color(const Material *material, float level);

/* COLOR_DEFAULT where the level is too faint to glow. */
Rgb material_glow(const Material *material, float level);

/* Requires: glyphs is not empty. */
char ramp_glyph(const char *glyphs, float level);

/* These leave a cell alone that holds something much fiercer, and ignore what is off the layer. */
void brush_glyph(const Brush *brush, Point at, char glyph, float level);
void brush_dab(const Brush *brush, Point at, float level);

/* Strokes that join end to end make a curve one cell thick. */
void brush_stroke(const Brush *brush, Point from, Point to, float level);

/* Colours the background alone. */
void brush_wash(const Brush *brush, Point at, float level);

/* The cells of the layer that a box touches. */
Rect brush_clip(const Brush *brush, Box box);

#define FOR_EACH_CELL(column, row, rect)                            \
    for (int row = (rect).y; row < (rect).y + (rect).height; row++) \
        for (int column = (rect).x; column < (rect).x + (rect).width; column++)

#endif
