/* The layers of the sky, and of the light and dust in the air. */
#include "fx/vista/layers.h"

/* A count is for this many pixels: the stage at 80x24. */
#define COUNTED_AREA 1600.0f

enum { COMET_TAIL = 40 };

static int scattered_count(const Coat *coat, Range rows)
{
    float area = (float)(coat->canvas->width * max_int(rows.high - rows.low + 1, 0));
    return floor_int(ceilf((float)coat->layer->count * area / coat->scale / COUNTED_AREA));
}

void paint_sky(const Coat *coat)
{
    Range rows = coat_rows(coat);
    for (int y = rows.low; y <= rows.high; y++) {
        float down = (float)(y - rows.low) / (float)max_int(rows.high - rows.low, 1);
        Tone tone = tone_mix(coat->color, coat->to, down);
        for (int x = 0; x < coat->canvas->width; x++)
            coat_paint(coat, x, y, tone, 1);
    }
}

void paint_stars(const Coat *coat)
{
    Range rows = coat_rows(coat);
    for (int i = scattered_count(coat, rows); i > 0; i--) {
        float down = noise_white(coat->seed, i, 1), bright = noise_white(coat->seed, i, 2);
        int x = floor_int(noise_white(coat->seed, i, 0) * (float)coat->canvas->width);
        int y = floor_int(lerp((float)rows.low, (float)rows.high, down));
        float twinkle = 0.75f + 0.25f * sinf(coat->seconds * 2 + (float)i);
        coat_paint(coat, x, y, coat->color,
                   (0.2f + 0.8f * bright * bright) * twinkle * (1 - 0.6f * down));
    }
}

void paint_orb(const Coat *coat)
{
    const Layer *layer = coat->layer;
    float risen = 1 - powf(1 - coat_progress(coat, layer->in), 2);
    float middle = coat_x(coat), radius = coat_size(coat) / 2, reach = radius * 6;
    float level = lerp(coat_y(coat, layer->high.low), coat_y(coat, layer->high.high), risen);
    int bottom = min_int(floor_int(level + reach), coat->canvas->height - 1);
    int right = min_int(floor_int(middle + reach), coat->canvas->width - 1);
    for (int y = max_int(floor_int(level - reach), 0); y <= bottom; y++) {
        for (int x = max_int(floor_int(middle - reach), 0); x <= right; x++) {
            float across = (float)x + 0.5f - middle, down = (float)y + 0.5f - level;
            float distance = sqrtf(across * across + down * down);
            float halo = clamp_unit(1 - distance / reach);
            coat_paint(coat, x, y, coat->to, 0.8f * halo * halo * halo);
            if (distance < radius + 0.5f)
                coat_shine(coat, x, y, coat->color, clamp_unit(radius + 0.5f - distance));
        }
    }
}

void paint_clouds(const Coat *coat)
{
    Range rows = coat_rows(coat);
    float size = coat_size(coat), drift = floorf(coat_drift(coat));
    for (int x = 0; x < coat->canvas->width; x++) {
        int depth = 0;
        for (int y = rows.low; y <= rows.high; y++) {
            float band = parabola((float)(y - rows.low + 1) / (float)(rows.high - rows.low + 2));
            float dense = noise_rough(coat->seed, ((float)x - drift) / size, (float)y * 3 / size);
            float cover = clamp_unit((dense * (0.45f + 0.55f * band) - 0.5f) * 16);
            depth = cover > 0 ? depth + 1 : 0;
            if (depth)
                coat_paint(coat, x, y,
                           tone_mix(coat->color, coat->to, clamp_unit((float)depth * 4 / size)),
                           cover);
        }
    }
}

void paint_rays(const Coat *coat)
{
    Canvas *canvas = coat->canvas;
    float width = coat_size(coat), drift = coat_drift(coat);
    for (int y = 0; y < canvas->height; y++) {
        float middle = coat_x(coat) - 0.5f * (float)y;
        float fade = 1 - 0.7f * (float)y / (float)canvas->height;
        int right = min_int(floor_int(middle + width), canvas->width - 1);
        for (int x = max_int(floor_int(middle - width), 0); x <= right; x++) {
            float across = ((float)x - middle) / width;
            float streak = noise_smooth(coat->seed, across * 3.5f + 9, drift / width);
            coat_paint(coat, x, y, coat->color, clamp_unit(1 - across * across) * streak * fade);
        }
    }
}

void paint_motes(const Coat *coat)
{
    Range rows = coat_rows(coat);
    float span = (float)(rows.high - rows.low + 1);
    for (int i = scattered_count(coat, rows); i > 0; i--) {
        float pace = 0.6f + 0.8f * noise_white(coat->seed, i, 2);
        float way = noise_white(coat->seed, i, 1) - coat_drift(coat) * pace / span;
        float x = noise_white(coat->seed + (uint64_t)coat->layer->color, i, floor_int(way)) *
                  (float)coat->canvas->width;
        if (!coat->layer->hangs)
            x += 2 * coat->scale * sinf(coat->seconds * pace + (float)i);
        coat_shine(coat, floor_int(x), rows.low + floor_int(fraction(way) * span), coat->color,
                   clamp_unit(1.5f * parabola(fraction(way))));
    }
}

/* It rises from the ground, `shift` to one side, and circles in on its place ever faster. */
static Point comet_at(const Coat *coat, float t)
{
    const Layer *layer = coat->layer;
    float middle = (float)(coat->canvas->width * layer->at) / 100;
    float angle = radians((float)layer->speed) + TAU * 3 * t * t;
    float radius = coat_size(coat) * (1 - t * t * t);
    Point circling = {middle + radius * cosf(angle),
                      coat_y(coat, layer->high.high) + 0.45f * radius * sinf(angle)};
    Point start = {coat_x(coat), coat_y(coat, layer->high.low)};
    return point_lerp(start, circling, smooth_step(0, 1, t * 3));
}

void paint_comet(const Coat *coat)
{
    float t = coat_progress(coat, coat->layer->in);
    for (int i = 0; i < COMET_TAIL && t > 0 && t < 1; i++) {
        Point at = comet_at(coat, fmaxf(t - 0.0015f * (float)i, 0));
        float left = 1 - (float)i / COMET_TAIL, radius = coat->scale * (0.6f + left * left);
        Tone tone = tone_scale(coat->color, coat->opacity * (i ? 0.16f * left : 1.6f));
        for (int y = floor_int(at.y - radius); y <= floor_int(at.y + radius); y++) {
            for (int x = floor_int(at.x - radius); x <= floor_int(at.x + radius); x++) {
                float off = hypotf((float)x + 0.5f - at.x, (float)y + 0.5f - at.y);
                canvas_glow(coat->canvas, x, y, tone_scale(tone, clamp_unit(radius - off)));
            }
        }
    }
}

void paint_lamp(const Coat *coat)
{
    float across = (float)(coat->canvas->width * coat->layer->size) / 100;
    Range high = coat->layer->high;
    float top = coat_y(coat, high.high), bottom = coat_y(coat, high.low);
    canvas_lamp(coat->canvas, coat_x(coat), (top + bottom) / 2, across, fabsf(bottom - top) / 2,
                tone_scale(coat->color, coat->opacity));
}
