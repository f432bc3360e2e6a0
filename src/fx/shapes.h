/* shapes.h - the `draw` passes, which paint behind the figures and in front of them. */
#ifndef FX_SHAPES_H
#define FX_SHAPES_H

#include "fx/brush.h"
#include "fx/cue.h"

typedef struct {
    Surface back, front;
    int shapes_left; /* bounds the work of a frame, whatever a mod asks for */
} Layers;

void shapes_draw(Layers *layers, const Cue *cue);

/* All that a shape needs to know. */
typedef struct {
    Beat beat;
    Layers *layers;
    Brush brush;
    Point nudge; /* of this repeat */
    Point from;
    Box box;
} Sketch;

/* Where the shape is, and how large, at some progress. */
Box sketch_box(const Sketch *sketch, float progress);

/* A point on an ellipse that fills a box, at an angle in radians and a share of its radius. */
Point sketch_rim(const Sketch *sketch, Box box, float angle, float radius);

/* The sketch's brush, on the layer behind the figures or the one in front. */
Brush sketch_brush(const Sketch *sketch, bool is_behind);

#define SHAPE_DECLARATION(constant, name) void shape_##name(const Sketch *sketch);
SHAPES(SHAPE_DECLARATION)
#undef SHAPE_DECLARATION

#endif
