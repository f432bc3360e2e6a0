#include "ui/widgets/draw.h"

#include "base/text.h"
#include "ui/widgets/glyph.h"

#include <limits.h>
#include <string.h>

enum { UP = 1, RIGHT = 2, DOWN = 4, LEFT = 8 };

/* The piece of frame with arms in these directions. */
static const int joints[16] = {
    [UP | DOWN] = U'│',
    [LEFT | RIGHT] = U'─',
    [DOWN | RIGHT] = U'╭',
    [DOWN | LEFT] = U'╮',
    [UP | RIGHT] = U'╰',
    [UP | LEFT] = U'╯',
    [UP | DOWN | RIGHT] = U'├',
    [UP | DOWN | LEFT] = U'┤',
    [LEFT | RIGHT | DOWN] = U'┬',
    [LEFT | RIGHT | UP] = U'┴',
    [UP | RIGHT | DOWN | LEFT] = U'┼',
    [LEFT] = U'─',
    [RIGHT] = U'─',
};

Rect rect_centered(Rect outer, int width, int height)
{
    width = min_int(width, outer.width);
    height = min_int(height, outer.height);
    return (Rect){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2, width,
                  height};
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += glyph_columns(glyph_safe(text_next(&text)));
    return width;
}

size_t text_wrap(const char *text, int width, const char **rest)
{
    const char *end = text, *space = NULL;
    for (int used = 0; *end && *end != '\n';) {
        if (*end == ' ' && end > text && end[-1] != ' ')
            space = end;
        const char *next = end;
        used += glyph_columns(glyph_safe(text_next(&next)));
        if (used > width && end > text) {
            end = space ? space : end;
            break;
        }
        end = next;
    }
    *rest = end + strspn(end, " ");
    *rest += **rest == '\n';
    return (size_t)(end - text);
}

int text_height(const char *text, int width)
{
    int height = 0;
    for (; *text; height++)
        text_wrap(text, width, &text);
    return height;
}

/* Over pixels, their own colour darkened until text can be read on it, and greyed, since in 256
 * colours a dark hue is a blot. */
static Rgb paper_under(const Cell *cell)
{
    enum { BRIGHTEST = 30, GREYED_PERCENT = 55 };
    if (!(cell->attrs & ATTR_PICTURE))
        return cell->bg;
    Rgb mixed = rgb_mix(cell->bg, cell->fg, 50);
    mixed = rgb_mix(mixed, 0x010101 * rgb_luma(mixed), GREYED_PERCENT);
    return rgb_no_brighter(mixed, BRIGHTEST);
}

int draw_glyph(Surface *surface, int x, int y, Pen pen, int glyph)
{
    int columns = glyph < GLYPH_FIRST_WIDE ? 1 : 2;
    for (int i = 0; i < columns; i++) {
        Cell *cell = surface_at(surface, x + i, y);
        if (cell)
            *cell = (Cell){i ? GLYPH_RIGHT_HALF : glyph, pen.fg, paper_under(cell), pen.attrs};
    }
    return x + columns;
}

static int draw_span(Surface *surface, int x, int y, int width, Pen pen, const char *text,
                     size_t length)
{
    const char *end = text + length;
    for (int used = 0; text < end;) {
        int glyph = glyph_safe(text_next(&text));
        if (glyph_columns(glyph) > width - used)
            return width > 0 ? draw_glyph(surface, x - (used == width), y, pen, U'…') : x;
        used += glyph_columns(glyph);
        if (glyph)
            x = draw_glyph(surface, x, y, pen, glyph);
    }
    return x;
}

int draw_clipped(Surface *surface, int x, int y, int width, Pen pen, const char *text)
{
    return draw_span(surface, x, y, max_int(width, 0), pen, text, strlen(text));
}

int draw_text(Surface *surface, int x, int y, Pen pen, const char *text)
{
    return draw_clipped(surface, x, y, INT_MAX, pen, text);
}

int draw_textf(Surface *surface, int x, int y, Pen pen, const char *format, ...)
{
    char text[1024];
    FORMAT_INTO(text, format);
    return draw_text(surface, x, y, pen, text);
}

int draw_centered(Surface *surface, int x, int y, int width, Pen pen, const char *text)
{
    return draw_clipped(surface, x + max_int(width - text_width(text), 0) / 2, y, width, pen, text);
}

int draw_right(Surface *surface, int right, int y, Pen pen, const char *text)
{
    int x = right - text_width(text);
    draw_text(surface, x, y, pen, text);
    return x;
}

int draw_key(Surface *surface, int x, int y, const Keys *keys, Action action, const char *label)
{
    x = draw_glyph(surface, x, y, pen_of(THEME_DIM), '[');
    x = draw_text(surface, x, y, pen_of(THEME_KEY), action_key(keys, action).text);
    x = draw_text(surface, x, y, pen_of(THEME_DIM), "] ");
    return draw_text(surface, x, y, pen_of(THEME_DIM), label) + 2;
}

int draw_bar(Surface *surface, int x, int y, int width, int value, int most, Rgb color)
{
    int filled = value <= 0 ? 0 : width;
    if (value > 0 && value < most)
        filled = max_int(1, min_int((int)(((int64_t)value * width + most / 2) / most), width - 1));
    for (int i = 0; i < width; i++)
        draw_glyph(surface, x + i, y, pen_of(i < filled ? color : THEME_FAINT),
                   i < filled ? U'━' : U'╌');
    return x + width;
}

int draw_wrapped(Surface *surface, Rect area, Pen pen, const char *text)
{
    int rows = 0;
    for (; *text && rows < area.height; rows++) {
        const char *line = text;
        size_t length = text_wrap(line, area.width, &text);
        int end = draw_span(surface, area.x, area.y + rows, area.width, pen, line, length);
        if (*text && rows == area.height - 1 && area.width > 1)
            draw_glyph(surface, min_int(end, area.x + area.width - 1), area.y + rows, pen, U'…');
    }
    return rows;
}

void draw_fill(Surface *surface, Rect area, Rgb paper)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            surface_put(surface, x, y, (Cell){' ', COLOR_DEFAULT, paper, 0});
    }
}

static Rgb dimmed(Rgb color)
{
    enum { PERCENT = 32, BRIGHTEST = 34 };
    return rgb_scale(color, min_int(PERCENT, 100 * BRIGHTEST / max_int(rgb_luma(color), 1)));
}

/* Text goes grey. A picture, or the map, keeps its colours; without them it is only noise. */
void draw_dimmed(Surface *surface, Rect area)
{
    enum { TEXT_CONTRAST = 90 };
    FOR_EACH_XY (x, y, area) {
        Cell *cell = surface_at(surface, x, y);
        if (!cell)
            continue;
        bool is_text = cell->bg == COLOR_DEFAULT || cell->fg == COLOR_DEFAULT ||
                       (!(cell->attrs & ATTR_PICTURE) &&
                        rgb_luma(cell->fg) - rgb_luma(cell->bg) > TEXT_CONTRAST);
        *cell = (Cell){cell->glyph, is_text ? THEME_FAINT : dimmed(cell->fg),
                       cell->bg == COLOR_DEFAULT ? COLOR_DEFAULT : dimmed(cell->bg),
                       is_text ? 0 : ATTR_PICTURE};
    }
}

static void draw_joint(Surface *surface, int x, int y, int arms)
{
    Cell *cell = surface_at(surface, x, y);
    if (!cell)
        return;
    int joined = 0;
    for (int old = 0; cell->fg == THEME_FRAME && old < COUNT_OF(joints); old++)
        joined = joints[old] == cell->glyph ? old : joined;
    *cell = cell_of(joints[arms | joined], THEME_FRAME);
}

void draw_rule(Surface *surface, int x, int y, int width)
{
    for (int i = 0; i < width; i++)
        draw_joint(surface, x + i, y, (i > 0 ? LEFT : 0) | (i == 0 || i < width - 1 ? RIGHT : 0));
}

Rect draw_box(Surface *surface, Rect area, const char *title)
{
    int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
    draw_fill(surface, rect_inset(area, 1, 1), COLOR_DEFAULT);
    for (int x = area.x + 1; x < right; x++) {
        draw_joint(surface, x, area.y, LEFT | RIGHT);
        draw_joint(surface, x, bottom, LEFT | RIGHT);
    }
    for (int y = area.y; y <= bottom; y++) {
        int arms = y == area.y ? DOWN : y == bottom ? UP : UP | DOWN;
        draw_joint(surface, area.x, y, arms == (UP | DOWN) ? arms : arms | RIGHT);
        draw_joint(surface, right, y, arms == (UP | DOWN) ? arms : arms | LEFT);
    }
    if (title && *title && area.width > 6) {
        Pen pen = pen_bold(THEME_TITLE);
        int x = draw_glyph(surface, area.x + 2, area.y, pen, ' ');
        draw_glyph(surface, draw_clipped(surface, x, area.y, area.width - 6, pen, title), area.y,
                   pen, ' ');
    }
    return rect_inset(area, 2, 1);
}

Rgb life_color(int life, int most)
{
    return life * 4 <= most ? THEME_BAD : life * 2 <= most ? THEME_WARNING : THEME_LIFE;
}
