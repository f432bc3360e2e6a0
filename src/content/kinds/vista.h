/* vista.h - a view built up from layers, which fills a picture of any size. */
#ifndef CONTENT_KINDS_VISTA_H
#define CONTENT_KINDS_VISTA_H

#include "content/content.h"

/* X(constant, name, arguments): the function in fx/ is paint_NAME, and the table is in vista.c. */
#define LAYERS(X)                         \
    X(LAYER_SKY, sky, two_colors)         \
    X(LAYER_STARS, stars, one_color)      \
    X(LAYER_ORB, orb, two_colors)         \
    X(LAYER_CLOUDS, clouds, two_colors)   \
    X(LAYER_RAYS, rays, one_color)        \
    X(LAYER_MOTES, motes, one_color)      \
    X(LAYER_COMET, comet, one_color)      \
    X(LAYER_LAMP, lamp, one_color)        \
    X(LAYER_RIDGE, ridge, two_colors)     \
    X(LAYER_PEAK, peak, two_colors)       \
    X(LAYER_RIVER, river, two_colors)     \
    X(LAYER_CASCADE, cascade, two_colors) \
    X(LAYER_FLOOR, floor, two_colors)     \
    X(LAYER_PROPS, props, props_args)

typedef enum { LAYERS(AS_CONSTANT) LAYER_KIND_COUNT } LayerKind;

enum { VISTA_MAX_LAYERS = 60, NO_RIM = -1 };

/* Lengths are in a sprite's pixels. The manual says what each kind of layer makes of the rest. */
typedef struct {
    int kind;
    Rgb color, to, rim;
    Id pixels;
    int at;     /* percent of the width */
    Range high; /* percent of the way from the horizon to the top */
    int shift, lift;
    int size, count, speed;
    int amount, glow, haze; /* percent */
    int needs;              /* it is left out of a lower sky than this */
    Range in, out, wakes;   /* milliseconds from the start */
    bool hangs, spiky, far;
} Layer;

typedef struct {
    Block block;
    LIST(Layer) layers; /* from the back */
} Vista;

CONTENT_GETTER(vista_of, Vista, KIND_VISTA)

/* NULL when there is none. */
const Vista *vista_named(const Content *content, const char *id);

/* When the last layer has come or gone; 0 when none does. */
int vista_duration(const Vista *vista);

#endif
