/* The layers of the land, and the things that stand on it. */
#include "content/kinds/pixels.h"
#include "fx/vista/layers.h"

/* From 0 to 1: rolling, or a row of spikes of uneven height. */
static float ridge_profile(const Coat *coat, float along)
{
    float rolling = clamp_unit(noise_rough(coat->seed, along, 0.5f) * 1.8f - 0.4f);
    if (!coat->layer->spiky)
        return rolling;
    float place = along * 3, tall = noise_white(coat->seed, floor_int(place), 0);
    float spike = 1 - fabsf(2 * fraction(place) - 1);
    return 0.3f * rolling + 0.7f * tall * tall * spike * (0.5f + 0.6f * spike);
}

void paint_ridge(const Coat *coat)
{
    const Layer *layer = coat->layer;
    float low = coat_y(coat, layer->high.low), high = coat_y(coat, layer->high.high);
    int base = layer->hangs ? 0 : coat->horizon, step = layer->hangs ? -1 : 1;
    float span = fmaxf(fabsf(high - (float)base), 1);
    for (int x = 0; x < coat->canvas->width; x++) {
        float along = ((float)x - coat_x(coat)) / coat_size(coat) + 100;
        int edge = floor_int(lerp(low, high, ridge_profile(coat, along)));
        for (int y = clamp_int(edge, -1, coat->canvas->height); (base - y) * step >= 0; y += step) {
            Tone tone = tone_mix(coat->to, coat->color, clamp_unit((float)abs(base - y) / span));
            coat_paint(coat, x, y, y == edge && layer->rim != NO_RIM ? tone_of(layer->rim) : tone,
                       1);
        }
    }
}

/* Spurs run down from the summit, lit on the left. */
void paint_peak(const Coat *coat)
{
    float summit = coat_y(coat, coat->layer->high.high), middle = coat_x(coat);
    float tall = fmaxf((float)coat->horizon - summit, 1);
    float wide = tall * (float)coat->layer->size / 100;
    Tone snow = tone_of(max_int(coat->layer->rim, 0));
    for (int x = 0; x < coat->canvas->width; x++) {
        float across = ((float)x + 0.5f - middle) / wide, out = fabsf(across);
        float crags = noise_rough(coat->seed, across * 5 + 50, 0.5f) - 0.5f;
        float top = summit + tall * (out * (1.3f - 0.3f * fminf(out, 2)) +
                                     0.3f * crags * clamp_unit(out * 4));
        float snowline = 0.2f + 0.25f * noise_smooth(coat->seed, across * 16 + 99, 7.5f);
        for (int y = max_int(floor_int(top), 0); y <= coat->horizon; y++) {
            float down = clamp_unit(((float)y - summit) / tall);
            float spur = across / (down + 0.12f) +
                         0.5f * (noise_smooth(coat->seed, across * 3 + 50, down * 9) - 0.5f);
            bool is_lit = fraction(spur * 1.7f + 0.5f) < 0.5f - 0.3f * spur;
            Tone tone = is_lit ? tone_mix(coat->color, coat->to, 0.8f * down) : coat->to;
            if (down < snowline && coat->layer->rim != NO_RIM)
                tone = tone_mix(tone, snow, is_lit ? 1 : 0.4f);
            coat_paint(coat, x, y, tone, 1);
        }
    }
}

static void paint_flowing(const Coat *coat, int x, int y, float along, float across)
{
    float crest = noise_smooth(coat->seed, (along - coat_drift(coat)) / (4 * coat->scale) + 9999,
                               across / coat->scale * 0.9f);
    coat_shine(coat, x, y, tone_mix(coat->to, coat->color, clamp_unit(crest * 2.4f - 0.9f)), 1);
}

void paint_river(const Coat *coat)
{
    int bottom = floor_int(coat_y(coat, coat->layer->high.low));
    int top = max_int(bottom - floor_int(coat_size(coat)), 0);
    for (int y = top; y < min_int(bottom, coat->canvas->height); y++) {
        for (int x = 0; x < coat->canvas->width; x++)
            paint_flowing(coat, x, y, (float)x, (float)y);
    }
}

void paint_cascade(const Coat *coat)
{
    Range rows = coat_rows(coat);
    for (int y = rows.low; y <= rows.high; y++) {
        float down = (float)(y - rows.low) / (float)(rows.high - rows.low + 1);
        float half = coat_size(coat) * (0.35f + 0.15f * down + 0.3f * powf(down, 12));
        for (int x = floor_int(coat_x(coat) - half + 0.5f); (float)x < coat_x(coat) + half; x++)
            paint_flowing(coat, x, y, (float)y, (float)x);
    }
}

/* Stones that grow toward the viewer. What `glow` there is mirrors the view, as wet stone does. */
void paint_floor(const Coat *coat)
{
    Canvas *canvas = coat->canvas;
    float wet = clamp_unit((float)coat->layer->glow / 100), middle = (float)canvas->width / 2;
    for (int y = coat->horizon; y < canvas->height; y++) {
        int below = y - coat->horizon;
        float near = (float)below / (float)max_int(canvas->height - coat->horizon - 1, 1);
        int course = floor_int(2.6f * sqrtf((float)below / coat->scale + 0.3f));
        float stone = coat_size(coat) * (0.55f + 0.12f * (float)course);
        Tone base = tone_mix(coat->color, coat->to, near);
        int ripple = floor_int(0.5f + coat->scale * sinf(coat->seconds * 2 + (float)y * 1.9f));
        for (int x = 0; x < canvas->width; x++) {
            int column = floor_int(((float)x - middle) / stone + 0.37f * (float)course);
            Tone tone = tone_scale(base, 0.85f + 0.3f * noise_white(coat->seed, column, course));
            if (!below && coat->layer->rim != NO_RIM)
                tone = tone_of(coat->layer->rim);
            const Pixel *above = canvas_at(canvas, x + ripple, coat->horizon - 1 - 2 * below);
            if (above && wet > 0)
                tone = tone_mix(tone, tone_add(above->paint, above->glow), wet * (1 - near / 2));
            coat_paint(coat, x, y, tone, 1);
        }
    }
}

/* Its glowing paints are dark until they wake, a few pixels together, as windows would. */
static void paint_prop(const Coat *coat, const Pixels *pixels, Pos at, int zoom, int number)
{
    const Layer *layer = coat->layer;
    Pose pose = floor_int(coat->seconds * 1.4f + noise_white(coat->seed, number, 1)) % 2
                    ? POSE_BREATHE
                    : POSE_REST;
    float awake = coat_progress(coat, layer->wakes), haze = (float)layer->haze / 100;
    /* In shades, one that is lit and clear of the haze is shown as a figure is. */
    bool stands_out = coat->canvas->shades && layer->glow && haze <= 0.1f;
    int right = min_int(pixels->width, (coat->canvas->width - at.x) / zoom + 1);
    for (int y = 0; y < pixels->height; y++) {
        for (int x = max_int(-at.x / zoom, 0); x < right; x++) {
            const Paint *paint = pixels_paint_at(pixels, pose, x, y);
            if (!paint)
                continue;
            bool shines = paint->glow && layer->glow &&
                          noise_white((uint64_t)number, x / 4, y / 6) * 0.99f < awake;
            Tone tone = tone_of(paint->color);
            if (!shines)
                tone =
                    tone_mix(paint->glow ? tone_scale(coat->color, 0.5f) : tone, coat->color, haze);
            FOR_EACH_XY (across, down, ((Rect){at.x + x * zoom, at.y + y * zoom, zoom, zoom})) {
                if (stands_out)
                    canvas_paint_near(coat->canvas, across, down, tone, coat->opacity);
                else
                    (shines ? coat_shine : coat_paint)(coat, across, down, tone, 1);
            }
        }
    }
}

/* With a count, they repeat across the picture, `size` apart. They overlap by half at most, which
 * bounds the work. */
void paint_props(const Coat *coat)
{
    const Layer *layer = coat->layer;
    const Pixels *pixels = pixels_of(coat->content, layer->pixels);
    int zoom = layer->far ? 1 : coat->canvas->scale;
    int apart = max_int(layer->size, pixels->width / 2) * zoom;
    int left = floor_int(coat_x(coat)) - pixels->width * zoom / 2;
    int count = max_int(layer->count, 1);
    for (int i = 0; i < count; i++) {
        float drawn = noise_white(coat->seed, i, 0);
        int top =
            floor_int(lerp(coat_y(coat, layer->high.low), coat_y(coat, layer->high.high), drawn));
        Pos at = {left + (i % 2 ? i + 1 : -i) / 2 * apart,
                  layer->hangs ? top : top - pixels->height * zoom + 1};
        if (at.x < coat->canvas->width && at.x + pixels->width * zoom > 0)
            paint_prop(coat, pixels, at, zoom, i);
    }
}
