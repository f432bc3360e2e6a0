/* draw.h - text, frames and bars. Everything is clipped to the surface, any text is safe to pass,
 * and Unicode may be used freely: the app turns it into ASCII where it must (see glyph.h). */
#ifndef UI_WIDGETS_DRAW_H
#define UI_WIDGETS_DRAW_H

#include "fx/surface.h"
#include "ui/keys.h"
#include "view/theme.h"

/* Text keeps the paper that is already there. */
typedef struct {
    Rgb fg;
    int attrs;
} Pen;

static inline Pen pen_of(Rgb fg)
{
    return (Pen){fg, 0};
}

static inline Pen pen_bold(Rgb fg)
{
    return (Pen){fg, ATTR_BOLD};
}

static inline Rect surface_rect(const Surface *surface)
{
    return (Rect){0, 0, surface->width, surface->height};
}

/* In the middle of `outer`, and no larger. */
Rect rect_centered(Rect outer, int width, int height);

/* In columns. */
int text_width(const char *text);

/* Breaks at spaces and newlines. Returns the length in bytes of the first line that fits `width`,
 * and points *rest at the next. */
size_t text_wrap(const char *text, int width, const char **rest);
int text_height(const char *text, int width);

/* These draw one line and return the column after it, so that calls can be chained. */
int draw_glyph(Surface *surface, int x, int y, Pen pen, int glyph);
int draw_text(Surface *surface, int x, int y, Pen pen, const char *text);
int draw_textf(Surface *surface, int x, int y, Pen pen, const char *format, ...) PRINTF_LIKE(5);

/* At most `width` columns, ending in an ellipsis if cut. */
int draw_clipped(Surface *surface, int x, int y, int width, Pen pen, const char *text);
int draw_centered(Surface *surface, int x, int y, int width, Pen pen, const char *text);

/* "[f] label", with the action's real key, and two spaces after. */
int draw_key(Surface *surface, int x, int y, const Keys *keys, Action action, const char *label);

/* Empty only at 0 and full only at `most`; it reads without colour. */
int draw_bar(Surface *surface, int x, int y, int width, int value, int most, Rgb color);

/* Ends just before column `right`; returns the column where it starts. */
int draw_right(Surface *surface, int right, int y, Pen pen, const char *text);

/* Returns the number of rows used. */
int draw_wrapped(Surface *surface, Rect area, Pen pen, const char *text);

/* Blanks an area; `paper` may be COLOR_DEFAULT. */
void draw_fill(Surface *surface, Rect area, Rgb paper);
void draw_dimmed(Surface *surface, Rect area);

/* Blanks an area and frames it, joining any frame that it shares an edge with. `title` may be
 * NULL. Returns the inside, less a column of margin on each side. */
Rect draw_box(Surface *surface, Rect area, const char *title);

/* A horizontal line, joined to frames at its ends. */
void draw_rule(Surface *surface, int x, int y, int width);

/* Green, then amber, then red as life runs out. */
Rgb life_color(int life, int most);

#endif
