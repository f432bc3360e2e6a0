/* From a canvas to cells: light is spread, and then each pair of pixels becomes one cell. */
#include "fx/canvas.h"

#include "base/memory.h"
#include "fx/plane.h"

enum { UPPER_HALF = 0x2580, BRAILLE = 0x2800, MIDDLE_DOT = 0xb7 };
enum { LOWEST_DOTS = 0x40, SHARP_EDGE = 40 };

/* How far, in a sprite's pixels, a glow bleeds into the air and lights the things around it. */
#define BLOOM_REACH 1.1f
#define LIGHT_REACH 5.0f
#define BLOOM_GAIN 0.5f
#define LIGHT_GAIN 16.0f
#define FAINTEST_LIGHT 0.03f
#define FAINTEST_GLYPH 0.3f

/* Of a picture in shades. */
#define NEAREST 0.9f
#define SHADED_GLOW 0.3f
#define DARKEST_SHADE 0.16f

/* Smears each of `lines` runs of tones both ways, with a tail that dies off exponentially. */
static void smear(Tone *tones, int lines, int line_stride, int length, int stride, float keep)
{
    for (int line = 0; line < lines; line++) {
        Tone *run = tones + (ptrdiff_t)line * line_stride;
        /* The floor keeps the tail out of the slow subnormal numbers. */
        Tone least = tone_grey(1e-9f), carried = least;
        for (ptrdiff_t i = 0; i < length; i++)
            run[i * stride] = carried = tone_mix(tone_add(run[i * stride], least), carried, keep);
        carried = tone_scale(carried, keep / (1 + keep));
        for (ptrdiff_t i = length - 1; i >= 0; i--)
            run[i * stride] = carried = tone_mix(run[i * stride], carried, keep);
    }
}

static void blur(const Canvas *canvas, Tone *tones, float reach)
{
    float keep = expf(-1 / (reach * (float)canvas->scale));
    smear(tones, canvas->height, canvas->width, canvas->width, 1, keep);
    smear(tones, canvas->width, 1, canvas->height, canvas->width, keep);
}

/* A spark lights something and a blast does not blind; the faintest light changes no cell. */
static Tone light_from(Tone spread)
{
    float peak = tone_peak(spread) * LIGHT_GAIN;
    if (peak <= FAINTEST_LIGHT)
        return (Tone){0};
    return tone_scale(spread, LIGHT_GAIN * (peak - FAINTEST_LIGHT) / (peak * (1 + peak)));
}

/* Even black catches a little, as haze, and what is already bright gains least. */
static float lit(float paint, float light, float near)
{
    return paint + light * (lerp(0.17f, 0.03f, near) +
                            lerp(1.5f, 0.8f, near) * paint * (1 - clamp_unit(paint)));
}

static Tone tone_seen(const Pixel *pixel, Tone bloom, Tone spread)
{
    Tone light = tone_add(pixel->light, light_from(spread)), paint = pixel->paint;
    float near = pixel->near;
    Tone seen = {lit(paint.red, light.red, near), lit(paint.green, light.green, near),
                 lit(paint.blue, light.blue, near)};
    /* Light does not wash out the thing that gives it. */
    float own = clamp_unit(tone_peak(pixel->glow) * 1.5f);
    seen =
        tone_mix(tone_add(seen, tone_scale(bloom, BLOOM_GAIN * lerp(1, 0.25f, near))), paint, own);
    return tone_add(seen, pixel->glow);
}

/* Few enough colours for the terminal's pairs, and finest in the dark, where steps show most. */
static int stepped(int channel, CanvasMode mode)
{
    int step = (channel < 64 ? 4 : 8) * (mode == CANVAS_FULL ? 1 : 2);
    return (channel + step / 2) & -step;
}

static Rgb color_seen(Tone tone, CanvasMode mode)
{
    Rgb color = tone_rgb(tone);
    return rgb(stepped(rgb_red(color), mode), stepped(rgb_green(color), mode),
               stepped(rgb_blue(color), mode));
}

/* Some fonts lack braille, and all have a lone dot. */
static int dots_glyph(int dots)
{
    if (dots & (dots - 1))
        return BRAILLE + dots;
    return dots >= LOWEST_DOTS ? '.' : MIDDLE_DOT;
}

static Cell pixel_cell(const Letter *letter, Tone upper, Tone lower, CanvasMode mode)
{
    Rgb top = color_seen(upper, mode), bottom = color_seen(lower, mode);
    if (letter->is_text || letter->dots) {
        Rgb paper = color_seen(tone_mix(upper, lower, 0.5f), mode);
        if (letter->is_text)
            return (Cell){letter->glyph, letter->color, paper, letter->attrs};
        if (abs(rgb_luma(top) - rgb_luma(bottom)) < SHARP_EDGE &&
            rgb_luma(letter->dot_color) > rgb_luma(paper))
            return (Cell){dots_glyph(letter->dots), color_seen(tone_of(letter->dot_color), mode),
                          paper, ATTR_PICTURE};
    }
    return (Cell){top == bottom ? ' ' : UPPER_HALF, top, bottom, ATTR_PICTURE};
}

static void show_pixels(const Canvas *canvas, Surface *surface, Pos at)
{
    int count = canvas->width * canvas->height;
    Tone *bloom = memory_new((2 * (size_t)count + 1) * sizeof *bloom), *spread = bloom + count;
    if (canvas->mode != CANVAS_LEAN) {
        for (int i = 0; i < count; i++)
            bloom[i] = canvas->pixels[i].glow;
        blur(canvas, bloom, BLOOM_REACH);
        memcpy(spread, bloom, count * sizeof *spread);
        blur(canvas, spread, LIGHT_REACH);
        blur(canvas, spread, LIGHT_REACH);
    }
    for (int row = 0; row < canvas->height / 2; row++) {
        for (int x = 0; x < canvas->width; x++) {
            int upper = 2 * row * canvas->width + x, lower = upper + canvas->width;
            Cell cell = pixel_cell(&canvas->letters[row * canvas->width + x],
                                   tone_seen(&canvas->pixels[upper], bloom[upper], spread[upper]),
                                   tone_seen(&canvas->pixels[lower], bloom[lower], spread[lower]),
                                   canvas->mode);
            surface_put(surface, at.x + x, at.y + row, cell);
        }
    }
    free(bloom);
}

/* A glow that was given no letter takes one from a ramp. */
static Letter letter_seen(const Canvas *canvas, int x, int y)
{
    static const char ramp[] = "..:+*#";
    Letter letter = *canvas_letter_at(canvas, x, y);
    Tone glow = tone_mix(canvas_at(canvas, x, y)->glow, canvas_at(canvas, x, y + 1)->glow, 0.5f);
    if (!letter.glyph && !letter.weight && tone_luma(glow) >= FAINTEST_GLYPH)
        return (Letter){.glyph = ramp[step_of(tone_luma(glow), COUNT_OF(ramp) - 1)],
                        .color = tone_rgb(glow)};
    return letter;
}

static void show_glyphs(const Canvas *canvas, Surface *surface, Pos at)
{
    for (int y = 0; y < canvas->height; y += 2) {
        for (int x = 0; x < canvas->width; x++) {
            Letter letter = letter_seen(canvas, x, y);
            Cell *cell = surface_at(surface, at.x + x, at.y + y / 2);
            if (cell && letter.glyph)
                *cell = (Cell){letter.glyph, letter.color, cell->bg, letter.attrs};
        }
    }
}

/* Roughly as the eye has it, so that the dark has its share of shades. */
static float lightness_of(const Pixel *pixel)
{
    return sqrtf(tone_luma(pixel->paint));
}

/* A cave and a meadow both get the whole range of shades. */
typedef struct {
    float mean, deviation;
} Exposure;

static Exposure exposure_of(const Canvas *canvas)
{
    float sum = 0, squares = 0, count = 1e-3f;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        if (canvas->pixels[i].near >= NEAREST)
            continue;
        float lightness = lightness_of(&canvas->pixels[i]);
        sum += lightness;
        squares += lightness * lightness;
        count++;
    }
    float mean = sum / count;
    return (Exposure){mean, sqrtf(max_float(squares / count - mean * mean, 1e-3f))};
}

static bool touches_figure(const Canvas *canvas, int x, int y)
{
    for (int i = 0; i < 9; i++) {
        const Pixel *pixel = canvas_at(canvas, clamp_int(x + i % 3 - 1, 0, canvas->width - 1),
                                       clamp_int(y + (i / 3 - 1) * 2, 0, canvas->height - 1));
        if (pixel->near >= NEAREST)
            return true;
    }
    return false;
}

/* The backdrop is fainter than figures and lights, and leaves a margin round them. */
static Cell shaded_cell(const Canvas *canvas, int x, int y, Exposure exposure)
{
    const Pixel *pixel = canvas_at(canvas, x, y);
    const Letter *letter = canvas_letter_at(canvas, x, y);
    if (letter->is_text)
        return cell_of(letter->glyph, letter->color);
    Tone tone = tone_add(pixel->paint, pixel->glow);
    float luma = tone_luma(tone), peak = tone_peak(tone) + 0.01f;
    if (pixel->near >= NEAREST || tone_peak(pixel->glow) >= SHADED_GLOW)
        return cell_of(luma < DARKEST_SHADE
                           ? ' '
                           : canvas->shades->near[step_of(1.25f * luma - 0.15f, SHADE_COUNT)],
                       tone_rgb(tone_scale(tone, 0.85f / peak)));
    float above = (lightness_of(pixel) - exposure.mean) / exposure.deviation + 0.5f;
    int glyph = above < 0 || touches_figure(canvas, x, y)
                    ? ' '
                    : canvas->shades->far[min_int((int)above, FAR_SHADE_COUNT - 1)];
    return cell_of(glyph, tone_rgb(tone_scale(tone, 0.5f / peak)));
}

static void show_shades(const Canvas *canvas, Surface *surface, Pos at)
{
    Exposure exposure = exposure_of(canvas);
    for (int y = 0; y < canvas->height; y += 2) {
        for (int x = 0; x < canvas->width; x++)
            surface_put(surface, at.x + x, at.y + y / 2, shaded_cell(canvas, x, y, exposure));
    }
}

void canvas_show(const Canvas *canvas, Surface *surface, Pos at)
{
    if (canvas->mode == CANVAS_GLYPHS)
        show_glyphs(canvas, surface, at);
    else if (canvas->shades)
        show_shades(canvas, surface, at);
    else
        show_pixels(canvas, surface, at);
}
