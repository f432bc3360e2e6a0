/* shapes.h - the `draw` passes, which paint behind the figures and in front of them. */
#ifndef FX_SHAPES_H
#define FX_SHAPES_H

#include "fx/plotter.h"
#include "fx/timing.h"

/* One side of the figures, for one frame. */
typedef struct {
    Plotter *plotter;
    bool is_behind;
    int shapes_left; /* bounds the work of a frame, whatever a mod asks for */
} ShapeLayer;

void shapes_draw(ShapeLayer *layer, const Playing *playing);

/* All that a shape needs to know. */
typedef struct {
    ActivePass active;
    Plotter *plotter;
    bool is_behind; /* of the layer being drawn */
    Point nudge;    /* of this repeat */
    Point from;
    Box box;
} Sketch;

/* Where the shape is, and how large, at some progress. */
Box sketch_box(const Sketch *sketch, float progress);

/* A point on an ellipse that fills a box, at an angle in radians and a share of its radius. */
Point sketch_rim(const Sketch *sketch, Box box, float angle, float radius);

/* Whether the part at such an angle belongs to this layer. A shape that goes `around` is drawn in
 * both, with its far half behind. */
bool sketch_shows(const Sketch *sketch, float angle);

/* The pass's `thick`, grown by the show's size. */
float sketch_thick(const Sketch *sketch);

#define SHAPE_DECLARATION(constant, name, arguments) void shape_##name(const Sketch *sketch);
SHAPES(SHAPE_DECLARATION)
#undef SHAPE_DECLARATION

#endif
