/* plotter.h - puts a material on the canvas. A shape gives each pixel a level, from faint to
 * fierce, and the level picks both colour and glyph, so that it reads without colour too. Where a
 * shape crosses itself the fiercest wins; it reaches the canvas, whole, at plot_finish. */
#ifndef FX_PLOTTER_H
#define FX_PLOTTER_H

#include "content/kinds/material.h"
#include "fx/staging.h"

typedef struct {
    float level, opacity;
    float hue;  /* 0 to 1: which colour of a motley material */
    char glyph; /* instead of the ramp's, or 0 */
} Plot;

typedef struct {
    const Staging *staging;
    Plot *plots;
    int left, top, right, bottom; /* around the plots in use; the last two are just outside */
    int work_left;                /* in pixels: bounds a frame, whatever a mod asks for */

    /* The shape being plotted sets these. */
    const Material *material;
    const char *glyphs;
    float power;     /* scales every level */
    float opacity;   /* of the lines and discs that follow */
    float hue;       /* of what follows */
    float rough;     /* 0 to 1: how much noise eats into the whole shape */
    Point flow;      /* how far that noise has moved */
    uint64_t seed;   /* of the same */
    bool is_solid;   /* hides what is behind, whatever the material */
    bool is_stamped; /* lines use the glyph ramp, and do not follow their slope */
    bool is_angular; /* lines are joined up from _, / and \ alone, as lightning is */
    char upright;    /* the glyph of an upright line, if not '|' */
} Plotter;

Plotter plotter_new(const Staging *staging);
void plotter_free(Plotter *plotter);

/* White for the blank material. */
Tone material_tone(const Material *material, float level);

/* Requires: glyphs is not empty. */
char ramp_glyph(const char *glyphs, float level);

/* Counts other work, in pixels, against the frame; false once the frame has done enough. */
static inline bool plot_afford(Plotter *plotter, int work)
{
    if (plotter->work_left <= 0)
        return false;
    plotter->work_left -= work;
    return true;
}

/* The canvas pixels that a box touches. Only these may be given to plot_pixel. */
Rect plot_area(Plotter *plotter, Box box);

/* The middle of a canvas pixel. */
static inline Point plot_point(const Plotter *plotter, int x, int y)
{
    return point_scale((Point){(float)x + 0.5f, (float)y + 0.5f}, 1 / plotter->staging->scale);
}

/* The opacity of a pixel that lies this far inside an edge: crisp, but not ragged. */
static inline float plot_edge(const Plotter *plotter, float inside)
{
    return clamp_unit(inside * plotter->staging->scale * 1.6f + 0.55f);
}

void plot_glyph(Plotter *plotter, int x, int y, float level, float opacity, char glyph);

static inline void plot_pixel(Plotter *plotter, int x, int y, float level, float opacity)
{
    if (opacity > 0)
        plot_glyph(plotter, x, y, level, opacity, 0);
}

/* A thickness of 0 is the finest that shows. Thick things are fiercest along their middle. */
void plot_line(Plotter *plotter, Point from, Point to, float thick, float level);
void plot_disc(Plotter *plotter, Point centre, float thick, float level);

/* A glyph that shows among pixels too. */
void plot_letter(const Plotter *plotter, Point at, char glyph, float level);

void plot_finish(Plotter *plotter);

#endif
