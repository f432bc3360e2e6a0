#include "fx/lettering.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { FADE_MS = 160, FLASH_MS = 70, LEAP_MS = 260, LETTER_GAP_MS = 16 };
enum { SPACE_WIDTH = 2, FIGURE_PIXELS = 16 };

/* A font holds these in order, or the first of them, with an empty column between each two. */
static const char signs[] = "0123456789+-!ABCDEFGHIJKLMNOPQRSTUVWXYZ";

typedef struct {
    const Pixels *pixels;
    int count;
    Range columns[sizeof signs]; /* up to, but not including, `high` */
    int zoom;
} Font;

static Font font_named(const Content *content, const char *id)
{
    Font font = {pixels_of(content, content_find(content, KIND_PIXELS, id)), .zoom = 1};
    for (int x = 0, start = 0; x <= font.pixels->width && font.count < COUNT_OF(font.columns);
         x++) {
        bool is_empty = true;
        for (int y = 0; y < font.pixels->height; y++)
            is_empty = is_empty && !pixels_paint_at(font.pixels, POSE_REST, x, y);
        if (is_empty && x > start)
            font.columns[font.count++] = (Range){start, x};
        start = is_empty ? x + 1 : start;
    }
    return font;
}

/* Of no width for a sign that the font lacks. */
static Range columns_of(const Font *font, char sign)
{
    const char *found = strchr(signs, text_upper(sign));
    return sign == ' ' ? (Range){-SPACE_WIDTH, 0}
           : found     ? font->columns[found - signs]
                       : (Range){0};
}

static int width_of(const Font *font, const char *text)
{
    int width = -1;
    for (; *text; text++)
        width += columns_of(font, *text).high - columns_of(font, *text).low + 1;
    return width * font->zoom;
}

static void fill(Canvas *canvas, Rect area, Tone tone, float opacity)
{
    FOR_EACH_XY (x, y, area) {
        canvas_paint_near(canvas, x, y, tone, opacity);
        if (canvas_at(canvas, x, y))
            *canvas_letter_at(canvas, x, y) = (Letter){0};
    }
}

/* A dark edge goes down first. Greys take the tone, and white stays nearly white. */
static void write_text(Canvas *canvas, const Font *font, const char *text, int length, Pos at,
                       Tone tone, float opacity)
{
    for (int edge = 1; edge >= 0; edge--) {
        for (int i = 0, left = at.x; i < length; i++) {
            Range columns = columns_of(font, text[i]);
            FOR_EACH_XY (x, y, ((Rect){0, 0, columns.high - columns.low, font->pixels->height})) {
                const Paint *paint = pixels_paint_at(font->pixels, POSE_REST, columns.low + x, y);
                if (!paint)
                    continue;
                float level = tone_peak(tone_of(paint->color));
                Tone ink = tone_mix(tone_scale(tone, 1.25f * level), tone_grey(1),
                                    smooth_step(0.8f, 1.1f, level));
                Rect dot = {left + x * font->zoom, at.y + y * font->zoom, font->zoom, font->zoom};
                fill(canvas, rect_inset(dot, -edge, -edge), edge ? tone_grey(0.06f) : ink,
                     edge ? opacity * opacity : opacity);
            }
            left += (columns.high - columns.low + 1) * font->zoom;
        }
    }
}

void numeral_draw(const Staging *staging, const Numeral *numeral)
{
    Font font = font_named(staging->content, staging->canvas->scale > 1 ? "numerals" : "letters");
    char text[16];
    int length = snprintf(text, sizeof text, "%+d", numeral->amount);
    int width = width_of(&font, text), height = font.pixels->height;
    Box box = staging->boxes[numeral->figure];
    float age = (float)numeral->age_ms, leap = clamp_unit(age / LEAP_MS);
    float rise = 4 * leap * (2 - leap) + 2 * age / NUMERAL_MS;
    int top = floor_int((box.centre.y - box.height / 2 - rise) * staging->scale) - height / 2;
    int left = floor_int(box.centre.x * staging->scale) - width / 2;
    top = max_int(top, 1) + numeral->rank * (height + 1);
    left = clamp_int(left, 1, max_int(staging->canvas->width - width - 1, 1));
    write_text(staging->canvas, &font, text, length, (Pos){left, top},
               numeral->age_ms < FLASH_MS ? tone_grey(1) : tone_of(numeral->color),
               clamp_unit((NUMERAL_MS - age) / FADE_MS));
}

bool banner_fits(const Content *content, const char *text, int columns)
{
    Font font = font_named(content, "letters");
    for (const char *sign = text; *sign; sign++) {
        if (columns_of(&font, *sign).high == columns_of(&font, *sign).low)
            return false;
    }
    return width_of(&font, text) + 2 <= columns;
}

/* As large as the sky over the figures allows. Its letters come one after another. */
void banner_draw(const Staging *staging, const Banner *banner)
{
    Canvas *canvas = staging->canvas;
    Font font = font_named(staging->content, "letters");
    int sky = floor_int((staging->ground - FIGURE_PIXELS) * staging->scale),
        height = font.pixels->height;
    int widest = canvas->width * 4 / 5 / max_int(width_of(&font, banner->text), 1);
    font.zoom =
        clamp_int(widest, 1, clamp_int(sky / (height + 3), canvas->scale, canvas->scale + 1));
    Pos at = {(canvas->width - width_of(&font, banner->text)) / 2,
              max_int((sky - height * font.zoom) / 3, 1)};
    write_text(canvas, &font, banner->text,
               min_int((int)strlen(banner->text), 1 + banner->age_ms / LETTER_GAP_MS), at,
               tone_of(banner->color), 1);
}
