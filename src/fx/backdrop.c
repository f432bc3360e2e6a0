#include "fx/backdrop.h"

#include "content/kinds/sprite.h"
#include "fx/vista/layers.h"

enum { FLOOR_BEHIND_FEET = 2 };

#define LAYER_PAINTER(constant, name, arguments) [constant] = paint_##name,
static void (*const painters[])(const Coat *coat) = {LAYERS(LAYER_PAINTER)};

/* Lights that come and go tell the story, and light is all that glyphs can show. */
static bool shows_in_glyphs(const Layer *layer)
{
    return layer->in.high &&
           (layer->kind == LAYER_COMET || (layer->glow && layer->kind != LAYER_PROPS));
}

void vista_draw(Canvas *canvas, const Content *content, const Vista *vista, int ground,
                int clock_ms, int age_ms)
{
    if (!canvas->width || !canvas->height)
        return;
    Coat coat = {canvas, content, .scale = (float)canvas->scale, .age_ms = age_ms};
    coat.horizon = clamp_int(ground - FLOOR_BEHIND_FEET * canvas->scale, 1, canvas->height);
    coat.seconds = canvas->mode == CANVAS_LEAN ? 0 : (float)(clock_ms % CLOCK_WRAP_MS) / 1000;
    FOR_EACH (layer, vista->layers) {
        if (canvas->mode == CANVAS_GLYPHS && !shows_in_glyphs(layer))
            continue;
        coat.layer = layer;
        coat.seed = (uint64_t)layer->size * 31 + (uint64_t)(layer->high.high + layer->shift + 400);
        coat.color = tone_of(layer->color);
        coat.to = tone_of(layer->to);
        coat.opacity = (float)layer->amount / 100;
        coat.opacity *= layer->kind == LAYER_COMET ? 1 : coat_progress(&coat, layer->in);
        coat.opacity *= layer->out.high ? 1 - coat_progress(&coat, layer->out) : 1;
        if (coat.opacity > 0 && coat.horizon >= layer->needs * canvas->scale)
            painters[layer->kind](&coat);
    }
}

static void paint_silhouettes(Canvas *canvas, const Sprite *sprite, int ground)
{
    const Picture *art = &sprite->art;
    int tall = 2 * canvas->scale;
    for (int row = 0; row < art->height; row++) {
        bool hangs = row < HANGING_ROWS && row < art->height - 1;
        int top = hangs ? row * tall : ground + (row - art->height + 1) * tall;
        for (int x = 0; x < canvas->width; x++) {
            const Paint *ink = sprite_ink_at(sprite, x / canvas->scale % art->width, row);
            for (int y = top; ink && y < top + tall; y++)
                canvas_paint(canvas, x, y, tone_of(ink->color), 0.4f);
        }
    }
}

void backdrop_draw(Canvas *canvas, const Content *content, Id sprite, int ground, int clock_ms)
{
    const Sprite *drawing = sprite_of(content, sprite);
    const Vista *own = sprite ? vista_named(content, drawing->block.id) : NULL;
    if (own && own->block.source->layer >= drawing->block.source->layer) {
        vista_draw(canvas, content, own, ground, clock_ms, INT32_MAX);
    } else if (canvas->mode != CANVAS_GLYPHS) {
        vista_draw(canvas, content, vista_named(content, "bare"), ground, clock_ms, INT32_MAX);
        paint_silhouettes(canvas, drawing, ground);
    }
}
