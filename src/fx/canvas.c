#include "fx/canvas.h"

#include "base/memory.h"
#include "fx/plane.h"

Canvas canvas_new(int columns, int rows, CanvasMode mode, int scale)
{
    columns = max_int(columns, 0);
    rows = max_int(rows, 0);
    size_t cells = (size_t)columns * (size_t)rows + 1;
    return (Canvas){.width = columns,
                    .height = 2 * rows,
                    .scale = max_int(scale, 1),
                    .mode = mode,
                    .pixels = memory_new(2 * cells * sizeof(Pixel)),
                    .letters = memory_new(cells * sizeof(Letter))};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    free(canvas->letters);
    *canvas = (Canvas){0};
}

void canvas_lamp(Canvas *canvas, float x, float y, float across, float down, Tone tone)
{
    if (across <= 0 || down <= 0)
        return;
    int right = min_int(floor_int(x + across), canvas->width - 1);
    int bottom = min_int(floor_int(y + down), canvas->height - 1);
    for (int row = max_int(floor_int(y - down), 0); row <= bottom; row++) {
        for (int column = max_int(floor_int(x - across), 0); column <= right; column++) {
            float u = ((float)column + 0.5f - x) / across, v = ((float)row + 0.5f - y) / down;
            float inside = 1 - u * u - v * v;
            Pixel *pixel = &canvas->pixels[row * canvas->width + column];
            if (inside > 0)
                pixel->light = tone_add(pixel->light, tone_scale(tone, inside * inside));
        }
    }
}

void canvas_dim(Canvas *canvas, float level)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Pixel *pixel = &canvas->pixels[i];
        *pixel = (Pixel){tone_scale(pixel->paint, level), tone_scale(pixel->glow, level),
                         tone_scale(pixel->light, level), pixel->near};
    }
}

void canvas_shift(Canvas *canvas, int right, int down)
{
    Canvas shifted = canvas_new(canvas->width, canvas->height / 2, canvas->mode, canvas->scale);
    FOR_EACH_XY (x, y, ((Rect){0, 0, canvas->width, canvas->height}))
        shifted.pixels[y * canvas->width + x] =
            *canvas_at(canvas, clamp_int(x - right, 0, canvas->width - 1),
                       clamp_int(y - down, 0, canvas->height - 1));
    Pixel *old = canvas->pixels;
    canvas->pixels = shifted.pixels;
    shifted.pixels = old;
    canvas_free(&shifted);
}

void canvas_write(Canvas *canvas, int column, int row, int glyph, Rgb color)
{
    Letter *letter = canvas_letter_at(canvas, column, 2 * row);
    if (letter)
        *letter = (Letter){.glyph = glyph, .color = color, .weight = OPAQUE, .is_text = true};
}

void canvas_dot(Canvas *canvas, float x, float y, Rgb color)
{
    static const uint8_t bits[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    Letter *letter = canvas_letter_at(canvas, floor_int(x), floor_int(y));
    if (!letter)
        return;
    if (!letter->dots || rgb_luma(color) > rgb_luma(letter->dot_color))
        letter->dot_color = color;
    letter->dots |= bits[floor_int(y * 2) % 4][floor_int(x * 2) % 2];
}
