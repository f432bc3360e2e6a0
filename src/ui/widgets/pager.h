/* pager.h - coloured text that wraps and scrolls, in part of a screen or as one. A zeroed Pager
 * is empty. */
#ifndef UI_WIDGETS_PAGER_H
#define UI_WIDGETS_PAGER_H

#include "ui/app.h"
#include "ui/widgets/draw.h"

typedef struct {
    Buffer text;
    struct PagerRun *runs; /* where each pen takes over */
    int run_count, run_capacity;
    int top; /* the first row shown; SCROLL_ALL starts at the end */
    int height;
} Pager;

/* Adds text in one pen; end lines with \n. A wrapped line hangs from its tab, if it has one. */
void pager_add(Pager *pager, Pen pen, const char *format, ...) PRINTF_LIKE(3);

/* Keeps the place. */
void pager_clear(Pager *pager);
void pager_free(Pager *pager);

/* The rows that it takes in an area of this width. */
int pager_rows(const Pager *pager, int width);
void pager_draw(Pager *pager, Surface *surface, Rect area);

/* Draws a box, and returns the area in it for a pager, whose scroll bar takes the margin. */
Rect pager_box(Surface *surface, Rect box, const char *title);

/* False when the input is not for scrolling. */
bool pager_input(Pager *pager, const App *app, Input input);

/* Whether the input closes a page that is only there to be read. */
bool pager_is_dismissed(const App *app, Input input);

/* Opens a screen with an empty pager, for the caller to fill. */
Pager *pager_open(App *app, const char *title);

#endif
