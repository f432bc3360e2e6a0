/* scenery.h - a whole picture: a backdrop, and a stage and its shows before it. */
#ifndef FX_SCENERY_H
#define FX_SCENERY_H

#include "fx/stage.h"

typedef struct {
    Rect area;      /* above the ground */
    int floor_rows; /* below it */
    CanvasMode mode;
    int scale;
    Id backdrop; /* a zone's sprite, or 0 */
    Id vista;    /* in its place among pixels, or 0 */
    int age_ms;  /* of the vista */
    const Shades
        *shades; /* for a canvas of pixels, or for a large backdrop behind glyphs; or NULL */
} Scenery;

/* In glyphs the backdrop keeps clear of the figures, so that they stand out. */
void scenery_draw(Surface *surface, const Scenery *scenery, const Stage *stage, const Show *shows,
                  int show_count);

#endif
