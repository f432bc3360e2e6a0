/* vista.h - a view built up from layers, which fills a picture of any size. */
#ifndef CONTENT_KINDS_VISTA_H
#define CONTENT_KINDS_VISTA_H

#include "content/content.h"

/* X(constant, name): the function is paint_NAME in fx/. */
#define LAYERS(X)             \
    X(LAYER_SKY, sky)         \
    X(LAYER_STARS, stars)     \
    X(LAYER_ORB, orb)         \
    X(LAYER_CLOUDS, clouds)   \
    X(LAYER_RAYS, rays)       \
    X(LAYER_MOTES, motes)     \
    X(LAYER_COMET, comet)     \
    X(LAYER_LAMP, lamp)       \
    X(LAYER_RIDGE, ridge)     \
    X(LAYER_PEAK, peak)       \
    X(LAYER_RIVER, river)     \
    X(LAYER_CASCADE, cascade) \
    X(LAYER_FLOOR, floor)     \
    X(LAYER_PROPS, props)

#define LAYER_CONSTANT(constant, name) constant,
typedef enum { LAYERS(LAYER_CONSTANT) LAYER_KIND_COUNT } LayerKind;
#undef LAYER_CONSTANT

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
