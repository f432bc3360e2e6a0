/* staging.h - a stage as it stands on one canvas. From here on, lengths are in a sprite's pixels,
 * whatever the canvas's scale. */
#ifndef FX_STAGING_H
#define FX_STAGING_H

#include "content/kinds/sprite.h"
#include "fx/plane.h"
#include "fx/stage.h"

typedef struct {
    const Stage *stage;
    const Content *content;
    Canvas *canvas;
    float scale;
    float width, height;
    float ground;                     /* the line that the lowest feet stand on */
    Point corners[STAGE_MAX_FIGURES]; /* the top left of each figure's picture */
    Box boxes[STAGE_MAX_FIGURES];     /* around what is drawn in that picture */
    Point wands[STAGE_MAX_FIGURES];   /* where its spells start */
} Staging;

Staging staging_of(Canvas *canvas, const Stage *stage);

/* NULL when the sprite is shown in glyphs. */
const Pixels *staging_pixels(const Staging *staging, Id sprite);

/* The width and height of a sprite's picture. */
Point staging_extent(const Staging *staging, Id sprite);

/* The nearest corner of a canvas pixel or, for what is drawn in glyphs, of a cell. */
Point staging_snap(const Staging *staging, Point at, bool to_cells);

static inline bool staging_is_glyphs(const Staging *staging)
{
    return staging->canvas->mode == CANVAS_GLYPHS;
}

#endif
