#include "content/kinds/vista.h"

#include "content/reader/schema.h"

enum { MOST_MS = 60000 };

static const Key one_color[] = {
    {KEY(Layer, color, "color", VALUE_COLOR), .flags = IS_BARE},
    {0},
};

static const Key two_colors[] = {
    {KEY(Layer, color, "color", VALUE_COLOR), .flags = IS_BARE},
    {KEY(Layer, to, "second", VALUE_COLOR), .flags = IS_BARE},
    {0},
};

static const Key props_args[] = {
    {KEY(Layer, pixels, "pixels", VALUE_REF), .flags = IS_BARE, .kind = KIND_PIXELS},
    {KEY(Layer, color, "color", VALUE_COLOR), .flags = IS_BARE},
    {KEY(Layer, haze, "haze", VALUE_NUMBER), .max = 100},
    {KEY(Layer, wakes, "wakes", VALUE_RANGE), .max = MOST_MS},
    {KEY(Layer, far, "far", VALUE_FLAG)},
    {0},
};

#define PHRASE(constant, name, arguments) {#name, arguments},
static const Phrase layer_phrases[] = {LAYERS(PHRASE){0}};

static const Key layer_args[] = {
    {KEY(Layer, rim, "rim", VALUE_COLOR), .fallback = NO_RIM},
    {KEY(Layer, at, "at", VALUE_NUMBER), .max = 100, .fallback = 50},
    {KEY(Layer, high, "high", VALUE_SWEEP), .min = -100, .max = 200},
    {KEY(Layer, shift, "shift", VALUE_NUMBER), .min = -200, .max = 200},
    {KEY(Layer, lift, "lift", VALUE_NUMBER), .min = -200, .max = 200},
    {KEY(Layer, size, "size", VALUE_NUMBER), .min = 1, .max = 200, .fallback = 10},
    {KEY(Layer, count, "count", VALUE_NUMBER), .max = 100},
    {KEY(Layer, speed, "speed", VALUE_NUMBER), .min = -1000, .max = 1000},
    {KEY(Layer, amount, "amount", VALUE_NUMBER), .max = 100, .fallback = 100},
    {KEY(Layer, glow, "glow", VALUE_NUMBER), .max = 400},
    {KEY(Layer, needs, "needs", VALUE_NUMBER), .max = 200},
    {KEY(Layer, in, "in", VALUE_RANGE), .max = MOST_MS},
    {KEY(Layer, out, "out", VALUE_RANGE), .max = MOST_MS},
    {KEY(Layer, hangs, "hangs", VALUE_FLAG)},
    {KEY(Layer, spiky, "spiky", VALUE_FLAG)},
    {0},
};

static const Key keys[] = {
    {KEY(Vista, layers, "layer", VALUE_PHRASE), .flags = IS_REQUIRED | IS_REPEATED,
     .phrases = layer_phrases, .args = layer_args, .size = sizeof(Layer)},
    {0},
};

const Vista *vista_named(const Content *content, const char *id)
{
    Id found = content_find(content, KIND_VISTA, id);
    return found ? vista_of(content, found) : NULL;
}

int vista_duration(const Vista *vista)
{
    int last = 0;
    FOR_EACH (layer, vista->layers)
        last = max_int(max_int(last, layer->wakes.high), max_int(layer->in.high, layer->out.high));
    return last;
}

static void check(Reader *reader, void *block)
{
    const Vista *vista = block;
    if (vista->layers.count > VISTA_MAX_LAYERS)
        reader_fault(reader, "there are %d layers; keep to %d", vista->layers.count,
                     VISTA_MAX_LAYERS);
}

const KindSpec vista_kind = {
    .name = "vista", .part = PART_ART, .size = sizeof(Vista), .keys = keys, .check = check};
