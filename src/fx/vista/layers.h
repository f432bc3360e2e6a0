/* layers.h - what the painters of a vista's layers share. */
#ifndef FX_VISTA_LAYERS_H
#define FX_VISTA_LAYERS_H

#include "content/kinds/vista.h"
#include "fx/canvas.h"
#include "fx/noise.h"
#include "fx/plane.h"

/* An hour, so that a float still tells one frame from the next. */
enum { CLOCK_WRAP_MS = 3600000 };

/* One layer, as it goes onto one frame. */
typedef struct {
    Canvas *canvas;
    const Content *content;
    const Layer *layer;
    int horizon; /* the first row of the floor */
    float scale, seconds;
    int age_ms;
    uint64_t seed; /* the same for layers of the same shape, so that one can fade into another */
    Tone color, to;
    float opacity;
} Coat;

#define LAYER_DECLARATION(constant, name, arguments) void paint_##name(const Coat *coat);
LAYERS(LAYER_DECLARATION)
#undef LAYER_DECLARATION

/* From 0 before a span of time to 1 after it. */
static inline float coat_progress(const Coat *coat, Range span)
{
    if (coat->age_ms >= span.high)
        return 1;
    return clamp_unit((float)(coat->age_ms - span.low) / (float)max_int(span.high - span.low, 1));
}

/* Where the layer is placed, in the canvas's pixels. */
static inline float coat_x(const Coat *coat)
{
    return (float)(coat->canvas->width * coat->layer->at) / 100 +
           (float)coat->layer->shift * coat->scale;
}

static inline float coat_y(const Coat *coat, int high)
{
    return (float)coat->horizon * (1 - (float)high / 100) - (float)coat->layer->lift * coat->scale;
}

static inline float coat_size(const Coat *coat)
{
    return (float)coat->layer->size * coat->scale;
}

/* How far it has drifted; a speed is in pixels for ten seconds. */
static inline float coat_drift(const Coat *coat)
{
    return coat->seconds * (float)coat->layer->speed / 10 * coat->scale;
}

/* The rows of the canvas that lie between the layer's two heights. */
static inline Range coat_rows(const Coat *coat)
{
    Range high = coat->layer->high;
    return (Range){
        max_int(floor_int(coat_y(coat, max_int(high.low, high.high))), 0),
        min_int(floor_int(coat_y(coat, min_int(high.low, high.high))), coat->canvas->height - 1)};
}

static inline void coat_paint(const Coat *coat, int x, int y, Tone tone, float cover)
{
    canvas_paint(coat->canvas, x, y, tone, cover * coat->opacity);
}

/* The same, but a share of the colour is given as light, as much as the layer's `glow` says. */
static inline void coat_shine(const Coat *coat, int x, int y, Tone tone, float cover)
{
    float glow = (float)coat->layer->glow / 100;
    coat_paint(coat, x, y, tone_scale(tone, 1 - clamp_unit(glow)), cover);
    canvas_glow(coat->canvas, x, y, tone_scale(tone, glow * cover * coat->opacity));
}

#endif
