#include "fx/numerals.h"

#include <stdio.h>
#include <string.h>

enum { FADE_MS = 160, FLASH_MS = 70, LEAP_MS = 260 };

/* In the order of the `numerals` pixels, where each is as wide as the others. */
static const char signs[] = "0123456789+-";

static void draw_sign(Canvas *canvas, const Pixels *font, int index, Pos at, Tone tone,
                      float opacity)
{
    int width = font->width / (COUNT_OF(signs) - 1);
    FOR_EACH_XY (x, y, ((Rect){0, 0, width, font->height})) {
        const Paint *paint = pixels_paint_at(font, POSE_REST, index * width + x, y);
        if (!paint || !canvas_at(canvas, at.x + x, at.y + y))
            continue;
        /* Greys take the tone, and white stays white. */
        float level = tone_peak(tone_of(paint->color));
        canvas_paint_near(
            canvas, at.x + x, at.y + y,
            tone_mix(tone_scale(tone, 1.25f * level), tone_grey(1), smooth_step(0.8f, 1.1f, level)),
            opacity);
        *canvas_letter_at(canvas, at.x + x, at.y + y) = (Letter){0};
    }
}

void numerals_draw(const Staging *staging, const Numeral *numeral)
{
    const Content *content = staging->content;
    const Pixels *font = pixels_of(content, content_find(content, KIND_PIXELS, "numerals"));
    char text[16];
    int length = snprintf(text, sizeof text, "%+d", numeral->amount);
    /* Neighbours share a column of their dark edge. */
    int stride = font->width / (COUNT_OF(signs) - 1) - 1, width = stride * length + 1;
    Box box = staging->boxes[numeral->figure];
    float age = (float)numeral->age_ms, leap = clamp_unit(age / LEAP_MS);
    float rise = 4 * leap * (2 - leap) + 2 * age / NUMERAL_MS;
    int top = floor_int((box.centre.y - box.height / 2 - rise) * staging->scale) - font->height / 2;
    int left = floor_int(box.centre.x * staging->scale) - width / 2;
    /* Later ones take turns to either side, and a step down. */
    left += (numeral->rank % 3 == 1 ? 1 : numeral->rank % 3 ? -1 : 0) * width * 2 / 3;
    top = max_int(top, 0) + numeral->rank % 3 * (font->height - 2);
    left = clamp_int(left, 0, max_int(staging->canvas->width - width, 0));
    Tone tone = numeral->age_ms < FLASH_MS ? tone_grey(1) : tone_of(numeral->color);
    for (int i = 0; i < length; i++)
        draw_sign(staging->canvas, font, (int)(strchr(signs, text[i]) - signs),
                  (Pos){left + i * stride, top}, tone, clamp_unit((NUMERAL_MS - age) / FADE_MS));
}
